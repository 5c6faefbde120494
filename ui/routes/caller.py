"""Whose data a request may touch."""

from anyio import to_thread
from starlette.requests import Request

from activities.file_reply import FileReply
from ui.cookie import visitor_id
from ui.routes.exchange import TAB_HEADER, RefusalError
from ui.tab import Tab, tab_named
from ui.visitor import learner_for
from words.message import Message

_WRONG_COPY = 421
"""A proxy cannot steer a request that has no cookie, so the page tries again, to reach the other copies."""

_TAB_NOT_FOUND = Message(
    "The site has no cookie from this browser, and cannot find this tab. Wait a moment, and try again."
)


async def calling_tab(request: Request) -> Tab:
    """The tab that sent the request or, if that is gone, a new one for its cookie. Raises RefusalError."""
    if tab := tab_named(request.headers[TAB_HEADER], request.cookies):
        return tab
    if not (owner := visitor_id(request.cookies)):
        raise RefusalError(_WRONG_COPY, FileReply(_TAB_NOT_FOUND, "bad"))
    return Tab(await to_thread.run_sync(learner_for, request.cookies), owner)
