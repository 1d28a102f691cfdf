"""The headers that tell where a player had help: hints, and the first tries that the tutor stopped.

Both number a game's actions as a reader of the file counts them, who never sees an opening roll's ties.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from engine.match.actions import Cube, Play, Roll
from engine.match.match import Match, Phase
from engine.match.record import Game
from engine.notation.mat.refusal import BadMatchFile, FileCause
from engine.rules.turn import IllegalMove, Step

HINTS_A_LINE = 40
NO_DOUBLE = "roll"

_INDEX = r"\b[0-9]{1,9}\b"
_STEP = re.compile(r"\b([1-9]|1[0-9]|2[0-5])-([1-6])\b")


def write_help(game: Game, number: int) -> Iterator[tuple[str, str]]:
    ties = sum(1 for _ in takewhile(lambda a: isinstance(a, Roll) and len(set(a.dice)) == 1, game.actions))
    hinted = [str(index - ties) for index in sorted(game.hinted)]
    for first in range(0, len(hinted), HINTS_A_LINE):
        yield f"Hints {number}", " ".join(hinted[first : first + HINTS_A_LINE])
    for index, tried in game.first_tries:
        steps = (f"{start}-{die}" for start, die in tried.steps) if isinstance(tried, Play) else ()
        yield f"Tried {number}", f"{index - ties}: {' '.join(steps) or tried or NO_DOUBLE}"


def with_help(game: Game, hints: str, tries: str) -> Game:
    """From the values of those two headers. Raises BadMatchFile for a try that could not have been made."""
    written = {int(index): text.strip() for index, text in re.findall(rf"({_INDEX}):([^:]*)(?: |$)", tries)}
    moments = enumerate(game.moments()) if written else ()
    tried = [(index, _tried(match, written[index])) for index, (match, _) in moments if index in written]
    return replace(game, hinted=frozenset(map(int, re.findall(_INDEX, hints))), first_tries=tuple(tried))


def _tried(match: Match, text: str) -> Play | Cube | None:
    if match.phase is Phase.ANSWER and text in (Cube.TAKE, Cube.DROP):
        return Cube(text)
    if match.offers_cube and text in (Cube.DOUBLE, NO_DOUBLE):
        return None if text == NO_DOUBLE else Cube.DOUBLE
    if match.phase is not Phase.PLAY:
        raise BadMatchFile(FileCause.DAMAGED)
    play = Play(tuple(Step(int(start), int(die)) for start, die in _STEP.findall(text)))
    try:
        match.after(play)
    except IllegalMove:
        raise BadMatchFile(FileCause.DAMAGED) from None
    return play
