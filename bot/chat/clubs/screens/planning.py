"""A tournament before its start: the admin's menu, and the sign-up."""

from collections.abc import Collection
from dataclasses import asdict, replace

from bot.chat.clubs import buttons
from bot.chat.kit.dialogs import form_screen
from bot.chat.kit.screen import Keyboard, Screen, keyboard
from bot.dialogs.dialog import Field, Form, Option
from bot.dialogs.fields import clock_field, terms_fields, variant_field
from bot.domain.clubs.formats import FORMATS
from bot.domain.clubs.tournament import ROUND_TIMES, Plan, Stage, Tournament
from bot.views.clubs import period, plan_terms, player_names
from bot.words import Words
from bot.words.text import Text, lines, paragraphs


def plan_form(tournament: Tournament, words: Words) -> Form:
    plan = tournament.plan
    formats = Field(
        "format", "", [Option(each, words("format", format=name)) for name, each in FORMATS.items()]
    )
    times = Field("time", "", [Option(each, f"⏳ {period(each, words)}") for each in ROUND_TIMES])
    return Form(
        "",
        paragraphs(heading(plan, words), words("tournament-draft")),
        [formats, variant_field(words), *terms_fields(words), clock_field(words), times],
        asdict(plan.setup) | {"format": plan.format, "time": plan.round_time},
        lambda name, value: buttons.Replan(tournament.id, name, str(value)),
    )


def sheet(tournament: Tournament, unreachable: Collection[int], words: Words) -> Screen:
    plan = tournament.plan
    if tournament.stage is Stage.DRAFT:
        form, cancel = plan_form(tournament, words), buttons.CancelTournament(tournament.id, is_sure=True)
        done = [
            buttons.OpenSignUp(tournament.id).key(words("key-open-sign-up"), "success"),
            cancel.key(words("key-cancel")),
        ]
        return replace(form_screen(form, done), text=form.intro)
    if tournament.stage is not Stage.SIGN_UP:
        state = words("tournament-cancelled") if tournament.stage is Stage.CANCELLED else rules(plan, words)
        return Screen(paragraphs(heading(plan, words), state), silent=True)
    flags = [entrant.person in unreachable for entrant in tournament.entrants]
    names = [name + " ⚠️" * flag for name, flag in zip(player_names(tournament, words), flags, strict=True)]
    joined = lines(
        entered(tournament, words), ", ".join(names), words("tournament-unreachable") if any(flags) else None
    )
    return Screen(
        paragraphs(heading(plan, words), rules(plan, words), joined), sign_up_keys(tournament, words)
    )


def heading(plan: Plan, words: Words) -> Text:
    return words(
        "tournament-heading",
        format=words("format", format=plan.format.name),
        terms=plan_terms(plan, words),
        period=period(plan.round_time, words),
    )


def rules(plan: Plan, words: Words) -> Text:
    return lines(words("format-explained", format=plan.format.name), words("pairings-explained"))


def entered(tournament: Tournament, words: Words) -> Text:
    return words(
        "tournament-entered", count=len(tournament.entrants), most=tournament.plan.format.most_players
    )


def sign_up_keys(tournament: Tournament, words: Words) -> Keyboard:
    return keyboard(
        [
            buttons.Join(tournament.id).key(words("key-join"), "success"),
            buttons.Unjoin(tournament.id).key(words("key-unjoin")),
        ],
        [
            buttons.StartTournament(tournament.id).key(words("key-start-tournament")),
            buttons.Manage(tournament.id).key(words("key-manage")),
        ],
    )
