"""For the language switch: remembers the visitor's choice."""

from anyio import to_thread
from starlette.requests import Request
from starlette.responses import Response

from activities.settings import LANGUAGE
from ui.routes.exchange import route, voice_of
from ui.visitor import learner_for

_REMEMBERED, _NOT_REMEMBERED = 204, 202


def _remembers_choice(request: Request) -> bool:
    learner = learner_for(request.cookies)
    learner.set_setting(LANGUAGE.key, voice_of(request).language)
    return learner.problem is None


async def _choose(request: Request) -> Response:
    """If nothing can be saved, the page keeps the language in its address instead."""
    is_remembered = await to_thread.run_sync(_remembers_choice, request)
    return Response(status_code=_REMEMBERED if is_remembered else _NOT_REMEMBERED)


ROUTES = [route("language", _choose)]
