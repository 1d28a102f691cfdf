"""What the lessons and the opening trainers say is legal, and where they call it best, it is."""

import pytest

from bot.domain.coach import Drill, Subject
from bot.domain.lessons.courses import COURSES, lesson_for, lesson_on
from bot.domain.lessons.openings import count_openings, opening_exercise
from bot.domain.person import Person, Preferences
from bot.views.lessons import TaskView
from bot.words import LANGUAGES
from engine.analysis import analyse_cube, analyse_plays
from engine.match.actions import Cube, Roll
from engine.review.principles import Principle
from engine.review.reviewer import outcome_of
from engine.review.themes import Theme
from engine.rules.flaws import flaw_of
from engine.rules.position import Variant
from engine.rules.steps import Rule

LESSONS = [lesson for course in COURSES.values() for lesson in course]
each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.text)
MARGIN, DEPTH = 0.04, 2
SLIPS = {Rule.NOT_YOUR_CHECKER, Rule.NOT_YOUR_TURN}


def lead_of_answer(task, judge):
    """Over the best other choice."""
    match, answer = task.match, task.key.played.action
    if match.dice:
        plays = analyse_plays(judge, match.turn, match.stakes, DEPTH, 2, answer.steps)
        equities = {play.steps: play.equity for play in plays}
        return equities.pop(answer.steps) - max(equities.values())
    cube = analyse_cube(judge, match.position, match.stakes, DEPTH)
    gain, saving = min(cube.take, cube.drop) - cube.no_double, cube.drop - cube.take
    return {Cube.DOUBLE: gain, None: -gain, Cube.TAKE: saving, Cube.DROP: -saving}[answer]


@each_lesson
def test_every_answer_is_legal_in_a_position_that_a_game_can_reach(lesson):
    assert 3 <= len(lesson.tasks) <= 5
    for task in lesson.tasks:
        assert flaw_of(task.match.position) is None
        for choice in task.key.choices:
            assert task.match.after(choice.action or Roll((2, 1))) != task.match
        assert len({outcome_of(task.match, each.action) for each in task.key.choices}) == len(task.answers)


@each_lesson
def test_a_principles_answer_is_clearly_best(lesson, judges):
    assert lesson.rules or all(task.is_judged for task in lesson.tasks)
    for task in lesson.tasks:
        assert not task.is_judged or lead_of_answer(task, judges(lesson.variant)) >= MARGIN, task.position


@each_lesson
def test_every_task_has_its_own_short_words_in_every_language(lesson):
    for language in LANGUAGES:
        reader = Person(1, device_language=language)
        tasks = [TaskView(reader, lesson, number, 0) for number in range(len(lesson.tasks))]
        said = [tasks[0].title, tasks[0].idea, *(text for t in tasks for text in (t.asked, t.explained))]
        assert len(set(said)) == len(said) and max(map(len, said)) <= 170
        assert TaskView(reader, lesson, len(tasks), 0).asked == tasks[0].title  # No words are left over.


def test_long_nardys_points_are_named_as_the_readers_board_shows_them():
    readers = (Person(1, settings=Preferences(counts_down=down)) for down in (False, True))
    up, down = (TaskView(reader, COURSES[Variant.LONG][0], 0, 0).idea for reader in readers)
    assert "point 1, round to your home, 19 to 24" in up and "point 24, round to your home, 6 to 1" in down


def test_every_rule_and_principle_has_a_lesson():
    matters = [*(set(Rule) - SLIPS), *Principle]
    assert [each for each in matters if not any(lesson_on(variant, each) for variant in Variant)] == []
    for variant in Variant:
        assert lesson_on(variant, Principle.SAVE_MARS).name == "mars"
        assert lesson_for(Drill(variant, Subject.CUBE)).name == "cube"


def test_every_kind_of_mistake_has_a_lesson():
    for theme in set(Theme) - {Theme.NONE}:
        assert any(lesson_for(Drill(variant, theme)) for variant in Variant), theme


@pytest.mark.parametrize("variant", Variant)
def test_an_opening_lists_legal_plays_best_first(variant):
    seen = set()
    for number in range(count_openings(variant)):
        exercise = opening_exercise(variant, number, 1)
        losses = [choice.loss for choice in exercise.key.choices]
        assert len(losses) > 1 and losses == sorted(losses) and losses[0] == 0
        seen.add(exercise.position.lines)
    assert len(seen) == count_openings(variant) >= {Variant.SHORT: 15 + 15 * 21, Variant.LONG: 100}[variant]
