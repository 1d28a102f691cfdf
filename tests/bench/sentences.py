"""No sentence of a review contradicts the figures beside it: `python -m tests.bench.sentences`.

Careless players play both games under all terms, and sometimes take a hint, resign or run out of time.
The reviews are at depth 0. Every summary and list is read, with every cube decision and some plays.
"""

import argparse
import html
import re
from collections import Counter
from contextlib import redirect_stdout
from dataclasses import replace
from io import StringIO
from pathlib import Path
from random import Random

from bot.chat.coach import exercise
from bot.chat.review import move, summary
from bot.cli.reports import MatchReport
from bot.domain.coach import exercise_of
from bot.domain.lessons.courses import CourseProgress
from bot.domain.person import Person
from bot.domain.play.table import Seat
from bot.domain.play.transcript import Transcript
from bot.domain.review.game import FinishedGame
from bot.views.board import PracticeView, exercise_view
from bot.views.review import ReviewView, Summary, figure_names
from bot.webapp.frames import review
from bot.words import Words
from engine.match.actions import Cube, Ending, Forfeit, Play, Resign, Roll
from engine.match.match import Match, Phase
from engine.match.record import Game, Record
from engine.match.terms import Scoring, Terms
from engine.review.reviewer import review_game, weigh_again
from engine.review.verdicts import Kind
from engine.rules.position import Variant
from engine.search.players import Medium, Searcher, decide
from nets.judges import load_judges
from tests.bench import contradictions
from tests.bench.contradictions import Side

SEATS = Seat(1, "Anna"), Seat(2, "Boris")
READER = Person(1, "Anna")
PLAYS_READ = 6


def careless_action(match, player, random):
    if match.phase is Phase.ANSWER and random.random() < 0.4:
        return random.choice((Cube.TAKE, Cube.DROP))
    if match.offers_cube and random.random() < 0.01:
        return Cube.DOUBLE
    is_asleep = match.phase is Phase.ROLL and random.random() < 0.7
    return (None if is_asleep else decide(player, match)) or Roll(
        (random.randint(1, 6), random.randint(1, 6))
    )


def careless_game(start, players, random):
    match, actions = start, []
    patience = random.choice((6, 20, 80, 400, 400)) * (1 + random.random())
    while match.in_game:
        side = random.randrange(2)
        action = random.choice(
            (Resign(side, 1), Resign(side, 1), Forfeit(side), Forfeit(side, Ending.TIMED_OUT))
        )
        if len(actions) < patience:
            action = careless_action(match, players[match.decider], random)
        actions.append(action)
        match = match.after(action)
    hinted = frozenset(
        at for at, action in enumerate(actions) if isinstance(action, Play) and random.random() < 0.05
    )
    return Game(start.terms, start.score, start.crawford, tuple(actions), hinted), match


def careless_match(judges, random):
    """Its games, reviewed."""
    scoring = random.choice((Scoring.SIMPLE, Scoring.MARS, *[Scoring.CUBE] * 4))
    terms = Terms(random.choice([*Variant]), scoring, random.choice((0, 0, 0, 3, 5)))
    judge, match, games = judges(terms.variant), Match.start(terms), []
    players = [random.choice((Medium(), Searcher(judge))) for _ in SEATS]
    while True:
        game, end = careless_game(match, players, random)
        number, found = len(games) + 1, review_game(judge, game, depth=0)
        games.append(
            FinishedGame(number, 1, number, 1, SEATS, Transcript.of(game), end.results[-1], 0, found)
        )
        if end.phase is Phase.MATCH_OVER:
            return games
        match = end.next_game()


def plain(screen):
    return html.unescape(re.sub("<[^>]+>", "", screen.text))


def read_summary(games):
    screen = summary.summary(Summary([ReviewView(game, READER) for game in games]), None)
    chart, last = screen.picture, games[-1]
    sides = [
        Side(card.name, card.pr, card.band, card.accuracy, card.luck, card.marks)
        for card in (chart.light, chart.red)
    ]
    text, chance = plain(screen), chart.moments[-1].win
    return text, contradictions.in_summary(text, sides, is_played_out(last), chance)


def is_played_out(game):
    return game.result.ending in (Ending.BORNE_OFF, Ending.DROPPED)


