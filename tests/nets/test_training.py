"""Training, on runs of a lesson or two."""

from dataclasses import replace
from pathlib import Path
from shutil import copytree

import numpy as np
import pytest

pytest.importorskip("torch", reason="training needs PyTorch: install the train extra")

import torch

from engine.rules.position import Position, Variant
from engine.search.judge import Judge
from nets import inference, puretd
from nets.features import WIDTH, encode
from nets.training import selfplay
from nets.training.learner import Learner
from nets.training.model import GatedModel, Model, WrongWidths, load_model
from nets.training.muon import Muon
from nets.training.starts import Starts
from nets.training.trainer import Trainer, TrainingPlan
from tests.engine.setups import short

EARLY = Path(__file__).with_name("early")
ONE_LESSON = TrainingPlan(Variant.SHORT, minutes=1e-9, depth=0, rate=1e-6)
START = Position.start(Variant.SHORT).board[None]


@pytest.fixture(autouse=True)
def few_games(monkeypatch):
    monkeypatch.setattr(selfplay, "GAMES", 2)


def from_the_opening(variant):
    random = np.random.default_rng(1)
    return Starts(variant, random), random


def opinion(folder):
    return inference.load(Variant.SHORT, folder).evaluate(START)


def test_a_run_resumes_where_it_stopped(tmp_path):
    (first,) = Trainer(ONE_LESSON, tmp_path, hidden=[8]).run()
    before = opinion(tmp_path)
    resumed = Trainer(replace(ONE_LESSON, minutes=first.seconds / 60 + 1e-9), tmp_path, inference.SHIPPED)
    assert resumed.progress == first
    (second,) = resumed.run()
    assert second.positions == 2 * first.positions
    assert opinion(tmp_path) == pytest.approx(before, abs=0.01)
    adam = torch.load(tmp_path / "short.pt")["optimisers"][1]
    assert adam["state"][0]["step"] == 2


def test_a_run_can_start_from_the_shipped_nets(tmp_path):
    list(Trainer(ONE_LESSON, tmp_path, inference.SHIPPED).run())
    assert opinion(tmp_path) == pytest.approx(opinion(inference.SHIPPED), abs=0.01)


def test_a_widened_net_keeps_its_opinions_and_learns_to_use_its_new_units():
    torch.manual_seed(1)
    narrow, inputs = Model([WIDTH, 16, 8]), encode(False, START)
    wide = narrow.widened([24, 16])
    before, after = (inference.session(model.as_onnx())(inputs) for model in (narrow, wide))
    assert wide.hidden == [24, 16] and after == pytest.approx(before, abs=1e-6)
    Learner(wide).learn(inputs, np.eye(1, 6, dtype=np.float32), 0.01)
    assert wide.layers[1].weight[:8, 16:].any() and wide.layers[2].weight[:, 8:].any()


@pytest.mark.parametrize("depth", [0, 1])
@pytest.mark.parametrize("variant", Variant)
def test_a_lesson_is_near_to_what_a_trained_net_thinks(judges, variant, depth):
    lesson = selfplay.SelfPlay(variant, depth, *from_the_opening(variant)).lesson(judges(variant))
    assert (lesson.boards.sum(axis=2) == 15).all()
    assert np.allclose(lesson.targets.sum(axis=1), 1, atol=1e-4)
    assert np.abs(lesson.targets - judges(variant).evaluate(lesson.boards)).mean() < 0.04


@pytest.mark.parametrize("kind", [Model, GatedModel])
@pytest.mark.parametrize("hidden", [[16], [16, 8, 12]])
def test_a_net_comes_back_from_onnx_as_it_was(tmp_path, kind, hidden):
    model, inputs = kind([WIDTH, *hidden]), encode(False, START)
    (file := tmp_path / "net.onnx").write_bytes(model.as_onnx())
    loaded = load_model(file)
    assert (type(loaded), loaded.hidden, loaded.as_onnx()) == (kind, hidden, file.read_bytes())
    opinion = model(torch.from_numpy(inputs)).softmax(1).detach().numpy()
    assert inference.session(file.read_bytes())(inputs) == pytest.approx(opinion, abs=0.003)


def test_a_gated_net_widens_all_but_its_first_layer():
    narrow, inputs = GatedModel([WIDTH, 16, 8, 8]), encode(False, START)
    before, after = (
        inference.session(each.as_onnx())(inputs) for each in (narrow, narrow.widened([16, 8, 12]))
    )
    assert after == pytest.approx(before, abs=1e-6)
    with pytest.raises(WrongWidths, match="first cannot change"):
        narrow.widened([24, 8, 8])


