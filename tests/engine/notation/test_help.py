"""Hints and the tutor's first tries, in a match file."""

from dataclasses import replace

import pytest

from engine.match.actions import Cube, Play, Roll
from engine.match.match import Phase
from engine.match.record import Record
from engine.match.terms import Scoring, Terms
from engine.notation.files.reader import read_match
from engine.notation.mat.refusal import BadMatchFile, FileCause
from engine.notation.mat.writer import write_match
from engine.rules.position import Variant
from tests.engine.notation.games import random_record
from tests.engine.notation.gnubg import gnubg, needs_gnubg


def helped(variant):
    """A game with a hint at every action, and a try at every decision."""
    game, tries = random_record(Terms(variant, Scoring.CUBE), 2).games[0], []
    for index, (match, _) in enumerate(game.moments()):
        if match.phase is Phase.PLAY and match.turn.choices > 1:
            tries.append((index, Play(match.turn.ending(1).steps)))
        elif match.phase is Phase.ANSWER:
            tries.append((index, Cube.DROP))
        elif match.offers_cube:
            tries.append((index, Cube.DOUBLE if index % 3 else None))
    return replace(game, hinted=frozenset(range(len(game.actions))), first_tries=tuple(tries))


def written(game):
    return write_match(Record(("Anna", "Boris"), (game,)))


@pytest.mark.parametrize("variant", Variant)
def test_hints_and_first_tries_come_back_at_their_decisions(variant):
    game = read_match(written(helped(variant)).encode()).games[0]
    tied = replace(
        game,
        actions=(Roll((2, 2)), *game.actions),
        hinted=frozenset(index + 1 for index in game.hinted),
        first_tries=tuple((index + 1, tried) for index, tried in game.first_tries),
    )
    assert [tried for _, tried in game.first_tries] == [tried for _, tried in helped(variant).first_tries]
    assert read_match(written(tied).encode()).games == (game,) and len(game.hinted) == len(game.actions)


@pytest.mark.parametrize("tried", ["1: 1-6 1-6", "1: take", "1: roll", "0: double", "2: 24-1"])
def test_a_try_that_could_not_have_been_made_is_refused(tried):
    game = replace(helped(Variant.SHORT), first_tries=())
    with pytest.raises(BadMatchFile) as refused:
        read_match(f'; [Tried 1 "{tried}"]\n{written(game)}'.encode())
    assert refused.value.cause is FileCause.DAMAGED


@needs_gnubg
def test_gnubg_reads_past_them(tmp_path):
    (tmp_path / "in.mat").write_text(written(game := helped(Variant.SHORT)))
    gnubg(f'import mat "{tmp_path}/in.mat"', f'export match mat "{tmp_path}/out.mat"')
    assert read_match((tmp_path / "out.mat").read_bytes()).games[0].end.position == game.end.position
