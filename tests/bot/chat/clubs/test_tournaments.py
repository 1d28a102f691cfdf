"""A tournament, from its menu to its winner."""

import pytest

from bot.chat.clubs.tournaments import post_finale
from bot.domain.clock import DAY, HOUR, MINUTE
from bot.domain.clubs.formats import Knockout
from bot.domain.clubs.pairing import Verdict
from bot.domain.clubs.tournament import Stage
from bot.domain.jobs import ReviewJob
from tests.bot.chat.clubs.members import Hall, sit_down, win_pairing
from tests.bot.club import data_of, labels, on_turn, resign


async def begin_play(*pair):
    await sit_down(*pair)
    while not (await pair[0].table()).has_begun:
        await (await on_turn(*pair))[0].decide()


async def test_a_knockout_runs_to_its_winner_and_best_pr_in_one_picture(club, hall, four):
    anna, boris, vera, gleb = four
    await hall.start(four, "short simple")
    assert "You meet Gleb" in anna.last.text and "You meet Vera" in boris.last.text
    await win_pairing(gleb, anna)
    assert anna.saw("You are out") and gleb.saw("next pairing comes")
    await club.restart()
    await win_pairing(boris, vera)
    assert "Final" in hall.posts[-1].text and "Gleb – Boris" in hall.posts[-1].text
    await sit_down(boris, gleb)
    for _ in range(12):
        await (await on_turn(boris, gleb))[0].decide()
    await resign(gleb)
    await club.settle(jobs=True)
    (picture,) = hall.pictures
    assert "Boris wins the tournament" in picture.text and not picture.keyboard
    finale = hall.posts[-1]
    assert (
        "Boris wins the tournament" in finale.text
        and "Best PR: " in finale.text
        and finale.reply_to is picture
    )
    assert boris.saw("Boris wins the tournament")
    assert "1. Boris: won 2, lost 0" in (await hall.say(vera, "/top")).text


async def test_a_round_robin_in_russian_and_in_a_topic_gives_each_a_rest(club):
    hall = Hall(club, forum=True)
    anna, boris, vera = people = await hall.admit("Анна", "Борис", "Вера", language="ru")
    topic = hall.chat.topic("Турнир")
    await hall.say(anna, "/tournament круговой длинные 1 2 часа", topic=topic)
    await hall.tap(anna, "Открыть запись")
    assert "по личным встречам" in hall.posts[-1].text and "2 ч" in hall.posts[-1].text
    for person in people:
        await hall.tap(person, "Участвовать")
    await hall.tap(anna, "Начать")
    for winner, loser in ((vera, boris), (vera, anna), (boris, anna)):
        for person in (winner, loser):
            await person.tap("Готов")
        await loser.say("/resign")
        await loser.tap("Сдать партию")
    assert all(person.saw("для вас нет пары") for person in people)
    assert "Вера выигрывает турнир" in hall.posts[-1].text
    assert {message.topic for message in hall.posts} == {topic} and len(hall.pictures) == 1


async def test_quick_taps_on_a_menu_that_lags_all_count(hall, four):
    menu = await hall.say(four[0], "/tournament")
    for labels_seen in (("Round robin", "Next"), ("Long nardy", "to 5", "Next"), ("Live clock", "3 h")):
        for data in [data_of(menu, label) for label in labels_seen]:
            await four[0].press(menu, data)
    assert (
        "Round robin\nLong nardy · match to 5 · mars counts · live clock\nTime for each round: 3 h"
        in menu.text
    )
    await hall.tap(four[0], "Cancel")
    assert "cancelled" in menu.text and not menu.keyboard


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("Round-Robin, long, cube 7, 90 min a round", "Round robin\nLong nardy · match to 7 · doubling cube"),
        ("knockout 5 2d clock", "match to 5 · gammons count · 5-minute clock\nTime for each round: 2 days"),
        ("на выбывание до 3 1 неделя", "7 days"),
        ("arena <b>", "I don't know “arena”"),
        ("1m", "from 10 minutes to 14 days"),
        ("999999 days", "from 10 minutes to 14 days"),
    ],
)
async def test_a_tournament_can_be_typed(hall, typed, said):
    (anna,) = await hall.admit("Anna")
    assert said in (await hall.say(anna, f"/tournament {typed}")).text


async def test_the_sign_up_counts_each_once_and_refuses_what_cannot_be(club, hall, four, monkeypatch):
    anna, boris, vera, gleb = four
    monkeypatch.setattr(Knockout, "most_players", 3)
    await hall.sign_up([anna, anna])
    sheet = hall.posts[-1]
    assert "at least two" in await hall.tap(anna, "Start")
    assert "not in this tournament" in await hall.tap(boris, "Leave")
    for person in (boris, vera):
        await hall.tap(person, "Join")
    assert "full" in await hall.tap(gleb, "Join")
    await boris.tap("Leave")
    await hall.tap(gleb, "Join")
    await club.wait(3)
    assert "Anna, Vera, Gleb" in sheet.text and boris.saw("no longer in")
    pointer = await hall.say(boris, "/tournament")
    assert pointer.reply_to is sheet
    await hall.tap(anna, "Start")
    assert "has started" in await hall.tap(boris, "Join", pointer) and not sheet.keyboard


