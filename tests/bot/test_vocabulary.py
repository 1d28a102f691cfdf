"""The words that people type are data of their language."""

import re
import tomllib

import pytest

from bot.chat.kit.buttons import Control
from bot.words import FOLDER, LANGUAGES
from bot.words.typed import CONTROL_WORDS
from engine.notation.mat.reader import record_of
from engine.notation.mat.sheet import scan
from engine.notation.plays import read_legs
from engine.notation.typed import BadPosition, read_position
from engine.notation.vocabulary import ENGLISH_PLAY, ENGLISH_POSITION, Vocabulary
from engine.rules.position import Variant
from engine.rules.steps import BAR

ONLY_IN_OTHER_LANGUAGES = {"time": {"one-and-a-half"}, "position": {"turn-of"}}
GERMAN = {"versus": "gegen", "mine": "mein(e)?", "cube": "würfel", "single": "geld", "crawford": "crawford"}


def typed_in(language):
    return tomllib.loads((FOLDER / language / "typed.toml").read_text(encoding="utf-8"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_languages_words_are_patterns_for_meanings_that_exist(language):
    english = typed_in("en") | {"play": ENGLISH_PLAY, "position": ENGLISH_POSITION}
    for group, table in typed_in(language).items():
        assert table.keys() <= {*english[group], *ONLY_IN_OTHER_LANGUAGES.get(group, ())}
        words = Vocabulary(table)
        assert [each for each in words if re.compile(words[each]).groups or words.means(each, "")] == []


def test_no_python_file_of_the_product_holds_russian():
    packages = (FOLDER.parents[1] / name for name in ("bot", "engine", "nets", "render"))
    sources = {path: path.read_text(encoding="utf-8") for each in packages for path in each.rglob("*.py")}
    assert sources and [path for path, text in sources.items() if re.search("[\u0400-\u04ff]", text)] == []


def test_every_control_word_names_a_control():
    assert set(CONTROL_WORDS) <= set(Control) and CONTROL_WORDS.meaning_of("беру") == Control.TAKE


def test_the_engine_reads_any_language_that_it_is_handed():
    german = Vocabulary(*ENGLISH_POSITION.tables, GERMAN)
    assert read_position("6 gegen 5 würfel 2 meine", words=german) == read_position("6 vs 5 cube 2 mine")
    assert read_legs("leiste/22", words=Vocabulary(*ENGLISH_PLAY.tables, {"bar": "leiste"})) == [(BAR, 22)]


def test_a_refusal_quotes_what_was_typed():
    with pytest.raises(BadPosition) as refused:
        read_position("6 gegen 5 geld crawford", words=Vocabulary(*ENGLISH_POSITION.tables, GERMAN))
    assert refused.value.detail == "geld / crawford"


def test_a_match_files_own_words_need_no_language():
    text = (
        '; [Variation "Длинные нарды"]\n 1 point match\n Game 1\n A : 0    B : 0\n  1) 65: с головы на 13\n'
    )
    (game,) = record_of(scan(text)).games
    assert game.terms.variant is Variant.LONG and game.end.seen_by(0).mine[13] == 1
