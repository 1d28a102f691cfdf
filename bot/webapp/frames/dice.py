"""What the page needs to recompute the rolls. It is given no verdict."""

from bot.domain.person import Person
from bot.domain.play.seat import sides_of
from bot.domain.play.table import Table
from bot.domain.play.transcript import Transcript
from bot.views.names import tag_of
from bot.views.play.dice import roll_check
from bot.webapp.frames.parts import Json, card
from bot.words import Words


def cup(table: Table, viewer: Person) -> Json | None:
    """For a player."""
    if not (sides := sides_of(table.seats, viewer.id)):
        return None
    cup, words = table.cup, Words(viewer.language)
    restart = card(words("app-restored"), words("chain-restarted", tag=tag_of(table.id)), buttons=[])
    return {
        "fingerprint": cup.fingerprint,
        "firstRoll": cup.first_roll,
        "thrown": cup.thrown,
        "sides": sides,
        "wantsNumber": table.is_running and sides[0] not in cup.own_numbers,
        "restart": restart if cup.is_restarted else None,
    }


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
