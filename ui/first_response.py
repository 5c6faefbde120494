"""The answer to a request for a page: its title and preview, its first paint, and the scripts that bring it to life."""

import logging
import re
from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from anyio import move_on_after, to_thread
from markupsafe import Markup
from starlette.requests import Request
from starlette.responses import HTMLResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from activities.address import LANG, Address, Route
from activities.preview import preview_of
from progress.learner import Learner
from ui.adapter.index_page import start_up_html
from ui.assets import file_text
from ui.cookie import visitor_id
from ui.first_paint import Onlooker, bare_frame, first_paint
from ui.site_address import path_prefix, whole_address
from ui.templating import render
from ui.visitor import learner_for, note_languages

T = TypeVar("T")
log = logging.getLogger("atout")

SECONDS_FOR_SETTINGS = 1.0
"""After that the page is painted as for a stranger, and the live page puts it right."""
SECONDS_FOR_PAINTING = 5.0

_HEADERS = {"cache-control": "private, no-cache", "vary": "Cookie, Accept-Language"}
_PAGE_LINK = re.compile(rf'(?P<page><a [^>]*?\bhref="\./(?:{"|".join(Route)}))(?P<query>\?[^"#]*)?(?=["#])')


class FirstResponse:
    """ASGI middleware that answers in place of Streamlit's own page, which is blank until its scripts have run."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        name = _page_name(scope)
        if name is None:
            await self.app(scope, receive, send)
            return
        request, is_known = Request(scope), name in tuple(Route)
        address = Address.of(Route(name) if is_known else Route.HOME, request.query_params)
        visitor = await _onlooker(request.cookies)
        note_languages(visitor, request.headers, request.query_params.get(LANG, ""))
        parts = await _in_time(SECONDS_FOR_PAINTING, partial(first_paint, address, visitor))
        document = await to_thread.run_sync(_document, request, address, visitor, parts)
        await HTMLResponse(document, 200 if is_known else 404, _HEADERS)(scope, receive, send)


def _page_name(scope: Scope) -> str | None:
    """None unless a page is asked for. Programs that make previews do not say that they want HTML."""
    folder, _, name = scope.get("path", "").rpartition("/")
    if scope.get("method") not in ("GET", "HEAD") or folder != path_prefix():
        return None
    wants_html = "text/html" in Request(scope).headers.get("accept", "")
    return name if name in tuple(Route) or (wants_html and not name.endswith(".webmanifest")) else None


async def _onlooker(cookies: Mapping[str, str]) -> Onlooker:
    def with_settings_read() -> Onlooker:
        visitor = Onlooker(learner_for(cookies))
        visitor.voice()
        return visitor

    known = await _in_time(SECONDS_FOR_SETTINGS, with_settings_read) if visitor_id(cookies) else None
    return known or await to_thread.run_sync(lambda: Onlooker(Learner()))


async def _in_time(seconds: float, work: Callable[[], T]) -> T | None:
    """None if the work is late or fails. The live page does not depend on it."""
    try:
        with move_on_after(seconds):
            return await to_thread.run_sync(work, abandon_on_cancel=True)
    except Exception:
        log.exception("A page's first paint failed")
    return None


def _document(request: Request, address: Address, visitor: Onlooker, parts: list[Markup] | None) -> str:
    return render(
        "document.html",
        visitor.voice(),
        preview=preview_of(address),
        whole_address=partial(whole_address, request),
        styles=Markup(file_text("site.css")),
        start_up=start_up_html(),
        parts=[_keeping_language(part, visitor.link_language) for part in parts or bare_frame(address, visitor)],
    )


def _keeping_language(html: Markup, language: str | None) -> Markup:
    """Each link to a page gains the address's language, as no script may be there to carry it."""

    def with_language(link: re.Match[str]) -> str:
        query = link["query"] or ""
        if re.search(rf"[?;]{LANG}=", query):
            return link[0]
        return f"{link[0]}{'&amp;' if query else '?'}{LANG}={language}"

    return Markup(_PAGE_LINK.sub(with_language, str(html))) if language else html
