"""Players of known strength find each other through the pool, and the engine plays out their games."""

import argparse
import asyncio
import sys
import tempfile
from pathlib import Path
from random import Random

from bot.actions import online
from bot.actions.core import Core
from bot.actions.lobby.people import arrive
from bot.actions.online import rate_match
from bot.actions.play.resigning import resign_match
from bot.domain.clock import Clock
from bot.domain.online import TRUSTED, standard_terms
from bot.store.database import Database
from engine import duel
from engine.rules.position import Variant
from engine.search.players import Easy, Medium

SLIPS = (0, 0.25, 0.5, 0.75, 1)
"""How often each player moves at random, rather than as the Medium level does."""


class Slipping:
    def __init__(self, slips, random):
        self._slips, self._random, self._players = slips, random, (Medium(), Easy(random))

    def __getattr__(self, name):
        return getattr(self._players[self._random.random() < self._slips], name)


async def run(variant, games, seed):
    random, waited = Random(seed), [0.0]
    players = {person: Slipping(slips, random) for person, slips in enumerate(SLIPS, 1)}
    with tempfile.TemporaryDirectory() as folder:
        async with Database.opened(Path(folder, "nardy.db")) as database:
            core = Core(database, Clock(lambda: waited[0]), random, [rate_match])
            for _ in range(games):
                pair = random.sample(list(players), 2)
                for person in pair:
                    async with core.transaction(synced=False) as tx:
                        await arrive(tx, person, str(person), "en")
                        await online.search(tx, person, variant)
                    waited[0] += TRUSTED / 2
                table = await seated(core, pair, waited)
                game = duel.play_game(standard_terms(variant), [players[p] for p in table.people], random)
                loser = 1 - game.end.results[-1].winner
                async with core.transaction(synced=False) as tx:
                    await resign_match(tx, table.people[loser], table.id, loser)
            return [await database.archive().ratings.get(person, variant) for person in players]


async def seated(core, pair, waited):
    """Lets the search widen, and confirms for whoever is asked."""
    while not (tables := await core.database.archive().tables.running(pair[0])):
        async with core.transaction(synced=False) as tx:
            await online.advance_pool(tx)
            for person in pair:
                if (search := await tx.store.searches.find(person)) and search.answer_by:
                    await online.confirm(tx, person)
        waited[0] += 20
    return tables[0]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--seed", type=int, default=1)
    options, are_in_order = vars(parser.parse_args()), []
    for variant in Variant:
        points = [rating.points for rating in asyncio.run(run(variant, **options))]
        are_in_order.append(points == sorted(points, reverse=True))
        print(
            f"{variant:6}",
            *(f"{slips:.0%}: {rating:.0f}" for slips, rating in zip(SLIPS, points, strict=True)),
        )
    sys.exit(not all(are_in_order))


if __name__ == "__main__":
    main()
