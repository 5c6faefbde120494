"""Fixed deals, and a learner who plays them."""

from random import Random

from activities import settings
from activities.activity import Tap
from activities.address import Address, Route, address
from activities.match.guided import GuidedMatch
from activities.match.menu import open_menu
from activities.match.opening import open_match
from activities.match.sharing import deal_href
from coach.advice import Level, choose
from engine.actions import Declare, Meld, Play, Seven, parse_action
from engine.belote.deal import contracted
from engine.cards import Suit, cards
from engine.layout import shuffled
from engine.match import Match
from engine.record import read_record, write_record
from engine.rules import parse_rules, rules_text
from progress.learner import Learner
from support.activities import new_visitor
from support.searchers import NeverReady
from words.render import speech

JUNK = ("", "ZZ", "take:X", "meld:", "quiet:", "declare:", "why:²", "stage:-1", "retry:99", "<b>", "wait wait")
"""Actions that no scene offers."""

HANDS = ("JH 9H KH QH 7S 8S 9S AD", "AH TH 7D 8D 9D TD 7C 8C", "7H 8H TS AS JD KD 9C QC", "JS QS KS QD TC JC KC AC")
NOBODY_DECLARES = "declare:none " * 4


def fixed_match(rules, seed=1):
    rules = parse_rules(rules)
    return Match.start(rules, shuffled(rules, rules.players - 1, Random(seed)))


def match_after(words="", rules="bela club", hands=HANDS, taker=0, dealer=3):
    """Hearts are trumps, and then these moves are made."""
    match = Match((contracted(parse_rules(rules), tuple(map(cards, hands)), Suit.HEARTS, taker, dealer),))
    for word in words.split():
        match = match.apply(parse_action(word))
    return match


def thrown_ace(words=""):
    """An unfinished deal of Belote in which seat 0 gives an ace away in the first trick."""
    hands = ("AC JC 9C 9D QS 9S 7C 7D", "JH 9H AH KH 8C AS KS 7S", "7H KC QC TD KD 8D JS 8S", "TH QH 8H TC AD QD JD TS")
    return match_after(f"JH 7H 8H AC 9H {words}", "belote", hands, taker=1, dealer=0).deal


def played_out(match):
    """The deal, when steady bots have played every seat to its end."""
    deal = match.deal
    for _ in range(200):
        if deal.over:
            return deal
        deal = deal.apply(choose(deal.view(deal.turn), Level.STEADY, 0))
    raise AssertionError("The deal never ends.")


def query_of(deal):
    return dict(Address.read(deal_href(deal)).query)


def learner_at(match, slot="game"):
    """A learner who has saved this match, and whose rules are its rules."""
    learner = Learner()
    learner.save(f"{slot}.{match.rules.game}", write_record(match), 0)
    learner.set_setting(settings.rules_of(match.rules.game).key, rules_text(match.rules))
    return learner


def saved(learner, slot):
    return read_record(learner.load(slot).text)


def guided(match, searcher=None):
    visitor = new_visitor(0, learner_at(match), searcher or NeverReady())
    return open_match(address(Route.PLAY, game=match.rules.game), visitor)


def rehearsed(match):
    visitor = new_visitor(0, learner_at(match, "rehearsal"))
    return open_match(address(Route.PLAY, game=match.rules.game, mode="rehearsal"), visitor)


def tool(activity, label):
    return next(one for one in activity.scene().tools if speech(one.label) == label)


def menu_of(activity):
    return open_menu(Address.read(tool(activity, "Menu").href), activity.saved.visitor)


def started_afresh(activity):
    """By way of the menu."""
    menu = menu_of(activity).tapped(Tap("new")).tapped(Tap("restart"))
    return open_match(Address.read(menu.leave_for), activity.saved.visitor)


def steady_taps(activity):
    """The taps with which the learner makes the steady bot's move, in a guided match or a rehearsal."""
    view, scene = activity.saved.view, activity.scene()
    action = choose(view, Level.STEADY, 0)
    if isinstance(activity, GuidedMatch):
        if isinstance(action, Play) and view.can_call(action.card):
            return [Tap(str(action.card)), Tap(str(action) if action.call else f"quiet:{action}")]
        # Of twins that make the same meld or seven, the buttons offer only one.
        return [Tap(str(action) if scene.offers(str(action)) else scene.buttons[0].action)]
    calls = []
    if isinstance(action, Declare):
        calls = [tap for group in action.groups for tap in (Tap("pick"), Tap("call", tuple(map(str, group))))]
        if scene.offers("ready"):
            return [*calls, Tap("ready")]
        action = choose(activity.saved.deal.apply(action).view(0), Level.STEADY, 0)
    match action:
        case Play(card, call):
            return [*calls, Tap("pair"), Tap(str(card))] if call else [*calls, Tap(str(card))]
        case Meld(some):
            return [Tap("call", tuple(map(str, some)))]
        case Seven(card):
            return [Tap("call", (str(card),))]
    return [Tap(str(action))]


def finish_deal(activity):
    for _ in range(100):
        if activity.saved.deal.over:
            return activity
        for tap in steady_taps(activity):
            activity = activity.tapped(tap)
    raise AssertionError("The deal never ends.")
