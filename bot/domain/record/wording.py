"""How people write the lines of a recording, such as `12. 65: 24/13`. docs/recording.md lists the forms."""

import re
from dataclasses import dataclass

from bot.words.typed import CONTROL_WORDS, ENTRY_WORDS, PLAY_WORDS
from engine.match.actions import Cube
from engine.notation.plays import LONGEST_PLAY
from engine.notation.spelling import plain
from engine.rules.turn import Dice

MARGINS = "single", "mars", "koks"

_WORDS = {cube: rf"(?:{CONTROL_WORDS[cube]}|{ENTRY_WORDS[cube]})\b" for cube in Cube}
_MOVE, _GAME, _DOUBLET = ENTRY_WORDS["move"], ENTRY_WORDS["game"], ENTRY_WORDS["doublet"]
_NUMBER = re.compile(
    r"^(?:[-•*] |[#№]?\d{1,4}(?:\) ?|\.(?: |(?=[1-6][-:]?[1-6]\b)))"
    rf"|(?:{_MOVE} [#№]?\d{{1,4}}|\d{{1,4}} {_MOVE})[.:)]? )"
)
_ROLL = re.compile(rf"(?:{PLAY_WORDS['roll']}:? ?)?\(?([1-6]) ?[-:,/ ]? ?([1-6])\)?(?: ?[:,;] ?| -? ?|$)(.*)")
_SPELLED_ROLL = re.compile(
    rf"^(?:([1-6])(?: ?(?:{PLAY_WORDS['times']}|\*) ?|\.| {ENTRY_WORDS['and']} )([1-6])"
    rf"|{_DOUBLET} ([1-6])|([1-6]) {_DOUBLET})(?=[ :]|$)"
)
_NEXT_MOVE = re.compile(
    rf"(?<=\S)[;,]? (?=[1-6][1-6]:(?!\d\b(?![/-])))|(?<!\bi)(?<=\S)[;,]? (?={_WORDS[Cube.DOUBLE]})"
    r"|; ?(?=[1-6][-:]?[1-6][: ])| ?\| ?|(?<=[\d*)]),? (?=[1-6](?::[1-6] |[-:][1-6]: ))"
    # Between steps that are written with slashes, `4-2` is a roll.
    r"|(?:(?<=/\d)|(?<=/\d\d)|(?<=/off)|(?<=[*)])),? (?=[1-6]-?[1-6] \w+/)"
)
_REMARK = re.compile(r"(?<=[\w*)])[?!]+(?= |$)")
_HEADING = re.compile(rf"{_GAME} [#№]?(\d{{1,4}})[.:]?|(\d{{1,4}})(?:-?\w\w?)? {_GAME}[.:]?")

CUBE = re.compile(
    rf"(?:({_WORDS[Cube.DOUBLE]})(?: ?(?:=>|{ENTRY_WORDS['to']})? ?\d+)?[-,;/ ]*)?"
    rf"(?:({_WORDS[Cube.TAKE]})|({_WORDS[Cube.DROP]}))?\.?"
)
RESIGNATION = re.compile(
    rf"{ENTRY_WORDS['resign']}[:,]? ?(?:(\d{{1,5}})(?: {ENTRY_WORDS['points']})?"
    rf"|({'|'.join(ENTRY_WORDS[margin] for margin in MARGINS)}))?\.?"
)
NO_PLAY = re.compile(rf"[-?]*|\(?{ENTRY_WORDS['no-move']}\)?\.?")


@dataclass(frozen=True)
class Typist:
    names: tuple[str, str]
    side: int | None = None
    """Their own, if they played."""
    ascending: bool = False
    """Their board counts long nardy's points from the head."""

    def patterns_for(self, side: int) -> list[str]:
        """The ways to name that player, the surest first. A name that begins with a digit is none."""
        name, others = plain(self.names[side]), plain(self.names[1 - side]).split()
        names = [name, *(word for word in name.split() if word not in others and len(word) > 2)]
        words = [
            ("light", "dark")[side],
            *(() if self.side is None else ("me" if side == self.side else "them",)),
        ]
        own = [re.escape(each) for each in (*names, "⚪🔴"[side]) if each and not each[0].isdigit()]
        return [*own, *(ENTRY_WORDS[word] for word in words)]


def split_roll(text: str) -> tuple[Dice, str] | None:
    """The roll with which a text begins, and the rest."""
    found = _ROLL.fullmatch(_with_usual_roll(plain(text)[:LONGEST_PLAY]))
    return ((int(found[1]), int(found[2])), found[3]) if found else None


def game_headed(line: str) -> int:
    """The number in `game 2`. For any other line it is 0."""
    return int(found[1] or found[2]) if (found := _HEADING.fullmatch(line)) else 0


def moves_in(line: str, typist: Typist) -> list[tuple[int | None, str]]:
    """Those of a plain line, each with its side if that is named. A heading has none."""
    side, rest = _named(_NUMBER.sub("", line), typist)
    other = typist.patterns_for(1 - side) if side is not None else []
    is_pair = other and re.fullmatch(rf"(?:{ENTRY_WORDS['versus']} )?(?:{'|'.join(other)})", rest)
    if is_pair or re.fullmatch(r"\W*", line) or _HEADING.fullmatch(line):
        return []
    first, *others = _NEXT_MOVE.split(_with_usual_roll(_REMARK.sub("", rest)))
    return [(side, first), *(_named(move, typist) for move in others if move)]


def is_entry(text: str, typist: Typist) -> bool:
    """Whether it begins as a recording's lines do, or a whole turn soon follows. A match file is none."""
    if re.search(r"point match", text, re.IGNORECASE):
        return False
    said = (moves_in(plain(line)[:LONGEST_PLAY], typist) for line in text.splitlines()[:5])
    first, *later = [moves[0][1] for moves in said if moves] or [""]
    if first and (CUBE.fullmatch(first) or RESIGNATION.fullmatch(first) or split_roll(first)):
        return True
    plays = (rolled[1] for rolled in map(split_roll, later) if rolled)
    return any(re.match(rf"(?:\d+|{PLAY_WORDS['bar']}) ?[-/]", play) for play in (first, *plays))


def _with_usual_roll(move: str) -> str:
    return _SPELLED_ROLL.sub(lambda found: ":".join(([*filter(None, found.groups())] * 2)[:2]), move)


def _named(move: str, typist: Typist) -> tuple[int | None, str]:
    """The side that is named first, and the rest. The longest name that fits counts."""
    fitting = [
        (found.end(), -rank, side)
        for side in (0, 1)
        for rank, label in enumerate(typist.patterns_for(side))
        if (found := re.match(rf"{label}\ufe0f?(?: ?[:,-] ?| )", move))
    ]
    end, _, side = max(fitting, default=(0, 0, None))
    return side, move[end:]
