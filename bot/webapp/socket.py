"""A WebSocket that carries JSON, and waits for no client for long."""

import asyncio
import json
from contextlib import suppress
from typing import TypeVar

from aiohttp import WSCloseCode, WSMsgType, web
from pydantic import BaseModel, ValidationError

from bot.webapp import limits
from bot.webapp.dismissal import Dismissal, Reason
from bot.webapp.frames.parts import Json
from bot.webapp.window import HOME, Id, Place

Model = TypeVar("Model", bound=BaseModel)
CLOSING_SECONDS = 1


class Hello(BaseModel, extra="forbid"):
    init_data: str
    place: Place = HOME


class Request(BaseModel, extra="allow"):
    """Its other fields are the arguments of the handler that `do` names."""

    id: Id
    do: str


class Socket:
    def __init__(self, response: web.WebSocketResponse, request: web.Request) -> None:
        self.response, self._transport = response, request.transport

    @classmethod
    async def accepted(cls, request: web.Request) -> "Socket":
        # Compression would take a third of a megabyte for each socket.
        response = web.WebSocketResponse(
            heartbeat=limits.HEARTBEAT_SECONDS, compress=False, max_msg_size=limits.FRAME_BYTES
        )
        await response.prepare(request)
        return cls(response, request)

    async def receive(self, model: type[Model]) -> Model:
        message = await self.response.receive()
        if message.type not in (WSMsgType.TEXT, WSMsgType.BINARY):
            raise ConnectionError
        try:
            return model.model_validate_json(message.data)
        except ValidationError:
            raise Dismissal(Reason.JUNK) from None

    async def send(self, frame: Json) -> None:
        await self.send_written(written(frame))

    async def send_written(self, text: str) -> None:
        try:
            async with asyncio.timeout(limits.SEND_SECONDS):
                await self.response.send_str(text)
        except TimeoutError:
            self.abort()
            raise ConnectionError from None

    async def close(self, reason: Reason | None) -> None:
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


def written(frame: Json) -> str:
    return json.dumps(frame, ensure_ascii=False, separators=(",", ":"))
