"""Asking about any position."""

import asyncio
import re

import pytest

from bot.domain import limits
from bot.domain.clock import DAY
from engine.notation.ids import read_id, write_id
from engine.notation.typed import PositionCause
from engine.rules.flaws import Flaw
from engine.rules.steps import Rule
from tests.bot.club import data_of, labels, play_game, resign, seat_friends
from tests.bot.test_words import messages

BEAR_OFF = "/position backgammon 6:2 2:2 1:2 vs 3:5"
"""With 2-1, plainly best is to take two off."""
LAST_ROLL = "/position backgammon 6 vs 1"
"""27 of 36 rolls win."""
LONG_RACE = "/position long head:13 3 4 vs head:13 2 3"


async def ask(person, text, **where):
    await person.say(text, **where)
    await person.club.settle(jobs=True)
    return person.last


async def tap(person, *keys):
    for key in keys:
        toast = await person.tap(key, person.last)
        await person.club.settle(jobs=True)
    return toast


def id_of(message):
    return read_id(
        next(key["copy_text"]["text"] for row in message.keyboard for key in row if "copy_text" in key)
    )


async def until(person, pattern):
    """Lets time pass, while long work goes on, until the chat's last message has the pattern."""
    async with asyncio.timeout(60):
        while not (found := person.inbox and re.search(pattern, person.last.text)):
            person.club.now += 0.5
            await asyncio.sleep(0.02)
    return found


async def trials_shown(person):
    return int((await until(person, r"Rollout of (?:up to )?([\d,]+) trials"))[1].replace(",", ""))


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("counts_down", [False, True])
async def test_the_examples_of_the_help_work_as_they_stand(club, language, counts_down):
    person = club.person("Vera", language)
    await person.press(await person.say("/settings"), f"set:count:{int(counts_down)}")
    examples = re.findall(r"^/position .*", (await person.say("/position")).text, re.MULTILINE)
    # Without the roll the answer comes sooner.
    found = [id_of(await ask(person, example.rsplit(maxsplit=2)[0])).position for example in examples]
    assert {position.variant: position.pips for position in found} == {"short": 167, "long": 328}


async def test_the_candidates_come_with_each_sides_chances(anna):
    answer = await ask(anna, f"{BEAR_OFF} roll 2-1")
    assert answer.photo and "1. 2/off 1/off" in answer.text and "Depth 2" in answer.text
    rows = re.findall(r"⚪ ([\d.]+) · 0.0 · 0.0  🔴 ([\d.]+) · 0.0 · 0.0", answer.text)
    assert len(rows) == 4 and {round(float(won) + float(lost)) for won, lost in rows} == {100}


async def test_the_cube_gets_three_equities_and_a_verdict(anna):
    text = (await ask(anna, "/position backgammon 5 2 vs 1")).text  # 19 of 36 rolls win.
    assert "No double +0.056\nDouble, take +0.111\nDouble, drop +1.000" in text
    assert "Double, and it should be taken" in text
    assert "has no double to make" in (await ask(anna, "cube 2 theirs")).text


async def test_a_roll_a_score_and_a_cube_can_be_typed_one_after_another(anna):
    await ask(anna, BEAR_OFF)
    for text in "score 2-4 to 7", "6-3", "cube 2 mine", "21":
        match = id_of(await ask(anna, text))
    assert (match.score, match.terms.length, match.cube, match.cube_owner, match.dice) == (
        (2, 4),
        7,
        2,
        0,
        (2, 1),
    )
    assert [bool(message.keyboard) for message in anna.inbox] == [False] * 4 + [True]
    assert "the match is over" in (await ask(anna, "score 7-1")).text


async def test_they_can_be_chosen_by_keys_in_the_same_message(anna):
    await ask(anna, BEAR_OFF)
    await tap(anna, "Score, cube", "to 3", "+", "+", "+", "🔴 ×2", "Crawford", "Analyse", "🎲 Roll", "5-5")
    match = id_of(anna.last)
    assert (match.score, match.crawford, match.cube, match.dice) == ((2, 0), True, 1, (5, 5))
    await tap(anna, "🎲 Roll", "Other side")
    assert id_of(anna.last).position == match.position.turned and len(anna.inbox) == 1


async def test_a_typed_play_gets_its_cost_and_is_a_play_where_it_can_be_no_roll(anna):
    await ask(anna, BEAR_OFF)
    assert "Name the roll first" in (await ask(anna, "6/3")).text
    await ask(anna, "2-1")
    judged = (await ask(anna, "6-3")).text
    assert "Played: 6/3. That is a blunder" in judged and "When you can take a checker off" in judged
    assert "is the best" in (await ask(anna, "1/off 2/off")).text


async def test_a_roll_may_stand_before_a_play_or_beside_an_id(anna):
    pasted = write_id(id_of(await ask(anna, BEAR_OFF)))
    assert "Played: 6/3" in (await ask(anna, "2-1 6/3")).text
    assert id_of(await ask(anna, f"{pasted} roll 4-3")).dice == (4, 3)
    assert "not “6/2 6/3”" in (await ask(anna, f"{pasted} 6/2 6/3")).text


