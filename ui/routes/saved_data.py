"""Export, and "Delete my data"."""

from datetime import date

from anyio import to_thread
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse

from activities.file_reply import FileReply, deletion_reply
from progress.exporting import PARTIAL
from ui.routes.caller import calling_tab
from ui.routes.exchange import attachment, reply_response, route


async def _export(request: Request) -> Response:
    tab = await calling_tab(request)
    export = await to_thread.run_sync(tab.learner.export_stream)
    if export.is_partial:
        headers = attachment(request, f"atout-{date.today()}-partial.json", FileReply(PARTIAL, "hint"))
    else:
        headers = attachment(request, f"atout-{date.today()}.json")
    return StreamingResponse(export.chunks, headers=headers, media_type="application/json")


async def _delete(request: Request) -> Response:
    tab = await calling_tab(request)
    is_deleted = await to_thread.run_sync(tab.learner.delete)
    tab.is_outdated = True
    return reply_response(request, deletion_reply(is_deleted))


ROUTES = [route("export", _export), route("delete", _delete)]
