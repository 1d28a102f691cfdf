"""The list of a person's running games, pairings, open invites and finished games."""

from datetime import UTC, datetime

from bot.chat.kit.buttons import BringBoard, Go, ListGames, ShowInvite, ShowReview, Target
from bot.chat.kit.screen import Key, Screen, keyboard
from bot.domain.lobby.invite import Invite
from bot.domain.person import Person
from bot.domain.review.game import FinishedGame
from bot.views.clubs import PairingView
from bot.views.names import dotted, names_of, tag_of, title_of
from bot.views.play.results import result_of
from bot.views.play.table import TableView
from bot.words import Words

PAGE = 8

Entry = TableView | PairingView | Invite | FinishedGame


def games_page(entries: list[Entry], page: ListGames, reader: Person) -> Screen:
    """`entries` start at this page, and one more than fits shows that there is another."""
    words = Words(reader.language)
    if not entries and not page.page:
        text = words("no-games")
        return Screen(text, keyboard([Go(Target.START).key(words("key-new-game"), "primary")]))
    newer = ListGames(page.page - 1, False).key(words("key-previous")) if page.page else None
    older = ListGames(page.page + 1, False).key(words("key-next"))
    rows = ([_key(entry, reader.id, words)] for entry in entries[:PAGE])
    text = words("games", page=page.page + 1)
    return Screen(text, keyboard(*rows, [newer, older if len(entries) > PAGE else None]))


def _key(entry: Entry, reader: int, words: Words) -> Key:
    if isinstance(entry, Invite):
        return ShowInvite(entry.code).key(words("entry-invite", terms=title_of(entry.terms, words)))
    if isinstance(entry, PairingView):
        label = words("entry-pairing", pairing=dotted(entry.stage, entry.opponent))
        return Go(Target.TOURNAMENTS).key(label, None if entry.is_ready else "primary")
    if isinstance(entry, TableView):
        match, mine = entry.match, entry.is_deciding or not entry.is_in_game
        score = f"{match.score[entry.side]}:{match.score[1 - entry.side]}" if match.terms.length else ""
        label = words("entry-my-turn" if mine else "entry-their-turn", table=dotted(entry.label, score))
        return BringBoard(entry.id).key(label, "primary" if mine else None)
    names, sides = names_of(entry.seats, words, reader), entry.sides_of(reader)
    who = " – ".join(names)
    if len(sides) == 1 and (result := result_of(entry, sides[0], words)):
        who = dotted(result, names[1 - sides[0]])
    game = words("variant-short", variant=entry.transcript.terms.variant)
    which = tag_of(entry.match_id) + f" #{entry.number}" * (entry.games_in_match > 1)
    return ShowReview(entry.id).key(
        dotted(who, game, which, f"{datetime.fromtimestamp(entry.ended, UTC):%d.%m}")
    )
