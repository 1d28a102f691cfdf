"""`nardy analyse`."""

import json
import subprocess
import sys

import pytest

from tests.bot.cli.terminal import nardy

SIDE = {"24": 2, "13": 5, "8": 3, "6": 5}
START = {"variant": "short", "mine": SIDE, "theirs": SIDE}
LAST_ROLL = {"variant": "short", "mine": {"5": 1, "2": 1}, "theirs": {"1": 1}}


def line(question, **changes):
    return json.dumps(question | changes).encode()


def answers(*lines, options=()):
    output = nardy("analyse", *options, typed=b"\n".join(lines)).stdout
    return [json.loads(answer) for answer in output.splitlines()]


@pytest.mark.parametrize("options", [[], ["--depth", 1], ["--level", "master"], ["--level", "medium"]])
def test_every_play_is_listed_with_the_chosen_one_first(options):
    (answer,) = answers(line(START, dice=[3, 1], note="ignored"), options=options)
    best = answer["plays"][0]
    assert len(answer["plays"]) == 16
    assert best.keys() == {"play", "mine", "theirs", "equity", "win"}
    assert (best["play"], best["theirs"]) == ("8/5 6/5", SIDE)
    assert best["mine"] == {"24": 2, "13": 5, "8": 2, "6": 4, "5": 2}
    assert 0 < best["equity"] < 0.4 < best["win"] < 0.65


def test_easy_puts_a_random_play_first_and_never_doubles():
    *plays, cube = answers(*[line(START, dice=[3, 1])] * 20, line(LAST_ROLL), options=["--level", "easy"])
    assert len({answer["plays"][0]["play"] for answer in plays}) > 1
    assert (cube["double"], cube["accept"]) == (False, True)


def test_a_human_like_level_varies_its_play_and_handles_the_cube():
    *plays, cube = answers(*[line(START, dice=[4, 3])] * 30, line(START), options=["--level", "pr20"])
    assert len({answer["plays"][0]["play"] for answer in plays}) > 1
    assert cube["accept"]


def test_a_double_is_answered_for_the_side_that_must_take_or_drop():
    doubled = LAST_ROLL | {"mine": LAST_ROLL["theirs"], "theirs": LAST_ROLL["mine"], "doubled": True}
    asked = line(LAST_ROLL), line(doubled), line(doubled, cube=2, owner="mine")
    doubler, taker, refused = answers(*asked, options=["--depth", 1, "--rollout", 36])
    assert (taker["take"], taker["drop"], taker["accept"]) == (-doubler["take"], -1, True)
    assert taker["rollout"]["take"] == -doubler["rollout"]["take"] and taker["rollout"]["accept"]
    assert taker["rollout"]["win"] == pytest.approx(17 / 36, abs=0.01)
    assert "cannot double" in refused["error"]


def test_no_legal_move_is_one_empty_play():
    (answer,) = answers(line(START, mine={"bar": 1}, dice=[6, 6]))
    assert [(play["play"], play["mine"]) for play in answer["plays"]] == [("", {"bar": 1})]


@pytest.mark.parametrize(
    ("changes", "equity"),
    [({}, 2), ({"koks": True}, 3), ({"scoring": "simple"}, 1), ({"away": [1, 3], "crawford": True}, 1)],
)
def test_a_win_is_valued_as_it_is_scored(changes, equity):
    question = {"variant": "long", "mine": {"1": 1}, "theirs": {"24": 15}, "dice": [2, 1]}
    assert answers(line(question, **changes))[0]["plays"][0]["equity"] == equity


def test_a_cube_question_without_a_score_is_money_play():
    (answer,) = answers(line(LAST_ROLL), options=["--depth", 1])
    assert answer == {"no_double": 0.05556, "take": 0.11111, "drop": 1.0, "double": True, "accept": True}


def test_a_rollout_is_added_to_the_first_plays_and_changes_nothing_else():
    question = line(LAST_ROLL, mine={"8": 1, "6": 2, "3": 1}, theirs={"7": 2, "5": 2}, dice=[2, 1])
    (plain,), (answer,) = answers(question), answers(question, options=["--rollout", 12, "--top", 3])
    rollouts = [play.pop("rollout") for play in answer["plays"][:3]]
    assert answer == plain and min(rollout["loss"] for rollout in rollouts) == 0
    for play, rollout in zip(plain["plays"], rollouts, strict=False):
        assert rollout["trials"] == 12 and 0 < rollout["error"] < 0.1
        assert rollout["equity"] == pytest.approx(play["equity"], abs=0.15)


