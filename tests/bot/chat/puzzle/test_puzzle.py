"""The day's puzzle."""

import pytest

from bot.domain.clock import DAY
from bot.domain.play.transcript import Transcript
from bot.domain.puzzle import Puzzle, day_of
from engine.match.actions import Play
from engine.notation.plays import read_legs, readings
from engine.notation.typed import read_position
from engine.review.verdicts import Alternative, Decision, Kind
from engine.rules.position import Variant
from tests.bot.club import labels

BEST, OTHER = "8/5 6/5", "24/21 24/23"


async def set_puzzle(club):
    """Spares the search."""
    match = read_position("start 3-1")
    best, other = (
        Alternative(Play(readings(match.turn, read_legs(text))[0].steps), loss, 0.5, (0.1, 0.1))
        for text, loss in ((BEST, 0), (OTHER, 0.2))
    )
    key = Decision(0, 0, Kind.PLAY, best, (best, other), counted=True)
    async with club.store() as store:
        await store.puzzles.save(Puzzle(day_of(club.now), Transcript.posing(match), key))


async def solve(person, play=BEST):
    await person.say("/puzzle")
    return (await person.say(play)).text


@pytest.mark.parametrize("variant", Variant)
async def test_all_who_ask_get_the_same_puzzle_from_the_computers_games(club, anna, boris, variant):
    for person in anna, boris:
        person.user.send(f"/puzzle {variant}")
    await club.settle(jobs=True)
    assert (anna.last.text, labels(anna.last)) == (boris.last.text, labels(boris.last))
    assert "Nobody has answered" in anna.last.text and len(anna.inbox) == 1
    async with club.store() as store:
        puzzle = await store.puzzles.find(day_of(club.now), variant)
    number = (lambda point: 25 - point) if variant.is_long else int
    best = " ".join(f"{number(s.start)}/{number(s.end)}" for s in puzzle.key.choices[0].action.steps)
    assert "Solved!" in (await anna.say(best)).text


async def test_the_verdict_tells_how_many_solved_it_and_why_a_play_is_worse(club, anna, boris):
    await set_puzzle(club)
    assert "Solved by 1 of 1 so far. Your streak: 1 day." in await solve(anna)
    missed = await solve(boris, OTHER)
    assert "Not this time" in missed and "Make good points" in missed
    assert "Solved by 1 of 2 so far. Your streak: 0 days." in missed


async def test_there_is_one_try_and_asking_again_shows_where_it_stands(club, anna):
    await set_puzzle(club)
    await anna.say("/puzzle")
    await anna.say("/puzzle")
    assert [bool(message.keyboard) for message in anna.inbox] == [False, True]
    await anna.tap("Menu")
    await anna.tap("Show the answer")
    assert "over" in await solve(anna)
    assert "Solved by 0 of 1" in (await anna.say("/puzzle")).text


async def test_a_streak_grows_by_the_day_and_ends_with_a_miss_or_a_day_left_out(club, anna):
    for days, play, streak in (0, BEST, 1), (1, BEST, 2), (2, BEST, 1), (1, OTHER, 0), (1, BEST, 1):
        await club.wait(days * DAY)
        await set_puzzle(club)
        assert f"Your streak: {streak} day" in await solve(anna, play)


async def test_attempts_go_with_their_person_and_puzzles_with_time(club, anna):
    await set_puzzle(club)
    await solve(anna)
    await anna.say("/forget")
    await anna.tap("Erase me")
    day = day_of(club.now)
    async with club.store() as store:
        assert await store.puzzles.attempt(anna.id, day, Variant.SHORT) is None
        assert (await store.puzzles.find(day, Variant.SHORT)).solved == 1
    await club.wait(32 * DAY)
    async with club.store() as store:
        assert await store.puzzles.find(day, Variant.SHORT) is None


async def test_it_speaks_russian_and_explains_an_unknown_word(club):
    await set_puzzle(club)
    vera = club.person("Вера", "ru")
    assert "/puzzle длинные" in (await vera.say("/puzzle завтра")).text
    await vera.press(vera.last, "game:short")
    assert "Решили: 1 из 1. Ваша серия: 1 день." in await solve(vera)
