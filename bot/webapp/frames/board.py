"""A board. On the page Light is colour 0 and Red colour 1, whichever seats they have."""

from collections.abc import Sequence

from bot.views.board import BoardView
from bot.views.names import Names
from bot.views.viewpoint import Viewpoint
from bot.webapp.frames.parts import Json
from engine.match.actions import Action, Play
from engine.match.match import Match, Phase
from engine.match.terms import Scoring
from engine.rules.position import POINTS
from engine.rules.steps import BAR, OFF
from engine.rules.tree import step_tree


def colour_of(side: int, view: Viewpoint) -> int:
    return int(side != view.light)


def layout(view: Viewpoint, side: int) -> Json:
    """The points are known by `side`'s own numbering."""
    return {
        "mirrored": view.viewer.settings.home_left,
        "facing": [OFF, *map(view.variant.facing, POINTS), BAR],
        "colour": colour_of(side, view),
        "numbers": [view.number(side, point) for point in POINTS],
    }


def position(match: Match, view: Viewpoint) -> Json:
    seen = match.seen_by(view.light)
    return {
        "checkers": [seen.mine, seen.theirs],
        "decider": colour_of(match.decider, view) if match.in_game else None,
        "dice": match.dice if match.phase is Phase.PLAY else None,
        "cube": _cube(match, view),
    }


def players(
    match: Match, view: Viewpoint, names: Names, ratings: Sequence[float | None] = (None, None)
) -> list[Json]:
    return [
        {
            "name": names[side],
            "score": match.score[side] if match.terms.length else None,
            "rating": (rating := ratings[side]) and view.words.decimal(rating, 0),
        }
        for side in (view.light, 1 - view.light)
    ]


def scene(board: BoardView) -> Json:
    view = board.viewpoint
    return {
        "version": board.version,
        "layout": layout(view, board.side),
        "position": position(board.match, view),
        "players": players(board.match, view, board.names),
    }


def decision(board: BoardView, request: Json) -> Json | None:
    """What the viewer may do. The page adds their move to `request`."""
    if not board.is_deciding:
        return None
    match, turn = board.match, board.turn
    choices = {
        Phase.ROLL: ["double", "roll"] if match.stakes.may_double else ["roll"],
        Phase.ANSWER: ["drop", "take"],
    }
    return {
        "request": request,
        "choices": choices.get(match.phase, []),
        "tree": turn and step_tree(turn),
        "race": not match.position.in_contact,
        "shortcut": board.viewpoint.viewer.settings.shortcut,
    }


def legs(action: Action | None) -> list[tuple[int, int]]:
    return [(step.start, step.end) for step in action.steps] if isinstance(action, Play) else []


def _cube(match: Match, view: Viewpoint) -> Json | None:
    if match.terms.scoring is not Scoring.CUBE or match.crawford:
        return None
    if match.phase is Phase.ANSWER:
        return {"value": 2 * match.cube, "owner": colour_of(match.decider, view), "offered": True}
    owner = None if match.cube_owner is None else colour_of(match.cube_owner, view)
    return {"value": match.cube, "owner": owner, "offered": False}
