"""Playing the computer."""

from dataclasses import replace

import pytest

from bot.domain import limits
from engine.match.match import Phase
from engine.match.terms import Terms
from engine.rules.position import Variant
from tests.bot.club import bare, data_of, labels, lines_until, play_game
from tests.bot.situations import arranged
from tests.engine.setups import short

SHORT = Terms(Variant.SHORT)


@pytest.fixture
async def anna(anna):
    """She has 5-3 to play from the start of a game of backgammon."""
    await anna.say("/play short easy")
    await anna.set_game("roll 5 3")
    return anna


def grid(message):
    return [[int(bare(button["text"])) for button in row] for row in message.keyboard[:4]]


async def test_a_first_game_is_two_taps_from_the_start_and_the_choices_are_remembered(boris):
    await boris.say("/start")
    await boris.tap("The computer")
    await boris.tap("Long nardy")
    menu, play = boris.last, data_of(boris.last, "▶ Play")
    await boris.press(menu, play)
    fingerprint, offer, board = boris.inbox[-3:]
    assert "fingerprint" in fingerprint.text and offer.silent and "lessons" in offer.text
    assert board.photo and "the higher starts" in board.text and not boris.marked
    await boris.tap("Roll")
    assert "starts" in board.text and "Tap a marked number" in board.text and boris.marked == ["1"]
    assert "started already" in await boris.press(menu, play)
    await boris.say("/play")
    await boris.tap("The computer")
    assert "✓ Long nardy" in labels(boris.last)


async def test_the_level_is_one_key_of_the_form_and_a_rung_plays(boris):
    await boris.say("/start")
    await boris.tap("The computer")
    form = boris.last
    assert "never changes its strength" in form.text and not any("Easy" in key for key in labels(form))
    for key in ("Long nardy", "My level", "Veteran"):
        await boris.tap(key, form)
    assert {"✓ Long nardy", "✓ Veteran (PR\xa010) ▾"} <= set(labels(form))
    await boris.tap("▶ Play", form)
    for _ in range(4):
        await boris.decide()
    table = await boris.table()
    assert "Veteran bot" in boris.board.text and table.has_decided(1)
    assert boris.saw("plays at PR 10 from the first move to the last")


@pytest.mark.parametrize("variant", Variant)
async def test_a_whole_game_is_played_by_taps_alone_and_ends_in_one_message(boris, variant):
    await boris.say(f"/play {variant} strong")
    board = boris.board
    while board.keyboard:
        await boris.tap((boris.targets or boris.marked or ["Done"])[0], board)
    assert [message.text for message in boris.inbox if "secret:" in message.text] == [boris.inbox[3].text]
    assert "wins" in boris.inbox[3].text
    await boris.tap("Rematch")
    assert "Tap a marked number" not in boris.board.text
    assert "started already" in await boris.tap("Rematch")


async def test_the_keys_show_what_can_move_and_where(anna):
    before = grid(anna.board)
    assert anna.marked == ["13", "24", "8", "6"]
    await anna.tap("13")
    assert (anna.marked, anna.targets) == ([], ["10", "8", "5"])
    await anna.tap("8")
    assert "5-3 · 13/8 …" in anna.board.text
    assert await anna.tap("Done") == "Still to play: 3."
    await anna.tap("Undo")
    assert "13/8" not in anna.board.text
    assert "nothing to undo" in await anna.tap("Undo")
    assert (
        grid(anna.board)
        == before
        == [[*range(13, 19)], [*range(19, 25)], [*range(12, 6, -1)], [*range(6, 0, -1)]]
    )


async def test_a_forbidden_tap_names_its_rule_and_changes_nothing(anna):
    await anna.tap("24")
    draft, edits = await anna.draft(), anna.board.edits
    assert "point is closed" in await anna.tap("19")
    assert (replace(await anna.draft(), broken=None), anna.board.edits) == (draft, edits)


async def test_quick_taps_on_one_drawing_all_count(club, anna):
    presses = [
        anna.user.press(anna.board, data_of(anna.board, key)) for key in ("13", "8", "13", "10", "Done")
    ]
    assert [await press.answer() for press in presses] == [""] * 5
    await club.settle()
    assert await anna.played() == "13/8 13/10"


async def test_a_button_from_an_earlier_decision_changes_nothing_and_says_so(anna):
    old = data_of(anna.board, "13")
    await anna.say("13/8 13/10")
    table = await anna.table()
    assert "earlier move" in await anna.press(anna.board, old)
    assert await anna.table() == table


@pytest.mark.faulty
async def test_a_redelivered_update_is_applied_once(club, anna):
    press = anna.user.press(anna.board, data_of(anna.board, "13"))
    await club.settle()
    club.stand_in.redeliver(press.update)
    await club.settle()
    assert "[13]" in labels(anna.board)


async def test_a_restart_in_mid_turn_loses_nothing(club, anna):
    for key in ("13", "8", "24"):
        await anna.tap(key)
    await club.restart()
    await anna.tap("21")
    assert "24/21 13/8. Press Done" in anna.board.text


