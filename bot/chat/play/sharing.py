"""A result as a card, which its player forwards to any chat."""

from functools import partial

from bot.chat.kit import on
from bot.chat.kit.pages import Page, Recipe, Sources
from bot.chat.kit.request import Request, Toast
from bot.chat.kit.scenes import drawable
from bot.chat.kit.screen import Key, Screen, keyboard
from bot.chat.kit.site import Site
from bot.dialogs.codes import Count
from bot.dialogs.play.results import ShareResult, result_postcard
from bot.domain.person import Person
from bot.domain.review.game import FinishedGame
from bot.views.names import dotted, names_of, title_of
from bot.views.play.recap import cheer
from bot.views.play.scoreboard import Scoreboard
from bot.words import Words
from engine.match.actions import Ending
from engine.rules.steps import OFF
from render.poster import Finisher, Poster
from render.scene import Colour


class PosterPage(Page, code="poster"):
    game: Count


def card_to_forward(game: FinishedGame, sharer: Person, site: Site) -> Screen:
    """A forwarded message keeps a button that has a link."""
    card = result_postcard(game, sharer, site.link)
    keys = keyboard([Key(card.label, url=card.link)])
    return Screen(card.text, keys, poster_of(game, sharer, site), silent=True)


def poster_of(game: FinishedGame, sharer: Person, site: Site) -> Poster | None:
    """None for a game that just stops."""
    words, light, end = Words(sharer.language), game.sides_of(sharer.id)[0], game.transcript.match
    names, terms, is_match_won = names_of(game.seats, words), end.terms, game.match_winner is not None
    scoreboard, labels = Scoreboard.of_finish(game, names, light), drawable(names, light, words)
    if (winner := scoreboard.winner) is None:
        return None
    ending = game.forfeit or (game.result and game.result.ending)
    is_played_out = ending is Ending.BORNE_OFF
    number = words("key-game", game=game.number) if terms.length and not is_match_won else ""

    def finisher(side: int) -> Finisher:
        return Finisher(labels[side], game.score_after[side], end.seen_by(side).mine[OFF])

    return Poster(
        cheer(game.result, is_match_won, terms.variant, words),
        dotted(
            title_of(terms, words), number, "" if is_played_out else words("won-how", ending=ending or "")
        ),
        finisher(light),
        finisher(1 - light),
        winner=Colour.LIGHT if winner == light else Colour.RED,
        dice=(end.events[-1].dice or ()) if is_played_out else (),
        footer=f"@{site.username}",
    )


@on.press
async def share_result(request: Request, command: ShareResult) -> Toast:
    await command.run(request)
    await request.send_once(PosterPage(command.game))
    return Toast(request.words("forward-card"))


@on.slow_page
async def poster_page(given: Sources, page: PosterPage) -> Recipe:
    game = await given.store.games.find(page.game)
    return (
        partial(card_to_forward, game, given.reader, given.site)
        if game and game.sides_of(given.reader.id)
        else None
    )
