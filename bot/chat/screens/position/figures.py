"""An analysis's figures, as lines of a caption."""

from bot.chat.markup import Html, lines, markup
from bot.views.analysis import AnalysisView
from bot.views.verdicts import Candidate


def figures(shown: AnalysisView) -> Html:
    html = markup(shown.words)
    return lines(*shown.cube_figures(html), *map(_play, shown.candidates), *shown.legend(html))


def _play(play: Candidate) -> Html:
    cost = play.cost if play.rank == "1." else f"({play.cost})"
    return lines(lines(play.rank, play.name, cost, "◂" * play.is_played, between=" "), play.odds)
