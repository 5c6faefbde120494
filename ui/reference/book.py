"""The rule book and its entries as HTML."""

from functools import lru_cache

from markupsafe import Markup

from activities.blocks import sheet_of
from activities.exercise.blocks import scoreboard_block
from activities.reference import SearchResults
from activities.rule_names import preset_of
from engine.rules import Rules
from lessons.reference.book import RuleEntry, book
from lessons.reference.glossary import glossary
from lessons.reference.summary import quick_facts
from ui.templating import block_html, render
from words.voice import Voice


@lru_cache(maxsize=16)
def book_html(rules: Rules, voice: Voice) -> Markup:
    """One cached string, so that the page is quick to draw."""
    facts, terms = quick_facts(rules), glossary(rules.game, voice)
    return _render("rules/book.html", rules, voice, preset=preset_of(rules), facts=facts, terms=terms)


def linked_rule_html(entry: RuleEntry, rules: Rules, voice: Voice) -> Markup:
    return _render("rules/linked.html", rules, voice, entry=entry)


@block_html.register
def _results_html(results: SearchResults, voice: Voice) -> Markup:
    """Each hit is drawn in the deck of its own game."""
    hits = results.hits
    voices = [Voice(voice.language, deck) for deck in results.decks]
    articles = [
        _render("rules/hit.html", hit.rules, its_voice, hit=hit, page_game=results.game, is_brief=len(hits) > 1)
        for hit, its_voice in zip(hits, voices, strict=True)
    ]
    return render("rules/results.html", voices[0] if hits else voice, results=results, articles=articles)


def _render(template: str, rules: Rules, voice: Voice, **values: object) -> Markup:
    """With all that the macros of `rules/entry.html` take from their context."""
    return render(
        template, voice, rules=rules, book=book(rules), sheet_of=sheet_of, scoreboard_block=scoreboard_block, **values
    )
