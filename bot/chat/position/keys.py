"""The keyboards under an analysis."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict, replace
from typing import Any

from bot.chat.kit.buttons import Panel, ShowAnalysis
from bot.chat.kit.dialogs import field_rows
from bot.chat.kit.screen import Key, Keyboard, in_rows, keyboard
from bot.chat.position import buttons
from bot.dialogs.dialog import Choice, Form
from bot.dialogs.position import Stated, conditions_fields, to_keep, work_choices
from bot.dialogs.review import to_copy_id
from bot.domain.position import Conditions
from bot.domain.refusals import Refusal
from bot.views.names import roll_of
from bot.views.position import AnalysisView

DIE = range(1, 7)


def main_keys(shown: AnalysisView) -> Keyboard:
    words, analysis, match = shown.words, shown.analysis, shown.match
    if analysis.is_busy:
        return keyboard(work_choices(shown))
    return keyboard(
        [
            ShowAnalysis(shown.id, Panel.ROLLS).key(
                words("key-name-roll"), None if match.dice else "primary"
            ),
            buttons.NameConditions.of(shown.id, Conditions.of(match)).key(words("key-conditions")),
            ShowAnalysis(shown.id, Panel.KEYPAD).key(words("key-my-play"), "primary")
            if match.dice and match.turn.steps_left
            else None,
        ],
        [*work_choices(shown), to_keep(shown)],
        [ShowAnalysis(shown.id, Panel.LEVELS).key(words("key-play-on")), to_copy_id(match, words)],
    )


def roll_keys(shown: AnalysisView) -> Keyboard:
    words = shown.words
    rolls = [
        buttons.NameRoll(shown.id, high, low).key(roll_of((high, low)))
        for high in reversed(DIE)
        for low in reversed(DIE[:high])
    ]
    other_side = buttons.PassTurn(shown.id, shown.match.mover).key(words("key-other-side"))
    return keyboard(
        *in_rows(rolls, 7), [buttons.NameRoll(shown.id).key(words("key-no-roll")), other_side], [back(shown)]
    )


def condition_keys(shown: AnalysisView) -> Keyboard:
    """Each key carries all the conditions, with one changed. None cuts a score or undoes a double."""
    words, match, stated = shown.words, shown.match, Stated.of(shown.match)

    def pick(name: str, value: Any) -> buttons.NameConditions | None:
        with suppress(Refusal):
            changed = replace(stated, **{name: value}).conditions(shown.side)
            if changed.applied_to(match).phase is match.phase:
                return buttons.NameConditions.of(shown.id, changed)
        return None

    def stepper(name: str, disc: str) -> Iterator[Choice]:
        now = getattr(stated, name)
        for label, points in (("−", max(now - 1, 0)), (f"{disc} {now}", now), ("+", now + 1)):
            yield Choice(label, pick(name, points) or pick(name, now))

    form = Form("", "", conditions_fields(stated, words), asdict(stated), pick)
    asked = [field for field in form.fields if field.applies_to(form.values) and "_score" not in field.name]
    scores = [*stepper("own_score", "⚪"), *stepper("other_score", "🔴")] if stated.length else []
    done = buttons.NameConditions.of(shown.id, Conditions.of(match), chosen=True)
    rows = (row for field in asked for row in field_rows(form, field))
    return keyboard(*rows, scores, [back(shown), done.key(words("key-analyse"), "success")])


def back(shown: AnalysisView) -> Key:
    return ShowAnalysis(shown.id).key(shown.words("key-cancel"))
