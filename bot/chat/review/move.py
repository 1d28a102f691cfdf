"""One decision: the position before it, the choices, and why the best is better."""

from dataclasses import replace

from bot.chat.coach.buttons import KeepMove
from bot.chat.kit.buttons import ShowMove, ShowReview, TryAgain
from bot.chat.kit.scenes import arrows_of, scene_of
from bot.chat.kit.screen import Key, Screen, keyboard
from bot.chat.position.buttons import AnalyseMove
from bot.views.names import Names
from bot.views.review import ReviewView
from bot.views.verdicts import candidates, legend_of, plays_to_draw, question_of
from bot.views.viewpoint import Viewpoint
from bot.words.text import Text, lines, paragraphs
from engine.match.actions import Play
from engine.match.match import Match
from engine.notation.ids import write_id
from engine.review.verdicts import Decision
from render.scene import ArrowKind, Scene


def move(study: ReviewView, number: int) -> Screen | None:
    if number >= len(study.review.decisions):
        return None
    made, match, view, words = study.decision(number), study.before(number), study.view(number), study.words
    game = study.game.id
    heading = words(
        "move-heading",
        move=study.move_number(number),
        who=f"{view.disc(made.side)} {study.names[made.side]}",
        what=question_of(match, view),
    )
    earlier = [other for other in study.moves if other < number][-1:]
    later = [other for other in study.moves if other > number][:1]
    in_order = sorted(study.mistakes)
    mistakes = [other for other in in_order if other > number] or [
        other for other in in_order if other < number
    ]
    keys = keyboard(
        [
            *(ShowMove(game, other).key(words("key-previous")) for other in earlier),
            *(ShowMove(game, other).key(words("key-next")) for other in later),
        ],
        [
            TryAgain(game, number).key(words("key-try-again"), "primary") if made.mark else None,
            KeepMove(game, number).key(words("key-keep")) if len(made.choices) > 1 else None,
            *(ShowMove(game, other).key(words("key-next-mistake")) for other in mistakes[:1]),
        ],
        [
            ShowReview(game, in_place=True).key(words("key-summary")),
            AnalyseMove(game, number).key(words("key-analyse")),
            Key(words("key-copy-id", variant=match.terms.variant), copy=write_id(match)),
        ],
    )
    text = paragraphs(lines(heading, *study.verdict(number, words)), choices(made, match, view))
    return Screen(text, keys, scene_with_plays(made, match, view, study.names))


def choices(made: Decision, match: Match, view: Viewpoint, was_played: bool = True) -> Text:
    rows = (
        lines(lines(row.rank, row.name, "◂" * row.is_played, between=" "), row.cost, row.odds, between=" · ")
        for row in candidates(made, match, view, was_played)
    )
    return lines(*rows, *legend_of(made, match, view.words))


def scene_with_plays(
    made: Decision, match: Match, view: Viewpoint, names: Names, was_played: bool = True
) -> Scene:
    shown = zip((ArrowKind.PLAYED, ArrowKind.BEST), plays_to_draw(made, was_played), strict=True)
    arrows = [arrows_of(view, made.side, play.steps, kind) for kind, play in shown if isinstance(play, Play)]
    return replace(scene_of(match, view, names), arrows=sum(arrows, ()))
