"""`atout serve` as a process, in which opening a browser and reaching another host are mocked."""

import sys

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from support import site

# The server is told to listen on every address, and is given loopback instead.
MOCKED = """
import socket, sys, webbrowser

def loopback_only(real):
    def guarded(self, address):
        if isinstance(address, tuple) and address[0] not in ("127.0.0.1", "::1"):
            print("REACHED FOR", address, flush=True)
            raise OSError("mocked")
        return real(self, address)
    return guarded

def look_up(host, *rest, real=socket.getaddrinfo, **options):
    if host not in (None, "127.0.0.1", "0.0.0.0"):
        print("REACHED FOR", host, flush=True)
        raise socket.gaierror("mocked")
    return real(host, *rest, **options)

def bind(self, address, real=socket.socket.bind):
    return real(self, ("127.0.0.1", address[1]) if address[0] == "0.0.0.0" else address)

socket.socket.connect, socket.socket.bind = loopback_only(socket.socket.connect), bind
socket.getaddrinfo = look_up
webbrowser.open = lambda url: print("OPENED", url, flush=True)

from atout.cli import main
sys.exit(main(sys.argv[1:]))
"""


def started(folder, *flags, env=None):
    return site.serve(folder, env=env or {}, command=[sys.executable, "-c", MOCKED, *flags, "--port"])


def test_the_site_opens_in_the_browser_and_says_where_it_is(tmp_path):
    with started(tmp_path, env={"STREAMLIT_SERVER_BASE_URL_PATH": "cards"}) as server:
        log = server.log.read_text()
    assert f"Atout is at {server.url}/" in log
    assert f"OPENED {server.url}/" in log


def test_listening_on_every_address_asks_no_other_host(tmp_path):
    with started(tmp_path, "--host", "0.0.0.0", "--no-browser") as server:
        with pytest.raises(InvalidStatus):
            connect(f"ws://127.0.0.1:{server.port}/_stcore/stream", origin="http://elsewhere.test", proxy=None)
        log = server.log.read_text()
    assert f"Atout is at http://localhost:{server.port}/" in log
    assert "REACHED FOR" not in log and "OPENED" not in log
