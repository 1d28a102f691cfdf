"""A person's matches, as the library lists them."""

import json
from collections.abc import Collection

from bot.domain.study.library import Entry
from bot.store.sql import Repository
from bot.store.study.games import Games
from engine.review.totals import FEW_DECISIONS, PR_SCALE


class Library(Repository):
    async def page(self, person: int, skip: int, count: int) -> list[Entry]:
        """The one that was played last comes first."""
        matches = await self.sql.column(
            "SELECT match_id FROM games WHERE match_id IN (SELECT match_id FROM seats WHERE person_id = ?)"
            " GROUP BY match_id ORDER BY max(ended) DESC, max(id) DESC LIMIT ? OFFSET ?",
            *(person, count, skip),
        )
        return [entry for match_id in matches if (entry := await self.entry(match_id))]

    async def entry(self, match_id: int) -> Entry | None:
        games = Games(self.sql)
        if (last := await games.find(await games.last_of(match_id) or 0)) is None:
            return None
        prs = await self.sql.column(
            "SELECT iif(count(decisions) = count(*) AND sum(decisions) >= ?, ? * sum(loss) / sum(decisions),"
            " NULL) FROM games JOIN results ON game_id = id WHERE match_id = ? GROUP BY side ORDER BY side",
            *(FEW_DECISIONS, PR_SCALE, match_id),
        )
        return Entry(last, (prs[0], prs[1]) if prs else (None, None))

    async def match_holding(self, person: int, fingerprints: Collection[str]) -> int | None:
        """One of the person's that has all these games."""
        match_id: int | None = await self.sql.value(
            "SELECT match_id FROM games WHERE fingerprint IN (SELECT value FROM json_each(?))"
            " AND EXISTS (SELECT 1 FROM seats WHERE match_id = games.match_id AND person_id = ?)"
            " GROUP BY match_id HAVING count(DISTINCT fingerprint) = ? LIMIT 1",
            *(json.dumps([*fingerprints]), person, len({*fingerprints})),
        )
        return match_id
