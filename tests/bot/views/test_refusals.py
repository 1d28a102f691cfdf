import sqlite3

import pytest

from bot.domain.refusals import Cause, Refusal
from bot.views.refusals import explain
from bot.words import Words
from engine.rules.steps import Rule
from engine.rules.turn import IllegalMove

WORDS = Words("en")


def test_a_refusal_tells_its_cause_and_an_illegal_move_its_rule():
    assert "20" in explain(Refusal(Cause.TOO_MANY_TABLES, most=20), WORDS)
    assert explain(IllegalMove(Rule.BOTH_DICE), WORDS) == WORDS("rule", rule="BOTH_DICE")


@pytest.mark.parametrize(
    ("fault", "text"), [(sqlite3.OperationalError, "cannot-save"), (KeyError, "apology")]
)
def test_a_fault_of_the_bots_own_gives_no_details_away(fault, text):
    assert explain(fault("a secret"), WORDS) == WORDS(text)
