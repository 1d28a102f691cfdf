"""Databases made by playing on each release: every kind of row, and the chats as they were."""

import gzip
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.chat.kit.prompts import awaited
from bot.dialogs.feedback import GiveFeedback
from bot.domain.person import Preferences
from bot.domain.position import Extra, Findings
from bot.sandbox.telegram.chats import Content
from bot.sandbox.telegram.files import StoredFile
from bot.sandbox.telegram.text import EntityText
from bot.store import backups
from bot.store.database import Database
from bot.store.file import VERSION, migrate, version_of
from engine.analysis import JudgedCube, JudgedPlay, Odds
from engine.rollout import Ending
from engine.rules.position import Variant
from engine.rules.turn import Step
from engine.search.players import Level
from tests.bot.club import labels, opened, resign
from tests.bot.running.process import dump, query

FOLDER = Path(__file__).with_name("databases")
SAMPLES = {
    n: json.loads(gzip.decompress((FOLDER / f"{n}-played.json.gz").read_bytes())) for n in range(1, VERSION)
}
of_format_2 = pytest.mark.parametrize("sample", [SAMPLES[2]], ids=["2"])
SETTINGS = "chosen_language, home_left, rolls_by_hand, counts_down, shortcut, tutor, hears_talk, listed"
CHANGED = {*SETTINGS.split(", "), "fingerprint", "findings", "awaits_feedback"}
RENAMED = {"beginnings": "partial_reviews", "bouts": "pairings", "letters": "outgoing"}
NAMES = ("Anna", "Boris", "Clara", "David", "Elena", "Fyodor", "Galina")


def restore(club, chat, sample):
    chat.started = True
    for shown in (message for message in sample["messages"] if message["chat"] == chat.id):
        photo = StoredFile("board.jpg", b"", (8, 8)) if shown["has_photo"] else None
        chat.last_message_id = shown["id"] - 1
        chat.post(
            {"id": club.stand_in.bot_id, "is_bot": True, "first_name": "Nardy"},
            Content(EntityText(shown["text"]), photo, shown["keyboard"]),
        )


@pytest.fixture
def sample():
    return SAMPLES[1]


@pytest.fixture
async def club(tmp_path, judges, caplog, sample):
    with closing(sqlite3.connect(tmp_path / "nardy.db")) as connection:
        connection.executescript(sample["sql"])
    async with opened(tmp_path, judges, start=False) as club:
        club.people, club.group = {name: club.person(name) for name in NAMES}, club.stand_in.group("Club")
        for chat in (club.group, *(person.user.chat for person in club.people.values())):
            restore(club, chat, sample)
        club.stand_in.number_updates_from(10**9)
        await club.start()
        await club.settle(jobs=True)
        yield club
    assert not [record for record in caplog.get_records("call") if record.levelname == "ERROR"]


async def test_games_go_on_from_their_old_buttons_in_their_old_messages(club):
    boris, david, elena, fyodor = (club.people[name] for name in ("Boris", "David", "Elena", "Fyodor"))
    board = boris.board
    assert [await boris.tap(key) for key in ("Undo", "24", "14")] == [""] * 3 and boris.board is board
    assert "24/14. Press Done" in board.text and labels(board)[0] == "24"
    await boris.tap("Done")
    assert "Strong bot" in board.text

    await elena.tap("Accept")
    assert david.saw("Elena wins 1 point") and "all agree" in (await david.say("/dice")).text
    await club.wait(15)
    assert [message.edits > 0 for message in club.group.messages if message.content.file] == [True]

    await fyodor.tap("Next game", fyodor.saw("Fyodor 0 : 3 Galina"))
    assert (await fyodor.table()).match.score == (0, 3)


async def test_a_running_clock_runs_on(club):
    await club.wait(299)
    assert not club.people["Elena"].saw("ran out of time")
    await club.wait(2)
    assert club.people["Elena"].saw("David ran out of time")


async def test_invites_rematches_and_feedback_go_on(club):
    anna, boris, clara, david = (club.people[name] for name in NAMES[:4])
    assert "Thank you" in (await clara.say("Bigger dice")).text
    assert query(club.settings.database, "SELECT text FROM feedback") == [("More boards",), ("Bigger dice",)]
    await david.tap("Accept", david.saw("Clara invites"))
    assert "match to 7" in david.saw("Nobody can choose a roll").text
    await boris.tap("Rematch", boris.saw("would like a rematch"))
    assert (await boris.table()).id == (await clara.table()).id
    await anna.tap("Accept", club.group.messages[-1])
    assert anna.saw("Elena against Anna")


