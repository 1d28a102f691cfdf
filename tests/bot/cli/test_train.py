"""`nardy train`."""

import signal
import sys

import pytest

from bot.settings import SetupError
from nets import inference
from nets.training import selfplay
from tests.bot.cli.terminal import nardy


@pytest.fixture
def train(monkeypatch, tmp_path):
    pytest.importorskip("torch", reason="training needs PyTorch: install the train extra")
    monkeypatch.setattr(selfplay, "GAMES", 4)
    monkeypatch.chdir(tmp_path)
    return lambda *options: nardy("train", "long", "--minutes", 1e-9, *options)


@pytest.mark.parametrize(
    "options",
    [["--hidden", "8,4"], ["--start", "shipped"], ["--start", "shipped", "--hidden", "640, 416, 224"]],
)
def test_a_run_leaves_nets_and_is_found_again(train, tmp_path, options):
    assert "min, games: " in train(*options).stdout.splitlines()[0]
    assert (tmp_path / "checkpoints" / "latest" / "long.onnx").exists()
    assert train(*options).stdout.startswith("Resuming")


def test_a_widened_net_is_saved_wide_and_keeps_its_widths(train, tmp_path):
    from nets.training.model import Model

    train("--start", "shipped", "--hidden", "640,416,224")
    assert Model.load(tmp_path / "checkpoints" / "latest" / "long.onnx").hidden == [640, 416, 224]
    with pytest.raises(SetupError, match="Name a new folder"):
        train("--hidden", "704,416,224")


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
