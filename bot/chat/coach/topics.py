"""Practice by theme: what there is to choose from."""

from collections.abc import Mapping

from bot.chat.kit.screen import Screen, keyboard
from bot.dialogs.coach import Practise
from bot.domain.coach import Drill
from bot.domain.person import Person
from bot.views.names import dotted
from bot.words import Words


def topics(due: Mapping[Drill, int], reader: Person) -> Screen:
    """`due` counts the exercises that wait in each topic."""
    words = Words(reader.language)
    has_both = len({drill.variant for drill in due}) > 1

    def label(drill: Drill) -> str:
        game = words("variant-short", variant=drill.variant) if has_both else ""
        return dotted(words("topic", topic=drill.topic), game, str(due[drill]))

    drills = sorted(due, key=lambda drill: -due[drill])
    rows = ([Practise(drill.variant, drill.topic).choice(label(drill))] for drill in drills)
    return Screen(words("topics" if due else "no-topics"), keyboard(*rows))
