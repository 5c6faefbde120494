"""Import. The answer is a stream of events: how far the work has come, and at last the reply."""

import asyncio
import json
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import BinaryIO

from starlette.requests import Request
from starlette.responses import Response, StreamingResponse

from activities.file_reply import FileReply, import_refusal, import_summary
from progress.archive import BadArchiveError
from progress.limits import MAX_FILE_MEGABYTES
from ui.routes.caller import calling_tab
from ui.routes.exchange import reply_html, route
from ui.routes.upload import discard, receive_file
from ui.tab import Tab

_MEGABYTES_WITHOUT_COOKIE = 5
"""Such a tab keeps everything in the server's memory."""
_SECONDS_BETWEEN_EVENTS = 0.25
_WORKERS = ThreadPoolExecutor(16, "import")
"""Their own, so that imports which wait for their turn hold up no other request."""


@dataclass
class _Importing:
    tab: Tab
    file: BinaryIO
    fraction: float = 0

    def run(self) -> FileReply:
        try:
            merged = self.tab.learner.import_stream(self.file, self._advance)
        except BadArchiveError as error:
            return import_refusal(error.message)
        self.tab.is_outdated = True
        return import_summary(merged, is_saved=self.tab.owner is not None)

    def _advance(self, fraction: float) -> None:
        self.fraction = fraction


def megabytes_allowed(tab: Tab) -> int:
    return MAX_FILE_MEGABYTES if tab.owner else _MEGABYTES_WITHOUT_COOKIE


async def _import(request: Request) -> Response:
    """Once the file has arrived, the work goes on to its end even if the line is cut."""
    tab = await calling_tab(request)
    importing = _Importing(tab, await receive_file(request, megabytes_allowed(tab)))
    work = asyncio.wrap_future(_WORKERS.submit(importing.run))
    work.add_done_callback(lambda _: discard(importing.file))

    async def events() -> AsyncIterator[str]:
        while not work.done():
            yield _event(fraction=importing.fraction)
            await asyncio.wait([work], timeout=_SECONDS_BETWEEN_EVENTS)
        yield _event(reply=reply_html(request, work.result()))

    # Neither our own compression nor nginx may hold the events back.
    return StreamingResponse(events(), headers={"x-accel-buffering": "no"}, media_type="text/event-stream")


def _event(**data: object) -> str:
    return f"data: {json.dumps(data)}\n\n"


ROUTES = [route("import", _import)]
