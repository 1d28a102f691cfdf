"""What each player of a tournament has done so far."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from bot.domain.clubs.pairing import Pairing


@dataclass
class Scorecard:
    has_left: bool
    wins: int = 0
    """With walkovers, and with byes where those count."""
    earned: int = 0
    """The wins that were neither."""
    losses: int = 0
    byes: int = 0
    difference: int = 0
    """In points."""
    opponents: list[int] = field(default_factory=list)
    beaten: list[int] = field(default_factory=list)
    last_round: int = 0
    is_paired: bool = False
    """They have a match to play."""
    out_in: int | None = None
    """The round in which they lost their last life."""

    @property
    def is_alive(self) -> bool:
        return not self.has_left and self.out_in is None


def scorecards(have_left: Iterable[bool], pairings: Sequence[Pairing], lives: int) -> list[Scorecard]:
    """A round that somebody came too late for costs them a life, but never their last."""
    cards = [Scorecard(has_left) for has_left in have_left]
    for pairing in pairings:
        for player in pairing.players:
            if player is not None:
                _note(cards[player], player, pairing, lives)
    for card in cards:
        if pairings and not card.last_round:
            card.losses = _missed(pairings[-1].round, lives)
    return cards


def buchholz(cards: Sequence[Scorecard], player: int) -> int:
    """The wins of the opponents."""
    return sum(cards[opponent].wins for opponent in cards[player].opponents)


def _missed(rounds: int, lives: int) -> int:
    return min(rounds, max(lives - 1, 0))


def _note(card: Scorecard, player: int, pairing: Pairing, lives: int) -> None:
    if not card.last_round:
        card.losses = _missed(pairing.round - 1, lives)
    card.last_round, card.is_paired = pairing.round, pairing.is_open
    card.wins += pairing.winner == player
    card.byes += pairing.is_bye
    if (opponent := pairing.opponent_of(player)) is None or pairing.is_open:
        return
    card.opponents.append(opponent)
    if score := pairing.counted_score:
        card.difference += score[side := pairing.side_of(player)] - score[1 - side]
    if pairing.winner == player:
        card.beaten.append(opponent)
        card.earned += not pairing.is_walkover
    else:
        card.losses += 1
        if card.losses == lives:
            card.out_in = pairing.round