def test_a_rollout_plays_all_its_trials_unless_it_may_stop_when_clear():
    question = line(LAST_ROLL, mine={"6": 1, "1": 1}, theirs={"1": 1}, dice=[6, 1])
    ways = ["--rollout", 300], ["--rollout", 300, "--until-clear"], ["--look"]
    rollouts = [answers(question, options=way)[0]["plays"][0]["rollout"] for way in ways]
    assert [(each["trials"], each.get("turns")) for each in rollouts] == [(300, None), (216, None), (72, 8)]


@pytest.mark.parametrize("options", [["--look", "--rollout", 36], ["--until-clear"]])
def test_options_that_contradict_each_other_are_refused(options):
    refused = nardy("analyse", *options)
    assert refused.exit_code == 2 and options[0] in refused.output


def test_the_cube_is_rolled_out_too():
    usable, dead = answers(line(LAST_ROLL), line(LAST_ROLL, scoring="mars"), options=["--rollout", 36])
    figures = [usable["rollout"][name] for name in ("no_double", "take", "take_error", "win", "advice")]
    assert figures == [0.05556, 0.11111, 0, 0.52778, "double-take"]
    assert (dead["rollout"]["take"], dead["rollout"]["advice"]) == (None, None)


@pytest.mark.parametrize("trials", [0, 1, 10**6])
def test_a_rollout_has_limits(trials):
    assert "--rollout" in nardy("analyse", "--rollout", trials).output


@pytest.mark.parametrize(
    "changes",
    [
        {"cube": 2, "owner": "theirs"},
        {"away": [3, 1], "crawford": True},
        {"away": [1, 3]},
        {"away": [2, 5], "cube": 2, "owner": "mine"},
        {"scoring": "mars"},
    ],
)
def test_there_is_no_double_without_a_usable_cube(changes):
    assert answers(line(LAST_ROLL, mine={"1": 1}, **changes))[0]["double"] is False


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (b"", "JSON"),
        (b"{nonsense", "JSON"),
        (b'{"variant":"\xff\xfe"}', "JSON"),
        pytest.param(b'{"x":' + b"[" * 100_000, "JSON", id="deep nesting"),
        (b"[1]", "object"),
        (b"{}", "variant"),
        (line(START, variant="chess"), "variant"),
        (line(START, dice=[0, 7]), "dice"),
        (line(START, dice=[True, 2]), "dice"),
        (line(START, dice=[1, 2, 3]), "dice"),
        (line(START, away=[0, 3]), "away"),
        (line(START, away=[3, 26]), "away"),
        (line(START, cube=3), "power of two"),
        (line(START, cube=0), "cube"),
        (line(START, cube=2**100), "cube"),
        (line(START, owner="nobody"), "owner"),
        (line(START, away=[3, 3], crawford=True), "crawford"),
        (line(START, mine={}), "over"),
        (line(START, theirs={}), "over"),
        (line(START, mine={"27": 1}), "no point"),
        (line(START, mine={"6": 16}), "more than 15"),
        (line(START, mine={"6": -1}), "cannot hold"),
        (line(START, mine={"6": 1.5}), "mine"),
        (line(START, mine={"1": 1}), "both sides"),
        (line(START, variant="long", mine={"bar": 1}), "no bar"),
    ],
)
def test_a_bad_line_names_its_cause_and_the_next_is_read(bad, cause):
    error, answer = answers(bad, line(LAST_ROLL))
    assert cause in error["error"]
    assert "take" in answer


def test_a_file_saved_on_windows_is_read():
    assert answers(b"\xef\xbb\xbf" + line(START) + b"\r", line(START) + b"\r") == answers(line(START)) * 2


def test_each_answer_comes_before_the_next_question_is_sent():
    command = [sys.executable, "-c", "from bot.cli.main import main; main()", "analyse"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as program:
        program.stdin.write(b"?\n")
        assert b"error" in program.stdout.readline()
    assert program.returncode == 0


def test_listing_the_commands_imports_nothing_heavy():
    check = "import sys, bot.cli.main; sys.exit(bool({'numba', 'torch', 'onnx'} & set(sys.modules)))"
    subprocess.run([sys.executable, "-c", check], check=True)
