"""A review's front page, and the lists of moves behind it."""

from dataclasses import replace

from bot.screens.buttons import Export, ListMoves, ShowReview
from bot.screens.chart import FEW_DECISIONS, band_of, chart_of
from bot.screens.review.study import Study
from bot.screens.screen import Keyboard, Screen, in_rows, keyboard
from bot.screens.viewpoint import Viewpoint, names_of
from bot.table.finished import FinishedGame
from bot.table.person import Person
from bot.words import Html, Words, lines, paragraphs
from engine.match.actions import Ending
from engine.match.match import Phase
from engine.match.record import Record
from engine.review.totals import Decider, Totals, decided_by
from render.review import ReviewChart

WORST, MOVES_A_PAGE, GAME_KEYS = 3, 10, 32
ABANDONED = (Ending.TIMED_OUT, Ending.CLAIMED)


def summary(games: list[FinishedGame], reader: Person) -> Screen:
    """Of one game, or of a match's games."""
    studies = [Study(game, reader) for game in games]
    first, words = studies[0], studies[0].words
    totals = [Totals.of([study.review for study in studies], side) for side in (0, 1)]
    worst = [(study, number) for study in studies for number in study.mistakes]
    worst.sort(key=lambda found: -found[0].decision(found[1]).loss)
    costliest = [_costly(study, number, len(games) > 1) for study, number in worst[:WORST]]
    text = paragraphs(
        _opening(studies[-1], totals, len(games) > 1),
        lines(*(_figures(first, side, totals[side]) for side in (first.light, 1 - first.light))),
        lines(words("costliest"), *costliest) if worst else words("no-mistakes"),
    )
    rows = [[study.key(number)] for study, number in worst[:WORST]]
    more = _match_keys(games, words) if len(games) > 1 else _game_keys(first)
    return Screen(text, keyboard(*rows, *more), _chart(studies), silent=True)


def move_list(study: Study, page: ListMoves) -> Screen:
    words, numbers = study.words, study.mistakes if page.mistakes_only else study.moves
    pages = max(-(-len(numbers) // MOVES_A_PAGE), 1)
    at = page.page % pages
    turns = [
        replace(page, page=(at + turn) % pages).key(words.plain(label)) if pages > 1 else None
        for turn, label in ((-1, "key-previous"), (1, "key-next"))
    ]
    back = ShowReview(study.game.id, in_place=True).key(words.plain("key-summary"))
    rows = ([study.key(number)] for number in numbers[at * MOVES_A_PAGE : (at + 1) * MOVES_A_PAGE])
    text = words("mistake-list" if page.mistakes_only else "move-list", page=at + 1, pages=pages)
    return Screen(text, keyboard(*rows, [turns[0], back, turns[1]]), _chart([study]))


def in_progress(game: FinishedGame, reader: Person, share: float | None) -> Screen:
    """Holds the review's place. `share` is None while it waits its turn."""
    light = game.sides_of(reader.id)[0]
    view = Viewpoint(reader, game.sheet.terms.variant, light, light)
    words = view.words
    scene = view.scene(game.sheet.match, names_of(game.seats, words))
    text = words("review-queued")
    if share is not None:
        text = words(
            "review-progress", bar=("▰" * int(10 * share)).ljust(10, "▱"), percent=words.percent(share)
        )
    return Screen(text, picture=replace(scene, banner=words.plain("review-banner")), silent=True)


def _chart(studies: list[Study]) -> ReviewChart:
    first = studies[0]
    record = Record(first.names, tuple(study.game.sheet.game for study in studies))
    return chart_of(record, [study.review for study in studies], first.words, first.light)


def _opening(last: Study, totals: list[Totals], whole_match: bool) -> Html:
    end, words = last.game.sheet.match, last.words
    if not end.results or (whole_match and end.phase is not Phase.MATCH_OVER):
        return words("decided-nothing")
    cut_short = end.results[-1].ending in ABANDONED or (whole_match and end.results[-1].ending is Ending.LEFT)
    if cut_short or totals[0].decisions + totals[1].decisions < FEW_DECISIONS:
        return words("decided-by", decider=Decider.NEITHER, name="", what="match" if whole_match else "game")
    winner = end.results[-1].winner
    if whole_match and not end.terms.length:
        winner = int(end.score[1] > end.score[0])
    decider = decided_by(totals[winner], totals[1 - winner])
    return words(
        "decided-by", decider=decider, name=last.names[winner], what="match" if whole_match else "game"
    )


def _figures(study: Study, side: int, totals: Totals) -> Html:
    words = study.words
    who = f"{'⚪' if side == study.light else '🔴'} {study.names[side]}"
    luck = words.decimal(totals.luck, 2, signed=True)
    if not totals.decisions:
        return words("figures-unrated", who=who, luck=luck)
    return words(
        "figures",
        who=who,
        accuracy=words.percent(totals.accuracy / 100),
        pr=words.decimal(totals.pr, 1),
        band=band_of(totals, words).lower(),
        luck=luck,
        inaccuracies=totals.marks[0],
        mistakes=totals.marks[1],
        blunders=totals.marks[2],
    )


def _costly(study: Study, number: int, with_game: bool) -> Html:
    made, words = study.decision(number), study.words
    played = study.played(number)
    return words(
        "costly",
        played=words.plain("in-game", game=study.game.number, played=played) if with_game else played,
        best=study.view(number).choice(study.before(number), made.choices[0].action),
        cost=words.decimal(made.loss, 2),
    )


def _game_keys(study: Study) -> Keyboard:
    game, words = study.game, study.words
    mistakes = ListMoves(game.id, True, 0).key(words.plain("key-all-mistakes", count=len(study.mistakes)))
    whole = ShowReview(game.id, True, True).key(words.plain("key-whole-match"))
    moves = ListMoves(game.id, False, 0).key(words.plain("key-all-moves"))
    export = Export(game.id, False).key(words.plain("key-export"))
    return keyboard(
        [mistakes if len(study.mistakes) > WORST else None, moves],
        [whole if game.sheet.terms.length or game.number > 1 else None, export],
    )


def _match_keys(games: list[FinishedGame], words: Words) -> Keyboard:
    keys = [
        ShowReview(game.id, in_place=True).key(words.plain("key-game", game=game.number))
        for game in games[:GAME_KEYS]
    ]
    return keyboard(*in_rows(keys, 4), [Export(games[0].id, True).key(words.plain("key-export"))])
