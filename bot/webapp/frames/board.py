"""A board."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from bot.dialogs.command import Screens
from bot.dialogs.play.moves import MakeMove, controls, prompt
from bot.domain.person import Person
from bot.views.board import BoardView
from bot.views.names import Names
from bot.views.viewpoint import Viewpoint
from bot.webapp.frames.shapes import (
    BoardJson,
    ButtonJson,
    CubeJson,
    DecisionJson,
    FrameJson,
    LayoutJson,
    PlayerJson,
    PositionJson,
)
from engine.match.actions import Action, Play
from engine.match.match import Match, Phase
from engine.match.terms import Scoring
from engine.rules.position import POINTS
from engine.rules.steps import BAR, OFF
from engine.rules.tree import step_tree


def colour_of(side: int, view: Viewpoint) -> int:
    return int(side != view.light)


def layout(view: Viewpoint, side: int) -> LayoutJson:
    """The points are known by `side`'s own numbering."""
    return _layout(replace(view, viewer=Person(0, settings=view.viewer.settings)), side)


@lru_cache
def _layout(view: Viewpoint, side: int) -> LayoutJson:
    settings = view.viewer.settings
    return {
        "mirrored": settings.home_left,
        "facing": [OFF, *map(view.variant.facing, POINTS), BAR],
        "colour": colour_of(side, view),
        "numbers": [view.number(side, point) for point in POINTS],
        "look": settings.board,
        "turned": settings.is_turned,
        "sounds": settings.has_sound,
    }


def position(match: Match, view: Viewpoint, is_live: bool = True) -> PositionJson:
    seen = match.seen_by(view.light)
    return {
        "checkers": [seen.mine, seen.theirs],
        "decider": colour_of(match.decider, view) if match.in_game and is_live else None,
        "dice": match.dice if match.phase is Phase.PLAY and is_live else None,
        "cube": _cube(match, view),
    }


def players(
    match: Match, view: Viewpoint, names: Names, ratings: Sequence[float | None] = (None, None)
) -> list[PlayerJson]:
    return [
        {
            "name": names[side],
            "score": match.score[side] if match.terms.length else None,
            "rating": view.words.decimal(rating, 0) if (rating := ratings[side]) else None,
        }
        for side in (view.light, 1 - view.light)
    ]


def heading(viewer: Person, screen: Screens, place_id: int = 0) -> FrameJson:
    return {"place": {"screen": screen, "id": place_id}, "language": viewer.language}


def board_frame(board: BoardView, screen: Screens, title: str, menu: list[ButtonJson]) -> BoardJson:
    view, match = board.viewpoint, board.match
    return {
        **heading(view.viewer, screen, board.id),
        "title": title,
        "version": board.version,
        "layout": layout(view, board.side),
        "position": position(match, view),
        "players": players(match, view, board.names),
        "decision": _decision(board) if board.is_deciding else None,
        "prompt": prompt(board),
        "menu": menu,
    }


def _decision(board: BoardView) -> DecisionJson:
    return {
        "request": MakeMove(board.id, board.version).fields,
        "choices": controls(board),
        "tree": step_tree(turn) if (turn := board.turn) else None,
        "race": not board.match.position.in_contact,
        "shortcut": board.viewpoint.viewer.settings.shortcut,
        "fillsIn": board.fills_in,
    }


def legs(action: Action | None) -> list[tuple[int, int]]:
    return [(step.start, step.end) for step in action.steps] if isinstance(action, Play) else []


def _cube(match: Match, view: Viewpoint) -> CubeJson | None:
    if match.terms.scoring is not Scoring.CUBE or match.crawford:
        return None
    if match.phase is Phase.ANSWER:
        return {"value": 2 * match.cube, "owner": colour_of(match.decider, view), "offered": True}
    owner = None if match.cube_owner is None else colour_of(match.cube_owner, view)
    return {"value": match.cube, "owner": owner, "offered": False}
