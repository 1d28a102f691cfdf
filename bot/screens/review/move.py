"""One decision: the position before it, the choices, and why the best is better."""

from dataclasses import replace

from bot.screens.buttons import Go, Place, ShowMove, ShowReview, TryAgain
from bot.screens.review.study import Study
from bot.screens.screen import Key, Screen, keyboard
from bot.screens.viewpoint import Viewpoint, roll_of
from bot.table.person import Person
from bot.words import Html, escaped, lines, paragraphs
from engine.match.actions import Play
from engine.match.match import Match
from engine.notation.ids import write_xgid
from engine.review.verdicts import Choice, Decision, Kind, Mark
from engine.review.why import why
from render.scene import ArrowKind, Scene


def move(study: Study, number: int) -> Screen:
    made, match, view, words = study.decision(number), study.before(number), study.view(number), study.words
    game = study.game.id
    heading = words(
        "move-heading",
        move=study.move_number(number),
        who=f"{view.disc(made.side)} {study.names[made.side]}",
        what=_question(match, view),
    )
    earlier = [other for other in study.moves if other < number][-1:]
    later = [other for other in study.moves if other > number][:1]
    in_order = sorted(study.mistakes)
    mistakes = [other for other in in_order if other > number] or [
        other for other in in_order if other < number
    ]
    keys = keyboard(
        [
            *(ShowMove(game, other).key(words.plain("key-previous")) for other in earlier),
            *(ShowMove(game, other).key(words.plain("key-next")) for other in later),
        ],
        [
            TryAgain(game, number).key(words.plain("key-try-again"), "primary") if made.mark else None,
            *(ShowMove(game, other).key(words.plain("key-next-mistake")) for other in mistakes[:1]),
        ],
        [ShowReview(game, in_place=True).key(words.plain("key-summary")), _xgid_key(match, view)],
    )
    text = paragraphs(lines(heading, _verdict(made, match, view)), _choices(made, match, view))
    return Screen(text, keys, _scene(made, match, view, study.names))


def judged_drill(study: Study, number: int, answer: Decision, blunders_left: int) -> Screen:
    match, words = study.before(number), study.words
    view = replace(study.view(number), light=answer.side, counting=answer.side)
    text = paragraphs(
        lines(words("drill-wrong" if answer.mark else "drill-right"), _verdict(answer, match, view)),
        _choices(answer, match, view),
    )
    onward = Go(Place.PRACTICE).key(words.plain("key-practise", count=blunders_left), "primary")
    keys = keyboard(
        [TryAgain(study.game.id, number).key(words.plain("key-try-again")) if answer.mark else None],
        [onward if blunders_left else None],
        [ShowReview(study.game.id, in_place=True).key(words.plain("key-summary"))],
    )
    return Screen(text, keys, _scene(answer, match, view, study.names))


def position(match: Match, best: Decision | None, win: float, reader: Person) -> Screen:
    """A pasted position. Without `best` the side on roll has nothing to decide."""
    view = Viewpoint(reader, match.terms.variant, match.decider, match.decider)
    words = view.words
    names = (
        words.plain("colour", side=int(view.light != 0)),
        words.plain("colour", side=int(view.light != 1)),
    )
    if best is None:
        return Screen(words("position-no-cube", win=words.percent(win, 1)), picture=view.scene(match, names))
    text = paragraphs(
        words("position", what=_question(match, view)), _choices(best, match, view, mark_played=False)
    )
    return Screen(text, keyboard([_xgid_key(match, view)]), _scene(best, match, view, names))


def _question(match: Match, view: Viewpoint) -> str:
    return roll_of(match.dice) if match.dice else view.words.plain("cube-question", phase=match.phase.name)


def _verdict(made: Decision, match: Match, view: Viewpoint) -> Html:
    words, best = view.words, made.choices[0]
    played = view.choice(match, made.played.action)
    if made.played.action == best.action or not made.loss:
        return words("played-best" if len(made.choices) > 1 else "played-forced", played=played)
    return lines(
        words(
            "played-worse",
            played=played,
            mark=made.mark.value,
            cost=words.decimal(made.loss, 2 if made.mark else 3),
        ),
        words("best-was", best=view.choice(match, best.action)),
        _why(made, match, view) if made.mark is not Mark.NONE else None,
    )


def _why(made: Decision, match: Match, view: Viewpoint) -> Html | None:
    played, best = made.played.action, made.choices[0].action
    if not (isinstance(played, Play) and isinstance(best, Play)) or not (
        fact := why(match.turn, played.steps, best.steps)
    ):
        return None
    point = view.number(made.side, fact.point) if fact.point else 0
    return view.words("why", kind=fact.kind, played=fact.played, best=fact.best, point=point)


def _choices(made: Decision, match: Match, view: Viewpoint, mark_played: bool = True) -> Html:
    words, terms = view.words, match.terms
    with_marses = made.kind is Kind.PLAY and terms.highest_margin > 1

    def row(rank: int, choice: Choice) -> Html:
        cells = [view.choice(match, choice.action) + " ◂" * (mark_played and choice == made.played)]
        cells.append(words.decimal(-choice.loss, 3) if rank > 1 else words.plain("choice-best"))
        if choice.marses:
            won, lost = (words.decimal(100 * chance, 0) for chance in choice.marses)
            cells.append(words.percent(choice.win, 1) + f" ({won}/{lost})" * with_marses)
        # A marked play is listed however many better ones are not.
        unranked = made.kind is Kind.PLAY and made.mark and choice == made.played == made.choices[-1]
        return escaped(f"{'…' if unranked else f'{rank}.'} {' · '.join(cells)}")

    rows = (row(rank, choice) for rank, choice in enumerate(made.choices, 1))
    if made.kind is Kind.PLAY:
        return lines(*rows, words("choices-legend", mars=terms.variant if with_marses else "none"))
    action = f"{'double' if made.choices[0].action else 'roll'}-{'take' if made.should_take else 'drop'}"
    verdict = words("cube-verdict", action=action) if made.kind is Kind.DOUBLE else None
    return lines(*rows, words("cube-chances", win=words.percent(made.played.win, 1)), verdict)


def _scene(made: Decision, match: Match, view: Viewpoint, names: tuple[str, str]) -> Scene:
    shown = {ArrowKind.PLAYED: made.played.action, ArrowKind.BEST: made.choices[0].action}
    if not made.loss:
        shown = {ArrowKind.BEST: made.played.action}
    arrows = [
        view.arrows(made.side, play.steps, kind) for kind, play in shown.items() if isinstance(play, Play)
    ]
    return replace(view.scene(match, names), arrows=sum(arrows, ()))


def _xgid_key(match: Match, view: Viewpoint) -> Key | None:
    return (
        None
        if match.terms.variant.is_long
        else Key(view.words.plain("key-copy-xgid"), copy=write_xgid(match))
    )
