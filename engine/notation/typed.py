"""A position as a person types it, in English or Russian. docs/files.md gives the grammar."""

import re
import unicodedata
from collections import Counter
from dataclasses import replace
from enum import StrEnum

from engine.match.match import Match, Phase
from engine.match.terms import LONGEST_MATCH, Scoring, Terms
from engine.rules.position import POINTS, Position, Variant
from engine.rules.steps import BAR, CHECKERS, HEAD, HOME, OFF

LONGEST_TEXT = 600
HIGHEST_CUBE = 4096

_MINE = r"mine|my|me|мой|мои|моя|у меня|я"
_THEIRS = (
    r"theirs?|his|hers?|opp(?:onent)?(?:['’]?s)?|them"
    r"|его|е[её]|у него|чужо[йи]|(?:у )?(?:соперник|противник)а?"
)
_PAIR = r"([0-9]{1,3}) ?[-:] ?([0-9]{1,3})"
_PHRASES = {
    "long": r"(?:long|длинн\w+)(?: nard\w*| нарды)?",
    "short": r"(?:short|коротк\w+)(?: nard\w*| нарды)?|backgammon|bg",
    "start": r"start|начало|начальная",
    "roll": r"(?:roll(?:ed)?|dice|play|бросок|выпало|зары|кубики|кости|ход):? ?([0-9]) ?[-:,/ ]? ?([0-9])",
    "score": rf"(?:score|сч[её]т):? ?{_PAIR}",
    "length": r"(?:match |матч )?(?:to|до) ?([0-9]{1,3})(?: points?| очк\w+)?",
    "single": r"money(?: game)?|single(?: game)?|одна партия|на деньги",
    "cubeless": r"no cube|cubeless|без куба|mars|марс(?:ом)?",
    "simple": r"simple|no mars|без марса",
    "cube": rf"(?:({_MINE}) |({_THEIRS}) )?(?:cube|куб(?:ом)?):?(?: ?([0-9]{{1,4}})(?![-:0-9]))?"
    rf"(?:,? (?:({_MINE})|({_THEIRS})))?",
    "crawford": r"crawford|кроуфорд\w*",
    "koks": r"koks|кокс(?:ом)?",
    "jacoby": r"jacoby|якоби|джакоби",
    "mine": _MINE,
    "theirs": rf"vs|versus|against|против|{_THEIRS}",
    "and": r"and|with|и|с",
}
_PLACES = {BAR: r"bar|бар[еу]?", HEAD: r"head|голов[аеы]", OFF: r"off|снято|сброшено|выброшено"}
_PATTERNS = {
    **{
        name: re.compile(rf"(?:{phrase})(?![^\W\d])(?<![0-9](?=[0-9])):?")
        for name, phrase in _PHRASES.items()
    },
    "bare roll": re.compile(r"([1-6])-([1-6])(?![0-9])"),
    "checkers": re.compile(
        rf"(?:([0-9]{{1,2}})|{'|'.join(f'({words})' for words in _PLACES.values())})"
        r"(?: ?[:xх×*=] ?([0-9]{1,2})| ?\(([0-9]{1,2})\))?(?![-\w:])"
    ),
    "divider": re.compile(r"[/|]"),
}
_OUTDATED_BY = {
    "single": ("length", "score", "crawford"),
    "length": ("crawford",),
    "score": ("crawford",),
    "cube": ("crawford",),
    "crawford": ("cube",),
    "cubeless": ("cube", "crawford", "jacoby", "simple"),
    "simple": ("cube", "crawford", "jacoby", "koks"),
}
"""What a phrase ends when it changes a position that has been given."""
_GAP = re.compile(r"[ ,;.!?]*")


class PositionCause(StrEnum):
    UNREADABLE = "unreadable"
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


_REASONS = {
    PositionCause.UNREADABLE: "'{}' is not understood, or is said twice",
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
}


class BadPosition(ValueError):
    def __init__(self, cause: PositionCause, detail: object = "") -> None:
        """`detail` is the word, the point or the count to blame, as the person would write it."""
        super().__init__(_REASONS[cause].format(detail))
        self.cause, self.detail = cause, str(detail)


_Said = dict[str, tuple[str | None, ...]]
"""The groups of each phrase that was used."""


def read_position(text: str, variant: Variant = Variant.SHORT, ascending: bool = False) -> Match:
    """The typist is side 0, and on roll. Raises BadPosition.

    `variant` holds unless the text names the game. With `ascending`, long nardy's head is point 1.
    """
    said, written = _parsed(text)
    variant = Variant.LONG if "long" in said else Variant.SHORT if "short" in said else variant
    if "start" in said and not any(written):
        return _match(Position.start(variant), said)
    if not all(written) or "start" in said:
        raise BadPosition(PositionCause.TWO_SIDES)
    ascending &= variant.is_long
    mine, theirs = (_side(groups, variant, ascending) for groups in written)
    for point in POINTS:
        if mine[point] and theirs[variant.facing(point)]:
            raise BadPosition(PositionCause.SHARED_POINT, BAR - point if ascending else point)
    return _match(Position.of(variant, mine, theirs), said)


