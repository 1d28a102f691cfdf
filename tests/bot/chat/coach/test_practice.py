"""Mistakes return at growing intervals."""

import re

import pytest

from bot.actions.coach import keep_position
from bot.actions.review.uploads import claim
from bot.chat.kit.request import BOTTOM
from bot.domain.clock import DAY
from bot.domain.play.transcript import Transcript
from bot.store.upkeep import REMEMBER
from engine.match.terms import Scoring, Terms
from engine.rules.position import Variant
from tests.bot.chat.review.matches import match_file, send, tap
from tests.bot.club import labels


@pytest.fixture
async def vera(anna):
    """She has two exercises."""
    await send(anna, match_file())
    await tap(anna, "I am Vera")
    return anna


async def solve(person):
    """The exercise on the board. Returns the days until it returns."""
    async with person.club.store() as store:
        board = await store.messages.board_above(person.id, BOTTOM, False)
        steps = (await store.exercises.find(board)).key.choices[0].action.steps
    verdict = await person.say(" ".join(f"{step.start}/{step.end}" for step in steps))
    assert "Right!" in verdict.text
    return int(re.search(r"returns in (\d+) days", verdict.text)[1]) if "days" in verdict.text else 1


async def solve_all(person):
    days = []
    while "Done" in labels(await person.say("/practice")):
        days.append(await solve(person))
    return days


async def test_a_solved_mistake_returns_later_each_time(club, vera):
    waits = []
    for _ in range(3):
        waits.append(max(await solve_all(vera)))
        assert f"returns in {waits[-1]} days" in vera.last.text
        await club.restart(down_for=waits[-1] * DAY)
    assert waits[0] < waits[1] < waits[2]


async def test_a_missed_one_comes_again_after_the_others_and_then_soon(vera):
    missed = (await vera.say("/practice")).text
    await vera.tap("Menu")
    await vera.tap("Show the answer")
    assert "return shortly" in vera.last.text
    *others, last = await solve_all(vera)
    assert last == 1 < min(others) and re.search(r"\d-\d", missed)


async def test_one_that_is_left_halfway_makes_way_for_the_next_and_is_not_lost(vera):
    first, second = [(await vera.say("/practice")).text for _ in range(2)]
    assert first != second and len(await solve_all(vera)) >= 2


async def test_practice_by_theme_stays_in_its_theme(vera):
    themes = labels(await vera.say("/practice whatever"))
    theme, count = themes[-1].split(" · ")
    await vera.say(f"/practice {theme.upper()}")
    for _ in range(int(count) - 1):
        await solve(vera)
        await vera.tap("Next position")
    await solve(vera)
    assert not any("Next position" in label for label in labels(vera.last))
    await vera.tap("By theme")
    assert labels(vera.last) == themes[:-1]


async def test_a_position_can_be_taken_out_and_any_move_of_a_review_kept(vera):
    while "Done" in labels(await vera.say("/practice")):
        await solve(vera)
        assert "out of your practice" in await vera.tap("Don't repeat")
    assert "no blunders" in vera.last.text
    await vera.tap("All moves")
    await vera.tap("2. 4-2")
    await tap(vera, "Keep")
    assert "Kept" in vera.last.text
    await tap(vera, "☆ Keep")
    assert "already" in vera.last.text and "4-2" in (await vera.say("/practice kept")).text


async def change_sides(person, side):
    async with person.club.service.core.transaction() as tx:
        (entry,) = await tx.store.library.page(person.id, 0, 1)
        await claim(tx, person.id, entry.last.match_id, side)
    await person.club.settle(jobs=True)


async def test_what_was_dropped_or_learnt_outlasts_a_change_of_sides_and_a_sweep(club, vera):
    await vera.say("/practice")
    await solve(vera)
    await vera.tap("Don't repeat")
    days = min(await solve_all(vera))
    await change_sides(vera, 1)
    async with club.service.core.transaction() as tx:
        await tx.store.upkeep.sweep_some(tx.now + REMEMBER + DAY)
    await change_sides(vera, 0)
    assert f"returns in {days} days" in (await vera.say("/practice")).text


async def test_a_kept_position_of_long_nardy_is_asked_once(club, anna):
    await anna.say("/start")
    terms = Terms(Variant.LONG, Scoring.MARS)
    position = Transcript(
        terms, lines=("roll 6 5", "play 24 6 18 5", "roll 2 1", "play 24 2 22 1", "roll 4 3")
    )
    for answer in ("Kept", "already"):
        async with club.service.core.transaction() as tx:
            await keep_position(tx, anna.id, position)
        await club.settle(jobs=True)
        assert answer in anna.last.text
    assert labels(await anna.say("/practice themes")) == ["Kept positions · 1"]
    await anna.tap("Kept positions")
    assert "4-3" in anna.board.text
