"""`nardy duel`."""

import pytest

from bot.settings import SetupError
from nets.inference import SHIPPED
from tests.bot.cli.terminal import nardy


@pytest.fixture(autouse=True)
def no_settings(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("NARDY_WILDBG", raising=False)


def test_a_folder_of_the_same_nets_ties_with_depth_zero():
    output = nardy("duel", SHIPPED, 0, "--games", 4, "--luck").stdout
    assert "50.0% ± 0.0%" in output
    assert "less the luck  +0.000 ± 0.000" in output


def test_the_same_seed_gives_the_same_duel():
    first, second = (
        nardy("duel", "easy", "medium", "--variant", "long", "--games", 5).stdout for _ in range(2)
    )
    assert first == second
    assert "long, 6 games" in first


def test_wildbg_can_be_challenged(shared, monkeypatch):
    monkeypatch.setenv("NARDY_WILDBG", str(shared / "backgammon" / "wildbg"))
    assert "100.0%" in nardy("duel", "wildbg", "easy", "--games", 4).stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["hard"], "no player"),
        (["4"], "no player"),
        (["."], "no usable short.onnx"),
        (["wildbg"], "NARDY_WILDBG"),
        (["wildbg", "--variant", "long"], "long nardy"),
    ],
)
def test_a_player_that_cannot_play_is_refused(arguments, cause):
    with pytest.raises(SetupError, match=cause):
        nardy("duel", "easy", *arguments)


def test_a_human_like_player_is_named_by_its_pr():
    assert "pr10 against PR5, short, 4 games" in nardy("duel", "pr10", "PR5", "--games", 4).stdout


@pytest.mark.parametrize("name", ["pr1", "pr26", "pr7.5"])
def test_a_pr_that_has_no_player_is_refused_with_the_range(name):
    for command in ("duel", "easy", name), ("analyse", "--level", name):
        refused = nardy(*command)
        assert refused.exit_code == 2 and "from 2 to 25" in refused.stderr
