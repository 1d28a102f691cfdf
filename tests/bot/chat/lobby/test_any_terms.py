"""Any length, and a live clock that is set."""

import pickle
from random import Random

import pytest

from bot.chat.kit.dialogs import form_screen
from bot.chat.kit.request import Notice
from bot.chat.lobby.choices import read_terms
from bot.dialogs.codes import read_code
from bot.dialogs.invites import WithdrawInvite
from bot.dialogs.lobby import new_game
from bot.domain.lobby import seal, unseal
from bot.domain.person import Setup
from bot.domain.play.table import Seating
from bot.domain.play.timer import FEDERATION_CLOCKS, TimeControl, Timer
from bot.words import Words
from tests.bot.club import on_turn, seat_friends


def offered(setup):
    """By its label, what each key of the form makes of the setup."""
    keys = [key for row in form_screen(new_game(Seating.FRIEND, setup, Words("ru"))).keyboard for key in row]
    assert all(len(key.data.encode()) <= 64 for key in keys)
    return {key.label: read_code(key.data).setup for key in keys}


def test_rare_lengths_and_the_federations_clocks_unfold_only_when_asked_for():
    first = offered(Setup())
    assert not {"25", "14+8"} & first.keys()
    assert {setup.length for setup in offered(first["…"]).values()} == {0, *range(2, 26)}
    assert {setup.clock for setup in offered(first["Блиц"]).values()} >= {*FEDERATION_CLOCKS.values()}
    preset = offered(first["Блиц"])["14+8"]
    assert "10 мин" not in offered(first["Блиц"])
    assert offered(offered(preset)["10 мин"])["12 с"].clock.setting == (10, 12)


@pytest.mark.parametrize("typed", ["25 14+8", "blitz 14 + 8 to 25", "до 25 14+8 часы"])
def test_a_length_and_a_clock_can_be_typed(typed):
    setup = read_terms(typed, Setup())
    assert (setup.length, setup.clock.setting) == (25, (14, 8))


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        ("26", "play-unknown-word"),
        ("0+8", "clock-refused"),
        ("5+121", "clock-refused"),
        ("14+8 18+8", "words-clash"),
        ("14+8 daily", "words-clash"),
    ],
)
def test_what_cannot_be_is_refused(typed, key):
    with pytest.raises(Notice) as refused:
        read_terms(typed, Setup())
    assert refused.value.key == key


def test_a_set_clock_charges_the_bank_beyond_its_delay():
    timer = pickle.loads(pickle.dumps(Timer.of(TimeControl.live(14, 8), 7))).started(0)
    assert timer.deadline(0) == 848
    assert (timer.charged(0, 8).banks, timer.charged(0, 18).banks) == ((840, 840), (830, 840))


def test_a_sealed_invite_carries_the_clock_and_fits_a_button():
    invite = seal(b"key", 2**52 - 1, Setup(length=25, clock=TimeControl.live(180, 120)), 2e9, Random(1))
    assert unseal(b"key", invite.code) == invite and len(WithdrawInvite(invite.code).data) <= 64


async def test_a_set_clock_outlasts_a_restart_and_runs_out(club, anna, boris):
    await seat_friends(anna, boris, "13 1+10")
    assert anna.saw("1 min + 10 s a move")
    await club.restart()
    await (await on_turn(anna, boris))[0].decide()
    await (await on_turn(anna, boris))[0].decide()
    await club.wait(69)
    assert (await anna.table()).is_running
    await club.wait(1)
    assert not (await anna.table()).is_running
