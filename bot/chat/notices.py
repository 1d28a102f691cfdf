"""The chat's subscription: every event that a chat hears of."""

from collections.abc import Awaitable, Callable
from typing import Any

from bot.actions.core import Transaction
from bot.chat.clubs.notices import routes
from bot.chat.coach import notices
from bot.chat.kit.site import Site
from bot.chat.lobby import notices as people
from bot.chat.online import notices as online
from bot.chat.play import notices as tables
from bot.chat.position import notices as positions
from bot.chat.review import notices as study
from bot.domain import events
from bot.domain.position.analysis import AnalysisChanged, PlayForbidden

NOTICES: dict[type[events.Event], Callable[[Transaction, Any], Awaitable[None]]] = {
    events.TableOpened: tables.opened,
    events.TableMoved: tables.moved,
    events.HintGiven: tables.redraw_for_decider,
    events.ClockStopped: tables.redraw_for_decider,
    events.GameFinished: tables.game_finished,
    events.MatchFinished: tables.match_finished,
    events.OfferMade: tables.offer_made,
    events.OfferDeclined: tables.offer_declined,
    events.RematchAsked: tables.rematch_asked,
    events.RematchDeclined: tables.rematch_declined,
    events.FingerprintRenewed: tables.post_fingerprint,
    events.SecretRevealed: tables.secret_revealed,
    events.NumberChosen: tables.number_chosen,
    events.AlarmRang: tables.alarm_rang,
    events.BoardLeft: tables.board_left,
    events.PhraseSaid: online.phrase_said,
    events.SearchBegun: online.search_changed,
    events.ReadyAsked: online.search_changed,
    events.SearchHeld: online.search_changed,
    events.SearchResumed: online.search_changed,
    events.SearchEnded: online.search_ended,
    events.InviteClosed: people.invite_closed,
    events.SettingsChanged: people.settings_changed,
    events.PersonLeft: people.left,
    events.PersonForgotten: people.forgotten,
    events.JobFailed: study.job_failed,
    events.ReviewProgressed: study.review_progressed,
    events.ReviewFinished: study.review_finished,
    AnalysisChanged: positions.analysis_changed,
    PlayForbidden: positions.play_forbidden,
    events.FileRead: notices.file_read,
    events.ZipProgressed: notices.zip_progressed,
    events.UploadsSettled: notices.uploads_settled,
    events.ExerciseKept: notices.exercise_kept,
    events.MoveQuestioned: tables.redraw_for_decider,
    events.MoveTakenBack: notices.move_taken_back,
    events.ExerciseBegun: study.draw_exercise,
    events.ExerciseEnded: study.draw_exercise,
}


async def tell_chats(site: Site, tx: Transaction, event: events.Event) -> None:
    if notice := NOTICES.get(type(event)):
        await notice(tx, event)
    elif isinstance(event, events.FeedbackLeft) and site.admin_chat:
        await people.forward_feedback(tx, site.admin_chat, event.text)
    if notice := routes.NOTICES.get(type(event)):
        await notice(tx, event)
