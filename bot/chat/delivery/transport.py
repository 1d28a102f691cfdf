"""The library's requests, carried by aiohttp: its own pool takes longer with every request in flight."""

import logging
import ssl
from http import HTTPStatus
from typing import Any
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp
import certifi
from telegram import Update
from telegram.error import NetworkError, TelegramError, TimedOut
from telegram.request import BaseRequest, RequestData

TIME_OUT, UPLOAD_TIME_OUT = 10.0, 20.0
Json = dict[str, Any]
_KEPT = ("message_id", "date", "chat", "message_thread_id", "is_topic_message")

log = logging.getLogger(__name__)


class TooManyRequests(TelegramError):
    """The library's `RetryAfter` cannot even be made without a warning, unless the environment opts in."""

    def __init__(self, seconds: float) -> None:
        super().__init__(f"Too many requests: retry in {seconds} s")
        self.seconds = seconds


class Transport(BaseRequest):
    """Connections are not limited in number, so calls that hang hold up no others."""

    read_timeout = TIME_OUT

    def __init__(self, origin: str) -> None:
        parts = urlsplit(origin)
        secure = parts.scheme == "https"
        self._proxy = getproxies().get("https") if secure and not proxy_bypass(parts.netloc) else None
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0, ssl=_trust() if secure else True)
        )
        self.last_batch = b""
        """Of updates, as it came."""

    async def initialize(self) -> None:
        pass

    async def shutdown(self) -> None:
        await self._session.close()

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: object = None,
        write_timeout: object = None,
        connect_timeout: object = None,
        pool_timeout: object = None,
    ) -> tuple[int, bytes]:
        usual = UPLOAD_TIME_OUT if request_data and request_data.contains_files else TIME_OUT
        limit = aiohttp.ClientTimeout(read_timeout if isinstance(read_timeout, float) else usual)
        body = request_data and await _body(request_data)
        try:
            async with self._session.request(
                method, url, data=body, timeout=limit, proxy=self._proxy, allow_redirects=False
            ) as response:
                status, answer = response.status, await response.read()
        except TimeoutError:
            raise TimedOut from None
        except aiohttp.ClientError as error:
            raise NetworkError(type(error).__name__) from None  # Its text may hold the URL, and so the token.
        if status == HTTPStatus.TOO_MANY_REQUESTS:
            raise TooManyRequests(self.parse_json_payload(answer).get("parameters", {}).get("retry_after", 1))
        if status == HTTPStatus.OK and "/editMessage" in url:
            return status, b'{"result": true}'  # As for an inline message: the bot never reads the echo.
        if url.endswith("/getUpdates"):
            self.last_batch = answer
        return status, answer

    @staticmethod
    def parse_json_payload(payload: bytes) -> Json:
        match answer := BaseRequest.parse_json_payload(payload):
            case {"result": {"message_id": _} as message}:
                return {"result": trim_message(message)}
            case {"result": [{"update_id": _}, *_] as updates}:
                return {"result": list(map(trim_update, updates))}
        return answer


async def _body(request: RequestData) -> aiohttp.Payload:
    if not request.contains_files:
        return aiohttp.JsonPayload(request.parameters)
    form = aiohttp.FormData(request.json_parameters, quote_fields=False)
    for field, (name, content, kind) in request.multipart_data.items():
        form.add_field(field, content, filename=name, content_type=kind)
    parts = form()  # They would go to the socket in some twenty pieces.
    return aiohttp.BytesPayload(await parts.as_bytes(), content_type=parts.content_type)


def _trust() -> ssl.SSLContext:
    """The system's authorities, and Mozilla's for a Python that finds none."""
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context


def read_update(update: Json) -> Update:
    """One that the library cannot read becomes an empty one, so that it is confirmed like the rest."""
    try:
        return Update.de_json(trim_update(update))
    except Exception:
        log.exception("Update %d cannot be read, and is skipped", update["update_id"])
        return Update(update["update_id"])


def trim_update(update: Json) -> Json:
    if message := update.get("callback_query", {}).get("message"):
        update["callback_query"]["message"] = trim_message(message)
    return update


def trim_message(message: Json) -> Json:
    """Telegram echoes the bot's messages whole, and the library would make an object of every key.

    The bot reads only where one is, its picture, and whether it has keys at all.
    """
    keys: Json = {"reply_markup": {"inline_keyboard": []}} if "reply_markup" in message else {}
    kept = {name: message[name] for name in _KEPT if name in message}
    return {**kept, **keys, "photo": message.get("photo", [])[-1:]}
