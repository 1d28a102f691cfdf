"""A level, as the commands take it."""

from typing import TYPE_CHECKING

import typer

if TYPE_CHECKING:
    from engine.search.players import Level

LEVELS = "easy, medium, strong, master, pr2 to pr25"


def level_named(name: str) -> "Level | None":
    """None for a name that is not meant as a level."""
    from engine.search.players import PR_NAME, PRS, Level

    if (name := name.lower()) in list(Level):
        return Level(name)
    if PR_NAME.fullmatch(name):
        raise typer.BadParameter(f"{name} is no level: prN takes a whole N from {PRS[0]} to {PRS[-1]}.")
    return None
