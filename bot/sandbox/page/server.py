"""The chat page's HTTP routes."""

import json
import mimetypes
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from aiohttp import web
from aiohttp.typedefs import Handler

from bot.sandbox.page.cast import PEOPLE, Cast
from bot.sandbox.page.view import phone_view
from bot.sandbox.telegram.chats import Chat
from bot.sandbox.telegram.inline import PATIENCE as INLINE_PATIENCE
from bot.sandbox.telegram.inline import InlineQuery
from bot.sandbox.telegram.messages import Message
from bot.sandbox.telegram.presses import PATIENCE
from bot.sandbox.telegram.users import User
from bot.sandbox.telegram.world import World

STATIC = Path(__file__).with_name("static")
# Spelled out because Windows may call a script text/plain, which browsers do not run.
TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
OWN_HOSTS = ("127.0.0.1", "localhost")
APP_ORIGINS = "http://127.0.0.1:* http://localhost:* https:"
HEADERS = {
    "Cache-Control": "no-cache",
    "Content-Security-Policy": f"default-src 'self'; frame-src {APP_ORIGINS}; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
}


class Page:
    def __init__(self, world: World, summon: Callable[[], Cast]) -> None:
        self._world = world
        self._summon = summon
        self._latest_queries: dict[User, InlineQuery] = {}

    def routes(self) -> list[web.RouteDef]:
        person = f"[0-{len(PEOPLE) - 1}]"
        actor = f"/page/{{user:{person}}}/{{chat:private|group|{person}}}"
        return [
            web.get("/", _guarded(_static)),
            web.get(r"/static/{name:\w+\.\w+}", _guarded(_static)),
            web.get("/page/events", _guarded(self._events)),
            web.get("/page/files/{file}", _guarded(self._file)),
            web.post(actor + "/send", _guarded(self._send)),
            web.post(actor + "/press", _guarded(self._press)),
            web.post(actor + "/vote", _guarded(self._vote)),
            web.post(actor + "/inline", _guarded(self._inline)),
            web.post(actor + "/choose", _guarded(self._choose)),
            web.post(actor + "/launch", _guarded(self._launch)),
            web.post(actor + "/allow", _guarded(self._allow)),
        ]

    @cached_property
    def _cast(self) -> Cast:
        return self._summon()

    async def _events(self, request: web.Request) -> web.StreamResponse:
        """Sends all phones whole whenever they look different, so a page cannot fall out of step."""
        response = web.StreamResponse(headers=HEADERS | {"Content-Type": "text/event-stream"})
        await response.prepare(request)
        cast, changes, shown = self._cast, self._world.changes, ""
        with suppress(ConnectionError):
            while True:
                seen = changes.count
                phones = json.dumps([phone_view(self._world, user, cast) for user in cast.users])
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

    async def _vote(self, request: web.Request) -> web.Response:
        (user, chat), form = self._actor(request), await request.post()
        message = _message(chat, form.get("message"))
        if message is None:
            raise web.HTTPNotFound
        try:
            user.vote(message, int(str(form.get("option"))))
        except ValueError as error:
            raise web.HTTPBadRequest(text=str(error)) from None
        return web.json_response({})

    async def _inline(self, request: web.Request) -> web.Response:
        (user, chat), form = self._actor(request), await request.post()
        query = self._latest_queries[user] = user.inline(str(form.get("query", "")), chat)
        with suppress(TimeoutError):
            await query.results(INLINE_PATIENCE)
        answer = query.answer
        return web.json_response(
            answer and {"id": query.id, "results": answer.results, "button": answer.button}
        )

    async def _choose(self, request: web.Request) -> web.Response:
        (user, chat), form = self._actor(request), await request.post()
        query, result = self._latest_queries.get(user), str(form.get("result"))
        if not (query and query.id == form.get("query") and query.answer and result in query.answer.contents):
            raise web.HTTPNotFound
        query.choose({"id": result}, chat)
        return web.json_response({})

    async def _launch(self, request: web.Request) -> web.Response:
        user, _ = self._actor(request)
        return web.json_response(user.init_data())

    async def _allow(self, request: web.Request) -> web.Response:
        user, _ = self._actor(request)
        user.allow_writing()
        return web.json_response({})

    def _actor(self, request: web.Request) -> tuple[User, Chat]:
        user = self._cast.users[int(request.match_info["user"])]
        return user, self._cast.chat(user, request.match_info["chat"])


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
