"""Builds the benchmarks of hard positions: `python -m tests.bench.hard_positions short|long`.

A line is a cubeless question for `nardy analyse`, with its `kind` and a `reference`. A back game has no
dice, and its reference is its rolled-out `equity` and `error`. A close or a rare position has dice, and its
reference is two plays, the better first, each with its `loss` and `loss_error`. A rival engine picks the
plays, so that no judge is scored on positions that were chosen for its errors. Never train on them.
"""

import gzip
import json
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from random import Random

import numpy as np
import typer

from bot.cli.questions import write_sides
from engine.duel import Estimate, play_game
from engine.match.actions import Play
from engine.match.stakes import Stakes
from engine.match.terms import Terms
from engine.notation.plays import write_plays
from engine.rules.position import Variant
from engine.search.equity import equities_lost
from engine.search.players import Level, player_at
from nets import inference
from nets.habits import load_habits
from nets.training.people import read_archive
from nets.training.rarity import Rarity, is_rare, rarities
from tests.bench.playout import Gnubg, Ours, play_out
from tests.conftest import SHARED

BACK_GAME, CLOSE, RARE = "back game", "close", "rare"
COUNTS = {Variant.SHORT: {BACK_GAME: 100, CLOSE: 50, RARE: 30}, Variant.LONG: {CLOSE: 50, RARE: 30}}
DEPTH, SEARCHED, HOPELESS = 2, 3, 0.05
"""The rival searches so many plays at that depth, unless its first choice is so far ahead."""
CLOSE_CALL = 0.012
TRIES = 4
"""Turns that are tried of one game. No game gives more than one position of a kind."""


@dataclass(frozen=True)
class Method:
    """Rounds of trials are played until the standard error is small enough, or they run out."""

    trials: int
    rounds: int
    error: float
    turns: int | None


METHODS = {
    (Variant.SHORT, BACK_GAME): Method(108, 2, 0.015, None),
    (Variant.SHORT, CLOSE): Method(144, 3, 0.006, 20),
    (Variant.SHORT, RARE): Method(144, 3, 0.008, 20),
    (Variant.LONG, CLOSE): Method(108, 3, 0.007, None),
    (Variant.LONG, RARE): Method(108, 3, 0.007, None),
}


def file_of(variant):
    return Path(__file__).with_name(f"hard-{variant}.jsonl.gz")


def peoples_games():
    """Those of every second match, so that `nardy train --without` leaves most of them."""
    records = list(read_archive(SHARED / "backgammon" / "people.tar.xz"))[1::2]
    games = [game for record in records for game in record.games]
    return Random(1).sample(games, len(games))


def humanlike_games(judge, terms):
    for number in count():
        random = Random(f"hard positions {number}")
        levels = (Level.at(random.choice((2, 5, 10, 15))) for _ in range(2))
        yield play_game(terms, [player_at(each, judge, load_habits(), random) for each in levels], random)


