"""However a match ends, everything that tells of it tells the same story."""

from dataclasses import dataclass
from functools import partial

import pytest

from bot.chat.clubs.pairings import PairingPage
from bot.chat.clubs.pictures import picture_of
from bot.chat.kit.buttons import ListGames
from bot.chat.kit.posting import read_content
from bot.chat.kit.screen import Screen
from bot.chat.kit.site import Site
from bot.chat.routes import recipe_for, tell_chats
from bot.dialogs.library import ListMatches
from bot.domain.clubs.ranking import champion
from bot.domain.online import Rating
from bot.domain.person import Setup
from bot.domain.play.timer import TimeControl
from bot.store.chat.outgoing import Destination, Outgoing
from bot.views.play.recap import Recap
from bot.views.play.table import table_view
from bot.webapp.frames.home import home_frame
from bot.webapp.frames.result import result_card
from bot.words import Words
from engine.match.terms import Scoring
from engine.rules.position import Variant
from tests.bot.actions.contest import CLUB, Contest
from tests.bot.actions.doing import ANNA, BORIS

SITE = Site("nardy_test_bot", b"key")


@dataclass(frozen=True)
class Story:
    """Figures are Boris's, since Anna may be gone. Hers are their mirror image."""

    steps: str
    """What happens, as methods of `Contest`."""
    told: str
    """To both, at the table."""
    winner: int | None
    """For the statistics, the running score, the rating and the season."""
    games: tuple[int, int, int]
    """Won, lost, and the points."""
    listed: str | None
    """The newest entry among the finished games."""
    cells: tuple[str, str]
    """In a tournament's table: against Anna, and the point difference."""
    pairing: tuple[str | None, str] | None = None
    """What the tournament tells Anna and Boris, if it is more than who has won."""
    crowned: int | None = None
    """The champion, if that is not `winner`."""
    length: int = 7
    needs_tournament: bool = False


LEADS = "anna_leads"
OPENED = f"{LEADS} next_game"
PLAYING = f"{OPENED} both_play"
RESIGNED, TIMED_OUT = "Anna resigned the match", "Anna ran out of time"
CLAIMED, OVERDUE = "Anna did not move for 7 days", "Anna had used more of the time"
OFF = "is called off"
GIVEN_UP, ON_TIME = "Won by resignation", "Won on time"
NO_POINTS = "+", "0"
"""Boris has the match without having been ahead."""
single, in_tournament = partial(Story, length=0), partial(Story, needs_tournament=True)
LEFT = "You are no longer in the tournament", "Anna has left the tournament"
REMOVED = "An admin has removed you", "an admin has removed Anna"
SLOWER = "you had used more", "Anna had used more"
FORGOTTEN = None, "Former player has left"

