"""The browser learns nothing of the cards that the learner cannot see.

Each turn is taken twice: in the real deal, and in a twin in which the cards that are still hidden after that turn have
changed places, and the bots make the same moves. All that is sent must be the same, byte for byte.
"""

import json
from dataclasses import replace
from random import Random

import pytest
import streamlit as st

from activities import settings
from activities.activity import Tap
from activities.blocks import Paragraph
from activities.match import saved_match
from activities.match.guided import GuidedMatch
from activities.match.opening import open_match
from activities.match.rehearsal import Rehearsal
from activities.match.sharing import deal_href
from activities.scene import Button, Feedback
from activities.settings import Guiding
from engine.cards import cards
from engine.match import Match, history, start_deal
from engine.reasons import IllegalError
from engine.record import write_record
from support import pages
from support.activities import new_visitor
from support.play import fixed_match, guided, learner_at, match_after, rehearsed, steady_taps
from ui.runner import Drawing
from ui.table import surface
from words.message import alone
from words.render import speech

RULES = ["bela club", "belote declarations=true", "bezique"]
LOOKS = "hint hint hint last back order back"
_EXCHANGES_TRIED = 12


@pytest.fixture
def sent(monkeypatch):
    """A function that gives what the card table is sent for an activity, with each scene as its JSON."""
    mounted = []
    monkeypatch.setattr(st, "session_state", {})
    monkeypatch.setattr(surface, "mount", lambda key, script, data: mounted.append(data))

    def draw(activity):
        surface.CardTable().draw(
            activity, Drawing("table", activity.saved.visitor, True, {"address": activity.address.href})
        )
        data = mounted.pop()
        # The token is the tab's own, and the last scene of a deal shows every hand.
        scenes = data["scenes"][:-1] if activity.saved.deal.over else data["scenes"]
        return json.dumps(data | {"scenes": scenes}, ensure_ascii=False)

    return draw


def replayed(rules, layout, moves):
    deal = start_deal(rules, layout)
    for move in moves:
        deal = deal.apply(move.action)
    return deal


def twin_layout(deal, rng):
    """The cards as they might have been dealt, for all that the learner has seen of these moves."""
    original, layout = replayed(deal.rules, deal.layout, deal.moves).view(0), deal.layout
    hidden = [card for card in deal.rules.pack if card not in {*original.hand, *original.plays, original.turn_up}]
    for _ in range(_EXCHANGES_TRIED if len(hidden) > 1 else 0):
        one, other = rng.sample(hidden, 2)
        exchange = {one: other, other: one}
        *hands, rest = (tuple(exchange.get(card, card) for card in pile) for pile in (*layout.hands, layout.rest))
        candidate = replace(layout, hands=tuple(hands), rest=rest)
        try:
            if replayed(deal.rules, candidate, deal.moves).view(0) == original:
                layout = candidate
        except IllegalError:
            continue
    return layout


def public_key(view):
    """Tells apart the decisions of one deal."""
    return view.seat, view.phase, len(view.plays), view.second_round, view.totals


def twin_of(start, deal, layout, visitor, patch):
    """The activity `start`, with `deal` dealt as `layout`, and with bots that make the moves of `deal`."""
    script = {
        public_key(state.view(move.seat)): move.action for state, move in zip(history(deal), deal.moves, strict=False)
    }
    patch.setattr(saved_match, "choose", lambda view, *_: script[public_key(view)])
    patch.setattr(saved_match, "shuffled", lambda *_: layout)
    match = start.saved.match
    if not match.deal.over:
        twin = replace(match.deal, layout=layout).restarted()
        for move in match.deal.moves:
            twin = twin.apply(move.action)
        match = Match((*match.deals[:-1], twin))
    visitor.save(start.saved.slot, write_record(match), visitor.load(start.saved.slot).revision)
    return open_match(start.address, visitor)


def taps_of_a_turn(activity, rng):
    """Every look that there is, a card that is refused, the move, and sometimes undoing it and making it again."""
    view = activity.saved.view
    if view.over:
        return [Tap("next")]
    move = steady_taps(activity)
    refused = [Tap(str(card)) for card in view.hand if view.trick.cards and card not in view.position.legal][:1]
    if isinstance(activity, Rehearsal):
        false_call = [Tap("call", tuple(map(str, view.hand[:2])))] if activity.scene().select else []
        return [*(refused if len(move) == 1 else []), *false_call, *move]
    again = [Tap("undo"), *move] if rng.random() < 0.3 else []
    return [*map(Tap, LOOKS.split()), *refused, *move, *again]


def take_turn(activity, taps, sent):
    frames = [sent(activity)]
    for tap in taps:
        activity = activity.tapped(tap)
        frames.append(sent(activity))
    return activity, frames


