"""What is told beside a result, and on the card that is shared."""

from dataclasses import replace
from itertools import product
from statistics import fmean

import pytest

from bot.actions.play import dice, seating
from bot.actions.play.resigning import resign_match
from bot.actions.review.reviews import keep_review
from bot.chat.kit.site import Site
from bot.chat.play.sharing import card_to_forward
from bot.domain.person import Setup
from bot.domain.play.transcript import Transcript
from bot.views.play.dice import game_checks
from bot.views.play.recap import PIPS_A_ROLL, dice_lines, recap_of
from bot.views.play.table import table_view
from bot.webapp.frames.result import result_frame
from engine.match.terms import Scoring
from engine.review.reviewer import review_game
from engine.rules.position import Variant
from engine.search.players import Level
from render.scene import Colour
from tests.bot.actions.contest import Contest
from tests.bot.actions.doing import ANNA, BORIS, CLARA
from tests.bot.situations import POOR_START

SITE = Site("nardy_bot", b"key")


@pytest.fixture
async def contest(do):
    contest = Contest(do, Setup(Variant.SHORT, scoring=Scoring.CUBE, length=7))
    await contest.by_invite()
    return contest


async def put(contest, *lines):
    table = replace(await contest.table(), transcript=Transcript(contest.setup.terms, lines=lines))
    await contest.do(lambda tx: tx.store.tables.save(table))


async def recap_for(contest, person):
    table, viewer = await contest.table(), await contest.store.people.get(person)
    recap = await recap_of(contest.store, table, person)
    return result_frame(dict, table, table_view(table, viewer, 0), recap)["recap"]


async def test_each_sides_doubles_and_pips_stand_beside_the_usual_ones(contest):
    await put(
        contest, "roll 3 1", "play 8 3 6 1", "roll 4 2", "play 8 4 6 2", "roll 1 1", "play 6 1 6 1 8 1 8 1"
    )
    await contest.boris_resigns_the_game()
    assert dice_lines(table_view(await contest.table(), await contest.store.people.get(BORIS), 0)) == [
        "⚪ Doubles 0 (usually 0.2), pips 6 (usually 8)",
        "🔴 Doubles 1 (usually 0.2), pips 4 (usually 8)",
    ]
    assert fmean(4 * a if a == b else a + b for a, b in product(range(1, 7), repeat=2)) == PIPS_A_ROLL


async def test_a_games_check_has_all_its_rolls_under_every_secret_and_no_earlier_ones(contest):
    await contest.boris_resigns_the_game()
    earlier = (await contest.table()).cup.thrown
    await contest.next_game()
    await contest.do(dice.reveal_secret, ANNA, contest.table_id)
    await contest.both_play()
    await contest.boris_resigns_the_game()
    table = await contest.table()
    pages = game_checks(table.cup, table.transcript.rolls)
    throws = [throw for page in pages for throw in page.throws]
    assert [page.hashings for page in pages] == [2, 3]
    assert [throw.count for throw in throws] == [*range(earlier + 1, table.cup.thrown + 1)]
    assert (
        [throw.computed for throw in throws] == [throw.played for throw in throws] == table.transcript.rolls
    )


async def test_ones_moves_are_not_judged_aloud_between_the_games_of_a_match_with_a_person(contest, judges):
    await put(contest, *POOR_START)
    await contest.boris_resigns_the_game()
    review = review_game(judges(Variant.SHORT), (await contest.table()).transcript.game, 0)
    await contest.do(keep_review, 1, review, "net", 0)
    told = [await recap_for(contest, person) for person in (ANNA, BORIS, CLARA)]
    assert [(one["cheer"], one["highlights"]) for one in told] == [("Victory!", []), ("", []), ("", [])]
    assert [bool(one["audit"]) for one in told] == [True, True, False]


async def test_the_score_against_the_computer_is_kept_for_each_level(do):
    anna, store = await do(lambda tx: tx.store.people.get(ANNA)), do.core.database.archive()
    scores = []
    for level, length in ((Level.EASY, 0), (Level.STRONG, 0), (Level.EASY, 3), (Level.EASY, 0)):
        table = await do(seating.play_computer, anna, Setup(level=level, length=length), True)
        await do(resign_match, ANNA, table, 0)
        scores.append((await recap_of(store, await do.table(table), ANNA)).running_score)
    assert scores == [(0, 1), (0, 1), (0, 1), (0, 2)]


async def test_the_card_of_a_resigned_match_crowns_who_was_behind_and_says_why(contest):
    await contest.anna_leads()
    await contest.anna_resigns_the_match()
    card = card_to_forward(await contest.store.games.find(1), await contest.store.people.get(BORIS), SITE)
    drawn = card.picture
    assert (drawn.headline, drawn.winner, drawn.light.points, drawn.red.points) == (
        "Match won!",
        Colour.LIGHT,
        0,
        4,
    )
    assert "by resignation" in drawn.subtitle and "Anna resigned the match" in card.text
    assert "wins 4 points" not in card.text
