"""The signed query string that tells a Mini App who opened it."""

import hmac
from urllib.parse import quote, urlencode


def sign(fields: dict[str, str], token: str) -> str:
    secret = hmac.digest(b"WebAppData", token.encode(), "sha256")
    lines = "\n".join(f"{name}={value}" for name, value in sorted(fields.items()))
    return urlencode(fields | {"hash": hmac.digest(secret, lines.encode(), "sha256").hex()}, quote_via=quote)
