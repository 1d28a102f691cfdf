"""`/top` in a group: a season's standings, as a picture and as a spreadsheet."""

from dataclasses import replace
from functools import partial

from bot.actions.clubs.seasons import start_season
from bot.chat.clubs.admins import AdminButton
from bot.chat.kit import on
from bot.chat.kit.buttons import Button
from bot.chat.kit.dialogs import screen_of
from bot.chat.kit.pages import Page, Recipe, Sources, TextPage
from bot.chat.kit.request import Notice, Request
from bot.chat.kit.screen import File, Screen, keyboard
from bot.chat.lobby.choices import variant_named
from bot.dialogs.clubs.club import to_club
from bot.dialogs.clubs.rights import as_admin
from bot.dialogs.clubs.seasons import season_table
from bot.dialogs.codes import Count
from bot.domain.clubs.season import Season, Tally
from bot.domain.refusals import Cause, Refusal
from bot.views.clubs.spreadsheets import season_csv
from bot.views.names import dotted
from bot.words import Words, language_for
from bot.words.typed import OPTION_WORDS
from engine.notation.spelling import plain
from engine.rules.position import Variant


class ShowStandings(Button, Page, code="season"):
    season: Count
    variant: Variant
    language: str
    page: Count = 0


class ExportStandings(Button, TextPage, code="season-csv"):
    season: Count
    variant: Variant
    language: str


class AskNewSeason(AdminButton, code="new-season?"):
    pass


class NewSeason(AdminButton, code="new-season"):
    after: Count
    is_sure: bool


@on.group_command("top")
async def _top(request: Request, text: str) -> None:
    if OPTION_WORDS.means("new-season", text := plain(text)):
        return await _ask_for_new(request, AskNewSeason())
    season, game = await _current(request), OPTION_WORDS.without("csv", text)
    played = await request.tx.store.seasons.games_played(season)
    variant = variant_named(game) if game else next(iter(played), request.person.setup.variant)
    if variant is None:
        raise Notice("season-which")
    kind = ExportStandings if OPTION_WORDS.find("csv", text) else ShowStandings
    return await request.send_once(kind(season.id, variant, request.person.language))


@on.group_press
async def _show(request: Request, page: ShowStandings | ExportStandings) -> None:
    season = await request.tx.store.seasons.find(page.season)
    if season is None or season.club != (await request.venue()).club:
        raise Refusal(Cause.GONE)
    await (request.show if isinstance(page, ShowStandings) else request.send_once)(page)


@on.group_press
async def _ask_for_new(request: Request, _: AskNewSeason) -> None:
    as_admin(request)
    season, words = await _current(request), request.chat_words
    keys = [
        NewSeason(season.id, True).key(words("key-start-season", number=season.number + 1), "danger"),
        NewSeason(season.id, False).key(words("key-cancel")),
    ]
    await request.send(Screen(words("new-season-question", number=season.number), keyboard(keys)))


@on.group_press
async def _start_new(request: Request, button: NewSeason) -> None:
    """The old season's last standings are posted, for each game that was played."""
    admin = as_admin(request)
    if not button.is_sure:
        return await request.show(Screen(request.chat_words("never-mind")))
    old = await _current(request)
    new = await start_season(admin, old.club, button.after)
    await request.show(Screen(request.chat_words("season-begun", number=new.number)))
    for variant in await request.tx.store.seasons.games_played(old):
        await request.send(ShowStandings(old.id, variant, request.person.language))
    return None


async def _current(request: Request) -> Season:
    return await request.tx.store.seasons.current((await request.venue()).club, request.tx.now)


@on.slow_page
async def _standings_page(given: Sources, page: ShowStandings | ExportStandings) -> Recipe:
    """A spreadsheet is for whoever asked, and must have the separators of their language."""
    if (season := await given.store.seasons.find(page.season)) is None:
        return None
    tallies = await given.store.seasons.tallies(season, page.variant)
    if isinstance(page, ExportStandings):
        return partial(_spreadsheet, season, tallies, page.variant, Words(language_for(page.language)))
    return partial(standings, season, tallies, page, given.words)


def standings(season: Season, tallies: list[Tally], page: ShowStandings, words: Words) -> Screen:
    def turn_to(number: int, variant: Variant) -> ShowStandings:
        return replace(page, page=number, variant=variant)

    export = ExportStandings(season.id, page.variant, words.language)
    table = season_table(season, page.variant, tallies, page.page, turn_to, export, words)
    renew = None if season.ended else AskNewSeason().key(words("key-new-season"))
    return screen_of(table, [to_club(season.club, words), renew])


def _spreadsheet(season: Season, tallies: list[Tally], variant: Variant, words: Words) -> Screen:
    title = dotted(words("season", number=season.number), words("variant", variant=variant))
    file = File(f"season-{season.number}-{variant}.csv", season_csv(tallies, words))
    return Screen(words("heading", text=title), file=file, silent=True)
