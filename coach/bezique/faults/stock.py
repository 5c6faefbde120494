"""Faults of a card that is played while there are cards to draw."""

from collections.abc import Iterable, Iterator

from coach.bezique.knowledge import BeziqueKnowledge
from coach.bezique.play import LAST_DRAWS, is_unscored_seven
from coach.bezique.prospects import Prospect, prospects
from coach.events import Event, EventKind
from coach.faults import Fault, trick_with
from coach.stakes import LAST_TRICK, THE_SEVEN, THIS_TRICK, winning
from engine.bezique.melds import SEQUENCE_RANKS, VALUES, MeldKind
from engine.cards import Card, Cards, Rank, of_suit

_THEIR_MELDS = (Event(EventKind.NO_MELDING), *(Event(EventKind.STOPS_MELD, meld=kind) for kind in MeldKind))
_SPOUSE = {Rank.KING: Rank.QUEEN, Rank.QUEEN: Rank.KING}


def faults_while_drawing(known: BeziqueKnowledge, card: Card, better: Card) -> Iterator[Fault]:
    view, melds = known.view, prospects(known)
    if not _gives_up_the_last_meld(known, better):
        yield from _melds_spoilt(known, melds, card, better)
    if not view.trick.cards:
        yield from _faults_of_lead(known, melds, card, better)
    else:
        wins, better_wins = (trick_with(view, one).winner == view.seat for one in (card, better))
        if not wins and known.is_big(card) and (better_wins or not known.is_big(better)):
            yield Fault("gift-to-twin" if view.trick.cards[0].face == card.face else "gift", weight=20)
        if wins and better_wins:
            yield from _wrong_winner(known, card, better)
        elif wins:
            yield from _needless_win(known, melds, card)
        elif better_wins:
            yield from _missed_win(known, melds, better)
    yield from _wrong_card_parted_with(known, card, better)


def may_be_lost(known: BeziqueKnowledge, card: Card) -> bool:
    """Whether the other player may hold a card that it would not beat."""
    return any(card not in known.order.beaters[lead] for lead in known.possible)


def _gives_up_the_last_meld(known: BeziqueKnowledge, card: Card) -> bool:
    """Whether it loses the last trick after which anything can be melded."""
    view = known.view
    return view.stock == 2 and trick_with(view, card).winner != view.seat


def _scoring(melds: Iterable[Prospect]) -> tuple[Event, ...]:
    return tuple(Event(EventKind.SCORES_MELD, meld=meld.kind, suit=meld.identity[1]) for meld in melds)


def _needs(known: BeziqueKnowledge, meld: Prospect, card: Card) -> bool:
    """Whether the hand is a card further from the meld once this one has gone."""
    after = prospects(known, without=card)
    return not any(one.identity == meld.identity and one.missing <= meld.missing for one in after)


def _ready_after(known: BeziqueKnowledge, melds: list[Prospect], card: Card) -> list[Prospect]:
    return [meld for meld in melds if not meld.missing and not _needs(known, meld, card)]


def _melds_spoilt(known: BeziqueKnowledge, melds: list[Prospect], card: Card, better: Card) -> Iterator[Fault]:
    for meld in melds:
        if not _needs(known, meld, card) or _needs(known, meld, better):
            continue
        points = VALUES[meld.kind].points
        if not meld.missing:
            yield Fault("breaks-meld", _scoring([meld]), weight=20, cards=meld.held, meld=meld.kind, degree=points)
            continue
        if _cannot_marry(known, better):
            yield Fault("keeps-dead-card", _scoring([meld]), weight=0, meld=meld.kind)
        fault = "spoils-prospect" if meld.missing == 1 else "spoils-long-shot"
        yield Fault(fault, _scoring([meld]), weight=4 if meld.missing == 1 else 0, meld=meld.kind, degree=points)
    if is_unscored_seven(known.view, card):
        turn_up = _turn_up_worth_having(known)
        yield Fault("throws-seven-and-turn-up" if turn_up else "throws-seven", THE_SEVEN, cards=turn_up)


def _turn_up_worth_having(known: BeziqueKnowledge) -> Cards:
    turn_up = known.view.turn_up
    return (turn_up,) if turn_up and turn_up.rank in SEQUENCE_RANKS else ()


