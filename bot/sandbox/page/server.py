"""The chat page's HTTP routes."""

import json
import mimetypes
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from aiohttp import web
from aiohttp.typedefs import Handler

from bot.sandbox.page.view import phone_view
from bot.sandbox.telegram.chats import Chat
from bot.sandbox.telegram.messages import Message
from bot.sandbox.telegram.presses import PATIENCE
from bot.sandbox.telegram.users import User
from bot.sandbox.telegram.world import World

Cast = tuple[list[User], Chat]

STATIC = Path(__file__).with_name("static")
# Spelled out because Windows may call a script text/plain, which browsers do not run.
TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
OWN_HOSTS = ("127.0.0.1", "localhost")
HEADERS = {
    "Cache-Control": "no-cache",
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
}


class Page:
    def __init__(self, world: World, summon: Callable[[], Cast]) -> None:
        self._world = world
        self._summon = summon

    def routes(self) -> list[web.RouteDef]:
        actor = "/page/{user:[01]}/{chat:private|group}"
        return [
            web.get("/", _guarded(_static)),
            web.get(r"/static/{name:\w+\.\w+}", _guarded(_static)),
            web.get("/page/events", _guarded(self._events)),
            web.get("/page/files/{file}", _guarded(self._file)),
            web.post(actor + "/send", _guarded(self._send)),
            web.post(actor + "/press", _guarded(self._press)),
        ]

    @cached_property
    def _cast(self) -> Cast:
        return self._summon()

    async def _events(self, request: web.Request) -> web.StreamResponse:
        """Sends both phones whole whenever they look different, so a page cannot fall out of step."""
        response = web.StreamResponse(headers=HEADERS | {"Content-Type": "text/event-stream"})
        await response.prepare(request)
        (users, group), changes, shown = self._cast, self._world.changes, ""
        with suppress(ConnectionError):
            while True:
                seen = changes.count
                phones = json.dumps([phone_view(self._world, user, group) for user in users])
                if phones != shown:
                    await response.write(f"data: {phones}\n\n".encode())
                    shown = phones
                await changes.after(seen)
        return response

    async def _file(self, request: web.Request) -> web.Response:
        file = self._world.files.get(request.match_info["file"])
        if file is None:
            raise web.HTTPNotFound
        kind = mimetypes.guess_type(file.name)[0] if file.pixels else None
        return web.Response(body=file.data, content_type=kind or "application/octet-stream", headers=HEADERS)

    async def _send(self, request: web.Request) -> web.Response:
        (user, chat), form = self._actor(request), await request.post()
        replied = _message(chat, form.get("reply"))
        if isinstance(upload := form.get("file"), web.FileField):
            with upload.file as file:
                user.send_file(upload.filename, file.read(), chat, replied)
        elif "sticker" in form:
            user.send_sticker(chat, replied)
        elif text := str(form.get("text", "")).strip():
            user.send(text, chat, replied)
        else:
            raise web.HTTPBadRequest(text="Nothing to send.")
        return web.json_response({})

    async def _press(self, request: web.Request) -> web.Response:
        (user, chat), form = self._actor(request), await request.post()
        message = _message(chat, form.get("message"))
        if message is None:
            raise web.HTTPNotFound
        press = user.press(message, str(form.get("data", "")))
        with suppress(TimeoutError):
            await press.answer(PATIENCE)
        return web.json_response({"toast": press.toast, "alert": press.alert, "url": press.url})

    def _actor(self, request: web.Request) -> tuple[User, Chat]:
        users, group = self._cast
        user = users[int(request.match_info["user"])]
        return user, group if request.match_info["chat"] == "group" else user.chat


def _message(chat: Chat, message_id: object) -> Message | None:
    return next((message for message in chat.messages if str(message.id) == message_id), None)


async def _static(request: web.Request) -> web.StreamResponse:
    path = STATIC / request.match_info.get("name", "index.html")
    if path.suffix not in TYPES:
        raise web.HTTPNotFound
    return web.FileResponse(path, headers=HEADERS | {"Content-Type": TYPES[path.suffix]})


def _guarded(handler: Handler) -> Handler:
    """The page has no login, so another site open in the same browser must not get to use it."""

    async def guard(request: web.Request) -> web.StreamResponse:
        own_origin = f"http://{request.host}"
        if (
            request.host.split(":")[0] not in OWN_HOSTS
            or request.headers.get("Origin", own_origin) != own_origin
        ):
            raise web.HTTPForbidden(text="The sandbox answers only its own page.")
        return await handler(request)

    return guard
