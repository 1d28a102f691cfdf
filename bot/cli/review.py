"""`nardy review`: match files in, a report on each out."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.settings import Settings

if TYPE_CHECKING:
    from engine.match.record import Record

PICTURES = (".png", ".jpg", ".jpeg")


def review(
    files: Annotated[
        list[Path],
        typer.Argument(
            help="Match files: .mat, .xg, .sgf, .bgf, .ogxm, .gam, or zips of them.", readable=False
        ),
    ],
    depth: Annotated[int, typer.Option(min=0, max=3, help="Plies to look ahead.")] = 1,
    as_json: Annotated[bool, typer.Option("--json", help="Print one line of JSON for each match.")] = False,
    image: Annotated[
        Path | None, typer.Option(metavar="OUT", dir_okay=False, help="Draw the review, as .png or .jpg.")
    ] = None,
) -> None:
    """Review match files: mistakes, PR, accuracy and luck."""
    if image and image.suffix.lower() not in PICTURES:
        raise typer.BadParameter("the name must end in .png or .jpg", param_hint="--image")
    if image and not image.parent.is_dir():
        raise typer.BadParameter(f"there is no folder {image.parent}", param_hint="--image")

    from bot.cli.reports import MatchReport
    from nets.judges import load_judges

    judges, failed = load_judges(Settings.read().wildbg), False
    for number, path in enumerate(files, 1):
        for within, match in enumerate(_matches(path), 1):
            if isinstance(match, Exception):
                failed = True
                _complain(path, match, as_json)
                continue
            report = MatchReport.of(path, match, judges, depth)
            numbers = f"-{number}" * (len(files) > 1) + f"-{within}" * (match.member is not None)
            try:
                if image:
                    report.draw(image.with_stem(image.stem + numbers))
            except OSError as error:
                failed = True
                _complain(path, error, as_json)
                continue
            if as_json:
                typer.echo(json.dumps(report.as_json()))
            else:
                report.show()
    raise typer.Exit(int(failed))


def _matches(path: Path) -> Iterator["Record | Exception"]:
    from engine.notation.files.reader import read_matches
    from engine.notation.mat.refusal import LARGEST_FILE, BadMatchFile

    try:
        with path.open("rb") as file:
            yield from read_matches(file.read(LARGEST_FILE + 1))
    except (BadMatchFile, OSError) as error:
        yield error


def _complain(path: Path, error: Exception, as_json: bool) -> None:
    from bot.cli.reports import file_name

    cause, member = str(error), getattr(error, "member", None)
    if isinstance(error, OSError) and error.strerror:
        cause = error.strerror if error.filename == str(path) else f"{error.filename}: {error.strerror}"
    if as_json:
        typer.echo(json.dumps({"file": str(path), **({"member": member} if member else {}), "error": cause}))
    else:
        typer.echo(f"nardy: {file_name(path, member)}: {cause}", err=True)