async def test_no_key_cuts_the_score(anna):
    await ask(anna, f"{LAST_ROLL} score 5-2 to 9")
    await tap(anna, "Score, cube")
    assert [label for label in labels(anna.last) if "to " in label] == ["to 7", "✓ to 9", "to 11"]


async def test_a_play_can_be_made_on_the_keypad(anna):
    await ask(anna, "/position backgammon 6:2 4:2 vs 3:5 roll 2-1")
    await tap(anna, "My play", "6", "4", "Menu", "My play", "6", "5", "Done")
    assert re.search(r"6/5 6/4|6/4 6/5", anna.last.text) and "◂" in anna.last.text and len(anna.inbox) == 1


@pytest.mark.parametrize(
    ("play", "rule"),
    [
        ("1/6 1/4", "Only one checker a turn may leave the head"),
        ("1/6", "Both dice must be played"),
        ("3/5 4/9", "No such die"),
        ("20/23 9/1", "not your checker"),
        ("4/off 3/off", "not all home"),
    ],
)
async def test_a_forbidden_play_gets_its_rule_as_a_picture(anna, play, rule):
    await anna.say(f"{LONG_RACE} roll 5-3")
    await anna.club.settle(jobs=True)
    answer = await ask(anna, play)
    assert answer.photo and not answer.keyboard and rule in answer.text and "LNID=" in answer.text


async def test_long_nardys_id_opens_the_position_for_whoever_it_is_sent_to(anna, boris):
    answer = await ask(anna, f"{LONG_RACE} cube 2 mine score 1-2 to 5 koks")
    assert (await ask(boris, answer.text)).text == answer.text


async def test_deeper_a_longer_look_and_a_rollout_say_how_they_were_found(anna):
    await ask(anna, "/position backgammon 8 6 2 off:12 vs 7 3 2 off:12 roll 2-1")
    assert [key["text"] for key in anna.last.keyboard[1]] == ["Deeper", "Longer look"]
    await tap(anna, "Deeper")
    assert "Depth 3" in anna.last.text and "Deeper" not in labels(anna.last)
    key = data_of(anna.last, "Longer look")
    await tap(anna, "Longer look")
    assert "nothing new" in await anna.press(anna.last, key)
    assert re.search(r"Longer look: (up to )?\d+ trials of 8 turns", anna.last.text) and "±" in anna.last.text
    assert {"Longer look", "Roll out"} & {*labels(anna.last)} == {"Roll out"}
    await tap(anna, "Roll out")
    assert await trials_shown(anna) < 1296 and "would hardly change the choice" in anna.last.text
    assert not {"Longer look", "Roll out"} & {*labels(anna.last)}
    assert len(anna.inbox) == 1
    figures = anna.last.text[anna.last.text.index("1. ") : anna.last.text.index(" More such")]
    tried = await ask(anna, "6/3")
    assert figures in tried.text and "6/3 is not among the plays below" in tried.text
    assert "Roll out" in labels(tried)
    assert id_of(await ask(anna, "6-6")).dice == (6, 6) and "Depth 2" in anna.last.text
    assert figures in anna.saw("Rollout of").text and "Roll out" in labels(anna.saw("Rollout of"))
    assert id_of(await ask(anna, "5-5")).dice == (5, 5)


async def test_a_rollout_shows_progress_lets_others_go_first_and_can_be_stopped(club, anna, boris):
    first = await ask(anna, "/position backgammon 12:3 9:3 6:4 5:5 vs 11:3 9:3 6:4 5:5")
    await ask(anna, "/position long 7:5 9:5 14:5 vs 8:5 10:5 14:5")
    await anna.tap("Roll out")
    assert await trials_shown(anna) < 1296
    rolling = anna.last
    assert "±" in rolling.text and "Rolling out" in rolling.text and labels(rolling) == ["Stop"]
    assert "another position of yours" in await anna.tap("Roll out", first)
    assert "press Stop" in (await anna.say("6-3")).text
    await boris.say(LAST_ROLL)
    await until(boris, "Double, take")
    await anna.tap("Stop")
    await club.settle(jobs=True)
    stopped = anna.saw("Rollout of")
    assert "1,296" not in stopped.text and "Roll out" in labels(stopped)


