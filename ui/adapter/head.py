"""Puts the site's own title, styles and script into Streamlit's page, so that they are there before the first run."""

import re

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ui.templating import render
from words.voice import Voice

_TITLE = b"<title>Streamlit<"
# Without these the page comes whole and uncompressed, and can be edited.
_DROPPED = (b"accept-encoding", b"if-none-match", b"if-modified-since", b"range")


class UnknownPageError(RuntimeError):
    """Streamlit's page no longer has the shape that `edited` expects."""


class PageHead:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") != "GET" or "text/html" not in Headers(scope=scope).get("accept", ""):
            await self.app(scope, receive, send)
            return
        held: list[Message] = []

        async def send_edited(message: Message) -> None:
            starts_page = "headers" in message and "text/html" in MutableHeaders(scope=message).get("content-type", "")
            if not (held or starts_page):
                await send(message)
                return
            held.append(message)
            if not starts_page and not message.get("more_body"):
                body = edited(b"".join(part["body"] for part in held[1:]))
                headers = MutableHeaders(scope=held[0])
                headers["content-length"] = str(len(body))
                del headers["etag"], headers["last-modified"]
                await send(held[0])
                await send({"type": "http.response.body", "body": body})

        kept = [header for header in scope["headers"] if header[0] not in _DROPPED]
        await self.app({**scope, "headers": kept}, receive, send_edited)


def edited(page: bytes) -> bytes:
    """Streamlit's page with our own head. Any other HTML, such as a download, is left as it is."""
    if b'<div id="root">' not in page:
        return page
    if _TITLE not in page or b"</head>" not in page:
        raise UnknownPageError
    additions = f"{render('head.html', Voice())}</head>"
    page = re.sub(rb'<link rel="shortcut icon"[^>]*>', b"", page)
    return page.replace(_TITLE, b"<title>Atout<").replace(b"</head>", additions.encode())
