"""The long nardy benchmark, to build or to score on: `python -m tests.bench.long_nardy build|score`.

A line is a question for `nardy analyse`, with a `reference`: four plays, best first, each with its rolled-out
`equity` and `error`, and its `loss` and `loss_error` against the best on the same dice. `method` says how,
and by which nets, it was judged. Never train on it.
"""

import gzip
import json
import time
from hashlib import sha256
from itertools import islice, pairwise
from pathlib import Path
from random import Random

import numpy as np
import typer

from bot.cli.questions import write_sides
from engine.duel import Estimate, play_game
from engine.match.match import Phase
from engine.match.stakes import Stakes
from engine.match.terms import Terms
from engine.notation.plays import write_plays
from engine.rules.position import Variant
from engine.rules.steps import HOME
from engine.search.decisions import Ranking
from engine.search.players import Easy, Medium, Searcher
from engine.trials import VALUE, Trials, dice_for
from nets import inference
from tests.bench import scores

FILE = Path(__file__).with_suffix(".jsonl.gz")
TERMS = Terms(Variant.LONG)
STAKES = Stakes(TERMS)
CANDIDATES = 4
LEAST_SPREAD, WIDEST_LEAD = 0.005, 0.12
"""A choice is trivial if its candidates are all this close, or if the best is this far ahead."""

app = typer.Typer(add_completion=False)


def candidates(judge, turn):
    """Each depth's choice and the next best of a wide field at depth 1, or none if the choice is trivial."""
    if turn.choices < CANDIDATES or max(turn.origin.rearmost, turn.origin.turned.rearmost) <= HOME:
        return []
    ranking = Ranking(judge, turn, STAKES)
    ranking.deepen([play.index for play in ranking.candidates()[: 3 * CANDIDATES]])
    best, second, *_, last = plays = ranking.candidates()[:CANDIDATES]
    if best.equity - last.equity < LEAST_SPREAD or best.equity - second.equity > WIDEST_LEAD:
        return []
    choices = [Searcher(judge, depth).play(turn, STAKES) for depth in range(3)]
    return list(dict.fromkeys([*choices, *(play.index for play in plays)]))[:CANDIDATES]


def pick_turn(judge, random):
    """Any real choice of a game of its own, between players of mixed levels."""
    while True:
        players = random.choices([Easy(random), Medium(), Searcher(judge)], weights=(1, 4, 7), k=2)
        moments = play_game(TERMS, players, random).moments()
        turns = [match.turn for match, _ in moments if match.phase is Phase.PLAY]
        for turn in random.sample(turns, len(turns)):
            if indices := candidates(judge, turn):
                return turn, indices


def roll_out(judge, terms, results, trials, turns, random):
    """The mover's cubeless points after each result of a turn, by result and trial, all at once."""
    cubeless, seed = Stakes(terms, crawford=True), int(random.integers(2**63))
    points = []
    for result in results:
        games = Trials(judge, result[::-1], cubeless, trials)
        games.play(islice(dice_for(trials, seed), turns))
        points.append(-games.outcomes[:, VALUE])
    return np.array(points)


def judged_line(judge, number, method):
    turn, indices = pick_turn(judge, Random(number))
    dice = np.random.default_rng(number)
    points = roll_out(judge, TERMS, turn.results[indices], method["trials"], method["turns"], dice)
    order, plays, reference = np.argsort(-points.mean(axis=1)), write_plays(turn), []
    for row in order:
        equity, loss = (
            Estimate.of(points[row].tolist()),
            Estimate.of((points[order[0]] - points[row]).tolist()),
        )
        figures = {"equity": equity.mean, "error": equity.error, "loss": loss.mean, "loss_error": loss.error}
        play = {"play": plays[indices[row]], **write_sides(*turn.results[indices[row]].tolist())}
        reference.append(play | {name: round(figure, 4) for name, figure in figures.items()})
    question = {
        "variant": TERMS.variant,
        **write_sides(turn.origin.mine, turn.origin.theirs),
        "dice": turn.dice,
    }
    return json.dumps(question | {"method": method, "reference": reference}, separators=(",", ":"))


@app.command()
def build(
    positions: int = 500,
    trials: int = 144,
    turns: int = 16,
    nets: Path = inference.SHIPPED,
    file: Path = FILE,
):
    """Add to the file until it is full. Each line depends only on its number and the method."""
    judge, draft = inference.load(TERMS.variant, nets), file.with_suffix(".draft")
    digest = sha256(b"".join(path.read_bytes() for path in inference.files(TERMS.variant, nets)))
    method = {"trials": trials, "turns": turns, "nets": digest.hexdigest()[:8]}
    lines = gzip.decompress(file.read_bytes()).splitlines(keepends=True) if file.exists() else []
    if lines and (begun := json.loads(lines[0])["method"]) != method:
        raise SystemExit(f"{file.name} was judged with {begun}, not {method}. Name a new --file.")
    for number in range(len(lines), positions):
        started = time.process_time()
        lines.append(f"{judged_line(judge, number, method)}\n".encode())
        draft.write_bytes(gzip.compress(b"".join(lines), mtime=0))
        draft.replace(file)
        print(f"{number + 1} of {positions}: {time.process_time() - started:.1f} s", flush=True)


@app.command()
def score(positions: int = 500, depth: int = 2, file: Path = FILE):
    """The shipped net at depths 0 to DEPTH, beside Medium, and what each gains on the one before."""
    cases, judge = scores.read_cases(file, positions), inference.load(TERMS.variant)
    errors = [play["loss_error"] for _, reference in cases for play in reference[1:]]
    print(f"long nardy, {len(cases)} plays; a listed loss has a mean standard error of {np.mean(errors):.4f}")
    players = {"Medium": Medium()} | {f"depth {plies}": Searcher(judge, plies) for plies in range(depth + 1)}
    losses = {}
    for name, player in players.items():
        chosen = [(reference, scores.chosen_result(player, question)) for question, reference in cases]
        losses[name] = scores.SCALE * np.array([scores.play_loss(*choice) for choice in chosen])
        unlisted = np.mean([scores.listed_loss(*choice) is None for choice in chosen])
        print(f"  {name:8} {scores.written(losses[name])}, with {unlisted:.1%} of its plays not listed")
    for weaker, stronger in pairwise(players):
        print(f"  {stronger} gains {scores.written(losses[weaker] - losses[stronger])} on {weaker}")


if __name__ == "__main__":
    app()
