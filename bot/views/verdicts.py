"""A judged decision in words. Each front end passes the `words` that its text needs."""

from dataclasses import dataclass

from bot.views.names import roll_of
from bot.views.viewpoint import Viewpoint
from bot.words import Words
from engine.match.actions import Action
from engine.match.match import Match
from engine.review.verdicts import Choice, Decision, Kind
from engine.review.why import explain

UNRANKED = "…"


@dataclass(frozen=True)
class Candidate:
    """One of the choices that are listed."""

    action: Action | None
    rank: str
    name: str
    cost: str
    odds: str
    is_played: bool


def question_of(match: Match, view: Viewpoint) -> str:
    return roll_of(match.dice) if match.dice else view.words("cube-question", phase=match.phase.name)


def verdict_on(made: Decision, match: Match, view: Viewpoint, words: Words) -> list[str]:
    played = view.choice(match, made.played.action)
    if made.played.action == made.choices[0].action or not made.loss:
        return [words("played-best" if len(made.choices) > 1 else "played-forced", played=played)]
    cost = words.decimal(made.loss, 2 if made.mark else 3)
    return [
        words("played-worse", played=played, mark=made.mark.value, cost=cost),
        best_of(made, match, view, words),
        *(_why(made, match, view, words) if made.mark else ()),
    ]


def best_of(made: Decision, match: Match, view: Viewpoint, words: Words) -> str:
    return words("best-was", best=view.choice(match, made.choices[0].action))


def candidates(made: Decision, match: Match, view: Viewpoint, was_played: bool = True) -> list[Candidate]:
    words, is_play = view.words, made.kind is Kind.PLAY

    def odds(choice: Choice) -> str:
        if not (choice.marses and is_play):
            return ""
        won, lost = (words.decimal(100 * chance, 0) for chance in choice.marses)
        return words.percent(choice.win, 1) + f" ({won}/{lost})" * _has_marses(match)

    # A play that cost something is listed however many better ones are not.
    unlisted = (made.played,) if was_played and made.loss and made.played not in made.choices else ()
    choices = made.choices + unlisted
    unranked = made.played if is_play and (made.mark or unlisted) and made.played == choices[-1] else None
    return [
        Candidate(
            choice.action,
            UNRANKED if choice == unranked else f"{rank}.",
            view.choice(match, choice.action),
            words.decimal(-choice.loss, 3) if rank > 1 else words("choice-best"),
            odds(choice),
            was_played and choice == made.played,
        )
        for rank, choice in enumerate(choices, 1)
    ]


def legend_of(made: Decision, match: Match, words: Words) -> list[str]:
    """What follows the candidates."""
    if made.kind is Kind.PLAY:
        return [words("choices-legend", mars=match.terms.variant if _has_marses(match) else "none")]
    advice = [words("cube-verdict", action=made.cube_advice)] if made.cube_advice else []
    return [words("cube-chances", win=words.percent(made.played.win, 1)), *advice]


def plays_to_draw(made: Decision, was_played: bool = True) -> tuple[Action | None, Action | None]:
    """The played one if it was worse, and the best."""
    if not made.loss:
        return None, made.played.action
    return made.played.action if was_played else None, made.choices[0].action


def _has_marses(match: Match) -> bool:
    return match.terms.highest_margin > 1


def _why(made: Decision, match: Match, view: Viewpoint, words: Words) -> list[str]:
    if not (fact := explain(match, made)):
        return []
    point = view.number(made.side, fact.point) if fact.point else 0
    played, best, mars = fact.played, fact.best, fact.mars
    return [
        words("why", kind=fact.kind, variant=view.variant, played=played, best=best, point=point, mars=mars)
    ]
