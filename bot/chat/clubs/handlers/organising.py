"""`/tournament` in a group, and the admins' buttons."""

from dataclasses import replace
from typing import Any

from bot.actions.clubs import organising
from bot.actions.clubs.progress import tournament_at
from bot.chat.clubs import buttons
from bot.chat.clubs.handlers.admins import require_admin
from bot.chat.clubs.handlers.plans import read_plan
from bot.chat.clubs.notices.tournaments import redraw_draw, redraw_sign_up
from bot.chat.clubs.pages import SignUpPage, StatusPage
from bot.chat.clubs.screens import managing
from bot.chat.clubs.screens.planning import plan_form
from bot.chat.kit.posting import post_anew
from bot.chat.kit.request import Notice, Request, Toast
from bot.domain.clubs.tournament import Stage, Tournament
from bot.domain.refusals import Cause, Refusal
from bot.store.chat.outgoing import Destination


async def tournament(request: Request, text: str) -> None:
    """One that is under way is pointed to, and is redrawn in case its message was deleted."""
    tx, venue = request.tx, await request.venue()
    latest = await tx.store.tournaments.latest(venue.club)
    if latest and latest.stage in (Stage.SIGN_UP, Stage.PLAYING):
        await (redraw_draw if latest.pairings else redraw_sign_up)(tx, latest)
        return await request.send_once(StatusPage(latest.id))
    if request.arrival.is_admin is False:
        raise Notice("no-tournament")
    require_admin(request)
    plan = read_plan(text, request.person.setup)
    page = SignUpPage((await organising.draft(tx, venue, plan)).id)
    return await post_anew(tx, request.destination(page.data), page)


async def replan(request: Request, button: buttons.Replan) -> None:
    drafted = await _organised(request, button, Stage.DRAFT)
    fields = plan_form(drafted, request.words).fields
    values: dict[str, Any] = {
        str(o.value): o.value for f in fields if f.name == button.option for o in f.options
    }
    if (value := values.get(button.value)) is None:
        raise Refusal(Cause.GONE)
    plan = drafted.plan
    if name := {"format": "format", "time": "round_time"}.get(button.option):
        plan = replace(plan, **{name: value})
    else:
        plan = replace(plan, setup=replace(plan.setup, **{button.option: value}))
    await organising.replan(request.tx, drafted, plan)


async def open_sign_up(request: Request, button: buttons.OpenSignUp) -> None:
    await organising.open_sign_up(request.tx, await _organised(request, button, Stage.DRAFT))


async def start(request: Request, button: buttons.StartTournament) -> None:
    await organising.start(request.tx, await _organised(request, button, Stage.SIGN_UP))


async def manage(request: Request, button: buttons.Manage) -> Toast | None:
    found = await _organised(request, button, Stage.SIGN_UP, Stage.PLAYING)
    controls = managing.controls(found, request.words)
    if not request.arrival.in_group:
        await request.show(controls)
        return None
    await post_anew(request.tx, Destination(request.id, f"manage:{found.id}"), controls)
    return Toast(url=buttons.Link.MANAGE.to(request.site.link))


async def list_pairings(request: Request, button: buttons.ListPairings) -> None:
    found = await _organised(request, button, Stage.PLAYING)
    await request.show(managing.pairings(found, button.page, request.words))


async def set_result(request: Request, button: buttons.SetResult) -> Toast | None:
    found = await _organised(request, button, Stage.PLAYING)
    pairing = organising.pairing_to_rule(found, button.round, button.winner, button.loser)
    if not button.is_sure:
        await request.show(managing.result_question(found, button, request.words))
        return None
    return await _done(request, await organising.set_result(request.tx, found, pairing, button.winner))


async def list_entrants(request: Request, button: buttons.ListEntrants) -> None:
    found = await _organised(request, button, Stage.SIGN_UP, Stage.PLAYING)
    unreachable = await request.tx.store.tournaments.unreachable(found.id)
    await request.show(managing.entrants(found, unreachable, button.page, request.words))


async def remove(request: Request, button: buttons.RemoveEntrant) -> Toast | None:
    found = await _organised(request, button, Stage.SIGN_UP, Stage.PLAYING)
    if not button.is_sure:
        player = organising.player_to_remove(found, button.person)
        await request.show(managing.removal_question(found, button.person, player, request.words))
        return None
    return await _done(request, await organising.remove(request.tx, found, button.person))


async def cancel(request: Request, button: buttons.CancelTournament) -> Toast | None:
    """In the group the key is a draft's. An old drawing of that must not cancel more."""
    stages = (Stage.DRAFT,) if request.arrival.in_group else (Stage.SIGN_UP, Stage.PLAYING)
    found = await _organised(request, button, *stages)
    if not button.is_sure:
        await request.show(managing.cancel_question(found, request.words))
        return None
    cancelled = await organising.cancel(request.tx, found)
    return None if request.arrival.in_group else await _done(request, cancelled)


async def _organised(request: Request, button: buttons.Organising, *stages: Stage) -> Tournament:
    found = await tournament_at(request.tx, button.tournament, *stages)
    require_admin(request)
    return found


async def _done(request: Request, changed: Tournament) -> Toast:
    await request.show(managing.controls(changed, request.words))
    return Toast(request.words("manage-done"))
