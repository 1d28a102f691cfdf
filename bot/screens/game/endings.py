"""How games end: the question before resigning, an offer, the result."""

from dataclasses import replace

from bot.screens import buttons
from bot.screens.buttons import Place
from bot.screens.game.dice import first_roll_of_last_secret
from bot.screens.game.keys import way_back
from bot.screens.screen import Screen, keyboard
from bot.screens.viewpoint import names_of, title_of
from bot.table.person import Seating
from bot.table.table import Offer, Table
from bot.table.waiting import Alarm
from bot.words import Html, Words, lines, paragraphs
from engine.match.actions import Ending
from engine.match.match import Score


def resign_question(table: Table, side: int, words: Words) -> Screen:
    match, names = table.match, names_of(table.seats, words)
    name, which = names[side], words("which-table", title=title_of(match.terms, words), name=names[1 - side])
    keep = buttons.Go(Place.NOWHERE).key(words.plain("key-keep-playing"), "primary")
    leave = buttons.Leave(table.id, side).key(words.plain("key-resign-match"), "danger")
    if not match.in_game:
        return Screen(lines(which, words("resign-match-question", name=name)), keyboard([leave], [keep]))
    most, needed = match.most_to_lose(side), match.terms.length - match.score[1 - side]
    loses_match = 0 < needed <= most * match.cube
    game = buttons.ResignGame(table.id, table.game, side, match.cube, most)
    offers = [
        [replace(game, margin=margin).key(words.plain("key-offer", points=margin * match.cube))]
        for margin in range(most - 1, 0, -1)
        if not 0 < needed <= margin * match.cube
    ]
    text = lines(
        which,
        words("resign-question", name=name, points=most * match.cube),
        words("resign-loses-match") if loses_match else None,
        words("resign-for-less") if offers else None,
    )
    resign = game.key(words.plain("key-resign-game", points=most * match.cube), "danger")
    return Screen(text, keyboard([resign], *offers, [leave if match.terms.length else None], [keep]))


def offer_question(table: Table, offer: Offer, words: Words) -> Screen:
    accept, decline = (
        buttons.AnswerOffer(table.id, table.actions, offer.margin, yes) for yes in (True, False)
    )
    name, points = names_of(table.seats, words)[offer.side], offer.margin * table.match.cube
    keys = [accept.key(words.plain("key-accept"), "success"), decline.key(words.plain("key-decline"))]
    return Screen(words("offer-question", name=name, points=points), keyboard(keys))


def result(table: Table, side: int, words: Words, game_id: int, rivalry: Score | None) -> Screen:
    """`rivalry` is the pair's running score."""
    names = names_of(table.seats, words)
    check = buttons.CheckRolls(table.id, first_roll_of_last_secret(table.cup)).key(
        words.plain("key-check-rolls")
    )
    if table.running:
        keys = keyboard(
            [buttons.NextGame(table.id, table.game).key(words.plain("key-next-game"), "primary")],
            [buttons.ShowReview(game_id).key(words.plain("key-review")), check],
        )
    else:
        rematch = buttons.Rematch(table.id).key(words.plain("key-rematch"), "primary")
        new_game = buttons.Go(Place.START).key(words.plain("key-new-game"))
        deserted = table.seating is Seating.FRIEND and len(table.people) < 2
        keys = keyboard([None if deserted else rematch, new_game], [check])
    text = paragraphs(
        lines(
            outcome(table, words, 0 if table.seating is Seating.SCREEN else side),
            rivalry and words("running-score", name=names[1 - side], mine=rivalry[0], theirs=rivalry[1]),
        ),
        words("secret", secret=table.cup.revealed(table.cup.runs[-1].secret)),
    )
    return Screen(text, keys)


def outcome(table: Table, words: Words, first: int) -> Html:
    """The score is given with side `first` first."""
    match, names = table.match, names_of(table.seats, words)
    last, terms = match.results[-1], match.terms
    winner, loser = names[last.winner], names[1 - last.winner]
    game = words("game-won", name=winner, points=last.points) if table.sheet.rolls else None
    ending = Ending.RESIGNED if last.ending is Ending.LEFT and not terms.length else last.ending
    how = words("game-ending", ending=ending, name=loser)
    if last.ending is Ending.BORNE_OFF:
        how = words("game-margin", variant=terms.variant, margin=last.margin)
    if not terms.length:
        return lines(game, how)
    points = match.score if game else table.sheet.score
    score = words(
        "match-score",
        first=names[first],
        second=names[1 - first],
        score=f"{points[first]} : {points[1 - first]}",
        length=terms.length,
    )
    return lines(None if table.running else words("match-won", name=winner), game, how, score)


def rematch_question(table: Table, asker: int, words: Words) -> Screen:
    keys = [
        buttons.AcceptRematch(table.id).key(words.plain("key-rematch"), "success"),
        buttons.DeclineRematch(table.id).key(words.plain("key-decline")),
    ]
    return Screen(words("rematch-question", name=names_of(table.seats, words)[asker]), keyboard(keys))


def rematch_declined(table: Table, decliner: int, words: Words) -> Screen:
    return Screen(words("rematch-declined", name=names_of(table.seats, words)[decliner]))


def reminder(table: Table, alarm: Alarm, words: Words) -> Screen:
    """The claim goes to the player who waits, the others to the one who is late."""
    names, late = names_of(table.seats, words), table.match.decider
    if alarm is Alarm.CLAIM:
        claim = buttons.Claim(table.id).key(words.plain("key-claim"))
        return Screen(words("may-claim", name=names[late]), keyboard([claim]))
    text = words("clock-warning" if alarm is Alarm.WARNING else "last-call", name=names[1 - late])
    return Screen(text, keyboard([way_back(table, words)]))
