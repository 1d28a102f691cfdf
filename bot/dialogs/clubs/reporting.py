"""Reporting and confirming the score of one's own match at a real board."""

from collections.abc import Callable
from dataclasses import replace

from bot.actions.clubs import reporting
from bot.actions.clubs.progress import tournament_at
from bot.dialogs.codes import Count
from bot.dialogs.command import Actor, Command, Length, Reply
from bot.dialogs.dialog import Choice, Dialog, Rows, in_rows
from bot.domain.clubs.pairing import Pairing
from bot.domain.clubs.tournament import Stage, Tournament
from bot.views.clubs.names import player_names
from bot.views.clubs.pairings import report_line
from bot.words import Words


class AboutOwnMatch(Command):
    tournament: Count
    round: Count
    opponent: Count

    async def found(self, me: Actor) -> tuple[Tournament, Pairing, int]:
        """With the person's side."""
        tournament = await tournament_at(me.tx, self.tournament, Stage.PLAYING)
        return tournament, *reporting.pairing_to_report(tournament, me.id, self.round, self.opponent)


class ReportScore(AboutOwnMatch, code="report"):
    has_won: bool
    conceded: Length | None = None
    """The loser's points. Without them they are asked for, unless it was a single game."""

    async def run(self, me: Actor) -> Reply:
        (tournament, pairing, side), words = await self.found(me), me.words
        if self.conceded is None and tournament.plan.setup.length:
            name = player_names(tournament, words)[self.opponent]
            rows = score_rows(tournament, lambda points: replace(self, conceded=points), self.has_won)
            asked = words("score-of-win" if self.has_won else "score-of-loss", name=name)
            return Reply(Dialog([asked], [*rows, [Choice(words("key-cancel"))]], keeps_rows=True))
        score = reporting.final_score(tournament, side if self.has_won else 1 - side, self.conceded or 0)
        said = _what_follows(
            tournament, await reporting.report(me.tx, tournament, pairing, side, score), words
        )
        return Reply(note=said) if self.conceded is None else Reply(Dialog([said]), closes=True)


class AnswerReport(AboutOwnMatch, code="confirm"):
    first: Length
    second: Length
    """The points that the person saw, by side."""
    agrees: bool

    async def run(self, me: Actor) -> Reply:
        tournament, pairing, side = await self.found(me)
        seen = self.first, self.second
        answered = await reporting.answer(me.tx, tournament, pairing, side, seen, self.agrees)
        return Reply(note=_what_follows(tournament, answered, me.words))


def score_rows(
    tournament: Tournament, command_for: Callable[[int], Command], winner_first: bool = True
) -> Rows:
    length = max(tournament.plan.setup.length, 1)
    scores = [
        command_for(points).choice(f"{length}:{points}" if winner_first else f"{points}:{length}")
        for points in range(length)
    ]
    return in_rows(scores, 5 if length < 10 else 4)  # What a small phone has room for.


def reporting_state(tournament: Tournament, pairing: Pairing, player: int, words: Words) -> Dialog:
    """Of an open pairing, for one of its players."""
    opponent, side = pairing.opponent_of(player), pairing.side_of(player)
    assert opponent is not None
    said, match = (
        report_line(pairing, player_names(tournament, words), words),
        (tournament.id, pairing.round, opponent),
    )
    if pairing.is_disputed:
        return Dialog([said, words("result-disputed")])
    if pairing.report and pairing.reporter != side:
        agree = AnswerReport(*match, *pairing.report, True).choice(words("key-confirm-score"), "success")
        dispute = AnswerReport(*match, *pairing.report, False).choice(words("key-dispute-score"), "danger")
        return Dialog([said, words("score-is-right")], [[agree, dispute]])
    won = ReportScore(*match, True).choice(words("key-i-won"), None if pairing.report else "primary")
    lost = ReportScore(*match, False).choice(words("key-i-lost"), None if pairing.report else "primary")
    state = _what_follows(tournament, pairing, words) if pairing.report else words("score-to-report")
    return Dialog([said, state], [[won, lost]])


def _what_follows(tournament: Tournament, pairing: Pairing, words: Words) -> str:
    if not pairing.is_open:
        return words("score-confirmed")
    if pairing.is_disputed:
        return words("result-disputed")
    return words("score-awaits-admin" if tournament.has_guest(pairing) else "score-awaits-opponent")
