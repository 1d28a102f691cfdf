"""The tutor's warning, in place of a board."""

from dataclasses import replace

from bot.chat.coach.buttons import AnswerTutor
from bot.chat.kit.buttons import ShowMenu
from bot.chat.kit.scenes import arrows_of, scene_of
from bot.chat.kit.screen import Screen, keyboard
from bot.domain.play.moves import Move, choice_of
from bot.views.names import tag_of
from bot.views.play.table import TableView
from engine.match.actions import Play
from render.scene import ArrowKind


def warning(table: TableView, move: Move) -> Screen:
    """Two rows, so that neither answer lies where Done just was."""
    words, view, match = table.words, table.viewpoint, table.match
    arrows = arrows_of(view, table.side, move.steps, ArrowKind.PLAYED) if isinstance(move, Play) else ()
    scene = replace(scene_of(match, view, table.names, tag=tag_of(table.id)), arrows=arrows)
    keys = keyboard(
        [
            AnswerTutor(table.id, table.version, False).key(words("key-think-again"), "primary"),
            AnswerTutor(table.id, table.version, True).key(words("key-play-anyway")),
        ],
        [ShowMenu(table.id, True).key(words("key-menu"))],
    )
    text = words("tutor-warning", move=view.choice(match, choice_of(move)))
    return Screen(text, keys, scene, silent=True)
