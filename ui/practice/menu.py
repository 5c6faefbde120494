"""The other ways to practise, under the card table."""

from collections.abc import Mapping
from functools import lru_cache

from engine.rules import OPTIONS, Rules
from puzzles.catalogue import themes_for
from puzzles.theme import LEVELS, PuzzleKind, Theme, with_declarations
from ui.links import anchor, href, link
from ui.text import spoken
from words.voice import Deck

_MODES = {
    None: ("What I need", "Rounds of eight, chosen from your answers."),
    "mistakes": ("Past mistakes", "The same cards, for another try."),
    "daily": ("Daily puzzle", "A hard one, new each day."),
    "streak": ("Streak", "How far without a slip? No clock."),
}


@lru_cache(maxsize=32)
def menu_html(rules: Rules, deck: Deck) -> str:
    game = rules.game
    modes = "".join(
        f'<a href="{href("practice", game=game, mode=mode, start=1)}"><b>{title}</b> <span>{words}</span></a>'
        for mode, (title, words) in _MODES.items()
    )
    kinds = "".join(_kind(kind, rules, deck) for kind in PuzzleKind if themes_for(rules, kind=kind))
    return (
        f'<h2>Ways to practise</h2><div class="practice-modes">{modes}</div>'
        f'<h2>Choose a subject</h2><div class="practice-kinds">{kinds}</div><p class="actions">'
        f"{link('progress', 'My progress', 'button', game=game)}"
        f"{link('practice', 'Worksheet to print', 'button', game=game, mode='worksheet')}</p>"
    )


def levels_html(query: Mapping[str, str], rules: Rules, level: int | None) -> str:
    subject = {name: query[name] for name in ("theme", "kind", "rule") if name in query}
    tabs = "".join(
        anchor(href("practice", game=rules.game, **subject, level=one or None), name, current=one == (level or 0))
        for one, name in {0: "My level", **LEVELS}.items()
    )
    return f'<nav class="tabs" aria-label="Difficulty">{tabs}</nav>'


def theme_title(theme: Theme, rules: Rules, deck: Deck) -> str:
    """Plain text."""
    optional = theme.essential is with_declarations and "declarations" in OPTIONS[rules.game]
    return spoken(theme.title, deck) + " (optional rule)" * optional


def _kind(kind: PuzzleKind, rules: Rules, deck: Deck) -> str:
    themes = "".join(
        f"<li>{link('practice', theme_title(theme, rules, deck), game=rules.game, theme=theme.id)}</li>"
        for theme in themes_for(rules, kind=kind)
    )
    mixed = link("practice", "A mix of these", "button", game=rules.game, kind=kind)
    return f"<details><summary>{kind.title_for(rules)}</summary>{mixed}<ul>{themes}</ul></details>"