@pytest.mark.parametrize("kind", [Model, GatedModel])
def test_a_net_learns_what_it_is_shown_and_keeps_it_in_onnx(kind):
    torch.manual_seed(1)
    learner, inputs = Learner(kind([WIDTH, 16, 16])), encode(False, START)
    targets = np.array([[0.7, 0.2, 0, 0.1, 0, 0]], np.float32)
    for left in np.linspace(1, 0, 60):
        learner.learn(inputs, targets, 0.03 * left)
    assert inference.session(learner.model.as_onnx())(inputs) == pytest.approx(targets, abs=0.1)


def test_a_target_below_nil_teaches_no_more_than_nil():
    inputs, learnt = encode(False, START), []
    for last in [0.25, -0.25], [0.2, 0]:
        torch.manual_seed(1)
        learner, first = Learner(GatedModel([WIDTH, 16, 16])), 1 - sum(last)
        for _ in range(20):
            learner.learn(inputs, np.array([[first, 0, 0, 0, *last]], np.float32), 0.01)
        learnt.append(learner.model.forward(torch.from_numpy(inputs)).detach().numpy())
    assert learnt[0] == pytest.approx(learnt[1], abs=0.01)


@pytest.mark.parametrize("shape", [(6, 20), (20, 6)])
def test_muon_moves_as_pytorchs_own_does(shape):
    torch.manual_seed(1)
    start, slopes = torch.randn(shape), torch.randn(3, *shape)
    ours, theirs = (start.clone().requires_grad_() for _ in range(2))
    optimisers = Muon([ours], 0.1), torch.optim.Muon([theirs], adjust_lr_fn="match_rms_adamw")
    for weight, optimiser in zip((ours, theirs), optimisers, strict=True):
        optimiser.param_groups[0]["lr"] = 0.1
        for slope in slopes:
            weight.grad = slope.clone()
            optimiser.step()
    assert (ours - theirs).norm() < 0.05 * (theirs - start).norm()


def test_a_taught_lesson_holds_the_teachers_opinion_of_each_rolls_rivals(judges):
    def teacher(boards):
        return np.tile(np.float32([0.5, 0.25, 0, 0.25, 0, 0]), (len(boards), 1))

    games = selfplay.TaughtPlay(Variant.SHORT, *from_the_opening(Variant.SHORT))
    lesson = games.lesson(Judge(teacher, judges(Variant.SHORT).scout))
    assert (lesson.targets == teacher(lesson.boards)).all()
    assert np.bincount(lesson.rolls).max() > 4 and len(lesson.rolls) == len(lesson.boards)


def test_a_decided_game_is_played_on_but_seldom_taught(judges, monkeypatch):
    monkeypatch.setattr(selfplay, "TURNS", 1)
    monkeypatch.setattr(selfplay, "GAMES", 100)
    monkeypatch.setattr(Position, "start", lambda _: short({1: 2}, {6: 14}))
    lesson = selfplay.TaughtPlay(Variant.SHORT, *from_the_opening(Variant.SHORT)).lesson(
        judges(Variant.SHORT)
    )
    assert lesson.games == 100 and 0 < len(lesson.boards) < 20


def test_the_first_releases_run_resumes_and_widens_to_the_new_inputs(tmp_path):
    plan, start = replace(ONE_LESSON, variant=Variant.LONG), Position.start(Variant.LONG).board[None]
    resumed = Trainer(replace(plan, minutes=60), copytree(EARLY, tmp_path / "resumed"))
    assert 0 < resumed.progress.positions < next(resumed.run()).positions
    Trainer(plan, tmp_path / "wide", EARLY, [4]).save()
    assert load_model(tmp_path / "wide" / "long.onnx").width == inference.WIDTHS[Variant.LONG] > WIDTH
    before, after = (inference.load(Variant.LONG, folder) for folder in (EARLY, tmp_path / "wide"))
    assert after.evaluate(start) == pytest.approx(before.evaluate(start), abs=1e-6)
    assert after.scout(start) == pytest.approx(before.scout(start), abs=1e-6)


def test_puretd_is_read_as_its_author_describes(shared):
    chances = puretd.load(shared / "backgammon" / "puretd" / "prob5.onnx")(START)[0]
    cumulative = [chances[:3].sum(), chances[1:3].sum(), chances[2], chances[4:].sum(), chances[5]]
    assert cumulative == pytest.approx([0.5136, 0.1452, 0.0068, 0.1334, 0.0057], abs=1e-4)
