"""The yardstick for `benchmarks.click`: the least that a Streamlit page can do."""

import streamlit as st

st.session_state["clicks"] = st.session_state.get("clicks", 0) + st.button("Click")
st.html(f'<p id="after-{st.session_state["clicks"]}">Clicked</p>')
