"""The settings: the few that most people need, and the rest one step away."""

from dataclasses import asdict
from typing import get_args, get_type_hints

from pydantic import TypeAdapter, ValidationError

from bot.actions.lobby.people import change_settings
from bot.dialogs.command import Actor, Command, Reply
from bot.dialogs.dialog import Choice, Field, Form, Option
from bot.domain.person import Offered, Person, Preferences
from bot.domain.refusals import Cause, Refusal
from bot.words import LANGUAGES, Words

_KINDS = get_type_hints(Preferences)
_READERS = {name: TypeAdapter(kind) for name, kind in _KINDS.items()}
_MARKS = {
    name: next((mark for mark in get_args(hint) if isinstance(mark, Offered)), Offered(0))
    for name, hint in get_type_hints(Preferences, include_extras=True).items()
}
_ON_BUTTONS = {
    "language": "chosen_language",
    "home": "home_left",
    "roll": "rolls_by_hand",
    "count": "counts_down",
    "tutor": "has_tutor",
    "talk": "hears_talk",
}
"""The settings that buttons already sent have other names for."""


class ShowSettings(Command, code="settings"):
    async def run(self, me: Actor) -> Reply:
        return Reply(settings(me.person))


class TurnSettings(Command, code="settings-page"):
    is_first: bool

    async def run(self, me: Actor) -> Reply:
        return Reply(settings(me.person, self.is_first), closes=True)


class ChangeSetting(Command, code="set"):
    name: str
    value: str

    async def run(self, me: Actor) -> Reply:
        name = _ON_BUTTONS.get(self.name, self.name)
        try:
            person = me.person.with_settings(**{name: _READERS[name].validate_python(self.value)})
        except (KeyError, ValidationError):
            raise Refusal(Cause.GONE) from None
        if person.language not in LANGUAGES:
            raise Refusal(Cause.GONE)
        await change_settings(me.tx, person)
        return Reply(settings(person, Offered.FIRST in _MARKS[name]), closes=True)


def to_settings(words: Words) -> Choice:
    return ShowSettings().choice(words("key-settings"))


def settings(person: Person, is_first: bool = True) -> Form:
    words = Words(person.language)
    main, more = words("key-settings"), words("key-more-settings")
    fields = [
        Field(
            name,
            words("setting", name=name, part="label"),
            _options(name, words),
            is_for_app=Offered.IN_APP in mark,
        )
        for name, mark in _MARKS.items()
        if Offered.ELSEWHERE not in mark and (Offered.FIRST in mark) == is_first
    ]
    return Form(
        main if is_first else more,
        words("heading", text=main if is_first else more),
        fields,
        asdict(person.settings) | {"chosen_language": person.language},
        lambda name, value: ChangeSetting(name, str(value)),
        other_page=TurnSettings(not is_first).choice(more if is_first else words("key-main-settings")),
    )


def _options(name: str, words: Words) -> list[Option]:
    if name == "chosen_language":
        return [Option(code, Words(code).language_name) for code in LANGUAGES]
    kind, meaning = _KINDS[name], words("setting-explained", name=name)
    parts: dict[object, str] = {True: "on", False: "off"} if kind is bool else {each: each for each in kind}
    return [Option(value, words("setting", name=name, part=part), meaning) for value, part in parts.items()]
