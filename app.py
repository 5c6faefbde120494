"""The entry point: `streamlit run app.py`."""

import streamlit as st
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware

from ui import assets, shell
from ui.cookie import VisitorCookie
from ui.head import PageHead

app = st.App(
    shell.run,
    routes=[assets.route],
    middleware=[Middleware(GZipMiddleware, compresslevel=5), Middleware(VisitorCookie), Middleware(PageHead)],
    on_script_error=shell.apologise,
)