async def test_a_drill_goes_on_and_reviews_open_from_their_old_buttons(club):
    anna = club.people["Anna"]
    drill = anna.board
    await anna.tap("Undo")
    while drill.keyboard and len(drill.keyboard[0]) == 6:
        await anna.tap((anna.targets or anna.marked or ["Done"])[0], drill)
    assert "Right!" in drill.text or "Not yet" in drill.text
    review = next(message for message in anna.inbox if any("6/2 ??" in label for label in labels(message)))
    await anna.tap("6/2 ??", review)
    assert "Best: 8/5 6/5" in review.text
    assert len(labels(await anna.say("/review"))) >= 2


async def test_unsent_letters_and_waiting_jobs_are_delivered(club):
    fyodor, galina = club.people["Fyodor"], club.people["Galina"]
    for text in ("How to play", "Galina: won 0, lost 1", "To decide: 5-2", "Medium bot wins 3 points"):
        assert fyodor.saw(text)
    assert await fyodor.tap("Review", fyodor.saw("Medium bot wins 3 points")) == ""
    assert "Costliest decisions" in fyodor.last.text
    assert fyodor.saw("Please send it again")  # This Telegram never had his file.
    assert not galina.saw("Galina wins 3 points")
    await galina.say("/help")
    assert galina.saw("Galina wins 3 points")


async def test_the_game_that_was_never_played_is_taken_out_of_the_results(club):
    boris = club.people["Boris"]
    assert boris.saw("Clara: won 1, lost 1, points −2")
    await boris.say("/stats")
    assert boris.saw("Clara: won 1, lost 0, points +1; matches 0 : 1")


@of_format_2
def test_every_row_of_format_2_is_kept_as_it_was(tmp_path, sample):
    old, new = tmp_path / "old.db", tmp_path / "new.db"
    for path in (old, new):
        with closing(sqlite3.connect(path)) as connection:
            connection.executescript(sample["sql"])
    migrate(new)
    tables = [
        name
        for (name,) in query(
            old, "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
        )
    ]
    filled = [name for name in tables if query(old, f"SELECT * FROM {name}")]
    assert len(filled) >= 28
    for table in filled:
        columns = ", ".join({name for _, name, *_ in query(old, f"PRAGMA table_info({table})")} - CHANGED)
        assert query(new, f"SELECT {columns} FROM {RENAMED.get(table, table)}") == query(
            old, f"SELECT {columns} FROM {table}"
        )


@of_format_2
async def test_a_chat_of_format_2_goes_on_waiting_for_feedback(tmp_path, sample):
    with closing(sqlite3.connect(path := tmp_path / "nardy.db")) as connection:
        connection.executescript(sample["sql"])
    *_, idle, waiting = (chat for (chat,) in query(path, "SELECT id FROM chats"))
    query(path, "UPDATE chats SET awaits_feedback = 1 WHERE id = ?", waiting)
    async with Database.opened(path) as database:
        assert [await awaited(database.archive(), chat) for chat in (idle, waiting)] == [None, GiveFeedback()]


@of_format_2
async def test_the_settings_of_format_2_are_kept_but_for_the_shortcut(tmp_path, sample):
    with closing(sqlite3.connect(path := tmp_path / "nardy.db")) as connection:
        connection.executescript(sample["sql"])
    first, second, third, *_ = (person for (person,) in query(path, "SELECT id FROM people"))
    rows = {
        first: (None, 0, 0, 0, 1, 0, 1, 1),
        second: ("ru", 1, 0, 1, 1, 0, 0, 1),
        third: (None, 0, 1, 0, 0, 1, 1, 0),
    }
    for person, row in rows.items():
        query(path, f"UPDATE people SET ({SETTINGS}) = (?, ?, ?, ?, ?, ?, ?, ?) WHERE id = ?", *row, person)
    async with Database.opened(path) as database:
        assert [(await database.archive().people.get(person)).settings for person in rows] == [
            Preferences(),
            Preferences("ru", home_left=True, counts_down=True, hears_talk=False),
            Preferences(rolls_by_hand=True, has_tutor=True, is_listed=False),
        ]
    assert query(path, "SELECT settings FROM people WHERE id = ?", first) == [("{}",)]


