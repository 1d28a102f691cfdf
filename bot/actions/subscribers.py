"""What follows from the actions' events, whichever front end they came from."""

from bot.actions.clubs.progress import follow_tables
from bot.actions.clubs.quizzes import set_when_found
from bot.actions.clubs.seasons import count_for_season
from bot.actions.core import Subscriber
from bot.actions.lessons import count_tasks
from bot.actions.lobby.forgetting import erase_history
from bot.actions.online import rate_match
from bot.actions.play.flow import count_results
from bot.actions.play.scores import count_level_scores
from bot.actions.position import end_failed_work
from bot.actions.puzzle import count_attempts
from bot.actions.review.reviews import order_reviews

SUBSCRIBERS: tuple[Subscriber, ...] = (
    rate_match,
    count_results,
    count_level_scores,
    count_for_season,
    follow_tables,
    set_when_found,
    order_reviews,
    count_attempts,
    count_tasks,
    end_failed_work,
    erase_history,
)
