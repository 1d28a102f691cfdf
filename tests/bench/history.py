"""Games for the benchmarks' databases."""

import sqlite3
from contextlib import asynccontextmanager, closing
from functools import partial

from bot.actions.core import Core
from bot.actions.play.flow import move_on
from bot.actions.play.seating import open_table
from bot.actions.review.reviews import keep_review
from bot.actions.subscribers import SUBSCRIBERS
from bot.chat.kit.site import Site
from bot.chat.routes import tell_chats
from bot.domain.clock import Clock
from bot.domain.coach import Mistake
from bot.domain.person import Person
from bot.domain.play.moves import move_of
from bot.domain.play.table import Origin, Seat
from bot.store.database import Database
from engine.match.terms import Scoring, Terms
from engine.review.leaks import sort_mistakes
from engine.review.reviewer import review_game
from engine.rules.position import Variant
from engine.search.players import Level, Medium, decide
from nets.judges import load_judges

COPIES = 1_000_000
"""The id of the first copied match."""


@asynccontextmanager
async def changing(host, random):
    """One transaction, before the bot is started."""
    subscribers = [*SUBSCRIBERS, partial(tell_chats, Site(host.stand_in.username, b""))]
    async with (
        Database.opened(host.database) as database,
        Core(database, Clock(), random, subscribers).transaction() as tx,
    ):
        yield tx


async def seat(tx, users, level, variant, decisions):
    """A table at which so many decisions have been made. A game's last is returned, but not stored."""
    for user in users:
        await tx.store.people.save(Person(user.id, user.name, has_played=True))
    seats = (*(Seat(user.id, user.name) for user in users), Seat(level=level))[:2]
    table = await tx.store.tables.find(
        await open_table(tx, Origin.MENU, seats, Terms(variant, Scoring.MARS, 0))
    )
    for _ in range(decisions):
        after = table.after(move_of(decide(Medium(), table.match))).advanced(())
        if not after.match.in_game:
            await move_on(tx, table)
            return after
        table = after
    await move_on(tx, table)
    return table


async def play_first_game(tx, user):
    """Whole, and reviewed."""
    await move_on(tx, ended := await seat(tx, [user], Level.MEDIUM, Variant.SHORT, 1000))
    judge = load_judges()(Variant.SHORT)
    await keep_review(tx, 1, review := review_game(judge, game := ended.transcript.game, 0), judge.name, 0)
    marked = sort_mistakes(game, review, [0])
    await tx.store.mistakes.save(1, (Mistake(1, n, 0, kind, review.decisions[n].loss) for n, kind in marked))


def copy_first_game(database, copies, first_player, players, unreviewed=0):
    """Game 2 is the first player's, and so on round the players. The first few have no review."""
    numbers = f"WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n LIMIT {copies})"
    match, game, person = f"{COPIES} + i", "i + 2", f"iif(person_id, {first_player} + i % {players}, NULL)"
    with closing(sqlite3.connect(database)) as connection, connection:
        for table, original, changes in (
            ("matches", "id = 1", {"id": match}),
            ("seats", "match_id = 1", {"match_id": match, "person_id": person}),
            ("tables", "id = 1", {"id": match}),
            ("games", "id = 1", {"id": game, "match_id": match}),
            ("reviews", f"game_id = 1 AND i >= {unreviewed}", {"game_id": game}),
            ("results", "game_id = 1", {"game_id": game}),
            ("mistakes", f"game_id = 1 AND i >= {unreviewed}", {"game_id": game}),
        ):
            names = [name for (name,) in connection.execute("SELECT name FROM pragma_table_info(?)", [table])]
            values = ", ".join(changes.get(name, name) for name in names)
            connection.execute(
                f"{numbers} INSERT INTO {table} SELECT {values} FROM {table}, n WHERE {original}"
            )
