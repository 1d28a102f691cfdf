"""Rolls, and the chain of secrets behind them."""

from collections import Counter

import pytest

from engine import dice
from engine.dice import CHAIN, Cup, dice_from, place_in_chain, recipe, sha256

SECRET_2 = "0123456789abcdef" * 4
SECRET_1 = "a8ae6e6ee929abea3afcfc5258c8ccd6f85273e0d4626d26c7279f3250f77c8e"
FINGERPRINT = "2b7777de6aec4c7e96d8d9c3357667db6270c1c51144ed62f096a4cd979332a2"


def thrown(cup, times=1):
    rolls = []
    for _ in range(times):
        cup, roll = cup.throw()
        rolls.append(roll)
    return cup, rolls


def test_the_test_vector_holds():
    cup, rolls = thrown(Cup((SECRET_2,), (1987, 42), chain=2), 3)
    assert (cup.fingerprint, cup.retired("spare").revealed(0)) == (FINGERPRINT, SECRET_1)
    assert rolls == [(1, 6), (6, 2), (5, 1)]


def test_a_digest_with_too_few_dice_is_hashed_again(monkeypatch):
    monkeypatch.setattr(dice, "sha256", {"text": "0a5f", "0a5f": "789", "789": "c23"}.get)
    assert dice_from("text") == (5, 2)


def test_all_throws_come_about_equally_often():
    counts = Counter(dice_from(recipe(SECRET_1, (1, 0), count)) for count in range(7200))
    assert len(counts) == 36
    assert 150 < min(counts.values()) < max(counts.values()) < 250


def test_the_secret_in_use_is_never_revealed():
    cup, _ = thrown(Cup((SECRET_2,), (1, 2)))
    for index in (-1, 0, 1):
        with pytest.raises(LookupError):
            cup.revealed(index)


def test_asking_for_the_secret_twice_does_not_roll_again():
    cup = thrown(Cup((SECRET_2,), (1, 2)))[0].retired("spare")
    assert cup.retired("spare") == cup


def test_every_roll_can_be_recomputed_across_new_numbers_and_secrets():
    cup, first = thrown(Cup((SECRET_2,), (1, 2)), 2)
    cup, second = thrown(cup.with_number(1, 1987), 2)
    cup, third = thrown(cup.retired("spare").with_number(0, 5), 3)
    cup = cup.retired("spare")
    rolls = [(run, count) for run, counts in cup.revealed_runs() for count in counts]
    again = [dice_from(recipe(cup.revealed(run.secret), run.numbers, count)) for run, count in rolls]
    assert again == first + second + third
    assert [(count, run.numbers) for run, count in rolls[1:3]] == [(2, (1, 2)), (3, (1, 1987))]
    assert sha256(cup.revealed(1)) == cup.revealed(0)


def test_a_chain_that_runs_out_is_followed_by_a_new_fingerprint():
    cup = Cup((SECRET_2,), (1, 2))
    old = cup.fingerprint
    for _ in range(CHAIN):
        assert cup.fingerprint == old
        cup = thrown(cup)[0].retired(SECRET_1[::-1])
    cup = thrown(cup)[0].retired("spare")
    assert place_in_chain(cup.revealed(CHAIN - 1), old) == CHAIN
    assert place_in_chain(cup.revealed(CHAIN), cup.fingerprint) == 1
    assert place_in_chain(cup.revealed(CHAIN), old) is None


@pytest.mark.parametrize("in_use", [0, 7, CHAIN - 1])
def test_a_restarted_chain_uses_no_secret_of_the_old_one(in_use):
    old, rolls = thrown(Cup((SECRET_2,), (1, 2), in_use).with_number(0, 5), 2)
    cup = old.restarted("seed")
    assert (cup.first_roll, cup.own_numbers, cup.is_restarted) == (3, frozenset(), True)
    assert dice_from(recipe(cup.revealed(in_use), (5, 2), 2)) == rolls[1]
    cup = thrown(cup)[0].retired("spare")
    secret = cup.revealed(cup.runs[-1].secret)
    assert (place_in_chain(secret, cup.fingerprint), place_in_chain(secret, old.fingerprint)) == (1, None)
    assert cup.first_roll == 3
