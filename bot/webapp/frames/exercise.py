"""An exercise: its question, and then its verdict."""

from bot.views.board import ExerciseView, PracticeView
from bot.views.names import dotted, title_of
from bot.views.puzzle import PuzzleView
from bot.views.verdicts import best_of, candidates, legend_of, verdict_on
from bot.webapp.frames import board
from bot.webapp.frames.findings import arrows, finding
from bot.webapp.frames.parts import Json, button, link
from bot.webapp.frames.table import prompt
from bot.words import Words


def frame(shown: ExerciseView, practice: PracticeView, puzzle: PuzzleView | None) -> Json:
    words, match = shown.words, shown.match
    asked = prompt(shown, shown.side != shown.viewpoint.light, words) if shown.is_deciding else ""
    return {
        **board.scene(shown),
        "title": dotted(title_of(match.terms, words, match.crawford), puzzle.title(words) if puzzle else ""),
        "decision": board.decision(shown, {"do": "answer", "exercise": shown.id, "version": shown.version}),
        "prompt": words("puzzle-intro" if puzzle else "drill-intro") if shown.turn else asked,
        "finding": _verdict(shown, practice, puzzle, words) if shown.is_marked else None,
        "menu": [button(words("key-show-answer"), "give_up", exercise=shown.id)] * shown.is_deciding,
    }


def _verdict(shown: ExerciseView, practice: PracticeView, puzzle: PuzzleView | None, words: Words) -> Json:
    key, match, view, source = shown.key, shown.match, shown.viewpoint, shown.source
    assert key
    heading, lines = best_of(key, match, view, words), []
    if shown.is_answered:
        right, wrong = words("drill-right"), words("drill-wrong")
        heading, lines = wrong if key.mark else right, verdict_on(key, match, view, words)
    legend = legend_of(key, match, words)
    legend += [puzzle.standing(words)] if puzzle else []
    legend += [] if practice.returns_in is None else [words("exercise-returns", days=practice.returns_in)]
    buttons: list[Json | None] = []
    if source and (key.mark or not shown.is_answered):
        buttons.append(
            button(words("key-try-again"), "try_again", game=source.game, decision=source.decision)
        )
    if source:
        buttons.append(link(words("key-review"), "review", source.game))
    if puzzle or not source:
        buttons.append(button(words("key-analyse"), "analyse_exercise", exercise=shown.id))
    if practice.due and not puzzle:
        buttons.append(button(words("app-next-exercise"), "practise", "main", after=shown.id))
    listed = candidates(key, match, view, shown.is_answered)
    return finding(heading, lines, listed, legend, buttons) | arrows(key, view, shown.is_answered)
