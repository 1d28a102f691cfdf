"""Importing this loads all that the server and its workers need, and on the first start compiles it."""

from random import Random

from bot.words import LANGUAGES, Words
from bot.workers.process import compiled_mark
from engine.match.actions import Play, Roll
from engine.match.match import Match
from engine.match.terms import Scoring, Terms
from engine.rules.position import Variant
from engine.rules.tree import step_tree
from engine.search.players import Level, decide, player_at
from nets.habits import load_habits
from nets.judges import load_judges

for variant in Variant:
    match = Match.start(Terms(variant, Scoring.CUBE, 5)).after(Roll((3, 1)))
    while match.turn.choices == 1:  # A forced play asks no net, and long nardy opens with two.
        match = match.after(Play(match.turn.ending(0).steps)).after(Roll((3, 1)))
    match.most_to_lose(0)
    step_tree(match.turn)
    for level in (Level.MEDIUM, Level.MASTER, Level.at(10)):
        decide(player_at(level, load_judges()(variant), load_habits(), Random()), match)
for language in LANGUAGES:
    Words(language).decimal(0, 0)
compiled_mark().touch()
