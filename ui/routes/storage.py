"""For the storage notice: whether the work has been saved yet, and the choice between two versions of it."""

from contextlib import suppress

from anyio import to_thread
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from progress.problems import StorageError
from ui.routes.exchange import route, voice_of
from ui.storage_notice import THIS_PROCESS, ending_for, notice_for
from ui.templating import render
from ui.visitor import learner_for


def _notice_after_choice(request: Request) -> str:
    learner = learner_for(request.cookies)
    with suppress(StorageError):  # The notice then tells of it.
        match request.query_params.get("choice"):
            case "switch":
                learner.switch_to_spares()
            case "keep":
                learner.discard_spares()
    held_by = request.query_params.get("process", THIS_PROCESS)
    notice = notice_for(learner) or ending_for(learner, held_by)
    return render("storage_notice.html", voice_of(request), notice=notice, process=held_by)


async def _notice(request: Request) -> Response:
    return HTMLResponse(await to_thread.run_sync(_notice_after_choice, request))


ROUTES = [route("storage", _notice)]
