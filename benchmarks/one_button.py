"""The yardstick for `click` and `load`: the least that a Streamlit page can do, in a process tuned like the site's."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import streamlit as st

from ui.adapter.tuning import tune


def page() -> None:
    st.session_state["clicks"] = st.session_state.get("clicks", 0) + st.button("Click")
    st.html(f'<p id="after-{st.session_state["clicks"]}">Clicked</p>')


@asynccontextmanager
async def lifespan(_: st.App) -> AsyncIterator[None]:
    tune()
    yield


app = st.App(page, lifespan=lifespan)
