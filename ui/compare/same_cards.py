"""Same cards, three games."""

from dataclasses import dataclass
from html import escape
from itertools import groupby
from random import Random

import streamlit as st

from engine.names import series
from engine.rules import Game, Rules
from lessons.compare.same_cards import MAT, QUESTIONS, Comparison, dealt, examples, findings
from lessons.compare.spread import Spread
from ui.compare.address import asked, foreign_note, rules_in_force, rules_query
from ui.compare.ruling import reasons_html
from ui.compare.top import capitalised, deck_for, show_top, tables_html
from ui.links import href, share
from ui.panel import Tap, button, form, kept, part, show_panel, take_taps
from ui.picker import Picker
from ui.text import cards_html, html, suit_sign
from words.voice import Deck


@dataclass
class _Scene:
    tables: list[Rules]
    picker: Picker
    topic: str
    """The question that is answered first."""
    picking: bool = False

    def apply(self, tap: Tap) -> None:
        offered = examples(self.tables)
        if tap.verb in ("pick", "done"):
            self.picking = tap.verb == "pick"
        elif tap.verb == "deal":
            self._lay(*dealt(self.tables, Random(tap.id)))
        elif tap.verb == "example":
            shown = [example.cards for example in offered]
            place = shown.index(str(self.picker.spread)) + 1 if str(self.picker.spread) in shown else 0
            example = next((one for one in offered if one.cards == tap.object), offered[place % len(offered)])
            self._lay(MAT.read(example.cards), example.topic)
        else:
            self.picker.apply(tap)

    def _lay(self, spread: Spread, topic: str) -> None:
        self.picker, self.topic, self.picking = Picker(MAT, spread, twins=False), topic, False


def show() -> None:
    """Raises MalformedError, before it draws anything, for a bad link."""
    tables = rules_in_force([*Game])
    spread = MAT.read(st.query_params.get("cards", examples(tables)[0].cards))
    scene = _Scene(tables, Picker(MAT, spread, twins=False), asked("topic", [*QUESTIONS]), picking=not any(spread.rows))
    show_top("cards")
    _same_cards(kept("same-cards", scene))


@st.fragment
def _same_cards(scene: _Scene) -> None:
    focus = ".refusal p"
    for tap in take_taps("same-cards"):
        scene.apply(tap)
        if tap.verb == "example" and tap.object:
            focus = ".same-cards"
    tables, spread, deck = scene.tables, scene.picker.spread, deck_for(scene.tables)

    def address(rules: str | None) -> str:
        return href("compare", view="cards", cards=spread, topic=scene.topic, rules=rules)

    offered = examples(tables)
    title = next((example.title for example in offered if example.cards == str(spread)), "Same cards, three games")
    last = button("done", "Done") if scene.picking else button("pick", "Pick cards")
    tools = form(
        "same-tools",
        button("example", "Next example", "button repeats"),
        button("deal", "Deal new cards", "button repeats"),
        last,
    )
    felt = part("same-felt", _felt(title, spread, deck), attributes='aria-live="polite" aria-atomic="true"')
    cards = scene.picker.html(deck) if scene.picking else felt
    found = sorted(findings(tables, spread), key=lambda one: (not one.causes, one.topic != scene.topic))
    answers = "".join(_finding(one, deck) for one in found) or '<p class="note">Lay out a trick, a hand, or both.</p>'
    more = (button(f"example {one.cards}", escape(one.title), pressed=one.cards == str(spread)) for one in offered)
    shared = address(rules_query(tables))
    page = part(
        "same",
        part("same-cards", part("same-note", foreign_note(tables, address(None))), tools, cards),
        part("same-findings", answers, attributes='aria-live="polite"'),
        part(
            "same-more",
            part("same-link", f"<p>{share(shared)}</p>{tables_html(tables)}<h2>Telling examples</h2>"),
            form("actions", *more),
        ),
    )
    show_panel("same-cards", page, shared, focus, scene.picker.typed)


def _felt(title: str, spread: Spread, deck: Deck) -> str:
    trick, hand = spread.rows
    seats = ["Led", "Second", "Third", "Fourth"]
    if hand and 1 < len(trick) < len(seats):
        seats = ["Opponent", "Partner", "Opponent"][-len(trick) :]
    shown = f"<h2>{escape(title)}</h2><p>Trumps: {suit_sign(spread.trump, deck)}</p>"
    shown += f"<div><h3>The trick, in order of play</h3>{cards_html(trick, deck, seats)}</div>" * bool(trick)
    return shown + f"<div><h3>Your hand</h3>{cards_html(hand, deck)}</div>" * bool(hand)


def _finding(finding: Comparison, deck: Deck) -> str:
    cells = []
    for ruling, group in groupby(finding.answers, lambda answer: answer.ruling):
        answers = [*group]
        who = series(answer.label for answer in answers)
        why = reasons_html(ruling, answers[-1].rules.game, deck)
        cells.append(
            f"<div{'' if ruling.rule else ' class=never'}><dt>{escape(capitalised(who))}</dt>"
            f"<dd><p><b>{html(ruling.verdict, deck)}</b></p>{why}</dd></div>"
        )
    causes = f'<p class="note hint">{html(" ".join(finding.causes), deck)}</p>' * bool(finding.causes)
    return f'<div class="box same-finding"><h2>{QUESTIONS[finding.topic]}</h2>{causes}<dl>{"".join(cells)}</dl></div>'
