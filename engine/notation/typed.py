"""A position as a person types it. docs/positions.md gives the grammar."""

import re
from collections import Counter
from dataclasses import replace
from enum import StrEnum
from functools import cache
from itertools import product

from engine.match.actions import Cube, Roll
from engine.match.match import Match, Phase, Score
from engine.match.terms import LONGEST_MATCH, Scoring, Terms, usual_scoring
from engine.notation.spelling import plain
from engine.notation.vocabulary import ENGLISH_POSITION, Vocabulary
from engine.rules.position import POINTS, Position, Variant
from engine.rules.steps import BAR, CHECKERS, HEAD, HOME, OFF

LONGEST_TEXT = 600
HIGHEST_CUBE = 4096

_PAIR = r"([0-9]{1,3}) ?[-:] ?([0-9]{1,3})"
_NUMBER = r"[0-9]{1,2}"
_WORD_ENDS = r"(?![^\W\d])"
_PLACES = {"bar": BAR, "head": HEAD, "off": OFF}
_FLAGS = "start", "single", "cubeless", "mars", "simple", "crawford", "koks", "jacoby"
"""The phrases that are nothing but their words."""
_CLASHES = {
    "long": ("short",),
    "single": ("length", "away", "crawford"),
    "away": ("score",),
    "cubeless": ("cube", "crawford", "jacoby"),
    "simple": ("cube", "crawford", "jacoby", "koks", "mars"),
}
_OUTDATED_BY = {
    "turn": ("roll",),
    "single": ("length", "score", "crawford"),
    "length": ("crawford", "jacoby"),
    "score": ("crawford",),
    "away": ("length", "score", "crawford", "jacoby"),
    "cube": ("crawford",),
    "crawford": ("cube",),
    "koks": ("simple",),
    "mars": ("cube", "crawford", "jacoby", "simple"),
    "cubeless": ("cube", "crawford", "jacoby", "simple"),
    "simple": ("cube", "crawford", "jacoby", "koks"),
}
"""What a phrase ends when it changes a position that has been given."""
_GAP = re.compile(r"[ ,;.!?]*")


@cache
def _patterns(words: Vocabulary) -> dict[str, re.Pattern[str]]:
    """All that a text is made of, in the order in which it is tried."""
    patterns = {
        **{
            name: rf"(?:{phrase}){_WORD_ENDS}(?<![0-9](?=[0-9])):?"
            for name, phrase in _phrases(words).items()
        },
        "pair": r"([1-6])-([1-6])(?![0-9])",
        **{name: rf"{way}(?![-\w:])" for name, way in _ways(words).items()},
        "versus": rf"[/|]|{words['versus']}{_WORD_ENDS}:?",
    }
    return {name: re.compile(pattern) for name, pattern in patterns.items()}


def _phrases(words: Vocabulary) -> dict[str, str]:
    whose = rf"(?:{words['theirs']}|{words['mine']}){_WORD_ENDS}"
    rolled = rf"{words['roll']}|{words['play']}(?! ?[0-9]+/)"
    to, on, away = words["to"], words["on"], rf"([0-9]{{1,2}})[- ]?{words['away']}"
    return {
        "long": rf"{words['long']}(?: {words['nardy']})?",
        "short": rf"{words['short']}(?: {words['nardy']})?|{words['backgammon']}",
        "roll": rf"(?:({whose}):? )?(?:{rolled})(?: ({whose}))?:? ?([0-9]) ?[-:,/ ]? ?([0-9])"
        rf"|(?:({whose}) )?([0-9])[-:]?([0-9]) to play",
        "turn": rf"({whose}) {words['turn']}|{words['turn-of']} ({whose})",
        "score": rf"{words['score']}:? ?{_PAIR}|([0-9]{{1,3}}) ?- ?([0-9]{{1,3}})(?= {to} ?[0-9])",
        "away": rf"{away}[,/ ]+{away}",
        "length": rf"(?:{words['match']} )?{to} ?([0-9]{{1,3}})(?: {words['points']})?",
        **{flag: words[flag] for flag in _FLAGS},
        "cube": rf"(?:({whose}) )?(?:the )?{words['cube']}:?(?: (?:is )?({whose})(?= (?:at|{on}) ))?"
        rf"(?:(?: (?:is )?at| {on})? ?([0-9]{{1,4}})(?![-:0-9]))?(?:(?(3),?) (?:is )?({whose}))?",
        "side": whose,
        "and": words["and"],
    }


