"""What follows an explanation, wherever one is given: its rolls on the board, and its lesson."""

from dataclasses import replace
from functools import partial
from typing import Literal

from bot.actions.coach import own_exercise
from bot.actions.play.access import deciding_at
from bot.actions.review.reviews import own_game
from bot.dialogs.codes import Count
from bot.dialogs.command import Actor, Archive, Gathered, Place, Reply, Report
from bot.dialogs.dialog import Dialog, Rows
from bot.dialogs.figures import Diagram
from bot.dialogs.lessons import to_lesson
from bot.domain.refusals import Cause, Refusal
from bot.views.board import ExerciseView, exercise_view
from bot.views.names import Names, roll_of
from bot.views.play.table import table_view
from bot.views.review import ReviewView
from bot.views.why import Whose, Why
from bot.words.text import paragraphs

ROLLS_IN_A_ROW = 4


class ShowRolls(Report, code="key-rolls"):
    has_picture = True

    screen: Literal["table", "exercise", "review"]
    id: Count
    moment: Count
    """The version of a table or an exercise, or the number of a review's decision."""
    roll: Count = 0
    after_best: bool = False
    in_place: bool = False

    async def run(self, me: Actor) -> Reply:
        if self.screen == "review":
            await own_game(me.tx, me.id, self.id)
        elif self.screen == "table":
            await deciding_at(me.tx, me.id, self.id, self.moment)
        elif (await own_exercise(me.tx, me.id, self.id)).version != self.moment:
            raise Refusal(Cause.STALE)
        return Reply(self, closes=self.in_place)

    async def gather(self, given: Archive) -> Gathered:
        why, names = None, ("", "")
        if self.screen == "review":
            return partial(_in_review, self, await given.reviewed(self.id))
        if self.screen == "table":
            if (table := await given.store.tables.find(self.id)) and table.version == self.moment:
                why, names = (at_table := table_view(table, given.reader, 0)).why, at_table.names
        elif exercise := await given.store.exercises.find(self.id):
            why, names = why_of_exercise(shown := exercise_view(exercise, given.reader)), shown.names
        return partial(_key_roll, self, why, names)


def further(why: Why | None, rolls: ShowRolls) -> Rows:
    """The choices under every explanation."""
    if why is None:
        return []
    words, table = why.words, rolls.id if rolls.screen == "table" else 0
    return [
        [rolls.choice(words("key-rolls")) if why.reason.rolls else None],
        [to_lesson(why.reason.principle, why.view.variant, words, table)],
    ]


def why_of_exercise(exercise: ExerciseView) -> Why | None:
    """None while it is open."""
    whose = Whose.OWN if exercise.is_answered else Whose.FOIL
    return Why.of(exercise.key, exercise.match, exercise.viewpoint, whose) if exercise.key else None


def _in_review(asked: ShowRolls, studies: list[ReviewView]) -> Dialog | None:
    found = (study for study in studies if asked.moment < len(study.review.decisions))
    return next((_key_roll(asked, study.why(asked.moment), study.names) for study in found), None)


def _key_roll(asked: ShowRolls, why: Why | None, names: Names) -> Dialog | None:
    if not (why and (key := why.reason.rolls) and asked.roll < len(key.rolls)):
        return None
    words, roll, same = why.words, key.rolls[asked.roll], replace(asked, in_place=True)
    can_switch = len(roll.sequels) > 1 and why.tells_answer
    after_best = asked.after_best and can_switch
    match, play = why.match_at(roll, after_best), roll.sequels[after_best].play
    keys = [
        replace(same, roll=at).choice(roll_of(each.dice), "primary" if at == asked.roll else None)
        for at, each in enumerate(key.rolls)
    ]
    rows = [keys[first : first + ROLLS_IN_A_ROW] for first in range(0, len(keys), ROLLS_IN_A_ROW)]
    other = words("key-after", after="worse" if after_best else "best")
    switch = replace(same, after_best=not after_best).choice(other) if can_switch else None
    back = Place("table", asked.id).choice(words("key-show-board")) if asked.screen == "table" else None
    standing = words("key-rolls-standing") if key.are_movers and len(roll.sequels) > 1 else None
    return Dialog(
        [paragraphs(why.sequel(roll, after_best), why.rolls(), standing)],
        [[switch], *rows, [back]],
        words("key-rolls-title"),
        figure=Diagram(match, why.view, names, (None, play) if after_best else (play, None)),
    )
