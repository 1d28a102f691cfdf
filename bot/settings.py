"""The operator's settings, from the environment or from `.env` in the working folder."""

import os
import re
import sys
from collections.abc import Mapping
from dataclasses import dataclass, field
from io import StringIO
from pathlib import Path
from urllib.parse import urlsplit

from dotenv import dotenv_values

TELEGRAM = "https://api.telegram.org"
DATABASE = Path("nardy.db")
LOOPBACK = ("127.0.0.1", "localhost")
STRAY = " \t\r\n\u00a0\u200b\ufeff\"'“”‘’«»"
"""What editors, shells and pasting leave around a value."""
MOST_WORKERS_UNASKED = 4
"""One serving process keeps no more busy, and a container may see far more cores than it has memory for."""
NEEDS_HTTPS = "NARDY_APP_URL must start with https://, as Telegram opens no other app."


class SetupError(Exception):
    """Something that the operator must put right. Its text is one line that says what."""


@dataclass(frozen=True)
class Settings:
    token: str = field(default="", repr=False)
    api_url: str = TELEGRAM
    database: Path | None = None
    admin_chat: int | None = None
    wildbg: Path | None = None
    app_url: str | None = None
    workers: int = 1
    """Of each kind."""

    @classmethod
    def read(cls) -> "Settings":
        values = _values()
        database, admin, wildbg = (values.get(f"NARDY_{name}") for name in ("DB", "ADMIN_CHAT", "WILDBG"))
        api_url = (values.get("NARDY_API_URL") or TELEGRAM).rstrip("/")
        if not re.match(r"https?://\S+$", api_url):
            raise SetupError(f"NARDY_API_URL must start with http:// or https://, like {TELEGRAM}.")
        if admin and not re.fullmatch(r"-?[0-9]{1,18}", admin):
            raise SetupError("NARDY_ADMIN_CHAT must be a chat's numeric id, like 123456789.")
        if not re.fullmatch(r"[1-9][0-9]?", workers := values.get("NARDY_WORKERS") or str(_spare_cores())):
            raise SetupError("NARDY_WORKERS must be a number from 1 to 99.")
        return cls(
            token=values.get("TELEGRAM_BOT_TOKEN", ""),
            api_url=api_url,
            database=Path(database).expanduser() if database else None,
            admin_chat=int(admin) if admin else None,
            wildbg=_wildbg_folder(Path(wildbg).expanduser()) if wildbg else None,
            app_url=_app_url(url) if (url := values.get("NARDY_APP_URL")) else None,
            workers=int(workers),
        )

    @property
    def stand_in_origins(self) -> list[str]:
        """A Telegram on this machine is the sandbox, whose phones show the app in a frame."""
        parts = urlsplit(self.api_url)
        if parts.hostname not in LOOPBACK:
            return []
        return [f"{parts.scheme}://{parts.netloc.replace(parts.hostname, host)}" for host in LOOPBACK]

    def check_app_url(self) -> None:
        """Telegram refuses every message with a button that opens a plain HTTP address, loopback too."""
        if self.app_url and self.app_url.startswith("http:") and not self.stand_in_origins:
            raise SetupError(NEEDS_HTTPS)

    def check_token(self) -> None:
        if not self.token:
            raise SetupError("TELEGRAM_BOT_TOKEN is not set. Get a token from @BotFather and put it in .env.")
        if not re.fullmatch(r"[\w:-]+", self.token, re.ASCII):
            raise SetupError("TELEGRAM_BOT_TOKEN is no token: @BotFather's look like 123456:ABC-xyz.")


def has_token() -> bool:
    return bool(_values().get("TELEGRAM_BOT_TOKEN"))


def _spare_cores() -> int:
    """The serving process has one to itself."""
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    return min(max(cores - 1, 1), MOST_WORKERS_UNASKED)


def _values() -> Mapping[str, str]:
    """The environment overrules the file."""
    both = (*_from_file().items(), *os.environ.items())
    return {name: value.strip(STRAY) for name, value in both if value}


def _from_file() -> Mapping[str, str | None]:
    path = Path(".env")
    try:
        saved = path.read_bytes() if path.is_file() else b""
    except OSError as error:
        raise SetupError(f"Cannot read {path.resolve()}: {error.strerror}.") from None
    # PowerShell's `>` writes UTF-16, and Notepad may add a byte order mark.
    encoding = "utf-16" if saved[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig"
    text = saved.decode(encoding, errors="replace")
    text = re.sub(r'(?m)^"(\w+=.*)"', r"\1", text)  # The `echo` of cmd keeps the quotes around a line.
    return dotenv_values(stream=StringIO(text, newline=None))


def _app_url(url: str) -> str:
    found = re.fullmatch(r"(https?)://([\w.-]+|\[[\da-f:]+\])(:\d{1,5})?(/[\w./~-]*)?", url, re.ASCII | re.I)
    if not found or int((found[3] or ":0")[1:]) >= 2**16:
        raise SetupError("NARDY_APP_URL must be a plain address, like https://example.org/board/.")
    scheme, host, port, path = found[1].lower(), found[2].lower(), found[3] or "", found[4] or "/"
    if scheme == "http" and host not in (*LOOPBACK, "[::1]"):
        raise SetupError(NEEDS_HTTPS)
    if path.rstrip("/") == "/health":
        raise SetupError("NARDY_APP_URL needs a path other than /health, like https://example.org/board/.")
    return f"{scheme}://{host}{port}{path}"


def _wildbg_folder(folder: Path) -> Path:
    for name in ("contact.onnx", "race.onnx"):
        if not (folder / name).is_file():
            raise SetupError(
                f"NARDY_WILDBG must be a folder with wildbg's nets, but there is no {folder / name}."
            )
    return folder
