"""What the old books on Bezique advise, as choices that the search can weigh."""

from collections.abc import Iterable

from benchmarks.maxim import NO_FORK, Fork, Maxim, between
from coach.bezique.knowledge import BeziqueKnowledge
from coach.bezique.prospects import prospects
from engine.bezique.melds import BEZIQUE_CARDS, SEQUENCE_RANKS, MeldKind
from engine.cards import Card, Rank

_LOW = (Rank.SEVEN, Rank.EIGHT, Rank.NINE)
_LAST_DRAWS = 6
"""The cards in the stock at the twenty-second trick."""


def _plain(known: BeziqueKnowledge, *ranks: Rank) -> list[Card]:
    return [card for card in known.view.position.legal if card.suit is not known.order.trump and card.rank in ranks]


def _trumps(known: BeziqueKnowledge, *ranks: Rank) -> list[Card]:
    return [card for card in known.view.position.legal if card.suit is known.order.trump and card.rank in ranks]


def _winning(known: BeziqueKnowledge, some: Iterable[Card]) -> list[Card]:
    return [card for card in some if card in known.order.beaters[known.view.trick.cards[0]]]


def _losing(known: BeziqueKnowledge, some: Iterable[Card]) -> list[Card]:
    return [card for card in some if card not in known.order.beaters[known.view.trick.cards[0]]]


def _unmelded(known: BeziqueKnowledge, some: Iterable[Card]) -> list[Card]:
    return [card for card in some if card not in known.view.face_up(known.view.seat)]


def _is_early(known: BeziqueKnowledge) -> bool:
    return known.view.stock > 2 * _LAST_DRAWS


def _is_empty_trick(known: BeziqueKnowledge) -> bool:
    return not known.order.points[known.view.trick.cards[0]]


def _has_a_claim(known: BeziqueKnowledge) -> bool:
    return bool(known.view.available or known.view.scorable_sevens)


def _lead_low(known: BeziqueKnowledge) -> Fork:
    courts = _unmelded(known, _plain(known, Rank.KING, Rank.QUEEN))
    return between(_plain(known, *_LOW), courts) if _is_early(known) else NO_FORK


def _keep_the_bezique_jack(known: BeziqueKnowledge) -> Fork:
    jacks = _unmelded(known, _plain(known, Rank.JACK))
    return between((card for card in jacks if card.face not in BEZIQUE_CARDS), jacks) if _is_early(known) else NO_FORK


def _lead_no_ten(known: BeziqueKnowledge) -> Fork:
    return between(_plain(known, *_LOW), _plain(known, Rank.TEN)) if _is_early(known) else NO_FORK


def _ace_before_court(known: BeziqueKnowledge) -> Fork:
    aces, courts = _plain(known, Rank.ACE), _unmelded(known, _plain(known, Rank.KING, Rank.QUEEN))
    applies = _is_early(known) and not _plain(known, *_LOW, Rank.JACK) and len(aces) < 3
    return between(aces, courts) if applies else NO_FORK


def _keep_a_scored_bezique(known: BeziqueKnowledge) -> Fork:
    melded = known.view.face_up(known.view.seat)
    held = [card for one in prospects(known) if one.kind is MeldKind.DOUBLE_BEZIQUE for card in one.held]
    spare = _plain(known, *_LOW, Rank.JACK)
    return between(set(spare) - set(held), set(held) & set(melded)) if len(held) > 1 else NO_FORK


def _play_from_the_table(known: BeziqueKnowledge) -> Fork:
    courts, melded = _plain(known, Rank.KING, Rank.QUEEN), known.view.face_up(known.view.seat)
    return between(set(courts) & set(melded), courts) if _is_early(known) else NO_FORK


def _release_a_dead_card(known: BeziqueKnowledge) -> Fork:
    courts = _unmelded(known, _plain(known, Rank.KING, Rank.QUEEN))
    alive = {card for one in prospects(known) if one.missing < 2 or len(one.held) > 1 for card in one.held}
    return between(set(courts) - alive, courts) if known.view.stock > _LAST_DRAWS else NO_FORK


def _lead_to_meld(known: BeziqueKnowledge) -> Fork:
    view = known.view
    if not (2 < view.stock <= _LAST_DRAWS and view.available):
        return NO_FORK
    return between(set(_trumps(known, Rank.ACE)) - set(view.available[0].cards), _plain(known, *_LOW, Rank.JACK))


def _force_trumps(known: BeziqueKnowledge) -> Fork:
    if known.view.stock or known.order.trump in known.voids:
        return NO_FORK
    small = _plain(known, *_LOW, Rank.JACK, Rank.QUEEN, Rank.KING)
    return between((card for card in small if card.suit in known.voids), small)


def _trump_for_last(known: BeziqueKnowledge) -> Fork:
    applies = len(known.view.hand) == 2
    return between(_plain(known, *Rank), _trumps(known, *Rank)) if applies else NO_FORK


