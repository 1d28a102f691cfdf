"""The words that people type. Those of every language are understood, whichever is the person's own."""

import tomllib

from bot.words import FOLDER, LANGUAGES
from engine.notation.vocabulary import ENGLISH_PLAY, ENGLISH_POSITION, Vocabulary

_FILES = [tomllib.loads((FOLDER / each / "typed.toml").read_text(encoding="utf-8")) for each in LANGUAGES]


def _group(name: str) -> list[dict[str, str]]:
    return [file.get(name, {}) for file in _FILES]


COMMAND_WORDS = Vocabulary(*_group("command"))
CONTROL_WORDS = Vocabulary(*_group("control"))
ENTRY_WORDS = Vocabulary(*_group("entry"))
TERM_WORDS = Vocabulary(*_group("term"))
OPTION_WORDS = Vocabulary(*_group("option"))
TIME_WORDS = Vocabulary(*_group("time"))
NAME_WORDS = Vocabulary(*_group("name"))
PLAY_WORDS = Vocabulary(*ENGLISH_PLAY.tables, *_group("play"))
POSITION_WORDS = Vocabulary(*ENGLISH_POSITION.tables, *_group("position"))
