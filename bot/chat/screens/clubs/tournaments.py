"""A tournament as its group follows it, from the draw to the winner."""

from collections.abc import Iterator, Sequence

from bot.chat.markup import Html, Markup, lines, paragraphs
from bot.chat.screens.clubs import planning
from bot.chat.screens.clubs.buttons import Link, Manage
from bot.chat.screens.clubs.draws import picture_of
from bot.chat.screens.clubs.times import deadline_of
from bot.chat.screens.screen import Key, Keyboard, Screen, keyboard
from bot.domain.clubs.ranking import champion
from bot.domain.clubs.tournament import Stage, Tournament
from bot.store.clubs.performances import Performance
from bot.views.clubs import player_names, round_name
from bot.words import Words


def draw(tournament: Tournament, downtime: float, bot_link: str, words: Words) -> Screen:
    html = Markup(words.language)
    text = paragraphs(
        planning.heading(tournament.plan, html),
        _state(tournament, downtime, html),
        None if tournament.is_knockout else lines(html("tie-breaks"), *_departures(tournament, html)),
    )
    return Screen(text, _keys(tournament, bot_link, words), picture_of(tournament, words))


def status(
    tournament: Tournament, shown_in: int | None, downtime: float, bot_link: str, words: Words
) -> Screen:
    html, names = Markup(words.language), player_names(tournament, words)
    if tournament.stage is Stage.SIGN_UP:
        text = lines(html("tournament-sign-up"), planning.entered(tournament, html))
        return Screen(text, planning.sign_up_keys(tournament, words), reply_to=shown_in)
    pairs = (
        " – ".join(names[player] for player in bout.players if player is not None) + " 🎲" * bool(bout.table)
        for bout in tournament.bouts
        if bout.is_open and not tournament.is_over
    )
    text = lines(_state(tournament, downtime, html), *pairs)
    return Screen(text, _keys(tournament, bot_link, words), reply_to=shown_in)


def finale(
    tournament: Tournament, performances: Sequence[Performance] | None, shown_in: int | None, words: Words
) -> Screen:
    html, names = Markup(words.language), player_names(tournament, words)
    best = html("best-pr-awaited") if performances is None else html("best-pr-unknown")
    for one in performances or ():
        if (player := tournament.player_of(one.person)) is not None:
            best = html("best-pr", name=names[player], pr=words.decimal(one.pr, 1), decisions=one.decisions)
            break
    return Screen(lines(winner_line(tournament, html), best), reply_to=shown_in)


def winner_line(tournament: Tournament, html: Markup) -> Html:
    if (winner := champion(tournament)) is None:
        return html("tournament-cancelled" if tournament.stage is Stage.CANCELLED else "tournament-not-won")
    return html("tournament-won", name=player_names(tournament, Words(html.language))[winner])


def _state(tournament: Tournament, downtime: float, html: Markup) -> Html:
    if tournament.is_over:
        return winner_line(tournament, html)
    words = Words(html.language)
    name, deadline = round_name(tournament, tournament.round, words), deadline_of(tournament, downtime)
    return html("round-until", round=name, deadline=deadline)


def _departures(tournament: Tournament, html: Markup) -> Iterator[Html]:
    """The note to the picture's asterisks."""
    for entrant, name in zip(
        tournament.entrants, player_names(tournament, Words(html.language)), strict=True
    ):
        if entrant.has_left:
            yield html("entrant-removed" if entrant.is_removed else "entrant-left", name=name)


def _keys(tournament: Tournament, bot_link: str, words: Words) -> Keyboard:
    if tournament.stage is not Stage.PLAYING:
        return ()
    mine = Key(words("key-my-bout"), url=Link.TOURNAMENT.to(bot_link), style="primary")
    return keyboard([mine, Manage(tournament.id).key(words("key-manage"))])