@pytest.mark.parametrize("typed", ["13/8 13/10", "13-10, 13-8", "13 8 13 10", "53: 13→8 13→10"])
async def test_a_typed_play_is_made_and_brings_the_board_to_the_bottom(anna, typed):
    old = anna.board
    await anna.say(typed)
    assert anna.board is anna.last and not old.keyboard
    assert await anna.played() == "13/8 13/10"


async def test_a_typed_step_goes_on_from_the_taps_and_a_whole_play_replaces_them(anna):
    await anna.say("13/8")
    assert "5-3 · 13/8 …" in anna.board.text
    await anna.say("24/21")
    assert await anna.played() == "24/21 13/8"
    await anna.set_game("roll 5 3")
    await anna.say("13/8")
    await anna.say("8/3 6/3")
    assert await anna.played() == "8/3 6/3"


async def test_an_illegal_typed_play_is_refused_by_its_rule(anna):
    assert "point is closed" in (await anna.say("24/19 13/10")).text
    assert (await anna.table()).transcript.lines == ("roll 5 3",)


async def test_a_typed_play_with_two_ways_waits_for_done(anna):
    await anna.set_game("roll 1 3", "play 13 3 24 1", "roll 6 3")
    await anna.say("24/15")
    assert await anna.played() == "24/15*"
    await anna.set_game("roll 1 6", "play 13 6 24 1", "roll 6 4")
    await anna.say("24/14")
    assert anna.saw("two ways") and "24/14. Press Done" in anna.board.text


async def test_a_typed_move_means_the_board_replied_to(anna):
    first = anna.board
    await anna.say("/play long easy")
    await anna.say("13/8 13/10", reply_to=first)
    assert await anna.played() == "13/8 13/10"


async def test_turns_that_play_themselves_are_told(club, anna):
    lines = lines_until(
        SHORT, lambda m: m.phase is Phase.PLAY and m.mover == 0 and m.turn.choices > 1 and _passed(m)
    )
    await anna.set_game(*lines)
    assert "no move, cannot enter from the bar" in anna.board.text


def _passed(match):
    return (
        len(match.events) > 2 and match.events[-2].obstacle and match.events[-2].obstacle.name == "BAR_FIRST"
    )


async def test_long_nardy_is_numbered_from_the_head_and_the_keys_follow_the_settings(boris):
    await boris.say("/play long easy")
    await boris.set_game("roll 6 4")
    assert grid(boris.board)[1] == [6, 5, 4, 3, 2, 1]
    await boris.say("/settings")
    await boris.tap("More settings")
    await boris.tap("Home left")
    await boris.tap("Long: 24→1")
    assert grid(boris.board) == [[*range(24, 18, -1)], [*range(18, 12, -1)], [*range(1, 7)], [*range(7, 13)]]
    await boris.say("24/14")
    assert "Boris 6-4: 24/14" in boris.board.text


async def test_who_rolls_by_hand_presses_roll(anna):
    await anna.say("/settings")
    await anna.tap("More settings")
    await anna.tap("I press Roll")
    await anna.say("13/8 13/10")
    assert "Roll the dice first" in await anna.tap("13")
    await anna.tap("🎲 Roll")
    assert len((await anna.table()).transcript.rolls) >= 3


async def test_a_match_with_the_cube_is_played_to_its_end_across_a_restart(club, boris):
    await boris.say("/play short master cube 3")
    while True:
        await play_game(boris)
        if not (await boris.table()).is_running:
            break
        await club.restart()
        await boris.tap("Next game")
    assert max((await boris.table()).match.score) >= 3
    assert boris.saw("wins the match!")


async def test_resigning_asks_first_and_names_the_price(anna):
    assert "costs 3 points" in (await anna.say("/resign")).text
    await anna.tap("Keep playing")
    assert (await anna.table()).is_running
    await anna.say("/resign")
    await anna.tap("Offer 1 point")
    assert anna.saw("declined") and (await anna.table()).is_running
    await anna.say("/resign")
    await anna.tap("Resign the game for 3")
    assert anna.saw("Easy bot wins 3 points")


async def test_the_computer_accepts_less_when_more_is_out_of_reach(anna):
    nearly_safe = short({6: 5, 5: 5, 4: 5}, {13: 5, 8: 5, 6: 5})
    await anna.set_game(arranged(nearly_safe), "roll 2 1")
    await anna.say("/resign")
    await anna.tap("Offer 1 point")
    assert anna.saw("Easy bot wins 1 point.")


async def test_the_twenty_first_game_is_refused(club, anna):
    table = await anna.table()
    async with club.store() as store:
        for _ in range(limits.RUNNING_TABLES - 1):
            await store.tables.save(
                replace(table, id=await store.matches.add(table.origin, table.seats, table.terms))
            )
    assert "20 games running" in (await anna.say("/play long")).text
    await anna.say("/games")
    await anna.tap("Next ›")
    await anna.tap("Next ›")
    assert sum("Your turn" in label for label in labels(anna.saw("page 3"))) == 4
