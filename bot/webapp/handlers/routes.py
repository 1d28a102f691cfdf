"""Every request, by the name of its handler."""

from collections.abc import Awaitable, Callable

from pydantic import ConfigDict, validate_call

from bot.webapp.frames.parts import Json
from bot.webapp.handlers import lobby, play

Handler = Callable[..., Awaitable[Json | None]]

_ALL: tuple[Handler, ...] = (
    *(lobby.ping, lobby.go, lobby.start, lobby.show_invite, lobby.withdraw),
    *(lobby.show_settings, lobby.change_settings),
    *(play.move, play.why, play.hint, play.next_game, play.rematch, play.decline_rematch),
    *(play.ask_resign, play.resign, play.answer_offer, play.leave, play.claim, play.call_off),
    *(play.check_rolls, play.choose_number),
)
HANDLERS: dict[str, Handler] = {
    handler.__name__: validate_call(config=ConfigDict(arbitrary_types_allowed=True))(handler)
    for handler in _ALL
}
