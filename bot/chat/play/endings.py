"""How games end: the question before resigning, an offer, the result."""

from dataclasses import replace

from bot.chat.kit import buttons
from bot.chat.kit.buttons import Target
from bot.chat.kit.screen import Screen, keyboard
from bot.chat.online.talk import avoid_key, phrase_keys
from bot.chat.play.keys import onward, way_back
from bot.domain.online.talk import Phrase
from bot.domain.play.resignation import Offer, Price
from bot.domain.play.seat import Seating
from bot.views.names import dotted, tag_of, title_of
from bot.views.play.table import TableView
from bot.words.text import lines, paragraphs
from engine.match.match import Score


def resign_question(table: TableView, side: int) -> Screen:
    match, words, name = (table.match, table.words, table.names[side])
    which = words(
        "which-table", title=title_of(match.terms, words), name=table.names[1 - side], tag=tag_of(table.id)
    )
    leave = buttons.Leave(table.id, side).key(words("key-resign-match"), "danger")
    other = buttons.AskResign(table.id, 1 - side).key(words("key-other-resigns", name=table.names[1 - side]))
    rest = (
        [other if table.seating is Seating.SCREEN else None],
        [buttons.Go(Target.NOWHERE).key(words("key-keep-playing"), "primary")],
    )
    if not table.is_in_game:
        return Screen(lines(which, words("resign-match-question", name=name)), keyboard([leave], *rest))
    price = Price.of(match, side)
    game = buttons.ResignGame(table.id, table.game, side, price.cube, price.margin)
    offers = [
        [replace(game, margin=margin).key(words("key-offer", points=margin * price.cube))]
        for margin in price.lesser_margins
    ]
    text = lines(
        which,
        words("resign-question", name=name, points=price.margin * price.cube),
        words("resign-loses-match") if price.loses_match else None,
        words("resign-for-less") if offers else None,
    )
    resign = game.key(words("key-resign-game", points=price.margin * price.cube), "danger")
    return Screen(text, keyboard([resign], *offers, [leave if match.terms.length else None], *rest))


def offer_question(table: TableView, offer: Offer) -> Screen:
    words = table.words
    accept, decline = (
        buttons.AnswerOffer(table.id, table.version, offer.margin, yes, offer.side) for yes in (True, False)
    )
    name, points = table.names[offer.side], offer.margin * table.match.cube
    keys = [accept.key(words("key-accept"), "success"), decline.key(words("key-decline"))]
    return Screen(words("offer-question", name=name, points=points, tag=tag_of(table.id)), keyboard(keys))


def offer_declined(table: TableView) -> Screen:
    words = table.words
    return Screen(words("offer-declined", table=table.label), keyboard([way_back(table.id, table.words)]))


def result(
    table: TableView, game: int | None, rivalry: Score | None, secret: str | None, first_roll: int
) -> Screen:
    """`rivalry` is the pair's running score, and `first_roll` the first that the secret made."""
    words = table.words
    so_far = None
    if rivalry:
        kind = "matches" if table.match.terms.length else "games"
        so_far = words(
            "running-score", name=table.names[1 - table.side], mine=rivalry[0], theirs=rivalry[1], kind=kind
        )
    text = paragraphs(
        lines(*table.scoreboard.told(words), so_far, words("next-game-soon") if table.clock else None),
        words("secret", secret=secret, tag=tag_of(table.id)) if secret else None,
    )
    review = buttons.ShowReview(game).key(words("key-review")) if game and table.is_running else None
    check = buttons.CheckRolls(table.id, first_roll).key(words("key-check-rolls")) if secret else None
    parting = [] if table.is_running else phrase_keys(table, Phrase.GOOD_GAME)
    return Screen(text, keyboard(onward(table), [review, *parting, check], [avoid_key(table)]))


def group_result(table: TableView) -> Screen:
    words = table.words
    pair = words("spectators", first=table.names[0], second=table.names[1])
    return Screen(lines(None if table.match.terms.length else pair, *table.scoreboard.told(words)))


def rematch_question(table: TableView) -> Screen:
    words = table.words
    keys = [
        buttons.AcceptRematch(table.id).key(words("key-rematch"), "success"),
        buttons.DeclineRematch(table.id).key(words("key-decline")),
    ]
    title = dotted(title_of(table.match.terms, words), tag_of(table.id))
    return Screen(words("rematch-question", name=table.names[1 - table.side], title=title), keyboard(keys))


def rematch_declined(table: TableView) -> Screen:
    words = table.words
    return Screen(words("rematch-declined", name=table.names[1 - table.side]))