def read_change(text: str, match: Match) -> Match | None:
    """The match under the roll, score or cube that the text names. None if it says anything else.

    The typist is the side that must decide, and becomes side 0. Raises BadPosition.
    """
    try:
        said, written = _parsed(text)
    except BadPosition:
        return None
    if any(written) or not said or said.keys() & {"long", "short", "start"}:
        return None
    outdated = {old for name in said for old in _OUTDATED_BY.get(name, ())}
    kept = {name: groups for name, groups in _said_of(match).items() if name not in outdated}
    changed = _match(match.seen_by(match.decider), kept | said)
    changed = replace(changed, terms=replace(changed.terms, crawford_rule=match.terms.crawford_rule))
    if match.phase is not Phase.ANSWER:
        return changed
    changed = replace(changed, position=changed.position.turned, mover=1)
    return replace(changed, phase=Phase.ANSWER) if changed.stakes.has_cube and not changed.dice else changed


def _said_of(match: Match) -> _Said:
    """What the side that must decide would have typed."""
    terms, me, owner = match.terms, match.decider, match.cube_owner
    said: _Said = {}
    if match.dice:
        said["roll"] = tuple(map(str, match.dice))
    if terms.length:
        said |= {"length": (str(terms.length),), "score": (str(match.score[me]), str(match.score[1 - me]))}
    if terms.scoring is Scoring.CUBE:
        said["cube"] = "my" * (owner == me), "their" * (owner == 1 - me), str(match.cube), None, None
    flags = {
        "simple": terms.scoring is Scoring.SIMPLE,
        "cubeless": terms.scoring is Scoring.MARS,
        "crawford": match.crawford,
        "koks": terms.koks,
        "jacoby": terms.jacoby_rule,
    }
    return said | {name: () for name, is_on in flags.items() if is_on}


def _parsed(text: str) -> tuple[_Said, list[list[re.Match[str]]]]:
    """The phrases, and each side's groups of checkers."""
    if len(text) > LONGEST_TEXT:
        raise BadPosition(PositionCause.UNREADABLE, text[LONGEST_TEXT:][:20])
    rest = re.sub("[‐-―−]", "-", " ".join(unicodedata.normalize("NFKC", text).casefold().split()))
    said: _Said = {}
    written: list[list[re.Match[str]]] = [[], []]
    side = 0
    while rest := _GAP.sub("", rest, count=1):
        name, found = next(((n, f) for n, p in _PATTERNS.items() if (f := p.match(rest))), ("", None))
        name = {"bare roll": "roll", "divider": "theirs"}.get(name, name)
        if not found or name in said:
            raise BadPosition(PositionCause.UNREADABLE, rest.split()[0][:20])
        if name == "checkers":
            written[side].append(found)
        elif name in ("mine", "theirs"):
            side = int(name == "theirs")
        elif name != "and":
            said[name] = found.groups()
        rest = rest[found.end() :]
    return said, written


def _side(groups: list[re.Match[str]], variant: Variant, ascending: bool) -> Counter[int]:
    """Checkers that are not listed are borne off, but only if all the others are home."""
    counts: Counter[int] = Counter()
    for group in groups:
        number, *places, count, bracketed = group.groups()
        if number and int(number) not in POINTS:
            raise BadPosition(PositionCause.NO_SUCH_POINT, number)
        if number:
            point = BAR - int(number) if ascending else int(number)
        else:
            point = next(point for point, word in zip(_PLACES, places, strict=True) if word)
        counts[point] += int(count or bracketed or 1)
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
    dice, score, (length,) = _numbers(said, "roll"), _numbers(said, "score"), _numbers(said, "length") or [0]
    if any(not 1 <= die <= 6 for die in dice):
        raise BadPosition(PositionCause.BAD_DICE)
    if any(score) and "length" not in said:
        raise BadPosition(PositionCause.NO_LENGTH)
    first, second = score or (0, 0)
    if "length" in said and not max(first, second) < length <= LONGEST_MATCH:
        raise BadPosition(PositionCause.BAD_SCORE)
    cube, owner = _cube(said)
    if "crawford" in said and (cube > 1 or not min(first, second) < max(first, second) == length - 1):
        raise BadPosition(PositionCause.BAD_CRAWFORD)
    jacoby = "jacoby" in said and not length
    return Match(
        Terms(position.variant, _scoring(position.variant, said), length, "koks" in said, jacoby_rule=jacoby),
        position,
        (first, second),
        crawford="crawford" in said,
        phase=Phase.PLAY if dice else Phase.ROLL,
        dice=(max(dice), min(dice)) if dice else None,
        cube=cube,
        cube_owner=owner,
    )


def _cube(said: _Said) -> tuple[int, int | None]:
    my, their, value, mine, theirs = said.get("cube", (None,) * 5)
    owner = 0 if my or mine else 1 if their or theirs else None
    cube = int(value) if value else 1 if owner is None else 2
    contrary = (my or mine) and (their or theirs)
    if cube.bit_count() != 1 or cube > HIGHEST_CUBE or (cube == 1) != (owner is None) or contrary:
        raise BadPosition(PositionCause.BAD_CUBE)
    return cube, owner


def _scoring(variant: Variant, said: _Said) -> Scoring:
    """Unless the text tells, each game is scored as it usually is."""
    if said.keys() & {"cube", "crawford", "jacoby"}:
        return Scoring.CUBE
    if "simple" in said:
        return Scoring.SIMPLE
    return Scoring.MARS if variant.is_long or "cubeless" in said else Scoring.CUBE


def _numbers(said: _Said, name: str) -> list[int]:
    return [int(group) for group in said.get(name, ()) if group]
