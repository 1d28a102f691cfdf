"""The wording of the front ends. Each language is a folder of Fluent files.

In those, __bold__, ~italic~ and `code` mark emphasis. Only the chat shows %%a pointer to a /command%%, and
an emoji that opens a line: the touch board has icons of its own.
"""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser

from bot.words.text import Text, marked, styled

FOLDER = Path(__file__).parent
LANGUAGES = sorted(path.parent.name for path in FOLDER.glob("*/common.ftl"))

_EMOJI = r"(?![⚪🔴🟠🟢])[\u2139\u23e9-\u27bf\U0001f300-\U0001faff]\ufe0f?"
_STYLES = {
    rf"(?:(?<== )|(?<=\] )|(?<=    ))({_EMOJI} )": "sign",
    "%%(.+?)%%": "sign",
    "__(.+?)__": "bold",
    "~(.+?)~": "italic",
    "`(.+?)`": "code",
}


def language_for(device_code: str | None) -> str:
    code = (device_code or "").lower().partition("-")[0]
    return code if code in LANGUAGES else "en"


@dataclass(frozen=True)
class Words:
    language: str

    def __call__(self, key: str, /, **values: str | float) -> Text:
        return _text(
            self.language, key, **{n: marked(v) if isinstance(v, str) else v for n, v in values.items()}
        )

    @property
    def language_name(self) -> str:
        return _text(self.language, "language-name")

    def decimal(self, number: float, digits: int, signed: bool = False) -> str:
        text = f"{number:{'+' if signed else ''}z.{digits}f}"
        return text.replace(".", _text(self.language, "decimal-point")).replace("-", "−")

    def percent(self, share: float, digits: int = 0) -> str:
        return f"{self.decimal(100 * share, digits)}%"


@lru_cache(maxsize=2048, typed=True)
def _text(language: str, key: str, /, **values: str | float) -> Text:
    bundle = _bundle(language)
    pattern = bundle.get_message(key).value
    assert pattern is not None
    text, errors = bundle.format_pattern(pattern, values)
    if errors:
        raise errors[0]
    return Text(str(text))


@cache
def _bundle(language: str) -> FluentBundle:
    bundle = FluentBundle([language], use_isolating=False)
    for path in sorted((FOLDER / language).glob("*.ftl")):
        source = path.read_text(encoding="utf-8")
        for pattern, style in _STYLES.items():
            source = re.sub(pattern, styled(style, r"\1").marked, source, flags=re.DOTALL)
        bundle.add_resource(FluentParser(with_spans=False).parse(source))  # Spans would take 3 MB.
    return bundle
