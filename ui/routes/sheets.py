"""The worksheet and the cheat sheet as files. The request carries all that they depend on, so any copy can answer."""

from anyio import CapacityLimiter, to_thread
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from activities.worksheet_order import read_order
from engine.rules import parse_rules
from ui.practice.worksheet import worksheet_html
from ui.reference import cheat_sheet
from ui.routes.exchange import attachment, route, voice_of

_ONE_AT_A_TIME = CapacityLimiter(1)
"""So that however many sheets are asked for, the games keep their share of the processor."""


async def _worksheet(request: Request) -> Response:
    order, voice = read_order(request.query_params), voice_of(request)
    document = await to_thread.run_sync(lambda: worksheet_html(order.worksheet(), voice), limiter=_ONE_AT_A_TIME)
    return HTMLResponse(document, headers=attachment(request, f"{order.rules.game}-{order.kind}-{order.number}.html"))


async def _cheat_sheet(request: Request) -> Response:
    rules = parse_rules(request.query_params.get("rules", ""))
    document = await to_thread.run_sync(cheat_sheet.document, rules, voice_of(request), limiter=_ONE_AT_A_TIME)
    return HTMLResponse(document, headers=attachment(request, f"{rules.game}-cheat-sheet.html"))


ROUTES = [route("worksheet", _worksheet), route("cheat-sheet", _cheat_sheet)]
