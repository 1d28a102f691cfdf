"""Who opened the app, by the initData that Telegram signed."""

import hmac
from urllib.parse import parse_qsl

from pydantic import BaseModel, Field

from bot.webapp import limits
from bot.webapp.dismissal import CloseCode, Dismissal


class User(BaseModel):
    id: int = Field(gt=0, lt=2**53)
    first_name: str = ""
    language_code: str | None = None


def signed_in(init_data: str, token: str, now: float) -> User:
    try:
        pairs = parse_qsl(
            init_data, keep_blank_values=True, strict_parsing=True, max_num_fields=limits.SIGN_IN_FIELDS
        )
        fields = dict(pairs)
        signed = "\n".join(f"{name}={value}" for name, value in sorted(pairs) if name != "hash")
        secret = hmac.digest(b"WebAppData", token.encode(), "sha256")
        expected = hmac.digest(secret, signed.encode(), "sha256").hex()
        if not hmac.compare_digest(expected.encode(), fields["hash"].encode()):
            raise Dismissal(CloseCode.FORGED)
        age, user = now - int(fields["auth_date"]), User.model_validate_json(fields["user"])
    except (KeyError, ValueError):
        raise Dismissal(CloseCode.FORGED) from None
    if age > limits.SIGN_IN_AGE:
        raise Dismissal(CloseCode.EXPIRED)
    return user
