"""What a tournament tells one player."""

from functools import partial

from bot.actions.core import Transaction
from bot.chat.kit import on
from bot.chat.kit.pages import Recipe, Sources, TextPage
from bot.chat.kit.posting import post, post_anew
from bot.chat.kit.screen import Screen, keyboard
from bot.dialogs.clubs.pairings import own_part
from bot.dialogs.codes import Count
from bot.domain.clubs.tournament import Stage, Tournament
from bot.store.chat.outgoing import Destination
from bot.views.clubs.names import plan_heading, plan_terms, tournament_title
from bot.words.text import paragraphs


class PairingPage(TextPage, code="bout"):
    """A player's own. Round 0 is their entry."""

    tournament: Count
    round: Count
    is_reminder: bool = False
    silent: bool = False
    is_removal: bool = False
    """For one who is removed during the sign-up, of which the tournament keeps no trace."""


async def post_pairing(tx: Transaction, person: int, page: PairingPage, due: float = 0) -> None:
    """A silent page is edited where it stands. Any other comes anew at the bottom."""
    to = Destination(person, f"bout:{page.tournament}:{page.round}", due=due)
    await (post if page.silent else post_anew)(tx, to, page)


@on.page
async def _pairing_page(given: Sources, page: PairingPage) -> Recipe:
    tournament = await given.store.tournaments.find(page.tournament)
    return partial(_pairing, tournament, page, given) if tournament else None


def _pairing(tournament: Tournament, page: PairingPage, given: Sources) -> Screen:
    words, me, now = given.words, given.reader.id, given.running_time
    heading, is_entered = plan_heading(tournament, words), tournament.player_of(me) is not None
    if page.is_removal and not is_entered:
        return Screen(paragraphs(heading, words("entry-removed")))
    part = own_part(
        tournament,
        me,
        page.round,
        words,
        running_time=now,
        downtime=given.now - now,
        is_reminder=page.is_reminder,
    )
    if part.title:
        title, terms = tournament_title(tournament, words), plan_terms(tournament.plan, words)
        heading = words("pairing-heading", title=title, round=part.title, terms=terms)
    is_followed = tournament.plan.at_boards and is_entered
    live = given.site.app_key(words, "tournament", tournament.id) if is_followed else None
    is_entry = is_entered and tournament.stage is Stage.SIGN_UP
    return Screen(
        paragraphs(heading, part.text), keyboard(*part.rows, [live]), silent=page.silent or is_entry
    )
