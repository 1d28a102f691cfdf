"""The Bot API's HTTP routes."""

from collections.abc import Callable
from inspect import isawaitable

from aiohttp import web
from telegram import Bot

from bot.sandbox.api import account, chats, profile
from bot.sandbox.api.calls import Call, Params, fields_of, mistake_in, read_params
from bot.sandbox.api.faults import CallFault, FloodControl
from bot.sandbox.telegram.wire import ApiError, bad_request
from bot.sandbox.telegram.world import World

METHODS = {
    name: (method, function)
    for name, method in vars(Bot).items()
    for module in (account, chats, profile)
    if name != name.lower() and (function := vars(module).get(getattr(method, "__name__", "")))
}
"""By the Bot API's name: python-telegram-bot's method, and the function here that is called the same."""


class BotApi:
    def __init__(self, world: World, clock: Callable[[], float], keep_calls: int) -> None:
        self.calls: list[Call] = []
        self.faults: list[CallFault] = []
        self._world = world
        self._pace = FloodControl(clock)
        self._keep_calls = keep_calls

    def routes(self) -> list[web.RouteDef]:
        return [
            web.route("*", "/bot{token}/{method}", self._answer),
            web.get("/file/bot{token}/files/{file}", self._download),
        ]

    async def _answer(self, request: web.Request) -> web.Response:
        call = Call(request.match_info["method"], {})
        try:
            fields = fields_of(METHODS[call.method][0]) if call.method in METHODS else {}
            params = await read_params(request, fields)
            call.params = params.fields
            self.calls.append(call)
            del self.calls[: -self._keep_calls or None]
            if request.match_info["token"] != self._world.token:
                raise ApiError(401, "Unauthorized")
            if call.method not in METHODS:
                raise ApiError(404, "Not Found")
            if mistake := mistake_in(call.params, fields):
                raise bad_request(mistake)
            return web.json_response({"ok": True, "result": await self._perform_with_faults(call, params)})
        except ApiError as refusal:
            call.error = refusal.description
            return web.json_response(refusal.json(), status=refusal.status)
        except ConnectionError:
            call.error = "Connection dropped"
            if request.transport:
                request.transport.abort()
            return web.Response()
        finally:
            self._world.changes.announce()

    async def _perform_with_faults(self, call: Call, params: Params) -> object:
        fault = next((fault for fault in self.faults if fault.strikes(call)), None)
        if fault:
            fault.hits += 1
        if fault and not fault.delivered:
            await fault.happen()
        if self._world.pace:
            self._pace.admit(call)
        result = METHODS[call.method][1](self._world, params)
        result = await result if isawaitable(result) else result
        if fault and fault.delivered:
            await fault.happen()
        return result

    async def _download(self, request: web.Request) -> web.Response:
        file = self._world.files.get(request.match_info["file"])
        if file is None or request.match_info["token"] != self._world.token:
            return web.json_response(ApiError(404, "Not Found").json(), status=404)
        return web.Response(body=file.data)
