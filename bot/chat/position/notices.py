"""Delivering analyses."""

from bot.actions.core import Transaction
from bot.chat.kit.boards import analysis_destination
from bot.chat.kit.posting import post, post_or_hold
from bot.chat.position import analysis
from bot.chat.position.buttons import ShowAnalysis
from bot.domain.position.analysis import AnalysisChanged, PlayForbidden
from bot.store.chat.outgoing import Destination
from bot.views.position import analysis_view


async def analysis_changed(tx: Transaction, event: AnalysisChanged) -> None:
    await post_or_hold(
        tx, analysis_destination(event.analysis.person, event.analysis.id), ShowAnalysis(event.analysis.id)
    )


async def play_forbidden(tx: Transaction, event: PlayForbidden) -> None:
    shown = analysis_view(event.analysis, await tx.store.people.get(event.analysis.person))
    to = Destination(event.analysis.person, board=shown.id, is_anchor=True)
    await post(tx, to, analysis.forbidden(shown, event.legs, event.illegal))