def read_decisions(game, judge, random):
    """In the chat, on the touch board, and as exercises."""
    study = ReviewView(game, READER)
    for number in study.moves:
        label = study.played(number)
        yield (
            "labels",
            label,
            contradictions.in_label(label, study.decision(number).index in game.transcript.hinted),
        )
    plays = [number for number in study.moves if study.decision(number).kind is Kind.PLAY]
    cubes = [number for number in study.moves if number not in plays]
    some = random.sample(plays, min(len(plays), PLAYS_READ))
    for number in cubes + some:
        text = plain(move.move(study, number))
        yield "cube decisions" if number in cubes else "plays", text, contradictions.in_decision(text)
    for number in some[:1] + cubes[-1:]:
        task = exercise_of([game], READER.id, number)
        verdict = weigh_again(judge, task.match, task.key, random.choice(task.key.choices).action)
        text = plain(
            exercise.verdict(
                exercise_view(replace(task, verdict=verdict), READER),
                None,
                PracticeView(None, None, 0, CourseProgress()),
            )
        )
        yield "exercises", text, contradictions.in_decision(text)


def read_touch_board(game):
    frame = review.review_frame(ReviewView(game, READER), [game])
    *moves, end = frame["moments"]
    for moment in moves:
        said = moment["finding"]
        rows = [
            f"{rank} {name}{' ◂' * row['isPlayed']} · {cost} · {odds}"
            for row in said["candidates"]
            for rank, name, cost, odds in [row["cells"]]
        ]
        text = "\n".join([*said["lines"], *rows, *said["legend"]])
        yield "moves in the app", text, contradictions.in_decision(text)
    rows = [row for row in frame["figures"] if row[0] in ("", *figure_names(Words("en")))]
    columns = list(zip(*rows, strict=True))[1:]
    sides = [Side(name[2:], *rest[:4], tuple(map(int, rest[4:]))) for name, *rest in columns]
    text = "\n".join([end["finding"]["heading"], *end["finding"]["lines"]])
    yield (
        "summaries in the app",
        text,
        contradictions.in_summary(text, sides, is_played_out(game), moves[-1]["win"]),
    )


def read_command(games):
    record = Record(("Anna", "Boris"), tuple(game.transcript.game for game in games))
    report = MatchReport(Path("match.mat"), record, tuple(game.review for game in games))
    with redirect_stdout(StringIO()) as printed:
        report.show()
    rows = {
        cells[0]: cells[1:]
        for line in printed.getvalue().splitlines()
        if (cells := re.split(r"\s{2,}", line.strip()))
    }
    faults, marks = [], [rows[name] for name in ("Inaccuracies", "Mistakes", "Blunders")]
    for side in 0, 1:
        figures = (rows[name][side] for name in ("PR", "Band", "Accuracy", "Luck"))
        faults += contradictions.in_figures(Side("", *figures, tuple(int(row[side]) for row in marks)))
    if sum(len(game["marked"]) for game in report.as_json()["games"]) != sum(
        int(n) for row in marks for n in row
    ):
        faults.append("marked moves that are not counted")
    return printed.getvalue(), faults


def read_all(games, judges, random):
    """Each text with its kind and its faults."""
    yield "reports", *read_command(games)
    for shown in [[game] for game in games] + [games] * (len(games) > 1):
        yield "summaries", *read_summary(shown)
    for game in games:
        yield from read_decisions(game, judges(game.transcript.terms.variant), random)
        if random.random() < 0.1:
            yield from read_touch_board(game)


def check(judges, count, seed):
    """What was read, how often each fault was found, and a text with each."""
    random, read, faults, examples = Random(seed), Counter(), Counter(), {}
    while read["games"] < count:
        games = careless_match(judges, random)
        for game in games:
            terms = game.transcript.terms
            read.update(
                [
                    "games",
                    str(terms.variant),
                    "in a match" if terms.length else "single",
                    str(game.result.ending),
                ]
            )
        for kind, text, found in read_all(games, judges, random):
            read[kind] += 1
            for fault in set(found):
                faults[fault] += 1
                examples.setdefault(fault, text)
    return read, faults, examples


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    read, faults, examples = check(load_judges(), options.games, options.seed)
    print("Read:", ", ".join(f"{kind} {count}" for kind, count in read.items()))
    for fault, count in faults.most_common():
        print(f"\n{count} times, {fault}:\n{examples[fault]}")
    print(f"\n{faults.total()} contradictions")
    raise SystemExit(bool(faults))


if __name__ == "__main__":
    main()