def _cannot_marry(known: BeziqueKnowledge, card: Card) -> bool:
    """Whether it is a king or a queen, and both of the cards that it could marry have been played."""
    spouses = [one for one in known.order.suits[card.suit] if one.rank is _SPOUSE.get(card.rank)]
    return bool(spouses) and known.gone.issuperset(spouses)


def _faults_of_lead(known: BeziqueKnowledge, melds: list[Prospect], card: Card, better: Card) -> Iterator[Fault]:
    beaters, better_beaters = (known.order.beaters[one] & known.possible for one in (card, better))
    if known.is_big(card) and beaters and (not known.is_big(better) or len(better_beaters) < len(beaters)):
        yield Fault("risks-brisque", winning(card), weight=8)
    if len(better_beaters) < len(beaters):
        if ready := _ready_after(known, melds, better):
            fault = "leads-loser-with-meld" if known.view.stock > LAST_DRAWS else "leads-loser-too-late"
            yield Fault(fault, _scoring(ready), meld=ready[0].kind)
        if any(is_unscored_seven(known.view, one) for one in known.view.hand if one != better):
            yield Fault("leads-loser-with-seven", THE_SEVEN, weight=0)
        if known.view.stock <= LAST_DRAWS:
            yield Fault("leads-to-their-meld", _THEIR_MELDS, weight=0)
        if known.view.rules.bonus_for_trick(len(known.view.tricks) + 1):
            yield Fault("misses-bonus", THIS_TRICK, weight=0)
    if known.is_big(better) and not known.is_big(card):
        yield Fault("leads-big-card-too-late", winning(better), weight=0)


def _wrong_winner(known: BeziqueKnowledge, card: Card, better: Card) -> Iterator[Fault]:
    is_safer_than_card = known.is_big(card) and known.order.above[better] <= known.order.above[card]
    if known.is_big(better) and may_be_lost(known, better) and not is_safer_than_card:
        yield Fault("wins-too-little", winning(better))
    if card in known.order.above[better]:
        yield Fault("higher-than-needed")


def _needless_win(known: BeziqueKnowledge, melds: list[Prospect], card: Card) -> Iterator[Fault]:
    view = known.view
    gains_nothing = not known.big((*view.trick.cards, card)) and not _ready_after(known, melds, card)
    if view.stock == 2 and view.turn_up:
        yield Fault("gives-up-turn-up", weight=6, cards=(view.turn_up,))
    elif gains_nothing and not any(is_unscored_seven(view, one) for one in view.hand):
        yield Fault("wins-for-nothing")


def _missed_win(known: BeziqueKnowledge, melds: list[Prospect], better: Card) -> Iterator[Fault]:
    view = known.view
    if ready := _ready_after(known, melds, better):
        fault = "cannot-meld" if view.stock > LAST_DRAWS else "cannot-meld-in-time"
        yield Fault(fault, _scoring(ready), weight=10, meld=ready[0].kind)
    if known.is_big(view.trick.cards[0]):
        yield Fault("misses-capture", weight=20)
    if view.rules.bonus_for_trick(len(view.tricks) + 1):
        yield Fault("misses-bonus", THIS_TRICK, weight=20)
    if any(is_unscored_seven(view, one) for one in view.hand if one != better):
        turn_up = _turn_up_worth_having(known)
        yield Fault("cannot-swap-seven" if turn_up else "cannot-score-seven", THE_SEVEN, cards=turn_up)
    if view.stock <= LAST_DRAWS:
        yield Fault("lets-them-meld", _THEIR_MELDS, weight=0)
    if known.is_big(better):
        yield Fault("leaves-big-card-out", winning(better), weight=0)
    yield Fault("could-win", weight=1)


def _wrong_card_parted_with(known: BeziqueKnowledge, card: Card, better: Card) -> Iterator[Fault]:
    hand, trump = known.view.hand, known.order.trump
    if card.suit is trump and better.suit is not trump:
        yield Fault("spends-trump", weight=8)
    elif card.suit is trump and card in known.order.above[better]:
        yield Fault("spends-higher-trump", weight=5)
    if known.view.stock > LAST_DRAWS or card.suit is better.suit:
        return
    if tens := known.left_unguarded(card):
        yield Fault("bares-ten", winning(*tens), weight=0, cards=tens)
    trumps = of_suit(hand, trump)
    if better.suit is not trump and trumps and len(of_suit(hand, better.suit)) == 1:
        yield Fault("does-not-make-void", (*winning(*known.big(trumps)), *LAST_TRICK), weight=0, suit=better.suit)
