"""Guests' names, reported scores and corrections at real boards."""

import pytest

from bot.actions.clubs import entering, guests, organising, progress, reporting
from bot.actions.clubs.naming import read_names
from bot.domain.clubs.formats import RoundRobin, Swiss
from bot.domain.clubs.pairing import Verdict
from bot.domain.clubs.ranking import champion
from bot.domain.clubs.tournament import Plan, Stage
from bot.domain.jobs import DrawJob
from bot.domain.person import Setup
from bot.domain.refusals import Cause, Refusal
from bot.views.clubs.names import distinct_names
from bot.words import Words
from tests.bot.actions.contest import CLUB, Contest
from tests.bot.actions.doing import ANNA, BORIS

LEAGUE = RoundRobin()


async def signed_up(do, *people, kind=LEAGUE):
    contest = Contest(do, Setup(length=5))
    drafted = await contest.organise(organising.draft, CLUB, Plan(kind, contest.setup, at_boards=True))
    await contest.organise(organising.open_sign_up, drafted)
    for person in people:
        await do(entering.join, await contest.store.people.get(person), CLUB.club, drafted.id)
    return contest


def test_a_pasted_list_of_guests_loses_its_numbers_and_bullets():
    assert read_names("1. Oleg\n2)Пётр; - Nodar,\n\n• 2Pac, 3.14") == [
        "Oleg",
        "Пётр",
        "Nodar",
        "2Pac",
        "3.14",
    ]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("Пётр, петр", Cause.NAME_IS_TAKEN),
        ("Oleg, Ivan Petrov Sergey Sidorov Nodar Beridze", Cause.NAME_IS_TOO_LONG),
        ("1. , ;", Cause.NAME_IS_EMPTY),
    ],
)
async def test_a_list_with_a_bad_name_adds_no_guest(do, typed, cause):
    contest = await signed_up(do)
    with pytest.raises(Refusal) as refused:
        await contest.organise(guests.enter_guests, await contest.tournament(), typed)
    assert refused.value.cause is cause and not await contest.store.guests.of(CLUB.club)


def test_a_namesakes_number_never_makes_somebody_elses_name():
    people = [(-1, "Anna (2)"), (-2, "Anna"), (7, "Anna"), (5, "Anna")]
    assert distinct_names(people, Words("en")) == ["Anna (2)", "Anna (4)", "Anna (3)", "Anna"]


@pytest.mark.parametrize(
    ("reports", "verdict"),
    [
        ({0: (5, 2)}, Verdict.PLAYED),
        ({1: (5, 2)}, Verdict.PLAYED),
        ({1: (2, 5)}, Verdict.WITHDRAWAL),
        ({0: (5, 2), 1: (5, 4)}, Verdict.WITHDRAWAL),
    ],
)
async def test_leaving_does_not_undo_a_loss_that_is_reported_and_undisputed(do, reports, verdict):
    contest = await signed_up(do, ANNA, BORIS)
    await contest.organise(organising.start, await contest.tournament())
    for side, score in reports.items():
        found = await contest.tournament()
        await do(reporting.report, found, found.pairings[0], side, score)
    await do(entering.withdraw, await contest.tournament(), BORIS)
    (pairing,) = (await contest.tournament()).pairings
    rating = await contest.store.club_results.rating(CLUB.club, BORIS, contest.setup.variant)
    assert (pairing.verdict, pairing.winner) == (verdict, 0)
    assert bool(rating.experience) == (verdict is Verdict.PLAYED)


async def test_a_correction_of_the_points_or_one_that_is_taken_back_changes_no_rating(do):
    contest = await signed_up(do, ANNA, BORIS)
    await contest.organise(guests.enter_guests, await contest.tournament(), "Oleg, Nodar")
    await contest.organise(organising.start, await contest.tournament())

    async def enter(number, side, conceded):
        pairing = (found := await contest.tournament()).pairings[number]
        await contest.organise(reporting.enter_result, found, pairing, pairing.players[side], conceded)
        return await contest.store.club_results.rated(CLUB.club, contest.setup.variant)

    for number in range(6):
        ratings = await enter(number, 0, 1)
    assert await enter(2, 0, 4) == ratings
    assert await enter(2, 1, 0) != ratings
    assert await enter(2, 0, 1) == ratings


async def test_a_round_whose_pairing_has_failed_can_be_asked_for_again(do):
    contest = await signed_up(do, ANNA, BORIS, kind=Swiss())
    await contest.organise(organising.start, await contest.tournament())
    await do(lambda tx: tx.store.jobs.withdraw(DrawJob(0, 1)))
    await contest.organise(organising.resume, await contest.tournament())
    assert await contest.store.jobs.count(0, DrawJob) == 1


async def swiss_of_guests(do):
    contest = await signed_up(do, kind=Swiss(3))
    await contest.organise(guests.enter_guests, await contest.tournament(), "Oleg, Nodar, Vera, Gleb")
    await contest.organise(organising.start, await contest.tournament())
    await pair(do, contest)
    return contest


async def pair(do, contest):
    found = await contest.tournament()
    await do(progress.begin_round, found, found.next_draw())


async def better_seeds_win(contest, matches=2):
    for _ in range(matches):
        found = await contest.tournament()
        pairing = next(one for one in found.pairings if one.is_open)
        await contest.organise(reporting.enter_result, found, pairing, min(pairing.players), 0)


async def test_a_swiss_that_is_cut_short_ends_with_its_round_and_has_a_champion(do):
    contest = await swiss_of_guests(do)
    await better_seeds_win(contest)
    await pair(do, contest)
    await better_seeds_win(contest, matches=1)
    with pytest.raises(Refusal) as refused:
        await contest.organise(organising.end_early, await contest.tournament(), 1)
    assert refused.value.cause is Cause.ROUND_HAS_BEGUN
    await contest.organise(organising.end_early, await contest.tournament(), 2)
    assert (await contest.tournament()).stage is Stage.PLAYING
    await better_seeds_win(contest, matches=1)
    ended = await contest.tournament()
    assert (ended.stage, ended.rounds, champion(ended)) == (Stage.FINISHED, 2, 0)


async def test_a_swiss_can_end_without_a_round_that_nobody_has_begun(do):
    contest = await swiss_of_guests(do)
    assert (await contest.tournament()).early_ends == [1]
    await better_seeds_win(contest)
    await pair(do, contest)
    await contest.organise(organising.end_early, await contest.tournament(), 1)
    ended = await contest.tournament()
    assert (ended.stage, len(ended.pairings), ended.early_ends) == (Stage.FINISHED, 2, [])


async def test_a_guest_who_was_removed_is_not_taken_for_a_namesake(do):
    contest = await swiss_of_guests(do)
    found = await contest.tournament()
    await contest.organise(organising.remove, found, found.entrants[0].who)
    with pytest.raises(Refusal) as refused:
        await contest.organise(guests.enter_guests, await contest.tournament(), found.entrants[0].name)
    assert refused.value.cause is Cause.GUEST_HAS_LEFT
