"""Every screen and sheet fits every phone, in each language and theme."""

from functools import partial

import pytest

from bot.dialogs.clubs.club import ListOwnResults, ListRivals, ShowClub
from bot.dialogs.clubs.managing import AddGuests, EndEarly, EnterScore, Manage, SetResult, StartTournament
from bot.dialogs.clubs.pairings import Join
from bot.dialogs.clubs.planning import NameDraft, NewTournament, OpenSignUp, Replan, TurnStep
from bot.dialogs.clubs.reporting import ReportScore
from bot.dialogs.dialog import Dialog
from bot.dialogs.figures import Bar, Bars, Leaderboard, PrCurves
from bot.dialogs.lessons import OpenLesson
from bot.dialogs.online import FindOpponent
from bot.dialogs.play.endings import ResignGame, ResignMatch
from bot.dialogs.play.moves import AskHint, MakeMove
from bot.dialogs.play.results import Rematch
from bot.dialogs.record.correcting import Revise
from bot.dialogs.record.entering import EnterEnding, EnterRoll, NamePlayers
from bot.dialogs.review import AnalyseMove, TryAgain
from bot.dialogs.settings import ChangeSetting
from bot.dialogs.why import ShowRolls
from bot.domain.clubs.tournament import STEPS
from bot.domain.lessons.courses import COURSES
from bot.domain.limits import NAME_LENGTH
from bot.domain.person import Person
from bot.domain.record.revising import Revision
from bot.views.lessons import TaskView
from bot.webapp import assets, limits
from bot.webapp.requests import AskWhy
from bot.words import LANGUAGES, Words
from engine.match.actions import Cube
from engine.review.totals import BANDS
from engine.rules.position import Variant
from engine.rules.turn import Step
from tests.bot.chat.clubs.members import Hall
from tests.bot.club import on_turn, seat_friends
from tests.bot.situations import POOR_START, arranged
from tests.bot.webapp.app import Line
from tests.bot.webapp.tour import UNMEASURED, Tour
from tests.engine.setups import short

NAMES = [
    name[:NAME_LENGTH]
    for name in ("Шахрияр Абдулмуталибович Мамедъяров", "Wolfeschlegelsteinhausen Maximilian")
]
BLOT = short({8: 2, 6: 5, 5: 4, 4: 4}, {24: 2, 6: 4, 5: 3, 4: 3, 3: 3})
KEY, TOOL = "#dialog .buttons:not(.switches) > .button", ".tools .tool:not([hidden])"


@pytest.fixture(autouse=True)
def lenient(monkeypatch):
    """The bot lets a page of its own hold the frame, and is asked faster than anybody could."""
    monkeypatch.setattr(assets, "TELEGRAM_WEB", "'self'")
    monkeypatch.setattr(limits, "REQUESTS", 1000)
    monkeypatch.setattr(limits, "SOCKET_BYTES", 10**6)


@pytest.fixture
async def tour(club, browser):
    tour = await Tour.new(browser, club)
    async with tour.page:
        yield tour


@pytest.mark.parametrize("language", LANGUAGES)
async def test_no_text_is_cut_or_overlapped_and_no_control_is_small(club, tour, language):
    people = [club.person(name, language) for name in NAMES]
    await seat_friends(*people, "short cube 11 live")
    await people[0].set_game(*POOR_START)
    me, friend = await on_turn(*people)
    await tour.open(me)
    await against_a_friend(tour, me, friend)
    await studying(tour)
    await against_the_computer(tour, me)
    await recording(tour, me)
    await the_wordiest_lesson(tour, Person(0, device_language=language))
    await in_a_club(tour, me, friend)
    await at_home(tour, friend)
    await with_figures(tour, Words(language))
    await in_trouble(tour, me)
    assert not tour.faults, "\n".join(tour.faults)
    assert not tour.unseen(), "Lead the tour to these too."


async def against_a_friend(tour, me, friend):
    table = await me.table()
    side, as_friend = table.side_of(me.id), partial(ask_as, friend)

    async def move(move, ask):
        await ask(MakeMove(table.id, (await me.table()).version, move))

    await tour.go("table", table.id)
    await tour.see("A turn", "[data-movable]")
    await tour.press('[data-point="12"]')
    await tour.see("A refusal", "#toast:not(:empty)")
    await tour.see_each("A table", TOOL, partial(tour.go, "table", table.id))
    await tour.see_each("A table's menu", KEY, partial(open_menu, tour, "table", table.id))
    await open_menu(tour, "table", table.id)
    await tour.press(KEY)
    await tour.press("#dialog .main")
    await tour.see("The rolls", ".verdict")
    await as_friend(ResignGame(table.id, table.game, 1 - side, 1, 1))
    await tour.go("table", table.id)
    await tour.see("An offer to resign", ".card .button")
    await move((Step(13, 5), Step(13, 3)), tour.ask)
    await tour.see("Waiting")
    await move(Cube.DOUBLE, as_friend)
    await tour.see("A double", "[data-control=take]")
    await tour.go("editor")
    await tour.see("The editor, and a call", "#call:not([hidden])")
    await tour.press(".controls .main")
    await tour.see("The editor's form", KEY)
    await tour.go("table", table.id)
    await move(Cube.DROP, tour.ask)
    await me.club.settle(jobs=True)
    await tour.see("A game's result", ".card .recap")
    await as_friend(ResignMatch(table.id, 1 - side))
    await as_friend(Rematch(table.id))
    await tour.see("A match's result")


