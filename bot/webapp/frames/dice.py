"""What the page needs to recompute the rolls. It is given no verdict."""

from bot.dialogs.play.dice import chain_renewed
from bot.domain.person import Person
from bot.domain.play.table import Table, sides_of
from bot.domain.play.transcript import Transcript
from bot.views.play.dice import RollCheck, game_checks, roll_check, strength_promise
from bot.webapp.frames.dialogs import card
from bot.webapp.frames.shapes import AuditJson, CupJson, RollsJson
from bot.words import Words


def cup(table: Table, viewer: Person) -> CupJson | None:
    """For a player."""
    if table.takes_rolls or not (sides := sides_of(table.seats, viewer.id)):
        return None
    cup = table.cup
    return {
        "fingerprint": cup.fingerprint,
        "firstRoll": cup.first_roll,
        "thrown": cup.thrown,
        "sides": sides,
        "takesNumber": table.is_running,
        "wantsNumber": table.is_running and sides[0] not in cup.own_numbers,
        "promise": strength_promise(table.seats, Words(viewer.language)),
        "restart": card(chain_renewed(table, viewer)) if cup.is_restarted else None,
    }


def rolls(table: Table, earlier: list[Transcript], roll: int, words: Words) -> RollsJson:
    played = [dice for game in (*earlier, table.transcript) for dice in game.rolls]
    return _page(roll_check(table.cup, played, roll), words)


def audit(table: Table, words: Words) -> AuditJson | None:
    """The rolls of the game that has just ended, with the words for whatever the page may find."""
    pages = game_checks(table.cup, table.transcript.rolls)
    if not (count := sum(len(page.throws) for page in pages)):
        return None
    return {
        "pages": [_page(page, words) for page in pages],
        "witnessed": words("rolls-audited", count=count, finding="witnessed"),
        "consistent": words("rolls-audited", count=count, finding="consistent"),
        "wrong": words("rolls-audited", count=count, finding="wrong"),
    }


def _page(page: RollCheck, words: Words) -> RollsJson:
    return {
        "secret": page.secret,
        "fingerprint": page.fingerprint,
        "hashings": page.hashings,
        "link": words("secret-hashed", times=page.hashings),
        "throws": [(t.count, str(t.numbers[0]), str(t.numbers[1]), t.played) for t in page.throws],
        "earlier": page.earlier,
        "later": page.later,
    }
