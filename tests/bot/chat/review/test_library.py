"""Uploaded matches become mine, and /review lists them."""

import json
import re

from bot.domain.jobs import FileJob
from tests.bot.chat.review.matches import match_file, send, tap, zipped
from tests.bot.club import labels


async def stats(person):
    before = len(person.inbox)
    await person.say("/stats")
    return person.inbox[before].text


async def test_an_upload_counts_once_i_have_said_who_i_am_and_the_name_is_remembered(anna):
    await send(anna, match_file(day=9))
    question = anna.saw("Which player are you?")
    assert "Vera – Timur, 0 : 1" in question.text and "09.03.24" in question.text and anna.last.photo
    assert "No results yet" in await stats(anna) and "no blunders" in (await anna.say("/practice")).text
    await tap(anna, "I am Vera")
    assert "You are Vera" in question.text and "✓ I am Vera" in labels(question)
    assert anna.saw("You are Vera") is question
    assert "Uploaded matches: won 0, lost 1" in await stats(anna) and "The dice" not in await stats(anna)
    assert "Done" in labels(await anna.say("/practice"))
    await send(anna, match_file(("Oleg", "VERA"), die=4, day=20))
    assert "You are VERA" in anna.saw("Oleg – VERA").text
    assert "won 1, lost 1" in await stats(anna)
    assert labels(await anna.say("/review")) == ["📄 Oleg · 1:0 · 20.03.24", "📄 Timur · 0:1 · 09.03.24"]


async def test_a_wrong_answer_can_be_put_right_and_its_name_is_forgotten(anna):
    await send(anna, match_file())
    await tap(anna, "I am Vera")
    await tap(anna, "Neither")
    assert "No results yet" in await stats(anna) and "no blunders" in (await anna.say("/practice")).text
    await send(anna, match_file(die=4))
    assert sum("Which player are you?" in message.text for message in anna.inbox) == 1


async def test_one_answer_settles_the_other_files_that_came_together(anna):
    for die in (2, 3, 4):
        anna.user.send_file("match", match_file(die=die))
    await anna.club.settle(jobs=True)
    await tap(anna, "I am Timur")
    assert not anna.saw("Which player are you?") and "won 3, lost 0" in await stats(anna)


async def test_a_repeat_is_recognised_under_other_names_and_gets_its_review(anna, boris):
    await send(anna, match_file())
    await tap(anna, "I am Vera")
    await send(anna, match_file(("Vera", "T.")).decode().encode("utf-16"))
    assert anna.saw("not counted twice") and anna.last.photo and "won 0, lost 1" in await stats(anna)
    await send(boris, match_file())
    assert not boris.saw("not counted twice")


async def test_an_upload_is_deleted_with_all_that_came_of_it_and_only_by_its_sender(anna, boris):
    await send(anna, match_file())
    await tap(anna, "I am Vera")
    card, exercise = anna.saw("You are Vera"), await anna.say("/practice")
    await boris.say("/help")
    assert "somebody else" in await boris.press(boris.last, "delete-upload:1")
    await tap(anna, "Delete…")
    await tap(anna, "Delete the match")
    assert card.text == "The match is deleted." and "no longer works" in await anna.tap("Done", exercise)
    assert "no finished games" in (await anna.say("/review")).text and "No results" in await stats(anna)
    assert "has been deleted" in await anna.tap("Who I am")


async def test_a_zip_is_asked_about_once_and_its_bad_members_are_named(club):
    anna = club.person("Анна", "ru")
    members = {f"{die}.mat": match_file((f"<b>{die}", "Вера"), die) for die in (2, 3)}
    members |= {"again.mat": members["2.mat"], "pros.mat": match_file(die=4), "<i>.txt": "Game 1"}
    await send(anna, zipped(members))
    assert "уже есть: 1" in anna.saw("<i>.txt").text
    card = anna.last
    assert "3 матча" in card.text and "Разобрано" not in card.text and labels(card)[0] == "Я — Вера"
    await tap(anna, "Я — Вера")
    assert "ваших: 2" in card.text and labels(card)[:2] == ["Я — Vera", "Я — Timur"]
    await tap(anna, "Меня тут нет")
    assert labels(card) == ["Мои матчи", "Моё слабое место"] and "побед 2" in await stats(anna)


async def test_a_zip_that_was_cut_off_by_a_restart_is_taken_up_again(club, anna):
    await send(anna, zipped({str(die): match_file(die=die) for die in (2, 3)}))
    file_id = next(message for message in anna.user.chat.messages if not message.from_bot).content.file.id
    async with club.store() as store:
        await store.jobs.add(FileJob(anna.id, file_id))
        await store.jobs.sql.run("UPDATE jobs SET id = 1")
    await club.restart()
    await club.settle(jobs=True)
    assert not anna.saw("have already") and len(labels(await anna.say("/review"))) == 2


async def test_a_play_that_stood_though_illegal_is_pointed_out(anna):
    await send(anna, match_file().replace(b"42: 8/4 6/4", b"42: 8/3 6/3"))
    told = anna.saw("Game 1, move 2: Timur made an illegal play")
    assert re.search(r"See line \d+\.", told.text) and anna.last.photo


async def test_forgetting_takes_my_uploads_and_my_names(club, anna):
    await send(anna, match_file())
    await tap(anna, "I am Vera")
    await anna.say("/forget")
    await tap(anna, "Erase me")
    async with club.store() as store:
        for table in ("uploads", "aliases", "mistakes", "exercises", "seats"):
            assert not await store.jobs.sql.rows(f"SELECT 1 FROM {table}"), table


async def test_each_of_the_players_files_is_taken_in_the_chat(club, shared, monkeypatch):
    monkeypatch.setattr("bot.workers.review.judging.judge_moment", lambda *_: ())
    for name, expected in json.loads((shared / "files" / "expected.json").read_text()).items():
        if "players" in expected:
            await send(sender := club.person("Anna"), (shared / "files" / name).read_bytes())
            assert sender.saw("{} – {}, {} : {}".format(*expected["players"], *expected["final_score"])), name
