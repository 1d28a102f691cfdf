"""Two people at one table, each in their own chat or on one screen."""

import asyncio
from random import Random

import pytest

from bot.chat.kit import buttons
from bot.chat.kit.draft import Draft
from bot.dialogs.play.endings import AnswerOffer, Claim, ResignGame, ResignMatch
from bot.dialogs.play.results import NextGame, Rematch
from bot.domain.clock import DAY
from engine.match.match import Phase
from tests.bot.club import bare, data_of, invite, labels, on_turn, play_game, resign, seat_friends


@pytest.fixture
async def seated(club, anna, boris):
    """Anna has 5-3 to play from the start of a match of backgammon."""

    async def seat(terms=""):
        await seat_friends(anna, boris, f"short {terms}")
        await anna.set_game("roll 5 3")

    return seat


async def test_a_play_is_seen_only_when_done_and_in_the_viewers_own_numbers(seated, anna, boris):
    await seated()
    edits = boris.board.edits
    for key in ("13", "8", "13", "10"):
        await anna.tap(key)
    assert boris.board.edits == edits
    assert "not your turn" in await boris.tap("13")
    await anna.tap("Done")
    assert "Anna 5-3: 12/17 12/15" in boris.board.text


async def test_a_match_is_played_through_with_both_tapping_at_once_and_a_restart(club, anna, boris):
    await seat_friends(anna, boris, "short cube 3")
    while (table := await anna.table()).is_running:
        if not table.match.in_game:
            toasts = await asyncio.gather(anna.tap("Next game"), boris.tap("Next game"))
            assert sorted(map(bool, toasts)) == [False, True]
            continue
        mover, waiter = await on_turn(anna, boris)
        meddling = waiter.user.press(waiter.board, data_of(waiter.board, "13"))
        await mover.decide()
        assert "not your turn" in await meddling.answer()
        if len(table.transcript.lines) in (9, 10, 11):
            await club.restart()
        if len(table.transcript.lines) in (14, 15, 16) and (await anna.table()).is_in_game:
            await anna.skip_to_the_end()
    winner, loser = (anna, boris) if table.match.results[-1].winner == 0 else (boris, anna)
    assert winner.saw("so far: 1 : 0") and loser.saw("so far: 0 : 1")
    assert "has been asked" in await loser.tap("Rematch")
    assert not (await anna.table()).is_running
    await winner.tap("Rematch", winner.saw("would like a rematch"))
    assert (await anna.table()).id == (await boris.table()).id != table.id


async def test_a_declined_rematch_is_told_once_and_needs_both_to_agree_anew(anna, boris):
    await seat_friends(anna, boris, "short")
    await resign(anna)
    await anna.tap("Rematch")
    question = boris.saw("would like a rematch")
    decline = data_of(question, "Decline")
    assert await boris.press(question, decline) == "You have declined the rematch."
    told = anna.last
    assert told.text == "Boris declines the rematch." and not boris.saw("would like a rematch").keyboard
    await boris.press(question, decline)
    assert anna.last.id == told.id
    assert "has been asked" in await boris.tap("Rematch")
    question = anna.saw("would like a rematch")
    decline = data_of(question, "Decline")
    await anna.tap("Rematch", question)
    assert not anna.saw("would like a rematch").keyboard
    assert "started already" in await anna.press(question, decline)
    assert (await boris.table()).is_running


async def test_a_double_is_never_answered_by_a_tap_meant_for_another_key(seated, anna, boris):
    await seated("cube 5")
    await anna.say("13/8 13/10")
    done, roll = labels(anna.board).index("Done"), labels(boris.board).index("🎲 Roll")
    await boris.tap("Double")
    assert {labels(anna.board).index(answer) for answer in ("Take", "Drop")}.isdisjoint(
        {done, roll, labels(boris.board).index("Menu")}
    )
    await anna.tap("Drop")
    assert anna.saw("Anna 0 : 1 Boris, to 5") and boris.saw("Boris 1 : 0 Anna, to 5")
    await anna.say("/resign")
    await anna.tap("Resign the whole match")
    assert "Boris wins the match!" in boris.saw("Boris 1 : 0 Anna").text
    await anna.say("/stats")
    assert anna.saw("Boris: won 0, lost 1, points −1; matches 0 : 1")


async def test_the_crawford_game_has_no_cube(seated, anna, boris):
    await seated("cube 3")
    await anna.say("/resign")
    await anna.tap("Offer 2 points")
    await boris.tap("Accept")
    await anna.tap("Next game")
    await (await on_turn(anna, boris))[0].decide()
    match = (await anna.table()).match
    assert (match.score, match.crawford, match.phase) == ((0, 2), True, Phase.PLAY)


async def test_an_offer_lapses_with_the_next_move(seated, anna, boris):
    await seated()
    await anna.say("/resign")
    await anna.tap("Offer 1 point")
    await anna.say("13/8 13/10")
    assert "no longer stands" in await boris.tap("Accept")


