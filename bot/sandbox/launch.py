"""Starting the stand-in, and the bot against it."""

import socket
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import replace
from pathlib import Path

from bot.sandbox.standin import HOST, StandIn
from bot.server import Address
from bot.service import Dependencies, Service
from bot.settings import Settings, SetupError
from nets.judges import load_judges

TOKEN = "123456:SANDBOX"
DATABASE = Path("sandbox.db")


@asynccontextmanager
async def launched(settings: Settings, port: int) -> AsyncIterator[None]:
    async with AsyncExitStack() as stack:
        stand_in = StandIn(TOKEN, "nardy_sandbox_bot", keep_calls=0)
        try:
            url = await stack.enter_async_context(stand_in.serve(port))
        except OSError as error:
            raise SetupError(
                f"Cannot listen on port {port}: {error.strerror}. Choose another with --port."
            ) from None
        address = Address(HOST, free_port(port + 1 if 0 < port < 65535 else 0))
        database, app_url = settings.database or DATABASE, f"http://{HOST}:{address.port}/"
        own = replace(settings, token=TOKEN, api_url=url, database=database, app_url=app_url)
        given = Dependencies(load_judges(settings.wildbg))
        await stack.enter_async_context(Service.started(own, given, address=address))
        print(f"Open {url} in your browser and press Start. Ctrl-C stops the sandbox.", flush=True)
        yield


def free_port(wanted: int = 0) -> int:
    """Any other, if that one is taken."""
    try:
        server = socket.create_server((HOST, wanted))
    except OSError:
        server = socket.create_server((HOST, 0))
    with server:
        return int(server.getsockname()[1])
