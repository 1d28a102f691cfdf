"""/coach names the costliest habit."""

import re
from dataclasses import replace
from itertools import islice
from random import Random

from bot.domain.jobs import SortJob
from engine.duel import play_game
from engine.match.actions import Cube, Resign, read_action
from engine.match.match import Phase
from engine.match.record import Game
from engine.match.terms import Scoring, Terms
from engine.rules.position import Variant
from engine.search.players import Searcher
from tests.bot.chat.review.matches import MONEY, POOR_START, send, tap, written
from tests.bot.club import labels


def ending_in_a_rash_double(judge, seed):
    """Side 0 plays well, and then doubles in an even game. None if it is not even."""
    game = play_game(Terms(Variant.SHORT, Scoring.MARS), [Searcher(judge)] * 2, Random(seed))
    for index, (match, _) in islice(enumerate(game.moments()), 28, 32):
        if match.phase is Phase.ROLL and match.mover == 0:
            is_even = (
                Searcher(judge).weigh(match.position, Game(MONEY, (0, 0), False, ()).start.stakes).win < 0.55
            )
            actions = (*game.actions[:index], Cube.DOUBLE, Cube.TAKE, Resign(0, 1))
            return Game(MONEY, (0, 0), False, actions) if is_even else None
    return None


async def test_the_coach_waits_for_enough_games_then_names_the_leak_shows_it_and_drills_it(anna, judges):
    assert "have none yet" in (await anna.say("/coach")).text
    found = (ending_in_a_rash_double(judges(Variant.SHORT), seed) for seed in range(99))
    games = list(islice(filter(None, found), 5))
    for game in games[:4]:
        await send(anna, written(("Vera", "Timur"), [game]))
    await tap(anna, "I am Vera")
    assert "Too few games" in (page := await anna.say("/coach")).text and "have 4" in page.text
    await send(anna, written(("Vera", "Timur"), games[4:]))
    assert re.search(r"PR \d+\.\d", labels(await anna.say("/review"))[0])
    page = await anna.say("/coach")
    assert page.photo and "leak: wrong doubles" in page.text and "I count 5 such" in page.text
    assert "From 10 games on" in page.text and "against Timur" in page.text
    assert "has 5 positions due" in page.text
    await anna.tap("See the example")
    assert "Played: Double" in anna.last.text and anna.last is not page
    await anna.tap("Lesson: The doubling cube", page)
    for answer in "double", "roll", "take":
        await anna.say(answer)
        await anna.tap("Next")
    assert "🎯 My own mistakes (5)" in labels(await anna.say("drop"))
    assert (await anna.say("/coach")).text == page.text
    await anna.tap("Drill it")
    await anna.tap("🎲 Roll")
    assert "Right!" in anna.last.text and "Next position (4 due)" in labels(anna.last)
    await anna.say("/settings")
    await anna.tap("Русский")
    assert "слабое место: лишние удвоения" in (await anna.say("тренер")).text


async def test_the_coach_counts_the_mistakes_of_short_games_as_its_drill_does(anna):
    def game(die):
        lines = (*POOR_START[:2], f"roll 6 {die}", f"play 13 6 13 {die}" if die > 1 else "play 13 6 8 1")
        return Game(MONEY, (0, 0), False, (*map(read_action, lines), Resign(0, 1)))

    games = [replace(game(die), score=(0, die - 1)) for die in range(1, 6)]
    await send(anna, written(("Vera", "Timur"), games))
    await tap(anna, "I am Vera")
    page = await anna.say("/coach")
    assert "I count 5 such mistakes," in page.text and "The drill has 5 positions due" in page.text


async def test_games_that_are_still_being_sorted_are_not_called_too_few(club, anna):
    async with club.store() as store:
        await store.jobs.add(SortJob(anna.id, 1))
    assert "still going through" in (await anna.say("/coach")).text
