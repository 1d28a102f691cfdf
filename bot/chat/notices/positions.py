"""Delivering analyses."""

from bot.actions.core import Transaction
from bot.chat.boards import analysis_envelope
from bot.chat.letters import post, post_or_hold
from bot.chat.screens.position import analysis
from bot.chat.screens.position.buttons import ShowAnalysis
from bot.domain.position.analysis import AnalysisChanged, PlayForbidden
from bot.store.chat.letters import Envelope
from bot.views.analysis import analysis_view


async def analysis_changed(tx: Transaction, event: AnalysisChanged) -> None:
    await post_or_hold(
        tx, analysis_envelope(event.analysis.person, event.analysis.id), ShowAnalysis(event.analysis.id)
    )


async def play_forbidden(tx: Transaction, event: PlayForbidden) -> None:
    shown = analysis_view(event.analysis, await tx.store.people.get(event.analysis.person))
    to = Envelope(event.analysis.person, board=shown.id, is_anchor=True)
    await post(tx, to, analysis.forbidden(shown, event.legs, event.illegal))
