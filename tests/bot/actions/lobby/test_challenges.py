"""Whom one may challenge."""

from bot.actions.lobby import forgetting, invites
from bot.actions.play.seating import open_table, seats_for
from bot.domain import limits
from bot.domain.person import Setup
from bot.domain.play.table import Origin
from bot.domain.play.timer import TimeControl
from bot.domain.refusals import Cause
from tests.bot.actions.doing import ANNA, BORIS, CLARA


async def listed(do, person):
    return [each.seat.person for each in await do.core.database.archive().contacts.linked(person, 0, 9)]


async def test_a_stranger_cannot_be_challenged(do):
    await do(open_table, Origin.SEARCH, await do(seats_for, ANNA, BORIS), Setup().terms)
    assert await listed(do, ANNA) == []
    for other in (ANNA, BORIS, CLARA, 99):
        assert await do.refusal(invites.challenge, ANNA, other) is Cause.NO_CHALLENGES


async def test_one_challenge_waits_between_two_people_on_their_last_terms(do):
    last = await do.friends(length=5, clock=TimeControl.DAILY)
    made = await do(invites.challenge, BORIS, ANNA)
    assert (made.terms, made.clock) == (last.terms, TimeControl.DAILY)
    assert await do(invites.challenge, BORIS, ANNA) == await do(invites.challenge, ANNA, BORIS) == made
    assert await do.refusal(invites.accept, CLARA, made.code) is Cause.NOT_INVITED
    assert await do.refusal(invites.refuse_challenges, CLARA, made.code, False) is Cause.NOT_INVITED
    assert set((await do.table(await do(invites.accept, ANNA, made.code))).people) == {ANNA, BORIS}


async def test_challenges_are_refused_from_one_person_or_from_all(do):
    await do.friends()
    await do(invites.refuse_challenges, BORIS, (await do(invites.challenge, ANNA, BORIS)).code, False)
    assert await do.refusal(invites.challenge, ANNA, BORIS) is Cause.NO_CHALLENGES
    await do(invites.refuse_challenges, ANNA, (await do(invites.challenge, BORIS, ANNA)).code, True)
    await do.friends()
    assert await do.refusal(invites.challenge, BORIS, ANNA) is Cause.NO_CHALLENGES
    assert await do(invites.challenge, ANNA, BORIS)


async def test_nobody_rings_another_without_end_by_withdrawing_each_challenge(do):
    await do.friends()
    for _ in range(limits.CHALLENGES):
        await do(invites.withdraw, ANNA, (await do(invites.challenge, ANNA, BORIS)).code)
    assert await do.refusal(invites.challenge, ANNA, BORIS) is Cause.TOO_MANY_CHALLENGES
    await do(invites.accept, ANNA, (await do(invites.challenge, BORIS, ANNA)).code)
    assert await do(invites.challenge, ANNA, BORIS)


async def test_whoever_is_forgotten_leaves_the_list_with_their_challenges(do):
    await do.friends()
    await do(invites.challenge, ANNA, BORIS)
    assert await listed(do, ANNA) == [BORIS]
    await do(forgetting.forget, BORIS, None)
    assert await listed(do, ANNA) == await do.core.database.archive().invites.open_of(ANNA, do.now) == []
