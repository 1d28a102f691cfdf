"""What follows an explanation, wherever one is given: its rolls on the board, and its lesson."""

from dataclasses import replace
from functools import partial
from typing import Literal

from bot.actions.coach import own_exercise
from bot.actions.play.access import deciding_at, tables_in_view
from bot.actions.review.reviews import own_game
from bot.dialogs.codes import Count
from bot.dialogs.command import Actor, Archive, Gathered, Place, Reply, Report
from bot.dialogs.dialog import Dialog, Rows, in_rows
from bot.dialogs.figures import Diagram
from bot.dialogs.lessons import to_lesson
from bot.domain.play.table import Table
from bot.domain.refusals import Cause, Refusal
from bot.domain.review.fair_play import is_fair
from bot.views.board import ExerciseView, exercise_view
from bot.views.names import roll_of
from bot.views.play.table import TableView, table_view
from bot.views.review import ReviewView
from bot.views.why import Whose, Why
from bot.words.text import paragraphs
from engine.review.why import reason_for

ROLLS_IN_A_ROW = 4

Explained = TableView | ExerciseView | ReviewView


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
        tables = await tables_in_view(given.store, given.reader.id)
        return partial(_key_roll, self, await self._explained(given), tables)

    async def _explained(self, given: Archive) -> Explained | None:
        if self.screen == "review":
            studies = await given.reviewed(self.id)
            return next((study for study in studies if self.moment < len(study.review.decisions)), None)
        if self.screen == "table":
            table = await given.store.tables.find(self.id)
            return table_view(table, given.reader, 0) if table and table.version == self.moment else None
        exercise = await given.store.exercises.find(self.id)
        return exercise_view(exercise, given.reader) if exercise else None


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
    """None while it is open, and for a lesson's task, which has words of its own."""
    if (key := exercise.key) is None or exercise.task:
        return None
    key = replace(key, reason=key.reason or reason_for(exercise.match, key))  # An opening's key has none.
    return Why.of(key, exercise.match, exercise.viewpoint, Whose.OWN if exercise.is_answered else Whose.FOIL)


def _why_in(shown: Explained, moment: int) -> Why | None:
    if isinstance(shown, ReviewView):
        return shown.why(moment)
    return shown.why if isinstance(shown, TableView) else why_of_exercise(shown)


def _key_roll(asked: ShowRolls, shown: Explained | None, tables: list[Table]) -> Dialog | None:
    why = _why_in(shown, asked.moment) if shown else None
    if not (shown and why and (key := why.reason.rolls) and asked.roll < len(key.rolls)):
        return None
    # A key roll is played one move on from the position explained, and a running game may stand there.
    if not is_fair([why.match_at(key.rolls[0], after_best).position for after_best in (False, True)], tables):
        return Dialog([why.words(Cause.RUNNING_GAME)], title=why.words("key-rolls-title"))
    words, roll, same = why.words, key.rolls[asked.roll], replace(asked, in_place=True)
    can_switch = len(roll.sequels) > 1 and why.tells_answer
    after_best = asked.after_best and can_switch
    match, play = why.match_at(roll, after_best), roll.sequels[after_best].play
    keys = [
        replace(same, roll=at).choice(roll_of(each.dice), "primary" if at == asked.roll else None)
        for at, each in enumerate(key.rolls)
    ]
    other = words("key-after", after="worse" if after_best else "best")
    switch = replace(same, after_best=not after_best).choice(other) if can_switch else None
    back = Place("table", asked.id).choice(words("key-show-board")) if asked.screen == "table" else None
    standing = words("key-rolls-standing") if key.are_movers and len(roll.sequels) > 1 else None
    return Dialog(
        [paragraphs(why.sequel(roll, after_best), why.rolls(), standing)],
        [[switch], *in_rows(keys, ROLLS_IN_A_ROW), [back]],
        words("key-rolls-title"),
        figure=Diagram(match, why.view, shown.names, (None, play) if after_best else (play, None)),
    )
