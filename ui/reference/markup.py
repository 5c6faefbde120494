"""The rules page as HTML. The whole book is one cached string, so that the page is quick to draw."""

from functools import lru_cache
from html import escape

from engine.rules import Game, Rules
from lessons.reference.book import RuleEntry, book
from lessons.reference.glossary import Term, glossary
from lessons.reference.search import Hit
from lessons.reference.summary import quick_facts
from ui.links import anchor, href, link, share
from ui.page import rules_name
from ui.reference.diagram import diagram_html
from ui.text import html
from words.voice import Deck


def address(game: Game, name: str, trying: bool = False) -> str:
    return href("rules", game=game, rule=name, **({"try": 1} if trying else {}))


@lru_cache(maxsize=16)
def book_html(rules: Rules, deck: Deck) -> str:
    parts = {
        section.title: "".join(
            f'<article class="rule-entry" id="rule-{entry.id}">'
            f"<h3>{_title(entry, rules, deck)}</h3>{_body(entry, rules, deck)}</article>"
            for entry in section.entries
        )
        for section in book(rules).sections
    }
    parts["Glossary"] = f'<dl class="glossary">{"".join(_term(term, rules.game) for term in glossary(rules.game))}</dl>'
    contents = "".join(f'<a href="#part-{at}">{title}</a>' for at, title in enumerate(parts))
    sections = "".join(
        f'<section id="part-{at}"><h2>{title}</h2>{body}</section>' for at, (title, body) in enumerate(parts.items())
    )
    facts = "".join(
        f"<div><dt>{label}</dt><dd>{html(text, deck)}</dd></div>" for label, text in quick_facts(rules).items()
    )
    in_force = (
        f'<p class="quiet">This page follows the {rules_name(rules).lower()}, and notes where others differ. '
        f"{link('settings', 'Change the rules', game=rules.game)} or "
        f"{link('table', 'print a cheat sheet', game=rules.game, tool='sheet')}. "
        f"New to the game? {link('learn', 'Start with the lessons', game=rules.game)}.</p>"
    )
    return (
        f'<div class="rulebook"><nav aria-label="Contents"><a href="#search">Search</a>{contents}</nav>'
        f'<div><dl class="rule-facts">{facts}</dl>{in_force}{sections}</div></div>'
    )


def linked_html(entry: RuleEntry, rules: Rules, deck: Deck, trying: bool) -> str:
    """The rule that a link asks for, to stand first on the page. While `trying`, only its words are shown."""
    title = html(entry.title, deck)
    if trying:
        return f'<div class="rule-tried"><h2 data-start>{title}</h2><p>{html(entry.text, deck)}</p></div>'
    extras = share(address(rules.game, entry.id)) + anchor(f"#rule-{entry.id}", "Read on from here")
    body = _body(entry, rules, deck, extras)
    return f'<article class="rule-entry box rule-linked"><h2 data-start>{title}</h2>{body}</article>'


def hit_html(hit: Hit, deck: Deck, elsewhere: bool, alone: bool) -> str:
    """A search result. Unless it is `alone` it is brief, so that several fit a phone's screen."""
    rules, entry = hit.rules, hit.entry
    game = f'<p class="rule-game">In {rules.game.label}</p>' * elsewhere
    term = f'<dl class="glossary">{_term(hit.term, rules.game)}</dl>' if hit.term else ""
    brief = f"<p>{html(entry.text, deck)} {anchor(address(rules.game, entry.id), 'See more')}</p>"
    body = _body(entry, rules, deck) if alone else brief
    return f'<article class="rule-entry box">{game}{term}<h2>{_title(entry, rules, deck)}</h2>{body}</article>'


def _title(entry: RuleEntry, rules: Rules, deck: Deck) -> str:
    return f'<a href="{escape(address(rules.game, entry.id))}">{html(entry.title, deck)}</a>'


def _body(entry: RuleEntry, rules: Rules, deck: Deck, extras: str = "") -> str:
    figure = diagram_html(entry.diagram, rules, deck) if entry.diagram else ""
    notes = "".join(f"<p><b>{one.who}:</b> {html(one.says, deck)}</p>" for one in entry.variants)
    notes += f"<p>{html(entry.note, deck)}</p>" * bool(entry.note)
    actions = anchor(address(rules.game, entry.id, trying=True), "Try it", "button") * bool(entry.exercise) + extras
    if related := book(rules).entry(entry.see):
        actions += f'<a href="{escape(address(rules.game, related.id))}">The rule: {html(related.title, deck)}</a>'
    return (
        f"<p>{html(entry.text, deck)}</p>{figure}"
        + f'<div class="rule-notes">{notes}</div>' * bool(notes)
        + f'<p class="actions">{actions}</p>' * bool(actions)
    )


def _term(term: Term, game: Game) -> str:
    """In standard cards whatever the deck, since the glossary is what explains the Hungarian names."""
    languages = (("fr", "French", term.french), ("hr", "Bosnian, Croatian", term.croatian))
    foreign = "".join(f'<span>{name}: <i lang="{code}">{words}</i></span>' for code, name, words in languages if words)
    return (
        f"<div><dt>{anchor(address(game, term.see), term.english)}</dt><dd>{html(term.meaning, Deck.STANDARD)}</dd>"
        + f'<dd class="foreign">{foreign}</dd>' * bool(foreign)
        + "</div>"
    )
