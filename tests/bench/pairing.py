"""A crowd searches, cancels, resigns and refuses opponents while the bot's process is killed at random."""

import argparse
import asyncio
import re
import sys
import tempfile
from collections import defaultdict
from random import Random

from bot.domain.online import Rating
from tests.bot.running.process import hosted

WITNESSES = (
    "CREATE TABLE seen (what TEXT)",
    """CREATE TRIGGER seating BEFORE INSERT ON seats BEGIN
        INSERT INTO seen SELECT iif(match_id = NEW.match_id, 'seated with themselves', 'seated twice')
            FROM seats WHERE person_id = NEW.person_id AND running;
        INSERT INTO seen SELECT 'seated with somebody refused' FROM seats JOIN avoided
            ON (avoided.person_id, other_id) IN
                (VALUES (seats.person_id, NEW.person_id), (NEW.person_id, seats.person_id))
            WHERE match_id = NEW.match_id;
    END""",
    """CREATE TRIGGER searching AFTER INSERT ON searches BEGIN
        INSERT INTO seen VALUES ('searches');
        INSERT INTO seen SELECT 'refused pairs in the pool together' FROM searches JOIN avoided
            ON (avoided.person_id, other_id) IN
                (VALUES (searches.person_id, NEW.person_id), (NEW.person_id, searches.person_id))
            WHERE variant = NEW.variant AND partner_id IS NULL;
    END""",
    """CREATE TRIGGER asking AFTER UPDATE ON searches WHEN NEW.answer_by AND OLD.answer_by IS NULL BEGIN
        INSERT INTO seen VALUES ('asked if ready');
    END""",
)
"""They commit with what they see, so no kill can hide anything from them."""
FAULTS = ("seated twice", "seated with themselves", "seated with somebody refused", "wrong ratings")
WANTED = re.compile(r"find:\w+|no-search|ready|resign:.*|avoid:\d+:1|(yes-)?rematch:\d+")
TYPED = ("/play short online", "/play long online", "/resign", "/resign")
RESULTS = (
    "SELECT variant, won.person_id, lost.person_id FROM games JOIN matches ON matches.id = games.match_id"
    " JOIN seats won ON (won.match_id, won.side) = (matches.id, matches.winner)"
    " JOIN seats lost ON (lost.match_id, lost.side) = (matches.id, 1 - matches.winner) ORDER BY games.id"
)


async def fidget(stand_in, user, random):
    """Presses what the last messages offer, now and then twice, or types."""
    while True:
        await asyncio.sleep(random.uniform(0, 2))
        if len(stand_in.unconfirmed) > 100:
            continue
        offered = [
            (message, key["callback_data"])
            for message in user.chat.messages[-4:]
            for row in message.keyboard
            for key in row
            if WANTED.fullmatch(key.get("callback_data", ""))
        ]
        if offered and random.random() < 0.8:
            pressed = random.choice(offered)
            for _ in range(random.choice((1, 1, 2))):
                user.press(*pressed)
        else:
            user.send(random.choice(TYPED))


def wrong_ratings(host):
    """Those that differ from what applying each result once, in its order, gives."""
    right = defaultdict(Rating)
    for variant, winner, loser in host.sql(RESULTS):
        won, lost = right[winner, variant], right[loser, variant]
        right[winner, variant], right[loser, variant] = won.after(lost, 1, True), lost.after(won, 1, False)
    stored = {
        (person, variant): Rating(*rest) for person, variant, *rest in host.sql("SELECT * FROM ratings")
    }
    return sum(stored.get(key) != right.get(key) for key in {*stored, *right})


async def run(people, kills, seed):
    random = Random(seed)
    with tempfile.TemporaryDirectory() as folder:
        async with hosted(folder) as host:
            stand_in = host.stand_in
            users = [stand_in.user(f"Player {number}") for number in range(people)]
            users[0].send("/start")
            await host.start(paced=False)
            await host.until(lambda: not stand_in.unconfirmed)
            for statement in WITNESSES:
                host.sql(statement)
            for user in users:
                user.send(random.choice(TYPED[:2]))
            crowd = [asyncio.create_task(fidget(stand_in, user, random)) for user in users]
            for _ in range(kills):
                enough = host.sql("SELECT count(*) FROM updates")[0][0] + random.randrange(200, 600)
                await host.until(lambda n=enough: host.sql("SELECT count(*) FROM updates")[0][0] >= n)
                await host.kill()
                # A minute has passed, so that whoever was waiting is asked if they are ready.
                host.sql("UPDATE searches SET began = began - 61")
                await host.start(paced=False)
            for task in crowd:
                task.cancel()
            await host.until(lambda: not stand_in.unconfirmed)
            await host.kill()
            counted = ("updates", "matches", "games", "avoided")
            return (
                {table: host.sql(f"SELECT count(*) FROM {table}")[0][0] for table in counted}
                | dict.fromkeys(FAULTS, 0)
                | dict(host.sql("SELECT what, count(*) FROM seen GROUP BY what"))
                | {"wrong ratings": wrong_ratings(host), "errors logged": host.log.count("ERROR")}
            )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in (("people", 200), ("kills", 10), ("seed", 1)):
        parser.add_argument(f"--{name}", type=int, default=default)
    figures = asyncio.run(run(**vars(parser.parse_args())))
    for name, figure in figures.items():
        print(f"{name:36}{figure:6}")
    sys.exit(any(figures[name] for name in (*FAULTS, "errors logged")))


if __name__ == "__main__":
    main()
