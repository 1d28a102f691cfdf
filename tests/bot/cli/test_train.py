"""`nardy train`."""

import gzip
import json
import signal
import sys
import tarfile
from random import Random

import pytest

from bot.cli.questions import write_sides
from bot.settings import SetupError
from engine import calibration
from engine.duel import play_game
from engine.match.record import Record
from engine.match.terms import Scoring, Terms
from engine.notation.mat.writer import write_match
from engine.rules.position import Variant
from engine.search.players import Medium
from nets import inference
from nets.habits import load_habits
from nets.training import selfplay
from tests.bot.cli.terminal import nardy


@pytest.fixture
def train(monkeypatch, tmp_path):
    pytest.importorskip("torch", reason="training needs PyTorch: install the train extra")
    monkeypatch.setattr(selfplay, "GAMES", 2)
    monkeypatch.chdir(tmp_path)
    return lambda *options: nardy("train", "long", "--minutes", 1e-9, *options)


@pytest.mark.parametrize(
    "options",
    [
        ["--hidden", "8,4"],
        ["--start", "shipped"],
        ["--start", "shipped", "--hidden", "160, 128, 96, 96, 96, 96, 96"],
    ],
)
def test_a_run_leaves_nets_and_is_found_again(train, tmp_path, options):
    assert "min, games: " in train(*options).stdout.splitlines()[0]
    assert (tmp_path / "checkpoints" / "latest" / "long.onnx").exists()
    assert train(*options).stdout.startswith("Resuming")


def test_a_widened_net_is_saved_wide_and_keeps_its_widths(train, tmp_path):
    from nets.training.model import load_model

    train("--start", "shipped", "--hidden", "160,128,96,96,96,96,96")
    assert load_model(tmp_path / "checkpoints" / "latest" / "long.onnx").hidden == [160, 128, *[96] * 5]
    with pytest.raises(SetupError, match="Name a new folder"):
        train("--hidden", "160,192,96,96,96,96,96")


def test_nets_without_a_run_are_not_overwritten(train, tmp_path):
    (net := tmp_path / "long.onnx").write_bytes(b"hours of training")
    with pytest.raises(SetupError, match="Name a new folder"):
        train("--folder", tmp_path)
    assert net.read_bytes() == b"hours of training"


def test_an_interrupted_run_is_saved_and_resumes(train, monkeypatch):
    lesson = selfplay.SelfPlay.lesson

    def interrupted(*arguments):
        signal.raise_signal(signal.SIGINT)
        return lesson(*arguments)

    monkeypatch.setattr(selfplay.SelfPlay, "lesson", interrupted)
    assert train("--hidden", "8", "--minutes", 1).exit_code == 130
    assert train().stdout.startswith("Resuming")


@pytest.mark.parametrize(
    "options",
    [
        ["--start", "nowhere"],
        ["--hidden", "0"],
        ["--hidden", "8,8,8", "--start", "shipped"],
        ["--hidden", "999", "--start", "shipped"],
        ["--rate", 0],
        ["--minutes", "nan"],
    ],
)
def test_an_impossible_plan_is_refused(train, options):
    with pytest.raises(SetupError, match=options[0]):
        train(*options)


def test_without_pytorch_one_line_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    with pytest.raises(SetupError, match=r"\[train\]"):
        nardy("train", "short")


def test_a_folder_of_nets_can_teach_and_any_other_file_is_refused(train, tmp_path):
    assert "Done" in train("--hidden", "8", "--teacher", inference.SHIPPED).stdout
    assert "Done" in train("--teacher", "shipped").stdout
    with pytest.raises(SetupError, match="no file or folder nowhere"):
        train("--teacher", "nowhere")
    with pytest.raises(SetupError, match="PureTD plays backgammon only"):
        train("--teacher", inference.SHIPPED / "short.onnx")
    with pytest.raises(SetupError, match="no net with PureTD's 196 inputs"):
        nardy("train", "short", "--teacher", inference.SHIPPED / "short.onnx")


