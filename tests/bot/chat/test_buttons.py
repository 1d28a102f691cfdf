"""Buttons stay in chats for ever, so what they carry keeps its meaning. Add to this list; never change it."""

import pytest

from bot.chat.clubs import groups, quizzes, seasons, watching
from bot.chat.clubs.tournaments import DraftAnother
from bot.chat.coach.topics import ListTopics
from bot.chat.handling import RunCommand
from bot.chat.kit import buttons, on
from bot.chat.kit.buttons import Button
from bot.chat.kit.pages import Page
from bot.chat.lobby.feedback import SendFeedback
from bot.chat.lobby.personal import Forget
from bot.chat.lobby.starting import PickGame
from bot.chat.play.typed import TypedMove
from bot.chat.position import panels
from bot.chat.review.export import Export
from bot.chat.review.summary import ListMatchGames, ListMoves
from bot.chat.review.uploads import ClaimSide, DeleteUpload
from bot.dialogs import (
    coach,
    command,
    contacts,
    feedback,
    invites,
    leaks,
    lessons,
    library,
    lobby,
    menus,
    online,
    position,
    puzzle,
    review,
    rules,
    settings,
    statistics,
    top,
)
from bot.dialogs.clubs import club as clubs
from bot.dialogs.clubs import guests, managing, pairings, planning, reporting, tournaments
from bot.dialogs.clubs.club import ShowClubRating, ShowSeason
from bot.dialogs.clubs.seasons import ExportSeason
from bot.dialogs.clubs.watching import StopWatching
from bot.dialogs.codes import read_code
from bot.dialogs.play import dice, endings, history, moves, race, results
from bot.dialogs.record import closing, correcting, entering, starting
from bot.dialogs.why import ShowRolls
from bot.domain.person import Preferences