async def studying(tour):
    await tour.go("review", 1)
    await tour.see("A review", ".figures")
    await tour.press(".lister")
    await tour.see("A review's moves")
    await tour.press(".moves button")
    await tour.see("A mistake", ".candidate")
    await tour.ask(TryAgain(1, 0))
    await tour.see("An exercise", ".question [data-movable]")
    await tour.press(TOOL)
    await tour.see("An exercise's menu", KEY)
    await tour.press(KEY)
    await tour.see("An exercise's answer", ".question .candidate")
    await tour.go("review", 1)
    await tour.ask(AnalyseMove(1, 0))
    await tour.see("An analysis", ".question .candidate")
    await tour.press(TOOL)
    await tour.see("An analysis's menu", KEY)


async def against_the_computer(tour, me):
    await me.say("/play short easy 11")
    await me.set_game(arranged(BLOT), "roll 2 1", score=(10, 9), crawford=True)
    await tour.ask(ChangeSetting("has_tutor", "true"))
    table = await me.table()
    await tour.go("table", table.id)
    await tour.see("The Crawford game", ".note")
    await tour.ask(AskWhy((), 8, 2))
    await tour.see("A refusal with its lesson", "#toast .button")
    await tour.ask(ChangeSetting("is_turned", "true"))
    await tour.ask(MakeMove(table.id, table.version, (Step(8, 2), Step(6, 1))))
    await tour.see("The tutor", ".card .button")
    await tour.press(".card .main")
    await tour.ask(AskHint(table.id, table.version))
    await tour.see("A hint", ".advising .button")
    assert "page" in await tour.ask(ShowRolls("table", table.id, table.version))
    await tour.see("The key rolls", "#dialog .board")
    await tour.close_sheet()


async def recording(tour, me):
    async def enter(command, *values):
        await tour.ask(command(table, (await me.table()).version, *values))
        await me.club.settle(jobs=True)

    await me.say("/record short cube 11")
    await tour.go("table", table := (await me.table()).id)
    await tour.see("Who plays", ".card .button")
    await tour.ask(NamePlayers(table, "\n".join(NAMES)))
    await tour.see("Which player")
    await tour.press(".card .button")
    await tour.see("An opening roll", ".pad.rolling")
    await me.say("21: 24/23 13/11\n11: 24/23 8/7 6/5(2)")
    await me.club.settle(jobs=True)
    await enter(Revise, Revision.WHOLE, 1, 1)
    await enter(EnterRoll, 2, 2)
    await tour.see("The likeliest plays, in a correction", ".likely")
    await open_menu(tour, "table", table)
    await tour.see("A recording's menu", KEY)
    await tour.press(KEY, 2)
    await tour.see("A recording's moves")
    await tour.close_sheet()
    await enter(Revise, Revision.RESUME)
    await enter(EnterEnding, 0, 0)
    await tour.see("A recording's end", ".card .button")


async def the_wordiest_lesson(tour, reader):
    lessons = [lesson for course in COURSES.values() for lesson in course]
    tasks = [TaskView(reader, lesson, number, 0) for lesson in lessons for number in range(len(lesson.tasks))]
    first = max(tasks, key=lambda task: len(task.idea))
    await tour.ask(OpenLesson(first.lesson.variant, first.lesson.name, task=0))
    await tour.see("A lesson", ".question .card .button")
    later = max((task for task in tasks if task.number), key=lambda task: len(task.asked))
    await tour.ask(OpenLesson(later.lesson.variant, later.lesson.name, task=later.number))
    await tour.see("A lesson's task", ".question:not(.asking) .prompt")


