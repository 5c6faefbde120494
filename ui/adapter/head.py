"""Puts the site's own title, styles and script into Streamlit's page, so that they are there before the first run."""

import re

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ui.templating import render
from words.voice import Voice

# Without these the page comes whole and uncompressed, and can be edited.
_DROPPED = (b"accept-encoding", b"if-none-match", b"if-modified-since", b"range")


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
                body = _edited(b"".join(part["body"] for part in held[1:]))
                headers = MutableHeaders(scope=held[0])
                headers["content-length"] = str(len(body))
                del headers["etag"], headers["last-modified"]
                await send(held[0])
                await send({"type": "http.response.body", "body": body})

        kept = [header for header in scope["headers"] if header[0] not in _DROPPED]
        await self.app({**scope, "headers": kept}, receive, send_edited)


def _edited(page: bytes) -> bytes:
    if b'<div id="root">' not in page:
        return page
    additions = f"{render('head.html', Voice())}</head>"
    page = re.sub(rb'<link rel="shortcut icon"[^>]*>', b"", page)
    return page.replace(b"<title>Streamlit<", b"<title>Atout<").replace(b"</head>", additions.encode())
