"""What ui/adapter assumes of Streamlit's server. tests/browser/test_adapter_in_browser.py has its page."""

import re
import socket
from pathlib import Path

import pytest
from streamlit.proto.BackMsg_pb2 import BackMsg

from ui.adapter import index_page, tuning

UI = Path(tuning.__file__).parents[1]
INTERNALS = re.compile(
    r"data-testid|data-stale|data-test-script|\.st[A-Z]|\bst(App|Html|Main)\b|setStateValue|PopStateEvent"
    r"|streamlit\.(runtime|components|web|proto)|st\.components|\bst\.query_params|data-test-connection|WebSocket"
    r"|__streamlit"
)


def test_nothing_outside_the_adapter_names_an_internal():
    sources = [path for path in UI.rglob("*") if path.suffix in (".py", ".js", ".css", ".html")]
    naming = {path.relative_to(UI).parts[0] for path in sources if INTERNALS.search(path.read_text("utf-8"))}
    assert naming == {"adapter"}


def test_the_sites_own_page_loads_all_that_streamlits_needs():
    page = (index_page.FOLDER / "index.html").read_text("utf-8").partition("</head>")[0]
    files = index_page.streamlit_files()
    left_out = set(re.findall(r'(?:src|href)="([^"]+)"', page)) - {
        files.script,
        files.upright_font,
        *files.later_scripts,
    }
    [sheet] = [address for address in left_out if address.endswith(".css")]
    assert left_out == {sheet, "./favicon.png", "./_stcore/agent/openapi.json"}
    assert re.findall(r"<script>\s*(.*?)\s*</script>", page, re.DOTALL) == ["window.prerenderReady = false"]
    rules = re.findall(r"[^{}]+\{[^{}]*\}", (index_page.FOLDER / sheet).read_text("utf-8"))
    assert [rule for rule in rules if not re.search("@font-face|katex", rule)] == []


def test_a_page_that_has_changed_shape_is_refused_loudly(tmp_path):
    (tmp_path / "index.html").write_text('<script src="./other.js"></script><div id="root"></div>')
    with pytest.raises(index_page.UnknownPageError):
        index_page.streamlit_files(tmp_path)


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
