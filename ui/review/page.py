"""The review page. The analysis goes on a little at a time, between the learner's taps and only while they stay."""

from time import monotonic

import streamlit as st

from activities.address import Address
from activities.review.deal_review import DealReview, open_review
from activities.visitor import Visitor
from ui import page
from ui.runner import Running, last_shown, run
from ui.table.surface import CardTable
from words.message import Message

_KEY = "review"
_TICK = 0.3
"""In seconds: how often the analysis takes a turn, and how long it may then go on starting new work."""


def show(address: Address, visitor: Visitor) -> None:
    opened = open_review(address, visitor, earlier=last_shown(_KEY))
    rules = opened.review.deal.rules
    title = Message("Review: {game}", game=rules.game)
    page.subheader(title, rules, opened.game_address, visitor.voice_for(rules.game))
    with st.container(key="review-table"):
        running = run(_KEY, opened, visitor, CardTable())
    if not running.activity.review.done:
        visitor.searcher.warm_up()
        _analysis(running, visitor)


@st.fragment(run_every=_TICK)
def _analysis(running: Running[DealReview], visitor: Visitor) -> None:
    if not visitor.searcher.ready():
        page.draw("review/progress.html", visitor.voice(), share=None)
        return
    page.draw("review/progress.html", visitor.voice(), share=running.activity.review.progress)
    stop = monotonic() + _TICK
    while not running.activity.review.done and monotonic() < stop:
        before, running.activity = running.activity.review, running.activity.analysed_further()
        if running.activity.review is before:
            break  # The searcher has no room until a later turn.
    if running.activity.review.done:
        # Only a run of the whole page redraws the table, and stops this fragment's ticking.
        st.rerun()
