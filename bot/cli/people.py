"""`nardy train people` and `nardy calibrate`: making the levels pr2 to pr25."""

import gzip
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from random import Random
from tarfile import TarError
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from bot.settings import SetupError

if TYPE_CHECKING:
    from engine.match.record import Record
    from nets.training.people import Situation

CHECKED_EVERY = 7
"""One match in so many is kept out of training, to check the nets by."""


def imitate_people(matches: Path, benchmarks: list[Path], folder: Path) -> None:
    from engine.rules.position import Variant
    from nets import habits, inference
    from nets.training.imitation import Choices, imitate
    from nets.training.people import examples_of

    records, barred = matches_without(matches, benchmarks, CHECKED_EVERY)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise SetupError(f"Cannot train in {folder}: {error}") from None
    judge, kept_out = inference.load(Variant.SHORT), records[::CHECKED_EVERY]
    del records[::CHECKED_EVERY]
    taught, checked = (Choices.of(examples_of(judge, part, barred)) for part in (records, kept_out))
    note = f"Learned from {len(taught):,} plays of {len(records):,} backgammon matches."
    print(note, flush=True)
    for variant in Variant:
        model, file = imitate(taught, variant), habits.net_file(variant, folder)
        file.write_bytes(model.as_onnx(note))
        print(f"{file} guesses {checked.guessed_by(model):.1%} of {len(checked):,} plays of other matches.")
    print(f"Next: nardy calibrate --folder {folder}")


def matches_without(
    archive: Path, benchmarks: list[Path], least: int = 1
) -> tuple[list["Record"], set["Situation"]]:
    """The archive's matches that share no position with the benchmarks, and the benchmarks' positions."""
    from engine.notation.mat.refusal import BadMatchFile
    from nets.training.people import read_archive, telling_situations

    try:
        barred = situations_in(benchmarks)
        records = [each for each in read_archive(archive) if barred.isdisjoint(telling_situations(each))]
    except (OSError, TarError, BadMatchFile, ValueError) as error:
        raise SetupError(f"Cannot learn from {archive}: {error}") from None
    if len(records) < least:
        raise SetupError(f"{archive} has {len(records)} usable backgammon matches, and needs {least}.")
    return records, barred


def situations_in(benchmarks: Iterable[Path]) -> set["Situation"]:
    """Each benchmark is a folder of match files, or the gzipped questions of `nardy analyse`."""
    from bot.cli.questions import Question
    from engine.notation.files.reader import read_match
    from nets.training.people import situation_of, telling_situations

    found: set[Situation] = set()
    for path in benchmarks:
        if path.is_dir():
            found.update(*(telling_situations(read_match(file.read_bytes())) for file in path.iterdir()))
        else:
            questions = map(Question.read, gzip.decompress(path.read_bytes()).splitlines())
            found.update(situation_of(each.position, each.stakes, each.dice) for each in questions)
    return found


def calibrate(
    variant: Annotated[Literal["short", "long"] | None, typer.Option(help="Default: both games.")] = None,
    games: Annotated[int, typer.Option(min=1, help="For each strength and each scoring.")] = 40,
    folder: Annotated[
        Path | None, typer.Option(help="Of `nardy train people`. Default: the shipped nets.")
    ] = None,
) -> None:
    """Make the levels pr2 to pr25 earn their names again, after any net has changed."""
    from engine import calibration
    from engine.rules.position import Variant
    from nets import habits, inference

    folder = folder or inference.SHIPPED
    for game in [Variant(variant)] if variant else Variant:
        if not (file := habits.net_file(game, folder)).is_file():
            raise SetupError(f"There is no {file}. `nardy train people` makes it.")
        judge, tempers = inference.load(game), habits.Tempers()
        appeal, random = partial(habits.appeal, folder), Random("calibration")
        for scoring, row in calibration.calibrate(judge, appeal, game, games, random):
            tempers[scoring] = row
            print(f"{game:5} {scoring:6}", *(f"{each.slack:+6.2f}" for each in row), flush=True)
        try:
            habits.save_calibration(folder, game, judge.name, tempers)
        except OSError as error:
            raise SetupError(f"Cannot save the calibration: {error}") from None
    print(f"Saved in {folder / habits.CALIBRATION}.")
