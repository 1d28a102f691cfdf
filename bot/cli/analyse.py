"""`nardy analyse`: the computer's judgement, for other programs."""

import json
import sys
from random import Random
from typing import Annotated, Literal

import typer

from bot.settings import Settings


def analyse(
    level: Annotated[
        Literal["easy", "medium", "strong", "master"], typer.Option(help="Whose choice comes first.")
    ] = "strong",
    depth: Annotated[
        int | None, typer.Option(min=0, max=3, help="Plies to look ahead. Default: 0, or as Master does.")
    ] = None,
    rollout: Annotated[
        int | None,
        typer.Option(min=2, max=46_656, metavar="TRIALS", help="Also roll out the first plays, or the cube."),
    ] = None,
    top: Annotated[int, typer.Option(min=1, max=20, help="How many plays a rollout takes.")] = 2,
) -> None:
    """Answer questions about plays and the cube: JSON Lines in and out."""
    from bot.cli.questions import BadQuestion, Question
    from engine.rules.flaws import flaw_of
    from engine.search.players import Easy, Master, Medium, Player, Searcher
    from nets.judges import load_judges

    judges = load_judges(Settings.read().wildbg)
    choosers: dict[str, Player] = {"easy": Easy(Random()), "medium": Medium()}
    for line in sys.stdin.buffer:
        try:
            question = Question.read(line)
            if rollout and (flaw := flaw_of(question.position)):
                raise BadQuestion(f"no game can reach this position ({flaw}), so it cannot be played out")
        except BadQuestion as cause:
            answer = {"error": str(cause)}
        else:
            judge = judges(question.position.variant)
            searcher = Master(judge) if level == "master" and depth is None else Searcher(judge, depth or 0)
            answer = question.answer(searcher, choosers.get(level), rollout, top)
        print(json.dumps(answer, separators=(",", ":")), flush=True)
