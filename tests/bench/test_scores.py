"""The arithmetic that the published scores rest on, and the building of the benchmarks."""

from random import Random

import numpy as np
import pytest

from bot.cli.questions import write_sides
from engine.duel import play_game
from engine.match.stakes import Stakes
from engine.match.terms import Terms
from engine.notation.plays import write_plays
from engine.rollout import CubeRollout, RolloutPlan
from engine.rules.position import Position, Variant
from engine.rules.turn import Turn
from engine.search.evaluator import with_known_results
from engine.search.judge import Judge
from engine.search.players import Medium
from tests.bench import hard_positions, long_cube, scores
from tests.bench.hard_positions import CLOSE, COUNTS, RARE, Builder, Method, file_of, fill
from tests.bench.playout import Gnubg, Ours, play_out
from tests.bench.recorded import CubePlayer, Recorded, rolled_out
from tests.engine.notation.gnubg import needs_gnubg
from tests.engine.setups import long, opening, short

CUBELESS = Stakes(Terms(Variant.LONG))


def test_a_play_costs_its_listed_loss_or_else_the_worst():
    best, second, worst, unlisted = (long({point: 1}, {6: 1}).board.tolist() for point in range(1, 5))
    listed = (best, 0), (second, 0.02), (worst, 0.1)
    reference = [write_sides(*result) | {"loss": loss} for result, loss in listed]
    assert [scores.play_loss(reference, result) for result in (best, second, unlisted)] == [0, 0.02, 0.1]


@pytest.mark.parametrize(
    ("double", "accept", "loss"),
    [(True, True, 0), (False, True, 0.1), (True, False, 0.3), (False, False, 0.4)],
)
def test_a_cube_decision_adds_the_doublers_loss_and_the_takers(double, accept, loss):
    reference = {"no_double": 0.6, "take": 0.7, "drop": 1}
    assert scores.cube_loss(reference, (double, accept)) == pytest.approx(loss)


def test_a_resumed_build_is_the_same(judges, tmp_path, monkeypatch):
    monkeypatch.setattr(hard_positions, "DEPTH", 1)
    monkeypatch.setattr(hard_positions, "CLOSE_CALL", 0.005)
    monkeypatch.setitem(
        hard_positions.METHODS, (Variant.LONG, CLOSE), Method(trials=4, rounds=1, error=0, turns=2)
    )
    judge = judges(Variant.LONG)
    ours = Ours(judge, CUBELESS)
    builder = Builder(ours, Ours(Judge(judge.scout), CUBELESS), ours)
    games = [play_game(CUBELESS.terms, (Medium(), Medium()), Random(seed)) for seed in range(30)]
    whole, resumed = tmp_path / "whole.gz", tmp_path / "resumed.gz"
    for positions, file in (2, whole), (1, resumed), (2, resumed):
        fill(file, builder, games, {CLOSE: positions})
    assert whole.read_bytes() == resumed.read_bytes()
    assert_two_legal_plays(scores.read_cases(whole, kind=CLOSE), 2)


@pytest.mark.parametrize("variant", Variant)
def test_the_benchmarks_are_full_and_list_legal_plays(variant):
    for kind in CLOSE, RARE:
        assert_two_legal_plays(scores.read_cases(file_of(variant), kind=kind), COUNTS[variant][kind])


def test_the_referees_opinions_change_the_noise_and_never_the_mean(judges):
    good = Ours(judges(Variant.LONG), CUBELESS)
    race = long({16: 1, 2: 7, 1: 7}, {18: 1, 2: 7, 1: 7}).board
    clueless = Ours(
        Judge(with_known_results(lambda boards: np.full((len(boards), 6), 1 / 6, np.float32))), CUBELESS
    )
    sharp, noisy = (play_out(good, referee, race, 720, None, 1) for referee in (good, clueless))
    assert sharp.mean() == pytest.approx(noisy.mean(), abs=0.06) and sharp.std() < noisy.std()


@needs_gnubg
def test_gnubg_plays_and_judges_for_the_side_on_roll():
    turn = opening(3, 1)
    with Gnubg.running(2) as gnubg:
        (result,) = gnubg.play(turn.origin.board[None], [turn.dice])
        assert write_plays(turn)[turn.results.tolist().index(result[::-1].tolist())] == "8/5 6/5"
        chances = gnubg.evaluate(np.array([short({7: 15}, {13: 15}).board, short({13: 15}, {7: 15}).board]))
    assert chances[:, :3].sum(axis=1) == pytest.approx([1, 0], abs=0.01)


def test_recorded_games_give_the_cube_what_a_rollout_of_their_start_gives(judges, monkeypatch):
    monkeypatch.setattr(Position, "start", lambda _: long({6: 3, 5: 2}, {6: 2, 5: 2}))
    games = Recorded.of(judges(Variant.LONG), 15 * 36, 1)
    player, stakes = CubePlayer(games, 1), long_cube.MONEY.doubled.turned
    recorded = rolled_out(games, (player, player), player)(stakes)[0]
    plan, starts = (
        RolloutPlan(36, 36),
        (Position.from_board(Variant.LONG, each) for each in games.boards[:15]),
    )
    expected = [CubeRollout.of(each, stakes, plan).finished(judges(Variant.LONG)).figures for each in starts]
    assert recorded.mean() / 2 == pytest.approx(np.mean([cube.no_double for cube in expected]), abs=0.01)


def assert_two_legal_plays(cases, count):
    assert len(cases) == count
    for question, reference in cases:
        results = Turn.begin(question.position, question.dice).results.tolist()
        losses = [loss for result in results if (loss := scores.listed_loss(reference, result)) is not None]
        assert len(losses) == 2 and min(losses) == 0
