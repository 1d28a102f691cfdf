"""The positions that people have asked about lately."""

from dataclasses import replace

from bot.domain.limits import KEPT_ANALYSES
from bot.domain.position import Analysis, Findings
from bot.store.columns import NEXT_BOARD_ID, POSITION
from bot.store.layout import fields_of, json_column
from bot.store.sql import Repository
from engine.rules.turn import Steps

_ANALYSIS = fields_of(
    Analysis,
    person="person_id",
    position=POSITION,
    played=json_column("played", Steps),
    findings=json_column("findings", Findings),
)


class Analyses(Repository):
    async def add(self, analysis: Analysis, now: float) -> Analysis:
        oldest = (
            "SELECT id FROM analyses WHERE person_id = ? ORDER BY touched DESC, id DESC LIMIT -1 OFFSET ?"
        )
        await self.sql.run(f"DELETE FROM analyses WHERE id IN ({oldest})", analysis.person, KEPT_ANALYSES - 1)
        await self.save(analysis := replace(analysis, id=await self.sql.value(NEXT_BOARD_ID)), now)
        return analysis

    async def save(self, analysis: Analysis, now: float) -> None:
        await self.sql.put("analyses", **_ANALYSIS.write(analysis), touched=now)

    async def find(self, analysis_id: int) -> Analysis | None:
        return await self.sql.first(_ANALYSIS, "SELECT * FROM analyses WHERE id = ?", analysis_id)
