"""The library's requests, carried by aiohttp: its own pool takes longer with every request in flight."""

import ssl
from typing import Any
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp
import certifi
from telegram.error import NetworkError, TimedOut
from telegram.request import BaseRequest, RequestData
from urllib3 import encode_multipart_formdata

TIME_OUT = 10.0
UPLOAD_TIME_OUT = 20.0


class Transport(BaseRequest):
    """Connections are not limited in number, so calls that hang hold up no others."""

    def __init__(self, origin: str) -> None:
        parts = urlsplit(origin)
        secure = parts.scheme == "https"
        self._proxy = getproxies().get("https") if secure and not proxy_bypass(parts.netloc) else None
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0, ssl=_trust() if secure else True)
        )

    @property
    def read_timeout(self) -> float:
        return TIME_OUT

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
        try:
            async with self._session.request(
                method,
                url,
                data=request_data and _body(request_data),
                timeout=limit,
                proxy=self._proxy,
                allow_redirects=False,
            ) as response:
                return response.status, await response.read()
        except TimeoutError:
            raise TimedOut from None
        except aiohttp.ClientError as error:
            raise NetworkError(type(error).__name__) from None  # Its text may hold the URL, and so the token.


def _body(request: RequestData) -> aiohttp.BytesPayload:
    """aiohttp's own forms take longer, and go to the socket in some twenty pieces."""
    if not request.contains_files:
        query = request.url_encoded_parameters().encode()
        return aiohttp.BytesPayload(query, content_type="application/x-www-form-urlencoded")
    fields: dict[str, Any] = {**request.json_parameters, **request.multipart_data}
    body, kind = encode_multipart_formdata(fields)
    return aiohttp.BytesPayload(body, content_type=kind)


def _trust() -> ssl.SSLContext:
    """The system's authorities, and Mozilla's for a Python that finds none."""
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context
