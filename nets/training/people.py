"""People's plays, read from an archive of their matches."""

import tarfile
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import numpy as np

from engine.match.actions import Play
from engine.match.record import Record
from engine.match.stakes import Stakes
from engine.notation.files.reader import read_match
from engine.review.reviewer import INDIFFERENT
from engine.rules.position import Position, Variant
from engine.rules.steps import BAR, Boards
from engine.rules.turn import Dice
from engine.search.judge import Judge
from engine.search.options import Options

Situation = tuple[Position, tuple[int, int] | None, int, frozenset[int]]

OPENING_ACTIONS = 6
"""The positions of the first three turns recur in many matches, so they point to none."""


@dataclass(frozen=True)
class RecordedPlay:
    options: Options
    made: int | None
    """Among the options. None if the person's play is not one of them."""


def situation_of(position: Position, stakes: Stakes, dice: Dice | None) -> Situation:
    return position, stakes.away, stakes.cube, frozenset(dice or ())


def read_archive(path: Path) -> Iterator[Record]:
    """The backgammon matches of a tar file. Raises BadMatchFile, TarError or OSError."""
    with tarfile.open(path) as archive:
        for member in archive:
            if file := archive.extractfile(member):
                record = read_match(file.read())
                if record.games[0].terms.variant is Variant.SHORT:
                    yield record


def telling_situations(record: Record) -> Iterator[Situation]:
    """Those by which a match can be recognised. A benchmark may have left out the score and the cube."""
    for game in record.games:
        for match, _ in islice(game.moments(), OPENING_ACTIONS, None):
            yield situation_of(match.position, match.stakes, match.dice)
            yield situation_of(match.position, Stakes(game.terms), match.dice)


def boards_of(records: Iterable[Record], without: Container[Situation] = ()) -> Boards:
    """Those of every turn, before its roll."""
    moments = (moment for record in records for game in record.games for moment in game.moments())
    turns = (match for match, action in moments if isinstance(action, Play))
    kept = (each for each in turns if situation_of(each.position, each.stakes, each.dice) not in without)
    boards = [each.position.board for each in kept]
    return np.array(boards, np.int8).reshape(-1, 2, BAR + 1)


def examples_of(
    judge: Judge, records: Iterable[Record], without: Container[Situation] = ()
) -> Iterator[RecordedPlay]:
    """The plays that a review would count."""
    for match, action in (moment for record in records for game in record.games for moment in game.moments()):
        if not isinstance(action, Play) or situation_of(match.position, match.stakes, match.dice) in without:
            continue
        if (turn := match.turn).choices > 1:
            options = Options.of(judge, turn, match.stakes)
            if options.spread > INDIFFERENT:
                is_made = (options.boards == turn.through(action.steps).position.board).all(axis=(1, 2))
                yield RecordedPlay(options, int(is_made.argmax()) if is_made.any() else None)
