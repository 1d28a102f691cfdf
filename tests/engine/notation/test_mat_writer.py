"""Writing match files that we, and GNU Backgammon, read back."""

import re
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.match.actions import Ending, Forfeit, Play, Resign, Roll
from engine.match.match import Phase
from engine.match.terms import Scoring, Terms
from engine.notation.files.reader import read_match
from engine.notation.mat.names import one_line
from engine.notation.mat.writer import write_match
from engine.rules.position import Variant
from engine.rules.turn import Step
from tests.engine.notation.games import given_up, random_record, record_of, story
from tests.engine.notation.gnubg import gnubg, needs_gnubg

CUBE_MATCH = Terms(Variant.SHORT, Scoring.CUBE, 5)
SHORT_TERMS = [Terms(Variant.SHORT, scoring, length) for scoring in Scoring for length in (0, 3)]
OTHER_TERMS = [
    *(Terms(Variant.LONG, scoring, 3) for scoring in Scoring),
    Terms(Variant.LONG, koks=True),
    Terms(Variant.SHORT, Scoring.CUBE, jacoby_rule=True),
    Terms(Variant.SHORT, Scoring.CUBE, 3, crawford_rule=False),
]
GIVING_UP = [Resign(0, 1), Resign(1, 2), Forfeit(0), Forfeit(1, Ending.TIMED_OUT)]
MOMENTS = [(Phase.OPENING, 0), (Phase.ROLL, 9), (Phase.PLAY, 9), (Phase.PLAY, 11), (Phase.ANSWER, 0)]
NAMES = ["", " ", "a\n Game 2\nb", "a : 7   b", '"] [x "', "; 1) 31:", "Я" * 500, "🎲" * 9, "%s%n\0\x1b[1m"]
OPENING = [Roll((3, 1)), Play((Step(8, 3), Step(6, 1)))]


def read_back(record):
    return read_match(write_match(record).encode())


def named(*names):
    return record_of(CUBE_MATCH, [*OPENING, Resign(1, 1)], names)


@pytest.fixture(scope="module")
def past_crawford():
    """A match that goes on after its Crawford game."""
    records = (random_record(replace(CUBE_MATCH, length=3), seed) for seed in range(100))
    return next(record for record in records if any(game.crawford for game in record.games[:-1]))


def test_a_file_looks_as_other_programs_expect():
    assert write_match(named("Anna", "Boris")).splitlines()[7:] == [
        "",
        " 5 point match",
        "",
        " Game 1",
        " Anna : 0                               Boris : 0",
        "  1) 31: 8/5 6/5".ljust(40),
        "      Wins 1 point",
    ]


@pytest.mark.parametrize("terms", SHORT_TERMS + OTHER_TERMS)
def test_a_match_comes_back_as_it_was(terms):
    record = random_record(terms, 2)
    assert story(read_back(record)) == story(record)


@pytest.mark.parametrize("giving_up", GIVING_UP)
@pytest.mark.parametrize(("phase", "after"), MOMENTS)
def test_a_game_given_up_at_any_moment_comes_back(phase, after, giving_up):
    record = given_up(CUBE_MATCH, phase, giving_up, after)
    assert story(read_back(record)) == story(record)


def test_each_game_of_a_match_comes_back_alone(past_crawford):
    assert story(read_back(past_crawford)) == story(past_crawford)
    for game in past_crawford.games:
        alone = replace(past_crawford, games=(game,))
        assert story(read_back(alone)) == story(alone)


def test_ties_for_the_start_are_left_out():
    tied = record_of(CUBE_MATCH, [Roll((2, 2)), *OPENING, Resign(1, 1)])
    assert write_match(tied) == write_match(named("Anna", "Boris"))


@given(*[st.sampled_from(NAMES) | st.text()] * 2)
def test_a_name_stays_a_name(first, second):
    record = read_back(named(first, second))
    assert record.names == (one_line(first), one_line(second))
    assert story(record) == story(named(first, second))


@needs_gnubg
def test_gnubg_imports_our_files_without_complaint_and_sees_the_same_plays(tmp_path, past_crawford):
    records = [
        *(random_record(terms, 2) for terms in SHORT_TERMS),
        *(given_up(CUBE_MATCH, phase, action, after) for phase, after in MOMENTS for action in GIVING_UP),
        *(named(name, name) for name in NAMES),
        *(replace(past_crawford, games=(game,)) for game in past_crawford.games),
        past_crawford,
    ]
    commands = []
    for i, record in enumerate(records):
        (tmp_path / f"{i}.mat").write_text(write_match(record), encoding="utf-8")
        commands += [f'import mat "{tmp_path}/{i}.mat"', f'export match mat "{tmp_path}/{i}.out"']
    assert beside_boards(gnubg(*commands)) == beside_boards(gnubg())
    for i, record in enumerate(records):
        ours, theirs = ((tmp_path / f"{i}.{kind}").read_text(encoding="utf-8") for kind in ("mat", "out"))
        if len(record.games[0].actions) > 1:
            games = read_match(theirs.encode()).games
            assert [game.end.position for game in games] == [game.end.position for game in record.games]
            if "Doubles" not in ours.splitlines()[-2]:  # gnubg prices this at a cube that nobody took.
                assert winners(games) == winners(record.games), theirs


def beside_boards(said):
    return [line for line in said.splitlines() if not re.match(r" *$|[ v^][|+]|.* ID *: |No game in", line)]


def winners(games):
    return [game.end.results[0].winner for game in games]


@needs_gnubg
def test_a_match_that_gnubg_played_loads_with_its_score(tmp_path):
    players = [
        f"set player {side} {setting}"
        for side in (0, 1)
        for setting in ("gnubg", "chequer evaluation plies 0", "cube evaluation plies 0")
    ]
    path = tmp_path / "played.mat"
    said = gnubg(*players, "set seed 1", "new match 5", "play", f'export match mat "{path}"', "show score")
    score = re.findall(r"The score .* is: .* (\d+), .* (\d+) \(match", said)[-1]
    assert read_match(path.read_bytes()).games[-1].end.score == tuple(map(int, score))
