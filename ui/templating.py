"""The templates in `ui/templates/`. They escape all that they are given, and render any message that they print.

Within one, `_("…", name=value)` is a `Message`, and `counted`, `in_context`, `Link` and `href` are as in Python. In an
attribute, an `<option>` or a `<title>`, write `message | spoken`. A line break between two tags is dropped.
"""

import re
from contextvars import ContextVar
from functools import lru_cache, singledispatch
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.ext import Extension
from markupsafe import Markup

from activities.address import Route, href, rule_href
from activities.rule_names import rules_name
from activities.scene import Block
from activities.trick_list import TrickLine
from engine.cards import Card
from engine.rules import Game
from ui import glyphs
from ui.art.decks import index
from ui.assets import picture, url
from ui.qr import qr_code
from ui.review.plot import PlotLayout
from words.message import Link, Message, all_of, alone, any_of, counted, in_context
from words.render import speech
from words.rows import row_of
from words.voice import Deck, Voice

FOLDER = Path(__file__).parent / "templates"

_voice: ContextVar[Voice] = ContextVar("voice")


def render(template: str, voice: Voice, /, **values: object) -> Markup:
    outer = _voice.set(voice)
    try:
        return Markup(ENVIRONMENT.get_template(template).render(values).strip())
    finally:
        _voice.reset(outer)


@singledispatch
def block_html(block: Block, voice: Voice) -> Markup:
    """Draws a block by the template named after its class. A block that needs arithmetic registers a function."""
    name = re.sub(r"(?<!^)(?=[A-Z])", "_", type(block).__name__).lower()
    return render(f"blocks/{name}.html", voice, block=block)


# The list of tricks is sent with every move, and only its last line is new.
block_html.register(TrickLine, lru_cache(maxsize=1024)(block_html.dispatch(Block)))


class _JoinedLines(Extension):
    """White space between tags would show between inline elements, and defeat the selector `:empty`."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        # The break becomes a comment, so that an error still names the right line.
        return re.sub(r"(>|[%}#]\})(\s*\n\s*)(?=<|\{[%{#])", r"\1{#\2#}", source)


def _in_deck(deck: Deck | None) -> Voice:
    voice = _voice.get()
    return Voice(voice.language, deck) if deck else voice


def _printed(value: object) -> object:
    if isinstance(value, Message):
        return glyphs.html(value, _voice.get())
    if isinstance(value, Block):
        return block_html(value, _voice.get())
    return "" if value is None else value


def _spoken(message: Message | None, deck: Deck | None = None) -> str:
    return speech(message, _in_deck(deck)) if message else ""


def _card_name(card: Card, deck: Deck | None = None) -> str:
    return glyphs.card_name(card, _in_deck(deck))


ENVIRONMENT = Environment(
    loader=FileSystemLoader(FOLDER),
    autoescape=True,
    undefined=StrictUndefined,
    finalize=_printed,
    extensions=[_JoinedLines],
    auto_reload=False,
)
ENVIRONMENT.filters.update(
    spoken=_spoken,
    card_name=_card_name,
    paragraphs=lambda message: glyphs.paragraphs_html(message, _voice.get()),
    in_deck=lambda message, deck: glyphs.html(message, _in_deck(deck)),
)
ENVIRONMENT.globals.update(
    _=Message,
    counted=counted,
    in_context=in_context,
    alone=alone,
    all_of=all_of,
    any_of=any_of,
    Link=Link,
    Route=Route,
    Game=Game,
    Deck=Deck,
    href=href,
    rule_href=rule_href,
    rules_name=rules_name,
    row_of=row_of,
    suit_with_sign=glyphs.suit_with_sign,
    rank_index=index,
    plot_layout=PlotLayout,
    picture=picture,
    qr_code=qr_code,
    url=url,
    voice=_voice.get,
)
