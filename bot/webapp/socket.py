"""A WebSocket that carries JSON, and waits for no client for long."""

import asyncio
from contextlib import suppress
from typing import TypeVar, cast

from aiohttp import WSCloseCode, WSMsgType, web
from pydantic import BaseModel, ValidationError
from pydantic_core import to_json

from bot.dialogs.codes import Count
from bot.dialogs.command import Place
from bot.webapp import limits
from bot.webapp.allowance import Now, Quota
from bot.webapp.dismissal import CloseCode, Dismissal
from bot.webapp.frames.shapes import FrameJson, ReplyJson
from bot.webapp.window import HOME

Model = TypeVar("Model", bound=BaseModel)
CLOSING_SECONDS = 1


class Hello(BaseModel, extra="forbid"):
    init_data: str
    place: Place = HOME


class Asked(BaseModel, extra="allow"):
    """Its other fields are those of the command whose code is `do`."""

    serial: Count
    do: str


class Meter(asyncio.Protocol):
    """Stands before aiohttp, which would parse endless fragments of a message without telling anybody."""

    def __init__(self, transport: asyncio.Transport, quota: Quota) -> None:
        self._transport, self._quota = transport, quota
        self._behind = cast("asyncio.Protocol", transport.get_protocol())

    def data_received(self, data: bytes) -> None:
        if self._quota.allows(len(data)):
            self._behind.data_received(data)
        else:
            self._transport.abort()

    def eof_received(self) -> bool | None:
        return self._behind.eof_received()

    def connection_lost(self, exc: Exception | None) -> None:
        self._behind.connection_lost(exc)

    def pause_writing(self) -> None:
        self._behind.pause_writing()

    def resume_writing(self) -> None:
        self._behind.resume_writing()


class Socket:
    def __init__(self, response: web.WebSocketResponse, request: web.Request, now: Now) -> None:
        self.response, self._transport = response, request.transport
        self._pings = Quota(limits.SOCKET_PINGS, now)

    @classmethod
    async def accepted(cls, request: web.Request, now: Now) -> "Socket":
        if transport := request.transport:
            transport.set_protocol(Meter(transport, Quota(limits.SOCKET_BYTES, now)))
        # Compression would take a third of a megabyte for each socket.
        response = web.WebSocketResponse(
            heartbeat=limits.HEARTBEAT_SECONDS,
            autoping=False,
            compress=False,
            max_msg_size=limits.FRAME_BYTES,
        )
        await response.prepare(request)
        return cls(response, request, now)

    async def receive(self, model: type[Model]) -> Model:
        while (message := await self.response.receive()).type in (WSMsgType.PING, WSMsgType.PONG):
            if not self._pings.allows():
                self.abort()  # The rest is still read, or it would stay in memory until a full collection.
            elif message.type is WSMsgType.PING:
                with suppress(ConnectionError):
                    await self.response.pong(message.data)
        if message.type not in (WSMsgType.TEXT, WSMsgType.BINARY):
            raise ConnectionError
        try:
            return model.model_validate_json(message.data)
        except ValidationError:
            raise Dismissal(CloseCode.JUNK) from None

    async def send(self, frame: ReplyJson) -> None:
        await self.send_written(written(frame))

    async def send_written(self, text: str) -> None:
        try:
            async with asyncio.timeout(limits.SEND_SECONDS):
                await self.response.send_str(text)
        except TimeoutError:
            self.abort()
            raise ConnectionError from None

    async def close(self, reason: CloseCode | None) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(CLOSING_SECONDS):
                code, name = (reason.value, reason.name) if reason else (WSCloseCode.GOING_AWAY, "")
                await self.response.close(code=code, message=name.encode())
        if self._transport and self._transport.get_write_buffer_size():
            self.abort()

    def abort(self) -> None:
        """Closing would wait for the client to read what is buffered."""
        if self._transport:
            self._transport.abort()


def written(frame: ReplyJson | FrameJson) -> str:
    """`json` takes three times as long."""
    return to_json(frame).decode()
