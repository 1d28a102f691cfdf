"""What the pictures that name people have in common."""

from dataclasses import dataclass

Legend = tuple[tuple[str, str], ...]
"""Labels in a picture, each with the name that it stands for."""


@dataclass(frozen=True, kw_only=True)
class PictureOfPeople:
    legend: Legend = ()
    """For the names that the fonts cannot draw. It is not drawn, but goes beside the picture as text."""
