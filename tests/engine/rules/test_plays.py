"""The compiled generator and Turn, against the slow rules and the reference data."""

import gzip
import json
from itertools import product

import numpy as np
from hypothesis import given, settings

from engine.rules.plays import expand
from engine.rules.position import Position, Variant
from engine.rules.turn import IllegalMove, Step, Turn
from tests.engine.setups import long, opening, results_of, short
from tests.engine.slow_rules import legal_plays, positions, rolls


@settings(max_examples=500)
@given(positions, rolls)
def test_the_generator_finds_each_legal_result_once(position, dice):
    turn = Turn.begin(position, dice)
    found, plays = results_of(turn), legal_plays(position, dice)
    assert len(found) == len(set(found))
    assert set(found) == set(plays.values())
    assert [plays[steps] for steps in turn.paths] == found
    assert turn.ending(turn.choices - 1).position == found[-1]


@settings(max_examples=200)
@given(positions, rolls)
def test_a_turn_allows_a_step_exactly_when_a_legal_play_goes_on_with_it(position, dice):
    plays, turn = legal_plays(position, dice), Turn.begin(position, dice)
    for made, next_step in enumerate(max(plays, key=hash)):
        allowed = set()
        for step in product(range(27), {*dice, 7}):
            try:
                turn.step(Step(*step))
                allowed.add(step)
            except IllegalMove:
                pass
        assert allowed == {steps[made] for steps in plays if steps[:made] == turn.steps}
        turn = turn.step(Step(*next_step))
    assert turn.steps_left == 0
    assert turn.position == plays[turn.steps]


@given(positions, rolls)
def test_a_batch_gives_the_same_results_turned_to_the_opponent(position, dice):
    boards, bounds = expand(position.variant.is_long, np.array([position.board] * 2), np.array([dice] * 2))
    expected = Turn.begin(position, dice).results[:, ::-1]
    assert bounds.tolist() == [0, len(expected), 2 * len(expected)]
    assert (boards[bounds[1] :] == expected).all()


def test_a_batch_has_room_for_the_widest_turns():
    position = short(dict.fromkeys(range(10, 25), 1), {24: 15})
    boards, bounds = expand(False, np.array([position.board] * 9), np.ones((9, 2), np.int64))
    assert len(boards) == bounds[-1] == 9 * Turn.begin(position, (1, 1)).choices > 9000


def test_the_opening_rolls_have_their_known_numbers_of_plays():
    assert [opening(*dice).choices for dice in [(6, 5), (3, 1), (5, 5), (1, 1)]] == [7, 16, 4, 42]


def test_only_a_first_three_four_or_six_double_takes_two_from_the_head():
    start = Position.start(Variant.LONG)
    left = [min(result.mine[24] for result in results_of(Turn.begin(start, (d, d)))) for d in range(1, 7)]
    assert left == [14, 14, 13, 13, 14, 13]
    later = Turn.begin(long({24: 14, 20: 1}, {24: 15}), (6, 6))
    assert {result.mine[24] for result in results_of(later)} == {13}


def position_in(variant, line):
    sides = ({25 if p == "bar" else int(p): n for p, n in line[side].items()} for side in ("mine", "theirs"))
    return Position.of(Variant(variant), *sides)


def test_every_named_turn_of_the_reference_has_its_results(shared):
    for case in map(json.loads, (shared / "rules" / "cases.jsonl").read_text().splitlines()):
        position, dice = position_in(case["variant"], case), tuple(case["dice"])
        expected = {position_in(case["variant"], result) for result in case["results"]} or {position}
        assert set(results_of(Turn.begin(position, dice))) == expected, case["name"]
        assert set(legal_plays(position, dice).values()) == expected, case["name"]


def test_every_counted_turn_of_the_reference_has_its_count(shared):
    with gzip.open(shared / "rules" / "counts.jsonl.gz") as lines:
        for case in map(json.loads, lines):
            turn = Turn.begin(position_in(case["variant"], case), tuple(case["dice"]))
            assert turn.choices == max(case["count"], 1), case
