"""The bot's own small HTTP server."""

from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager
from dataclasses import dataclass

from aiohttp import web

from bot.settings import SetupError


@dataclass(frozen=True)
class Address:
    host: str
    port: int


def health_route(health: Callable[[], Awaitable[dict[str, object]]]) -> web.RouteDef:
    async def report(_: web.Request) -> web.Response:
        figures = await health()
        return web.json_response(figures, status=200 if figures["ok"] else 503)

    return web.get("/health", report)


@asynccontextmanager
async def serving(address: Address, routes: Iterable[web.AbstractRouteDef]) -> AsyncIterator[None]:
    application = web.Application()
    application.add_routes(routes)
    runner = web.AppRunner(application, access_log=None, shutdown_timeout=0.2)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, address.host, address.port).start()
        except OSError as error:
            raise SetupError(f"Cannot listen on {address.host}:{address.port}: {error.strerror}.") from None
        yield
    finally:
        await runner.cleanup()