def _ways(words: Vocabulary) -> dict[str, str]:
    """To write the checkers of one place. `3x6` and `bar 2` can each be read in two ways."""
    named, times, on = "|".join(words[place] for place in _PLACES), words["times"], words["on"]
    place = rf"(?P<place>{_NUMBER}|{named})"
    count = rf"(?:1[0-5]|[0-9])(?![0-9]| ?(?:[-:=(]|{times})| {on} )"
    return {
        "on": rf"(?P<count>{_NUMBER})(?: {words['checkers']})? {on} (?:the )?{place}",
        "times": rf"(?P<place>{_NUMBER}) ?{times} ?(?P<count>{_NUMBER})",
        "counted": rf"{place} ?(?:(?:[:=]|{times}) ?|(\())(?P<count>{_NUMBER})(?(2)\))",
        "beside": rf"(?P<place>{named}) (?P<count>{count})",
        "before": rf"(?P<count>{count}) (?P<place>{named})(?! ?(?:[:=(]|{times})| {count})",
        "alone": rf"{place}(?P<count>)",
    }


_CHECKERS = _ways(ENGLISH_POSITION).keys()


class PositionCause(StrEnum):
    UNREADABLE = "unreadable"
    CLASH = "clash"
    ROLL_OR_SCORE = "roll-or-score"
    CHECKERS_OR_SCORE = "checkers-or-score"
    POINT_OR_COUNT = "point-or-count"
    TWO_SIDES = "two-sides"
    NO_SUCH_POINT = "no-such-point"
    TOO_MANY_CHECKERS = "too-many-checkers"
    MISSING_CHECKERS = "missing-checkers"
    SHARED_POINT = "shared-point"
    NO_BAR = "no-bar"
    OFF_TOO_SOON = "off-too-soon"
    GAME_OVER = "game-over"
    BAD_DICE = "bad-dice"
    NO_LENGTH = "no-length"
    BAD_SCORE = "bad-score"
    BAD_CRAWFORD = "bad-crawford"
    BAD_CUBE = "bad-cube"
    BAD_JACOBY = "bad-jacoby"


_REASONS = {
    PositionCause.UNREADABLE: "'{}' is not understood, or is said twice",
    PositionCause.CLASH: "these contradict each other: {}",
    PositionCause.ROLL_OR_SCORE: "'{}' may be the roll or the score",
    PositionCause.CHECKERS_OR_SCORE: "'{}' may be checkers or the score",
    PositionCause.POINT_OR_COUNT: "in '{}' it is unclear what is a point and what a count",
    PositionCause.TWO_SIDES: "give both sides' checkers, with 'vs' between them",
    PositionCause.NO_SUCH_POINT: "there is no point {}",
    PositionCause.TOO_MANY_CHECKERS: f"a side has {{}} checkers, more than {CHECKERS}",
    PositionCause.MISSING_CHECKERS: f"a side has only {{}} checkers of {CHECKERS}",
    PositionCause.SHARED_POINT: "both sides stand on the first side's point {}",
    PositionCause.NO_BAR: "long nardy has no bar",
    PositionCause.OFF_TOO_SOON: "in long nardy no checker is borne off until all are home",
    PositionCause.GAME_OVER: "a side has no checker left on the board",
    PositionCause.BAD_DICE: "a die shows 1 to 6",
    PositionCause.NO_LENGTH: "a score needs the match's length, as in 'to 7'",
    PositionCause.BAD_SCORE: f"the match is over, or is not to 1 to {LONGEST_MATCH} points",
    PositionCause.BAD_CRAWFORD: "in the Crawford game one side needs one point, and the cube is not turned",
    PositionCause.BAD_CUBE: "a turned cube shows 2, 4, 8 and so on, and is 'mine' or 'theirs'",
    PositionCause.BAD_JACOBY: "the Jacoby rule holds only in a single game",
}


class BadPosition(ValueError):
    def __init__(self, cause: PositionCause, detail: object = "") -> None:
        """`detail` is the word, the point or the count to blame, as the person would write it."""
        super().__init__(_REASONS[cause].format(detail))
        self.cause, self.detail = cause, str(detail)


