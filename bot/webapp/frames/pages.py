"""A dialog that is read rather than answered, with its figure."""

from collections.abc import Sequence

import numpy as np

from bot.dialogs.command import Gathered
from bot.dialogs.dialog import Dialog
from bot.dialogs.figures import Bars, Diagram, Figure, Leaderboard, PrCurves
from bot.domain import limits
from bot.views.names import dotted
from bot.webapp.frames import board
from bot.webapp.frames.dialogs import arrows, buttons
from bot.webapp.frames.shapes import BarsJson, CurvesJson, FigureJson, PageJson
from bot.words import Words
from bot.words.text import rendered
from render.progress import closed_bands, running_mean

_BOLD = "\x05"
"""No name holds a control character."""


def page_sheet(dialog: Dialog, words: Words) -> PageJson:
    text = rendered(dialog.text, _flattened)
    title, _, rest = (dialog.title, "", text) if dialog.title else text.partition("\n")
    return {
        "title": title.replace(_BOLD, ""),
        "figure": _figure(dialog.figure, words) if dialog.figure else None,
        "paragraphs": [part.strip().split(_BOLD) for part in rest.split("\n\n") if part.strip()],
        "longestText": limits.FEEDBACK_LENGTH if dialog.takes_text else None,
        "rows": [made for row in dialog.rows if (made := buttons(row))],
    }


def report_sheet(gathered: Gathered, words: Words) -> PageJson | None:
    return page_sheet(dialog, words) if (dialog := gathered()) else None


def _flattened(style: str, inner: str) -> str:
    return {"sign": "", "bold": f"{_BOLD}{inner}{_BOLD}"}.get(style, inner)


def _figure(figure: Figure, words: Words) -> FigureJson:
    match figure:
        case Diagram(match, view):
            return {
                "kind": "diagram",
                "layout": board.layout(view, match.mover),
                "position": board.position(match, view),
                "plays": arrows(figure.plays, view, match.mover),
                "chosen": figure.chosen,
                "targets": figure.targets,
                "crossed": figure.crossed,
            }
        case Bars():
            return _bars(figure)
        case PrCurves():
            return _curves(figure, words)
        case Leaderboard(title, subtitle, headings, rows):
            return {
                "kind": "leaderboard",
                "caption": dotted(title, subtitle),
                "headings": list(headings),
                "rows": [[str(place), name, *cells] for place, name, cells in rows],
            }


def _bars(figure: Bars) -> BarsJson:
    longest = max(bar.value for bars in figure.groups.values() for bar in bars)
    groups = [
        (heading, [(bar.label, bar.value / longest, bar.text, bar.trend is not None) for bar in bars])
        for heading, bars in figure.groups.items()
        if bars
    ]
    return {"kind": "bars", "caption": dotted(figure.title, figure.subtitle), "groups": groups}


def _curves(figure: PrCurves, words: Words) -> CurvesJson:
    bands = closed_bands(figure.bands, max(map(max, figure.series.values())))
    ends = [0, *(end for end, _ in bands)]

    def heights(prs: Sequence[float]) -> list[float]:
        return [round(float(np.interp(pr, ends, range(len(ends)))), 2) for pr in prs]

    return {
        "kind": "curves",
        "caption": figure.title,
        "bands": [(words.decimal(end, int(end % 1 > 0)), name) for end, name in bands],
        "series": [(label, heights(prs), heights(running_mean(prs))) for label, prs in figure.series.items()],
    }
