"""The wording of the front ends. Each language is a folder of Fluent files."""

from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from fluent.runtime import FluentBundle, FluentResource

LANGUAGES = {"en": "English", "ru": "Русский"}


class Notation(str):
    """A play as it is written, which a front end must show to the letter."""


def language_for(device_code: str | None) -> str:
    code = (device_code or "").lower().partition("-")[0]
    return code if code in LANGUAGES else "en"


@dataclass(frozen=True)
class Words:
    language: str

    def __call__(self, key: str, /, **values: str | float) -> str:
        # Fluent selects by a string's own value, so enums go in bare.
        return _text(
            self.language, key, **{n: str(v) if isinstance(v, str) else v for n, v in values.items()}
        )

    def decimal(self, number: float, digits: int, signed: bool = False) -> str:
        text = f"{number:{'+' if signed else ''}z.{digits}f}"
        return text.replace(".", _text(self.language, "decimal-point")).replace("-", "−")

    def percent(self, share: float, digits: int = 0) -> str:
        return f"{self.decimal(100 * share, digits)}%"


@lru_cache(maxsize=2048, typed=True)
def _text(language: str, key: str, /, **values: str | float) -> str:
    bundle = _bundle(language)
    pattern = bundle.get_message(key).value
    assert pattern is not None
    text, errors = bundle.format_pattern(pattern, values)
    if errors:
        raise errors[0]
    return str(text)


@cache
def _bundle(language: str) -> FluentBundle:
    bundle = FluentBundle([language], use_isolating=False)
    for path in sorted(Path(__file__).with_name(language).glob("*.ftl")):
        bundle.add_resource(FluentResource(path.read_text(encoding="utf-8")))
    return bundle
