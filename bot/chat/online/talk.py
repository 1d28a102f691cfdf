"""Table talk, and asking never to meet somebody again."""

from bot.chat.kit.screen import Key, Screen, keyboard
from bot.chat.online.buttons import Avoid, Mute, Say
from bot.domain.online.talk import Phrase
from bot.views.names import tag_of
from bot.views.play.table import TableView


def phrase_keys(table: TableView, *phrases: Phrase) -> list[Key]:
    said = phrases if table.can_talk else ()
    return [Say(table.id, phrase).key(table.words("phrase", phrase=phrase)) for phrase in said]


def avoid_key(table: TableView) -> Key | None:
    can_avoid = table.is_between_strangers and table.can_talk
    return Avoid(table.id, True).key(table.words("key-avoid")) if can_avoid else None


def heard(table: TableView, phrase: Phrase) -> Screen:
    words, name = (table.words, table.names[1 - table.side])
    answer = Phrase.THANKS if phrase is Phrase.NICE_ROLL else phrase
    answers = [] if phrase is Phrase.THANKS else phrase_keys(table, answer)
    text = words("phrase-heard", name=name, phrase=words("phrase", phrase=phrase), tag=tag_of(table.id))
    return Screen(text, keyboard([*answers, Mute().key(words("key-mute"))]), silent=True)


def avoiding(table: TableView, is_avoided: bool) -> Screen:
    words, name = table.words, table.names[1 - table.side]
    if not is_avoided:
        return Screen(words("not-avoided", name=name), silent=True)
    undo = Avoid(table.id, False).key(table.words("key-stop-avoiding"))
    return Screen(words("avoided", name=name), keyboard([undo]), silent=True)