@pytest.mark.faulty
async def test_a_member_who_never_started_the_bot_is_flagged_and_led_to_it(club, hall, four):
    dina = club.person("Dina")
    await hall.sign_up([four[0], dina])
    await club.wait(3)
    assert "Anna, Dina ⚠️" in hall.posts[-1].text
    assert (await hall.follow(dina, "Join")).endswith("?start=tournament")
    await club.wait(3)
    assert ["You are in" in message.text for message in dina.inbox] == [True] and "⚠️" not in hall.posts[
        -1
    ].text
    assert not await hall.follow(dina, "Join")


async def test_the_seeds_follow_the_ratings_and_the_best_has_the_bye(hall, four):
    anna, boris, vera, _ = four
    await hall.beat(vera, anna)
    await hall.start([anna, boris, vera], "short")
    assert "bye" in vera.last.text and "You meet Anna" in boris.last.text


async def test_after_a_reminder_the_deadline_gives_walkovers_and_the_next_round(club, hall, four):
    anna, boris, vera, gleb = four
    await hall.start(four, "4h")
    await gleb.tap("Ready")
    assert "Gleb is ready" in anna.last.text and not anna.last.silent
    await club.wait(3 * HOUR)
    assert all("running out" in person.last.text for person in four)
    await club.restart(down_for=DAY)
    await club.wait(HOUR - 1)
    assert (await hall.tournament()).round == 1
    await club.wait(1)
    assert gleb.saw("Anna did not come") and anna.saw("You did not come")
    assert boris.saw("as the better seed") and vera.saw("You are out")
    assert "You meet Gleb" in boris.last.text
    assert "decided already" in await gleb.press(gleb.last, data_of(gleb.last, "Ready")[:-1] + "1")
    assert "No results yet" in (await hall.say(anna, "/top")).text


async def test_on_a_quick_clock_nobody_is_seated_long_after_they_were_ready(club, hall, four):
    anna, boris, *_ = four
    await hall.start([anna, boris], "clock")
    await anna.tap("Ready")
    await club.wait(11 * MINUTE)
    await boris.tap("Ready")
    told = len(anna.inbox)
    await boris.tap("Ready")
    assert not await anna.table() and "Boris is ready" in anna.last.text and len(anna.inbox) == told
    await anna.tap("Ready")
    assert (await anna.table()).is_rated and anna.board and boris.board


async def test_a_match_may_outlast_the_deadline_and_is_lost_by_the_slower_once_it_stands_still(
    club, hall, four
):
    await hall.start(four[:2], "1h")
    await begin_play(*four[:2])
    slow, quick = await on_turn(*four[:2])
    await club.wait(55 * MINUTE)
    await slow.decide()
    await club.wait(9 * MINUTE)
    assert (await quick.table()).is_running
    await club.wait(MINUTE)
    assert slow.saw("you had used more") and quick.saw("wins the tournament")
    assert not (await quick.table()).is_running


async def test_a_match_that_is_called_off_is_owed_again_and_the_absent_one_has_not_come(club, hall, four):
    await hall.start(four[:2], "clock 1h")
    await sit_down(*four[:2])
    absent, present = await on_turn(*four[:2])
    await club.wait(5 * MINUTE)
    await present.tap("Call")
    assert "Ready" in labels(absent.last)
    await club.wait(HOUR)
    await club.wait(0)
    assert present.saw("did not come") and present.saw("ends without a champion")


async def test_an_admin_sets_a_result_and_can_correct_it_until_the_next_match_is_decided(club, hall, four):
    anna, boris, vera, gleb = four
    await hall.start(four)
    await sit_down(boris, vera)
    await hall.follow(anna, "Manage")
    controls = anna.last
    for label in ("Set a result", "Boris – Vera", "Vera wins", "Set a result", "Anna – Gleb", "Gleb wins"):
        await anna.tap(label, controls)
    assert boris.saw("called off") and boris.saw("An admin has given the match to Vera")
    await sit_down(vera, gleb)
    for label in ("Set a result", "Boris – ✓ Vera"):
        await anna.tap(label, controls)
    stale = data_of(controls, "Vera wins")
    await anna.tap("Boris wins", controls)
    assert "You meet Boris" in gleb.last.text and not (await vera.table()).is_running
    await win_pairing(boris, gleb)
    assert "is over" in await anna.press(controls, stale)
    assert hall.saw("Boris wins the tournament")


