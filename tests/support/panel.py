"""Panels, driven as the browser would drive them: under AppTest, and in Chromium."""

import json
import re
import secrets
from html import unescape

from support.pages import deliver
from support.site import settled


def _panel(app):
    protos = (component.proto for component in app.get("bidi_component"))
    proto = next(proto for proto in protos if "html" in json.loads(proto.bytes))
    return proto.id.split("-", 2)[2], json.loads(proto.bytes)


def markup(app):
    return _panel(app)[1]["html"]


def address(app):
    return _panel(app)[1]["receipt"]["address"]


def text(app):
    """What the panel reads as, with each card chip as its name."""
    named = re.sub(r'<span class="chip"[^>]*aria-label="([^"]*)".*?</span>', r"\1", markup(app))
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", named)).split())


def tap(do, **fields):
    return {"id": secrets.token_hex(8), "action": do, "fields": {"do": do, **fields}}


def send(app, *taps):
    key, data = _panel(app)
    return deliver(app, key, data["receipt"], taps)


def answered(page):
    page.locator('.form-panel[aria-busy="false"]').wait_for()
    settled(page)


def press(page, *actions):
    for action in actions:
        page.locator(f'button[value="{action}"]:visible').first.click()
        answered(page)


def fits(page):
    """Whether nothing of the page sticks out sideways. A name that is cut short is as wide as what cuts it."""
    return page.evaluate(
        """[...document.querySelectorAll('[data-testid=stMain] *')]
           .filter(one => !one.matches('bdi') || getComputedStyle(one.parentElement).overflowX !== 'hidden')
           .every(one => !one.checkVisibility() || one.getBoundingClientRect().right <= innerWidth)"""
    )
