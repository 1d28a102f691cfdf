"""A tournament as its group follows it, from the draw to the winner."""

from collections.abc import Iterator, Sequence

from bot.chat.clubs.buttons import Link, Manage
from bot.chat.clubs.screens import planning
from bot.chat.clubs.screens.draws import picture_of
from bot.chat.clubs.screens.times import deadline_of
from bot.chat.kit.screen import Key, Keyboard, Screen, keyboard
from bot.domain.clubs.ranking import champion
from bot.domain.clubs.tournament import Stage, Tournament
from bot.store.clubs.performances import Performance
from bot.views.clubs import player_names, round_name
from bot.words import Words
from bot.words.text import Text, lines, paragraphs


def draw(tournament: Tournament, downtime: float, bot_link: str, words: Words) -> Screen:
    text = paragraphs(
        planning.heading(tournament.plan, words),
        _state(tournament, downtime, words),
        None if tournament.is_knockout else lines(words("tie-breaks"), *_departures(tournament, words)),
    )
    return Screen(text, _keys(tournament, bot_link, words), picture_of(tournament, words))


def status(
    tournament: Tournament, shown_in: int | None, downtime: float, bot_link: str, words: Words
) -> Screen:
    names = player_names(tournament, words)
    if tournament.stage is Stage.SIGN_UP:
        text = lines(words("tournament-sign-up"), planning.entered(tournament, words))
        return Screen(text, planning.sign_up_keys(tournament, words), reply_to=shown_in)
    pairs = (
        " – ".join(names[player] for player in pairing.players if player is not None)
        + " 🎲" * bool(pairing.table)
        for pairing in tournament.pairings
        if pairing.is_open and not tournament.is_over
    )
    text = lines(_state(tournament, downtime, words), *pairs)
    return Screen(text, _keys(tournament, bot_link, words), reply_to=shown_in)


def finale(
    tournament: Tournament, performances: Sequence[Performance] | None, shown_in: int | None, words: Words
) -> Screen:
    names = player_names(tournament, words)
    best = words("best-pr-awaited") if performances is None else words("best-pr-unknown")
    for one in performances or ():
        if (player := tournament.player_of(one.person)) is not None:
            best = words("best-pr", name=names[player], pr=words.decimal(one.pr, 1), decisions=one.decisions)
            break
    return Screen(lines(winner_line(tournament, words), best), reply_to=shown_in)


def winner_line(tournament: Tournament, words: Words) -> Text:
    if (winner := champion(tournament)) is None:
        return words("tournament-cancelled" if tournament.stage is Stage.CANCELLED else "tournament-not-won")
    return words("tournament-won", name=player_names(tournament, words)[winner])


def _state(tournament: Tournament, downtime: float, words: Words) -> Text:
    if tournament.is_over:
        return winner_line(tournament, words)
    name, deadline = round_name(tournament, tournament.round, words), deadline_of(tournament, downtime)
    return words("round-until", round=name, deadline=deadline)


def _departures(tournament: Tournament, words: Words) -> Iterator[Text]:
    """The note to the picture's asterisks."""
    for entrant, name in zip(tournament.entrants, player_names(tournament, words), strict=True):
        if entrant.has_left:
            yield words("entrant-removed" if entrant.is_removed else "entrant-left", name=name)


def _keys(tournament: Tournament, bot_link: str, words: Words) -> Keyboard:
    if tournament.stage is not Stage.PLAYING:
        return ()
    mine = Key(words("key-my-pairing"), url=Link.TOURNAMENT.to(bot_link), style="primary")
    return keyboard([mine, Manage(tournament.id).key(words("key-manage"))])
