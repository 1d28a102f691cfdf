"""The list of a person's running games, pairings, open invites and finished games."""

from datetime import UTC, datetime

from bot.chat.kit.buttons import BringBoard, Go, ListGames, ShowReview, Target
from bot.chat.kit.screen import Key, Screen, keyboard
from bot.dialogs.command import Place
from bot.dialogs.dialog import Choice
from bot.dialogs.lobby import ShowInvite
from bot.domain.lobby import Invite
from bot.domain.person import Person
from bot.domain.play.table import Table
from bot.domain.review.game import FinishedGame
from bot.views.clubs import PairingView
from bot.views.names import dotted, names_of, tag_of, title_of
from bot.views.play.scoreboard import result_of
from bot.views.play.table import table_view
from bot.words import Words

PAGE = 8

Entry = Table | PairingView | Invite | FinishedGame


def games_page(entries: list[Entry], page: ListGames, reader: Person) -> Screen:
    """`entries` start at this page, and one more than fits shows that there is another."""
    words = Words(reader.language)
    if not entries and not page.page:
        text = words("no-games")
        return Screen(text, keyboard([Place().choice(words("key-new-game"), "primary")]))
    newer = ListGames(page.page - 1, False).key(words("key-previous")) if page.page else None
    older = ListGames(page.page + 1, False).key(words("key-next"))
    rows = ([_key(entry, reader, words)] for entry in entries[:PAGE])
    text = words("games", page=page.page + 1)
    return Screen(text, keyboard(*rows, [newer, older if len(entries) > PAGE else None]))


def _key(entry: Entry, reader: Person, words: Words) -> Key | Choice:
    if isinstance(entry, Invite):
        return ShowInvite(entry.code).choice(words("entry-invite", terms=title_of(entry.terms, words)))
    if isinstance(entry, PairingView):
        label = words("entry-pairing", pairing=dotted(entry.stage, entry.opponent))
        return Go(Target.TOURNAMENTS).key(label, None if entry.is_ready else "primary")
    if isinstance(entry, Table):
        table = table_view(entry, reader, 0)
        label = words(
            "entry-my-turn" if table.waits else "entry-their-turn", table=dotted(table.label, table.score)
        )
        return BringBoard(table.id).key(label, "primary" if table.waits else None)
    names, sides = names_of(entry.seats, words, reader.id), entry.sides_of(reader.id)
    who = " – ".join(names)
    if len(sides) == 1 and (result := result_of(entry, sides[0], words)):
        who = dotted(result, names[1 - sides[0]])
    game = words("variant-short", variant=entry.transcript.terms.variant)
    which = tag_of(entry.match_id) + f" #{entry.number}" * (entry.games_in_match > 1)
    return ShowReview(entry.id).key(
        dotted(who, game, which, f"{datetime.fromtimestamp(entry.ended, UTC):%d.%m}")
    )
