"""My level, and the rungs that a person has beaten."""

from dataclasses import replace

import pytest

from bot.actions import online
from bot.actions.lobby.rematches import ask_for_rematch
from bot.actions.play import moving
from bot.actions.play.flow import act
from bot.actions.play.seating import play_computer, play_on_one_screen
from bot.dialogs.lobby import new_game
from bot.dialogs.statistics import results
from bot.domain.ladder import MY_LEVEL, LadderPlace, equal_of, highest_of
from bot.domain.person import Setup
from bot.domain.play.table import Seating
from bot.domain.play.transcript import Transcript
from bot.views.names import names_of
from bot.words import LANGUAGES, Words
from engine.match.actions import Play, Resign
from engine.match.terms import Scoring
from engine.review.verdicts import Alternative, Decision, Kind
from engine.rules.position import Variant
from engine.search.players import Level
from tests.bot.actions.doing import ANNA
from tests.bot.situations import BOTH_HAVE_MOVED

SHORT, LONG = Variant


async def seated(do, play=play_computer, **setup):
    anna = await do(lambda tx: tx.store.people.get(ANNA))
    return await do.table(await do(play, anna, Setup(**setup), True))


async def finish(do, table, loser=1, pr=None):
    await do(act, await do.table(table.id), Resign(loser, 1))
    if pr is not None:
        game = await do(lambda tx: tx.store.games.last_of(table.id))
        statement = "UPDATE results SET decisions = 30, loss = ? WHERE game_id = ? AND side = 0"
        await do(lambda tx: tx.store.results.sql.run(statement, 30 * pr / 500, game))


async def standing(do, variant=SHORT):
    return await do.core.database.archive().ladder.standing(ANNA, variant)


@pytest.mark.parametrize(
    ("games", "rung"),
    [
        ([], 25),
        ([(30, 70)] * 10, 25),
        ([(6, 0)], 25),
        ([(30, 6)], 16),
        ([(30, 6)] * 2, 7),
        ([(30, 8)] * 7 + [(30, 120)] * 3, 16),
        ([(30, 0.5)] * 10, 2),
    ],
)
def test_my_level_is_the_rung_nearest_to_recent_play_and_starts_at_the_first(games, rung):
    assert equal_of((decisions, decisions * pr / 500) for decisions, pr in games).pr == rung


def test_a_pr_between_two_rungs_beats_the_weaker_and_a_classic_level_none():
    assert highest_of([Level.at(20), Level.at(5), Level.MASTER]) == "pr7"
    assert highest_of([Level.MASTER]) is None


async def test_my_level_follows_each_game_apart_and_a_table_keeps_its_rung(do):
    first, match = await seated(do), await seated(do, length=5)
    assert names_of(first.seats, Words("ru"))[1] == "Бот «Новичок»"
    await finish(do, first, pr=4)
    await finish(do, await seated(do), pr=4)
    await finish(do, await seated(do, play_on_one_screen), pr=70)
    assert [(await seated(do, variant=each)).seats[1].level for each in Variant] == ["pr4", "pr25"]
    await finish(do, match)
    await do(moving.start_next_game, ANNA, match.id, 1)
    again = await do(ask_for_rematch, ANNA, first.id)
    assert [(await do.table(each)).seats[1].level for each in (match.id, again)] == ["pr25", "pr25"]
    assert (await do.core.database.archive().people.get(ANNA)).setup.level == MY_LEVEL


async def test_only_the_latest_games_count(do):
    for pr in [30] * 3 + [10] * 10:
        await finish(do, await seated(do), pr=pr)
    assert (await standing(do)).equal == "pr10"


async def test_a_rung_is_beaten_by_winning_the_whole_match(do):
    await finish(do, await seated(do, level=Level.at(2)), loser=0)
    await finish(do, await seated(do, level=Level.at(4), length=3))
    await finish(do, await seated(do, level=Level.at(13)))
    await finish(do, await seated(do, level=Level.at(20)))
    assert [await standing(do, each) for each in Variant] == [
        LadderPlace("pr25", "pr13"),
        LadderPlace("pr25", None),
    ]
    told = results(await do.core.database.archive().results.statistics(ANNA), Words("en")).text
    assert "Your level now: Beginner (PR\xa025)\nHighest rung beaten without help: Club player" in told
    assert "Amateur bot: won 1, lost 0" in told


@pytest.mark.parametrize(("help", "beaten"), [("hint", None), ("tutor", None), ("silent tutor", "pr10")])
async def test_a_win_with_help_beats_no_rung(do, help, beaten):
    table = await seated(do, level=Level.at(10))
    table = replace(table, transcript=Transcript(table.terms, lines=BOTH_HAVE_MOVED))
    await do(lambda tx: tx.store.tables.save(table))
    if help == "hint":
        await do(moving.ask_for_hint, ANNA, table.id, table.version)
    else:
        tried = Alternative(Play(table.match.turn.paths[0]), 0.2 if help == "tutor" else 0, 0.5)
        verdict = Decision(0, 0, Kind.PLAY, tried, (tried,), True)
        await do(moving.pass_judgement, replace(table, held=tried.action), verdict)
    await finish(do, table)
    assert (await standing(do)).beaten == beaten


async def test_the_computer_meanwhile_is_an_equal_on_the_pools_terms(do):
    await seated(do, level=Level.EASY, scoring=Scoring.CUBE, length=7)
    anna = await do(lambda tx: tx.store.people.get(ANNA))
    table = await do.table(await do(online.play_meanwhile, anna, LONG))
    assert (table.seats[1].level, table.terms.scoring, table.terms.length) == ("pr25", Scoring.SIMPLE, 0)
    assert (await do(lambda tx: tx.store.people.get(ANNA))).setup == anna.setup


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_typed_pr_is_listed_in_the_form_and_no_two_levels_share_a_name(language):
    form = new_game(Seating.COMPUTER, Setup(level=Level.at(5)), Words(language))
    names = [option.label.partition(" (")[0] for option in form.fields[1].options]
    assert len(set(names)) == 14 and [name for name in names if "PR" in name] == ["PR 5"]
