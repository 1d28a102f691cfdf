"""The questions that are asked at a table, and its result."""

from bot.domain.online.talk import Phrase
from bot.domain.play.moves import Move, choice_of
from bot.domain.play.resignation import Price
from bot.domain.play.seat import Seating
from bot.views.names import tag_of, title_of
from bot.views.play.table import TableView
from bot.webapp.frames import board
from bot.webapp.frames.parts import Json, button, card, link
from bot.words import Words


def card_at(table: TableView, last_game: int | None, words: Words) -> Json | None:
    """What lies over the board."""
    if not table.is_in_game:
        return _result(table, last_game, words)
    return _warning(table, table.questioned, words) if table.questioned else _offer(table, words)


def talk(table: TableView, words: Words) -> Json:
    phrases = (button(words("phrase", phrase=each), "say", table=table.id, phrase=each) for each in Phrase)
    return card(words("app-talk"), buttons=[*phrases])


def resign_question(table: TableView, side: int) -> Json:
    match, words, name = table.match, table.words, table.names[side]
    leave = button(words("key-resign-match"), "leave", "danger", table=table.id, side=side)
    stay = {"label": words("key-keep-playing"), "tone": "main"}
    if not table.is_in_game:
        return card(words("app-resign"), words("resign-match-question", name=name), buttons=[leave, stay])
    price = Price.of(match, side)
    at = {"table": table.id, "game": table.game, "side": side, "cube": price.cube}
    points = price.margin * price.cube
    other = button(
        words("key-other-resigns", name=table.names[1 - side]), "ask_resign", table=table.id, side=1 - side
    )
    return card(
        words("app-resign"),
        words("resign-question", name=name, points=points),
        words("resign-loses-match") if price.loses_match else None,
        words("resign-for-less") if price.lesser_margins else None,
        buttons=[
            button(words("key-resign-game", points=points), "resign", "danger", margin=price.margin, **at),
            *(
                button(words("key-offer", points=margin * price.cube), "resign", "plain", margin=margin, **at)
                for margin in price.lesser_margins
            ),
            leave if match.terms.length else None,
            other if table.seating is Seating.SCREEN else None,
            stay,
        ],
    )


def _warning(table: TableView, move: Move, words: Words) -> Json:
    at = {"table": table.id, "version": table.version}
    return card(
        words("app-tutor"),
        words("tutor-warning", move=table.viewpoint.choice(table.match, choice_of(move))),
        buttons=[
            button(words("key-think-again"), "answer_tutor", "main", plays=False, **at),
            button(words("key-play-anyway"), "answer_tutor", "plain", plays=True, **at),
        ],
    )


def _offer(table: TableView, words: Words) -> Json | None:
    for offer in table.offers:
        if table.seating is Seating.SCREEN or offer.side != table.side:
            at = {"table": table.id, "version": table.version, "side": offer.side, "margin": offer.margin}
            name, points = table.names[offer.side], offer.margin * table.match.cube
            return card(
                words("app-offer"),
                words("offer-question", name=name, points=points, tag=tag_of(table.id)),
                buttons=[
                    button(words("key-accept"), "answer_offer", "main", accept=True, **at),
                    button(words("key-decline"), "answer_offer", "plain", accept=False, **at),
                ],
            )
    return None


def _result(table: TableView, game: int | None, words: Words) -> Json:
    title, *lines = table.scoreboard.told(words)
    onward: list[Json | None] = []
    if table.is_running and table.is_seated:
        lines += [words("next-game-soon")] if table.clock else []
        onward = [button(words("key-next-game"), "next_game", "main", table=table.id, after=table.game)]
    elif table.can_rematch and table.side in table.wants_rematch:
        lines.append(words("rematch-asked"))
    elif table.can_rematch:
        onward = [button(words("key-rematch"), "rematch", "main", table=table.id)]
        if table.wants_rematch:
            terms = title_of(table.match.terms, words)
            lines.append(words("rematch-question", name=table.names[1 - table.side], title=terms))
            onward.append(button(words("key-decline"), "decline_rematch", table=table.id))
    review = button(words("key-review"), "review", game=game) if game and table.is_seated else None
    home = None if table.is_running else link(words("key-new-game"), "home")
    if home and table.is_between_strangers:
        home = button(words("key-new-opponent"), "search", values={"variant": table.match.terms.variant})
    outcome = table.scoreboard.game or table.scoreboard.outcome
    winner = None if outcome is None or outcome.winner is None else outcome.winner
    return card(title.rstrip("."), *lines, buttons=[*onward, review, home]) | {
        "winner": None if winner is None else board.colour_of(winner, table.viewpoint)
    }