SENT = {
    "p:7:12:24:3": buttons.TapPoint(table=7, version=12, point=24, drawing=3),
    "c:7:12:done": buttons.TapControl(table=7, version=12, control="done"),
    "menu:7:1": buttons.ShowMenu(table=7, opened=True),
    "board:7": buttons.BringBoard(table=7),
    "next:7:2": results.NextGame(table=7, after_game=2),
    "rematch:7": results.Rematch(table=7),
    "yes-rematch:7": results.AcceptRematch(table=7),
    "no-rematch:7": results.DeclineRematch(table=7),
    "resign?:7": endings.AskResign(table=7),
    "resign:7:2:0:4:3": endings.ResignGame(table=7, game=2, side=0, cube=4, margin=3),
    "offer:7:12:2:1": endings.AnswerOffer(table=7, version=12, margin=2, accept=True),
    "leave:7:1": endings.ResignMatch(table=7, side=1),
    "claim:7": endings.Claim(table=7),
    "reveal:7": buttons.Reveal(table=7),
    "rolls:7:41:1": buttons.CheckRolls(table=7, first_roll=41, in_place=True),
    "go:settings": buttons.Go(place="settings"),
    "new:friend:long:master:cube:11:1:0:1": lobby.NewGame(
        "friend", "long", "master", "cube", length=11, koks=True, has_clock=False, start=True
    ),
    "accept:0a1b": invites.AcceptInvite(invite="0a1b"),
    "withdraw:0a1b": invites.WithdrawInvite(invite="0a1b"),
    "invite:0a1b": invites.ShowInvite(invite="0a1b"),
    "decline:0a1b": invites.DeclineInvite(invite="0a1b"),
    "best:long": top.ShowTop(variant="long"),
    "listed:long:0": top.SetListed(variant="long", is_listed=False),
    "game:long": PickGame(variant="long"),
    "find:short": online.FindOpponent(variant="short"),
    "ready": online.Ready(),
    "no-search": online.CancelSearch(),
    "meanwhile:long": online.PlayMeanwhile(variant="long"),
    "avoid:7:1": online.Avoid(table=7, is_avoided=True),
    "say:7:nice-roll": online.Say(table=7, phrase="nice-roll"),
    "mute": online.Mute(),
    "upload:7:1": buttons.ShowUpload(match=7, deleting=True),
    "i-am:7:0:1": ClaimSide(match=7, in_zip=False, side=1),
    "delete-upload:7": DeleteUpload(match=7),
    "coach:long": leaks.ShowCoach(variant="long"),
    "example:9:30": leaks.ShowExample(game=9, decision=30),
    "topics": ListTopics(),
    "drill:long:head": coach.Practise(variant="long", topic="head"),
    "keep-move:9:30": review.KeepMove(game=9, decision=30),
    "drop-exercise:8": coach.DropExercise(exercise=8),
    "tutor:7:12:1": moves.AnswerTutor(table=7, version=12, insists=True),
    "games:2:0": buttons.ListGames(page=2, finished_only=False),
    "set:language:ru": settings.ChangeSetting(name="language", value="ru"),
    "rules:head:1": rules.ReadRules(page="head", in_place=True),
    "forget:1800000000": Forget(asked=1_800_000_000),
    "review:9:1:0": buttons.ShowReview(game=9, whole_match=True, in_place=False),
    "moves:9:1:2": ListMoves(game=9, mistakes_only=True, page=2),
    "move:9:30": buttons.ShowMove(game=9, decision=30),
    "try:9:30": review.TryAgain(game=9, decision=30),
    "resign?:7:1": endings.AskResign(table=7, side=1),
    "offer:7:12:2:1:0": endings.AnswerOffer(table=7, version=12, margin=2, accept=True, side=0),
    "call-off:7": endings.CallOff(table=7),
    "new:friend:long:master:cube:11:1:1:1:live": lobby.NewGame(
        "friend", "long", "master", "cube", length=11, koks=True, has_clock=True, start=True, clock="live"
    ),
    "match-games:9:1": ListMatchGames(game=9, page=1),
    "give-up:8": coach.GiveUp(exercise=8),
    "export:9:1": Export(game=9, whole_match=True),
    "ask-start:long": panels.AnalyseStart(variant="long"),
    "ask-move:9:30": review.AnalyseMove(game=9, decision=30),
    "ask-exercise:8": coach.AnalyseExercise(exercise=8),
    "analysis:6:rolls": buttons.ShowAnalysis(analysis=6, panel="rolls"),
    "ask-roll:6:5:2": panels.NameRoll(analysis=6, high=5, low=2),
    "ask-side:6:1": panels.PassTurn(analysis=6, mover=1),
    "ask-score:6:1:cube:0:7:4:2:0:3:1": panels.NameConditions(
        6,
        True,
        "cube",
        koks=False,
        length=7,
        first_score=4,
        second_score=2,
        crawford=False,
        doublings=3,
        owner=1,
    ),
    "ask-more:6:look": position.StartWork(analysis=6, work="look"),
    "ask-more:6:rollout": position.StartWork(analysis=6, work="rollout"),
    "ask-stop:6": position.StopWork(analysis=6),
    "keep-position:6": position.KeepPosition(analysis=6),
    "play-on:6:master": position.PlayOn(analysis=6, level="master"),
    "course:long": lessons.ShowCourse(variant="long"),
    "lesson:long:head:7:2": lessons.OpenLesson(variant="long", lesson="head", table=7, task=2),
    "lesson:short:dice:0": lessons.OpenLesson(variant="short", lesson="dice"),
    "openings:short": lessons.DrillOpenings(variant="short"),
    "puzzle:long": puzzle.OpenPuzzle(variant="long"),
    "season:3:long:ru:1": seasons.ShowStandings(season=3, variant="long", language="ru", page=1),
    "season-csv:3:long:ru": seasons.ExportStandings(season=3, variant="long", language="ru"),
    "new-season?": seasons.AskNewSeason(),
    "new-season:3:1": seasons.NewSeason(after=3, is_sure=True),
    "plan:4:length:5": planning.Replan(tournament=4, option="length", value="5"),
    "sign-up:4": planning.OpenSignUp(tournament=4),
    "join:4": pairings.Join(tournament=4),
    "unjoin:4": pairings.Unjoin(tournament=4),
    "draw:4": managing.StartTournament(tournament=4),
    "bout-ready:4:2": pairings.GetReady(tournament=4, round=2),
    "retire:4:1": pairings.Retire(tournament=4, is_sure=True),
    "manage:4": managing.Manage(tournament=4),
    "bouts:4:1": managing.ListPairings(tournament=4, page=1),
    "entrants:4:1": managing.ListEntrants(tournament=4, page=1),
    "result:4:2:11:12:1": managing.SetResult(tournament=4, round=2, winner=11, loser=12, is_sure=True),
    "remove:4:11:1": managing.RemoveEntrant(tournament=4, person=11, is_sure=True),
    "scrap:4:1": managing.CancelTournament(tournament=4, is_sure=True),
    "another-tournament": DraftAnother(),
    "new-tournament:-5": planning.NewTournament(club=-5),
    "plan-step:4:2": planning.TurnStep(tournament=4, step=2),
    "as-last-time:4": planning.RepeatPlan(tournament=4),
    "name-draft:4": planning.NameDraft(tournament=4),
    "name:4": managing.NameTournament(tournament=4),
    "add-guests:4": managing.AddGuests(tournament=4),
    "score:4:2:11:12:3": managing.EnterScore(tournament=4, round=2, winner=11, loser=12, conceded=3),
    "accept-report:4:2:11:12:3": managing.AcceptReport(
        tournament=4, round=2, winner=11, loser=12, conceded=3
    ),
    "end-early:4:2": managing.EndEarly(tournament=4, last_round=2),
    "redraw:4:2:1": managing.Redraw(tournament=4, round=2, is_sure=True),
    "report:4:2:11:1:3": reporting.ReportScore(tournament=4, round=2, opponent=11, has_won=True, conceded=3),
    "confirm:4:2:11:5:3:0": reporting.AnswerReport(4, round=2, opponent=11, first=5, second=3, agrees=False),
    "tournament:4": tournaments.ShowTournament(tournament=4),
    "tournament-table:4:1": tournaments.ShowTable(tournament=4, page=1),
    "tournament-pairings:4:1": tournaments.ShowPairings(tournament=4, page=1),
    "tournament-csv:4": tournaments.ExportTournament(tournament=4),
    "clubs": clubs.ListClubs(),
    "club:-5": clubs.ShowClub(club=-5),
    "past-tournaments:-5:1": clubs.ListTournaments(club=-5, page=1),
    "seasons:-5:1": clubs.ListSeasons(club=-5, page=1),
    "own-results:-5:1": clubs.ListOwnResults(club=-5, page=1),
    "rivals:-5:1": clubs.ListRivals(club=-5, page=1),
    "club-season:3:1:long": ShowSeason(season=3, page=1, variant="long"),
    "club-season-csv:3:long": ExportSeason(season=3, variant="long"),
    "club-rating:-5:long:1": ShowClubRating(club=-5, variant="long", page=1),
    "guests:-5:1": guests.ListGuests(club=-5, page=1),
    "guest:-5:2": guests.ShowGuest(club=-5, guest=2),
    "rename-guest:-5:2": guests.RenameGuest(club=-5, guest=2),
    "erase-guest:-5:2:1": guests.EraseGuest(club=-5, guest=2, is_sure=True),
    "live:ru:1": watching.ListLive(language="ru", page=1),
    "watch:7": watching.Watch(watched=7),
    "unwatch:7": StopWatching(watched=7),
    "quiz:long:1": quizzes.SetQuiz(variant="long", is_on=True),
    "typed:7:12:8/5 6/5": TypedMove(table=7, version=12, move="8/5 6/5"),
    "feedback:Thanks": SendFeedback(text="Thanks"),
    "command:help": RunCommand(name="help"),
    "group-language:ru": groups.SetLanguage(language="ru"),
    "settings": settings.ShowSettings(),
    "settings-page:0": settings.TurnSettings(is_first=False),
    "share-result:9": results.ShareResult(game=9),
    "race:7:12:1": race.FinishRace(table=7, version=12, is_sure=True),
    "by-hand:7": race.FinishByHand(table=7),
    "history:7:20": history.ShowHistory(table=7, upto=20),
    "learn": menus.ShowLearning(),
    "me": menus.ShowOwn(),
    "matches:2": library.ListMatches(page=2),
    "match:9": library.ReviewMatch(game=9),
    "statistics": statistics.ShowStatistics(),
    "contacts:1": contacts.ListContacts(page=1),
    "challenge:7000000001": contacts.Challenge(person=7_000_000_001),
    "no-challenges:0a1b:1": invites.RefuseChallenges(invite="0a1b", from_anybody=True),
    "idea": feedback.GiveFeedback(),
    "hint:7:12": moves.AskHint(table=7, version=12),
    "key-rolls:review:9:4:2:1:1": ShowRolls("review", id=9, moment=4, roll=2, after_best=True, in_place=True),
    "level:computer:long:mine:mars:0:0:1:0:none": lobby.ChooseLevel(
        "computer", "long", "mine", "mars", 0, koks=False, has_clock=True, start=False, clock="none"
    ),
    "recordings:2": starting.ListRecordings(page=2),
    "record:long:cube:7:1:1": starting.NewRecording("long", "cube", length=7, koks=True, start=True),
    "own-dice:computer:long:mine:mars:0:0:1:1:none": starting.OwnDiceGame(
        "computer", "long", "mine", "mars", 0, koks=False, has_clock=True, start=True, clock="none"
    ),
    "own-level:computer:long:mine:mars:0:0:1:0:none": starting.ChooseOwnDiceLevel(
        "computer", "long", "mine", "mars", 0, koks=False, has_clock=True, start=False, clock="none"
    ),
    "players:7": entering.NamePlayers(table=7),
    "no-names:7": entering.SkipNames(table=7),
    "my-side:7:1": entering.ChooseSide(table=7, side=1),
    "rolled:7:12:6:5": entering.EnterRoll(table=7, version=12, first=6, second=5),
    "likely:7:12:3": entering.ChooseLikely(table=7, version=12, rank=3),
    "illegal:7": entering.EnterIllegalPlay(table=7),
    "gave-up?:7": entering.AskEnding(table=7),
    "gave-up:7:12:1:2": entering.EnterEnding(table=7, version=12, side=1, margin=2),
    "revise:7:12:play:2:5": correcting.Revise(table=7, version=12, revision="play", game=2, move=5),
    "recorded:7:2:10": correcting.ListRecorded(table=7, game=2, upto=10),
    "correct?:7:12:2:5:4:1:0": correcting.AskCorrection(
        table=7, version=12, game=2, move=5, number=4, has_choice=True, can_remove=False
    ),
    "discard?:7": correcting.AskDiscard(table=7),
    "review-recording:7": closing.ReviewRecording(table=7),
    "export-recording:7": closing.ExportRecording(table=7),
    "put-away:7": closing.PutAway(table=7),
    "delete-recording:7:1": closing.DeleteRecording(table=7, is_sure=True),
    "open:review:9": command.Place(screen="review", id=9),
}


