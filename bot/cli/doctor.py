"""`nardy doctor`: trying the real thing, without disturbing a bot that runs."""

import asyncio

import typer

from bot.settings import Settings


def doctor() -> None:
    """Check the token, the way updates arrive, sending a board, and the database."""
    from bot.checkup import check_up

    async def report() -> bool:
        is_well = True
        async for finding in check_up(Settings.read()):
            print(f"{finding.state:<8}{finding.check}: {finding.text}", flush=True)
            is_well &= finding.state != "FAILED"
        return is_well

    raise typer.Exit(0 if asyncio.run(report()) else 1)
