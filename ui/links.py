"""Links within the site. The browser follows them without a reload, and Back undoes them."""

from html import escape
from urllib.parse import urlencode

from engine.reasons import Rule
from engine.rules import Game


def href(route: str, **query: object) -> str:
    """A relative address. The home page's route is empty, and values that are None are left out."""
    given = {name: value for name, value in query.items() if value is not None}
    return f"./{route}" + (f"?{urlencode(given, safe='/:,')}" if given else "")


def anchor(address: str, label: str, style: str = "", current: bool = False) -> str:
    """HTML for a link with a plain-text label. The styles are `button`, `button primary` and `pill`."""
    attributes = f' class="{style}"' * bool(style) + ' aria-current="page"' * current
    return f'<a href="{escape(address)}"{attributes}>{escape(label)}</a>'


def link(route: str, label: str, style: str = "", current: bool = False, **query: object) -> str:
    return anchor(href(route, **query), label, style, current)


def rule_href(game: Game, rule: Rule) -> str:
    return href("rules", game=game, rule=rule)


def share(address: str, label: str = "Copy link") -> str:
    """HTML for a button that copies the whole address of a page. Where it cannot copy, it shows the address."""
    return f'<a href="{escape(address)}" class="button" data-copy>{escape(label)}</a>'
