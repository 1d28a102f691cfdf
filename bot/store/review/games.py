"""Finished games and their reviews."""

from bot.domain.play.transcript import Transcript
from bot.domain.review.game import FinishedGame
from bot.store.columns import PLAYED_GAME, SEAT_COLUMNS, SEATS, seats_joined
from bot.store.layout import column, fields_of
from bot.store.review.verdicts import PackedReview, pack_review
from bot.store.sql import Repository
from engine.match.match import Result
from engine.review.verdicts import Review

_RESULT = fields_of(Result)
_GAME = fields_of(FinishedGame, seats=SEATS, transcript=PLAYED_GAME, review=column("verdicts", PackedReview))
_GAMES = (
    f"SELECT games.*, variant, scoring, length, koks, crawford_rule, jacoby_rule, {SEAT_COLUMNS},"
    " origin = 'file' AS is_upload, {} AS verdicts,"
    " iif(length AND number = (SELECT max(number) FROM games others WHERE others.match_id = games.match_id),"
    " matches.winner, NULL) AS match_winner, matches.ending AS match_ending,"
    " (SELECT count(*) FROM games others WHERE others.match_id = games.match_id) AS games_in_match"
    f" FROM games JOIN matches ON matches.id = games.match_id {seats_joined('games.match_id')}"
)
_VERDICTS = "(SELECT verdicts FROM reviews WHERE game_id = games.id)"
_OF_MATCH = "games.match_id = (SELECT match_id FROM games WHERE id = ?)"


class Games(Repository):
    async def add(self, match_id: int, number: int, transcript: Transcript, now: float) -> int:
        """The transcript should have been replayed already."""
        columns = _RESULT.write(next(iter(transcript.match.results), None)) | PLAYED_GAME.write(transcript)
        return await self.sql.insert("games", match_id=match_id, number=number, ended=now, **columns)

    async def find(self, game_id: int) -> FinishedGame | None:
        """Without its review, as are the next three."""
        return next(iter(await self._select("games.id = ?", game_id)), None)

    async def numbered(self, match_id: int, number: int) -> FinishedGame | None:
        return next(iter(await self._select("games.match_id = ? AND number = ?", match_id, number)), None)

    async def of_match(self, match_id: int) -> list[FinishedGame]:
        return await self._select("games.match_id = ? ORDER BY number", match_id)

    async def of_person(self, person: int, skip: int, count: int) -> list[FinishedGame]:
        """The newest first."""
        ids = "SELECT id FROM games WHERE match_id IN (SELECT match_id FROM seats WHERE person_id = ?)"
        page = f"{ids} ORDER BY id DESC LIMIT ? OFFSET ?"
        return await self._select(f"games.id IN ({page}) ORDER BY games.id DESC", person, count, skip)

    async def with_reviews(self, game_id: int, whole_match: bool) -> list[FinishedGame]:
        which = _OF_MATCH if whole_match else "games.id = ?"
        return await self.sql.all(_GAME, f"{_GAMES.format(_VERDICTS)} WHERE {which} ORDER BY number", game_id)

    async def last_of(self, match_id: int) -> int | None:
        return await self.sql.number("SELECT max(id) FROM games WHERE match_id = ?", match_id)

    async def unreviewed(self, game_id: int, whole_match: bool) -> list[int]:
        which = _OF_MATCH if whole_match else "id = ?"
        missing = "NOT EXISTS (SELECT 1 FROM reviews WHERE game_id = games.id)"
        return await self.sql.column(f"SELECT id FROM games WHERE {which} AND {missing} ORDER BY id", game_id)

    async def save_review(self, game_id: int, review: Review, net: str, depth: int) -> None:
        await self.sql.put("reviews", game_id=game_id, net=net, depth=depth, verdicts=pack_review(review))

    async def _select(self, rest: str, *values: object) -> list[FinishedGame]:
        return await self.sql.all(_GAME, f"{_GAMES.format('NULL')} WHERE {rest}", *values)