LEADS: tuple[Maxim[BeziqueKnowledge], ...] = (
    Maxim("Lead a plain seven, eight or nine, not a king or queen", _lead_low),
    Maxim("Lead another jack, not that of diamonds", _keep_the_bezique_jack),
    Maxim("Lead a low card, not a ten", _lead_no_ten),
    Maxim("With no low card, lead an ace, not a king or queen", _ace_before_court),
    Maxim("Keep a scored bezique while the double is possible", _keep_a_scored_bezique),
    Maxim("Lead a melded king or queen, not one from the hand", _play_from_the_table),
    Maxim("Lead a king or queen that can no longer marry, not one that can", _release_a_dead_card),
    Maxim("At tricks 22 and 23, lead a spare trump ace to score a meld", _lead_to_meld),
    Maxim("In the ending, lead a small card that must be trumped", _force_trumps),
    Maxim("Keep a trump for the last trick", _trump_for_last),
)


def _lose_an_empty_trick(known: BeziqueKnowledge) -> Fork:
    low = _plain(known, *_LOW, Rank.JACK)
    applies = _is_early(known) and _is_empty_trick(known) and not _has_a_claim(known)
    return between(_losing(known, _plain(known, *_LOW)), _winning(known, low)) if applies else NO_FORK


def _save_a_trump(known: BeziqueKnowledge) -> Fork:
    applies = _is_early(known) and _is_empty_trick(known) and not _has_a_claim(known)
    return between(_losing(known, _plain(known, *_LOW)), _winning(known, _trumps(known, *_LOW))) if applies else NO_FORK


def _capture(known: BeziqueKnowledge) -> Fork:
    winners = _winning(known, [*_plain(known, Rank.ACE), *_trumps(known, Rank.EIGHT, Rank.NINE)])
    applies = known.view.stock and not _is_empty_trick(known)
    return between(winners, _losing(known, _plain(known, *_LOW))) if applies else NO_FORK


def _not_with_the_sequence(known: BeziqueKnowledge) -> Fork:
    needed = [card for one in prospects(known) if one.kind is MeldKind.SEQUENCE for card in one.held]
    applies = _is_early(known) and not _is_empty_trick(known) and len(needed) >= len(SEQUENCE_RANKS) - 2
    return between(_losing(known, _plain(known, *_LOW)), _winning(known, needed)) if applies else NO_FORK


def _ten_home(known: BeziqueKnowledge) -> Fork:
    tens = _winning(known, _plain(known, Rank.TEN))
    return between(tens, _plain(known, *_LOW)) if known.view.stock else NO_FORK


def _ten_before_ace(known: BeziqueKnowledge) -> Fork:
    tens, aces = (_winning(known, _plain(known, rank)) for rank in (Rank.TEN, Rank.ACE))
    return between(tens, aces) if _is_early(known) else NO_FORK


def _trump_to_meld(known: BeziqueKnowledge) -> Fork:
    view = known.view
    applies = view.stock > 2 and _is_empty_trick(known) and view.available and view.available[0].points >= 40
    trumps = _winning(known, _trumps(known, Rank.EIGHT, Rank.NINE))
    return between(trumps, _losing(known, _plain(known, *_LOW))) if applies else NO_FORK


def _win_for_the_seven(known: BeziqueKnowledge) -> Fork:
    view = known.view
    applies = _is_early(known) and view.scorable_sevens and view.turn_up and view.turn_up.rank in SEQUENCE_RANKS
    winners = _winning(known, [*_plain(known, *_LOW, Rank.JACK), *_trumps(known, Rank.EIGHT, Rank.NINE)])
    return between(winners, _losing(known, _plain(known, *_LOW))) if applies and not view.available else NO_FORK


def _shut_out(known: BeziqueKnowledge) -> Fork:
    applies = 2 < known.view.stock <= _LAST_DRAWS and _is_empty_trick(known) and not _has_a_claim(known)
    winners = _winning(known, [*_plain(known, *Rank), *_trumps(known, *_LOW)])
    return between(winners, _losing(known, _plain(known, *_LOW, Rank.JACK))) if applies else NO_FORK


def _trump_the_last_draw(known: BeziqueKnowledge) -> Fork:
    applies = known.view.stock == 2 and _is_empty_trick(known) and not _has_a_claim(known)
    losers = _losing(known, _plain(known, *_LOW, Rank.JACK, Rank.QUEEN, Rank.KING))
    return between(_winning(known, _trumps(known, *Rank)), losers) if applies else NO_FORK


REPLIES: tuple[Maxim[BeziqueKnowledge], ...] = (
    Maxim("With nothing to score, lose an empty trick, though a low card would win it", _lose_an_empty_trick),
    Maxim("With nothing to score, do not trump an empty trick", _save_a_trump),
    Maxim("Capture an ace or a ten with an ace or a low trump", _capture),
    Maxim("Do not capture it with one of three or more sequence cards", _not_with_the_sequence),
    Maxim("Win with a ten, not a low card", _ten_home),
    Maxim("Win with the ten, not the ace", _ten_before_ace),
    Maxim("Spend a low trump to meld 40 or more", _trump_to_meld),
    Maxim("Win a trick to exchange the seven for a sequence card", _win_for_the_seven),
    Maxim("Win tricks 22 and 23 even with nothing to score", _shut_out),
    Maxim("Trump trick 24 even with nothing to score", _trump_the_last_draw),
)
