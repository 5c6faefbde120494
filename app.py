"""The entry point: `streamlit run app.py`."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing

import streamlit as st
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware

from coach.pool import SearchPool, configured_workers
from coach.solver.warmup import precompile
from ui import assets, shell
from ui.adapter.startup import announce, forbid_address_lookups
from ui.adapter.tuning import tune
from ui.cookie import VisitorCookie
from ui.first_response import FirstResponse
from ui.routes import home_screen, importing, language, saved_data, sheets, storage

search_pool = SearchPool(configured_workers())


def draw_page() -> None:
    shell.run(search_pool)


@asynccontextmanager
async def lifespan(_: st.App) -> AsyncIterator[None]:
    precompile()
    assets.prepare()
    tune()
    forbid_address_lookups()
    announce()
    with closing(search_pool):
        yield


app = st.App(
    draw_page,
    lifespan=lifespan,
    routes=[
        assets.route,
        home_screen.route,
        *importing.ROUTES,
        *language.ROUTES,
        *saved_data.ROUTES,
        *sheets.ROUTES,
        *storage.ROUTES,
    ],
    middleware=[Middleware(GZipMiddleware, compresslevel=5), Middleware(VisitorCookie), Middleware(FirstResponse)],
    on_script_error=shell.apologise,
)
