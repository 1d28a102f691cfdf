"""A result, and what follows it: the next game, or a rematch."""

from dataclasses import replace

from bot.actions.lobby import rematches
from bot.actions.play import moving
from bot.actions.review import reviews
from bot.dialogs.codes import Count
from bot.dialogs.command import Actor, Command, Place, Reply
from bot.dialogs.dialog import Choice, Dialog, Postcard
from bot.dialogs.online import FindOpponent
from bot.domain.person import Person
from bot.domain.review.game import FinishedGame
from bot.views.names import dotted, names_of, title_of
from bot.views.play.recap import Recap, running_score_line
from bot.views.play.scoreboard import Scoreboard
from bot.views.play.table import TableView
from bot.words import Words
from bot.words.text import lines


class NextGame(Command, code="next"):
    table: Count
    after_game: Count

    async def run(self, me: Actor) -> None:
        await moving.start_next_game(me.tx, me.id, self.table, self.after_game)


class Rematch(Command, code="rematch"):
    table: Count

    async def run(self, me: Actor) -> Reply:
        opened = await rematches.ask_for_rematch(me.tx, me.id, self.table)
        return Reply(Place("table", opened)) if opened else Reply(note=me.words("rematch-asked"))


class AcceptRematch(Rematch, code="yes-rematch"):
    async def run(self, me: Actor) -> Reply:
        return replace(await super().run(me), closes=True)


class DeclineRematch(Command, code="no-rematch"):
    table: Count

    async def run(self, me: Actor) -> Reply:
        await rematches.decline_rematch(me.tx, me.id, self.table)
        return Reply(note=me.words("you-declined-rematch"), closes=True)


class ShareResult(Command, code="share-result"):
    game: Count

    async def run(self, me: Actor) -> Reply:
        return Reply(result_postcard(await reviews.own_game(me.tx, me.id, self.game), me.person, me.bot_link))


def result_postcard(game: FinishedGame, sharer: Person, bot_link: str) -> Postcard:
    """It tells no move, and its link names no game."""
    words = Words(sharer.language)
    told = Scoreboard.of_finish(game, names_of(game.seats, words), game.sides_of(sharer.id)[0]).told(words)
    title = title_of(game.transcript.terms, words)
    return Postcard(title, lines(title, *told), bot_link, words("key-play-too"), game.id)


def result(table: TableView, recap: Recap) -> Dialog:
    words, score = table.words, running_score_line(table, recap.running_score)
    soon = words("next-game-soon") if table.clock else None
    return Dialog([*table.scoreboard.told(words), score, soon], [onward(table)])


def to_share(table: TableView, game: FinishedGame | None) -> Choice | None:
    if game is None or table.scoreboard.winner is None:
        return None
    return ShareResult(game.id).choice(table.words("key-share-result"))


def onward(table: TableView) -> list[Choice | None]:
    words = table.words
    if table.is_running:
        return [NextGame(table.id, table.game).choice(words("key-next-game"), "primary")] * table.is_seated
    rematch = Rematch(table.id).choice(words("key-rematch"), "primary")
    another = Place().choice(words("key-new-game"))
    if table.is_between_strangers:
        another = FindOpponent(table.match.terms.variant).choice(words("key-new-opponent"))
    return [rematch if table.can_rematch else None, another]


def to_review(game: int, words: Words) -> Choice:
    return Place("review", game).choice(words("key-review"))


def rematch_question(table: TableView) -> Dialog:
    words = table.words
    answers = [
        AcceptRematch(table.id).choice(words("key-rematch"), "success"),
        DeclineRematch(table.id).choice(words("key-decline")),
    ]
    title = dotted(title_of(table.match.terms, words), table.tag)
    return Dialog([words("rematch-question", name=table.names[1 - table.side], title=title)], [answers])


def rematch_declined(table: TableView) -> Dialog:
    return Dialog([table.words("rematch-declined", name=table.names[1 - table.side])])
