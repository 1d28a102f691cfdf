"""Every text exists in every language, and is used."""

import ast
from collections import Counter
from pathlib import Path

import pytest
from fluent.syntax import ast as ftl
from fluent.syntax import parse
from fluent.syntax.visitor import Visitor

import bot
from bot.chat.delivery.profile import COMMANDS, GROUP_COMMANDS
from bot.chat.kit.buttons import Control
from bot.chat.kit.markup import html
from bot.dialogs import rules
from bot.domain import refusals
from bot.domain.lessons.courses import COURSES
from bot.words import LANGUAGES, Words, language_for
from bot.words.text import code, lines, styled
from engine.notation.ids import IdCause
from engine.notation.mat.refusal import FileCause
from engine.review.facts import FactKind
from engine.review.principles import Principle
from engine.review.totals import Band, Decider
from engine.rules.steps import Rule
from engine.search.players import CLASSIC

SOURCE = Path(bot.__file__).parent
REFUSALS = refusals.Cause.__members__
TREES = [
    ast.parse(path.read_text(encoding="utf-8"))
    for path in SOURCE.rglob("*.py")
    if path.relative_to(SOURCE).parts[0] != "sandbox"
]


class Parts(Visitor):
    def __init__(self, message):
        self.variables, self.variants = set(), set()
        self.visit(message)

    def visit_VariableReference(self, node):
        self.variables.add(node.id.name)

    def visit_Variant(self, node):
        self.variants.add(getattr(node.key, "name", None))
        self.generic_visit(node)


def messages(language):
    files = (SOURCE / "words" / language).glob("*.ftl")
    entries = [entry for path in files for entry in parse(path.read_text(encoding="utf-8")).body]
    assert not [entry.content for entry in entries if isinstance(entry, ftl.Junk)]
    texts = [entry for entry in entries if isinstance(entry, ftl.Message)]
    assert [key for key, count in Counter(text.id.name for text in texts).items() if count > 1] == []
    return {text.id.name: Parts(text) for text in texts}


def strings(node):
    if isinstance(node, ast.IfExp):
        return strings(node.body) | strings(node.orelse)
    return {node.value} if isinstance(node, ast.Constant) else set()


CALLED = {"words", "chat_words", "Notice"}
"""What a text is asked for by: a name, or an attribute."""


def name_of(node):
    return getattr(node, "id", None) or getattr(node, "attr", None)


def given_to(call):
    points = {f"p{place}" for place in range(1, 25)}
    spread = {
        name_of(named.value.func) for named in call.keywords if not named.arg and hasattr(named.value, "func")
    }
    return {named.arg for named in call.keywords} | (points if "long_points" in spread else set())


def asked_for():
    """Each key that the source names in a call or a refusal, with the values that it passes."""
    for call in (
        node for tree in TREES for node in ast.walk(tree) if isinstance(node, ast.Call) and node.args
    ):
        if name_of(call.func) in CALLED:
            yield from ((key, given_to(call)) for key in strings(call.args[0]))
        elif name_of(call.func) == "Refusal":
            causes = (name_of(node) for node in ast.walk(call.args[0]))
            yield from ((refusals.Cause[name].value, given_to(call)) for name in causes if name in REFUSALS)


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_is_missing_or_needs_a_value_that_it_is_not_given(language):
    known, asked = messages(language), list(asked_for())
    assert len(asked) > 200
    assert known.keys() == messages("en").keys()
    assert [key for key, given in asked if key not in known or known[key].variables - given] == []


def test_no_text_is_unused():
    asked = {key for key, _ in asked_for()} | set(refusals.Cause) | {"decimal-point", "language-name"}
    asked |= {lesson.text for course in COURSES.values() for lesson in course}
    assert messages("en").keys() == asked


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("key", "cases"),
    [
        ("rule", [rule.name for rule in Rule]),
        ("level", CLASSIC),
        ("key-control", Control),
        ("command", COMMANDS),
        ("group-command", GROUP_COMMANDS),
        ("rules-title", rules.PAGES),
        ("rules-page", rules.PAGES),
        ("band", Band),
        ("decided-by", Decider),
        ("why-fact", FactKind),
        ("principle", Principle),
        ("file-refused", FileCause),
        ("id-refused", IdCause),
    ],
)
def test_a_text_with_cases_has_them_all(language, key, cases):
    assert set(map(str, cases)) <= messages(language)[key].variants


@pytest.mark.parametrize(
    ("points", "text"), [(1, "1 очко"), (3, "3 очка"), (12, "12 очков"), (24, "24 очка")]
)
def test_russian_counts_in_three_forms(points, text):
    assert text in Words("ru")("game-won", name="Анна", points=points)


def test_a_persons_text_stays_text():
    hostile = "<b>&__x__`\x02bold\x03"
    assert html(Words("en")("heading", text=hostile)) == "<b>&lt;b&gt;&amp;__x__`bold</b>"
    assert Words("en")("heading", text="<b>&") == "<b>&"


def test_emphasis_outlasts_being_put_into_another_text():
    inner = lines(styled("italic", "x"), "y")
    assert html(Words("en")("heading", text=inner)) == "<b><i>x</i>\ny</b>"


def test_a_play_is_code_so_that_its_end_does_not_become_a_command():
    assert "<code>24/18*/13</code>" in html(Words("en")("best-was", best=code("24/18*/13")))


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_holds_html(language):
    assert not [
        path for path in (SOURCE / "words" / language).glob("*.ftl") if "</" in path.read_text("utf-8")
    ]


def test_figures_follow_the_language():
    assert [Words(language).decimal(-0.125, 3) for language in ("en", "ru")] == ["−0.125", "−0,125"]
    assert Words("en").decimal(-0.001, 2, signed=True) == "+0.00"
    assert [language_for(code) for code in ("ru-RU", "de", None)] == ["ru", "en", "en"]
