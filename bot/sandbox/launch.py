"""Starting the stand-in, and the bot against it."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import replace
from pathlib import Path

from bot.sandbox.standin import StandIn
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
        own = replace(settings, token=TOKEN, api_url=url, database=settings.database or DATABASE)
        await stack.enter_async_context(Service.started(own, Dependencies(load_judges(settings.wildbg))))
        print(f"Open {url} in your browser and press Start. Ctrl-C stops the sandbox.", flush=True)
        yield
