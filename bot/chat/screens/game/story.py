"""A board's caption: what has happened since the viewer last decided, and what is awaited now."""

from bot.screens.viewpoint import Viewpoint, roll_of
from bot.table.person import Seating
from bot.table.table import Table
from bot.words import Html, lines
from engine.match.actions import Cube, Play, Roll
from engine.match.match import Event, Match, Phase
from engine.rules.turn import Turn

STORY_LENGTH = 700
"""Leaves room for the rest in a caption of 1,024 characters."""


def is_decision(event: Event, side: int) -> bool:
    return event.side == side and not event.forced and not isinstance(event.action, Roll)


def since_last_decision(match: Match, side: int) -> tuple[Event, ...]:
    """That decision included."""
    own = [index for index, event in enumerate(match.events) if is_decision(event, side)]
    return match.events[own[-1] if own else 0 :]


def story(events: tuple[Event, ...], view: Viewpoint, names: tuple[str, str]) -> Html:
    told: list[Html] = []
    for event in reversed(events):
        line = _told(event, view, names)
        if sum(map(len, told)) + len(told) + len(line) > STORY_LENGTH:
            return lines(Html("…"), *told)
        told.insert(0, line)
    return lines(*told)


def awaited(match: Match, view: Viewpoint, names: tuple[str, str]) -> Html:
    """For those who do not decide."""
    who = f"{view.disc(match.decider)} {names[match.decider]}"
    if match.dice:
        return view.words("waiting-for-play", who=who, dice=roll_of(match.dice))
    return view.words("waiting-for-answer" if match.phase is Phase.ANSWER else "waiting-for-roll", who=who)


def prompt(table: Table, view: Viewpoint, names: tuple[str, str], turn: Turn | None) -> Html:
    """For the one who decides."""
    words, match = view.words, table.match
    who = words.plain("your-turn")
    if table.seating is Seating.SCREEN:
        who = words.plain("their-turn", who=f"{view.disc(match.decider)} {names[match.decider]}")
    if match.phase is Phase.ANSWER:
        return words("prompt-answer", who=who, cube=2 * match.cube, points=match.cube)
    if turn is None:
        return words("prompt-cube" if match.stakes.may_double else "prompt-roll", who=who)
    so_far = view.play(match.mover, turn.steps, turn.hits)
    stage = "begun" if turn.steps_left else "whole"
    return lines(
        words(
            "prompt-play", who=who, dice=roll_of(turn.dice), stage=stage if so_far else "fresh", play=so_far
        ),
        None if view.viewer.has_played else words("how-to-move"),
    )


def _told(event: Event, view: Viewpoint, names: tuple[str, str]) -> Html:
    words, who = view.words, f"{view.disc(event.side)} {names[event.side]}"
    match event.action:
        case Roll((first, second)) if first == second:
            return words("told-tie", die=first)
        case Roll(dice):
            light, red = dice[view.light], dice[1 - view.light]
            return words("told-opening", light=light, red=red, name=names[event.side])
        case Play(steps) if event.dice:
            if event.obstacle:
                return words("told-pass", who=who, dice=roll_of(event.dice), rule=event.obstacle.name)
            play = view.play(event.side, steps, event.hits)
            return words(
                "told-forced" if event.forced else "told-play", who=who, dice=roll_of(event.dice), play=play
            )
    assert isinstance(event.action, Cube)
    return words("told-cube", who=who, action=event.action, cube=event.cube)
