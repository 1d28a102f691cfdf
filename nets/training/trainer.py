"""A training run that can be stopped and resumed."""

import time
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Literal

import numpy as np
import torch

from engine.rules.position import Variant
from engine.rules.steps import Boards
from engine.search.evaluator import Evaluator
from engine.search.judge import Judge
from nets import inference
from nets.features import SCOUT_WIDTH, encode_for_scout
from nets.training.cousins import with_cousins
from nets.training.deepening import deepened
from nets.training.learner import Learner
from nets.training.model import GatedModel, Model, WrongWidths, load_model
from nets.training.replay import Replay
from nets.training.selfplay import Samples, SelfPlay, TaughtPlay
from nets.training.starts import Starts

SAVE_EVERY = 45.0
"""Seconds. With the lesson under way, a killed run loses under a minute."""
HIDDEN, SCOUT_HIDDEN = [160, *[96] * 6], [96, 32]
WATCHED_GAMES = 4
"""Of other players, in each deepened lesson."""
FOLLOWING = 0.4
"""How fast a net that teaches itself updates the teacher: a running mean has less of the steps' noise."""


@dataclass(frozen=True)
class TrainingPlan:
    variant: Variant
    minutes: float
    """Of processor time, over all sittings. The learning rate falls to zero at their end."""
    depth: int
    rate: float
    teacher: Evaluator | Literal["self"] | None = None
    people: Boards | None = None
    """The positions of their matches, to start games from."""


@dataclass
class TrainingProgress:
    seconds: float = 0.0
    games: int = 0
    positions: int = 0
    error: float = 0.0
    """The root mean square miss of the winning chance, in the last lesson."""


class UnusableRun(Exception):
    """A folder whose run cannot go on as asked."""


class Trainer:
    """Keeps the nets so far in its folder, with a checkpoint beside them."""

    def __init__(
        self, plan: TrainingPlan, folder: Path, start: Path | None = None, hidden: list[int] | None = None
    ) -> None:
        """Resume the folder's run, or else start from another folder's nets or from nothing."""
        torch.set_num_threads(1)
        torch.set_flush_denormal(True)
        self._plan, self._folder, self._checkpoint = plan, folder, folder / f"{plan.variant}.pt"
        if resumed := self._checkpoint.exists():
            start = folder
        elif any(path.exists() for path in inference.files(plan.variant, folder)):
            raise FileExistsError("it has nets that no run there made. Name a new folder.")
        if start:
            inference.load(plan.variant, start)  # Refuses damaged nets.
            net, scout = map(load_model, inference.files(plan.variant, start))
            if hidden and not resumed:
                net, scout = net.widened(hidden, inference.WIDTHS[plan.variant]), scout.widened(SCOUT_HIDDEN)
            elif hidden and hidden != net.hidden:
                raise WrongWidths(f"The run in {folder} has layers of {net.hidden}. Name a new folder.")
        else:
            net = GatedModel([inference.WIDTHS[plan.variant], *(hidden or HIDDEN)])
            scout = Model([SCOUT_WIDTH, *SCOUT_HIDDEN])
        folder.mkdir(parents=True, exist_ok=True)
        self._net, self._scout = Learner(net), Learner(scout)
        self._optimisers = self._net.optimisers + self._scout.optimisers
        self.progress = TrainingProgress()
        if resumed:
            self._resume()

    def _resume(self) -> None:
        try:
            saved = torch.load(self._checkpoint)
            self.progress = TrainingProgress(**saved["progress"])
            for optimiser, state in zip(self._optimisers, saved["optimisers"], strict=True):
                optimiser.load_state_dict(state)
        except Exception as cause:  # The errors of unpickling share no narrower class.
            raise UnusableRun(
                f"{self._checkpoint} is damaged. Name a new folder, and --start here."
            ) from cause
        if saved.get("taught") and not self._plan.teacher:
            raise UnusableRun("Its run has a teacher. Give --teacher again, or name a new folder.")
        if saved.get("has_matches") and self._plan.people is None:
            raise UnusableRun("Its games start from matches. Give --matches again, or name a new folder.")

    def run(self) -> Iterator[TrainingProgress]:
        plan, progress, long = self._plan, self.progress, self._plan.variant.is_long
        lessons, saved_at = self._lessons(), progress.seconds
        while (left := 1 - progress.seconds / (60 * plan.minutes)) > 0:
            started = time.process_time()
            lesson, for_scout = next(lessons)
            rate = plan.rate * left
            inputs = inference.inputs_of(plan.variant, self._net.model.width, lesson.boards)
            progress.error = self._net.learn(inputs, lesson.targets, rate, lesson.rolls)
            inputs = encode_for_scout(long, for_scout.boards)
            self._scout.learn(inputs, for_scout.targets, rate, for_scout.rolls)
            progress.games += lesson.games
            progress.positions += len(lesson.boards)
            progress.seconds += time.process_time() - started
            if progress.seconds - saved_at > SAVE_EVERY:
                saved_at = progress.seconds
                self.save()
            yield progress
        self.save()

    def _lessons(self) -> Iterator[tuple[Samples, Samples]]:
        """For the net and for the scout, each from the nets as they then are."""
        plan, long, random = self._plan, self._plan.variant.is_long, np.random.default_rng()
        starts = Starts(plan.variant, random, plan.people)
        games = (
            TaughtPlay(plan.variant, starts, random)
            if plan.teacher
            else SelfPlay(plan.variant, plan.depth, starts, random)
        )
        replay, steady = Replay(random), deepcopy(self._net.model)
        while True:
            steady.move_towards(self._net.model, FOLLOWING if plan.teacher == "self" else 1)
            judge = inference.judge_of(plan.variant, steady.as_onnx(), self._scout.model.as_onnx())
            if callable(plan.teacher):
                judge = Judge(plan.teacher, judge.scout)
            for _ in range(WATCHED_GAMES if plan.depth else 1):
                starts.watch_a_game(judge)
            # A lesson that is deepened is worth the time for the net to see every play.
            thorough = Judge(judge.evaluate, judge.evaluate) if plan.teacher and plan.depth else judge
            for_net = lesson = games.lesson(thorough)
            if isinstance(games, TaughtPlay):
                for_net = with_cousins(long, lesson, games.lines.played.size, judge, random)
                if plan.depth:
                    deep, disputed = deepened(long, for_net, games.lines, judge, random)
                    starts.add_disputed(disputed)
                    for_net = replay.mixed_with(deep)
            yield for_net, lesson

    def save(self) -> None:
        plan, progress, draft = self._plan, self.progress, self._checkpoint.with_suffix(".draft")
        note = (
            f"Last run: {progress.games} games at depth {plan.depth} in {progress.seconds / 60:.0f} minutes"
        )
        note += ", with a teacher." if plan.teacher else "."
        paths = inference.files(plan.variant, self._folder)
        for learner, path in zip((self._net, self._scout), paths, strict=True):
            draft.write_bytes(learner.model.as_onnx(note))
            draft.replace(path)
        states = [optimiser.state_dict() for optimiser in self._optimisers]
        given = {"taught": bool(plan.teacher), "has_matches": plan.people is not None}
        torch.save({"progress": asdict(progress), "optimisers": states, **given}, draft)
        draft.replace(self._checkpoint)
