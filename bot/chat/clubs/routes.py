"""The routes of a club."""

from functools import partial

from bot.chat.clubs import buttons as club
from bot.chat.clubs import recipes
from bot.chat.clubs.handlers import entering, groups, language, organising, quizzes, seasons, watching
from bot.chat.clubs.notices import quizzes as quiz_notices
from bot.chat.clubs.notices import tournaments
from bot.chat.clubs.notices import watching as watch_notices
from bot.chat.kit import on
from bot.chat.kit.request import Request

on.command("tournament")(entering.own_tournaments)
on.link(club.Link.TOURNAMENT)(partial(entering.own_tournaments, by_link=True))
on.link(club.Link.WATCH)(watching.arrive)
on.group_command.update(
    play=groups.play,
    top=seasons.top,
    tournament=organising.tournament,
    puzzle=quizzes.puzzle,
    games=watching.games,
    language=language.show,
    help=groups.help_command,
)


@on.link(club.Link.MANAGE)
async def _arrive_to_manage(request: Request, _: str) -> None:
    """What the press in the group asked for is there already, or on its way."""


@on.group_press
async def _list_live(request: Request, page: club.ListLive) -> None:
    await request.show(page)


on.press(on.group_press(entering.unjoin))
on.press(on.group_press(organising.manage))
on.press(on.group_press(organising.cancel))
on.press(organising.list_pairings)
on.press(organising.set_result)
on.press(organising.list_entrants)
on.press(organising.remove)
on.group_press(groups.invite_as_presser)
on.group_press(seasons.show)
on.group_press(seasons.export)
on.group_press(seasons.ask_for_new)
on.group_press(seasons.start_new)
on.group_press(quizzes.switch)
on.group_press(language.choose)
on.group_press(watching.watch)
on.group_press(organising.replan)
on.group_press(organising.open_sign_up)
on.group_press(organising.start)
on.group_press(entering.join)
on.page(recipes.sign_up)
on.page(recipes.draw)
on.page(recipes.status)
on.page(recipes.pairing)
on.page(recipes.watched)
on.page(recipes.quiz)
on.slow_page(recipes.finale)
on.slow_page(recipes.standings)
on.slow_page(recipes.live)
on.slow_page(recipes.results)
on.slow_page(recipes.watched_result)
on.event(watch_notices.moved)
on.event(watch_notices.match_finished)
on.event(watch_notices.review_ended)
on.event(tournaments.changed)
on.event(tournaments.readied)
on.event(tournaments.deadline_neared)
on.event(quiz_notices.quiz_set)
