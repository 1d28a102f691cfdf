"""Actions at a table refuse with a cause, or emit events."""

import subprocess
import sys
from dataclasses import replace

import pytest

from bot.actions.lobby import invites, rematches
from bot.actions.play import clocks, moving, resigning, seating
from bot.domain import limits
from bot.domain.clock import DAY
from bot.domain.person import Person, Setup
from bot.domain.play.moves import Throw
from bot.domain.play.resignation import Offer, Price
from bot.domain.play.table import Outcome
from bot.domain.play.timer import TimeControl
from bot.domain.refusals import Cause
from engine.match.actions import Cube, Ending, Play
from engine.match.terms import Scoring
from engine.rules.steps import Rule
from engine.rules.turn import IllegalMove, Step
from tests.bot.actions.doing import ANNA, BORIS, CLARA

PLAY = Play((Step(13, 5), Step(13, 3)))


async def test_a_move_is_stored_and_announced(do):
    table = await do.friends()
    await do(moving.make_move, ANNA, table.id, table.version, PLAY)
    assert do.events == ["TableMoved"]
    assert do.heard[0].table == await do.table(table.id) and do.heard[0].table.decider == BORIS


@pytest.mark.parametrize(
    ("person", "other_table", "behind", "move", "cause"),
    [
        (CLARA, 0, 0, PLAY, Cause.NOT_YOURS),
        (ANNA, 1, 0, PLAY, Cause.GONE),
        (ANNA, 0, 1, PLAY, Cause.STALE),
        (ANNA, 0, 0, Throw.ROLL, Cause.ALREADY_ROLLED),
        (ANNA, 0, 0, Cube.TAKE, Cause.NOBODY_HAS_DOUBLED),
    ],
)
async def test_a_move_that_is_not_due_is_refused(do, person, other_table, behind, move, cause):
    table = await do.friends()
    at = table.id + other_table, table.version - behind
    assert await do.refusal(moving.make_move, person, *at, move) is cause
    assert await do.table(table.id) == table


@pytest.mark.parametrize(
    ("person", "play", "rule"),
    [
        (BORIS, PLAY, Rule.NOT_YOUR_TURN),
        (ANNA, Play((Step(24, 5), Step(13, 3))), Rule.POINT_CLOSED),
        (ANNA, Play((Step(13, 5),)), Rule.BOTH_DICE),
    ],
)
async def test_an_illegal_play_names_its_rule(do, person, play, rule):
    table = await do.friends()
    with pytest.raises(IllegalMove) as illegal:
        await do(moving.make_move, person, table.id, table.version, play)
    assert illegal.value.rule is rule and await do.table(table.id) == table


async def test_a_double_waits_for_its_answer(do):
    table = await do.friends(scoring=Scoring.CUBE, length=5)
    await do(moving.make_move, ANNA, table.id, table.version, PLAY)
    assert await do.refusal(moving.make_move, BORIS, table.id, table.version + 1, PLAY) is Cause.ROLL_FIRST
    await do(moving.make_move, BORIS, table.id, table.version + 1, Cube.DOUBLE)
    assert await do.refusal(moving.make_move, ANNA, table.id, table.version + 2, PLAY) is Cause.ANSWER_FIRST
    await do(moving.make_move, ANNA, table.id, table.version + 2, Cube.DROP)
    assert do.events[:2] == ["TableMoved", "GameFinished"] and "MatchFinished" not in do.events
    await do(moving.start_next_game, BORIS, table.id, 1)
    assert await do.refusal(moving.start_next_game, ANNA, table.id, 1) is Cause.ALREADY_STARTED


async def test_there_are_no_hints_against_a_person(do):
    table = await do.friends()
    assert await do.refusal(moving.ask_for_hint, ANNA, table.id, table.version) is Cause.NO_HINTS


