"""Every request, by the name of its handler."""

from collections.abc import Awaitable, Callable

from pydantic import ConfigDict, validate_call

from bot.webapp.frames.parts import Json
from bot.webapp.handlers import lobby, online, play, position, study

Handler = Callable[..., Awaitable[Json | None]]

_ALL: tuple[Handler, ...] = (
    *(lobby.ping, lobby.go, lobby.start, lobby.show_invite, lobby.withdraw),
    *(lobby.show_settings, lobby.change_settings),
    *(play.move, play.why, play.hint, play.next_game, play.rematch, play.decline_rematch),
    *(play.ask_resign, play.resign, play.answer_offer, play.leave, play.claim, play.call_off),
    *(play.check_rolls, play.choose_number, play.offer_number, play.answer_tutor),
    *(online.search, online.confirm, online.cancel_search, online.play_meanwhile, online.say, online.avoid),
    *(online.get_ready, online.stop_watching),
    *(study.review, study.try_again, study.keep_move, study.practise, study.puzzle),
    *(study.answer, study.give_up, study.analyse_exercise),
    *(position.analyse, position.analyse_move, position.judge_play, position.start_work, position.stop_work),
    *(position.keep_position, position.play_on),
)
HANDLERS: dict[str, Handler] = {
    handler.__name__: validate_call(config=ConfigDict(arbitrary_types_allowed=True))(handler)
    for handler in _ALL
}
