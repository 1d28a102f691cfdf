"""`nardy run` and `nardy sandbox`."""

import asyncio
import gc
import signal
import sys
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, suppress
from typing import Annotated
from urllib.parse import urlsplit

import typer

from bot.settings import Settings, SetupError

USUAL_PORT = 8080


def run(
    webhook: Annotated[
        str | None, typer.Option(metavar="URL", help="Take updates here instead of polling.")
    ] = None,
    port: Annotated[
        int | None, typer.Option(min=1, max=65535, help="Serve /health, the webhook and the app here.")
    ] = None,
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
) -> None:
    """Serve Telegram."""
    settings = Settings.read()
    settings.check_token()
    settings.check_app_url()
    if served := [url for url in (webhook, settings.app_url) if url]:
        port = port or next(filter(None, map(_port_in, served)), USUAL_PORT)

    from bot.server import Address
    from bot.service import Dependencies, Service
    from nets.judges import load_judges

    given = Dependencies(load_judges(settings.wildbg))
    _serve(
        settings.token,
        lambda: Service.started(settings, given, webhook, Address(host, port) if port else None),
    )


def sandbox(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8765,
) -> None:
    """Play in a browser: the same bot against a local stand-in of Telegram."""
    settings = Settings.read()

    from bot.sandbox.launch import launched

    _serve("", lambda: launched(settings, port))


def _serve(token: str, start: Callable[[], AbstractAsyncContextManager[object]]) -> None:
    from bot.logs import start_logging
    from bot.workers.heap import keep_heap_trimmed
    from bot.workers.process import open_nursery, warm_up

    async def until_stopped() -> None:
        stop = asyncio.Event()
        async with start():
            gc.freeze()  # Going through numba's objects again and again would stall every chat.
            gc.set_threshold(2000, 3, 300)  # Short pauses, and seldom a look at all the tables in memory.
            for number in (signal.SIGINT, signal.SIGTERM):
                if sys.platform != "win32":  # There Ctrl-C cancels this task instead.
                    asyncio.get_running_loop().add_signal_handler(number, stop.set)
            await stop.wait()

    start_logging(token)
    warm_up()
    open_nursery()
    keep_heap_trimmed()
    _allow_many_sockets()
    if sys.platform == "win32":
        asyncio.run(until_stopped())
    else:
        import uvloop

        uvloop.run(until_stopped())


def _allow_many_sockets() -> None:
    """A process usually starts with room for 1,024 open files, and may take more."""
    if sys.platform != "win32":
        import resource

        usual, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (10240 if most < 0 else max(usual, most), most))


def _port_in(url: str) -> int | None:
    """The port of a plain http URL, which has no proxy before it."""
    try:
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname:
            return parts.port if parts.scheme == "http" else None
    except ValueError:
        pass
    raise SetupError("--webhook takes a whole URL, like https://example.org/nardy.")