@of_format_2
async def test_scores_contacts_and_a_clubs_history_begin_with_the_matches_of_format_2(tmp_path, sample):
    """Anna has beaten David in the club. Here Elena beat Fyodor outside it, and Galina lost to Easy."""
    with closing(sqlite3.connect(path := tmp_path / "nardy.db")) as connection:
        connection.executescript(sample["sql"])
    anna, boris, clara, david, elena, fyodor, galina = (
        one for (one,) in query(path, "SELECT id FROM people")
    )
    ((club,),) = query(path, "SELECT club FROM tournaments")
    query(path, "UPDATE matches SET club = NULL WHERE origin = 'invite'")
    query(path, "UPDATE matches SET running = 0, winner = 1 WHERE origin = 'menu'")
    async with Database.opened(path) as database:
        store = database.archive()
        assert await store.ladder.score_against(galina, Level.EASY, is_match=False) == (0, 1)
        (contact,) = await store.contacts.linked(elena, 0, 9)
        assert (contact.seat.person, contact.games) == (fyodor, (1, 0))
        assert not await store.contacts.linked(anna, 0, 9)
        rated = await store.club_results.rated(club, Variant.SHORT)
        assert [(each.who, each.rating.points) for each in rated] == [(anna, 1510), (david, 1490)]
        assert await store.matches.next_serial(galina) == 11
    assert query(path, "SELECT person_id FROM members") == [(anna,), (boris,), (clara,), (david,)]


@of_format_2
@pytest.mark.parametrize(("trials", "ending"), [(36, None), (1296, Ending.LIMIT)])
async def test_an_analysis_of_format_2_keeps_every_figure(tmp_path, sample, trials, ending):
    with closing(sqlite3.connect(path := tmp_path / "nardy.db")) as connection:
        connection.executescript(sample["sql"])
    odds, steps = [0.5, 0.2, 0.01, 0.1, 0.02], (Step(13, 5), Step(13, 3))
    play = {"steps": steps, "odds": odds, "equity": [0.3, 0.04], "loss": [0.1, 0.05]}
    cube = {"odds": odds, "no_double": [0.6, 0.07], "take": [0.8, 0.09]}
    old = {"depth": 2, "trials": trials, "plays": [play], "cube": cube, "extra": [steps, 0.25]}
    (analysis,), *_ = query(path, "UPDATE analyses SET findings = ? RETURNING id", json.dumps(old))
    async with Database.opened(path) as database:
        assert (await database.archive().analyses.find(analysis)).findings == Findings(
            2,
            (JudgedPlay(steps, 0.3, 0.1, Odds(*odds), error=0.04, loss_error=0.05),),
            JudgedCube(0.6, 0.8, Odds(*odds), no_double_error=0.07, take_error=0.09),
            trials,
            ending=ending,
            extra=Extra(steps, 0.25),
        )


@of_format_2
async def test_a_tournament_a_half_made_play_and_unsent_letters_of_format_2_go_on(club):
    anna, boris, clara, david, elena, _, galina = club.people.values()
    (copy,) = backups.folder_of(club.settings.database).iterdir()
    assert version_of(copy) == 2

    assert [await galina.tap(key) for key in ("13", "8", "Done")] == [""] * 3
    assert (await galina.table()).transcript.lines[1] == "play 6 1 13 5"

    await resign(clara)
    assert "Final" in anna.last.text and "You meet Anna" in boris.saw("Final").text

    await david.say("/help")
    assert david.saw("Anna: won 0, lost 1")
    await elena.say("/stats")
    assert elena.saw("Uploaded matches: won 0, lost 1") and "Done" in labels(await elena.say("/practice"))


@of_format_2
async def test_each_who_is_forgotten_leaves_no_trace_in_old_rows_or_new(club):
    database, anna = club.settings.database, club.people["Anna"]
    await resign(club.people["Galina"])
    await anna.say("/learn backgammon")
    await anna.tap("Hitting and the bar")
    await anna.say("13/9")
    for text in ("/record short 3", "Anna, Timur"):
        await anna.say(text)
    await anna.tap("I am Anna")
    for table in ("lessons", "level_scores", "members", "club_results", "tables WHERE recording NOT NULL"):
        assert query(database, f"SELECT * FROM {table}"), table
    for name in ("Anna", "Boris", "Elena", "Galina"):
        await (person := club.people[name]).say("/forget")
        await person.tap("Erase me")
        await club.settle(jobs=True)
        assert [row for row in dump(database).splitlines() if name in row or str(person.id) in row] == []