# fmt: off
STORIES = [
    # Won on points.
    Story(f"{PLAYING} anna_bears_off", "Anna wins 4 points", ANNA, (0, 2, -8), "Lost 0:8", ("0:8", "-8")),
    Story(f"{PLAYING} boris_resigns_the_game", "Boris resigned.", ANNA, (0, 2, -7), "Lost 0:7",
          ("0:7", "-7")),
    Story(f"{PLAYING} cube_is_4 boris_offers_less", "Boris resigned.", ANNA, (0, 2, -8), "Lost 0:8",
          ("0:8", "-8")),
    single("anna_bears_off", "Anna wins 4 points", ANNA, (0, 1, -4), "−4", ("0:4", "-4")),
    single("boris_drops", "Boris dropped the double", ANNA, (0, 1, -4), "−4", ("0:4", "-4")),
    single("boris_resigns_the_game", "Boris resigned.", ANNA, (0, 1, -3), "−3", ("0:3", "-3")),
    single("both_play boris_offers_less", "Boris resigned.", ANNA, (0, 1, -1), "−1", ("0:1", "-1")),

    # Forfeited in a game in which Anna has decided something, or in a single game.
    Story("both_play anna_resigns_the_match", RESIGNED, BORIS, (1, 0, 3), GIVEN_UP, ("3:0", "+3")),
    Story(f"{PLAYING} anna_resigns_the_match", RESIGNED, BORIS, (1, 1, -1), GIVEN_UP, NO_POINTS),
    Story(f"{PLAYING} anna_runs_out_of_time", TIMED_OUT, BORIS, (1, 1, -1), ON_TIME, NO_POINTS),
    Story(f"{PLAYING} boris_claims", CLAIMED, BORIS, (1, 1, -1), ON_TIME, NO_POINTS),
    Story(f"{PLAYING} anna_is_forgotten", "Former player resigned the match", BORIS, (1, 1, -1), GIVEN_UP,
          NO_POINTS, FORGOTTEN),
    single("both_play anna_runs_out_of_time", TIMED_OUT, BORIS, (1, 0, 3), "+3", ("3:0", "+3")),
    single("anna_is_forgotten", "Former player resigned.", BORIS, (1, 0, 3), "+3", ("3:0", "+3"), FORGOTTEN),

    # Forfeited before her first decision in a game, of which no game comes.
    Story("anna_is_on_turn anna_resigns_the_match", RESIGNED, BORIS, (0, 0, 0), None, NO_POINTS),
    Story(f"{LEADS} anna_resigns_the_match", RESIGNED, BORIS, (0, 1, -4), GIVEN_UP, NO_POINTS),
    Story(f"{OPENED} anna_is_on_turn anna_resigns_the_match", RESIGNED, BORIS, (0, 1, -4), GIVEN_UP,
          NO_POINTS),
    Story(f"{OPENED} anna_runs_out_of_time", TIMED_OUT, BORIS, (0, 1, -4), ON_TIME, NO_POINTS),
    Story(f"{OPENED} boris_claims", CLAIMED, BORIS, (0, 1, -4), ON_TIME, NO_POINTS),
    Story(f"{OPENED} anna_is_forgotten", "Former player resigned the match", BORIS, (0, 1, -4), GIVEN_UP,
          NO_POINTS, FORGOTTEN),

    # Called off. A tournament's match is then owed again.
    Story("boris_calls_it_off", OFF, None, (0, 0, 0), None, ("", "0"), ("Press Ready", "You are ready")),

    # Ended by the tournament.
    in_tournament(f"{PLAYING} anna_leaves", RESIGNED, BORIS, (1, 1, -1), GIVEN_UP, NO_POINTS, LEFT),
    in_tournament(f"{LEADS} anna_leaves", RESIGNED, BORIS, (0, 1, -4), GIVEN_UP, NO_POINTS, LEFT),
    in_tournament("anna_leaves", OFF, None, (0, 0, 0), None, NO_POINTS, LEFT),
    in_tournament(f"{PLAYING} anna_is_removed", OFF, None, (0, 1, -4), "−4", NO_POINTS, REMOVED, BORIS),
    in_tournament("anna_is_removed", OFF, None, (0, 0, 0), None, NO_POINTS, REMOVED),
    in_tournament(f"{PLAYING} anna_dawdles the_deadline_passes", OVERDUE, BORIS, (1, 1, -1), ON_TIME,
                  NO_POINTS, SLOWER),
    in_tournament(f"{OPENED} anna_is_on_turn the_deadline_passes", OVERDUE, BORIS, (0, 1, -4), ON_TIME,
                  NO_POINTS, SLOWER),
    in_tournament("anna_is_on_turn the_deadline_passes", OFF, None, (0, 0, 0), None, NO_POINTS, SLOWER),
    in_tournament("boris_calls_it_off the_deadline_passes", OFF, None, (0, 0, 0), None, NO_POINTS,
                  ("You did not come", "Anna did not come")),
    in_tournament(f"{PLAYING} anna_is_given_the_match", OFF, None, (0, 1, -4), "−4", ("0:4", "-4"),
                  ("has given you the match", "has given the match to Anna"), ANNA),
    in_tournament(f"{PLAYING} boris_is_given_the_match", OFF, None, (0, 1, -4), "−4", NO_POINTS,
                  ("has given the match to Boris", "has given you the match"), BORIS),
    in_tournament(f"{PLAYING} it_is_cancelled", OFF, None, (0, 1, -4), "−4", ("", "0"),
                  ("tournament is cancelled", "tournament is cancelled")),
]
# fmt: on
CASES = [
    pytest.param(story, seating, id=f"{story.steps}, to {story.length}, {seating}")
    for story in STORIES
    for seating in ("by_invite", "by_pairing")
    if seating == "by_pairing" or not story.needs_tournament
]


@pytest.mark.parametrize("variant", Variant)
@pytest.mark.parametrize(("story", "seating"), CASES)
async def test_every_ending_is_one_story(do, story, seating, variant):
    do.core.subscribers.append(partial(tell_chats, SITE))
    setup = Setup(variant, scoring=Scoring.CUBE, length=story.length, koks=True, clock=TimeControl.DAILY)
    contest = Contest(do, setup)
    for step in (seating, *story.steps.split()):
        await getattr(contest, step)()

    for person in (await contest.table()).people:
        await check_what_is_said(contest, story, person)
        await check_the_lists(contest, story, person)
        await check_the_counts(contest, story, person)
    if seating == "by_pairing":
        await check_the_tournament(contest, story)


