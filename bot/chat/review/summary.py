"""A review's front page, and the lists behind it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from bot.actions.core import Transaction
from bot.actions.review import reviews
from bot.chat.kit import on
from bot.chat.kit.buttons import Button, ShowMove, ShowReview, ShowUpload
from bot.chat.kit.pages import Page, Recipe, Sources
from bot.chat.kit.posting import post, post_or_hold
from bot.chat.kit.request import Request, Toast
from bot.chat.kit.scenes import scene_of
from bot.chat.kit.screen import Key, Keyboard, Screen, keyboard
from bot.chat.review.chart import chart_of
from bot.chat.review.export import Export
from bot.dialogs.codes import Count
from bot.dialogs.dialog import in_rows
from bot.dialogs.play.results import onward, to_share
from bot.domain import events
from bot.domain.jobs import ReviewJob
from bot.domain.person import Person
from bot.domain.play.table import Table
from bot.domain.refusals import Cause, Refusal
from bot.domain.review.game import FinishedGame
from bot.store.chat.outgoing import Destination
from bot.views.names import names_of
from bot.views.play.scoreboard import Scoreboard
from bot.views.play.table import table_view
from bot.views.refusals import explain
from bot.views.review import ReviewView, Summary, figures_of
from bot.views.viewpoint import Viewpoint
from bot.words import Words
from bot.words.text import Text, lines, paragraphs
from render.review import ReviewChart

T = TypeVar("T")
SINGLED_OUT = 3
"""The moves that a summary has buttons for: the best, and the costliest."""
MOVES_A_PAGE, GAMES_A_ROW, GAMES_A_PAGE = 10, 4, 28


class ProgressPage(Page, code="progress"):
    game: Count
    percent: Count


class ListMatchGames(Button, Page, code="match-games"):
    game: Count
    page: Count


class ListMoves(Button, Page, code="moves"):
    game: Count
    mistakes_only: bool
    page: Count


def summary(shown: Summary, ended: Table | None) -> Screen:
    """The picture has the figures, and the buttons the mistakes. The table comes with its last game."""
    table = ended and table_view(ended, shown.studies[0].reader, 0)
    last, is_match = shown.studies[-1], len(shown.studies) > 1
    words, best = last.words, shown.best
    worst = shown.worst[: SINGLED_OUT - bool(best)]
    scoreboard = Scoreboard.of_game(last.game, last.names, last.light)
    if table:
        scoreboard = table.scoreboard
    elif is_match:
        scoreboard = replace(scoreboard, game=None)
    text = paragraphs(
        lines(shown.verdict(), *scoreboard.in_brief(words)),
        lines(*(_figures(shown, side, words) for side in last.sides), words("costliest") if worst else None),
    )
    rows = [[_move_key(study, number, is_match)] for study, number in worst]
    if best:
        key = _move_key(*best, is_match)
        rows.append([replace(key, label=words("key-best-move", move=key.label))])
    more = _match_keys(shown) if is_match else _game_keys(last, len(worst))
    upload = [ShowUpload(last.game.match_id).key(last.words("key-upload")) if last.game.is_upload else None]
    following = [*onward(table), to_share(table, last.game)] if table else upload
    return Screen(text, keyboard(*rows, *more, following), _chart(shown), silent=True)


def in_progress(game: FinishedGame, reader: Person, share: float, ended: Table | None) -> Screen:
    """Holds the review's place."""
    table = ended and table_view(ended, reader, 0)
    light, words = (game.sides_of(reader.id)[0], Words(reader.language))
    view = Viewpoint(reader, game.transcript.terms.variant, light, light)
    scene = scene_of(game.transcript.match, view, names_of(game.seats, words, reader.id))
    text = lines(
        *(table.scoreboard.in_brief(words) if table else ()),
        words("review-progress", bar=("▰" * int(10 * share)).ljust(10, "▱"), percent=words.percent(share)),
    )
    keys = keyboard(onward(table) if table else [])
    return Screen(text, keys, replace(scene, banner=words("review-banner")), silent=True)


def move_list(study: ReviewView, page: ListMoves) -> Screen:
    words, numbers = study.words, study.mistakes if page.mistakes_only else study.moves
    listed, at, pages, turns = _paging(page, numbers, MOVES_A_PAGE, words)
    rows = ([_move_key(study, number)] for number in listed)
    whose = "mine" if len(study.sides) == 1 else "both"
    text = words("mistake-list" if page.mistakes_only else "move-list", page=at + 1, pages=pages, whose=whose)
    hints = words("hint-legend") if any(map(study.was_hinted, listed)) else None
    tutor = words("tutor-legend") if any(map(study.was_stopped, listed)) else None
    return Screen(lines(text, hints, tutor), keyboard(*rows, turns), _chart(Summary([study])))


def game_list(shown: Summary, page: ListMatchGames) -> Screen:
    words = shown.studies[0].words
    keys, at, pages, turns = _paging(page, list(map(_game_key, shown.studies)), GAMES_A_PAGE, words)
    text = words("game-list", page=at + 1, pages=pages)
    return Screen(text, keyboard(*in_rows(keys, GAMES_A_ROW), turns), _chart(shown))


@on.press
async def show_review(request: Request, button: ShowReview) -> Toast | None:
    if not await reviews.ask_for_review(request.tx, request.id, button.game, button.whole_match):
        return Toast(request.words("review-coming"))
    await request.show(button, button.in_place)
    return None


