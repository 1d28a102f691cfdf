"""Plays in the usual notation: `24/18* 13/10(2)`."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import pairwise, permutations

from engine.notation.spelling import plain
from engine.notation.vocabulary import ENGLISH_PLAY, Vocabulary
from engine.rules.steps import BAR, HEAD, OFF, THEIRS, Rule
from engine.rules.turn import Dice, IllegalMove, Steps, Turn

Leg = tuple[int, int]
"""Where one checker goes from and to, by one die or several."""

MOST_LEGS = 4
LONGEST_PLAY = 200
"""Characters. The patterns below are slow on long runs of anything."""

_PLACES = {"bar": BAR, "off": OFF, "head": HEAD}
_ARROW = r"[-=]*[>→➡⟶]\ufe0f?|[/\\-]"
_PLACE = r"(?:\d{1,2}|bar|off|head)"
_ROLL = r"([1-6])([-: ]?)([1-6])( ?: ?|[,;]? )(.+)"
_GROUP = re.compile(rf"({_PLACE}(?:/{_PLACE})*)(?:\(([1-4])\))?")


class UnreadablePlay(ValueError):
    """Text that is no play in any notation."""


class OtherRoll(ValueError):
    """A play that is written after a roll which is not the real one."""

    def __init__(self, written: Dice) -> None:
        super().__init__(written)
        self.written = written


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


def read_legs(
    text: str, ascending: bool = False, dice: Dice | None = None, words: Vocabulary = ENGLISH_PLAY
) -> list[Leg]:
    """Read a play however it was typed. With `ascending`, points count from 1 at the head.

    The roll may be written first. Raises OtherRoll if it is not `dice`.
    """
    written, play = _split(text, ascending, dice, words)
    legs = _legs(play, ascending, words)
    if written and dice and sorted(written) != sorted(dice):
        raise OtherRoll(written)
    return legs


def written_roll(
    text: str, ascending: bool = False, dice: Dice | None = None, words: Vocabulary = ENGLISH_PLAY
) -> Dice | None:
    """The roll that stands before a play, the higher die first. `dice` are the real ones, if any."""
    return _split(text, ascending, dice, words)[0]


def _split(text: str, ascending: bool, dice: Dice | None, words: Vocabulary) -> tuple[Dice | None, str]:
    text = plain(text)
    if len(text) > LONGEST_PLAY:
        raise UnreadablePlay(text)
    if not (found := re.fullmatch(rf"({words['roll']}:? ?)?{_ROLL}", text)):
        return None, text
    word, first, between, second, after, play = found.groups()
    roll = max(int(first), int(second)), min(int(first), int(second))
    if word or ":" in between + after:
        is_roll = True
    elif not between:  # 21 is a point too, but none stands alone before a whole leg.
        is_roll = int(first + second) > BAR or (first >= second and "/" in play.split()[0][1:])
    else:
        is_roll = between != " " and (first == second or _is_no_leg(roll, text, play, ascending, dice, words))
    return (roll, play) if is_roll else (None, text)


def _is_no_leg(
    roll: Dice, text: str, play: str, ascending: bool, dice: Dice | None, words: Vocabulary
) -> bool:
    """Whether `5-2`, with which the text begins, is the roll of the play after it."""
    try:
        legs = _legs(play, ascending, words)
    except UnreadablePlay:
        return False
    is_real, stands_out = dice is not None and sorted(dice) == sorted(roll), "/" in play
    if dice and _fit(_legs(text, ascending, words), _pips(dice)):
        return is_real and stands_out
    is_whole = sum(start - end for start, end in legs) == sum(_pips(roll))
    return is_real or (_fit(legs, _pips(roll)) and (stands_out or is_whole))


def _pips(dice: Dice) -> tuple[int, ...]:
    return dice * 2 if dice[0] == dice[1] else dice


def _fit(legs: Sequence[Leg], pips: tuple[int, ...]) -> bool:
    """Whether the dice reach as far as the legs, whatever is on the board."""
    if not legs:
        return True
    (start, end), *others = legs
    return any(
        max(start - sum(order[:used]), OFF) == end and _fit(others, order[used:])
        for order in {pips, pips[::-1]}
        for used in range(1, len(pips) + 1)
    )


def _legs(text: str, ascending: bool, words: Vocabulary) -> list[Leg]:
    groups = [_GROUP.fullmatch(word) for word in _tidied(text, words).split()]
    legs: list[Leg] = []
    waiting: list[int] = []
    for group in groups:
        if group is None:
            raise UnreadablePlay(text)
        waiting += [_point(place, ascending) for place in group[1].split("/")]
        if len(waiting) > 1:
            legs += list(pairwise(waiting)) * int(group[2] or 1)
            waiting = []
        elif group[2]:
            raise UnreadablePlay(text)
    if waiting or not legs or any(not OFF <= point <= BAR for leg in legs for point in leg):
        raise UnreadablePlay(text)
    # Whichever end a player counts from, a checker that ends beyond the board is borne off.
    return [(start, OFF if end == BAR else end) for start, end in legs]


def readings(turn: Turn, legs: Sequence[Leg]) -> list[Turn]:
    """What the legs can mean, made in any order: fewest steps first, then fewest hits.

    Raises the refusal of the order that gets furthest, and of those the one that begins furthest back.
    """
    if turn.dice[0] == turn.dice[1]:
        # The checkers of a double may have to take turns, as in `bar/17(2)` and `8/off(2)`.
        legs = [part for leg in legs for part in _by_steps(leg, turn.dice[0])]
    tries: list[Turn] = []
    refusals: list[tuple[int, tuple[Leg, ...], IllegalMove]] = []
    for order in dict.fromkeys(permutations(legs)) if len(legs) <= MOST_LEGS else [tuple(legs)]:
        turns = [turn]
        for made, leg in enumerate(order):
            before, turns = turns, []
            for so_far in before:
                try:
                    turns += so_far.tries(*leg)
                except IllegalMove as refusal:
                    refusals.append((made, order, refusal))
        tries += turns
    if not tries:
        if turn.most_dice(legs):  # The dice fit, in some order.
            refusals = [each for each in refusals if each[2].rule is not Rule.NO_SUCH_DIE] or refusals
        raise max(refusals, key=lambda refused: refused[:2])[2]
    return sorted(turn.allowed(tries), key=lambda reading: (len(reading.steps), sum(reading.hits)))


def _by_steps(leg: Leg, die: int) -> list[Leg]:
    start, end = leg
    if start <= end or (end != OFF and (start - end) % die):
        return [leg]
    return list(pairwise([*range(start, end, -die), end]))


def _tidied(text: str, words: Vocabulary) -> str:
    """In the usual notation."""
    text = re.sub(rf"\*|\b{words['filler']}\b", " ", text)
    for place in _PLACES:
        text = re.sub(rf"(?<![^\W\d]){words[place]}(?![^\W\d])", f" {place} ", text)
    times = rf"\s*(?:\(\s*{words['times']}?(\d)\s*\)|{words['times']}\s*(\d))"
    text = re.sub(times, lambda count: f"({count[1] or count[2]}) ", text)
    text = re.sub(rf"\s*(?:{_ARROW}|\b{words['to']}\b)\s*", "/", text)
    text = re.sub(r"[,;.!+]", " ", text)
    if verb_first := re.fullmatch(r"\s*off\s([\d\s]+)", text):
        return " ".join(f"{point}/off" for point in verb_first[1].split())
    return text


def _point(place: str, ascending: bool) -> int:
    if place.isdigit():
        return BAR - int(place) if ascending else int(place)
    return _PLACES[place]
