"""Another answer to a decision is marked by the figures of its review."""

from engine.match.actions import Play
from engine.notation.files.reader import read_match
from engine.notation.plays import read_legs, readings
from engine.review.reviewer import weigh, weigh_again
from tests.bot.running.samples import a_game


def plays_of(game):
    return [(match, action) for match, action in game.moments() if isinstance(action, Play)]


def check_answers(judge, match, played, answers):
    known = weigh(judge, match, played)
    for answer in answers:
        assert weigh_again(judge, match, known, answer).choices == known.choices
    for choice in known.choices:
        assert weigh_again(judge, match, known, choice.action).played.loss == choice.loss


def test_no_answer_changes_the_best_play_or_a_known_loss(judges):
    game = a_game(12)
    for match, played in plays_of(game):
        answers = [Play(match.turn.ending(index).steps) for index in range(min(match.turn.choices, 3))]
        check_answers(judges(game.terms.variant), match, played, answers)


def test_a_close_call_of_a_real_match_keeps_its_best_play(judges, shared):
    (path,) = shared.rglob("galaxy-drop.txt")
    game = next(game for game in read_match(path.read_bytes()).games if len(plays_of(game)) >= 26)
    match, played = plays_of(game)[25]
    answers = [Play(readings(match.turn, read_legs(text))[0].steps) for text in ("20/14", "13/7")]
    check_answers(judges(game.terms.variant), match, played, answers)
