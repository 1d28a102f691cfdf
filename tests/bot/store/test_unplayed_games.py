"""Format 2 charged a game to whoever left after a forced play."""

import sqlite3
from contextlib import closing

import pytest

from bot.store.formats.to_3 import void_unplayed_games
from tests.bot.club import empty_database

FORCED = "roll 3 1\nplay 24 3 21 1\nroll 4 2\nplay 24 4 20 2\nroll 6 5"


@pytest.mark.parametrize(
    ("played", "game", "walkover", "score"),
    [
        (FORCED, (None, None), 1, "1 0"),
        (f"{FORCED}\nplay 24 6 18 5\nroll 2 1", (1, 2), 0, "1 2"),
    ],
)
def test_only_a_game_without_a_decision_of_the_leaver_loses_its_result(
    tmp_path, played, game, walkover, score
):
    (path := tmp_path / "nardy.db").write_bytes(empty_database())
    with closing(sqlite3.connect(path)) as connection:
        run = connection.execute
        run(
            "INSERT INTO matches (id, origin, variant, scoring, length, koks, crawford_rule, jacoby_rule,"
            " running, winner, ending) VALUES (1, 'tournament', 'long', 'mars', 5, 0, 1, 0, 0, 1, 'left')"
        )
        run(
            "INSERT INTO games (match_id, number, ended, winner, margin, points, ending, score, crawford,"
            " hinted, actions) VALUES (1, 2, 0, 1, 2, 2, 'left', '1 0', 0, '', ?)",
            [f"{played}\nforfeit 0 left"],
        )
        run("INSERT INTO pairings (tournament_id, number, round, match_id, score) VALUES (1, 0, 1, 1, '1 2')")
        void_unplayed_games(connection)
        assert run("SELECT winner, points FROM games").fetchall() == [game]
        assert run("SELECT winner, walkover FROM matches").fetchall() == [(1, walkover)]
        assert run("SELECT score FROM pairings").fetchall() == [(score,)]
