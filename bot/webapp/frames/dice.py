"""What the page needs to recompute the rolls. It is given no verdict."""

from bot.domain.play.table import Table
from bot.domain.play.transcript import Transcript
from bot.views.dice import roll_check
from bot.webapp.frames.parts import Json


def rolls(table: Table, earlier: list[Transcript], roll: int) -> Json:
    played = [dice for game in (*earlier, table.transcript) for dice in game.rolls]
    page = roll_check(table.cup, played, roll)
    return {
        "secret": page.secret,
        "fingerprint": page.fingerprint,
        "hashings": page.hashings,
        # As text, since JavaScript's numbers lose the last of 18 digits.
        "throws": [(throw.count, *map(str, throw.numbers), throw.played) for throw in page.throws],
        "earlier": page.earlier,
        "later": page.later,
    }
