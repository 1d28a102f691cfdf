"""The pictures of shared results. Telegram takes no upload for those, so it fetches each from an address."""

import secrets
from urllib.parse import urlsplit

from aiohttp import web
from cachetools import TTLCache

from bot.actions.core import Core
from bot.chat.delivery.sending import draw
from bot.chat.kit.site import Site
from bot.chat.play.sharing import poster_of
from bot.domain.clock import HOUR
from bot.workers.pool import Lane, Pool

KEPT = 100


class Posters:
    """An address cannot be guessed, names no game, and lapses after an hour."""

    def __init__(self, core: Core, pool: Pool, site: Site) -> None:
        self._core, self._pool, self._site = core, pool, site
        self._folder = f"{(site.app_url or '').rstrip('/')}/poster"
        self._drawn: TTLCache[str, bytes] = TTLCache(KEPT, HOUR, core.clock.now)

    @property
    def route(self) -> web.RouteDef:
        return web.get(urlsplit(self._folder).path + "/{name}.jpg", self._serve)

    async def publish(self, person: int, game_id: int) -> str | None:
        """Returns its address, unless the game or the person has gone."""
        store = self._core.database.archive()
        game, sharer = await store.games.find(game_id), await store.people.find(person)
        if not (game and sharer and game.sides_of(person)):
            return None
        if (poster := await self._pool.run(Lane.REQUEST, poster_of, game, sharer, self._site)) is None:
            return None
        self._drawn[name := secrets.token_urlsafe(16)] = await self._pool.run(Lane.REQUEST, draw, poster)
        return f"{self._folder}/{name}.jpg"

    async def _serve(self, request: web.Request) -> web.Response:
        if (picture := self._drawn.get(request.match_info["name"])) is None:
            raise web.HTTPNotFound
        return web.Response(body=picture, content_type="image/jpeg")
