"""`nardy review`: match files in, a report on each out."""

import json
from pathlib import Path
from typing import Annotated

import typer

from bot.settings import Settings

PICTURES = (".png", ".jpg", ".jpeg")


def review(
    files: Annotated[list[Path], typer.Argument(help="Match files, .mat or .txt.", readable=False)],
    depth: Annotated[int, typer.Option(min=0, max=3, help="Plies to look ahead.")] = 1,
    as_json: Annotated[bool, typer.Option("--json", help="Print one line of JSON for each file.")] = False,
    image: Annotated[
        Path | None, typer.Option(metavar="OUT", dir_okay=False, help="Draw the review, as .png or .jpg.")
    ] = None,
) -> None:
    """Review match files: mistakes, PR, accuracy and luck."""
    if image and image.suffix.lower() not in PICTURES:
        raise typer.BadParameter("the name must end in .png or .jpg", param_hint="--image")
    if image and not image.parent.is_dir():
        raise typer.BadParameter(f"there is no folder {image.parent}", param_hint="--image")

    from bot.cli.reports import Report
    from engine.notation.mat.refusal import BadMatchFile
    from nets.judges import load_judges

    judges, failed = load_judges(Settings.read().wildbg), False
    for number, path in enumerate(files, 1):
        try:
            report = Report.of(path, judges, depth)
            if image:
                report.draw(image.with_stem(f"{image.stem}-{number}") if len(files) > 1 else image)
        except (BadMatchFile, OSError) as error:
            failed = True
            _complain(path, error, as_json)
            continue
        if as_json:
            typer.echo(json.dumps(report.as_json()))
        else:
            report.show()
    raise typer.Exit(int(failed))


def _complain(path: Path, error: Exception, as_json: bool) -> None:
    cause = str(error)
    if isinstance(error, OSError) and error.strerror:
        cause = error.strerror if error.filename == str(path) else f"{error.filename}: {error.strerror}"
    if as_json:
        typer.echo(json.dumps({"file": str(path), "error": cause}))
    else:
        typer.echo(f"nardy: {typer.format_filename(path)}: {cause}", err=True)
