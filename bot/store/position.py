"""The positions that people have asked about lately."""

import json
from dataclasses import replace
from typing import Any

from bot.domain.limits import KEPT_ANALYSES
from bot.domain.position.analysis import Analysis, Extra, Findings, Work
from bot.store.columns import read_transcript, terms_columns, transcript_columns
from bot.store.sql import Repository
from engine.analysis import JudgedCube, JudgedPlay, Odds
from engine.rules.turn import Step, Steps


class Analyses(Repository):
    async def add(self, analysis: Analysis, now: float) -> Analysis:
        """Gives it an id from the sequence of tables, since a reply or the keypad may mean either."""
        statement = "UPDATE sqlite_sequence SET seq = seq + 1 WHERE name = 'matches' RETURNING seq"
        oldest = (
            "SELECT id FROM analyses WHERE person_id = ? ORDER BY touched DESC, id DESC LIMIT -1 OFFSET ?"
        )
        await self.sql.run(f"DELETE FROM analyses WHERE id IN ({oldest})", analysis.person, KEPT_ANALYSES - 1)
        await self.save(analysis := replace(analysis, id=await self.sql.value(statement)), now)
        return analysis

    async def save(self, analysis: Analysis, now: float) -> None:
        await self.sql.put(
            "analyses",
            id=analysis.id,
            person_id=analysis.person,
            **terms_columns(analysis.position.terms),
            **transcript_columns(analysis.position),
            version=analysis.version,
            played=None if analysis.played is None else json.dumps(analysis.played),
            findings=analysis.findings and json.dumps(_write_findings(analysis.findings)),
            work=analysis.work,
            share=analysis.share,
            touched=now,
        )

    async def find(self, analysis_id: int) -> Analysis | None:
        if (row := await self.sql.row("SELECT * FROM analyses WHERE id = ?", analysis_id)) is None:
            return None
        return Analysis(
            row["id"],
            row["person_id"],
            read_transcript(row),
            row["version"],
            row["played"] and _read_steps(json.loads(row["played"])),
            row["findings"] and _read_findings(json.loads(row["findings"])),
            row["work"] and Work(row["work"]),
            row["share"],
        )


def _write_findings(found: Findings) -> dict[str, Any]:
    plays = [
        {
            "steps": play.steps,
            "odds": _write_odds(play.odds),
            "equity": [play.equity, play.error],
            "loss": [play.loss, play.loss_error],
        }
        for play in found.plays
    ]
    cube = found.cube and {
        "odds": _write_odds(found.cube.odds),
        "no_double": [found.cube.no_double, found.cube.no_double_error],
        "take": [found.cube.take, found.cube.take_error],
    }
    extra = found.extra and [found.extra.steps, found.extra.behind]
    return {"depth": found.depth, "trials": found.trials, "plays": plays, "cube": cube, "extra": extra}


def _read_findings(fields: dict[str, Any]) -> Findings:
    plays = tuple(map(_read_play, fields["plays"]))
    cube = fields["cube"] and _read_cube(fields["cube"])
    extra = Extra(_read_steps(pair[0]), pair[1]) if (pair := fields.get("extra")) else None
    return Findings(fields["depth"], plays, cube, fields["trials"], extra)


def _read_play(fields: dict[str, Any]) -> JudgedPlay:
    (equity, error), (loss, loss_error) = fields["equity"], fields["loss"]
    return JudgedPlay(_read_steps(fields["steps"]), equity, loss, Odds(*fields["odds"]), error, loss_error)


def _read_cube(fields: dict[str, Any]) -> JudgedCube:
    (no_double, error), (take, take_error) = fields["no_double"], fields["take"]
    return JudgedCube(no_double, take, Odds(*fields["odds"]), no_double_error=error, take_error=take_error)


def _write_odds(odds: Odds) -> list[float]:
    return [odds.win, odds.win_mars, odds.win_koks, odds.lose_mars, odds.lose_koks]


def _read_steps(steps: list[list[int]]) -> Steps:
    return tuple(Step(*step) for step in steps)
