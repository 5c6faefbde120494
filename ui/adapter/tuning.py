"""Settings of the server process that keep its slowest answers quick."""

import gc
import logging
import socket
from contextlib import suppress

from streamlit.runtime import runtime

log = logging.getLogger("atout")

NO_SOCKET = "Streamlit's socket was not found, so answers may wait 40 ms."


def tune() -> None:
    """Call once the server has bound its port."""
    if not send_without_delay():
        log.warning(NO_SOCKET)
    # Streamlit rests for 5 ms after sending anything, such as the news that a run has begun, and the answer waits.
    vars(runtime)["MESSAGE_FLUSH_INTERVAL_SECS"] = 0.001
    # A full collection stops every visitor, so it skips what is loaded by now, and comes less often.
    gc.collect()
    gc.freeze()
    gc.set_threshold(5000)


def send_without_delay() -> list[socket.socket]:
    """Turn off Nagle's algorithm, which can hold the end of an answer for 40 ms, and return the sockets changed.

    Streamlit offers no handle on its listening socket, whose connections inherit the option.
    """
    changed = []
    for candidate in gc.get_objects():
        if type(candidate) is socket.socket:
            with suppress(OSError):
                candidate.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                changed.append(candidate)
    return changed
