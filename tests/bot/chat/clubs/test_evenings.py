"""Tournaments at real boards, several at a time, and what the club remembers of them, all in the chat."""

from random import Random

from bot.actions.clubs import organising
from bot.actions.clubs.admin import Admin
from bot.actions.core import Core
from bot.dialogs.clubs.reporting import ReportScore
from bot.domain.clock import DAY, Clock
from bot.domain.online import Rating
from bot.store.database import Database
from tests.bot.chat.clubs.members import win_pairing
from tests.bot.chat.clubs.test_seasons import cells
from tests.bot.club import data_of, labels


async def taps(person, *keys):
    for key in keys:
        toast = await person.tap(key)
    return toast


async def add_guests(hall, names):
    await hall.follow(hall.admin, "Manage")
    await hall.admin.tap("Add guests")
    return await hall.admin.say(names)


async def test_three_run_together_each_under_its_name_and_the_next_can_be_as_last_time(club, hall, four):
    anna, boris, vera, gleb = four
    menu = await hall.say(anna, "/tournament")
    assert len(labels(menu)) == 8
    await hall.start([anna, boris], '"Masters" boards league long 9 14+8')
    await hall.say(anna, "/tournament new")
    await hall.tap(anna, "As last time")
    await hall.follow(anna, "Give it a name")
    await anna.say("masters")
    assert "under way here already" in anna.last.text
    await anna.say("Juniors")
    assert "Juniors\nRound robin\nLong nardy · match to 9 · mars counts · 14 min + 8 s" in hall.posts[-1].text
    for person, label in (
        (anna, "Open the sign-up"),
        (vera, "Join"),
        (gleb, "Join"),
        (anna, "Start (admins)"),
    ):
        await hall.tap(person, label)
    assert "Board 1" in boris.last.text and "Juniors" in vera.last.text and "Board 2" in vera.last.text
    await hall.sign_up([boris], "knockout")
    assert "3 tournaments at a time" in (await hall.say(anna, "/tournament swiss")).text
    await hall.say(gleb, "/tournament")
    assert [post.text.splitlines()[0] for post in hall.posts[-3:]] == [
        "🏆 Masters",
        "🏆 Juniors",
        "🏆 Knockout №3",
    ]


async def test_a_score_counts_once_both_agree_and_an_admin_settles_two_that_differ(club, hall, four):
    anna, boris, vera, gleb = four
    await hall.start(four, "boards 2 rounds")
    await club.settle(jobs=True)
    lost = data_of(gleb.last, "I won")
    await taps(boris, "I won", "5:1")
    stale = data_of(gleb.last, "Confirm")
    await taps(boris, "I won", "5:2")
    assert "changed the score" in await gleb.press(gleb.last, stale)
    assert "no longer works" in await gleb.press(gleb.last, ReportScore(1, 1, 1, True, 5).data)
    assert "decided already" in await vera.press(vera.last, lost)
    await gleb.press(gleb.last, f"{lost}:3")
    assert "says that this is wrong" in anna.last.text and "disagree" in await boris.press(
        boris.last, "report:1:1:3:1:0"
    )
    await hall.follow(anna, "Enter the result")
    await anna.tap("Accept 5:2")
    assert "decided already" in await anna.tap("Accept 5:2")
    assert "You lost to Boris. The score is 2:5" in gleb.last.text

    await taps(vera, "I won", "5:0")
    await anna.tap("Confirm")
    await club.settle(jobs=True)
    assert "Round 2 of 2\n1. Boris – Vera\n2. Anna – Gleb" in hall.posts[-1].text
    assert "Join" not in labels(hall.posts[-1])
    async with club.store() as store:
        assert not (await store.ratings.get(boris.id, "short")).experience


async def test_a_score_against_a_guest_goes_to_the_group_if_the_admin_has_blocked_the_bot(club, hall, four):
    anna, boris, *_ = four
    await hall.sign_up([boris], "boards league")
    await add_guests(hall, "Oleg")
    await hall.tap(anna, "Start (admins)")
    anna.user.block()
    await taps(boris, "I won", "5:1")
    assert "Enter the result (admins)" in labels(hall.saw("1. Boris – Oleg ·"))


