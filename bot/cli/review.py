"""`nardy review`: match files in, a report on each out."""

from pathlib import Path
from typing import Annotated

import typer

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

    from bot.cli.reports import report_on

    raise typer.Exit(0 if report_on(files, depth, as_json, image) else 1)