_Said = dict[str, tuple[str, ...]]
"""The numbers and the owners, `mine` or `theirs`, in each phrase that was used."""
_Written = list[tuple[str, re.Match[str]]]
"""One side's groups of checkers, each with the way in which it is written."""


def read_position(
    text: str, variant: Variant = Variant.SHORT, ascending: bool = False, words: Vocabulary = ENGLISH_POSITION
) -> Match:
    """The side on roll is side 0. It is the typist, unless the text says otherwise. Raises BadPosition.

    `variant` holds unless the text tells the game. With `ascending`, long nardy's head is point 1.
    """
    said, written = _parsed(text, words)
    variant = Variant.LONG if "long" in said else Variant.SHORT if "short" in said else variant
    if "start" in said and not any(written):
        return _match(Position.start(variant), said)
    if not all(written) or "start" in said:
        raise BadPosition(PositionCause.TWO_SIDES)
    return _match(_only_reading(written, variant, ascending and variant.is_long, words), said)


def read_change(text: str, match: Match, words: Vocabulary = ENGLISH_POSITION) -> Match | None:
    """The match under the roll, score or cube that the text names. None if it says anything else.

    The typist is the side that must decide. A roll after a double follows a take. Raises BadPosition.
    """
    try:
        said, written = _parsed(text, words)
    except BadPosition as bad:
        if bad.cause is PositionCause.UNREADABLE:
            return None
        raise
    if any(written) or not said or said.keys() & {"long", "short", "start"}:
        return None
    outdated = {old for name in said for old in _OUTDATED_BY.get(name, ())}
    kept = {name: groups for name, groups in _said_of(match).items() if name not in outdated}
    changed = _match(match.seen_by(match.decider), kept | said)
    changed = replace(changed, terms=replace(changed.terms, crawford_rule=match.terms.crawford_rule))
    if match.phase is not Phase.ANSWER or "turn" in said:
        return changed
    changed = replace(changed, position=changed.position.turned, mover=1)
    if not changed.stakes.has_cube:
        return changed
    doubled = replace(changed, phase=Phase.ANSWER, dice=None)
    return doubled.replay([Cube.TAKE, Roll(changed.dice)]) if changed.dice else doubled


def _said_of(match: Match) -> _Said:
    """What the side that must decide would have typed."""
    terms, me, owner = match.terms, match.decider, match.cube_owner
    said: _Said = {}
    if match.dice:
        said["roll"] = tuple(map(str, match.dice))
    if terms.length:
        said |= {"length": (str(terms.length),), "score": (str(match.score[me]), str(match.score[1 - me]))}
    if terms.scoring is Scoring.CUBE:
        said["cube"] = (
            (str(match.cube),) if owner is None else (str(match.cube), "mine" if owner == me else "theirs")
        )
    flags = {
        "simple": terms.scoring is Scoring.SIMPLE,
        "cubeless": terms.scoring is Scoring.MARS,
        "crawford": match.crawford,
        "koks": terms.koks,
        "jacoby": terms.jacoby_rule,
    }
    return said | {name: () for name, is_on in flags.items() if is_on}


def _parsed(text: str, words: Vocabulary) -> tuple[_Said, list[_Written]]:
    """The phrases, and each side's groups of checkers."""
    tokens = _tokens(text, words)
    phrases: dict[str, re.Match[str]] = {}
    written: list[_Written] = [[], []]
    side = 0
    for (name, found), (following, _) in zip(tokens, [*tokens[1:], ("", None)], strict=False):
        if name in _CHECKERS:
            written[side].append((name, found))
        elif name in ("side", "versus"):
            # Were no checkers to follow, the word would belong to something else, and be lost.
            if following not in _CHECKERS and (name, following) != ("versus", "side"):
                raise BadPosition(PositionCause.UNREADABLE, found[0])
            if name == "versus" and written[1]:
                raise BadPosition(PositionCause.UNREADABLE, found[0])
            side = 0 if words.means("mine", found[0].rstrip(":")) else 1
        elif phrases.setdefault(name, found) is not found:
            raise BadPosition(PositionCause.UNREADABLE, found[0].split()[0])
    for _, group in written[0] + written[1]:
        if words.means("head", group["place"]):
            phrases.setdefault("long", group)
    _check_score(tokens, phrases, written[side])
    return _said(phrases, words), written


