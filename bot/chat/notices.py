"""The chat's subscription: every event that a chat hears of."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Any

from bot.actions.core import Transaction
from bot.chat.clubs.notices import quizzes, tournaments, watching
from bot.chat.coach import notices as coach
from bot.chat.kit.site import Site
from bot.chat.lobby import notices as lobby
from bot.chat.online import notices as online
from bot.chat.play import notices as play
from bot.chat.position import notices as position
from bot.chat.review import notices as review
from bot.domain import events
from bot.domain.clubs.events import DeadlineNeared, PlayerReadied, QuizSet, TournamentChanged
from bot.domain.position import AnalysisChanged, PlayForbidden

NOTICES: dict[type[events.Event], Sequence[Callable[[Transaction, Any], Awaitable[None]]]] = {
    events.TableOpened: [play.opened],
    events.TableMoved: [play.moved, watching.moved],
    events.HintGiven: [play.redraw_for_decider],
    events.ClockStopped: [play.redraw_for_decider],
    events.MoveQuestioned: [play.redraw_for_decider],
    events.MoveTakenBack: [play.move_taken_back],
    events.GameFinished: [play.game_finished],
    events.MatchFinished: [play.match_finished, watching.match_finished],
    events.OfferMade: [play.offer_made],
    events.OfferDeclined: [play.offer_declined],
    events.RematchAsked: [play.rematch_asked],
    events.RematchDeclined: [play.rematch_declined],
    events.FingerprintRenewed: [play.post_fingerprint],
    events.SecretRevealed: [play.secret_revealed],
    events.NumberChosen: [play.number_chosen],
    events.AlarmRang: [play.alarm_rang],
    events.BoardLeft: [play.board_left],
    events.InviteClosed: [lobby.invite_closed],
    events.SettingsChanged: [lobby.settings_changed],
    events.PersonLeft: [lobby.left],
    events.PersonForgotten: [lobby.forgotten],
    events.PhraseSaid: [online.phrase_said],
    events.SearchBegun: [online.search_changed],
    events.ReadyAsked: [online.search_changed],
    events.SearchHeld: [online.search_changed],
    events.SearchResumed: [online.search_changed],
    events.SearchEnded: [online.search_over],
    TournamentChanged: [tournaments.changed],
    PlayerReadied: [tournaments.readied],
    DeadlineNeared: [tournaments.deadline_neared],
    QuizSet: [quizzes.quiz_set],
    events.JobFailed: [review.job_failed, watching.review_ended],
    events.ReviewProgressed: [review.review_progressed],
    events.ReviewFinished: [review.review_finished, watching.review_ended],
    events.FileRead: [review.file_read],
    events.ZipProgressed: [review.zip_progressed],
    events.UploadsSettled: [review.uploads_settled],
    events.ExerciseBegun: [coach.draw_exercise],
    events.ExerciseEnded: [coach.draw_exercise],
    events.ExerciseDropped: [coach.draw_exercise],
    events.ExerciseKept: [coach.exercise_kept],
    AnalysisChanged: [position.analysis_changed],
    PlayForbidden: [position.play_forbidden],
}


async def tell_chats(site: Site, tx: Transaction, event: events.Event) -> None:
    for notice in NOTICES.get(type(event), ()):
        await notice(tx, event)
    if isinstance(event, events.FeedbackLeft) and site.admin_chat:
        await lobby.forward_feedback(tx, site.admin_chat, event.text)
