"""One position: an exercise, or an analysis, in which a play of one's own is asked about by making it."""

from dataclasses import replace

from bot.dialogs.coach import exercise_question, exercise_verdict
from bot.dialogs.command import Place
from bot.dialogs.dialog import Choice, Dialog
from bot.dialogs.position import analysed, level_question, to_keep
from bot.dialogs.review import to_copy_id
from bot.views.board import ExerciseView, PracticeView
from bot.views.lessons import TaskView
from bot.views.names import dotted, terms_of, title_of
from bot.views.position import AnalysisView
from bot.views.puzzle import PuzzleView
from bot.webapp.frames.board import board_frame, legs, position
from bot.webapp.frames.dialogs import buttons, card, notes
from bot.webapp.frames.shapes import QuestionJson
from engine.match.actions import Play


def exercise_frame(shown: ExerciseView, practice: PracticeView, puzzle: PuzzleView | None) -> QuestionJson:
    words, match, asked = shown.words, shown.match, exercise_question(shown, puzzle)
    kind = puzzle.title(words) if puzzle else words("app-practice", count=0)
    kind = words("key-openings") if shown.is_opening else kind
    title = dotted(kind, title_of(match.terms, words, match.crawford))
    frame = board_frame(shown, "exercise", title, buttons(*asked.rows) if shown.is_deciding else [])
    if shown.turn or not shown.is_deciding:
        frame["prompt"] = asked.lines[0] or "" if shown.turn else ""
    verdict = notes(exercise_verdict(shown, practice, puzzle), shown.viewpoint) if shown.is_marked else None
    question: QuestionJson = {**frame, "finding": verdict, "isTask": bool(shown.task), "idea": None}
    return _task_frame(question, shown, shown.task) if shown.task else question


def _task_frame(frame: QuestionJson, shown: ExerciseView, task: TaskView) -> QuestionJson:
    """A phone has room for the lesson's idea or for its first task, so the one comes before the other."""
    frame["title"] = dotted(task.title, task.place)
    if shown.is_deciding:
        frame["prompt"] = task.asked
    if shown.is_deciding and not task.number:
        start = Choice(shown.words("key-begin-task"), tone="primary")
        frame["idea"] = card(Dialog([task.idea], [[start]], task.title))
    if (made := shown.made) and (finding := frame["finding"]):
        frame["position"] = position(replace(shown.match, position=made.position), shown.viewpoint)
        finding["plays"] = [{"kind": "last", "colour": 0, "legs": legs(Play(made.steps))}]
    return frame


def analysis_frame(shown: AnalysisView) -> QuestionJson:
    words, asked, said = shown.words, shown.analysis, analysed(shown)
    classic, mine = level_question(shown).rows
    levels = [
        *(replace(each, label=words("app-play-on-equal")) for each in mine if each),
        *(replace(each, label=words("app-play-on", level=each.label)) for each in classic if each),
    ]
    menu = buttons([to_copy_id(shown.match, words), to_keep(shown), *levels])
    can_play = shown.turn and shown.turn.steps_left and not asked.is_busy
    frame = board_frame(
        replace(shown, is_deciding=bool(can_play)), "analysis", terms_of(shown.match.terms, words), menu
    )
    if asked.work:
        said = replace(said, lines=[shown.progress(), *said.lines])
    elif len(said.candidates) > 1 and not said.lines:
        said = replace(said, lines=[words("app-try-a-play")])
    if not asked.is_busy:
        said = replace(said, rows=[[Place("editor", shown.id).choice(words("app-edit"))], *said.rows])
    return {**frame, "prompt": "", "finding": notes(said, shown.viewpoint), "isTask": False, "idea": None}
