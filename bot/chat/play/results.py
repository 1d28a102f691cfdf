"""The message that ends a game."""

from bot.chat.kit import buttons
from bot.chat.kit.screen import Screen, keyboard
from bot.dialogs.online import to_avoid, to_say
from bot.dialogs.play.results import result, to_review
from bot.domain.online import Phrase
from bot.views.names import tag_of
from bot.views.play.table import TableView
from bot.words.text import lines, paragraphs
from engine.match.match import Score


def result_screen(
    table: TableView, game: int | None, rivalry: Score | None, secret: str | None, first_roll: int
) -> Screen:
    """`rivalry` is the pair's running score, and `first_roll` the first that the secret made."""
    words, told, so_far = table.words, result(table), None
    if rivalry:
        name, kind = table.names[1 - table.side], "matches" if table.match.terms.length else "games"
        so_far = words("running-score", name=name, mine=rivalry[0], theirs=rivalry[1], kind=kind)
    revealed = words("secret", secret=secret, tag=tag_of(table.id)) if secret else None
    review = to_review(game, words) if game and table.is_running else None
    check = buttons.CheckRolls(table.id, first_roll).key(words("key-check-rolls")) if secret else None
    parting = [] if table.is_running else to_say(table, Phrase.GOOD_GAME)
    keys = keyboard(*told.rows, [review, *parting, check], [to_avoid(table)])
    return Screen(paragraphs(lines(told.text, so_far), revealed), keys)