async def test_an_offer_is_made_once_answered_by_the_other_and_lapses_with_a_move(do):
    table, offer = await do.friends(), Offer(0, 1)
    resign, answer = (ANNA, table.id, 1, 1, offer), (table.id, table.version, offer)
    assert await do.refusal(resigning.resign_game, ANNA, table.id, 1, 2, offer) is Cause.PRICE_CHANGED
    assert await do(resigning.resign_game, *resign) is False and do.events == ["OfferMade"]
    assert await do.refusal(resigning.resign_game, *resign) is Cause.OFFER_REPEATED
    assert await do.refusal(resigning.answer_offer, ANNA, *answer, True) is Cause.NOT_YOURS
    await do(moving.make_move, ANNA, table.id, table.version, PLAY)
    assert await do.refusal(resigning.answer_offer, BORIS, *answer, True) is Cause.OFFER_LAPSED


async def test_an_offer_that_would_lose_the_match_all_the_same_is_not_among_the_choices(do):
    assert Price.of((await do.friends(length=5)).match, 0) == Price(1, 3, False, (2, 1))
    assert Price.of((await do.friends(length=2)).match, 0) == Price(1, 3, True, (1,))


async def test_a_match_ends_with_its_last_game_and_a_rematch_needs_both(do):
    table = await do.friends()
    assert await do.refusal(rematches.ask_for_rematch, ANNA, table.id) is Cause.ALREADY_STARTED
    await do(resigning.resign_game, ANNA, table.id, 1, 1, Offer(0, 3))
    assert do.events[:3] == ["TableMoved", "GameFinished", "MatchFinished"]
    assert (await do.table(table.id)).outcome == Outcome(1, Ending.RESIGNED)
    assert await do(rematches.ask_for_rematch, ANNA, table.id) is None and do.events == ["RematchAsked"]
    assert await do(rematches.ask_for_rematch, ANNA, table.id) is None and not do.events
    rematch = await do.table(await do(rematches.ask_for_rematch, BORIS, table.id))
    assert rematch.seats == tuple(replace(seat, serial=2) for seat in table.seats)
    assert rematch.terms == table.terms and rematch.is_running


async def test_a_match_is_claimed_only_by_the_one_kept_waiting_for_seven_days(do):
    table = await do.friends()
    assert await do.refusal(resigning.claim, BORIS, table.id) is Cause.TOO_EARLY_TO_CLAIM
    do.now += 7 * DAY
    assert await do.refusal(resigning.claim, ANNA, table.id) is Cause.TOO_EARLY_TO_CLAIM
    await do(resigning.claim, BORIS, table.id)
    assert (await do.table(table.id)).outcome == Outcome(1, Ending.CLAIMED)


async def test_a_clock_starts_only_when_its_owner_has_been_shown_that_decision(do):
    table = await do.friends(clock=TimeControl.MOVE)
    for person, version in ((BORIS, table.version), (ANNA, table.version - 1)):
        await do(clocks.start_clock, person, table.id, version)
        assert not do.events
    for events in (["ClockStarted"], []):
        await do(clocks.start_clock, ANNA, table.id, table.version)
        assert do.events == events
        do.now += 100
    assert (await do.table(table.id)).timer.deadline(0) == do.now + 100


async def test_past_the_limit_nobody_is_seated_and_the_invite_stays_open(do):
    invite = await do(invites.invite, ANNA, Setup())
    for _ in range(limits.RUNNING_TABLES):
        await do(seating.play_on_one_screen, Person(ANNA), Setup())
    assert await do.refusal(seating.play_computer, Person(ANNA), Setup()) is Cause.TOO_MANY_TABLES
    assert await do.refusal(invites.accept, BORIS, invite.code) is Cause.OPPONENT_IS_BUSY
    assert await do(invites.as_guest, BORIS, invite.code) == invite


async def test_a_subscriber_that_fails_undoes_the_action_and_no_listener_hears_of_it(do):
    async def failing(tx, event):
        raise RuntimeError

    table = await do.friends()
    do.core.subscribers.append(failing)
    with pytest.raises(RuntimeError):
        await do(moving.make_move, ANNA, table.id, table.version, PLAY)
    assert not do.heard and await do(lambda tx: tx.store.tables.find(table.id)) == table


def test_the_actions_load_neither_telegram_nor_pillow():
    script = "import sys, bot.actions.subscribers; print(sorted({'telegram', 'PIL'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "[]\n"
