"""Dialogs, forms and explanations as the page shows them."""

from collections.abc import Iterable

from bot.dialogs.dialog import Choice, Dialog, Form, Option, Tone
from bot.dialogs.review import Explanation
from bot.views.viewpoint import Viewpoint
from bot.webapp.frames import board
from bot.webapp.frames.shapes import (
    ButtonJson,
    CardJson,
    FindingJson,
    FormJson,
    PlayJson,
    RequestJson,
    ToneJson,
)
from bot.words import Words
from engine.match.actions import Action

_TONES: dict[Tone | None, ToneJson] = {
    None: "plain",
    "primary": "main",
    "success": "main",
    "danger": "danger",
}


def button(choice: Choice) -> ButtonJson:
    made: ButtonJson = {"label": choice.label, "tone": _TONES[choice.tone]}
    if choice.command:
        made["request"] = choice.command.fields
    elif choice.url:
        made["telegram"] = path_in_telegram(choice.url)
    if choice.detail:
        made["detail"] = choice.detail
    if choice.copy:
        made["copy"] = choice.copy
    return made


def path_in_telegram(url: str) -> str:
    return url.removeprefix("https://t.me")


def buttons(*rows: Iterable[Choice | None]) -> list[ButtonJson]:
    return [button(choice) for row in rows for choice in row if choice]


def card(dialog: Dialog, *more: Choice | None) -> CardJson:
    title, *said = filter(None, (dialog.title, *dialog.text.splitlines()))
    made: CardJson = {"title": title.rstrip("."), "lines": said, "buttons": buttons(*dialog.rows, more)}
    if dialog.is_about_board:
        made["isBesideBoard"] = True
    return made


def form_sheet(form: Form, words: Words) -> FormJson:
    def option(name: str, each: Option) -> tuple[object, str, str, RequestJson | None]:
        at_once = None if form.submit else form.pick(name, each.value)
        return each.value, each.label, each.meaning, at_once.fields if at_once else None

    return {
        "title": form.title,
        "values": form.values,
        "fields": [
            {
                "name": f.name,
                "label": f.label,
                "options": [option(f.name, o) for o in f.options],
                "when": f.when,
                "folds": bool(f.unfold),
            }
            for f in form.fields
        ],
        "otherPage": button(form.other_page) if form.other_page else None,
        "submit": button(form.submit or Choice(words("key-control", control="done"), tone="primary")),
        "onward": [made for row in form.onward if (made := buttons(row))],
        "summary": form.summary,
    }


def notes(said: Explanation, view: Viewpoint) -> FindingJson:
    return {
        "heading": said.heading,
        "lines": said.lines,
        "further": buttons(*said.further),
        "candidates": [
            {
                "cells": [row.rank, row.name, row.cost, row.odds],
                "legs": board.legs(row.action),
                "isPlayed": row.is_played,
            }
            for row in said.candidates
        ],
        "legend": said.legend,
        "buttons": buttons(*said.rows),
        "plays": arrows(said.plays, view, said.side),
    }


def arrows(plays: tuple[Action | None, Action | None], view: Viewpoint, side: int) -> list[PlayJson]:
    """Of a poor play and of the best."""
    colour, (played, best) = board.colour_of(side, view), map(board.legs, plays)
    return [
        {"kind": "played", "colour": colour, "legs": played},
        {"kind": "best", "colour": colour, "legs": best},
    ]