def check_whole_deals(activity, sent, deals=1):
    """Gives all that was sent."""
    rng, visitor, everything, twins = Random(0), activity.saved.visitor, [], 0
    twin_visitor = new_visitor(learner=learner_at(activity.saved.match), searcher=visitor.searcher)
    for setting, value in ((settings.TRACKER, visitor.get(settings.TRACKER)), (settings.GUIDE, Guiding.ALWAYS)):
        visitor.set(setting, value)
        twin_visitor.set(setting, value)
    for turn in range(1, 200):
        start = open_match(activity.address, visitor)
        taps = taps_of_a_turn(start, rng)
        activity, frames = take_turn(start, taps, sent)
        deal = activity.saved.deal
        layout = twin_layout(deal, rng)
        with pytest.MonkeyPatch.context() as patch:
            _, twin_frames = take_turn(twin_of(start, deal, layout, twin_visitor, patch), taps, sent)
        assert twin_frames == frames, "The browser was told of a hidden card."
        everything += frames
        twins += layout != deal.layout
        if deal.over and len(activity.saved.match.deals) == deals:
            assert twins > turn / 2
            return "".join(everything)
    raise AssertionError("The deal never ends.")


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.slow
def test_a_guided_match_sends_no_hidden_card(rules, sent):
    match = guided(fixed_match(rules))
    match.saved.visitor.set(settings.TRACKER, True)
    everything = check_whole_deals(match, sent, deals=1 if rules == "bezique" else 2)
    for seen in (
        "Hint 3 of 3",
        "tracker",
        "Back to the game",
        "Match, to",
        "from high to low",
        '"tone": "bad"',
        "wins the",
    ):
        assert seen in everything
    assert rules == "bezique" or "Review deal 1" in everything


@pytest.mark.parametrize("rules", RULES)
def test_a_rehearsal_sends_no_hidden_card(rules, sent):
    assert "Taken back" in check_whole_deals(rehearsed(fixed_match(rules)), sent)


LEAKS = {
    "prompt": lambda scene, deal: replace(scene, prompt=alone(deal.hands[1])),
    "block": lambda scene, deal: replace(scene, blocks=(*scene.blocks, Paragraph(alone(deal.hands[1])))),
    "link": lambda scene, deal: replace(scene, tools=(Button(alone(1), href=deal_href(deal)),)),
    "lead-in": lambda scene, deal: replace(
        scene, lead_in=tuple(replace(one, feedback=Feedback(alone(deal.hands[1][-1:]))) for one in scene.lead_in)
    ),
}


@pytest.mark.parametrize("place", LEAKS)
@pytest.mark.parametrize(("kind", "opened"), [(GuidedMatch, guided), (Rehearsal, rehearsed)])
def test_the_check_notices_a_leak(kind, opened, place, sent, monkeypatch):
    honest = kind.scene
    monkeypatch.setattr(kind, "scene", lambda self: LEAKS[place](honest(self), self.saved.deal))
    with pytest.raises(AssertionError, match="told of a hidden card"):
        check_whole_deals(opened(fixed_match("bela")), sent)


def test_only_the_declarations_that_win_are_shown(sent):
    """A twin cannot move these cards, since the bot could not then declare them."""
    hands = ("AH KH QH JH 7S 8S 7C 8C", "7D 8D 9D AD 7H 9S JS 9C", "8H 9H TS AS JD KD QC TC", "TH QS KS QD TD JC KC AC")
    match = guided(match_after(hands=hands))
    taps = [*steady_taps(match), Tap("last")]
    match, frames = take_turn(match, taps, sent)
    assert match.saved.deal.announced[1] == (20,) and "Right declares 20" in "".join(frames)
    for card in cards("7D 8D 9D"):
        assert f'"{card}"' not in "".join(frames) and speech(alone(card))[4:] not in "".join(frames)


@pytest.mark.parametrize("view", [{}, {"view": "menu"}])
@pytest.mark.parametrize("mode", ["guided", "rehearsal"])
def test_the_page_around_the_table_holds_no_hidden_card(mode, view):
    def whole_page(match):
        learner = learner_at(match, "game" if mode == "guided" else mode)
        app = pages.open_page("play", learner, game="bela", mode=mode, **view)
        (data,) = (json.loads(component.proto.bytes) for component in app.get("bidi_component"))
        # The rest of the receipt is the tab's own token, and a fingerprint of the slot's revision.
        return pages.html(app), data | {"receipt": data["receipt"]["address"]}, dict(app.query_params)

    match = fixed_match("bela")
    twin = Match.start(match.rules, twin_layout(match.deal, Random(0)))
    assert twin != match and whole_page(twin) == whole_page(match)