@pytest.mark.slow
async def test_a_rollout_outlives_a_restart_and_ends_at_its_limit(club, anna):
    await ask(anna, "/position long 7:5 9:5 14:5 vs 8:5 10:5 14:5")
    await anna.tap("Roll out")
    await club.restart()
    await trials_shown(anna)
    club.now += limits.LONGEST_ANALYSIS
    await club.settle(jobs=True)
    assert await trials_shown(anna) < 1296 and "Stop" not in labels(anna.last)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("/position 24:16 vs 6", "a side has 16 checkers"),
        ("/position backgammon 24:2 13:5 8:3 6:5 vs 1:15", "both sides stand on your point 24"),
        ("/position rubbish", "“rubbish” is not understood"),
        ("24:2 13:5 8:3 vs 6:15", "only 10 checkers"),
        ("/position long head:9 14 15 16 17 18 19 vs head:15", "six points in a row"),
        ("XGID=aBBBBBB------------bbbbbbA:0:0:1:00:0:0:0:0:10", "nobody could ever move"),
        ("1 vs 1", "I play nardy"),
    ],
)
async def test_an_impossible_position_is_refused_with_its_cause(anna, text, cause):
    assert cause in (await ask(anna, text)).text


@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_cause_and_rule_has_words(language):
    rules = {rule.name for rule in Rule} - {"NOT_YOUR_TURN"}
    for key, cases in (
        ("position-refused", PositionCause),
        ("impossible-position", Flaw),
        ("forbidden-banner", rules),
    ):
        assert set(map(str, cases)) <= messages(language)[key].variants


async def test_ones_own_running_game_is_neither_analysed_nor_played_on(club, anna, boris):
    earlier = await ask(anna, "/position backgammon start")
    await seat_friends(anna, boris, "short")
    match = (await anna.table()).match
    for text in write_id(match), "/position backgammon start 6-5 score 0-1 to 3":
        assert "playing against a person" in (await ask(anna, text)).text
    for key in "Deeper", "Longer look", "Roll out":
        await anna.tap(key, earlier)
        await club.settle(jobs=True)
        assert "playing against a person" in anna.last.text and "Depth 2" in anna.saw("Equity for").text
    await anna.tap("Play on from here")
    assert "playing against a person" in await anna.tap("Master")


async def test_playing_on_is_a_real_game_with_checkable_dice_outside_the_statistics(club, anna):
    position = id_of(await ask(anna, "/position backgammon 6:3 5:3 4:2 vs 6:4 5:4 roll 2-1 no cube")).position
    await tap(anna, "Play on from here", "Strong")
    match = (await anna.table()).match
    assert (match.position, match.dice) == (position, (2, 1))
    await play_game(anna)
    await club.settle(jobs=True)
    table = await anna.table()
    await anna.press(anna.last, f"rolls:{table.id}:1")
    assert "✅" in anna.last.text and "❌" not in anna.last.text
    assert not [message for message in anna.inbox if "Export" in labels(message)]
    await anna.say("/stats")
    assert anna.saw("No results yet")
    await anna.tap("Rematch")
    assert (await anna.table()).origin == "menu"


async def test_a_double_can_be_answered_by_playing_on(anna):
    answer = await ask(anna, "XGID=--A--A------------------a-:0:0:1:D:0:0:0:0:10")
    assert (
        "take or drop" in answer.text
        and "Take.\nEquity for ⚪:\nTake -0.111\nDrop -1.000\n⚪ 47.2" in answer.text.replace("−", "-")
    )
    await tap(anna, "Score, cube")
    assert "🔴 ×2" in labels(anna.last) and "⚪ ×2" not in labels(anna.last)
    await tap(anna, "Cancel")
    await tap(anna, "Play on from here", "Easy")
    assert "Take" in labels(anna.board)


async def test_a_reviews_move_opens_as_an_analysis_with_the_play_that_was_made(club, anna):
    await anna.say("/play long easy")
    for _ in range(3):
        await anna.decide()
    await resign(anna)
    await club.settle(jobs=True)
    await anna.press(anna.last, "move:1:2")
    reviewed = id_of(anna.last)
    await tap(anna, "Analyse")
    assert id_of(anna.last) == reviewed and "◂" in anna.last.text


async def test_an_analysis_is_its_askers_alone_and_is_not_kept_for_ever(club, anna, boris):
    answer = await ask(anna, LAST_ROLL)
    deeper = data_of(answer, "Deeper")
    assert "somebody else" in await boris.press(await boris.say("/start"), deeper)
    await club.wait(31 * DAY)
    assert "no longer keep" in await anna.press(answer, deeper)


async def test_a_position_can_be_kept_for_practice(anna):
    await ask(anna, f"{BEAR_OFF} roll 2-1")
    await tap(anna, "Keep")
    assert "Kept" in anna.last.text
    assert "2-1" in (await anna.say("/practice kept")).text


async def test_a_position_with_nothing_to_decide_says_why_it_is_not_kept(anna):
    await ask(anna, LONG_RACE)
    await tap(anna, "Keep")
    assert "nothing to decide" in anna.last.text


async def test_a_game_from_a_position_can_end_before_a_die_is_thrown(club, anna):
    await ask(anna, "/position backgammon 6:3 5:3 4:2 vs 6:4 5:4 roll 2-1 no cube")
    await tap(anna, "Play on from here", "Strong")
    assert "nothing to check" in (await anna.say("/dice")).text
    told = len(anna.inbox)
    await resign(anna)
    assert anna.saw("Strong bot wins") and not any("secret" in message.text for message in anna.inbox[told:])
