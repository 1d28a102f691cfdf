"""One decision: the position before it, the choices, and why the best is better."""

from functools import partial

from bot.chat.kit import on
from bot.chat.kit.buttons import ShowMove, ShowReview
from bot.chat.kit.dialogs import explained
from bot.chat.kit.pages import Recipe, Sources
from bot.chat.kit.scenes import scene_with_plays
from bot.chat.kit.screen import Screen, keyboard
from bot.dialogs.review import reviewed_move, to_copy_id
from bot.views.review import ReviewView


def move(study: ReviewView, number: int) -> Screen | None:
    if number >= len(study.review.decisions):
        return None
    said, match, words, game = reviewed_move(study, number), study.before(number), study.words, study.game.id
    again, keep, analyse = said.rows[0]
    earlier = [other for other in study.moves if other < number][-1:]
    later = [other for other in study.moves if other > number][:1]
    mistakes = sorted(set(study.mistakes) - {number}, key=lambda other: (other < number, other))
    keys = keyboard(
        *said.further,
        [
            *(ShowMove(game, other).key(words("key-previous")) for other in earlier),
            *(ShowMove(game, other).key(words("key-next")) for other in later),
        ],
        [again, keep, *(ShowMove(game, other).key(words("key-next-mistake")) for other in mistakes[:1])],
        [ShowReview(game, in_place=True).key(words("key-summary")), analyse, to_copy_id(match, words)],
    )
    return Screen(explained(said), keys, scene_with_plays(said, match, study.view(number), study.names))


@on.slow_page
async def move_page(given: Sources, page: ShowMove) -> Recipe:
    return next((partial(move, study, page.decision) for study in await given.reviewed(page.game)), None)