async def test_an_admin_removes_a_player_and_then_cancels(club, hall, four):
    anna, boris, vera, gleb = four
    await hall.start(four, "round robin")
    await hall.follow(anna, "Manage")
    controls = anna.last
    for label in ("Remove a player", "Gleb", "Remove Gleb"):
        await anna.tap(label, controls)
    assert gleb.saw("An admin has removed you") and anna.saw("an admin has removed Gleb")
    await club.wait(10)
    assert "* Gleb was removed by an admin" in hall.pictures[0].text
    await sit_down(boris, vera)
    for label in ("Cancel the tournament", "Yes, cancel it"):
        await anna.tap(label, controls)
    assert not (await boris.table()).is_running and vera.saw("tournament is cancelled")
    assert "cancelled" in hall.pictures[0].text and "cancelled" in hall.posts[-1].text
    assert "Open the sign-up" in labels(await hall.say(anna, "/tournament"))


async def test_who_is_removed_during_the_sign_up_is_told_so(hall, four):
    anna, boris, *_ = four
    await hall.sign_up(four)
    await hall.follow(anna, "Manage")
    for label in ("Remove a player", "Boris", "Remove Boris"):
        await anna.tap(label)
    assert "An admin has removed you" in boris.last.text and not boris.last.silent


async def test_a_player_can_leave_between_rounds(hall, four):
    anna, boris, vera, gleb = four
    await hall.start(four)
    await win_pairing(anna, gleb)
    assert not labels(gleb.saw("You are out"))
    await anna.tap("Leave the tournament", anna.saw("next pairing comes"))
    await anna.tap("Yes, leave")
    await win_pairing(boris, vera)
    assert anna.saw("no longer in") and boris.saw("Anna has left") and hall.saw("Boris wins the tournament")


async def test_who_leaves_in_the_middle_of_a_match_loses_it(hall, four):
    anna, boris, *_ = four
    await hall.start([anna, boris], "short")
    leave = data_of(pairing := boris.last, "Leave the tournament")
    await begin_play(anna, boris)
    await boris.press(pairing, leave)
    await boris.tap("Yes, leave")
    assert hall.saw("Anna wins the tournament")
    assert "Boris: won 0, lost 1" in (await hall.say(anna, "/top")).text


async def test_a_tournament_goes_on_without_somebody_who_is_forgotten(club, hall, four):
    anna, boris, vera, gleb = four
    await hall.beat(gleb, vera, "long")
    await hall.start(four, "short")
    await sit_down(anna, gleb)
    await gleb.say("/forget")
    await gleb.tap("Erase me")
    assert "forgotten you" in gleb.last.text and anna.saw("Former player has left")
    await win_pairing(boris, vera)
    await win_pairing(boris, anna)
    tournament = await hall.tournament()
    assert tournament.stage is Stage.FINISHED and tournament.pairings[0].verdict is Verdict.WITHDRAWAL
    assert [(one.person, one.name) for one in tournament.entrants if one.has_left] == [(None, "")]
    assert "Gleb" not in (await hall.say(anna, "/top long")).text


async def test_a_tournament_and_its_season_follow_the_group_to_its_new_id(club, hall, four):
    anna, boris, *_ = four
    await hall.start([anna, boris])
    await sit_down(anna, boris)
    hall.chat.migrate()
    assert "Final" in (await hall.say(boris, "/tournament")).text
    await hall.follow(anna, "Manage")
    assert "Set a result" in labels(anna.last)
    await resign(boris)
    assert hall.saw("Anna wins the tournament")
    assert "Anna: won 1" in (await hall.say(boris, "/top")).text


@pytest.mark.faulty
async def test_a_deleted_bracket_comes_back(club, hall, four):
    await hall.start(four)
    hall.chat.messages.remove(hall.pictures[0])
    await hall.say(four[1], "/tournament")
    await club.wait(10)
    assert len(hall.pictures) == 1


async def test_a_player_finds_their_pairing_again_in_private(hall, four):
    anna, boris, vera, _ = four
    await hall.start([anna, boris])
    await anna.say("/help")
    assert "Ready" in labels(await anna.say("/tournament"))
    assert "held in groups" in (await vera.say("/tournament")).text


async def test_the_best_pr_does_not_wait_for_a_review_that_nobody_will_hear_of(club, hall, four):
    anna, boris, *_ = four
    await hall.start([anna, boris], "short simple")
    await sit_down(anna, boris)
    for _ in range(12):
        await (await on_turn(anna, boris))[0].decide()
    await resign(boris)
    await club.settle(jobs=True)
    table = await anna.table()
    async with club.store() as store:
        await store.jobs.add(ReviewJob(anna.id, await store.games.last_of(table.id), announce=False))
    async with club.service.core.transaction() as tx:
        await post_finale(tx, await tx.store.tournaments.at_table(table.id))
    await club.settle()
    assert "Best PR: " in hall.posts[-1].text


async def test_games_lists_a_pairing_until_its_match_starts(hall, four):
    anna, *_, gleb = four
    await hall.start(four, "short simple")
    await anna.say("/games")
    await anna.tap("🏆 Semi-finals · Gleb")
    assert "You meet Gleb" in anna.last.text
    await sit_down(anna, gleb)
    await anna.say("/games")
    (entry,) = labels(anna.inbox[-2])
    assert "turn" in entry
