"""Settings of the server process that keep its slowest answers quick."""

import gc
import socket
from contextlib import suppress


def tune() -> None:
    """Call once the server has bound its port."""
    # Streamlit's socket has Nagle's algorithm on, which can hold the end of an answer for 40 ms. It offers no
    # handle on that socket, whose connections inherit the option.
    for bound in gc.get_objects():
        if type(bound) is socket.socket:
            with suppress(OSError):
                bound.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    # A full collection stops every visitor, so it skips what is loaded by now, and comes less often.
    gc.collect()
    gc.freeze()
    gc.set_threshold(5000)
