"""The review page. The analysis goes on a little at a time, between the learner's taps and only while they stay."""

from contextlib import suppress
from dataclasses import dataclass, replace
from time import monotonic

import streamlit as st

from coach.review import Review, review_of
from coach.solver import warmup
from engine.actions import Action, parse_action
from engine.cards import MalformedError
from engine.match import Deal
from ui import page, prefs
from ui.links import href
from ui.review.scenes import overview_scene, retry_scene, stage_scene
from ui.review.stages import place_of, stages_of
from ui.table.component import show_table, take_move

_TICK = 0.3
"""In seconds: how often the analysis takes a turn, and how long it may then go on starting new work."""


@dataclass(frozen=True)
class Place:
    """Where the learner is. With no stage, that is the overview."""

    stage: int | None = None
    asked: int | None = None
    retry: int | None = None
    tried: Action | None = None
    shown: bool = False


@dataclass
class Reading:
    review: Review
    place: Place = Place()


def show(deal: Deal) -> None:
    """Draw the whole page for a deal in which the learner is seat 0. It need not be over."""
    game = {name: st.query_params[name] for name in ("deal", "record") if name in st.query_params}
    page.subheader(f"Review: {deal.rules.game.label}", href("play", game=deal.rules.game, **game), deal.rules)
    reading: Reading | None = st.session_state.get("review.reading")
    if reading is None or reading.review.deal != deal:
        reading = st.session_state["review.reading"] = Reading(review_of(deal))
    with st.container(key="review-table"):
        _table(reading)
    if not reading.review.done:
        warmup.warm_up()
        _analysis(reading)


@st.fragment(run_every=_TICK)
def _analysis(reading: Reading) -> None:
    if not warmup.ready():
        _progress("The coach is still getting ready, which can take a minute. Meanwhile you can step through the deal.")
        return
    _progress("The coach is going through your choices.", reading.review.progress)
    stop = monotonic() + _TICK
    while not reading.review.done and monotonic() < stop:
        reading.review = reading.review.advanced()
    if reading.review.done:
        st.rerun()


def _progress(text: str, share: float | None = None) -> None:
    value = "" if share is None else f'value="{share:.2f}"'
    st.html(
        f'<label class="review-progress note"><span role="status">{text}</span><progress {value}></progress></label>'
    )


@st.fragment
def _table(reading: Reading) -> None:
    review, deck = reading.review, prefs.deck(reading.review.deal.rules.game)
    stages = stages_of(review)
    if move := take_move("review", str(reading.place)):
        reading.place = _moved(review, reading.place, move.action)
    place = reading.place
    if place.stage is None:
        scene = overview_scene(review, stages, deck)
    elif place.retry is None:
        scene = stage_scene(review, stages, place.stage, place.asked, deck)
    else:
        scene = retry_scene(review.moments[place.retry], stages[place.stage], place.tried, place.shown, deck)
    show_table("review", str(place), scene)


def _moved(review: Review, place: Place, word: str) -> Place:
    """The place after an untrusted tap."""
    stages, (verb, _, digits) = stages_of(review), word.partition(":")
    number = int(digits) if digits.isascii() and digits.isdigit() else -1
    match verb:
        case "overview":
            return Place()
        case "stage" if number in range(len(stages)):
            return Place(number)
        case "previous" | "next" | "back" if place.stage is not None:
            step = {"previous": -1, "next": 1, "back": 0}[verb]
            return Place(min(max(place.stage + step, 0), len(stages) - 1))
        case "why":
            return Place(place.stage, asked=None if number == place.asked else number)
        case "retry" if review.done and number in range(len(review.moments)):
            return Place(place_of(stages, review.moments[number].turn.index), retry=number)
        case "show":
            return replace(place, shown=True)
    with suppress(MalformedError):
        return replace(place, tried=parse_action(word))
    return place
