"""All that there is beside playing, in two lists. The app's home has a tab for each."""

from bot.dialogs.clubs.club import ListClubs
from bot.dialogs.coach import Practise
from bot.dialogs.command import Actor, Command, Place, Reply
from bot.dialogs.contacts import ListContacts
from bot.dialogs.dialog import Choice, Dialog, in_rows
from bot.dialogs.feedback import GiveFeedback
from bot.dialogs.leaks import to_coach
from bot.dialogs.lessons import DrillOpenings, to_course
from bot.dialogs.library import to_library
from bot.dialogs.puzzle import OpenPuzzle
from bot.dialogs.record.starting import to_recordings
from bot.dialogs.rules import to_rules
from bot.dialogs.settings import to_settings
from bot.dialogs.statistics import ShowStatistics
from bot.dialogs.top import ShowTop
from bot.domain.person import Person
from bot.words import Words


class ShowLearning(Command, code="learn"):
    async def run(self, me: Actor) -> Reply:
        due = await me.tx.store.exercises.count_due(me.id, None, me.tx.now)
        return Reply(Dialog([me.words("learn-menu")], [[way] for way in ways_to_learn(me.person, due)]))


class ShowOwn(Command, code="me"):
    async def run(self, me: Actor) -> Reply:
        return Reply(Dialog([me.words("own-menu")], in_rows(own_affairs(me.person), 2)))


def to_menus(words: Words) -> list[Choice]:
    return [ShowLearning().choice(words("key-learn")), ShowOwn().choice(words("key-me"))]


def ways_to_learn(person: Person, exercises_due: int) -> list[Choice]:
    words, usual = Words(person.language), person.setup.variant
    return [
        *(to_course(variant, words) for variant in (usual, usual.other)),
        *(
            OpenPuzzle(variant).choice(words("app-puzzle"), detail=words("variant", variant=variant))
            for variant in (usual, usual.other)
        ),
        DrillOpenings(usual).choice(words("key-openings"), detail=words("variant", variant=usual)),
        Practise().choice(words("app-practice", count=exercises_due)),
        to_coach(words),
        to_recordings(words),
        to_rules(words),
        Place("editor").choice(words("app-editor")),
    ]


def own_affairs(person: Person) -> list[Choice]:
    words = Words(person.language)
    return [
        to_library(words),
        ListContacts().choice(words("key-contacts")),
        ListClubs().choice(words("key-clubs")),
        ShowStatistics().choice(words("key-statistics")),
        ShowTop(person.setup.variant).choice(words("key-rating")),
        to_settings(words),
        GiveFeedback().choice(words("key-feedback")),
    ]
