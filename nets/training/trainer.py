"""A training run that can be stopped and resumed."""

import time
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np
import torch

from engine.rules.position import Variant
from engine.search.evaluator import Evaluator
from nets import inference
from nets.features import SCOUT_WIDTH, WIDTH, encode, encode_for_scout
from nets.training.learner import Learner
from nets.training.model import Model, WrongWidths
from nets.training.selfplay import SelfPlay, TaughtPlay

SAVE_EVERY = 45.0
"""Seconds. With the lesson under way, a killed run loses under a minute."""
HIDDEN, SCOUT_HIDDEN = [256, 192, 128], [48, 16]


@dataclass(frozen=True)
class Plan:
    variant: Variant
    minutes: float
    """Of processor time, over all sittings. The learning rate falls to zero at their end."""
    depth: int
    rate: float
    teacher: Evaluator | None = None


@dataclass
class Progress:
    seconds: float = 0.0
    games: int = 0
    positions: int = 0
    error: float = 0.0
    """The root mean square miss of the winning chance, in the last lesson."""


class Trainer:
    """Keeps the nets so far in its folder, with a checkpoint beside them."""

    def __init__(
        self, plan: Plan, folder: Path, start: Path | None = None, hidden: list[int] | None = None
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
            net, scout = map(Model.load, inference.files(plan.variant, start))
            if hidden and hidden != net.hidden:
                if resumed:
                    raise WrongWidths(f"The run in {folder} has layers of {net.hidden}. Name a new folder.")
                net = net.widened(hidden)
        else:
            net, scout = Model([WIDTH, *(hidden or HIDDEN)]), Model([SCOUT_WIDTH, *SCOUT_HIDDEN])
        folder.mkdir(parents=True, exist_ok=True)
        self._net, self._scout = Learner(net), Learner(scout)
        self._optimisers = self._net.optimisers + self._scout.optimisers
        self.progress = Progress()
        if resumed:
            saved = torch.load(self._checkpoint)
            self.progress = Progress(**saved["progress"])
            for optimiser, state in zip(self._optimisers, saved["optimisers"], strict=True):
                optimiser.load_state_dict(state)

    def run(self) -> Iterator[Progress]:
        plan, progress, long = self._plan, self.progress, self._plan.variant.is_long
        setting = plan.variant, plan.depth, np.random.default_rng()
        games = TaughtPlay(*setting, plan.teacher) if plan.teacher else SelfPlay(*setting)
        saved_at = progress.seconds
        while (left := 1 - progress.seconds / (60 * plan.minutes)) > 0:
            started = time.process_time()
            nets = self._net.model.as_onnx(), self._scout.model.as_onnx()
            lesson = games.lesson(inference.judge_of(plan.variant, *nets))
            task = lesson.targets, plan.rate * left, lesson.rolls
            progress.error = self._net.learn(encode(long, lesson.boards), *task)
            self._scout.learn(encode_for_scout(long, lesson.boards), *task)
            progress.games += lesson.games
            progress.positions += len(lesson.boards)
            progress.seconds += time.process_time() - started
            if progress.seconds - saved_at > SAVE_EVERY:
                saved_at = progress.seconds
                self.save()
            yield progress
        self.save()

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
        torch.save({"progress": asdict(progress), "optimisers": states}, draft)
        draft.replace(self._checkpoint)
