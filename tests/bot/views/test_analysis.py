"""What an analysis says about its figures, and what it keeps."""

from dataclasses import replace

import pytest

from bot.dialogs.codes import read_fields
from bot.domain.person import Person
from bot.domain.play.transcript import Transcript
from bot.domain.position import Analysis, Extra, Findings, Work
from bot.views.position import analysis_view
from bot.webapp.frames.editor import editor_frame
from engine.analysis import JudgedCube, JudgedPlay, Odds
from engine.match.actions import Cube
from engine.notation.typed import read_position
from engine.rollout import Ending
from engine.rules.turn import Step

ODDS = Odds(0.7, 0.2, 0.01, 0.05, 0.0)
DOUBLED = read_position("6 5 vs 4 score 1-2 to 7 cube 2 mine").after(Cube.DOUBLE)


@pytest.mark.parametrize(
    ("take", "said"),
    [
        (0.8, "Take. Equity for ⚪: Take −0.800"),
        (1.2, "Drop. Equity for ⚪: Take −1.200"),
        (None, "Take: a drop"),
    ],
)
def test_a_double_is_answered_for_the_side_that_must_take_or_drop(take, said):
    asked = Analysis(1, 1, Transcript.posing(DOUBLED), findings=Findings(2, cube=JudgedCube(0.6, take, ODDS)))
    *verdict, odds = analysis_view(asked, Person(1)).cube_figures()
    assert " ".join(" ".join(verdict).split()).startswith(said)
    assert odds == "⚪ 30.0 · 5.0 · 0.0  🔴 70.0 · 20.0 · 1.0"


def after_a_look(trials, language="en", extra=None):
    plays = tuple(JudgedPlay((Step(6, 2), Step(at, 1)), 0.1, 0, ODDS, error=0.0004) for at in (5, 4, 3))
    found = Findings(2, plays, trials=trials, turns=8, ending=Ending.CLEAR, extra=extra)
    position = Transcript.posing(read_position("6 5 4 3 vs 6 5 4 roll 2-1"))
    asked = Analysis(1, 1, position, played=extra and extra.steps, findings=found)
    return analysis_view(asked, Person(1, device_language=language))


@pytest.mark.parametrize(
    ("trials", "language", "said"),
    [
        (72, "en", "look: 72 trials of 8 turns"),
        (144, "en", "look: up to 144 trials of 8 turns"),
        (72, "ru", ": 72 партии по 8 ходов"),
        (144, "ru", ": до 144 партий по 8 ходов"),
    ],
)
def test_trials_are_told_exactly_while_all_plays_have_had_as_many(trials, language, said):
    assert said in after_a_look(trials, language).legend()[0]


def test_the_choice_is_not_called_clear_while_the_persons_play_is_left_out():
    left_out = Extra((Step(5, 2), Step(4, 1)), -0.01)
    assert ["hardly" in after_a_look(72, extra=each).legend()[0] for each in (None, left_out)] == [
        True,
        False,
    ]


def test_an_error_too_small_to_show_is_left_out():
    assert after_a_look(72).candidates[0].cost == "+0.100"


def test_a_rollout_that_starts_over_replaces_no_longer_one():
    stopped = Analysis(1, 1, Transcript.posing(DOUBLED), findings=Findings(2, trials=720))
    kept = [stopped.with_findings(Findings(2, trials=trials)).findings.trials for trials in (36, 756)]
    assert kept == [720, 756]
    looked = replace(stopped, findings=Findings(2, trials=648, turns=8))
    kept = [looked.with_findings(Findings(2, trials=trials)).findings.trials for trials in (180, 216)]
    assert kept == [648, 216]
    clear = Findings(2, trials=216, ending=Ending.CLEAR)
    assert stopped.with_findings(clear).findings == clear


@pytest.mark.parametrize(
    ("found", "offered"),
    [
        (Findings(2), [Work.DEEPER, Work.LOOK, Work.ROLLOUT]),
        (Findings(2, trials=36, turns=8), [Work.LOOK, Work.ROLLOUT]),
        (Findings(2, trials=648, turns=8, ending=Ending.LIMIT), [Work.ROLLOUT]),
        (Findings(2, trials=36), [Work.ROLLOUT]),
        (Findings(2, trials=216, ending=Ending.CLEAR), []),
    ],
)
def test_only_work_that_would_tell_more_is_offered(found, offered):
    analysis = Analysis(1, 1, Transcript.posing(DOUBLED), findings=found)
    assert [*filter(analysis.can_start, Work)] == offered


@pytest.mark.parametrize(
    "match",
    [
        DOUBLED,
        read_position("start jacoby roll 4-2"),
        read_position("start score 12-3 to 13 crawford"),
        read_position("long start koks cube 16 theirs score 0-8 to 9"),
        replace(
            match := read_position("long start cube to 5"), terms=replace(match.terms, crawford_rule=False)
        ),
    ],
)
def test_the_editor_asks_the_same_question_if_nothing_is_changed(match):
    frame = editor_frame(Person(1), 0, match)
    values = frame["variants"][match.terms.variant]["form"]["values"]
    position = match.seen_by(match.decider)
    assert frame["checkers"] == [position.mine, position.theirs]
    asked = read_fields("ask-board", values | {"checkers": frame["checkers"]}).match
    assert (asked.phase, asked.position, asked.dice, asked.stakes) == (
        match.phase,
        match.position,
        match.dice,
        match.stakes,
    )
