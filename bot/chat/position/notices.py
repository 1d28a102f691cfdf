"""Delivering analyses."""

from functools import partial

from bot.actions.core import Transaction
from bot.chat.kit import on
from bot.chat.kit.buttons import ShowAnalysis
from bot.chat.kit.draft import Draft
from bot.chat.kit.posting import post, post_or_hold
from bot.chat.kit.sources import Recipe, Sources
from bot.chat.play.showing import analysis_destination
from bot.chat.position import analysis
from bot.chat.position.buttons import NameConditions
from bot.domain.position import AnalysisChanged, PlayForbidden
from bot.store.chat.outgoing import Destination
from bot.views.position import analysis_view


@on.event
async def analysis_changed(tx: Transaction, event: AnalysisChanged) -> None:
    await post_or_hold(
        tx, analysis_destination(event.analysis.person, event.analysis.id), ShowAnalysis(event.analysis.id)
    )


@on.event
async def play_forbidden(tx: Transaction, event: PlayForbidden) -> None:
    shown = analysis_view(event.analysis, await tx.store.people.get(event.analysis.person))
    to = Destination(event.analysis.person, board=shown.id, is_anchor=True)
    await post(tx, to, analysis.forbidden(shown, event.legs, event.illegal))


@on.page
async def analysis_page(given: Sources, page: ShowAnalysis | NameConditions) -> Recipe:
    if (found := await given.store.analyses.find(page.analysis)) is None:
        return None
    shown = analysis_view(found, given.reader)
    if isinstance(page, NameConditions):
        return partial(analysis.conditions, shown, page.conditions)
    draft = Draft.read(await given.store.drafts.find(found.id, found.version))
    return given.with_app(partial(analysis.analysis, shown, page.panel, draft), "analysis", found.id)
