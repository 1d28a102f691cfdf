"""The Swiss system at every size, and the time to pair 128: `python -m tests.bench.swiss`."""

import asyncio
import sys
import time
from collections import Counter
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

import typer

from bot.actions.clubs import entering, organising, reporting
from bot.actions.clubs.admin import Admin
from bot.domain.clubs.formats import Swiss
from bot.domain.clubs.tournament import TournamentChanged
from bot.workers.process import WorkerProcess, open_nursery, warm_up
from nets.judges import load_judges
from tests.bot.chat.clubs.members import Hall
from tests.bot.club import opened
from tests.bot.domain.clubs.swiss import run_checked

VARIATIONS = Swiss(1), Swiss(2), Swiss(3), Swiss(0, 5), Swiss(0, 9)
BETWEEN_RESULTS = 0.1
ROUNDS = 4
"""That are timed. With three lives the first three have all 128, and later ones ever fewer."""


def check_every_size(seeds):
    cases = [(swiss, size, seed) for swiss in VARIATIONS for size in range(2, 129) for seed in range(seeds)]
    seen = sum((run_checked(*case) for case in cases), Counter())
    print(f"{len(cases)} tournaments with no avoidable rematch and no bye out of turn: {dict(seen)}")


async def stand_by(club, waits):
    """Somebody else wants the event loop and the database every 5 ms. The bot's clock runs meanwhile."""
    while True:
        before = time.perf_counter()
        await asyncio.sleep(0.005)
        async with club.store() as store:
            await store.upkeep.downtime(0)
        waits.append(time.perf_counter() - before - 0.005)
        club.now += time.perf_counter() - before


async def play_largest(club):
    """Returns the seconds from each round's last result to the next round's commit, and the others' waits."""
    hall, core, random = Hall(club), club.service.core, Random(1)
    members = await hall.admit(*(f"Player {number}" for number in range(128)))
    await hall.sign_up([], "boards 3 lives")
    async with core.transaction() as tx:
        for member in members:
            await entering.join(tx, await tx.store.people.get(member.id), hall.chat.id, 1)
    await club.settle()
    changes, times, waits = asyncio.Queue(), [], []
    core.listeners.append(
        lambda event: isinstance(event, TournamentChanged) and changes.put_nowait(event.tournament)
    )

    async def act(action, *arguments):
        async with core.transaction() as tx:
            await action(Admin(tx, True), *arguments)
        return await changes.get()

    tournament = await hall.tournament()
    watching, began = asyncio.create_task(stand_by(club, waits)), time.perf_counter()
    tournament = await act(organising.start, tournament)
    while len(times) < ROUNDS:
        if tournament.awaits_draw:
            tournament = await changes.get()
            times.append(time.perf_counter() - began)
        await asyncio.sleep(BETWEEN_RESULTS)
        pairing, began = next(one for one in tournament.pairings if one.is_open), time.perf_counter()
        tournament = await act(reporting.enter_result, tournament, pairing, random.choice(pairing.players), 0)
    watching.cancel()
    return times, waits


async def time_largest():
    with TemporaryDirectory() as folder:
        async with opened(Path(folder), load_judges(), start=False) as club:
            club.given = replace(club.given, start_worker=WorkerProcess)
            await club.start()
            (first, *later), waits = await play_largest(club)
    print(f"128 players: the first round is paired in {first:.2f} s, with the worker's start")
    print(f"The other {len(later)} rounds in at most {max(later):.2f} s")
    print(
        f"Others waited {1000 * median(waits):.0f} ms at the median, and {1000 * max(waits):.0f} ms at most"
    )
    assert "rustworkx" not in sys.modules


def main(seeds: int = 2):
    warm_up()
    open_nursery()
    asyncio.run(time_largest())
    check_every_size(seeds)


if __name__ == "__main__":
    typer.run(main)
