"""`nardy review`."""

import json
from zipfile import ZipFile

import pytest
from PIL import Image
from typer.testing import CliRunner

from bot.cli.main import app

MATCH = """\
 3 point match
 Game 1
 [red]Anna :x: : 0                Boris : 0
  1) 31: 8/5 6/5                 31: 6/2
  2)  Doubles => 2                Drops
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "good.mat").write_text(MATCH)
    (tmp_path / "bad.mat").write_text(MATCH.replace("6/2", "13/12 12/9"))
    return tmp_path


def review(*arguments):
    return CliRunner().invoke(app, ["review", "--depth", "0", *arguments], catch_exceptions=False)


def test_a_table_shows_both_players_and_the_costliest_decisions():
    result = review("good.mat")
    assert result.exit_code == 0
    for text in (
        "good.mat: 1 game, 1-0",
        "[red]Anna :x:",
        "Boris",
        "PR",
        "Luck",
        "8/5 6/5",
        "take",
        "drop",
    ):
        assert text in result.stdout


def test_json_has_the_players_figures_and_each_marked_decision():
    report = json.loads(review("--json", "good.mat").stdout)
    (game,), boris = report["games"], report["players"][1]
    assert (report["file"], boris["name"], boris["blunders"]) == ("good.mat", "Boris", 2)
    assert boris["band"] == "unrated"  # He made two decisions.
    assert boris["pr"] == pytest.approx(500 * boris["loss"] / boris["decisions"], abs=0.1)
    assert boris["accuracy"] < 50 and report["players"][0]["luck"] > max(boris["luck"], 0)
    assert game["result"] == {"winner": 0, "margin": 1, "points": 1, "ending": "dropped"}
    slip = game["marked"][0]
    assert (slip["turn"], slip["side"], slip["played"], slip["best"]) == (2, 1, "6/2", "8/5 6/5")
    assert slip["xgid"].endswith(":0:0:-1:31:0:0:0:3:10")


def test_a_bad_file_does_not_stop_the_rest():
    result = review("--json", "bad.mat", "absent.mat", ".", "good.mat")
    lines = [json.loads(line) for line in result.stdout.splitlines()]
    assert result.exit_code == 1
    assert lines[0] == {"file": "bad.mat", "error": "line 4: an illegal play (point closed)"}
    assert ["error" in line for line in lines] == [True, True, True, False]


def test_a_zip_gives_a_line_and_a_picture_for_each_member(folder):
    with ZipFile("all.zip", "w") as archive:
        archive.write("bad.mat")
        archive.write("good.mat")
    result = review("--json", "--image", "out.jpg", "all.zip")
    bad, good = map(json.loads, result.stdout.splitlines())
    assert (result.exit_code, bad["member"], "error" in bad) == (1, "bad.mat", True)
    assert (good["file"], good["member"], good["final_score"]) == ("all.zip", "good.mat", [1, 0])
    assert [path.name for path in folder.glob("*.jpg")] == ["out-2.jpg"]


def test_an_illegal_play_is_told_and_the_rest_is_judged(folder):
    rows = "31: 13/8\n  2) 42: 8/4 6/4                 21: 6/3\n"
    (folder / "stood.mat").write_text(MATCH.replace("31: 6/2\n", rows))
    told = "Game 1, turn 2 (line 4): Boris made an illegal play (no such die), which stood and is not judged."
    assert told in review("--image", "out.jpg", "stood.mat").stdout
    report = json.loads(review("--json", "stood.mat").stdout)
    fault = {"kind": "illegal-play", "game": 1, "move": 2, "side": 1, "line": 4, "rule": "no such die"}
    assert report["faults"] == [fault]
    assert [slip["turn"] for slip in report["games"][0]["marked"] if slip["dice"]] == [4]


def test_without_json_a_refusal_goes_to_standard_error():
    result = review("bad.mat")
    assert (result.stdout, result.stderr) == ("", "nardy: bad.mat: line 4: an illegal play (point closed)\n")


@pytest.mark.parametrize(("name", "kind"), [("out.png", "PNG"), ("out.JPG", "JPEG")])
def test_the_picture_is_of_the_kind_that_its_name_says(name, kind):
    assert review("--image", name, "good.mat").exit_code == 0
    with Image.open(name) as picture:
        assert picture.format == kind


def test_pictures_of_several_files_are_numbered_as_the_files_are(folder):
    review("--image", "out.jpg", "good.mat", "bad.mat", "good.mat")
    assert sorted(path.name for path in folder.glob("*.jpg")) == ["out-1.jpg", "out-3.jpg"]


@pytest.mark.parametrize("name", ["out.gif", "nowhere/out.png"])
def test_a_picture_that_cannot_be_saved_is_refused_before_the_work(name):
    assert review("--image", name, "good.mat").exit_code == 2
