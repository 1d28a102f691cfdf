"""The Bot API's HTTP routes."""

from collections.abc import Callable

from aiohttp import web

from bot.sandbox.api.calls import Call, Params, read_params
from bot.sandbox.api.faults import Fault
from bot.sandbox.api.methods import perform
from bot.sandbox.api.pace import Pace
from bot.sandbox.telegram.wire import Refusal
from bot.sandbox.telegram.world import World


class BotApi:
    def __init__(self, world: World, clock: Callable[[], float], keep_calls: int) -> None:
        self.calls: list[Call] = []
        self.faults: list[Fault] = []
        self.paced = False
        self._world = world
        self._pace = Pace(clock)
        self._keep_calls = keep_calls

    def routes(self) -> list[web.RouteDef]:
        return [
            web.route("*", "/bot{token}/{method}", self._answer),
            web.get("/file/bot{token}/files/{file}", self._download),
        ]

    async def _answer(self, request: web.Request) -> web.Response:
        call = Call(request.match_info["method"], {})
        try:
            params = await read_params(request)
            call.params = params.fields
            self._record(call)
            if request.match_info["token"] != self._world.token:
                raise Refusal(401, "Unauthorized")
            return web.json_response({"ok": True, "result": await self._perform_with_faults(call, params)})
        except Refusal as refusal:
            call.error = refusal.description
            return web.json_response(refusal.json(), status=refusal.status)
        except ConnectionError:
            call.error = "Connection dropped"
            if request.transport:
                request.transport.abort()
            return web.Response()
        finally:
            self._world.changes.announce()

    def _record(self, call: Call) -> None:
        self.calls.append(call)
        if len(self.calls) > self._keep_calls:
            del self.calls[0]

    async def _perform_with_faults(self, call: Call, params: Params) -> object:
        fault = next((fault for fault in self.faults if fault.strikes(call)), None)
        if fault:
            fault.hits += 1
        if fault and not fault.delivered:
            await fault.happen()
        if self.paced:
            self._pace.admit(call)
        result = await perform(self._world, call.method, params)
        if fault and fault.delivered:
            await fault.happen()
        return result

    async def _download(self, request: web.Request) -> web.Response:
        file = self._world.files.get(request.match_info["file"])
        if file is None or request.match_info["token"] != self._world.token:
            return web.json_response(Refusal(404, "Not Found").json(), status=404)
        return web.Response(body=file.data)
