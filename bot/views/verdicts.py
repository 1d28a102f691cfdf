"""A judged decision in words."""

from dataclasses import dataclass
from enum import StrEnum

from bot.views.names import roll_of
from bot.views.viewpoint import Viewpoint
from bot.words import Words
from engine.match.actions import Action
from engine.match.match import Match
from engine.review.reviewer import SHOWN
from engine.review.verdicts import LOSS_DIGITS, Alternative, Decision, Kind, shown_loss

UNRANKED = "…"


class Aid(StrEnum):
    """The help that a player had with a decision."""

    NONE = "none"
    HINT = "hint"
    TUTOR = "tutor"


@dataclass(frozen=True)
class CandidateRow:
    """One of the choices that are listed."""

    action: Action | None
    rank: str
    name: str
    cost: str
    odds: str
    is_played: bool


def question_of(match: Match, view: Viewpoint) -> str:
    return roll_of(match.dice) if match.dice else view.words("cube-question", phase=match.phase.name)


def loss_of(loss: float, words: Words, signed: bool = False) -> str:
    """As it is given everywhere, so that it agrees with its mark."""
    return words.decimal(-shown_loss(loss) if signed else shown_loss(loss), LOSS_DIGITS)


def verdict_on(made: Decision, match: Match, view: Viewpoint, aid: Aid = Aid.NONE) -> list[str]:
    words, played = view.words, view.choice(match, made.played.action)
    if len(made.choices) == 1:
        return [words("played-forced", played=played)]
    if not shown_loss(made.loss):
        is_first = made.played.action == made.choices[0].action
        return [words("played-best" if is_first else "played-equal", played=played)]
    return [
        words("played-worse", played=played, mark=made.mark.value, cost=loss_of(made.loss, words), aid=aid),
        best_of(made, match, view),
    ]


def best_of(made: Decision, match: Match, view: Viewpoint) -> str:
    return view.words("best-was", best=view.choice(match, made.choices[0].action))


def candidates(made: Decision, match: Match, view: Viewpoint, was_played: bool = True) -> list[CandidateRow]:
    words, is_play = view.words, made.kind is Kind.PLAY

    def odds(choice: Alternative) -> str:
        if not (choice.marses and is_play):
            return ""
        won, lost = (words.decimal(100 * chance, 0) for chance in choice.marses)
        return words.percent(choice.win, 1) + f" ({won}/{lost})" * _has_marses(match)

    # The played one is listed however many better ones are not.
    unlisted = (made.played,) if was_played and made.played not in made.choices else ()
    choices = made.choices + unlisted
    # So is, at the end of a list that was cut short, the play that was checked against its rivals.
    is_cut_short = is_play and len(made.choices) < min(SHOWN, match.turn.choices)
    unranked = unlisted + made.choices[1:][-1:] * is_cut_short
    return [
        CandidateRow(
            choice.action,
            UNRANKED if choice in unranked else f"{rank}.",
            view.choice(match, choice.action),
            loss_of(choice.loss, words, signed=True) if rank > 1 else words("choice-best"),
            odds(choice),
            was_played and choice == made.played,
        )
        for rank, choice in enumerate(choices, 1)
    ]


def legend_of(made: Decision, match: Match, words: Words) -> list[str]:
    """What follows the candidates."""
    if made.kind is Kind.PLAY:
        return [words("choices-legend", mars=match.terms.variant if _has_marses(match) else "none")]
    chances = words("cube-chances", win=words.percent(made.played.win, 1))
    if not made.cube_advice:
        return [chances]
    if not shown_loss(made.choices[-1].loss):
        return [chances, words("cube-either", answer="take" if made.should_take else "drop")]
    return [chances, words("cube-verdict", action=made.cube_advice)]


def plays_to_draw(made: Decision, was_played: bool = True) -> tuple[Action | None, Action | None]:
    """The played one if it was worse, and the best."""
    if not shown_loss(made.loss):
        return None, made.played.action
    return made.played.action if was_played else None, made.choices[0].action


def _has_marses(match: Match) -> bool:
    return match.terms.highest_margin > 1
