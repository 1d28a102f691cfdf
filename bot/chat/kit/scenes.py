"""A match as the scene that `render` draws."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat.kit.legends import labels_of, legend_of
from bot.dialogs.review import Explanation
from bot.views.names import Names, dotted, title_of
from bot.views.viewpoint import Viewpoint
from bot.words import Words
from engine.match.actions import Action, Play
from engine.match.match import GameEvent, Match, Phase, Result
from engine.match.terms import Scoring
from engine.rules.position import POINTS
from engine.rules.turn import Steps, Turn
from render.scene import Arrow, ArrowKind, Colour, CubeLook, Die, PlayerPanel, Scene


def scene_of(match: Match, view: Viewpoint, names: Names, turn: Turn | None = None, tag: str = "") -> Scene:
    """The match as it stands, or as `turn` has changed it so far."""
    turn = turn or (match.turn if match.phase is Phase.PLAY else None)
    position, labels = turn.position if turn else match.position, drawable(names, view.light, view.words)
    light, red = (
        PlayerPanel(labels[side], match.score[side] if match.terms.length else None)
        for side in (view.light, 1 - view.light)
    )
    return Scene(
        position if match.mover == view.light else position.turned,
        light,
        red,
        numbers=tuple(view.number(view.light, point) for point in POINTS),
        turn=_colour(view, match.decider) if match.in_game else None,
        dice=_dice(turn) if turn else (),
        cube=_cube(match, view),
        title=dotted(title_of(match.terms, view.words, match.crawford), tag),
        mirrored=view.viewer.settings.home_left,
        look=view.viewer.settings.board,
        tray_name=view.words("key-off"),
        legend=legend_of(labels, names),
    )


def drawable(names: Names, light: int, words: Words) -> Names:
    """A name that cannot be drawn, or not so as to differ from the other, is marked by its side's colour."""
    first, second = labels_of(names, [words("colour", side=int(side != light)) for side in (0, 1)])
    return first, second


def banner_of(result: Result | None, names: Names, light: int, words: Words) -> str:
    if result is None:
        return words("unfinished")
    return words("banner", name=drawable(names, light, words)[result.winner], points=result.points)


def arrows_of(view: Viewpoint, side: int, steps: Steps, kind: ArrowKind) -> tuple[Arrow, ...]:
    return tuple(Arrow(_colour(view, side), step.start, step.end, kind) for step in steps)


def last_play(view: Viewpoint, events: Sequence[GameEvent], side: int) -> tuple[Arrow, ...]:
    plays = [event.action for event in events if event.side == side and isinstance(event.action, Play)]
    return arrows_of(view, side, plays[-1].steps, ArrowKind.LAST) if plays else ()


def _colour(view: Viewpoint, side: int) -> Colour:
    return Colour.LIGHT if side == view.light else Colour.RED


def _cube(match: Match, view: Viewpoint) -> CubeLook | None:
    if match.terms.scoring is not Scoring.CUBE or match.crawford:
        return None
    if match.phase is Phase.ANSWER:
        return CubeLook(2 * match.cube, None)
    return CubeLook(match.cube, None if match.cube_owner is None else _colour(view, match.cube_owner))


def _dice(turn: Turn) -> tuple[Die, ...]:
    spent = [Die(step.die, used=True) for step in turn.steps]
    left = [Die(die, used=not turn.steps_left) for die in turn.dice_left]
    return tuple(sorted(spent + left, key=lambda die: -die.value))


def arrows_for(plays: tuple[Action | None, Action | None], view: Viewpoint, side: int) -> tuple[Arrow, ...]:
    """Of a poor play and of the best."""
    shown = zip((ArrowKind.PLAYED, ArrowKind.BEST), plays, strict=True)
    return sum(
        (arrows_of(view, side, play.steps, kind) for kind, play in shown if isinstance(play, Play)), ()
    )


def scene_with_plays(said: Explanation, match: Match, view: Viewpoint, names: Names) -> Scene:
    return replace(scene_of(match, view, names), arrows=arrows_for(said.plays, view, said.side))
