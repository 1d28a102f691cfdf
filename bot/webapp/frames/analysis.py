"""Any position with its answer. A play of one's own is asked about by making it on the board."""

from bot.domain.position.analysis import Work
from bot.views.names import terms_of
from bot.views.position import AnalysisView
from bot.webapp.frames import board
from bot.webapp.frames.findings import arrows, finding
from bot.webapp.frames.parts import Json, button, link
from bot.words import Words
from engine.search.players import Level


def frame(shown: AnalysisView) -> Json:
    words, asked = shown.words, shown.analysis
    can_play = shown.turn and shown.turn.steps_left and not asked.is_busy
    play_on = (
        button(
            words("app-play-on", level=words("level", level=level)), "play_on", analysis=shown.id, level=level
        )
        for level in Level
    )
    copy = {"label": words("key-copy-id", variant=shown.match.terms.variant), "copy": shown.position_id}
    return {
        **board.scene(shown),
        "title": terms_of(shown.match.terms, words),
        "decision": board.decision(shown, {"do": "judge_play", "analysis": shown.id}) if can_play else None,
        "prompt": "",
        "finding": _answer(shown, words),
        "menu": [
            copy | {"tone": "plain"},
            button(words("key-keep"), "keep_position", analysis=shown.id),
            *play_on,
        ],
    }


def _answer(shown: AnalysisView, words: Words) -> Json:
    asked, made = shown.analysis, shown.decision
    lines = [shown.progress(words)] if asked.work else []
    if verdict := shown.verdict(words):
        lines += verdict
    elif made and len(made.choices) > 1 and not asked.work:
        lines.append(words("app-try-a-play"))
    buttons = [button(words("key-stop"), "stop_work", "danger", analysis=shown.id)]
    if not asked.is_busy:
        buttons = [link(words("app-edit"), "editor", shown.id)] + [
            button(words("key-work", work=work), "start_work", analysis=shown.id, kind=work)
            for work in Work
            if asked.can_start(work)
        ]
    lines += shown.cube_figures(words)
    said = finding(shown.question(words), lines, shown.candidates, shown.legend(words), buttons)
    return said | (arrows(made, shown.viewpoint) if made else {})