@dataclass(frozen=True)
class Builder:
    ours: Ours
    rival: Gnubg | Ours
    player: Gnubg | Ours
    """Of the rollouts."""

    def line(self, kind, game, seed):
        """None if the game has no such position."""
        turns = [match.turn for match, action in game.moments() if isinstance(action, Play)]
        turns = [turn for turn in turns if turn.origin.in_contact and self._is_of(kind, turn)]
        for turn in Random(seed).sample(turns, min(TRIES, len(turns))):
            sides = write_sides(turn.origin.mine, turn.origin.theirs)
            question = {"variant": turn.origin.variant, "kind": kind, "scoring": "mars", **sides}
            if kind == BACK_GAME:
                equity, trials = self._rolled_out(kind, [turn.origin.board], seed)
                return question | {
                    "trials": trials,
                    "reference": _rounded(equity=equity.mean, error=equity.error),
                }
            if pair := self._hard_pair(turn):
                return question | {"dice": turn.dice, **self._judged(kind, turn, pair, seed)}
        return None

    def _is_of(self, kind, turn):
        variant, boards = turn.origin.variant, turn.origin.board[None]
        if kind == BACK_GAME:
            return rarities(variant, boards)[Rarity.BACK_GAME][0]
        return turn.choices > 1 and is_rare(variant, boards)[0] == (kind == RARE)

    def _hard_pair(self, turn):
        """The rival's two best plays, if they are close and it takes its search to see by how much."""
        boards, worth = np.ascontiguousarray(turn.results[:, ::-1]), equities_lost(self.ours.stakes)
        quick = self.rival.evaluate(boards) @ worth
        likely = np.argsort(-quick)[:SEARCHED]
        if quick[likely[0]] - quick[likely[1]] > HOPELESS:
            return None
        deep = self.rival.evaluate(boards[likely], DEPTH) @ worth
        best, second = np.argsort(-deep)[:2]
        lead, quick_lead = deep[best] - deep[second], quick[likely[best]] - quick[likely[second]]
        return likely[[best, second]].tolist() if lead < CLOSE_CALL < abs(lead - quick_lead) else None

    def _judged(self, kind, turn, pair, seed):
        behind, trials = self._rolled_out(kind, turn.results[pair, ::-1], seed)
        plays = [
            {"play": write_plays(turn)[each], **write_sides(*turn.results[each].tolist())} for each in pair
        ]
        better, worse = plays[::-1] if behind.mean > 0 else plays
        loss = _rounded(loss=abs(behind.mean), loss_error=behind.error)
        return {"trials": trials, "reference": [better | {"loss": 0, "loss_error": 0}, worse | loss]}

    def _rolled_out(self, kind, boards, seed):
        """The points of the side on roll on one board, or on the first of two less those on the second."""
        method, samples = METHODS[self.ours.stakes.terms.variant, kind], []
        for number in range(method.rounds):
            how = method.trials, method.turns, (seed, number)
            first, *second = (play_out(self.player, self.ours, board, *how) for board in boards)
            samples += (first - sum(second)).tolist()
            if (estimate := Estimate.of(samples)).error <= method.error:
                break
        return estimate, len(samples)


def _rounded(**figures):
    return {name: round(figure, 4) for name, figure in figures.items()}


def fill(file, builder, games, counts):
    """Adds to the file until it is full, from the games after the last that it has used."""
    lines = [*map(json.loads, gzip.decompress(file.read_bytes()).splitlines())] if file.exists() else []
    for number, game in enumerate(games):
        lacking = [
            kind for kind, wanted in counts.items() if sum(line["kind"] == kind for line in lines) < wanted
        ]
        if not lacking:
            return
        for kind in lacking:
            is_new = all(line["game"] < number for line in lines if line["kind"] == kind)
            if is_new and (line := builder.line(kind, game, number)):
                lines.append(line | {"game": number})
                text = "".join(json.dumps(each, separators=(",", ":")) + "\n" for each in lines)
                (draft := file.with_suffix(".draft")).write_bytes(gzip.compress(text.encode(), mtime=0))
                draft.replace(file)
                print(f"{len(lines)} of {sum(counts.values())}: {kind}, {line['trials']} trials", flush=True)


def main(variant: Variant, rival: Path | None = None, file: Path | None = None):
    """Backgammon's rival and player is GNU Backgammon. For long nardy, RIVAL is a folder of other nets."""
    if variant.is_long != bool(rival):
        raise SystemExit("Long nardy needs --rival, and backgammon takes none.")
    stakes = Stakes(Terms(variant))
    ours = Ours(inference.load(variant), stakes)
    with ExitStack() as stack:
        if variant.is_long:
            builder = Builder(ours, Ours(inference.load(variant, rival), stakes), ours)
            games = humanlike_games(ours.judge, stakes.terms)
        else:
            gnubg = stack.enter_context(Gnubg.running())
            builder, games = Builder(ours, gnubg, gnubg), peoples_games()
        fill(file or file_of(variant), builder, games, COUNTS[variant])


if __name__ == "__main__":
    typer.run(main)
