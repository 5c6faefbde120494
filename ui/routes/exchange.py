"""What the routes share: their addresses, the guard against other sites, and the two kinds of answer."""

from collections.abc import Awaitable, Callable
from urllib.parse import quote

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from activities.file_reply import FileReply
from engine.cards import MalformedError
from ui.templating import render
from words.language_choice import language_named
from words.voice import ENGLISH, Deck, Voice

TAB_HEADER = "atout-tab"
REPLY_HEADER = "atout-reply"


class RefusalError(Exception):
    def __init__(self, status: int, reply: FileReply) -> None:
        self.status, self.reply = status, reply


def route(name: str, answer: Callable[[Request], Awaitable[Response]]) -> Route:
    """Only the site's own script can call it: a browser lets no other site send a header of its choosing."""

    async def guarded(request: Request) -> Response:
        response: Response
        try:
            response = await answer(request) if TAB_HEADER in request.headers else Response(status_code=403)
        except MalformedError as error:
            response = reply_response(request, FileReply(error.message, "bad"), 422)
        except RefusalError as refusal:
            response = reply_response(request, refusal.reply, refusal.status)
        response.headers.update({"cache-control": "no-store", "x-content-type-options": "nosniff"})
        return response

    return Route(f"/{{prefix:path}}_files/{name}", guarded, methods=["POST"])


def voice_of(request: Request) -> Voice:
    """The page says which, since a visitor without a cookie has no settings here."""
    deck = request.query_params.get("deck", "")
    language = language_named(request.query_params.get("language", "")) or ENGLISH
    return Voice(language, Deck(deck) if deck in tuple(Deck) else Deck.STANDARD)


def reply_html(request: Request, reply: FileReply) -> str:
    return render("files/reply.html", voice_of(request), reply=reply)


def reply_response(request: Request, reply: FileReply, status: int = 200) -> Response:
    """Its header tells it from the error page of a proxy."""
    return HTMLResponse(reply_html(request, reply), status, {REPLY_HEADER: "body"})


def attachment(request: Request, name: str, remark: FileReply | None = None) -> dict[str, str]:
    """The headers of a file to be saved, and of what the page should say about it."""
    headers = {"content-disposition": f'attachment; filename="{name}"'}
    return headers | {"atout-remark": quote(reply_html(request, remark))} if remark else headers
