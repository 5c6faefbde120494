"""Each motive's sentences make claims. Here every claim is put to the real deal, through the engine alone."""

import pytest

from coach.advice import motives
from engine.actions import Meld, Play, Seven, Take
from engine.bezique.melds import combinations_in
from engine.cards import Rank, of_suit
from engine.position import Position
from engine.tricks import beats, side_of, worth
from support.motive_deals import FAMILIES, positions


class Case:
    def __init__(self, deal, motive):
        self.deal, self.motive, self.rules, self.trump = deal, motive, deal.rules, deal.trump
        self.view, self.card = deal.view(deal.turn), getattr(motive.action, "card", None)
        self.hand = self.view.hand
        self.others = [card for step in range(1, self.rules.players) for card in self.holds(step)]
        self.theirs = [card for step in range(1, self.rules.players, 2) for card in self.holds(step)]

    def holds(self, step, suit=None):
        hand = self.deal.hands[self.deal.after(self.deal.turn, step)]
        return of_suit(hand, suit) if suit else hand

    def points(self, card=None):
        return self.rules.points(card or self.card, self.trump)

    def beats(self, card, other):
        return beats(self.rules, self.trump, card, other)

    def master(self, card=None):
        card = card or self.card
        return not any(self.beats(other, card) for other in of_suit(self.others, card.suit))

    def winners(self):
        """The steps from this seat to each seat that could win the trick, however the others play."""
        tricks = [self.deal.trick.plus(self.rules, self.trump, self.deal.turn, self.card)]
        for step in range(1, self.rules.players - len(self.deal.trick.cards)):
            tricks = [
                trick.plus(self.rules, self.trump, self.deal.after(self.deal.turn, step), card)
                for trick in tricks
                for card in Position(
                    self.rules, self.trump, trick.cards, self.holds(step), self.view.position.stock
                ).legal
            ]
        return {(trick.winner - self.deal.turn) % self.rules.players for trick in tricks}

    def sure(self):
        return all(side_of(step) == 0 for step in self.winners())

    def heads(self, card=None):
        trick = self.deal.trick
        return self.beats(card or self.card, trick.cards[trick.seats.index(trick.winner)])

    def partner_ahead(self):
        return self.deal.trick.winner == self.deal.after(self.deal.turn, 2)

    def heading(self):
        return [self.heads(card) for card in self.view.position.legal]

    def cheapest_loser(self):
        losers = [card for card in self.view.position.legal if not self.heads(card)]
        return self.card in losers and self.points() == min(map(self.points, losers))

    def lowest(self, cards):
        return all(self.beats(card, self.card) for card in cards if card != self.card)

    def gone(self):
        return self.motive.cards and set(self.motive.cards) <= set(self.deal.plays)

    def kept(self):
        return self.motive.cards and set(self.motive.cards) <= set(self.hand) - {self.card}

    def pot(self):
        return self.motive.points == worth(self.rules, self.trump, (*self.deal.trick.cards, self.card))

    def trumping(self):
        return self.card.suit is self.trump and not of_suit(self.hand, self.deal.trick.cards[0].suit) and self.heads()

    def tops(self):
        ranks = {card.rank for card in self.motive.cards}
        return Rank.JACK in ranks, Rank.NINE in ranks

    def names_turn_up(self):
        return self.deal.turn_up is not None and self.deal.turn_up.suit is self.motive.action.suit

    def must_choose(self):
        return all(isinstance(action, Take) for action in self.view.actions())

    def would_be_void(self):
        gets_turn_up = self.deal.turn_up in self.deal.apply(self.motive.action).hands[self.deal.turn]
        return not of_suit(self.hand, self.motive.action.suit) and not (self.names_turn_up() and gets_turn_up)

    def scores(self, action):
        after = self.deal.apply(action)
        return after.totals[self.deal.turn] - self.deal.totals[self.deal.turn]

    def can_then_meld(self):
        ready = {(frozenset(meld.cards), meld.points, meld.kind) for meld in self.view.available}
        return self.kept() and (frozenset(self.motive.cards), self.motive.points, self.motive.meld) in ready

    def holds_meld(self):
        return self.kept() and any(set(meld.cards) == set(self.motive.cards) for meld in self.view.available)

    def useless(self):
        gives_up_last_chance = self.view.stock == 2 and self.deal.trick.cards and not self.sure()
        needed = not gives_up_last_chance and any(self.card in meld.cards for meld in self.view.available)
        spare = needed and any(c.rank is self.card.rank and c != self.card for c in self.hand)
        return not self.points() and self.card.suit is not self.trump and (spare or not needed)

    def fit_together(self):
        faces = {card.face for card in self.motive.cards}
        melds = [
            meld for meld in combinations_in(self.rules, self.trump, self.rules.pack) if meld.kind == self.motive.meld
        ]
        return (
            self.kept() and not self.holds_meld() and any(faces <= {card.face for card in meld.cards} for meld in melds)
        )


