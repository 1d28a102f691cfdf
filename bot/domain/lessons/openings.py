"""The opening trainer's positions, which `python -m tools.openings` makes."""

import json
from functools import cache

from bot.domain.coach import NEW, Exercise, Subject
from bot.domain.lessons.courses import FOLDER
from bot.domain.lessons.lesson import written_play
from bot.domain.play.transcript import Transcript
from engine.match.actions import Roll
from engine.match.terms import Terms
from engine.review.verdicts import Alternative, Decision, Kind
from engine.rules.position import Variant

FILE = "openings.jsonl"


def count_openings(variant: Variant) -> int:
    return len(_lines(variant))


def opening_exercise(variant: Variant, number: int, person: int) -> Exercise:
    given, position = json.loads(_lines(variant)[number]), Transcript(Terms(variant))
    *earlier, last = (Roll((high, low)) for high, low in given["rolls"])
    for roll, play in zip(earlier, given["played"], strict=True):
        position = position.after(roll)
        position = position.after(written_play(position.match, play))
    match = (position := position.after(last)).match
    choices = tuple(
        Alternative(written_play(match, each["play"]), each["loss"], each["win"], tuple(each["marses"]))
        for each in given["choices"]
    )
    key = Decision(0, match.mover, Kind.PLAY, choices[0], choices, counted=False)
    return Exercise(0, person, position, key, due=NEW, topic=Subject.OPENINGS)


@cache
def _lines(variant: Variant) -> list[str]:
    return (FOLDER / variant / FILE).read_text(encoding="utf-8").splitlines()
