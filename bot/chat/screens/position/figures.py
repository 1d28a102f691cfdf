"""An analysis's figures, as lines of a caption."""

from bot.chat.markup import Html, lines, markup
from bot.domain.position.analysis import Findings, Work
from bot.views.analysis import AnalysisView
from engine.analysis import JudgedCube, JudgedPlay, Odds
from engine.rollout import TRIALS

BAR_LENGTH = 10


def figures(shown: AnalysisView, found: Findings) -> Html:
    html = markup(shown.words)
    rows = _cube(shown, found.cube) if found.cube else lines(*(_play(shown, *row) for row in shown.plays))
    legend = html(
        "analysis-legend",
        trials=found.trials,
        depth=found.depth,
        about="cube" if found.cube else "plays",
        variant=shown.match.terms.variant,
    )
    return lines(rows, legend)


def progress(shown: AnalysisView, work: Work) -> Html:
    share, html = shown.analysis.share, markup(shown.words)
    bar = ("▰" * round(BAR_LENGTH * share)).ljust(BAR_LENGTH, "▱")
    return html("analysis-working", work=work, bar=bar, done=round(share * TRIALS), trials=TRIALS)


def _play(shown: AnalysisView, rank: int | None, play: JudgedPlay) -> Html:
    hits = shown.match.turn.through(play.steps).hits
    written = shown.viewpoint.play(shown.side, play.steps, hits) or shown.words("no-move")
    figure = (play.equity, play.error) if rank == 1 else (-play.loss, play.loss_error)
    equity = _equity(shown, *figure)
    named = lines(
        f"{rank}." if rank else "…",
        written,
        equity if rank == 1 else f"({equity})",
        "◂" if play.steps == shown.analysis.played else None,
        between=" ",
    )
    return lines(named, _odds(shown, play.odds))


def _cube(shown: AnalysisView, cube: JudgedCube) -> Html:
    html, doubler = markup(shown.words), shown.viewpoint.disc(shown.match.mover)
    no_double = _equity(shown, cube.no_double, cube.no_double_error)
    if cube.take is None or cube.advice is None:
        return lines(html("analysis-no-cube", who=doubler, equity=no_double), _odds(shown, cube.odds))
    take, drop = _equity(shown, cube.take, cube.take_error), _equity(shown, cube.drop, 0)
    return lines(
        html("heading", text=html("cube-verdict", action=cube.advice)),
        html("analysis-cube", who=doubler, no_double=no_double, take=take, drop=drop),
        _odds(shown, cube.odds),
    )


def _equity(shown: AnalysisView, equity: float, error: float) -> str:
    words = shown.words
    return words.decimal(equity, 3, signed=True) + (f" ± {words.decimal(error, 3)}" if error else "")


def _odds(shown: AnalysisView, odds: Odds) -> str:
    """The mover's, then the opponent's."""
    words, mover = shown.words, shown.match.mover
    sides = {
        mover: (odds.win, odds.win_mars, odds.win_koks),
        1 - mover: (1 - odds.win, odds.lose_mars, odds.lose_koks),
    }
    return "  ".join(
        f"{shown.viewpoint.disc(side)} " + " · ".join(words.decimal(100 * chance, 1) for chance in chances)
        for side, chances in sides.items()
    )
