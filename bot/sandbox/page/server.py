"""The chat page's HTTP routes."""

import json
import mimetypes
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path

from aiohttp import web
from aiohttp.typedefs import Handler

from bot.sandbox.page.view import PEOPLE, Cast, phone_view
from bot.sandbox.telegram.chats import TelegramChat
from bot.sandbox.telegram.queries import INLINE_SECONDS, PRESS_SECONDS, TypedQuery
from bot.sandbox.telegram.users import TelegramUser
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


class ChatPage:
    def __init__(self, world: World, summon: Callable[[], Cast]) -> None:
        self._world = world
        self._cast = cache(summon)
        self._latest_queries: dict[TelegramUser, TypedQuery] = {}

    def routes(self) -> list[web.RouteDef]:
        person = f"[0-{len(PEOPLE) - 1}]"
        actor = f"/page/{{user:{person}}}/{{chat:private|group|{person}}}"
        return [
            web.get("/", _guarded(_static)),
            web.get(r"/static/{name:\w+\.\w+}", _guarded(_static)),
            web.get("/page/events", _guarded(self._events)),
            web.get("/page/files/{file}", _guarded(self._file)),
            web.post(actor + "/{action}", _guarded(self._post)),
        ]

    async def _events(self, request: web.Request) -> web.StreamResponse:
        """Sends all phones whole whenever they look different, so a page cannot fall out of step."""
        response = web.StreamResponse(headers=HEADERS | {"Content-Type": "text/event-stream"})
        await response.prepare(request)
        cast, changes, shown = self._cast(), self._world.changes, ""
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

    async def _post(self, request: web.Request) -> web.Response:
        user = self._cast().users[int(request.match_info["user"])]
        chat = self._cast().chat(user, request.match_info["chat"])
        try:
            answer = await self._act(request.match_info["action"], user, chat, await request.post())
        except ValueError as error:
            raise web.HTTPBadRequest(text=str(error)) from None
        return web.json_response(answer)

    async def _act(
        self, action: str, user: TelegramUser, chat: TelegramChat, form: Mapping[str, object]
    ) -> object:
        named = form.get("reply" if action == "send" else "message")
        message = next((message for message in chat.messages if str(message.id) == named), None)
        query, result = self._latest_queries.get(user), str(form.get("result"))
        match action:
            case "send" if isinstance(upload := form.get("file"), web.FileField):
                with upload.file as file:
                    user.send_file(upload.filename, file.read(), chat, message)
            case "send" if "sticker" in form:
                user.send_sticker(chat, message)
            case "send":
                if not (text := str(form.get("text", "")).strip()):
                    raise ValueError("Nothing to send.")
                user.send(text, chat, message)
            case "press" if message:
                press = user.press(message, str(form.get("data", "")))
                with suppress(TimeoutError):
                    await press.answer(PRESS_SECONDS)
                return {"toast": press.toast, "alert": press.alert, "url": press.url}
            case "vote" if message:
                user.vote(message, int(str(form.get("option"))))
            case "inline":
                query = self._latest_queries[user] = user.inline(str(form.get("query", "")), chat)
                with suppress(TimeoutError):
                    await query.results(INLINE_SECONDS)
                answer = query.answer
                return answer and {"id": query.id, "results": answer.results, "button": answer.button}
            case "choose" if query and query.id == form.get("query") and query.answer:
                if result not in query.answer.contents:
                    raise web.HTTPNotFound
                query.choose({"id": result}, chat)
            case "launch":
                return user.init_data(start_param=str(form.get("start", "")))
            case "prepared":
                prepared = user.prepared(str(form.get("id")))
                return {"text": prepared.content.text.plain, "kinds": prepared.kinds}
            case "share":
                user.share(str(form.get("id")), chat)
            case "allow":
                user.allow_writing()
            case _:
                raise web.HTTPNotFound
        return {}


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
