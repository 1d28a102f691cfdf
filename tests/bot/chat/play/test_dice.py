"""The dice can be checked from the chat alone."""

import hashlib
import re
from dataclasses import replace

import pytest

from bot.actions.play.dice import restart_chain
from engine.dice import CHAIN
from tests.bot.club import seat_friends

DIGEST = r"[0-9a-f]{64}"


def sha256(text):
    return hashlib.sha256(text.encode()).hexdigest()


def roll(secret, a, b, count):
    return tuple(map(int, re.findall("[1-6]", sha256(f"{secret}:{a}:{b}:{count}"))[:2]))


async def test_a_player_checks_every_roll_with_a_calculator(anna):
    await anna.say("/play long easy")
    posted = anna.inbox[0]
    fingerprint, (a, b) = re.search(DIGEST, posted.text)[0], re.findall(r"\) = (\d+)", posted.text)
    (fold,) = (entity for entity in posted.entities if entity["type"] == "expandable_blockquote")
    assert posted.text.index("Nobody can choose") < fold["offset"] < posted.text.index(fingerprint)
    await anna.decide()
    rolls = (await anna.table()).transcript.rolls
    check = await anna.say("/dice")
    secret = re.search(DIGEST, check.text)[0]
    assert (sha256(secret), b, posted.edits) == (fingerprint, "0", 0)
    assert rolls == [roll(secret, a, b, count) for count in range(1, len(rolls) + 1)]
    assert check.text.count("✓") == len(rolls)

    await anna.say("/dice 001 987")
    await anna.decide()
    following = re.search(DIGEST, (await anna.say("/dice")).text)[0]
    assert sha256(following) == secret and "SHA-256 2 times in a row" in anna.last.text
    assert (await anna.table()).transcript.rolls[len(rolls)] == roll(following, 1987, 0, len(rolls) + 1)
    await anna.tap("Earlier rolls")
    assert f"{secret}:{a}:0:1" in anna.last.text


async def test_a_roll_that_was_tampered_with_is_shown_up(anna):
    await anna.say("/play short easy")
    first, second = (await anna.table()).transcript.rolls[0]
    await anna.set_game(f"roll {first % 6 + 1} {second}", *(await anna.table()).transcript.lines[1:])
    assert "do not agree" in (await anna.say("/dice")).text


async def test_asking_twice_reveals_nothing_more(anna):
    await anna.say("/play short easy")
    assert (await anna.say("/dice")).text == (await anna.say("/dice")).text


@pytest.mark.parametrize("command", ["/dice", "/dice 1987"])
async def test_the_answer_leads_back_to_the_board(anna, command):
    await anna.say("/play short easy")
    await anna.tap("Show the board", await anna.say(command))
    assert anna.last is anna.board


async def test_a_number_is_digits_and_the_opponent_is_told(anna, boris):
    await seat_friends(anna, boris)
    for bad in ("-5", "1.5", "1" * 19, "seven", "²"):
        assert "up to 18 digits" in (await boris.say(f"/dice {bad}")).text
    await boris.say("/dice 42")
    assert "number B (Boris) is 42" in anna.last.text


async def test_a_chain_that_runs_out_is_followed_by_a_new_fingerprint(club, anna):
    await anna.say("/play long easy")
    table = await anna.table()
    async with club.store() as store:
        await store.tables.save(replace(table, cup=replace(table.cup, in_use=CHAIN - 1)))
    await anna.decide()
    await anna.say("/dice")
    fingerprint = re.search(DIGEST, anna.saw("used up").text)[0]
    await anna.decide()
    assert sha256(re.search(DIGEST, (await anna.say("/dice")).text)[0]) == fingerprint


async def test_a_new_chain_is_announced_to_both_and_the_earlier_rolls_still_check(club, anna, boris):
    await seat_friends(anna, boris)
    before = await anna.table()
    async with club.service.core.transaction() as tx:
        await restart_chain(tx, before)
    await club.settle()
    fingerprint = (await anna.table()).cup.fingerprint
    assert fingerprint != before.cup.fingerprint
    assert all(fingerprint in player.saw("restored from a backup").text for player in (anna, boris))
    check = (await anna.say("/dice")).text
    assert before.cup.fingerprint in check and check.count("✓") == before.cup.thrown
