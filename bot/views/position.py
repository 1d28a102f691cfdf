"""An analysis, as the person who asked sees it. The side that is to decide is the light one."""

from dataclasses import dataclass

from bot.domain.person import Person
from bot.domain.position import FIRST_DEPTH, ROLLOUTS, Analysis
from bot.views.board import BoardView
from bot.views.names import colours
from bot.views.verdicts import UNRANKED, CandidateRow, loss_of, question_of, verdict_on
from bot.views.viewpoint import Viewpoint
from bot.views.why import Why
from bot.words.text import lines
from engine.analysis import JudgedCube, JudgedPlay, Odds
from engine.match.actions import Play
from engine.match.match import Phase
from engine.notation.ids import write_id
from engine.review.verdicts import Alternative, Decision, Kind, shown_loss
from engine.rollout import FULL, Ending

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
        choices = tuple(
            Alternative(Play(play.steps), play.loss, play.odds.win, (play.odds.win_mars, play.odds.lose_mars))
            for _, play in self.plays
        )
        if not choices:
            return None
        if (extra := self.analysis.extra) and extra.behind > 0:
            played = Alternative(Play(extra.steps), extra.behind, choices[0].win)
            return Decision(0, self.side, Kind.PLAY, played, choices, counted=False)
        own = (choice for choice in choices if choice.action == Play(self.analysis.played or ()))
        return Decision(0, self.side, Kind.PLAY, next(own, choices[0]), choices, counted=False)

    @property
    def judged(self) -> Decision | None:
        """The same, if it is about the person's play."""
        made, played = self.decision, self.analysis.played
        return made if made and played is not None and made.played.action == Play(played) else None

    @property
    def candidates(self) -> list[CandidateRow]:
        """The first has its equity for a cost, and the others their losses."""
        return [
            CandidateRow(
                Play(play.steps),
                f"{rank}." if rank else UNRANKED,
                self.viewpoint.choice(self.match, Play(play.steps)),
                self._equity(
                    *((play.equity, play.error) if rank == 1 else (-shown_loss(play.loss), play.loss_error))
                ),
                self._odds(play.odds),
                play.steps == self.analysis.played,
            )
            for rank, play in self.plays
        ]

    def question(self) -> str:
        match = self.match
        if not match.dice and not match.stakes.may_double and match.mover == self.side:
            return self.words("on-roll")
        return self.words("position", what=question_of(match, self.viewpoint))

    def verdict(self) -> list[str]:
        """On the person's play."""
        if extra := self.analysis.extra:
            return [
                self.words(
                    "analysis-extra",
                    played=self.viewpoint.choice(self.match, Play(extra.steps)),
                    best=self.candidates[0].name,
                    depth=FIRST_DEPTH,
                    stands="behind" if extra.behind >= 0 else "ahead",
                    gap=loss_of(abs(extra.behind), self.words),
                )
            ]
        if not (made := self.judged):
            return []
        why = Why.of(made, self.match, self.viewpoint)
        return [*verdict_on(made, self.match, self.viewpoint), *(why.told() if why else ())]

    def cube_figures(self) -> list[str]:
        """Of a position before the roll."""
        if not (cube := self.analysis.findings and self.analysis.findings.cube):
            return []
        if self.match.phase is Phase.ANSWER:
            return [*self._answer_to_double(cube), self._odds(cube.odds.turned)]
        no_double = self._equity(cube.no_double, cube.no_double_error)
        if cube.take is None or cube.advice is None:
            return [self.words("analysis-no-cube", equity=no_double), self._odds(cube.odds)]
        take, drop = self._equity(cube.take, cube.take_error), self._equity(cube.drop, 0)
        return [
            self.words("heading", text=self.words("cube-verdict", action=cube.advice)),
            self.words("analysis-cube", no_double=no_double, take=take, drop=drop),
            self._odds(cube.odds),
        ]

    def legend(self) -> list[str]:
        if not (found := self.analysis.findings):
            return []
        about, variant = "cube" if found.cube else "plays", self.match.terms.variant
        # Of more than two plays, those that were beaten early have had fewer.
        may_differ = found.plays[2:] and found.trials and found.trials > ROLLOUTS[found.work].least_trials
        trials = self.words("analysis-trials", trials=found.trials, count="most" if may_differ else "all")
        method = self.words(
            "analysis-method", work=str(found.work), depth=found.depth, trials=trials, turns=found.turns or 0
        )
        has_choice = len(found.plays) > 1 or (found.cube and found.cube.advice)
        if found.ending is Ending.CLEAR and has_choice and not self.analysis.extra:
            method = lines(method, self.words("analysis-clear"), between=" ")
        return [self.words("analysis-legend", method=method, about=about, variant=variant)]

    def progress(self) -> str:
        work, share = self.analysis.work, self.analysis.share
        bar = ("▰" * round(BAR_LENGTH * share)).ljust(BAR_LENGTH, "▱")
        return self.words(
            "analysis-working", work=str(work), bar=bar, done=round(share * FULL.trials), trials=FULL.trials
        )

    def _answer_to_double(self, cube: JudgedCube) -> list[str]:
        """The engine's equities are the doubler's."""
        answer = "forced" if cube.take is None else "take" if cube.should_take else "drop"
        heading = self.words("heading", text=self.words("analysis-answer", answer=answer))
        if cube.take is None:
            return [heading]
        take, drop = self._equity(-cube.take, cube.take_error), self._equity(-cube.drop, 0)
        return [heading, self.words("analysis-take", take=take, drop=drop)]

    def _equity(self, equity: float, error: float) -> str:
        figure = self.words.decimal(equity, 3, signed=True)
        return f"{figure} ± {self.words.decimal(error, 3)}" if round(error, 3) else figure

    def _odds(self, odds: Odds) -> str:
        """Of the side that decides, then of the other."""
        told = []
        for side, own in (self.side, odds), (1 - self.side, odds.turned):
            chances = (self.words.decimal(100 * each, 1) for each in (own.win, own.win_mars, own.win_koks))
            told.append(f"{self.viewpoint.disc(side)} {' · '.join(chances)}")
        return "  ".join(told)


def analysis_view(analysis: Analysis, viewer: Person) -> AnalysisView:
    match, side = analysis.match, analysis.match.decider
    viewpoint = Viewpoint(viewer, match.terms.variant, side, side)
    names = colours(side, viewpoint.words)
    return AnalysisView(analysis.id, analysis.version, match, viewpoint, names, side, True, analysis)
