"""What a database of format 2 counted twice is counted once."""

import sqlite3
from contextlib import closing

from bot.store.file import APPLICATION, FORMATS, migrate
from tests.bot.running.process import query

NOON = 1_709_208_000
"""Of 29 February 2024."""


def test_copies_are_paired_and_sorted_again_and_a_files_date_is_kept(tmp_path):
    with closing(sqlite3.connect(path := tmp_path / "nardy.db")) as old, old:
        old.executescript((FORMATS / "schema-2.sql").read_text(encoding="utf-8"))
        old.executescript(f"PRAGMA user_version = 2; PRAGMA application_id = {APPLICATION}")
        for match, person, ended in (1, 7, NOON), (2, 7, NOON + 5.5), (3, 8, NOON + 5.5):
            old.execute(
                "INSERT INTO matches (id, origin, variant, scoring, length, koks, crawford_rule, jacoby_rule,"
                " running) VALUES (?, 'file', 'short', 'cube', 3, 0, 1, 0, 0)",
                [match],
            )
            old.executemany(
                "INSERT INTO seats (match_id, side, person_id, name, namesake, running)"
                " VALUES (?, ?, ?, '', 1, 0)",
                [(match, 0, person), (match, 1, None)],
            )
            old.execute("INSERT INTO uploads (match_id, person_id) VALUES (?, ?)", [match, person])
            old.execute(
                "INSERT INTO games (match_id, number, ended, score, crawford, hinted, actions, fingerprint)"
                " VALUES (?, 1, ?, '0 0', 0, '', ?, 'same')",
                [match, ended, "roll 3 1\n" * 20],
            )
    migrate(path)
    assert query(path, "SELECT match_id FROM counted_games") == [(2,), (3,)]
    assert query(path, "SELECT details FROM jobs ORDER BY details") == [('{"match": 1}',), ('{"match": 2}',)]
    assert query(path, "SELECT date FROM uploads") == [("2024-02-29",), (None,), (None,)]
