"""What is said about a position, with the plays that are drawn on it."""

from collections.abc import Iterable

from bot.views.verdicts import CandidateRow, plays_to_draw
from bot.views.viewpoint import Viewpoint
from bot.webapp.frames import board
from bot.webapp.frames.parts import Json
from engine.review.verdicts import Decision


def finding(
    heading: str,
    lines: Iterable[str],
    listed: Iterable[CandidateRow],
    legend: Iterable[str],
    buttons: Iterable[Json | None],
) -> Json:
    return {
        "heading": heading,
        "lines": list(lines),
        "candidates": [
            {
                "cells": (row.rank, row.name, row.cost, row.odds),
                "legs": board.legs(row.action),
                "isPlayed": row.is_played,
            }
            for row in listed
        ],
        "legend": list(legend),
        "buttons": list(filter(None, buttons)),
        "plays": [],
    }


def arrows(made: Decision, view: Viewpoint, was_played: bool = True) -> Json:
    plays = zip(("played", "best"), plays_to_draw(made, was_played), strict=True)
    colour = board.colour_of(made.side, view)
    return {"plays": [{"kind": kind, "colour": colour, "legs": board.legs(play)} for kind, play in plays]}
