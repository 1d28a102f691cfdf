"""What a person does by hand, and what is done for them: the first move, and the end of a race."""

from dataclasses import replace

import pytest

from bot.actions.play import moving, resigning, seating
from bot.dialogs.play.moves import controls, prompt
from bot.dialogs.play.race import to_finish_by_hand, to_finish_race
from bot.domain.person import Person, Setup
from bot.domain.play.moves import Throw
from bot.domain.play.resignation import Offer, Price
from bot.domain.play.transcript import Transcript
from bot.domain.record.revising import Revision, revised
from bot.domain.refusals import Cause
from bot.views.play.story import told
from bot.views.play.table import table_view
from bot.webapp.frames.table import table_frame
from engine.match.actions import AutomaticPlay, Cube, Ending, Forfeit, Play
from engine.match.match import Phase
from engine.match.terms import Scoring
from engine.review.reviewer import review_game
from engine.rules.position import Variant
from engine.rules.steps import OFF
from tests.bot.actions.doing import ANNA, BORIS
from tests.bot.running.samples import cheap_judges
from tests.bot.situations import arranged
from tests.engine.setups import short

LONG = Setup(Variant.LONG)
RACE = short({8: 2, 6: 4, 5: 3, 2: 1}, {6: 5, 4: 3, 3: 2})


async def test_a_first_game_waits_for_the_roll_and_for_a_forced_first_play(do):
    table = await do.table(await do(seating.play_on_one_screen, Person(ANNA), LONG))
    view = table_view(table, Person(ANNA), 0)
    assert table.cup.thrown == 0 and controls(view) == [Throw.ROLL] and "higher starts" in prompt(view)
    for move in (Play(()), Cube.DOUBLE):
        assert await do.refusal(moving.make_move, ANNA, table.id, 0, move) is Cause.ROLL_FIRST
    await do(moving.make_move, ANNA, table.id, 0, Throw.ROLL)
    table = await do.table(table.id)
    assert table.match.turn.choices == 1 and not any(event.dice for event in table.match.events)
    assert "with the higher die" in told(table.match.events[-1], view)


async def test_a_later_game_goes_on_to_its_first_choice(do):
    await do(lambda tx: tx.store.people.save(Person(ANNA, has_played=True)))
    table = await do.table(await do(seating.play_on_one_screen, Person(ANNA, has_played=True), LONG))
    assert table.match.turn.choices > 1 and any(event.forced for event in table.match.events)


async def test_before_the_first_roll_there_is_no_hint_but_one_can_resign(do):
    table = await do.table(await do(seating.play_computer, Person(ANNA), LONG))
    assert await do.refusal(moving.ask_for_hint, ANNA, table.id, 0) is Cause.ROLL_FIRST
    await do(resigning.resign_game, ANNA, table.id, 1, 1, Offer(0, Price.of(table.match, 0).margin))
    assert not (await do.table(table.id)).is_running


async def racing(do, **setup):
    """Anna has 2-1 to play."""
    table = await do.friends(**setup)
    table = replace(table, transcript=Transcript(table.terms, lines=(arranged(RACE), "roll 2 1")))
    await do(lambda tx: tx.store.tables.save(table))
    return table


async def test_a_race_is_finished_for_one_side_in_plain_sight_and_counts_in_no_review(do):
    table = await racing(do)
    await do(moving.finish_race, ANNA, table.id, table.version)
    while (table := await do.table(table.id)).is_in_game:
        assert table.decider == BORIS
        await do(moving.make_move, BORIS, table.id, table.version, Play(table.match.turn.ending(0).steps))
    plays = [event for event in table.match.events if event.dice and not event.forced]
    assert all(isinstance(event.action, AutomaticPlay) == (event.side == 0) for event in plays)
    assert "(automatic)" in told(plays[0], table_view(table, Person(BORIS), 0))
    review = review_game(cheap_judges(Variant.SHORT), table.transcript.game, depth=0)
    assert {made.side for made in review.decisions if made.counted} <= {1} and len(review.decisions) > 4


async def test_a_race_is_taken_back_by_its_own_player_and_ends_with_its_game(do):
    table = await racing(do, length=3, scoring=Scoring.MARS)
    await do(moving.finish_race, ANNA, table.id, table.version)
    await do(moving.finish_by_hand, BORIS, table.id)
    table = await do.table(table.id)
    assert [bool(to_finish_by_hand(table_view(table, Person(one), 0))) for one in (ANNA, BORIS)] == [
        True,
        False,
    ]
    assert not table.after(Forfeit(1, Ending.RESIGNED)).at_next_game().automatic
    await do(moving.finish_by_hand, ANNA, table.id)
    await do(moving.make_move, BORIS, table.id, table.version, Play(table.match.turn.ending(0).steps))
    table = await do.table(table.id)
    assert table.decider == ANNA and to_finish_race(table_view(table, Person(ANNA), 0))


async def test_undo_with_ones_own_dice_takes_the_race_back(do):
    table = await racing(do)
    await do(moving.finish_race, ANNA, table.id, table.version)
    assert not revised(await do.table(table.id), Revision.UNDO).automatic


async def test_the_cube_stays_with_who_finishes_automatically(do):
    table = await racing(do, scoring=Scoring.CUBE)
    await do(moving.finish_race, ANNA, table.id, table.version)
    for person, move in ((BORIS, Cube.DOUBLE), (ANNA, Cube.TAKE)):
        await do(moving.make_move, person, table.id, (await do.table(table.id)).version, move)
    table = await do.table(table.id)
    await do(moving.make_move, BORIS, table.id, table.version, Play(table.match.turn.ending(0).steps))
    table = await do.table(table.id)
    assert table.decider == ANNA and table.match.phase is Phase.ROLL


@pytest.mark.parametrize(("roll", "off"), [("6 5", 2), ("2 1", 1), ("3 3", 2)])
async def test_an_automatic_play_bears_off_all_that_it_can(do, roll, off):
    table, home = await do.friends(), short({6: 4, 5: 3, 2: 1}, {6: 5})
    table = replace(table, transcript=Transcript(table.terms, lines=(arranged(home), f"roll {roll}")))
    assert table.after_automatic_play().match.seen_by(0).mine[OFF] == home.mine[OFF] + off


async def test_only_a_race_is_finished_automatically(do):
    table = await do.friends()
    assert to_finish_race(table_view(table, Person(ANNA), 0)) is None
    assert await do.refusal(moving.finish_race, ANNA, table.id, table.version) is Cause.NO_RACE


async def test_a_skipped_turn_is_in_the_frame_with_its_rule_until_the_player_has_moved(do):
    table, barred = await do.friends(), short({25: 1, 13: 14}, {6: 5, 5: 2, 10: 8})
    lines = (arranged(barred), "roll 6 5", "play", "roll 2 1", "play 10 2 10 1", "roll 4 3", "play 25 4 13 3")
    notes = []
    for count in (4, 6, 7):
        table = replace(table, transcript=Transcript(table.terms, lines=lines[:count]))
        notes.append(table_frame(table_view(table, Person(ANNA, has_played=True), 0), None, None)["note"])
    assert notes == ["⚪ Anna 6-5: no move, cannot enter from the bar"] * 2 + [""]
