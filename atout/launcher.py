"""`atout serve`: start the site."""

import argparse
import runpy
import socket
import sys

from atout import _ROOT

DEFAULT_PORT = 8501


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=_port, help=f"default: the first free port from {DEFAULT_PORT}")
    parser.add_argument("--host", default="127.0.0.1", help="the address to listen on (default: %(default)s)")
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    parser.set_defaults(run=_serve)


def _port(text: str) -> int:
    if not (text.isascii() and text.isdigit() and 0 < int(text) < 65536):
        raise argparse.ArgumentTypeError("a port is a number from 1 to 65535")
    return int(text)


def _serve(options: argparse.Namespace) -> int:
    for port in [options.port] if options.port else range(DEFAULT_PORT, DEFAULT_PORT + 100):
        try:
            family = socket.AF_INET6 if ":" in options.host else socket.AF_INET
            socket.create_server((options.host, port), family=family).close()
            break
        except OSError as error:
            problem = error
    else:
        print(f"atout: cannot listen on {options.host} port {port}: {problem.strerror}", file=sys.stderr)
        return 1
    flags = {"server.port": port, "server.address": options.host, "server.headless": options.no_browser}
    # In this process, so that a signal sent to `atout` reaches the server, on Windows too.
    sys.argv = ["streamlit", "run", str(_ROOT / "app.py"), *(f"--{name}={value}" for name, value in flags.items())]
    runpy.run_module("streamlit", run_name="__main__")
    return 0
