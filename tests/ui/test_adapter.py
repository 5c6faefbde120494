"""What ui/adapter assumes of Streamlit's server. tests/browser/test_adapter_in_browser.py has its page."""

import re
import socket
from pathlib import Path

import pytest
import streamlit
from streamlit.proto.BackMsg_pb2 import BackMsg

from ui.adapter import head, tuning

UI = Path(head.__file__).parents[1]
INTERNALS = re.compile(
    r"data-testid|data-stale|data-test-script|\.st[A-Z]|\bst(App|Html|Main)\b|setStateValue|PopStateEvent"
    r"|streamlit\.(runtime|components|web|proto)|st\.components|\bst\.query_params|data-test-connection|WebSocket"
)


def test_nothing_outside_the_adapter_names_an_internal():
    sources = [path for path in UI.rglob("*") if path.suffix in (".py", ".js", ".css", ".html")]
    naming = {path.relative_to(UI).parts[0] for path in sources if INTERNALS.search(path.read_text("utf-8"))}
    assert naming == {"adapter"}


def test_streamlits_page_takes_our_head():
    page = head.edited((Path(streamlit.__file__).parent / "static" / "index.html").read_bytes()).decode()
    assert "<title>Atout</title>" in page
    assert page.count("site.css") == page.count("site.js") == page.count('icon"') == 1


def test_a_page_that_has_changed_shape_is_refused_loudly():
    with pytest.raises(head.UnknownPageError):
        head.edited(b'<html><head><title>Other</title></head><div id="root"></div></html>')


def test_streamlit_still_rests_between_sendings_by_the_name_that_is_tuned():
    assert "asyncio.sleep(MESSAGE_FLUSH_INTERVAL_SECS)" in Path(tuning.runtime.__file__).read_text("utf-8")


def test_a_listening_socket_is_found_and_told_not_to_delay():
    with socket.create_server(("127.0.0.1", 0)) as server:
        assert not server.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
        assert server in tuning.send_without_delay()
        assert server.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


def test_the_heartbeat_that_the_browser_sends_is_streamlits():
    heartbeat = list(BackMsg(app_heartbeat=True).SerializeToString())
    assert f"HEARTBEAT = new Uint8Array({heartbeat})" in (UI / "adapter" / "socket.js").read_text("utf-8")