def test_a_net_teaches_itself_only_by_looking_deeper(train):
    assert "Done" in train("--hidden", "8", "--teacher", "self", "--depth", 1).stdout
    with pytest.raises(SetupError, match="needs --depth 1"):
        train("--teacher", "self")


def test_a_taught_run_does_not_go_on_without_its_teacher(train):
    train("--hidden", "8", "--teacher", "shipped")
    with pytest.raises(SetupError, match="Give --teacher again"):
        train("--minutes", 1)


@pytest.mark.parametrize("name", ["long.pt", "long.onnx", "long-scout.onnx"])
def test_a_damaged_run_is_refused_by_the_files_name(train, tmp_path, name):
    train("--hidden", "8")
    (tmp_path / "checkpoints" / "latest" / name).write_text("cut off")
    with pytest.raises(SetupError, match=name):
        train()


@pytest.fixture
def archive(train, tmp_path):
    """Nine matches of one game. One benchmark holds the first, and another a position from the last."""
    terms = Terms(Variant.SHORT)
    games = [play_game(terms, (Medium(), Medium()), Random(seed)) for seed in range(9)]
    for number, game in enumerate(games):
        (tmp_path / f"{number}.mat").write_text(write_match(Record(("North", "South"), (game,))))
    with tarfile.open("matches.tar", "w") as tar:
        for number in range(len(games)):
            tar.add(f"{number}.mat")
    (tmp_path / "known").mkdir()
    (tmp_path / "0.mat").rename("known/0.mat")
    match = next(match for match, _ in list(games[-1].moments())[20:] if match.dice)
    line = {"variant": "short", "dice": match.dice, **write_sides(match.position.mine, match.position.theirs)}
    (tmp_path / "benchmark.gz").write_bytes(gzip.compress(json.dumps(line).encode()))
    return "matches.tar"


def test_peoples_habits_are_learned_without_a_benchmarks_matches_and_calibrated(
    archive, tmp_path, monkeypatch
):
    without = "--without", "benchmark.gz", "--without", "known"
    learned = nardy("train", "people", "--matches", archive, *without, "--folder", "made")
    assert "of 6 backgammon matches" in learned.stdout  # One more is kept to check by.
    monkeypatch.setattr(calibration, "REVIEWED_PER_GAME", 2)
    nardy("calibrate", "--variant", "short", "--games", 1, "--folder", "made")
    tempers = load_habits(tmp_path / "made").tempers[Variant.SHORT]
    assert all(tempers[scoring][0].slack < tempers[scoring][-1].slack for scoring in Scoring)


def test_backgammon_starts_its_games_from_the_matches_that_no_benchmark_holds(archive, monkeypatch):
    from nets.training import trainer

    given, starts = [], trainer.Starts
    monkeypatch.setattr(trainer, "Starts", lambda *all_of: given.append(all_of[-1]) or starts(*all_of))
    for folder, without in ("all", []), ("some", ["--without", "benchmark.gz", "--without", "known"]):
        nardy(
            "train",
            "short",
            "--minutes",
            1e-9,
            "--hidden",
            8,
            "--folder",
            folder,
            "--matches",
            archive,
            *without,
        )
    assert 0.6 < len(given[1]) / len(given[0]) < 0.9
    with pytest.raises(SetupError, match="Give --matches again"):
        nardy("train", "short", "--folder", "all")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["train", "people"], "needs --matches"),
        (["train", "short", "--without", "some.gz"], "--without needs --matches"),
        (["train", "long", "--matches", "some.tar"], "long nardy cannot start"),
        (["train", "people", "--matches", "missing.tar"], "Cannot learn from missing.tar"),
        (["calibrate", "--folder", "."], "nardy train people"),
    ],
)
def test_habits_without_what_they_need_are_refused(train, arguments, cause):
    with pytest.raises(SetupError, match=cause):
        nardy(*arguments)
