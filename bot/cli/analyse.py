"""`nardy analyse`: the computer's judgement, for other programs."""

import json
import sys
from dataclasses import replace
from random import Random
from typing import Annotated

import typer

from bot.cli.levels import LEVELS, level_named
from bot.settings import Settings


def analyse(
    level: Annotated[str, typer.Option(help=f"Whose choice comes first: {LEVELS}.")] = "strong",
    depth: Annotated[
        int | None, typer.Option(min=0, max=3, help="Plies to look ahead. Default: 0, or as Master does.")
    ] = None,
    rollout: Annotated[
        int | None,
        typer.Option(min=2, max=46_656, metavar="TRIALS", help="Also roll out the first plays, or the cube."),
    ] = None,
    until_clear: Annotated[
        bool, typer.Option("--until-clear", help="Let the rollout stop once the choice is clear.")
    ] = False,
    look: Annotated[
        bool, typer.Option("--look", help="In place of --rollout, take a longer look of a few seconds.")
    ] = False,
    top: Annotated[
        int | None,
        typer.Option(min=1, max=20, help="How many plays a rollout takes. Default: 2, or 4 in a look."),
    ] = None,
) -> None:
    """Answer questions about plays and the cube: JSON Lines in and out."""
    from bot.cli.questions import BadQuestion, Question
    from engine.rollout import FULL, LONGER_LOOK, RolloutPlan
    from engine.rules.flaws import flaw_of
    from engine.search.players import Level, Master, Searcher, player_at
    from nets.habits import load_habits
    from nets.judges import load_judges

    if not (chosen := level_named(level)):
        raise typer.BadParameter(f"{level} is no level. Choose {LEVELS}.")
    if look and rollout:
        raise typer.BadParameter("Choose --look or --rollout, not both.")
    if until_clear and not (look or rollout):
        raise typer.BadParameter("--until-clear needs --rollout.")
    plan = LONGER_LOOK if look else None
    if rollout:
        plan = RolloutPlan(rollout, least_trials=min(FULL.least_trials, rollout) if until_clear else rollout)
    if plan and top:
        plan = replace(plan, plays=top)
    judges, random = load_judges(Settings.read().wildbg), Random()
    for line in sys.stdin.buffer:
        try:
            question = Question.read(line)
            if plan and (flaw := flaw_of(question.position)):
                raise BadQuestion(f"no game can reach this position ({flaw}), so it cannot be played out")
        except BadQuestion as cause:
            answer = {"error": str(cause)}
        else:
            judge = judges(question.position.variant)
            searcher = (
                Master(judge) if chosen is Level.MASTER and depth is None else Searcher(judge, depth or 0)
            )
            player = player_at(chosen, judge, load_habits(), random)
            answer = question.answer(searcher, None if isinstance(player, Searcher) else player, plan)
        print(json.dumps(answer, separators=(",", ":")), flush=True)
