"""An analysis, as the person who asked sees it. The side that is to decide is the light one."""

from dataclasses import dataclass

from bot.domain.person import Person
from bot.domain.position.analysis import Analysis
from bot.views.board import BoardView
from bot.views.verdicts import UNRANKED, Candidate, question_of
from bot.views.viewpoint import Viewpoint
from bot.words import Words
from engine.analysis import JudgedPlay, Odds
from engine.match.actions import Play
from engine.notation.ids import write_id
from engine.review.verdicts import Choice, Decision, Kind
from engine.rollout import TRIALS

SHOWN = 4
"""Plays. The person's own takes the last place if it has earned none."""
BAR_LENGTH = 10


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

    @property
    def candidates(self) -> list[Candidate]:
        """The first has its equity for a cost, and the others their losses."""
        return [
            Candidate(
                Play(play.steps),
                f"{rank}." if rank else UNRANKED,
                self.viewpoint.choice(self.match, Play(play.steps)),
                self._equity(*((play.equity, play.error) if rank == 1 else (-play.loss, play.loss_error))),
                self._odds(play.odds),
                play.steps == self.analysis.played,
            )
            for rank, play in self.plays
        ]

    def question(self, words: Words) -> str:
        match = self.match
        is_idle = not match.dice and not match.stakes.may_double and match.mover == self.side
        return words("on-roll") if is_idle else words("position", what=question_of(match, self.viewpoint))

    def cube_figures(self, words: Words) -> list[str]:
        """Of a position before the roll."""
        if not (cube := self.analysis.findings and self.analysis.findings.cube):
            return []
        doubler, no_double = (
            self.viewpoint.disc(self.match.mover),
            self._equity(cube.no_double, cube.no_double_error),
        )
        if cube.take is None or cube.advice is None:
            return [words("analysis-no-cube", who=doubler, equity=no_double), self._odds(cube.odds)]
        take, drop = self._equity(cube.take, cube.take_error), self._equity(cube.drop, 0)
        return [
            words("heading", text=words("cube-verdict", action=cube.advice)),
            words("analysis-cube", who=doubler, no_double=no_double, take=take, drop=drop),
            self._odds(cube.odds),
        ]

    def legend(self, words: Words) -> list[str]:
        if not (found := self.analysis.findings):
            return []
        about, variant = "cube" if found.cube else "plays", self.match.terms.variant
        return [
            words("analysis-legend", trials=found.trials, depth=found.depth, about=about, variant=variant)
        ]

    def progress(self, words: Words) -> str:
        work, share = self.analysis.work, self.analysis.share
        bar = ("▰" * round(BAR_LENGTH * share)).ljust(BAR_LENGTH, "▱")
        return words("analysis-working", work=str(work), bar=bar, done=round(share * TRIALS), trials=TRIALS)

    def _equity(self, equity: float, error: float) -> str:
        return self.words.decimal(equity, 3, signed=True) + (
            f" ± {self.words.decimal(error, 3)}" if error else ""
        )

    def _odds(self, odds: Odds) -> str:
        """The mover's, then the opponent's."""
        words, mover = self.words, self.match.mover
        sides = {
            mover: (odds.win, odds.win_mars, odds.win_koks),
            1 - mover: (1 - odds.win, odds.lose_mars, odds.lose_koks),
        }
        return "  ".join(
            f"{self.viewpoint.disc(side)} " + " · ".join(words.decimal(100 * chance, 1) for chance in chances)
            for side, chances in sides.items()
        )


def analysis_view(analysis: Analysis, viewer: Person) -> AnalysisView:
    match, words = analysis.match, Words(viewer.language)
    side = match.decider
    names = words("colour", side=side), words("colour", side=1 - side)
    viewpoint = Viewpoint(viewer, match.terms.variant, side, side)
    return AnalysisView(analysis.id, analysis.version, match, viewpoint, names, side, True, analysis)
