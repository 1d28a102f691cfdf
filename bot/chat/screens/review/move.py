"""One decision: the position before it, the choices, and why the best is better."""

from dataclasses import replace

from bot.chat.markup import Html, lines, markup, paragraphs
from bot.chat.screens.buttons import ShowMove, ShowReview, TryAgain
from bot.chat.screens.coach.buttons import KeepMove
from bot.chat.screens.position.buttons import AnalyseMove
from bot.chat.screens.scenes import arrows_of, scene_of
from bot.chat.screens.screen import Key, Screen, keyboard
from bot.views.names import Names, roll_of
from bot.views.study import Study
from bot.views.viewpoint import Viewpoint
from engine.match.actions import Play
from engine.match.match import Match
from engine.notation.ids import write_id
from engine.review.verdicts import Choice, Decision, Kind, Mark
from engine.review.why import explain
from render.scene import ArrowKind, Scene


def move(study: Study, number: int) -> Screen | None:
    if number >= len(study.review.decisions):
        return None
    made, match, view, words = study.decision(number), study.before(number), study.view(number), study.words
    game, html = study.game.id, markup(words)
    heading = html(
        "move-heading",
        move=study.move_number(number),
        who=f"{view.disc(made.side)} {study.names[made.side]}",
        what=question_of(match, view),
    )
    stopped = html("tutor-stopped") if made.index in dict(study.game.transcript.first_tries) else None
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
    text = paragraphs(lines(heading, verdict_on(made, match, view), stopped), choices(made, match, view))
    return Screen(text, keys, scene_with_plays(made, match, view, study.names))


def question_of(match: Match, view: Viewpoint) -> str:
    return roll_of(match.dice) if match.dice else view.words("cube-question", phase=match.phase.name)


def verdict_on(made: Decision, match: Match, view: Viewpoint) -> Html:
    words, html, best = view.words, markup(view.words), made.choices[0]
    played = view.choice(match, made.played.action)
    if made.played.action == best.action or not made.loss:
        return html("played-best" if len(made.choices) > 1 else "played-forced", played=played)
    return lines(
        html(
            "played-worse",
            played=played,
            mark=made.mark.value,
            cost=words.decimal(made.loss, 2 if made.mark else 3),
        ),
        html("best-was", best=view.choice(match, best.action)),
        _why(made, match, view) if made.mark is not Mark.NONE else None,
    )


def _why(made: Decision, match: Match, view: Viewpoint) -> Html | None:
    if not (fact := explain(match, made)):
        return None
    point = view.number(made.side, fact.point) if fact.point else 0
    figures = {"played": fact.played, "best": fact.best, "point": point, "mars": fact.mars}
    return markup(view.words)("why", kind=fact.kind, variant=view.variant, **figures)


def choices(made: Decision, match: Match, view: Viewpoint, mark_played: bool = True) -> Html:
    words, html, terms = view.words, markup(view.words), match.terms
    with_marses = made.kind is Kind.PLAY and terms.highest_margin > 1

    def row(rank: int, choice: Choice) -> Html:
        mark = "◂" if mark_played and choice == made.played else None
        cells: list[str] = []
        cells.append(words.decimal(-choice.loss, 3) if rank > 1 else words("choice-best"))
        if choice.marses and made.kind is Kind.PLAY:
            won, lost = (words.decimal(100 * chance, 0) for chance in choice.marses)
            cells.append(words.percent(choice.win, 1) + f" ({won}/{lost})" * with_marses)
        # A marked play is listed however many better ones are not.
        unranked = made.kind is Kind.PLAY and made.mark and choice == made.played == made.choices[-1]
        named = lines("…" if unranked else f"{rank}.", view.choice(match, choice.action), mark, between=" ")
        return lines(named, *cells, between=" · ")

    rows = (row(rank, choice) for rank, choice in enumerate(made.choices, 1))
    if made.kind is Kind.PLAY:
        return lines(*rows, html("choices-legend", mars=terms.variant if with_marses else "none"))
    verdict = html("cube-verdict", action=made.cube_advice) if made.cube_advice else None
    return lines(*rows, html("cube-chances", win=words.percent(made.played.win, 1)), verdict)


def scene_with_plays(
    made: Decision, match: Match, view: Viewpoint, names: Names, with_played: bool = True
) -> Scene:
    shown = {ArrowKind.PLAYED: made.played.action, ArrowKind.BEST: made.choices[0].action}
    if not (made.loss and with_played):
        shown = {ArrowKind.BEST: (made.choices[0] if made.loss else made.played).action}
    arrows = [
        arrows_of(view, made.side, play.steps, kind) for kind, play in shown.items() if isinstance(play, Play)
    ]
    return replace(scene_of(match, view, names), arrows=sum(arrows, ()))
