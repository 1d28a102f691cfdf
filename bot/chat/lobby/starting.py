"""The first screen, and setting up a table from there or by `/play`."""

from dataclasses import replace

from bot.actions.play.seating import remember_setup
from bot.chat.kit import on
from bot.chat.kit.buttons import Button
from bot.chat.kit.request import Notice, Request
from bot.chat.kit.screen import Screen, keyboard
from bot.chat.kit.site import Site
from bot.chat.lobby.choices import choices_in, read_choices, read_terms
from bot.chat.lobby.invites import FROM_GROUP, open_link
from bot.dialogs.command import Command, Place, Reply
from bot.dialogs.lobby import NewGame, ways_to_play
from bot.dialogs.menus import to_menus
from bot.dialogs.online import FindOpponent, to_find
from bot.dialogs.record.starting import OwnDiceGame
from bot.domain.online import CLOCK, standard_terms
from bot.domain.person import Person
from bot.domain.play.table import Seating
from bot.views.online import online_terms
from bot.words import Words
from bot.words.typed import OPTION_WORDS
from engine.notation.spelling import plain
from engine.rules.position import Variant


class PickGame(Button, code="game"):
    """On the first screen."""

    variant: Variant


@on.command("start")
async def start(request: Request, payload: str) -> None:
    if payload and payload != FROM_GROUP:
        await open_link(request, payload)
    elif not (payload and await request.tx.store.tables.count_running(request.id)):
        await request.send(first_screen(request.person, request.site))


@on.command("play")
async def play(request: Request, text: str) -> Command | Reply:
    if is_online(text):
        return FindOpponent(_online_game(request, text))
    if not text:
        return Place()
    if OPTION_WORDS.find("own-dice", plain(text)):
        setup = read_terms(
            OPTION_WORDS.without("own-dice", plain(text)), request.person.setup, Seating.COMPUTER
        )
        return OwnDiceGame.of(Seating.COMPUTER, setup, start=True)
    return await NewGame.of(*read_choices(text, request.person.setup), start=True).run(request, at_once=True)


@on.press
async def start_from_form(request: Request, command: NewGame) -> NewGame:
    """A form in the chat is known by its message."""
    return replace(command, form=pressed.id if (pressed := request.arrival.pressed) else None)


@on.press
async def pick_game(request: Request, button: PickGame) -> None:
    setup = replace(request.person.setup, variant=button.variant)
    await remember_setup(request.tx, request.id, setup)
    await request.show(first_screen(replace(request.person, setup=setup), request.site))


def is_online(text: str) -> bool:
    """Whether the words after `/play` ask for a stranger."""
    return bool(OPTION_WORDS.find("online", plain(text)))


def _online_game(request: Request, text: str) -> Variant:
    """Other terms are refused, lest a rated game begin that nobody asked for."""
    named = {
        name: each.value for name, each in choices_in(OPTION_WORDS.without("online", plain(text))).items()
    }
    variant: Variant = named.pop("variant", request.person.setup.variant)
    terms = standard_terms(variant)
    if not named.items() <= {"scoring": terms.scoring, "length": terms.length, "clock": CLOCK}.items():
        raise Notice("online-terms-are-fixed", terms=online_terms(variant, request.words))
    return variant


def first_screen(person: Person, site: Site) -> Screen:
    words, variant = Words(person.language), person.setup.variant
    game = PickGame(variant.other).key(words("key-pick-game", game=words("variant", variant=variant)))
    ways = ([choice] for choice in ways_to_play(person).values())
    app = site.app_key(words, "home")
    first = [app and replace(app, style="success")]
    return Screen(words("welcome"), keyboard(first, *ways, [to_find(variant, words), game], to_menus(words)))
