"""People whose names the fonts cannot draw are told apart."""

import json
import re

import pytest

from bot.chat.clubs.seasons import ShowStandings, standings
from bot.chat.kit.dialogs import screen_of
from bot.chat.kit.legends import LEFT_TO_RIGHT, legend_of, numbered, with_legend
from bot.chat.kit.posting import read_content, write_content
from bot.chat.kit.scenes import scene_of
from bot.chat.kit.screen import Screen
from bot.chat.review.chart import chart_of
from bot.dialogs.top import top
from bot.domain.clubs.season import Season, Tally
from bot.domain.online import Ranked, Rating
from bot.domain.person import Person
from bot.domain.play.transcript import Transcript
from bot.views.viewpoint import Viewpoint
from bot.words import Words
from engine.match.terms import Terms
from engine.rules.position import Variant
from tests.bot.club import seat_friends
from tests.bot.situations import BOTH_HAVE_MOVED

SHORT = Variant.SHORT


def read(caption):
    return re.sub(f"<.*?>|{LEFT_TO_RIGHT}", "", caption)


def board(names, light=0, language="en"):
    view = Viewpoint(Person(1, device_language=language), SHORT, light, light)
    return Screen("Your turn", picture=scene_of(Transcript(Terms(SHORT)).match, view, names))


@pytest.mark.parametrize(
    ("names", "labels", "legend"),
    [
        (("Anna", "Տիգրան"), ("Anna", "Տիգրան"), ""),
        (("Anna 🎲", "𝓑𝓸𝓻𝓲𝓼"), ("Anna", "Boris"), ""),
        (("محمد", "李明"), ("Light", "Red"), "Light: محمد, Red: 李明"),
        (("🎲", "🎲 (2)"), ("Light", "Red"), "Light: 🎲, Red: 🎲 (2)"),
        (("Anna", "Anna 🎲"), ("Anna", "Red · Anna"), "Red: Anna 🎲"),
        (("Ali رضا", "007"), ("Ali", "007"), "Ali: Ali رضا"),
        (("Red 🎲", "李明"), ("Light · Red", "Red"), "Light: Red 🎲, Red: 李明"),
        (("Anna", "?"), ("Anna", "Red"), "Red: ?"),
    ],
)
def test_a_board_shows_what_it_can_of_a_name_and_its_caption_the_rest(names, labels, legend):
    screen = board(names)
    assert (screen.picture.light.name, screen.picture.red.name) == labels
    assert read(screen.caption) == f"Your turn\n{legend}".strip()


def test_the_colours_are_those_that_the_viewer_sees():
    assert read(board(("محمد", "李明"), light=1, language="ru").caption).endswith(
        "Красный: محمد, Белый: 李明"
    )


def test_a_review_says_who_its_colours_are():
    chart = chart_of(Transcript(Terms(SHORT)).match, ("محمد", "李明"), [], Words("en"), light=1)
    assert (chart.light.name, chart.red.name) == ("Light", "Red")
    assert read(Screen("", picture=chart).caption) == "Red: محمد, Light: 李明"


def test_a_seasons_page_explains_its_own_rows():
    names = [chr(ord("李") + n) for n in range(22)]
    tallies = [Tally(n + 1, name, 30 - n, 0, 1500) for n, name in enumerate(names)]
    screen = standings(Season(1, -1, 1, 0), tallies, ShowStandings(1, SHORT, "en", 1), Words("en"))
    assert [(row.place, row.name) for row in screen.picture.rows] == [(21, "№21"), (22, "№22")]
    assert read(screen.caption).endswith(f"\n№21: {names[20]}, №22: {names[21]}")


def test_a_strangers_name_is_neither_markup_nor_a_link():
    screen = screen_of(top(SHORT, [Ranked(1, "李 <b> t.me/x", Rating())], Person(1), Rating(), 0))
    assert screen.caption.endswith(f"<code>{LEFT_TO_RIGHT}&lt;b&gt; t.me/x: 李 &lt;b&gt; t.me/x</code>")


def test_everybody_in_the_largest_bracket_fits_in_its_caption():
    names = [chr(ord("😀") + n) * 20 for n in range(64)]
    caption = read(with_legend("x" * 200, legend_of(numbered(names), names)))
    assert len(caption.encode("utf-16-le")) // 2 <= 1024
    assert all(f"№{number}: {name[0]}" in caption for number, name in enumerate(names, 1))


def test_a_stored_letter_keeps_its_legend_and_an_earlier_one_needs_none():
    screen = board(("محمد", "李明"))
    saved = write_content(screen)
    assert read_content(saved) == screen
    earlier = json.loads(saved)
    del earlier["picture"]["legend"]
    assert read_content(json.dumps(earlier)).caption == "Your turn"


async def test_the_legend_reaches_the_chat_under_every_board(club, anna):
    await seat_friends(anna, club.person("李明"))
    await anna.set_game(*BOTH_HAVE_MOVED)
    assert "Red: 李明" in anna.board.text
    await anna.say("/resign")
    await anna.tap("Resign the game")
    await club.settle()
    pictures = [message for message in anna.inbox if message.photo]
    assert len(pictures) > 1 and all("Red: 李明" in message.text for message in pictures)
