"""`nardy verify`."""

import textwrap

import pytest

from bot.settings import SetupError
from tests.bot.cli.terminal import nardy
from tests.engine.test_dice import FINGERPRINT, SECRET_1, SECRET_2

ROLLS = "roll 1: 1-6\nroll 2: 6-2\nroll 3: 5-1\n"


def test_the_test_vector_is_recomputed():
    assert nardy("verify", SECRET_1, 1987, 42, "--rolls", "1-3").stdout.endswith(ROLLS)
    assert nardy("verify", SECRET_1, 1987, 42, "--rolls", 2).stdout.endswith(":1987:42:n\nroll 2: 6-2\n")


def test_what_is_missing_is_asked_for_and_may_be_pasted_untidily():
    pasted = " ".join(textwrap.wrap(SECRET_1.upper(), 8))
    assert ROLLS in nardy("verify", typed=f" {pasted} \n1 987\n042\n").stdout


def test_a_later_secret_is_followed_back_to_the_fingerprint():
    assert "secret 2 of" in nardy("verify", SECRET_2, 1, 0, "--fingerprint", FINGERPRINT.upper()).stdout


def test_a_secret_of_another_chain_fails():
    result = nardy("verify", "f" * 64, 1, 0, "--fingerprint", FINGERPRINT)
    assert result.exit_code == 1
    assert "NOT" in result.stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([SECRET_1[1:], 1, 0], "secret is 64"),
        ([SECRET_1, "x", 0], "A is a number"),
        ([SECRET_1, 1, 10**18], "B is a number"),
        ([SECRET_1, 1, 0, "--rolls", "0-3"], "--rolls"),
        ([SECRET_1, 1, 0, "--rolls", "5-3"], "--rolls"),
        ([SECRET_1, 1, 0, "--fingerprint", ""], "fingerprint is 64"),
    ],
)
def test_a_slip_is_named(arguments, cause):
    with pytest.raises(SetupError, match=cause):
        nardy("verify", *arguments)
