"""The rules page: the rule that a link asks for, the search, and then the whole book."""

from html import escape

import streamlit as st

from engine.cards import quoted
from engine.reasons import Rule
from engine.rules import Game
from lessons.reference.book import RuleEntry, book
from lessons.reference.search import MAX_QUERY, search
from puzzles.catalogue import themes_for
from puzzles.text import parse_exercise
from ui import page, prefs
from ui.links import anchor, href
from ui.practice.runner import run_exercise
from ui.reference.markup import address, book_html, hit_html, linked_html
from ui.table.scene import Button
from ui.text import spoken
from words.voice import Deck


def show(game: Game) -> None:
    rules, deck = prefs.rules(game), prefs.deck(game)
    asked = st.query_params.get("rule", "").strip().lower()
    entry = book(rules).entry(asked)
    page.header("rules", f"The rules of {game.label}", rules, compact=bool(entry), rule=asked if entry else None)
    with st.container(key="linked-rule"):
        if entry:
            trying = "try" in st.query_params and bool(entry.exercise)
            st.html(linked_html(entry, rules, deck, trying))
            if trying:
                _try(entry, deck)
        elif asked:
            st.html(_missing(game, asked))
    _search(game, asked)
    st.html(book_html(rules, deck))


@st.fragment
def _try(entry: RuleEntry, deck: Deck) -> None:
    rules = entry.example_rules
    after = [Button("Read on", href=f"#rule-{entry.id}")]
    if entry.id in tuple(Rule) and themes_for(prefs.rules(rules.game), Rule(entry.id)):
        after.append(Button("Practise this", primary=True, href=href("practice", game=rules.game, rule=entry.id)))
    run_exercise(f"try-{entry.id}", parse_exercise(rules, entry.exercise), after=tuple(after), deck=deck)


def _missing(game: Game, asked: str) -> str:
    found = [other for other in Game if book(prefs.rules(other)).entry(asked)]
    links = " or ".join(anchor(address(other, asked), f"in {other.label}") for other in found)
    way_on = f"Read it {links}." if found else "Search for it, or read on below."
    return f'<p class="note">{game.title()} has no rule called {escape(quoted(asked))}. {way_on}</p>'


@st.fragment
def _search(game: Game, asked: str) -> None:
    query = st.text_input(
        "Search the rules and the glossary",
        key=f"rules-search-{asked}",  # Following a result empties the box.
        type="search",
        placeholder="Search: a question or a word",
        max_chars=MAX_QUERY,
        live=True,
        label_visibility="collapsed",
    ).strip()
    hits = search(query, [prefs.rules(one) for one in dict.fromkeys([game, *Game])])
    if hits:
        said = "One answer." if len(hits) == 1 else f"{len(hits)} answers, the best first."
    else:
        said = f"Nothing found for {escape(quoted(query))}. Try fewer words, or look through the rules." * bool(query)
    results = "".join(
        hit_html(hit, prefs.deck(hit.rules.game), hit.rules.game is not game, len(hits) == 1) for hit in hits
    )
    best = "".join(f" {escape(spoken(hit.entry.title, prefs.deck(hit.rules.game)))}" for hit in hits[:1])
    st.html(f'<div class="rule-hits" id="search"><p class="quiet" data-say="{said}{best}">{said}</p>{results}</div>')
