"""What cannot wait, and is therefore shown over whatever else a window has open."""

from bot.domain.play.timer import TimeControl
from bot.views.play.table import table_view
from bot.webapp.frames.parts import Json, button, link
from bot.webapp.window import Place, Window


async def call_for(window: Window) -> Json | None:
    """A button: to confirm an opponent who has been found, or back to a table where the clock is running."""
    viewer, words = window.person, window.words
    async with window.core.database.reading() as store:
        search, tables = await store.searches.find(viewer.id), await store.tables.running(viewer.id)
    if search and search.answer_by:
        return button(words("app-call-ready"), "confirm")
    for table in tables:
        is_quick = table.timer.control in (TimeControl.MOVE, TimeControl.LIVE)
        if is_quick and table.decider == viewer.id and window.place != Place("table", table.id):
            return link(words("app-call-move", table=table_view(table, viewer, 0).label), "table", table.id)
    return None
