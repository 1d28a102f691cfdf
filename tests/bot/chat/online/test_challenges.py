"""Inviting from any chat, and challenging one member of a group."""

from itertools import product
from random import Random

import pytest

from bot.domain.clock import DAY
from bot.domain.lobby import seal, unseal
from bot.domain.person import LENGTHS, Setup
from bot.domain.play.timer import TimeControl
from engine.match.terms import Scoring
from engine.rules.position import Variant
from tests.bot.club import Person, data_of, labels
from tests.bot.running.process import query


@pytest.fixture
async def clara(club, anna, boris):
    """She has a username. All three have started the bot."""
    clara = Person(club, club.stand_in.user("Clara", username="Clara_K"))
    for person in (anna, boris, clara):
        await person.say("/start")
    return clara


@pytest.fixture
def group(club):
    return club.stand_in.group("Club")


async def send_inline(host, guest, words=""):
    query = host.user.inline(words, host.club.stand_in.dialog(host.user, guest.user))
    return query.choose((await query.results())[0])


def test_every_choice_survives_sealing_within_a_buttons_size():
    for variant, scoring, length, koks, clock in product(
        Variant, Scoring, LENGTHS, (False, True), TimeControl
    ):
        setup = Setup(variant, scoring=scoring, length=length, koks=koks, clock=clock)
        invite = seal(b"key", 2**52 - 1, setup, 2e9, Random(1))
        assert unseal(b"key", invite.code) == invite and unseal(b"other", invite.code) is None
        assert len(f"withdraw:{invite.code}") <= 64


@pytest.mark.faulty
async def test_a_friend_who_never_met_the_bot_accepts_an_inline_invite_and_is_led_to_the_board(club, anna):
    boris = club.person("Борис", "ru")
    await anna.say("/start")
    sent = await send_inline(anna, boris, "длинные cube 5 dai")
    assert "Anna invites you" in sent.text and "Long nardy · match to 5 · doubling cube" in sent.text
    await club.restart()
    await boris.tap("Accept", sent)
    await club.stand_in.until(lambda: "has been accepted" in sent.text)
    answers = [call.params for call in club.stand_in.calls if call.method == "answerCallbackQuery"]
    await boris.say("/start " + answers[-1]["url"].partition("start=")[2])
    table = await boris.table()
    assert (table.people, table.terms.length, table.is_rated) == ([anna.id, boris.id], 5, False)
    assert "Меню" in labels(boris.board) and labels(sent) == ["Players: open your board"]


async def test_typing_stores_no_invite_and_each_one_sent_works_once(club, anna, boris, clara):
    for length in range(15):
        assert len(await anna.user.inline("long cube 7 live"[:length]).results()) == 2
    assert "no games yet" in (await anna.say("/games")).text
    first, second = await send_inline(anna, boris), await send_inline(anna, clara)
    accept = data_of(first, "Accept")
    assert "your own invite" in await anna.press(first, accept)
    await boris.press(first, accept)
    assert "accepted already" in await clara.press(first, accept)
    await clara.tap("Accept", second)
    assert (await clara.table()).people == [anna.id, clara.id]


async def test_an_inline_invite_that_is_withdrawn_old_altered_or_orphaned_opens_nothing(
    club, anna, boris, clara
):
    sent = await send_inline(anna, boris)
    accept = data_of(sent, "Accept")
    assert "not valid" in await boris.press(sent, accept.replace(f"{anna.id:x}-", f"{clara.id:x}-", 1))
    assert "not valid" in await boris.press(sent, "accept:я-я")
    assert "Only the one who made" in await boris.tap("Withdraw", sent)
    await anna.tap("Withdraw", sent)
    await club.stand_in.until(lambda: not sent.keyboard)
    assert "withdrawn" in await boris.press(sent, accept)
    old = await send_inline(anna, boris)
    await club.wait(7 * DAY)
    assert "expired" in await boris.tap("Accept", old)
    orphan = await send_inline(anna, boris)
    await anna.say("/forget")
    await anna.tap("Erase me")
    assert "withdrawn" in await boris.tap("Accept", orphan)
    assert await boris.table() is None


@pytest.mark.parametrize("how", ["reply", "username", "name"])
async def test_only_the_member_who_is_challenged_can_accept(club, anna, boris, clara, group, how):
    guest, other = (boris, clara) if how == "name" else (clara, boris)
    await guest.say("Anyone?", chat=group)
    pointing = {"reply_to": group.messages[-1]} if how == "reply" else {"mention": guest.user}
    await anna.say("/play@nardy_test_bot long 3", chat=group, **pointing)
    challenge = group.messages[-1]
    assert "Anna challenges" in challenge.text and "Long nardy · match to 3" in challenge.text
    for key in ("Accept", "Decline"):
        assert "for somebody else" in await other.tap(key, challenge)
    await guest.tap("Accept", challenge)
    table = await guest.table()
    assert (table.people, table.is_rated) == ([anna.id, guest.id], True)


async def test_a_challenge_is_declined_by_its_button_or_by_being_forgotten(club, anna, boris, clara, group):
    await anna.say("/play @clara_k", chat=group)
    await clara.tap("Decline", group.messages[-1])
    assert "declined" in group.messages[-1].text
    await anna.say("/play", chat=group, mention=boris.user)
    await boris.say("/forget")
    await boris.tap("Erase me")
    assert "declined" in group.messages[-1].text
    async with club.store() as store:
        assert not await store.invites.sql.value(
            "SELECT count(coalesce(guest_id, guest_username)) FROM invites"
        )


async def test_what_points_at_no_one_member_is_explained_or_invites_everybody(
    club, anna, boris, clara, group
):
    await clara.say("/play @Clara_K", chat=group)
    assert "yourself" in group.messages[-1].text
    await anna.say("/play @Clara_K", chat=group, mention=boris.user)
    assert "one member" in group.messages[-1].text
    await anna.say("/play @Clara_K", chat=group, anonymous=True)
    assert "own name" in group.messages[-1].text
    await boris.say("/play @nardy_test_bot", reply_to=group.messages[-1])
    assert "Anybody may accept" in group.messages[-1].text
    forum = club.stand_in.group("Forum", forum=True)
    await boris.say("/play", chat=forum, topic=forum.topic("Games"))
    assert "Anybody may accept" in forum.messages[-1].text


async def test_being_forgotten_also_ends_a_challenge_by_username(club, anna, clara, group):
    await anna.say("/play @clara_k", chat=group)
    await clara.say("/forget")
    await clara.tap("Erase me")
    assert "declined" in group.messages[-1].text
    assert not query(club.settings.database, "SELECT 1 FROM invites WHERE guest_username IS NOT NULL")