async def at_home(tour, friend):
    async def to_tab(name):
        await tour.go("home")
        await tour.app.dispatch_event(f"[data-tab={name}]", "click")

    await tour.go("home")
    await tour.see("The home", ".home .tile")
    await tour.see_each("The home", ".home .tile", partial(tour.go, "home"))
    await tour.press(".tile", 1)
    await tour.press("#dialog .main")
    await tour.see("An invite")
    for tab in ("learn", "me"):
        await to_tab(tab)
        await tour.see(f"The tab {tab}")
        await tour.see_each(f"The tab {tab}", ".content > .rows .row", partial(to_tab, tab))
    await tour.ask(FindOpponent(Variant.SHORT))
    await tour.see("A search", ".search")
    await ask_as(friend, FindOpponent(Variant.SHORT))
    await tour.see("A rated game", ".rating:not(:empty)")


async def in_a_club(tour, me, friend):
    hall = Hall(me.club)
    hall.chat.admins.add(me.id)
    for person in (me, friend):
        await hall.say(person, "/help")
    await tour.go("home")
    await tour.ask(NewTournament(hall.chat.id))
    for option, value in (("at_boards", "True"), ("format", "swiss-rounds-5"), ("length", "25")):
        await tour.ask(Replan(1, option, value))
    await tour.ask(NameDraft(1, NAMES[1]))
    for step in range(1, STEPS + 1):
        await tour.ask(TurnStep(1, step))
        await tour.see(f"A tournament's step {step}", "#dialog fieldset")
    await tour.ask(OpenSignUp(1))
    await tour.ask(Join(1))
    await ask_as(friend, Join(1))
    await tour.ask(AddGuests(1, ",".join(name[::-1] for name in (*NAMES, "Ян"))))
    await tour.see("A sign-up", ".tournament .own")
    await tour.ask(StartTournament(1))
    await tour.see("A tournament's pairings", ".pairing")
    await ask_as(friend, ReportScore(1, 1, 3, True, 24))
    await tour.press("button.pairing", 1)
    await tour.see("A reported score", "#dialog .main")
    await tour.ask(SetResult(1, 1, 1, 3, True))
    await tour.see("The scores")
    await tour.ask(EnterScore(1, 1, 1, 3, 24))
    await tour.close_sheet()
    await tour.press(".tournament .segments button", 1)
    await tour.see("A tournament's table")
    for command in (
        Manage(1),
        EndEarly(1),
        ShowClub(hall.chat.id),
        ListRivals(hall.chat.id),
        ListOwnResults(hall.chat.id),
    ):
        await tour.ask(command)
        await tour.see(command.code)
    await tour.close_sheet()


async def with_figures(tour, words):
    prs = {name: [30, 4.5, 12, 8] for name in NAMES}
    bars = [Bar(name, 3.25, "3.25 (−12%)") for name in NAMES]
    best = [(place, name, ("1999", "1000")) for place, name in enumerate(NAMES, 99)]
    headings = words("top-rating"), words("top-experience")
    for figure in (
        PrCurves(NAMES[0], prs, [(end, words("band", band=band)) for band, end in BANDS.items()]),
        Bars(*NAMES, {NAMES[0]: bars}),
        Leaderboard(*NAMES, headings, best),
    ):
        await tour.read(Dialog(NAMES, figure=figure), words)
        await tour.see(type(figure).__name__)


async def in_trouble(tour, me):
    await tour.close_sheet()
    await me.club.stop()
    await tour.app.wait_for_selector("#connection")
    await tour.note("Offline")
    me.club.now += 2 * limits.SIGN_IN_AGE
    await me.club.start(address=me.club.address)
    await tour.app.wait_for_selector(".stopped")
    await tour.note("Dismissed")


async def ask_as(person, command):
    line = await Line.of(person)
    assert "refusal" not in await line.ask(**command.fields)
    await line.socket.close()


async def open_menu(tour, screen, place):
    await tour.go(screen, place)
    await tour.press(f"{TOOL}:last-child")


FLAWS = {
    "is cut": ".prompt {width: 30px; overflow: hidden; white-space: nowrap}",
    "overlaps": ".controls {margin-top: -30px}",
    "overflows its box": "[data-control] {width: 44px}",
    "is broken in two": "h1 {width: 30px}",
    "is too small": ".tool {height: 43px}",
    "is off the screen": "main {right: -60px; overflow: visible}",
    "is too faint": ".prompt {color: #333333}",
    "hides the board": ".status {position: fixed; top: 40%}",
}


async def test_the_measuring_finds_each_kind_of_fault(anna, tour):
    await anna.say("/play two long")
    await tour.open(anna)
    await tour.go("table", (await anna.table()).id)
    await tour.see("A table", ".prompt")
    assert not tour.faults
    for fault, rule in FLAWS.items():
        await tour.restyle(UNMEASURED, f":root body {rule}")
        assert any(fault in found for found in await tour.measure(fault)), fault
    assert {"review", "study/review.js"} <= tour.unseen()