def _tokens(text: str, words: Vocabulary) -> list[tuple[str, re.Match[str]]]:
    if len(text) > LONGEST_TEXT:
        raise BadPosition(PositionCause.UNREADABLE, text[LONGEST_TEXT:][:20])
    rest, tokens = plain(text), []
    while rest := _GAP.sub("", rest, count=1):
        name, found = next(((n, f) for n, p in _patterns(words).items() if (f := p.match(rest))), ("", None))
        if not found:
            raise BadPosition(PositionCause.UNREADABLE, rest.split()[0][:20])
        if name != "and":
            tokens.append((name, found))
        rest = rest[found.end() :]
    return tokens


def _check_score(
    tokens: list[tuple[str, re.Match[str]]], phrases: dict[str, re.Match[str]], last_side: _Written
) -> None:
    """In a match whose score is not named, two numbers that could be the score are asked about."""
    if "length" not in phrases or phrases.keys() & {"score", "away"}:
        return
    length = int(phrases["length"][1])
    if (pair := phrases.get("pair")) and max(map(int, pair.groups())) < length:
        raise BadPosition(PositionCause.ROLL_OR_SCORE, pair[0])
    name, last = tokens[tokens.index(("length", phrases["length"])) - 1]
    numbers = re.fullmatch(_PAIR, last[0]) if name == "counted" else None
    listed = sum(int(group["count"] or 1) for _, group in last_side)
    is_needed = listed == CHECKERS or (len(last_side) == 1 and "versus" in dict(tokens))
    if numbers and max(map(int, numbers.groups())) < length and not is_needed:
        raise BadPosition(PositionCause.CHECKERS_OR_SCORE, last[0])


def _said(phrases: dict[str, re.Match[str]], words: Vocabulary) -> _Said:
    for name, others in (_CLASHES | {"pair": ("roll",)}).items():
        for other in others:
            if name in phrases and other in phrases:
                raise BadPosition(PositionCause.CLASH, f"{phrases[name][0]} / {phrases[other][0]}")
    said = {
        "roll" if name == "pair" else name: tuple(filter(None, found.groups()))
        for name, found in phrases.items()
    }
    if whose := [word for name in ("roll", "turn") for word in said.get(name, ()) if not word.isdigit()]:
        if len({words.means("mine", word) for word in whose}) > 1:
            raise BadPosition(PositionCause.CLASH, " / ".join(whose))
        said["turn"] = tuple(whose)
    return {name: tuple(_in_english(group, words) for group in groups) for name, groups in said.items()}


def _in_english(group: str, words: Vocabulary) -> str:
    """Of a number, an owner or a place."""
    return (
        group
        if group.isdigit()
        else next(each for each in ("mine", "theirs", *_PLACES) if words.means(each, group))
    )


def _only_reading(written: list[_Written], variant: Variant, ascending: bool, words: Vocabulary) -> Position:
    """Where a number may be a point or a count, the rules must leave one position."""
    found: dict[Position, bool] = {}
    refusals: list[BadPosition] = []
    for is_apart, is_count_first in product((False, True), repeat=2):
        try:
            mine, theirs = (
                _side(_places(groups, is_apart, is_count_first, words), variant, ascending)
                for groups in written
            )
            found.setdefault(_position(mine, theirs, variant, ascending), is_apart)
        except BadPosition as bad:
            refusals.append(bad)
    if not found:
        raise refusals[0]
    # If `bar 3` fits only as two checkers, the count may as well be mistyped.
    if len(found) > 1 or any(found.values()):
        doubts = ("beside", "before") if any(found.values()) else ("times",)
        group = next(group for way, group in written[0] + written[1] if way in doubts)
        raise BadPosition(PositionCause.POINT_OR_COUNT, group[0])
    return next(iter(found))


def _places(
    groups: _Written, is_apart: bool, is_count_first: bool, words: Vocabulary
) -> list[tuple[str, int]]:
    """Each place with its count."""
    places = []
    for way, group in groups:
        place, count = _in_english(group["place"], words), group["count"]
        if is_apart and way in ("beside", "before"):
            places += [(place, 1), (count, 1)]
        elif is_count_first and way == "times":
            places.append((count, int(place)))
        else:
            places.append((place, int(count or 1)))
    return places