@on.press
async def browse(request: Request, page: ListMatchGames | ListMoves | ShowMove) -> None:
    await reviews.own_game(request.tx, request.id, page.game)
    if await request.tx.store.games.unreviewed(page.game, whole_match=False):
        raise Refusal(Cause.GONE)
    await request.show(page)


@on.slow_page
async def summary_page(given: Sources, page: ShowReview) -> Recipe:
    if not (studies := await given.reviewed(page.game, page.whole_match)):
        return None
    table = await given.table_ending_with(studies[-1].game)
    return given.with_app(partial(summary, Summary(studies), table), "review", studies[-1].game.id)


@on.slow_page
async def progress_page(given: Sources, page: ProgressPage) -> Recipe:
    game = await given.store.games.find(page.game)
    if not game or not game.sides_of(given.reader.id):
        return None
    table = await given.table_ending_with(game)
    return partial(in_progress, game, given.reader, page.percent / 100, table)


@on.slow_page
async def match_games_page(given: Sources, page: ListMatchGames) -> Recipe:
    studies = await given.reviewed(page.game, whole_match=True)
    return partial(game_list, Summary(studies), page) if studies else None


@on.slow_page
async def moves_page(given: Sources, page: ListMoves) -> Recipe:
    return next((partial(move_list, study, page) for study in await given.reviewed(page.game)), None)


@on.event
async def review_progressed(tx: Transaction, event: events.ReviewProgressed) -> None:
    page = ProgressPage(event.job.game, int(100 * event.share))
    await post_or_hold(tx, await _review_destination(tx, event.job_id, event.job), page)


@on.event
async def review_finished(tx: Transaction, event: events.ReviewFinished) -> None:
    page = ShowReview(event.job.game, event.job.whole_match)
    await post(tx, await _review_destination(tx, event.job_id, event.job), page)


@on.event
async def job_failed(tx: Transaction, event: events.JobFailed) -> None:
    if (person := await tx.store.people.get(event.job.person)).id:
        await post(tx, Destination(person.id), Screen(explain(event.error, Words(person.language))))


def _chart(shown: Summary) -> ReviewChart:
    first, last = shown.studies[0], shown.studies[-1]
    reviews = [study.review for study in shown.studies]
    return chart_of(last.game.transcript.match, first.names, reviews, first.words, first.light)


def _figures(shown: Summary, side: int, words: Words) -> Text:
    study, totals = shown.studies[0], shown.totals[side]
    who = f"{'⚪' if side == study.light else '🔴'} {study.names[side]}"
    if not totals.is_rated:
        return words("figures-unrated", who=who, decisions=totals.decisions)
    figures = figures_of(totals, study.words)
    return words("figures", who=who, pr=figures.pr, band=figures.band.lower())


def _paging(
    page: ListMoves | ListMatchGames, items: Sequence[T], size: int, words: Words
) -> tuple[Sequence[T], int, int, list[Key | None]]:
    """The page's items, its number, how many there are, and its keys. The last page leads to the first."""
    pages = max(-(-len(items) // size), 1)
    at, back = page.page % pages, ShowReview(page.game, isinstance(page, ListMatchGames), in_place=True)
    previous, following = (
        replace(page, page=(at + turn) % pages).key(label) if pages > 1 else None
        for turn, label in ((-1, words("key-previous")), (1, words("key-next")))
    )
    return (
        items[at * size : (at + 1) * size],
        at,
        pages,
        [previous, back.key(words("key-summary")), following],
    )


def _move_key(study: ReviewView, number: int, with_game: bool = False) -> Key:
    return ShowMove(study.game.id, number).key(f"#{study.game.number} " * with_game + study.played(number))


def _game_key(study: ReviewView) -> Key:
    return ShowReview(study.game.id, in_place=True).key(study.words("key-game", game=study.game.number))


def _game_keys(study: ReviewView, mistakes_shown: int) -> Keyboard:
    game, words = study.game, study.words
    mistakes = ListMoves(game.id, True, 0).key(words("key-all-mistakes", count=len(study.mistakes)))
    whole = ShowReview(game.id, True, True).key(words("key-whole-match"))
    keys = [
        mistakes if len(study.mistakes) > mistakes_shown else None,
        ListMoves(game.id, False, 0).key(words("key-all-moves")),
        whole if game.games_in_match > 1 else None,
        None if game.transcript.is_posed else Export(game.id, False).key(words("key-export")),
    ]
    return keyboard(keys[:2], keys[2:]) if all(keys) else keyboard(keys)


def _match_keys(shown: Summary) -> Keyboard:
    first = shown.studies[0]
    offered = Export(first.game.id, True).key(first.words("key-export"))
    export_key = None if first.game.transcript.is_posed else offered
    if len(shown.studies) < GAMES_A_ROW:
        return keyboard([*map(_game_key, shown.studies), export_key])
    games = ListMatchGames(first.game.id, 0).key(first.words("key-all-games", count=len(shown.studies)))
    return keyboard([games, export_key])


async def _review_destination(tx: Transaction, job_id: int, job: ReviewJob) -> Destination:
    game = await tx.store.games.find(job.game)
    return Destination(job.person, f"review:{job_id}", board=game.match_id if game else None)
