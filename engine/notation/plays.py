"""Plays in the usual notation: `24/18* 13/10(2)`."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import pairwise, permutations

from engine.rules.steps import BAR, HEAD, OFF, THEIRS
from engine.rules.turn import IllegalMove, Steps, Turn

Leg = tuple[int, int]
"""Where one checker goes from and to, by one die or several."""

MOST_LEGS = 4
LONGEST_PLAY = 200
"""Characters. The patterns below are slow on long runs of anything."""

_WORDS = {
    "bar": r"bar|b|бар[аеу]?",
    "off": r"off|out|o|офф|выброс|выкид|вынос|сброс|снять|снял",
    "head": r"head|голов[аыу]",
}
_LINK = r"\s*(?:[-=‐-―−]*[>→➡⟶]\ufe0f?|[/\\‐-―−-]|\bto\b|\bна\b|\bв\b)\s*"
_PLACE = r"(?:\d{1,2}|bar|off|head)"
_GROUP = re.compile(rf"({_PLACE}(?:/{_PLACE})*)(?:\(([1-4])\))?")


class UnreadablePlay(ValueError):
    """Text that is no play in any notation."""


def name_of(point: int) -> str:
    return {BAR: "bar", OFF: "off"}.get(point, str(point))


def write_play(steps: Steps, hits: Sequence[bool], name: Callable[[int], str] = name_of) -> str:
    """One checker's steps are joined, and only its hits show on the way."""
    routes: list[list[tuple[int, bool]]] = []
    for step, hit in sorted(zip(steps, hits, strict=True), key=lambda made: (-made[0].start, made[0].end)):
        arrived = [route for route in routes if route[-1][0] == step.start]
        route = min(arrived, key=lambda route: route[-1][1]) if arrived else None
        if route is None:
            routes.append(route := [(step.start, False)])
        elif not route[-1][1]:
            route.pop()
        route.append((step.end, hit))
    hit_points = {point for route in routes for point, hit in route if hit}
    written = []
    for points, count in Counter(tuple(point for point, _ in route) for route in routes).items():
        text = name(points[0]) + "".join(
            f"/{name(point)}{'*' * (point in hit_points)}" for point in points[1:]
        )
        written.append(text if count == 1 else f"{text}({count})")
        hit_points -= set(points[1:])
    return " ".join(written)


def write_plays(turn: Turn) -> list[str]:
    """The play that leads to each of the turn's results."""
    position = turn.position
    blots = {position.variant.facing(p): p for p in range(1, BAR) if position.theirs[p] == 1}
    written = []
    for steps, theirs in zip(turn.paths, turn.results[:, THEIRS].tolist(), strict=True):
        ends = [step.end for step in steps]
        hits = [end in blots and not theirs[blots[end]] and end not in ends[:i] for i, end in enumerate(ends)]
        written.append(write_play(steps, hits))
    return written


def read_legs(text: str, ascending: bool = False) -> list[Leg]:
    """Read a play however it was typed. With `ascending`, points count from 1 at the head."""
    groups = [_GROUP.fullmatch(word) for word in _tidied(text).split()]
    legs: list[Leg] = []
    waiting: list[int] = []
    for group in groups:
        if group is None:
            raise UnreadablePlay(text)
        waiting += [_point(place, ascending) for place in group[1].split("/")]
        if len(waiting) > 1:
            legs += list(pairwise(waiting)) * int(group[2] or 1)
            waiting = []
    if waiting or not legs or any(not OFF <= point <= BAR for leg in legs for point in leg):
        raise UnreadablePlay(text)
    # Whichever end a player counts from, a checker that ends beyond the board is borne off.
    return [(start, OFF if end == BAR else end) for start, end in legs]


def readings(turn: Turn, legs: Sequence[Leg]) -> list[Turn]:
    """What the legs can mean, made in any order: fewest steps first, then fewest hits.

    Raises the refusal of the order that gets furthest.
    """
    if turn.dice[0] == turn.dice[1]:
        # The checkers of a double may have to take turns, as in `bar/17(2)` and `8/off(2)`.
        legs = [part for leg in legs for part in _by_steps(leg, turn.dice[0])]
    found: dict[tuple[object, int], Turn] = {}
    refusals: list[tuple[int, IllegalMove]] = []
    for order in dict.fromkeys(permutations(legs)) if len(legs) <= MOST_LEGS else [tuple(legs)]:
        turns = [turn]
        for made, leg in enumerate(order):
            before, turns = turns, []
            for so_far in before:
                try:
                    turns += so_far.ways(*leg)
                except IllegalMove as refusal:
                    refusals.append((made, refusal))
        for reading in turns:
            found.setdefault((reading.position, len(reading.steps)), reading)
    if not found:
        raise max(refusals, key=lambda refused: refused[0])[1]
    return sorted(found.values(), key=lambda reading: (len(reading.steps), sum(reading.hits)))


def _by_steps(leg: Leg, die: int) -> list[Leg]:
    start, end = leg
    if start <= end or (end != OFF and (start - end) % die):
        return [leg]
    return list(pairwise([*range(start, end, -die), end]))


def _tidied(text: str) -> str:
    text = " ".join(unicodedata.normalize("NFKC", text).casefold().split())
    if len(text) > LONGEST_PLAY:
        raise UnreadablePlay(text)
    text = re.sub(r"^\s*[1-6][-: ]?[1-6]\s*:|[*\u200b-\u200f\ufeff]|\b(?:from|and|со?|из|и)\b", " ", text)
    for word, spellings in _WORDS.items():
        text = re.sub(rf"(?<![^\W\d])(?:{spellings})(?![^\W\d])", f" {word} ", text)
    text = re.sub(
        r"\s*(?:\(\s*[xх×]?(\d)\s*\)|[xх×]\s*(\d))", lambda times: f"({times[1] or times[2]}) ", text
    )
    text = re.sub(r"[,;.!+]", " ", re.sub(_LINK, "/", text))
    if verb_first := re.fullmatch(r"\s*off\s([\d\s]+)", text):
        return " ".join(f"{point}/off" for point in verb_first[1].split())
    return text


def _point(place: str, ascending: bool) -> int:
    if place.isdigit():
        return BAR - int(place) if ascending else int(place)
    return {"bar": BAR, "off": OFF, "head": HEAD}[place]
