"""Matches played at random, for files to be written from."""

from random import Random

from engine.match.actions import Cube, Play, Roll
from engine.match.match import Match, Phase
from engine.match.record import Game, Record


def random_actions(terms, seed):
    """Each action of a whole match, with the state before it."""
    random, match = Random(seed), Match.start(terms)
    while match.phase is not Phase.MATCH_OVER:
        if match.phase is Phase.PLAY:
            action = Play(match.turn.ending(random.randrange(match.turn.choices)).steps)
        elif match.phase is Phase.ANSWER:
            action = random.choice((Cube.TAKE, Cube.DROP))
        elif match.offers_cube and match.cube < 4 and random.random() < 0.04:
            action = Cube.DOUBLE
        else:
            action = Roll((random.randint(1, 6), random.randint(1, 6)))
        yield match, action
        match = match.after(action)


def random_record(terms, seed, names=("Anna", "Boris")):
    return record_of(terms, [action for _, action in random_actions(terms, seed)], names)


def record_of(terms, actions, names=("Anna", "Boris")):
    return Record(names, tuple(finished_games(terms, actions)))


def given_up(terms, phase, giving_up, after=9):
    """A game that is given up the first time that it stands in `phase` after so many actions."""
    for seed in range(100):
        actions = []
        for match, action in random_actions(terms, seed):
            if match.phase is phase and len(actions) >= after:
                return record_of(terms, [*actions, giving_up])
            actions.append(action)
    raise AssertionError(f"no game reached {phase}")


def story(record):
    """What a file must keep. The order of dice and steps, and ties for the start, are not in it."""
    return [
        (
            game.terms,
            game.score,
            game.crawford,
            [
                (match.position, sorted(match.dice or ()), match.cube)
                for match, _ in game.moments()
                if match.dice
            ],
            game.end.position,
            game.end.results,
            game.end.phase,
        )
        for game in record.games
    ]


def finished_games(terms, actions):
    """Split a match's actions into its games."""
    start = match = Match.start(terms)
    made = []
    for action in actions:
        match = match.after(action)
        made.append(action)
        if not match.in_game:
            yield Game(terms, start.score, start.crawford, tuple(made))
            made = []
        if match.phase is Phase.GAME_OVER:
            start = match = match.next_game()
