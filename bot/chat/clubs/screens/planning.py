"""A tournament before its start: the admin's menu, and the sign-up."""

from collections.abc import Collection
from dataclasses import replace

from bot.chat.clubs import buttons
from bot.chat.clubs.buttons import Option
from bot.chat.kit.screen import Key, Keyboard, Screen, in_rows, keyboard
from bot.domain.clubs.tournament import MOST_PLAYERS, ROUND_TIMES, Format, Plan, Stage, Tournament
from bot.domain.person import LENGTHS
from bot.domain.play.timer import TimeControl
from bot.views.clubs import period, plan_terms, player_names
from bot.words import Words
from bot.words.text import Text, lines, paragraphs
from engine.match.terms import Scoring
from engine.rules.position import Variant


def choices(plan: Plan) -> dict[tuple[Option, str], Plan]:
    """What each key of the menu makes of the plan."""
    setup = plan.setup
    setups = {
        **{(Option.VARIANT, str(one)): replace(setup, variant=one) for one in Variant},
        **{(Option.SCORING, str(one)): replace(setup, scoring=one) for one in Scoring},
        **{(Option.LENGTH, str(one)): replace(setup, length=one) for one in LENGTHS},
        **{(Option.KOKS, str(one)): replace(setup, koks=one) for one in (False, True)},
        **{(Option.CLOCK, str(one)): replace(setup, clock=one) for one in TimeControl},
    }
    return {
        **{(Option.FORMAT, str(one)): replace(plan, format=one) for one in Format},
        **{(Option.ROUND_TIME, str(one)): replace(plan, round_time=one) for one in ROUND_TIMES},
        **{key: replace(plan, setup=changed) for key, changed in setups.items()},
    }


def sheet(tournament: Tournament, unreachable: Collection[int], words: Words) -> Screen:
    plan = tournament.plan
    if tournament.stage is Stage.DRAFT:
        return Screen(paragraphs(heading(plan, words), words("tournament-draft")), _menu(tournament, words))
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
        format=words("format", format=plan.format),
        terms=plan_terms(plan, words),
        period=period(plan.round_time, words),
    )


def rules(plan: Plan, words: Words) -> Text:
    return lines(words("format-explained", format=plan.format), words("pairings-explained"))


def entered(tournament: Tournament, words: Words) -> Text:
    return words(
        "tournament-entered", count=len(tournament.entrants), most=MOST_PLAYERS[tournament.plan.format]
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


def _menu(tournament: Tournament, words: Words) -> Keyboard:
    plan, setup = tournament.plan, tournament.plan.setup
    plans = choices(plan)

    def key(option: Option, value: object, label: str, is_chosen: bool = False) -> Key:
        button = buttons.Replan(tournament.id, option, str(value))
        is_chosen |= plans[option, str(value)] == plan
        return button.key(f"✓ {label}", "primary") if is_chosen else button.key(label)

    has_koks = setup.variant.is_long and setup.scoring is not Scoring.SIMPLE
    return keyboard(
        [key(Option.FORMAT, one, words("format", format=one)) for one in Format],
        [key(Option.VARIANT, one, words("variant", variant=one)) for one in Variant],
        [
            key(Option.SCORING, one, words("key-scoring", scoring=one, variant=setup.variant))
            for one in Scoring
        ],
        [key(Option.LENGTH, one, words("key-length", length=one)) for one in LENGTHS],
        [key(Option.KOKS, not setup.koks, words("key-koks"), setup.koks) if has_koks else None],
        *in_rows([key(Option.CLOCK, one, words("key-clock", clock=one)) for one in TimeControl], 2),
        *in_rows([key(Option.ROUND_TIME, one, f"⏳ {period(one, words)}") for one in ROUND_TIMES], 3),
        [
            buttons.OpenSignUp(tournament.id).key(words("key-open-sign-up"), "success"),
            buttons.CancelTournament(tournament.id, is_sure=True).key(words("key-cancel")),
        ],
    )