async def test_after_a_minute_the_board_is_sent_again_once_with_sound(club, seated, anna, boris):
    await seated()
    await anna.say("13/8 13/10")
    old = boris.board
    await club.wait(59)
    assert boris.board is old
    await club.wait(1)
    nudge = boris.board
    assert nudge is not old and not nudge.silent and not old.keyboard
    await club.wait(DAY)
    assert boris.last is nudge


async def test_a_match_can_be_claimed_after_seven_days_and_a_last_reminder(club, seated, anna, boris):
    await seated("5")
    claim = f"claim:{(await anna.table()).id}"
    await club.wait(6 * DAY)
    assert anna.saw("may claim the match in a day")
    assert "only when" in await boris.press(boris.board, claim)
    await club.wait(DAY)
    await boris.tap("Claim the match")
    assert anna.saw("Boris wins the match!")


async def test_if_one_blocks_the_bot_the_other_is_told_and_the_game_is_kept(club, seated, anna, boris):
    await seated()
    boris.user.block()
    await anna.say("13/8 13/10")
    assert anna.saw("can't reach Boris")
    boris.user.unblock()
    await club.settle()
    assert "Your turn" in boris.board.text


async def test_a_host_who_blocked_the_bot_is_reported_to_whoever_accepts(anna, boris):
    await boris.say(f"/start {await invite(anna)}")
    anna.user.block()
    await boris.tap("Accept")
    assert boris.saw("can't reach Anna")


def every_button(table):
    """Well-formed and up to date, as no client would send them all."""
    at = table.id, table.version
    yield from (buttons.TapPoint(*at, point, 0) for point in range(26))
    yield from (buttons.TapControl(*at, control) for control in buttons.Control)
    yield from (AnswerOffer(*at, margin, True) for margin in (1, 2, 3))
    yield from (ResignGame(table.id, table.game, 0, table.match.cube, margin) for margin in (1, 3))
    yield from (buttons.CheckRolls(table.id, roll) for roll in range(table.cup.thrown + 3))
    yield from (ResignMatch(table.id, 0), Claim(table.id), NextGame(table.id, table.game))
    yield from (buttons.Reveal(table.id), buttons.ShowMenu(table.id, True), Rematch(table.id))


@pytest.mark.parametrize(
    "lines",
    [("roll 5 3",), ("roll 3 5", "play 13 5 13 3"), ("roll 5 3", "play 13 5 13 3", "double")],
    ids=["her play", "her roll", "her answer"],
)
async def test_no_taps_of_one_player_act_for_the_other_or_show_a_secret_in_use(
    club, seated, anna, boris, lines
):
    await seated("cube 11")
    await anna.set_game(*lines)
    table = await anna.table()
    offers = [ResignGame(table.id, 1, 1, 1, margin) for margin in (1, 2, 1)]
    for button in offers + Random(3).sample(attempts := 2 * [*every_button(table)], len(attempts)):
        await boris.press(boris.inbox[0], button.data)
    await boris.say("13/8 13/10")
    after = await anna.table()
    assert (after.transcript, after.cup.thrown) == (table.transcript, table.cup.thrown)
    assert await anna.draft() == Draft()
    assert sum("offers to resign" in message.text for message in anna.inbox) == 2
    in_use = after.cup.throw()[0].retired("").revealed(after.cup.in_use)
    assert after.cup.in_use == 1
    assert not [call for call in club.stand_in.calls if in_use in str(call.params)]


async def test_on_one_screen_the_board_stays_put_and_the_numbers_follow_the_mover(anna):
    await anna.say("/play two short")
    await anna.set_game("roll 5 3")
    assert "Light to play: 5-3" in anna.board.text
    await anna.say("13/8 13/10")
    assert "Red to play" in anna.board.text and "Light 5-3: 12/17 12/15" in anna.board.text
    assert [bare(button["text"]) for button in anna.board.keyboard[0]] == ["12", "11", "10", "9", "8", "7"]


async def test_a_match_on_one_screen_stays_out_of_the_statistics(club, anna):
    await anna.say("/play two short cube 3")
    await anna.decide()
    await anna.tap("Double")
    await club.restart()
    await anna.tap("Take")
    await play_game(anna)
    while (await anna.table()).is_running:
        await anna.tap("Next game")
        await play_game(anna)
    assert anna.saw("wins the match!")
    assert "No results yet" in (await anna.say("/stats")).text


async def test_who_writes_to_their_friend_is_told_that_it_is_not_passed_on(anna, boris):
    await seat_friends(anna, boris)
    mover, waiting = await on_turn(anna, boris)
    for person in mover, waiting:
        assert "won't see that" in (await person.say("good luck!")).text
    assert "as a move" in (await mover.say("13 to")).text