async def test_a_swiss_is_paired_after_a_restart_and_a_member_can_join_it_late(club, hall, four):
    anna, boris, vera, gleb = four
    await hall.sign_up(four[:3], "swiss 1 life")
    await club.stop()
    async with (
        Database.opened(club.settings.database) as database,
        Core(database, Clock(lambda: club.now), Random()).transaction() as tx,
    ):
        await organising.start(Admin(tx, True), await tx.store.tournaments.find(1))
    await club.start()
    await club.settle(jobs=True)
    assert "bye" in vera.last.text
    await hall.tap(gleb, "Join", hall.pictures[0])
    assert "You meet Gleb" in vera.last.text
    await win_pairing(boris, anna)
    await win_pairing(gleb, vera)
    await club.settle(jobs=True)
    assert "cannot join it again" in await hall.tap(anna, "Join")
    await win_pairing(gleb, boris)
    assert hall.saw("Gleb wins the tournament")


async def test_a_club_remembers_an_evening_with_its_corrections_and_forgets_whom_it_must(club, hall, four):
    anna, boris, *_ = four
    await hall.beat(boris, anna, "short")
    await hall.sign_up([boris], '"=Cup" boards league short 3')
    assert "Guests added: 2" in (await add_guests(hall, "=1+1\n Oleg ")).text
    assert "called Oleg already" in (await add_guests(hall, "Pavel, oleg")).text
    await anna.say("/help")
    assert "Guests added" not in (await anna.say("Pavel")).text
    await hall.tap(anna, "Start (admins)")
    await hall.follow(anna, "Manage")
    await taps(anna, "Set a result", "=1+1 – Oleg", "Oleg wins", "=1+1 did not play")
    await taps(boris, "I won", "3:2")
    await anna.tap("Accept 3:2")
    await taps(anna, "Boris – =1+1", "=1+1 wins", "3:0")
    await taps(anna, "Set a result", "Boris – ✓ =1+1", "Boris wins", "3:1")
    await club.wait(400 * DAY)
    assert "Boris wins the tournament" in hall.saw("wins the").text
    assert "1. Boris: won 3, lost 0" in (await hall.say(boris, "/top")).text

    await hall.follow(boris, "The club's history")
    assert "Guests" not in labels(boris.last)
    await boris.tap("Head to head")
    assert boris.last.text.endswith("1:0 · =1+1\n1:0 · Anna\n1:0 · Oleg")
    await taps(boris, "Back", "My results")
    rating = Rating().after(Rating(), 1, True).after(Rating(), 3, True).after(Rating(), 3, True)
    assert (
        f"your rating here is {rating.points:.0f}" in boris.last.text and "=1+1 · won 3:1" in boris.last.text
    )
    await taps(boris, "Back", "Past tournaments", "=Cup", "Pairings")
    assert "Round 3 of 3\n1. Boris – =1+1 · 3:1" in boris.last.text
    await boris.tap("CSV")
    assert [",".join(row) for row in cells(boris.last)[1:3]] == [
        "1,Boris,2,0,1,3,,bye,,,Oleg,won,3,2,'=1+1,won,3,1",
        "2,Oleg,1,1,2,-1,'=1+1,won,,,Boris,lost,2,3,,bye,,",
    ]

    await hall.follow(anna, "The club's history")
    await taps(anna, "Guests", "Oleg", "Rename")
    await anna.say("Oleg P.")
    await taps(anna, "Back", "=1+1", "Remove from the club", "Remove =1+1")
    await boris.say("/forget")
    await boris.tap("Erase me")
    await hall.follow(anna, "The club's history")
    await taps(anna, "Seasons", "Season 1", "CSV")
    assert [row[1] for row in cells(anna.last)[1:]] == ["Anna", "Oleg P."]
    await taps(anna, "Back", "Back", "Past tournaments", "=Cup", "CSV")
    assert anna.last.text == "🏆 =Cup"
    await hall.follow(anna, "All results")
    await anna.tap("CSV")
    assert [row[1] for row in cells(anna.last)[1:]] == ["Former player", "Oleg P.", "Former player"]
    await hall.follow(anna, "The club's history")
    assert (await anna.tap("The club's rating")) == "" and anna.last.photo
    await anna.tap("Back", anna.last)
    assert "Head to head" in labels(anna.last)
