"""The melds, sevens, declarations and pairs that a seat could have claimed in a deal, and let go."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from engine.actions import Declare, Draw, Meld, Play, Seven
from engine.belote.deal import BeloteDeal
from engine.belote.pair import PAIR, holds_pair, pair_cards
from engine.bezique.deal import BeziqueDeal
from engine.bezique.melds import SEVEN, Combination, MeldKind
from engine.cards import Cards, Suit
from engine.match import Deal, history


class ClaimKind(StrEnum):
    MELD = "meld"
    SEVEN = "seven"
    DECLARATION = "declaration"
    PAIR = "pair"


@dataclass(frozen=True)
class Unclaimed:
    kind: ClaimKind
    cards: Cards
    points: int
    """Its own value. A declaration might still have lost the contest."""
    move_index: int
    """The place in `deal.moves` of the move with which the seat first let it go."""


def unclaimed(deal: Deal, seat: int) -> tuple[Unclaimed, ...]:
    """Each thing once, in the order in which it was let go. The deal need not be over.

    - A meld: the best one, not excused or named already, that a won trick could have scored in place of none.
    - The seven of trumps: a won trick could have scored it.
    - A run or a four: the seat spoke, and left it out.
    - The pair: the seat has played both its cards without the calls that score it.

    A meld or a seven is excused if the seat scores it later. Having scored one like it earlier excuses nothing.
    """
    return tuple(_calls_let_go(deal, seat) if isinstance(deal, BeloteDeal) else _melds_let_go(deal, seat))


def claimed_anything(deal: Deal, seat: int) -> bool:
    """Whether the seat has scored a meld or a seven, made a declaration, or called the pair in full."""
    if isinstance(deal, BeloteDeal):
        return bool(deal.declared[seat]) or deal.pair_seat == seat
    return any(move.seat == seat and isinstance(move.action, Meld | Seven) for move in deal.moves)


def _calls_let_go(deal: BeloteDeal, seat: int) -> Iterator[Unclaimed]:
    if deal.trump is None:
        return
    lost_pair = holds_pair(deal.trump, deal.played_by(seat)) and deal.pair_seat != seat
    for index, (state, move) in enumerate(zip(history(deal), deal.moves, strict=False)):
        if move.seat != seat:
            continue
        match move.action:
            case Declare():
                for one in state.view(seat).declarations:
                    if one not in deal.declared[seat]:
                        yield Unclaimed(ClaimKind.DECLARATION, one.cards, one.points, index)
            case Play(card, call=False) if lost_pair and state.view(seat).can_call(card):
                yield Unclaimed(ClaimKind.PAIR, pair_cards(deal.trump), PAIR, index)


def _melds_let_go(deal: BeziqueDeal, seat: int) -> Iterator[Unclaimed]:
    reported_melds: set[tuple[MeldKind, Suit | None]] = set()
    seven_reported = False
    for index, (state, move) in enumerate(zip(history(deal), deal.moves, strict=False)):
        if move.seat != seat or not isinstance(move.action, Draw | Seven):
            continue
        view = state.view(seat)
        # A meld comes before the seven, so scoring the seven first lets it go, unless only one of them may score.
        if not view.scored_now and (move.action == Draw() or not deal.rules.seven_is_meld):
            scored_later = deal.melds[seat][len(view.melds[seat]) :]
            missed = (meld for meld in view.available if not _is_made_good(meld, scored_later))
            if best := next((meld for meld in missed if meld.identity not in reported_melds), None):
                reported_melds.add(best.identity)
                yield Unclaimed(ClaimKind.MELD, best.cards, best.points, index)
        if move.action != Draw():
            continue
        seven_later = any(later.seat == seat and isinstance(later.action, Seven) for later in deal.moves[index:])
        if view.scorable_sevens and not seven_later and not seven_reported:
            seven_reported = True
            yield Unclaimed(ClaimKind.SEVEN, view.scorable_sevens[:1], SEVEN, index)


def _is_made_good(meld: Combination, scored_later: tuple[Combination, ...]) -> bool:
    """One like it that is made wholly of other cards could have been scored as well."""
    return any(one.identity == meld.identity and set(one.cards) & set(meld.cards) for one in scored_later)
