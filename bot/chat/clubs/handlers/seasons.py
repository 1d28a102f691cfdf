"""`/top` in a group."""

from bot.actions.clubs.seasons import start_season
from bot.chat.clubs.buttons import AskNewSeason, ExportStandings, NewSeason, ShowStandings
from bot.chat.clubs.handlers.admins import require_admin
from bot.chat.clubs.screens.seasons import new_season_question
from bot.chat.kit.request import Notice, Request
from bot.chat.kit.screen import Screen
from bot.chat.lobby.choices import variant_named
from bot.domain.clubs.season import Season
from bot.domain.refusals import Cause, Refusal
from bot.words.typed import OPTION_WORDS
from engine.notation.spelling import plain


async def top(request: Request, text: str) -> None:
    if OPTION_WORDS.means("new-season", text := plain(text)):
        return await ask_for_new(request, AskNewSeason())
    season, game = await _current(request), OPTION_WORDS.without("csv", text)
    played = await request.tx.store.seasons.games_played(season)
    variant = variant_named(game) if game else next(iter(played), request.person.setup.variant)
    if variant is None:
        raise Notice("season-which")
    kind = ExportStandings if OPTION_WORDS.find("csv", text) else ShowStandings
    return await request.send_once(kind(season.id, variant, request.person.language))


async def show(request: Request, page: ShowStandings) -> None:
    await _check_own(request, page.season)
    await request.show(page)


async def export(request: Request, page: ExportStandings) -> None:
    await _check_own(request, page.season)
    await request.send_once(page)


async def ask_for_new(request: Request, _: AskNewSeason) -> None:
    require_admin(request)
    await request.send(new_season_question(await _current(request), request.chat_words))


async def start_new(request: Request, button: NewSeason) -> None:
    """The old season's last standings are posted, for each game that was played."""
    require_admin(request)
    if not button.is_sure:
        return await request.show(Screen(request.chat_words("never-mind")))
    old = await _current(request)
    new = await start_season(request.tx, old.club, button.after)
    await request.show(Screen(request.chat_words("season-begun", number=new.number)))
    for variant in await request.tx.store.seasons.games_played(old):
        await request.send(ShowStandings(old.id, variant, request.person.language))
    return None


async def _current(request: Request) -> Season:
    return await request.tx.store.seasons.current((await request.venue()).club, request.tx.now)


async def _check_own(request: Request, season_id: int) -> None:
    season = await request.tx.store.seasons.find(season_id)
    if season is None or season.club != (await request.venue()).club:
        raise Refusal(Cause.GONE)
