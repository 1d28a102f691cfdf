"""Looking for an opponent, talking at the table, and never meeting somebody again."""

import math
from dataclasses import replace

from bot.actions import online
from bot.actions.lobby.people import change_settings
from bot.actions.play.access import seated_at
from bot.dialogs.codes import Count
from bot.dialogs.command import Actor, Command, Place, Reply
from bot.dialogs.dialog import Choice, Dialog, Form, Option
from bot.dialogs.fields import field
from bot.dialogs.lobby import ways_to_play
from bot.domain.clock import MINUTE
from bot.domain.online import Phrase, SearchEnding
from bot.domain.person import Person
from bot.domain.play.table import Seating
from bot.views.online import SearchStage, SearchView, online_terms
from bot.views.play.table import TableView
from bot.words import Words
from bot.words.text import lines, paragraphs
from engine.rules.position import Variant


class FindOpponent(Command, code="find"):
    variant: Variant

    async def run(self, me: Actor) -> Reply:
        await online.search(me.tx, me.id, self.variant)
        return Reply(goes_home=True)


class Ready(Command, code="ready"):
    async def run(self, me: Actor) -> None:
        await online.confirm(me.tx, me.id)


class CancelSearch(Command, code="no-search"):
    async def run(self, me: Actor) -> None:
        await online.cancel(me.tx, me.id)


class PlayMeanwhile(Command, code="meanwhile"):
    variant: Variant

    async def run(self, me: Actor) -> Reply:
        return Reply(Place("table", await online.play_meanwhile(me.tx, me.person, self.variant)))


class Say(Command, code="say"):
    table: Count
    phrase: Phrase

    def offered(self, words: Words) -> Choice:
        return self.choice(words("phrase", phrase=self.phrase))

    async def run(self, me: Actor) -> Reply:
        await online.say(me.tx, me.id, self.table, self.phrase)
        return Reply(note=me.words("phrase-said", phrase=me.words("phrase", phrase=self.phrase)))


class Mute(Command, code="mute"):
    async def run(self, me: Actor) -> Reply:
        await change_settings(me.tx, me.person.with_settings(hears_talk=False))
        return Reply(Dialog([me.words("talk-muted")]), closes=True)


class Avoid(Command, code="avoid"):
    table: Count
    is_avoided: bool

    async def run(self, me: Actor) -> Reply:
        await (online.avoid if self.is_avoided else online.stop_avoiding)(me.tx, me.id, self.table)
        words, table = me.words, me.view(await seated_at(me.tx, me.id, self.table))
        name = table.names[1 - table.side]
        if not self.is_avoided:
            return Reply(Dialog([words("not-avoided", name=name)]), closes=True)
        undo = Avoid(self.table, False).choice(words("key-stop-avoiding"))
        return Reply(Dialog([words("avoided", name=name)], [[undo]], words("key-avoid")))


def to_find(variant: Variant, words: Words) -> Choice:
    return FindOpponent(variant).choice(words("key-find"))


def search_form(variant: Variant, words: Words) -> Form:
    games = (Option(each, words("variant", variant=each), online_terms(each, words)) for each in Variant)
    find = replace(to_find(variant, words), tone="primary")
    return Form(
        find.label,
        "",
        [field("variant", words, games)],
        {"variant": variant},
        lambda _, game: FindOpponent(game),
        find,
    )


def search_state(search: SearchView, words: Words, is_resumed: bool = False) -> Dialog:
    variant, terms = search.variant, online_terms(search.variant, words)
    cancel = [CancelSearch().choice(words("key-stop-search"))]
    if search.stage is SearchStage.ASKED:
        ready = Ready().choice(words("key-ready"), "success")
        return Dialog([words("search-asked", terms=terms, seconds=round(search.left))], [[ready], cancel])
    if search.stage is SearchStage.HELD:
        return Dialog([words("search-held", terms=terms)], [cancel])
    state = lines(
        words("search-resumed") if is_resumed else None,
        words("search-alone" if search.stage is SearchStage.ALONE else "search-widening"),
        words("search-goes-on", minutes=max(math.ceil(search.left / MINUTE), 1)),
    )
    meanwhile = PlayMeanwhile(variant).choice(words("key-play-meanwhile"))
    instead = FindOpponent(variant.other).choice(words("key-search-instead", variant=variant.other))
    return Dialog([paragraphs(words("searching", terms=terms), state)], [[meanwhile], [instead], cancel])


def search_ended(variant: Variant, ending: SearchEnding, person: Person) -> Dialog:
    words, ways = Words(person.language), ways_to_play(person)
    again = FindOpponent(variant).choice(words("key-search-again"), "primary")
    others = [ways[Seating.COMPUTER], ways[Seating.FRIEND]] * (ending is SearchEnding.EXPIRED)
    return Dialog(
        [words("search-ended", ending=ending)], [] if ending is SearchEnding.FOUND else [[again], others]
    )


def to_say(table: TableView, *phrases: Phrase) -> list[Choice]:
    return [Say(table.id, each).offered(table.words) for each in phrases if table.can_talk]


def to_avoid(table: TableView) -> Choice | None:
    can_avoid = table.is_between_strangers and table.can_talk
    return Avoid(table.id, True).choice(table.words("key-avoid")) if can_avoid else None


def phrase_heard(table: TableView, phrase: Phrase) -> Dialog:
    words, name = table.words, table.names[1 - table.side]
    answers = to_say(table, Phrase.THANKS if phrase is Phrase.NICE_ROLL else phrase) * (
        phrase is not Phrase.THANKS
    )
    heard = words("phrase-heard", name=name, phrase=words("phrase", phrase=phrase))
    return Dialog([heard], [[*answers, Mute().choice(words("key-mute"))]])