@pytest.mark.parametrize("data", SENT)
def test_a_button_once_sent_keeps_its_meaning(data):
    assert read_code(data) == SENT[data]
    assert read_code(SENT[data].data) == SENT[data]


def kinds_of(base):
    """Those that have a code."""
    below = {kind for child in base.__subclasses__() for kind in kinds_of(child)}
    return below | {base} if "code" in vars(base) else below


def test_every_kind_of_the_chats_own_buttons_is_listed_here_and_has_a_route():
    assert kinds_of(Button) <= {*on.press, *on.group_press} <= set(map(type, SENT.values()))


def test_every_command_that_a_key_can_carry_is_listed_here():
    on_no_key = {moves.MakeMove, dice.ChooseNumber, dice.OfferNumber}
    on_no_key |= {invites.ShareInvite, invites.FollowInvite}
    shared = {kind for kind in kinds_of(command.Command) if kind.__module__.startswith("bot.dialogs")}
    assert shared - set(map(type, SENT.values())) == on_no_key


def test_every_page_has_one_composer():
    assert kinds_of(Page) == on.page.keys() ^ on.slow_page.keys()


async def test_the_keys_of_an_old_settings_message_still_set_what_they_named(club, anna):
    await anna.say("/settings")
    for name in ("home", "roll", "count", "shortcut", "tutor"):
        await anna.press(anna.last, f"set:{name}:1")
    await anna.press(anna.last, "set:talk:0")
    async with club.store() as store:
        assert (await store.people.get(anna.id)).settings == Preferences(
            home_left=True,
            rolls_by_hand=True,
            counts_down=True,
            shortcut=True,
            has_tutor=True,
            hears_talk=False,
        )
