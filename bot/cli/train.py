"""`nardy train`: teaching a net by self-play, or from people's matches."""

import re
import signal
from collections.abc import Iterable, Iterator
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from bot.cli.people import imitate_people, matches_without
from bot.settings import SetupError

if TYPE_CHECKING:
    from engine.rules.position import Variant
    from engine.search.evaluator import Evaluator
    from nets.training.trainer import Trainer, TrainingProgress

LINE_EVERY = 60
"""Seconds of training between lines, where there is no terminal to draw on."""


def train(
    variant: Annotated[
        Literal["short", "long", "people"], typer.Argument(help="A game, or people's habits.")
    ],
    minutes: Annotated[float, typer.Option(help="Of processor time, over all sittings.")] = 60,
    depth: Annotated[
        int, typer.Option(min=0, max=1, help="1 takes each target over many rolls, 0 does not.")
    ] = 0,
    rate: Annotated[float, typer.Option(help="The learning rate, which falls to zero by the end.")] = 0.003,
    folder: Annotated[Path, typer.Option(help="For the nets. A run found there goes on.")] = Path(
        "checkpoints/latest"
    ),
    start: Annotated[
        str | None, typer.Option(help="'shipped', or a folder of nets to go on from. Else new ones.")
    ] = None,
    hidden: Annotated[
        str | None, typer.Option(help="The hidden layers' widths, like 160,96,96. Widens a --start net.")
    ] = None,
    teacher: Annotated[
        str | None,
        typer.Option(
            help="A PureTD net (an ONNX file), 'shipped', a folder of nets, or 'self' with --depth 1."
        ),
    ] = None,
    matches: Annotated[
        Path | None,
        typer.Option(help="A tar archive of backgammon matches, to imitate or to start games from."),
    ] = None,
    without: Annotated[
        list[Path] | None,
        typer.Option(help="A .jsonl.gz of questions, or a folder of matches, that --matches keeps clear of."),
    ] = None,
) -> None:
    """Train a game's net by self-play. Stop at any time: the same command resumes.

    The error is the net's usual miss of its target winning chance. It says little of strength: play a duel.

    `people` trains the nets of the levels pr2 to pr25 in one sitting of a few minutes.
    """
    if not (minutes > 0 and 0 < rate < 1):
        raise SetupError("--minutes must be above 0, and --rate between 0 and 1.")
    if find_spec("torch") is None:
        raise SetupError("Training needs PyTorch: pip install -e '.[train]'")
    if not matches and (variant == "people" or without):
        raise SetupError(f"{'--without' if without else '`nardy train people`'} needs --matches.")
    if matches and variant == "long":
        raise SetupError("--matches holds backgammon, so long nardy cannot start from it.")
    if matches and variant == "people":
        imitate_people(matches, without or [], folder)
        return
    from engine.rules.position import Variant
    from nets.inference import UnusableNets
    from nets.training.model import WrongWidths
    from nets.training.people import boards_of
    from nets.training.trainer import Trainer, TrainingPlan, UnusableRun

    taught_by = _teacher(teacher, Variant(variant), depth)
    people = boards_of(*matches_without(matches, without or [])) if matches else None
    plan = TrainingPlan(Variant(variant), minutes, depth, rate, taught_by, people)
    try:
        trainer = Trainer(plan, folder, _origin(start, plan.variant), _widths(hidden))
        if trainer.progress.seconds:
            print(f"Resuming at {_line(trainer.progress)}" + ". --start is for new runs only." * bool(start))
        _show(_until_interrupted(trainer), 60 * minutes)
    except WrongWidths as cause:
        raise SetupError(f"--hidden does not fit. {cause}") from None
    except (OSError, UnusableNets, UnusableRun) as error:
        raise SetupError(f"Cannot train in {folder}: {error}") from None
    if trainer.progress.seconds < 60 * minutes:
        print(f"Stopped at {_line(trainer.progress)}. The same command resumes.")
        raise typer.Exit(130)
    print(f"Done: {_line(trainer.progress)}. The nets are in {folder}.")


def _widths(hidden: str | None) -> list[int] | None:
    if hidden is None:
        return None
    if not re.fullmatch(r"[1-9][0-9]{0,3}(, ?[1-9][0-9]{0,3})*", hidden):
        raise SetupError("--hidden takes widths from 1 to 9999, like 256,128.")
    return [int(width) for width in hidden.split(",")]


def _origin(start: str | None, variant: "Variant") -> Path | None:
    from nets import inference

    if start is None:
        return None
    folder = inference.SHIPPED if start == "shipped" else Path(start)
    try:
        inference.load(variant, folder)
    except inference.UnusableNets as cause:
        raise SetupError(f"--start takes 'shipped' or a folder of nets. {cause}") from None
    return folder


def _teacher(name: str | None, variant: "Variant", depth: int) -> "Evaluator | Literal['self'] | None":
    from nets import inference, puretd

    if name is None:
        return None
    if name == "self":
        if not depth:
            raise SetupError("--teacher self needs --depth 1: at depth 0 a net has nothing to tell itself.")
        return "self"
    if not (path := inference.SHIPPED if name == "shipped" else Path(name)).exists():
        raise SetupError(f"--teacher: there is no file or folder {path}.")
    if variant.is_long and not path.is_dir():
        raise SetupError("PureTD plays backgammon only. --teacher takes 'self', 'shipped' or a folder here.")
    try:
        return inference.load(variant, path).evaluate if path.is_dir() else puretd.load(path)
    except inference.UnusableNets as cause:
        raise SetupError(f"--teacher takes a PureTD net or a folder of nets. {cause}") from None


def _until_interrupted(trainer: "Trainer") -> Iterator["TrainingProgress"]:
    """Ctrl-C lets the lesson finish, and saves."""
    interrupts: list[int] = []
    usual = signal.signal(signal.SIGINT, lambda number, _: interrupts.append(number))
    try:
        for progress in trainer.run():
            yield progress
            if interrupts:
                trainer.save()
                return
    finally:
        signal.signal(signal.SIGINT, usual)


def _show(run: Iterable["TrainingProgress"], seconds: float) -> None:
    from rich.progress import Progress as Display

    display = Display(transient=True)
    if not display.console.is_terminal:
        due = 0.0
        for progress in run:
            if progress.seconds >= due:
                due = progress.seconds + LINE_EVERY
                print(_line(progress), flush=True)
        return
    with display:
        task = display.add_task("Starting", total=seconds)
        for progress in run:
            display.update(task, completed=progress.seconds, description=_line(progress))


def _line(progress: "TrainingProgress") -> str:
    counts = f"games: {progress.games:,}, positions: {progress.positions:,}"
    return f"{progress.seconds / 60:.1f} min, {counts}, error: {progress.error:.4f}"
