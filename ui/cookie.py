"""The cookie that tells visitors apart: a random token, of which storage sees only a hash."""

import hashlib
import re
import secrets
from collections.abc import Mapping

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ui.site_address import is_https, path_prefix

COOKIE = "atout_visitor"
_TOKEN = re.compile(r"[A-Za-z0-9_-]{43}")
_LIFETIME = 400 * 24 * 3600  # The longest that browsers allow. Every visit renews it.


def visitor_id(cookies: Mapping[str, str]) -> str | None:
    """The id under which this browser's data is stored, or None if it sent no cookie of ours."""
    token = _token(cookies)
    return hashlib.sha256(token.encode()).hexdigest() if token else None


class VisitorCookie:
    """ASGI middleware that sets or renews the cookie whenever a page is loaded.

    Scripts and pictures never carry it: they are fetched in parallel, and shared caches keep them.
    """

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["method"] != "GET":
            await self.app(scope, receive, send)
            return

        async def send_with_cookie(message: Message) -> None:
            if message["type"] == "http.response.start":
                request, headers = HTTPConnection(scope), MutableHeaders(scope=message)
                # "Not modified" names no content type, so there the request must tell what it was for.
                kind = request.headers.get("accept") if message["status"] == 304 else headers.get("content-type")
                if (kind or "").startswith("text/html"):
                    headers.append("set-cookie", _set_cookie(request))
                    headers["cache-control"] = "private, no-cache"
            await send(message)

        await self.app(scope, receive, send_with_cookie)


def _token(cookies: Mapping[str, str]) -> str | None:
    token = cookies.get(COOKIE)
    return token if isinstance(token, str) and _TOKEN.fullmatch(token) else None


def _set_cookie(request: HTTPConnection) -> str:
    token = _token(request.cookies) or secrets.token_urlsafe(32)
    path, secure = path_prefix() or "/", "; Secure" if is_https(request) else ""
    return f"{COOKIE}={token}; Max-Age={_LIFETIME}; Path={path}; HttpOnly; SameSite=Lax{secure}"
