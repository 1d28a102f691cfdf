"""The tutor's warning, in place of a board."""

from dataclasses import replace

from bot.chat.markup import markup
from bot.chat.screens.buttons import ShowMenu
from bot.chat.screens.coach.buttons import AnswerTutor
from bot.chat.screens.scenes import arrows_of, scene_of
from bot.chat.screens.screen import Screen, keyboard
from bot.domain.play.moves import Move, choice_of
from bot.views.names import tag_of
from bot.views.table import TableView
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
    html = markup(words)
    text = html("tutor-warning", move=view.choice(match, choice_of(move)))
    return Screen(text, keys, scene, silent=True)