def _position(mine: Counter[int], theirs: Counter[int], variant: Variant, ascending: bool) -> Position:
    for point in POINTS:
        if mine[point] and theirs[variant.facing(point)]:
            raise BadPosition(PositionCause.SHARED_POINT, BAR - point if ascending else point)
    return Position.of(variant, mine, theirs)


def _side(places: list[tuple[str, int]], variant: Variant, ascending: bool) -> Counter[int]:
    """Checkers that are not listed are borne off, but only if all the others are home."""
    counts: Counter[int] = Counter()
    for place, count in places:
        if not place.isdigit():
            counts[_PLACES[place]] += count
        elif int(place) in POINTS:
            counts[BAR - int(place) if ascending else int(place)] += count
        else:
            raise BadPosition(PositionCause.NO_SUCH_POINT, place)
    total, off = counts.total(), counts.pop(OFF, None)
    if not (counts := +counts):
        raise BadPosition(PositionCause.GAME_OVER)
    if total > CHECKERS:
        raise BadPosition(PositionCause.TOO_MANY_CHECKERS, total)
    if variant.is_long and counts[BAR]:
        raise BadPosition(PositionCause.NO_BAR)
    if total < CHECKERS and (off is not None or max(counts) > HOME):
        raise BadPosition(PositionCause.MISSING_CHECKERS, total)
    if variant.is_long and off and max(counts) > HOME:
        raise BadPosition(PositionCause.OFF_TOO_SOON)
    return counts


def _match(position: Position, said: _Said) -> Match:
    dice, (length, score), (cube, owner) = _numbers(said, "roll"), _score(said), _cube(said)
    if any(not 1 <= die <= 6 for die in dice):
        raise BadPosition(PositionCause.BAD_DICE)
    scoring = _scoring(position.variant, said)
    terms = Terms(position.variant, scoring, length, "koks" in said, jacoby_rule="jacoby" in said)
    if "crawford" in said and (cube > 1 or not terms.can_be_crawford(score)):
        raise BadPosition(PositionCause.BAD_CRAWFORD)
    if "jacoby" in said and length:
        raise BadPosition(PositionCause.BAD_JACOBY)
    if 1 in _sides(said, "turn"):
        position, score, owner = position.turned, (score[1], score[0]), None if owner is None else 1 - owner
    return Match(
        terms,
        position,
        score,
        crawford="crawford" in said,
        phase=Phase.PLAY if dice else Phase.ROLL,
        dice=(max(dice), min(dice)) if dice else None,
        cube=cube,
        cube_owner=owner,
    )


def _score(said: _Said) -> tuple[int, Score]:
    """With the match's length. If only the points to go are told, the side that trails has none yet."""
    away = _numbers(said, "away")
    length = max(_numbers(said, "length") or away or [0])
    first, second = [length - points for points in away] or _numbers(said, "score") or (0, 0)
    if said.keys() & {"length", "away"}:
        if not 0 <= min(first, second) <= max(first, second) < length <= LONGEST_MATCH:
            raise BadPosition(PositionCause.BAD_SCORE)
    elif first or second:
        raise BadPosition(PositionCause.NO_LENGTH)
    return length, (first, second)


def _cube(said: _Said) -> tuple[int, int | None]:
    owners = _sides(said, "cube")
    (cube,) = _numbers(said, "cube") or [2 if owners else 1]
    if cube.bit_count() != 1 or cube > HIGHEST_CUBE or len(owners) != (cube > 1):
        raise BadPosition(PositionCause.BAD_CUBE)
    return cube, next(iter(owners), None)


def _scoring(variant: Variant, said: _Said) -> Scoring:
    """Unless the text tells, each game is scored as it usually is."""
    if said.keys() & {"cube", "crawford", "jacoby"}:
        return Scoring.CUBE
    if "simple" in said:
        return Scoring.SIMPLE
    return Scoring.MARS if said.keys() & {"cubeless", "mars"} else usual_scoring(variant)


def _numbers(said: _Said, name: str) -> list[int]:
    return [int(group) for group in said.get(name, ()) if group.isdigit()]


def _sides(said: _Said, name: str) -> set[int]:
    return {int(group == "theirs") for group in said.get(name, ()) if not group.isdigit()}
