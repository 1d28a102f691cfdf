"""The bot's wording. Each language is a folder of Fluent files, whose texts are HTML."""

import html
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from fluent.runtime import FluentBundle, FluentResource

LANGUAGES = {"en": "English", "ru": "Русский"}


class Html(str):
    """Text that is safe in a message. Any other string is escaped on its way into one."""


def lines(*parts: Html | None, between: str = "\n") -> Html:
    return Html(between.join(part for part in parts if part))


def paragraphs(*parts: Html | None) -> Html:
    return lines(*parts, between="\n\n")


def escaped(text: str) -> Html:
    return text if isinstance(text, Html) else Html(html.escape(text, quote=False))


def language_for(telegram_code: str | None) -> str:
    code = (telegram_code or "").lower().partition("-")[0]
    return code if code in LANGUAGES else "en"


@dataclass(frozen=True)
class Words:
    language: str

    def __call__(self, key: str, /, **values: str | float) -> Html:
        """For a message or a caption."""
        safe = {name: escaped(value) if isinstance(value, str) else value for name, value in values.items()}
        return Html(self.plain(key, **safe))

    def plain(self, key: str, /, **values: str | float) -> str:
        """For a button, a toast or a picture, which know no markup."""
        bundle = _bundle(self.language)
        pattern = bundle.get_message(key).value
        assert pattern is not None
        # Fluent selects by a string's own value, so enums go in bare.
        text, errors = bundle.format_pattern(
            pattern, {n: str(v) if isinstance(v, str) else v for n, v in values.items()}
        )
        if errors:
            raise errors[0]
        return str(text)

    def decimal(self, number: float, digits: int, signed: bool = False) -> str:
        text = f"{number:{'+' if signed else ''}z.{digits}f}"
        return text.replace(".", self.plain("decimal-point")).replace("-", "−")

    def percent(self, share: float, digits: int = 0) -> str:
        return f"{self.decimal(100 * share, digits)}%"


@cache
def _bundle(language: str) -> FluentBundle:
    bundle = FluentBundle([language], use_isolating=False)
    for path in sorted(Path(__file__).with_name(language).glob("*.ftl")):
        bundle.add_resource(FluentResource(path.read_text(encoding="utf-8")))
    return bundle