def wins_last(deal, seat):
    if deal.over:
        return deal.tricks[-1].winner == seat
    lines = (wins_last(deal.apply(action), seat) for action in deal.view(deal.turn).actions())
    return any(lines) if deal.turn == seat else all(lines)


SHARED = {
    "only-card": lambda c: {card.face for card in c.view.position.legal} == {c.card.face},
    "last-card": lambda c: c.hand == (c.card,),
}
BELOTE = SHARED | {
    "take-both": lambda c: c.names_turn_up() and c.tops() == (True, True),
    "take-jack": lambda c: c.names_turn_up() and c.tops() == (True, False),
    "take-nine": lambda c: c.names_turn_up() and c.tops() == (False, True),
    "take-length": lambda c: c.names_turn_up() and c.tops() == (False, False) and c.motive.cards,
    "take-void": lambda c: c.names_turn_up() and c.would_be_void(),
    "choose-both": lambda c: not c.names_turn_up() and c.tops() == (True, True),
    "choose-jack": lambda c: not c.names_turn_up() and c.tops() == (True, False),
    "choose-nine": lambda c: not c.names_turn_up() and c.tops() == (False, True),
    "choose-length": lambda c: not c.names_turn_up() and c.tops() == (False, False) and c.motive.cards,
    "choose-void": lambda c: not c.names_turn_up() and c.would_be_void(),
    "choose-forced": lambda c: c.must_choose() and c.motive.cards,
    "choose-forced-void": lambda c: c.must_choose() and c.would_be_void(),
    "pass-no-tops": lambda c: c.tops() == (False, False) and c.motive.percent < 70,
    "pass-thin": lambda c: any(c.tops()) and c.motive.percent < 70,
    "pass-short": lambda c: c.motive.percent >= 70 and len(c.motive.cards) < (2 if any(c.tops()) else 4),
    "pass-close": lambda c: c.motive.cards and c.motive.percent >= 70,
    "pass-for-match": lambda c: c.motive.percent >= 70 and any(c.motive.score),
    "take-for-match": lambda c: c.names_turn_up() and any(c.motive.score),
    "choose-for-match": lambda c: not c.names_turn_up() and any(c.motive.score),
    "declare": lambda c: c.motive.points == sum(c.deal.apply(c.motive.action).announced[c.deal.turn]) > 0,
    "declare-nothing": lambda c: len(c.view.actions()) == 1,
    "draw": lambda c: c.card.suit is c.trump and c.winners() == {0},
    "draw-promoted": lambda c: c.card.suit is c.trump and c.winners() == {0} and c.gone(),
    "trump-to-partner": lambda c: c.card.suit is c.trump and c.deal.taker == c.deal.after(c.deal.turn, 2),
    "drive-out": lambda c: c.deal.taker == c.deal.turn and c.master(*c.motive.against) and c.points() < 10,
    "cash": lambda c: c.master() and not of_suit(c.theirs, c.trump),
    "cash-sure": lambda c: c.master() and c.sure(),
    "cash-early": lambda c: c.master() and c.motive.cards_out == len(of_suit(c.others, c.card.suit)) > 2,
    "cash-last-chance": lambda c: c.master() and len(of_suit(c.others, c.card.suit)) == 2,
    "cash-promoted": lambda c: c.master() and c.gone(),
    "to-partners-master": lambda c: c.motive.cards[0] in c.holds(2) and c.master(*c.motive.cards),
    "partner-trumps": lambda c: not c.holds(2, c.card.suit),
    "force": lambda c: c.points() < 10 and not (c.holds(1, c.card.suit) and c.holds(3, c.card.suit)),
    "singleton": lambda c: of_suit(c.hand, c.card.suit) == (c.card,) and of_suit(c.hand, c.trump),
    "low-lead": lambda c: c.points() < 10,
    "sure-trump": lambda c: c.card.suit is c.trump and c.sure(),
    "low-trump": lambda c: c.card.suit is c.trump and c.lowest(of_suit(c.hand, c.trump)) and c.points() < 10,
    "least-loss": lambda c: all(card.suit is c.trump or c.points(card) >= 10 for card in c.hand),
    "feed": lambda c: c.winners() == {2} and c.motive.points == c.points() > 0,
    "feed-likely": lambda c: c.partner_ahead() and not c.heads() and c.motive.points == c.points() > 0,
    "partner-low": lambda c: c.winners() == {2} and c.cheapest_loser() and c.heading().count(False) > 1,
    "partner-unsure": lambda c: (
        c.partner_ahead() and c.cheapest_loser() and len(c.deal.trick.cards) == 2 and c.heading().count(False) > 1
    ),
    "must-overtake": lambda c: (
        c.partner_ahead() and all(c.heading()) and len(c.deal.trick.cards) == 2 and not c.lowest(c.view.position.legal)
    ),
    "partner-only": lambda c: c.partner_ahead() and not c.heads() and c.heading().count(False) == 1,
    "overtake-home": lambda c: (
        c.partner_ahead() and all(c.heading()) and c.sure() and c.motive.points == c.points() > 0
    ),
    "overtake-low": lambda c: c.partner_ahead() and all(c.heading()) and c.lowest(c.view.position.legal),
    "protect": lambda c: c.partner_ahead() and c.heads() and len(c.deal.trick.cards) == 2,
    "win-last": lambda c: c.winners() == {0} and len(c.deal.trick.cards) == 3,
    "win-sure": lambda c: c.heads() and c.sure(),
    "bank": lambda c: c.heads() and c.sure() and all(o in c.others and c.beats(o, c.card) for o in c.motive.cards),
    "trump-in": lambda c: c.trumping() and c.sure(),
    "trump-try": lambda c: c.trumping(),
    "win-master": lambda c: c.heads() and c.master() and c.card.suit is not c.trump,
    "push": lambda c: c.heads() and c.points() < 10 and len(c.deal.trick.cards) < 3,
    "must-head": lambda c: all(c.heading()) and len(c.deal.trick.cards) < 3,
    "cannot-win": lambda c: not any(c.heading()) and c.cheapest_loser() and not c.partner_ahead(),
    "second-low": lambda c: not any(c.heading()) and c.cheapest_loser() and len(c.deal.trick.cards) == 1,
    "duck": lambda c: any(c.heading()) and c.cheapest_loser() and not c.partner_ahead(),
    "keep-for-last": lambda c: (
        len(c.hand) == 2 and c.kept() and c.motive.cards[0].suit is c.trump and c.master(*c.motive.cards)
    ),
    "bank-ace": lambda c: c.partner_ahead() and c.heads() and c.sure() and c.master() and c.points() >= 10,
    "signal": lambda c: (
        c.partner_ahead() and c.kept() and c.master(*c.motive.cards) and c.motive.cards[0].suit is c.card.suit
    ),
    "answer-signal": lambda c: (
        c.motive.against[0] in c.deal.played_by(c.deal.after(c.deal.turn, 2))
        and c.motive.cards[0] in c.others
        and c.motive.against[0].suit is c.card.suit
    ),
    "return-suit": lambda c: any(
        t.seats[0] == c.deal.after(c.deal.turn, 2) and t.cards[0].suit is c.card.suit for t in c.deal.tricks
    ),
    "keep-guard": lambda c: set(of_suit(c.hand, c.motive.cards[0].suit)) == {*c.motive.cards, *c.motive.against},
    "keep-better": lambda c: c.kept() and all(c.points(card) < c.points() for card in c.motive.cards),
}
BEZIQUE = SHARED | {
    "meld": lambda c: c.scores(c.motive.action) == c.motive.points,
    "meld-best": lambda c: (
        c.scores(c.motive.action) == c.motive.points == max(meld.points for meld in c.view.available)
    ),
    "meld-other": lambda c: c.scores(c.motive.action) == c.motive.points < c.view.available[0].points,
    "small-first": lambda c: any(
        (set(meld.cards), meld.points) == (set(c.motive.cards), c.motive.later_points)
        for meld in c.deal.apply(c.motive.action).view(c.deal.turn).available
    ),
    "seven-swap": lambda c: c.motive.cards[0] in c.deal.apply(Seven(c.card)).hands[c.deal.turn],
    "seven-show": lambda c: c.card in c.deal.apply(Seven(c.card)).hands[c.deal.turn],
    "draw": lambda c: not any(isinstance(action, Meld | Seven) for action in c.view.actions()),
    "lead-to-meld": lambda c: c.sure() and c.can_then_meld(),
    "win-to-meld": lambda c: c.sure() and c.can_then_meld(),
    "lead-top-to-meld": lambda c: c.master() and c.can_then_meld(),
    "lead-top": lambda c: c.master() and c.motive.points == c.points() > 0,
    "capture": lambda c: c.sure() and c.pot() and c.points(*c.motive.against),
    "bank": lambda c: c.sure() and c.motive.points == c.points() > 0,
    "win-for-seven": lambda c: c.sure() and c.kept() and c.motive.cards[0] not in c.deal.sevens,
    "deny": Case.sure,
    "shut-out": lambda c: c.sure() and 0 < c.view.stock <= 8,
    "hold-back": lambda c: len(c.view.actions()) > 1,
    "win-for-match": lambda c: c.deal.apply(c.motive.action).winner == c.deal.turn,
    "win-to-save-match": lambda c: (
        c.sure()
        and all(
            c.deal.apply(Play(card)).winner == 1 - c.deal.turn for card in c.view.position.legal if not c.heads(card)
        )
    ),
    "lead-useless": Case.useless,
    "lead-melded": lambda c: c.card in c.view.face_up(c.deal.turn) and not c.points(),
    "throw-melded": lambda c: c.card in c.view.face_up(c.deal.turn) and not c.points() and not c.sure(),
    "lead-holding": Case.holds_meld,
    "throw-holding": lambda c: c.holds_meld() and not c.sure() and c.view.stock > 2,
    "lead-keeping": Case.fit_together,
    "lead-least": lambda c: not c.deal.trick.cards,
    "throw-useless": lambda c: c.useless() and not c.sure(),
    "throw-keeping": lambda c: c.fit_together() and not c.sure() and c.view.stock > 2,
    "throw-least": lambda c: not c.sure(),
    "late-last": lambda c: c.rules.last_trick == 32 and wins_last(c.deal.apply(c.motive.action), c.deal.turn),
    "late-cash": Case.sure,
    "late-force": lambda c: not c.points() and not c.holds(1, c.card.suit) and c.holds(1, c.trump),
    "late-trump": lambda c: c.card.suit is c.trump and c.master(),
    "late-low": lambda c: not c.points(),
    "late-least": lambda c: all(map(c.points, c.hand)),
    "late-win": lambda c: c.sure() and c.pot(),
    "late-take": lambda c: c.sure() and not c.points(),
    "late-lose": lambda c: not any(c.heading()) and c.cheapest_loser(),
    "late-duck": lambda c: not c.sure() and any(c.heads(o) and c.beats(o, c.card) for o in c.view.position.legal),
}


CLAIMS = {"belote": BELOTE, "bezique": BEZIQUE}


@pytest.mark.parametrize("family", FAMILIES)
def test_every_motive_is_met_and_is_true_of_the_real_deal(family):
    met = set()
    for deal in positions(family):
        view = deal.view(deal.turn)
        for motive in motives(view):
            assert view.refusal(motive.action) is None
            assert CLAIMS[family][motive.id](Case(deal, motive)), (motive, view)
            met.add(motive.id)
    assert met == set(CLAIMS[family])
