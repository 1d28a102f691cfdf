"""Language, rules, statistics, feedback and being forgotten."""

from dataclasses import replace

import pytest

from bot.dialogs.rules import PAGES
from bot.domain.clock import DAY
from bot.words import LANGUAGES
from tests.bot.club import labels, resign, seat_friends
from tests.bot.running.process import dump, query


async def test_the_language_follows_telegram_until_it_is_chosen(club):
    boris = club.person("Борис", "ru")
    assert "С кем сыграете?" in (await boris.say("/start")).text
    await club.stand_in.until(lambda: "Новая игра" in str(club.stand_in.menu(boris.user)))
    await boris.say("/play")
    await boris.say("/settings")
    await boris.tap("English")
    assert "Who would you like" in (await boris.say("/start")).text
    assert "New game" in str(club.stand_in.menu(boris.user))


@pytest.mark.parametrize("language", LANGUAGES)
async def test_every_page_of_the_rules_has_its_own_picture_and_fits(club, language):
    reader = club.person("Reader", language)
    book = await reader.say("/rules")
    await reader.press(book, book.keyboard[0][0]["callback_data"])
    seen = set()
    for _ in (pages := PAGES.keys() - {"touch"}):
        seen.add((book.text, book.photo))
        await reader.press(book, book.keyboard[0][2]["callback_data"])
    assert len({text for text, _ in seen}) == len({photo for _, photo in seen}) == len(pages)


async def test_statistics_count_results_by_opponent_and_each_sides_doubles(club, anna):
    await anna.say("/play short easy")
    await anna.set_game(
        "roll 3 1", "play 8 3 6 1", "roll 6 6", "play 24 6 24 6 13 6 13 6", "roll 4 2", "play 8 4 6 2",
        "roll 2 1", "play 8 2 8 1", "roll 6 5",
    )  # fmt: skip
    await resign(anna)
    await club.settle(jobs=True)
    await anna.say("/stats")
    text = anna.saw("The dice\n").text
    assert "Easy bot: won 0, lost 1, points −3" in text
    assert "You: 0 doubles in 1 roll;" in text and "Opponents: 1 double in 2 rolls;" in text
    assert not anna.last.photo  # Three decisions say nothing of her PR.


async def test_feedback_is_kept_without_its_sender_and_forwarded(club, anna, boris):
    await boris.say("/start")
    club.settings = replace(club.settings, admin_chat=boris.id)
    await club.restart()
    await anna.say("/feedback")
    assert "over 2,000" in (await anna.say("x" * 2001)).text
    assert "Thank you" in (await anna.say("More <b>levels</b>")).text
    assert "Thank you" not in (await anna.say("and this is just chat")).text
    assert boris.last.text == "💡 Feedback\nMore <b>levels</b>"
    assert query(club.settings.database, "SELECT * FROM feedback") == [
        (1, "2027-01-15", "More <b>levels</b>")
    ]


async def test_the_sixth_idea_of_a_day_waits_for_the_next(club, anna):
    answers = [(await anna.say(f"/feedback idea {number}")).text for number in range(6)]
    assert ["Thank you" in answer for answer in answers] == [True] * 5 + [False]
    await club.wait(DAY)
    assert "Thank you" in (await anna.say("/feedback one more")).text


async def test_who_is_forgotten_leaves_no_trace_and_their_opponent_keeps_the_games(club, anna, boris):
    await boris.say("/play long easy")
    await seat_friends(anna, boris, "short")
    await resign(anna)
    await seat_friends(boris, anna, "short 5")
    assert "/forget" in (await boris.say("/privacy")).text
    await boris.say("/forget")
    await boris.tap("Erase me")
    await club.settle(jobs=True)
    assert "forgotten you" in boris.last.text
    assert not any("13" in labels(message) for message in boris.inbox)
    assert "Former player resigned the match" in anna.saw("wins the match").text
    assert "Rematch" not in labels(anna.saw("wins the match"))
    stored = dump(club.settings.database)
    assert "Boris" not in stored and str(boris.id) not in stored
    assert sum("Former player" in label for label in labels(await anna.say("/games"))) == 1
    assert "no longer here" in await anna.tap("Rematch")


async def test_who_is_forgotten_in_a_single_game_resigns_no_match(anna, boris):
    await seat_friends(anna, boris, "short")
    await boris.say("/forget")
    await boris.tap("Erase me")
    assert anna.saw("Former player resigned.")


async def test_a_command_for_another_bot_in_a_group_does_not_bring_back_who_was_forgotten(club, boris):
    await boris.say("/forget")
    await boris.tap("Erase me")
    await boris.say("/weather", chat=club.stand_in.group("Club"))
    assert "Boris" not in dump(club.settings.database)
