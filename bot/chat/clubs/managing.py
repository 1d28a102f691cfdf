"""An admin's controls of a tournament. They stand in the admin's private chat, to spare the group."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from bot.actions.clubs import organising
from bot.chat.clubs.admins import OrganiserButton, require_admin
from bot.chat.clubs.groups import Link
from bot.chat.kit import on
from bot.chat.kit.buttons import paged
from bot.chat.kit.posting import post_anew
from bot.chat.kit.request import Request, Toast
from bot.chat.kit.screen import Key, Screen, in_rows, keyboard
from bot.dialogs.codes import Count
from bot.dialogs.dialog import Choice
from bot.domain.clubs.pairing import Pairing
from bot.domain.clubs.tournament import UNDER_WAY, Stage, Tournament
from bot.store.chat.outgoing import Destination
from bot.views.clubs import plan_heading, player_names, round_name
from bot.words import Words
from bot.words.text import Text, paragraphs

PAIRINGS, ENTRANTS = 8, 16
"""On a page."""


class Manage(OrganiserButton, code="manage"):
    pass


class ListPairings(OrganiserButton, code="bouts"):
    page: Count = 0


class SetResult(OrganiserButton, code="result"):
    """Until `is_sure` it asks which of the two has won."""

    round: Count
    winner: Count
    loser: Count
    is_sure: bool = False


class ListEntrants(OrganiserButton, code="entrants"):
    page: Count = 0


class RemoveEntrant(OrganiserButton, code="remove"):
    person: int
    is_sure: bool = False


class CancelTournament(OrganiserButton, code="scrap"):
    is_sure: bool = False


@on.press
@on.group_press
async def _manage(request: Request, button: Manage) -> Toast | None:
    controls = _controls(await button.organised(request, *UNDER_WAY), request.words)
    if not request.arrival.in_group:
        await request.show(controls)
        return None
    await post_anew(request.tx, Destination(request.id, f"manage:{button.tournament}"), controls)
    return Toast(url=Link.MANAGE.to(request.site.link))


@on.link(Link.MANAGE)
async def _arrive(request: Request, _: str) -> None:
    """What the press in the group asked for is there already, or on its way."""


@on.press
async def _list_pairings(request: Request, button: ListPairings) -> None:
    """Those that are open come first, then the latest."""
    found, words = await button.organised(request, Stage.PLAYING), request.words
    names = player_names(found, words)

    def key(pairing: Pairing) -> Key:
        first, second = (player for player in pairing.players if player is not None)
        pair = " – ".join("✓ " * (pairing.winner == player) + names[player] for player in (first, second))
        earlier = f"{round_name(found, pairing.round, words)}: " if pairing.round < found.round else ""
        return SetResult(found.id, pairing.round, first, second).key(earlier + pair)

    listed = sorted(filter(found.can_rule, found.pairings), key=lambda one: (-one.round, not one.is_open))
    shown, turning = paged(listed, button.page, PAIRINGS, partial(ListPairings, found.id), words)
    await _ask(request, found, words("manage-which-pairing"), *([key(one)] for one in shown), turning)


@on.press
async def _set_result(request: Request, button: SetResult) -> Toast | None:
    found, words = await button.organised(request, Stage.PLAYING), request.words
    pair = button.winner, button.loser
    pairing = organising.pairing_to_rule(found, button.round, *pair)
    if button.is_sure:
        ruled = await organising.set_result(require_admin(request), found, pairing, button.winner)
        return await _done(request, ruled)
    names = player_names(found, words)
    rows = (
        [SetResult(found.id, button.round, winner, loser, True).key(words("key-wins", name=names[winner]))]
        for winner, loser in (pair, pair[::-1])
    )
    question = words("manage-who-wins", first=names[button.winner], second=names[button.loser])
    await _ask(request, found, question, *rows)
    return None


@on.press
async def _list_entrants(request: Request, button: ListEntrants) -> None:
    found, words = await button.organised(request, *UNDER_WAY), request.words
    names, unreachable = player_names(found, words), await request.tx.store.tournaments.unreachable(found.id)
    listed = [
        RemoveEntrant(found.id, one.person).key(names[n] + " ⚠️" * (one.person in unreachable))
        for n, one in sorted(enumerate(found.entrants), key=lambda item: names[item[0]].casefold())
        if one.person and found.is_in(n)
    ]
    shown, turning = paged(listed, button.page, ENTRANTS, partial(ListEntrants, found.id), words)
    question = words("manage-which-player" if listed else "manage-no-players")
    await _ask(request, found, question, *in_rows(shown, 2), turning)


@on.press
async def _remove(request: Request, button: RemoveEntrant) -> Toast | None:
    found, words = await button.organised(request, *UNDER_WAY), request.words
    if button.is_sure:
        return await _done(request, await organising.remove(require_admin(request), found, button.person))
    name = player_names(found, words)[organising.player_to_remove(found, button.person)]
    sure = replace(button, is_sure=True).key(words("key-remove", name=name), "danger")
    await _ask(request, found, words("manage-remove-question", name=name), [sure])
    return None


@on.press
@on.group_press
async def _cancel(request: Request, button: CancelTournament) -> Toast | None:
    """In the group the key is a draft's. An old drawing of that must not cancel more."""
    stages = (Stage.DRAFT,) if request.arrival.in_group else UNDER_WAY
    found, words = await button.organised(request, *stages), request.words
    if button.is_sure:
        cancelled = await organising.cancel(require_admin(request), found)
        return None if request.arrival.in_group else await _done(request, cancelled)
    sure = replace(button, is_sure=True).key(words("key-cancel-for-good"), "danger")
    await _ask(request, found, words("manage-cancel-question"), [sure])
    return None


def _controls(tournament: Tournament, words: Words) -> Screen:
    is_playing = tournament.stage is Stage.PLAYING
    heading = plan_heading(tournament.plan, words)
    if tournament.is_over:
        return Screen(paragraphs(heading, words("wrong-stage", stage=tournament.stage)))
    keys = keyboard(
        [ListPairings(tournament.id).key(words("key-set-result")) if is_playing else None],
        [ListEntrants(tournament.id).key(words("key-remove-player"))],
        [CancelTournament(tournament.id).key(words("key-cancel-tournament"))],
    )
    return Screen(paragraphs(heading, words("manage")), keys)


async def _ask(
    request: Request, tournament: Tournament, question: Text, *rows: Iterable[Key | Choice | None]
) -> None:
    """The way back comes last, so an answer for good does not sit where the key that asked just was."""
    back = Manage(tournament.id).key(request.words("key-manage-back"))
    await request.show(Screen(question, keyboard(*rows, [back])))


async def _done(request: Request, changed: Tournament) -> Toast:
    await request.show(_controls(changed, request.words))
    return Toast(request.words("manage-done"))