async def check_what_is_said(contest, story, person):
    """In the chat, and on the app's card."""
    message = [letter for letter in await letters(contest, person) if isinstance(letter, Screen)][-1].text
    view = table_view(await contest.table(), await contest.store.people.get(person), 0)
    card = result_card(view, Recap())
    for text in (message, "\n".join([f"{card['title']}.", *card["lines"]])):
        assert story.told in text
        assert ("Rating" in text and "(+" in text) == bool(story.winner)
        for other, name in ((ANNA, "Anna"), (BORIS, "Boris")):
            assert (f"{name} wins {'the match' * bool(story.length)}" in text) == (story.winner == other)
    if story.winner and len((await contest.table()).people) == 2:
        assert "so far: <b>{:d} : {:d}</b>".format(*won_and_lost(story, person)) in message


async def check_the_lists(contest, story, person):
    """The app's home, `/games` and the library."""
    games = await contest.store.games.of_person(person, 0, 1)
    finished = home_frame(await contest.store.people.get(person), None, [], [], [], games, 0)["finished"]
    if story.listed is None:
        assert not finished
        return
    listed = story.listed if person == BORIS else mirrored(story.listed)
    is_good = listed.startswith(("Won", "+"))
    assert (finished[0]["badge"], finished[0]["tone"]) == (listed, "main" if is_good else "danger")
    chat, library = [await composed(contest, person, page) for page in (ListGames(0, False), ListMatches())]
    assert chat.keyboard[0][0].label.startswith(listed)
    if story.cells == NO_POINTS and story.winner:
        assert listed in library.keyboard[0][0].label


async def check_the_counts(contest, story, person):
    """`/stats`, the running score, the rating and the season."""
    store, variant, result = contest.store, contest.setup.variant, won_and_lost(story, person)
    won, lost, points = story.games
    games = (won, lost, points) if person == BORIS else (lost, won, -points)
    counted = (*games, *(result if story.length else (0, 0)))
    assert [
        (one.games_won, one.games_lost, one.points, one.matches_won, one.matches_lost)
        for one in (await store.results.statistics(person)).rivalries
    ] == [counted] * any(counted)
    if opponent := (await contest.table()).opponent_of(person):
        assert await store.contacts.running_score(person, opponent, bool(story.length)) == result
    rating, before = (await store.ratings.get(person, variant)).points, Rating().points
    assert (rating > before, rating < before) == result
    season = await contest.do(lambda tx: tx.store.seasons.current(CLUB.club, tx.now))
    tallies = [
        (one.won, one.lost) for one in await store.seasons.tallies(season, variant) if one.person == person
    ]
    assert tallies == [result] * any(result)


async def check_the_tournament(contest, story):
    tournament = await contest.tournament()
    rows = picture_of(tournament, Words("en")).rows
    (cells,) = (row.cells for row in rows if row.name == "Boris")
    (against_anna,) = (cell for cell in cells[:2] if cell != "×")
    assert (against_anna, cells[-1]) == story.cells
    crowned = story.crowned or story.winner
    assert champion(tournament) == (crowned and tournament.player_of(crowned))
    played = ("You beat Boris", "You lost to Anna") if story.winner == ANNA else ("You lost", "You beat Anna")
    for person, said in zip((ANNA, BORIS), story.pairing or played, strict=True):
        if said:
            *_, page = (
                letter for letter in await letters(contest, person) if isinstance(letter, PairingPage)
            )
            assert said in (await composed(contest, person, page)).text


def won_and_lost(story, person):
    return (story.winner == person, story.winner != person) if story.winner else (0, 0)


def mirrored(listed):
    if listed[0] in "+−":
        return listed.translate(str.maketrans("+−", "−+"))
    if listed in (GIVEN_UP, ON_TIME):
        return "Resigned" if listed == GIVEN_UP else "Lost on time"
    word, score = listed.split()
    return f"{'Lost' if word == 'Won' else 'Won'} {score[::-1]}"


async def letters(contest, person):
    owed = "SELECT content FROM outgoing WHERE chat_id = ? ORDER BY id"
    return [read_content(content) for content in await contest.store.outgoing.sql.column(owed, person)]


async def composed(contest, person, page):
    letter = Outgoing(0, Destination(person), "", None, False, 0, 0, 0)
    return (await recipe_for(contest.do.core, None, SITE, letter, page))()
