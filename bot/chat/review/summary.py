"""A review's front page, and the lists behind it."""

from dataclasses import replace

from bot.chat.kit.buttons import Export, ListMatchGames, ListMoves, ShowMove, ShowReview, ShowUpload
from bot.chat.kit.scenes import scene_of
from bot.chat.kit.screen import Key, Keyboard, Screen, in_rows, keyboard
from bot.chat.review.chart import chart_of
from bot.dialogs.play.results import onward
from bot.domain.person import Person
from bot.domain.play.table import Table
from bot.domain.review.game import FinishedGame
from bot.views.names import names_of
from bot.views.play.scoreboard import Scoreboard
from bot.views.play.table import table_view
from bot.views.review import ReviewView, Summary, figures_of
from bot.views.viewpoint import Viewpoint
from bot.words import Words
from bot.words.text import Text, lines, paragraphs
from render.review import ReviewChart

WORST, MOVES_A_PAGE, GAMES_A_ROW, GAMES_A_PAGE = 3, 10, 4, 28


def summary(shown: Summary, ended: Table | None) -> Screen:
    """The picture has the figures, and the buttons the mistakes. The table comes with its last game."""
    table = ended and table_view(ended, shown.studies[0].reader, 0)
    last, is_match = shown.studies[-1], len(shown.studies) > 1
    words, worst = last.words, shown.worst[:WORST]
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
    more = _match_keys(shown) if is_match else _game_keys(last)
    upload = [ShowUpload(last.game.match_id).key(last.words("key-upload")) if last.game.is_upload else None]
    return Screen(
        text, keyboard(*rows, *more, onward(table) if table else upload), _chart(shown), silent=True
    )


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
    at, pages, turns = _paging(
        page, len(numbers), MOVES_A_PAGE, ShowReview(study.game.id, in_place=True), study.words
    )
    listed = numbers[at * MOVES_A_PAGE : (at + 1) * MOVES_A_PAGE]
    rows = ([_move_key(study, number)] for number in listed)
    whose = "mine" if len(study.sides) == 1 else "both"
    text = words("mistake-list" if page.mistakes_only else "move-list", page=at + 1, pages=pages, whose=whose)
    hints = words("hint-legend") if any(map(study.was_hinted, listed)) else None
    tutor = words("tutor-legend") if any(map(study.was_stopped, listed)) else None
    return Screen(lines(text, hints, tutor), keyboard(*rows, turns), _chart(Summary([study])))


def game_list(shown: Summary, page: ListMatchGames) -> Screen:
    words = shown.studies[0].words
    at, pages, turns = _paging(
        page, len(shown.studies), GAMES_A_PAGE, ShowReview(page.game, True, True), words
    )
    keys = [_game_key(study) for study in shown.studies[at * GAMES_A_PAGE : (at + 1) * GAMES_A_PAGE]]
    text = words("game-list", page=at + 1, pages=pages)
    return Screen(text, keyboard(*in_rows(keys, GAMES_A_ROW), turns), _chart(shown))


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
    page: ListMoves | ListMatchGames, count: int, size: int, back: ShowReview, words: Words
) -> tuple[int, int, list[Key | None]]:
    pages = max(-(-count // size), 1)
    at = page.page % pages
    previous, following = (
        replace(page, page=(at + turn) % pages).key(label) if pages > 1 else None
        for turn, label in ((-1, words("key-previous")), (1, words("key-next")))
    )
    return at, pages, [previous, back.key(words("key-summary")), following]


def _move_key(study: ReviewView, number: int, with_game: bool = False) -> Key:
    return ShowMove(study.game.id, number).key(f"#{study.game.number} " * with_game + study.played(number))


def _game_key(study: ReviewView) -> Key:
    return ShowReview(study.game.id, in_place=True).key(study.words("key-game", game=study.game.number))


def _game_keys(study: ReviewView) -> Keyboard:
    game, words = study.game, study.words
    mistakes = ListMoves(game.id, True, 0).key(words("key-all-mistakes", count=len(study.mistakes)))
    whole = ShowReview(game.id, True, True).key(words("key-whole-match"))
    keys = [
        mistakes if len(study.mistakes) > WORST else None,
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
