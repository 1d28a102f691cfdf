"""An analysis, as the person who asked sees it. The side that is to decide is the light one."""

from dataclasses import dataclass

from bot.domain.person import Person
from bot.domain.position.analysis import Analysis
from bot.views.board import BoardView
from bot.views.viewpoint import Viewpoint
from bot.words import Words
from engine.analysis import JudgedPlay
from engine.match.actions import Play
from engine.notation.ids import write_id
from engine.review.verdicts import Choice, Decision, Kind

SHOWN = 4
"""Plays. The person's own takes the last place if it has earned none."""


@dataclass(frozen=True)
class AnalysisView(BoardView):
    analysis: Analysis

    @property
    def position_id(self) -> str:
        return write_id(self.match)

    @property
    def plays(self) -> list[tuple[int | None, JudgedPlay]]:
        """Each with its rank, which is unknown for one that follows the candidates."""
        found, played = self.analysis.findings, self.analysis.played
        listed = found.plays if found else ()
        shown: list[tuple[int | None, JudgedPlay]] = list(enumerate(listed[:SHOWN], 1))
        own = [(None, play) for play in listed[SHOWN:] if play.steps == played]
        return [*shown[: SHOWN - len(own)], *own]

    @property
    def decision(self) -> Decision | None:
        """The plays as a review would have them. Without a play of the person's, the best is the played."""
        choices = tuple(Choice(Play(play.steps), play.loss, play.odds.win) for _, play in self.plays)
        if not choices:
            return None
        own = (choice for choice in choices if choice.action == Play(self.analysis.played or ()))
        return Decision(0, self.side, Kind.PLAY, next(own, choices[0]), choices, counted=False)


def analysis_view(analysis: Analysis, viewer: Person) -> AnalysisView:
    match, words = analysis.match, Words(viewer.language)
    side = match.decider
    names = words("colour", side=side), words("colour", side=1 - side)
    viewpoint = Viewpoint(viewer, match.terms.variant, side, side)
    return AnalysisView(analysis.id, analysis.version, match, viewpoint, names, side, True, analysis)
