"""The page and its files, read once and served from memory."""

import gzip
import hashlib
import json
import posixpath
import re
from base64 import b64encode
from dataclasses import dataclass
from functools import cache
from html import escape
from io import BytesIO
from pathlib import Path
from string import Template
from urllib.parse import urlsplit

from aiohttp import web

from bot.webapp.frames.labels import labels
from bot.words import LANGUAGES, Words
from render.paint.looks import LOOKS
from render.paint.wood import grain

PAGE = Path(__file__).with_name("page")
TELEGRAM_WEB = "https://*.telegram.org"
"""Its web clients are at web., webk., weba. and more."""
FOR_GOOD = "public, max-age=31536000, immutable"
"""A file's address has the hash of them all."""
FIRST = ("main.js", "table/table.js")
"""A board needs these and what they import. Naming all that in the page spares round trips."""
SCRIPT = "text/javascript; charset=utf-8"


@dataclass(frozen=True)
class Asset:
    body: bytes
    packed: bytes
    headers: dict[str, str]

    @classmethod
    def of(cls, body: bytes, kind: str, caching: str = FOR_GOOD, **headers: str) -> "Asset":
        usual = {"Content-Type": kind, "Cache-Control": caching, "Vary": "Accept-Encoding"}
        return cls(body, gzip.compress(body), {**usual, "X-Content-Type-Options": "nosniff", **headers})

    async def serve(self, request: web.Request) -> web.Response:
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            return web.Response(body=self.packed, headers=self.headers | {"Content-Encoding": "gzip"})
        return web.Response(body=self.body, headers=self.headers)


def path_of(app_url: str) -> str:
    """Without a slash at its end."""
    return urlsplit(app_url).path.rstrip("/")


class Assets:
    def __init__(self, pictures: dict[str, bytes]) -> None:
        self._pictures = {name: Asset.of(picture, "image/webp") for name, picture in pictures.items()}
        scripts = {name: Asset.of((PAGE / name).read_bytes(), SCRIPT) for name in _names("**/*.js")}
        self._files = scripts | self._pictures
        parts = (*(file.body for file in self._files.values()), _style().encode(), _texts().encode())
        self.release = hashlib.sha256(b"".join(parts)).hexdigest()[:12]
        """Changes with anything that an open page has loaded."""

    def routes(self, app_url: str, embedders: list[str]) -> list[web.RouteDef]:
        """A page of another release gets the pictures, and for any script one that loads the page anew."""
        path = path_of(app_url)
        folder, any_release = f"{path}/{self.release}", path + "/{release:[0-9a-f]{12}}"
        page = _page(app_url, folder, [TELEGRAM_WEB, *embedders])
        outdated = Asset.of(self._files["outdated.js"].body, SCRIPT, "no-store")
        return [
            *(web.get(address, page.serve) for address in {path or "/", f"{path}/"}),
            *(web.get(f"{folder}/{name}", file.serve) for name, file in self._files.items()),
            *(web.get(f"{any_release}/{name}", file.serve) for name, file in self._pictures.items()),
            web.get(any_release + r"/{script:.+\.js}", outdated.serve),
        ]


@cache
def draw_veneers() -> dict[str, bytes]:
    """The grain of the chat's pictures, by its address. The page tints it. This is a worker's job."""
    grain().crop((0, 0, 800, 600)).save(picture := BytesIO(), "WEBP", quality=80)
    return {"board/grain.webp": picture.getvalue()}


def _page(app_url: str, folder: str, embedders: list[str]) -> Asset:
    style = _style()
    first = dict.fromkeys(name for root in FIRST for name in _with_imports(root))
    page = Template((PAGE / "index.html").read_text(encoding="utf-8")).substitute(
        folder=escape(folder),
        style=f"<style>{style}</style>",
        preloads="".join(f'<link rel="modulepreload" href="{escape(folder)}/{name}">' for name in first),
        labels=escape(_texts(), quote=False),
    )
    parts = urlsplit(app_url)
    policy = (
        "default-src 'none'",
        "script-src 'self'",
        f"style-src 'sha256-{b64encode(hashlib.sha256(style.encode()).digest()).decode()}'",
        "img-src 'self' data:",
        f"connect-src 'self' {parts.scheme.replace('http', 'ws')}://{parts.netloc}",
        "base-uri 'none'",
        "form-action 'none'",
        "require-trusted-types-for 'script'",
        f"frame-ancestors {' '.join(embedders)}",
    )
    headers = {"Content-Security-Policy": "; ".join(policy), "Referrer-Policy": "no-referrer"}
    return Asset.of(page.encode(), "text/html; charset=utf-8", "no-cache", **headers)


def _with_imports(module: str) -> list[str]:
    """The module, and all that must be loaded before it runs."""
    found = [module]
    for name in found:
        for path in re.findall(
            r'^(?:import|}) [^"\n]*"(.+)";$', (PAGE / name).read_text("utf-8"), re.MULTILINE
        ):
            if (other := posixpath.normpath(f"{name}/../{path}")) not in found:
                found.append(other)
    return found


def _style() -> str:
    """It is in the page, for which everything else waits, so its comments and indents stay behind."""
    sheets = "".join(path.read_text(encoding="utf-8") for path in sorted(PAGE.glob("styles/*.css")))
    bare = re.sub(r"/\*.*?\*/", "", sheets, flags=re.DOTALL)
    return " ".join([*bare.split(), *map(_colours_of, LOOKS)])


def _colours_of(look: str) -> str:
    """The woods of the chat's pictures, as the page's variables."""
    colours = (
        f"--{part}:rgb{wood.middle};--{part}-dark:rgb{wood.dark};--{part}-pale:rgb{wood.pale};"
        for part, wood in LOOKS[look]._asdict().items()
    )
    return f'[data-look="{look}"]{{{"".join(colours)}}}'


def _texts() -> str:
    return json.dumps({code: labels(Words(code)) for code in LANGUAGES}, ensure_ascii=False)


def _names(pattern: str) -> list[str]:
    return sorted(path.relative_to(PAGE).as_posix() for path in PAGE.glob(pattern))
