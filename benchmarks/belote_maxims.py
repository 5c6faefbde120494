"""What teachers of Belote and bela advise, as choices that the search can weigh."""

from collections.abc import Iterable
from functools import partial

from benchmarks.maxim import NO_FORK, Fork, Maxim, ScoreMaxim, between
from coach.belote.knowledge import BeloteKnowledge
from engine.actions import Pass, Take
from engine.belote.view import BeloteView
from engine.cards import Card, Cards, Rank, Suit, of_suit

_SUITS_LENGTH = 8


def _holding(view: BeloteView, having: str, lacking: str, lengths: Iterable[int], aces: Iterable[int]) -> list[Take]:
    """The suits on offer with these ranks and without those, of such a length, with so many aces beside them."""

    def fits(suit: Suit) -> bool:
        ranks = {str(card)[0] for card in of_suit(view.hand_if_taking, suit)}
        side_aces = sum(card.rank is Rank.ACE and card.suit is not suit for card in view.hand_if_taking)
        return ranks >= set(having) and ranks.isdisjoint(lacking) and len(ranks) in lengths and side_aces in aces

    if view.refusal(Pass()):
        return []
    return [action for action in view.actions() if isinstance(action, Take) and fits(action.suit)]


def _take(having: str, lacking: str, lengths: Iterable[int], aces: Iterable[int], view: BeloteView) -> Fork:
    return Fork(_holding(view, having, lacking, lengths, aces), [Pass()])


def _pass(having: str, lacking: str, lengths: Iterable[int], aces: Iterable[int], view: BeloteView) -> Fork:
    return Fork([Pass()], _holding(view, having, lacking, lengths, aces))


def _spare_the_dealer(view: BeloteView) -> Fork:
    is_partner_forced = view.rules.forced_call and view.dealer == view.after(view.seat, 2)
    return _take("J", "9", [2], [0], view) if is_partner_forced else NO_FORK


def _wait_for_round_two(view: BeloteView) -> Fork:
    if not (view.turn_up and view.turn_up_on_offer and view.seat == view.first):
        return NO_FORK
    others = [of_suit(view.hand, suit) for suit in Suit if suit is not view.turn_up.suit]
    has_better = any(len(some) > 1 and Card(Rank.JACK, some[0].suit) in some for some in others)
    return _pass("J", "9", [2], range(4), view) if has_better else NO_FORK


CALLS: tuple[Maxim[BeloteView], ...] = (
    Maxim("Take with jack, one more trump and a side ace", partial(_take, "J", "9", [2], [1])),
    Maxim("Take with jack, two more trumps and a side ace", partial(_take, "J", "9", [3], [1])),
    Maxim("Take with four trumps to the nine", partial(_take, "9", "J", [4], range(4))),
    Maxim("Pass with only the pair", partial(_pass, "KQ", "J9", [2, 3], [0])),
    Maxim("Pass with two aces and two low trumps", partial(_pass, "", "J9", [2], [2])),
    Maxim("First to speak with the turned suit's jack, wait for a better suit", _wait_for_round_two),
    Maxim("Stretch with jack and one more, to spare partner the forced choice", _spare_the_dealer),
    ScoreMaxim("One deal from losing, take with jack and one more", partial(_take, "J", "9", [2], [0]), (150, 70)),
    ScoreMaxim("A few points from winning, pass that hand", partial(_pass, "J", "9", [2], [0, 1]), (10, 150)),
)


def _trumps(known: BeloteKnowledge) -> Cards:
    return of_suit(known.view.position.legal, known.order.trump)


def _plain(known: BeloteKnowledge) -> list[Card]:
    return [card for card in known.view.position.legal if card.suit is not known.order.trump]


def _masters(known: BeloteKnowledge, some: Iterable[Card]) -> list[Card]:
    return [card for card in some if known.is_master(card)]


def _big_masters(known: BeloteKnowledge) -> list[Card]:
    return [card for card in _masters(known, _plain(known)) if known.is_big(card)]


def _small(known: BeloteKnowledge, some: Iterable[Card]) -> list[Card]:
    return [card for card in some if not known.is_big(card) and not known.is_master(card)]


def _length(known: BeloteKnowledge, card: Card) -> int:
    return len(of_suit(known.view.hand, card.suit))


def _is_unopened(known: BeloteKnowledge, card: Card) -> bool:
    return len(known.out(card.suit)) + _length(known, card) == _SUITS_LENGTH


def _exposed_tens(known: BeloteKnowledge) -> list[Card]:
    return [card for card in _plain(known) if card.rank is Rank.TEN and not known.is_master(card)]


def _draw_first(known: BeloteKnowledge) -> Fork:
    applies = known.we_took and len(known.opponents_trumps) > 2
    return between(_masters(known, _trumps(known)), _big_masters(known)) if applies else NO_FORK


def _draw_the_last(known: BeloteKnowledge) -> Fork:
    applies = len(known.opponents_trumps) == 1 and len(_trumps(known)) > 1
    short_suit_winners = [card for card in _big_masters(known) if len(known.out(card.suit)) <= 4]
    return between(_masters(known, _trumps(known)), short_suit_winners) if applies else NO_FORK


def _stop_drawing(known: BeloteKnowledge) -> Fork:
    applies = known.out(known.order.trump) and not known.opponents_trumps
    return between(_plain(known), _trumps(known)) if applies else NO_FORK


def _hold_a_short_jack(known: BeloteKnowledge) -> Fork:
    applies = known.view.taker == known.view.seat and len(_trumps(known)) <= 3 and not _big_masters(known)
    jack = [card for card in _trumps(known) if card.rank is Rank.JACK and _is_unopened(known, card)]
    return between(_plain(known), jack) if applies else NO_FORK


def _leave_the_top_trump(known: BeloteKnowledge) -> Fork:
    applies = len(known.opponents_trumps) == 1 and not _masters(known, _trumps(known))
    return between(_plain(known), _trumps(known)) if applies else NO_FORK


def _trump_to_partner(known: BeloteKnowledge) -> Fork:
    unopened = [card for card in _trumps(known) if _is_unopened(known, card)]
    return between(unopened, _plain(known)) if known.view.taker == known.partner else NO_FORK


def _no_trump_in_defence(known: BeloteKnowledge) -> Fork:
    applies = not known.we_took and len(known.opponents_trumps) > 2
    return between(_plain(known), _trumps(known)) if applies else NO_FORK


def _defenders_ace(lengths: Iterable[int], known: BeloteKnowledge) -> Fork:
    aces = [card for card in _big_masters(known) if _is_unopened(known, card) and _length(known, card) in lengths]
    applies = not known.we_took and known.opponents_trumps
    return between(aces, _small(known, _plain(known))) if applies else NO_FORK


def _keep_a_short_suits_winner(known: BeloteKnowledge) -> Fork:
    winners = [card for card in _big_masters(known) if len(known.out(card.suit)) <= 2]
    applies = len(known.opponents_trumps) > 1 and len(known.view.hand) > 3
    return between(_small(known, _plain(known)), winners) if applies else NO_FORK


def _force(voids: int, known: BeloteKnowledge) -> Fork:
    small = _small(known, _plain(known))
    void_in = {card: sum(not known.may_hold(seat, card.suit) for seat in known.opponents) for card in small}
    applies = not known.we_took and known.opponents_trumps and len(known.view.hand) > 3
    forcing = (card for card in small if void_in[card] == voids)
    return between(forcing, (card for card in small if not void_in[card])) if applies else NO_FORK


def _leave_the_tens_suit(known: BeloteKnowledge) -> Fork:
    small = _small(known, _plain(known))
    guards = [card for card in small if known.guarded_by(card) and card.rank is not Rank.KING]
    return between((card for card in small if not known.guarded_by(card)), guards)


def _set_up_a_ten(known: BeloteKnowledge) -> Fork:
    small, suits = _small(known, _plain(known)), {ten.suit for ten in _exposed_tens(known)}
    kings = (card for card in small if card.rank is Rank.KING and card.suit in suits)
    return between(kings, (card for card in small if card.suit not in suits))


def _no_singleton(known: BeloteKnowledge) -> Fork:
    small = [card for card in _small(known, _plain(known)) if _is_unopened(known, card)]
    single, long = ([card for card in small if _length(known, card) in lengths] for lengths in ([1], range(3, 9)))
    return between(long, single) if not known.we_took and _trumps(known) else NO_FORK


def _to_partners_void(known: BeloteKnowledge) -> Fork:
    small = _small(known, _plain(known))
    trumped = [card for card in small if known.may_trump(known.partner, card.suit)]
    return NO_FORK if known.we_took else between(trumped, small)


def _to_partners_known_winner(known: BeloteKnowledge) -> Fork:
    small = _small(known, _plain(known))
    return between((card for card in small if known.top_out(card.suit) in known.certain[known.partner]), small)


def _return_the_suit(known: BeloteKnowledge) -> Fork:
    small = _small(known, _plain(known))
    return between((card for card in small if card.suit in known.suits_led_by(known.partner)), small)


def _trump_for_last(known: BeloteKnowledge) -> Fork:
    applies = len(known.view.hand) == 2 and not _big_masters(known)
    return between(_plain(known), _masters(known, _trumps(known))) if applies else NO_FORK


def _winners_first(known: BeloteKnowledge) -> Fork:
    view = known.view
    has_them_all = len(view.tricks) >= 4 and all(trick.winner in (view.seat, known.partner) for trick in view.tricks)
    return between(_masters(known, view.hand), view.hand) if has_them_all and not known.opponents_trumps else NO_FORK


LEADS: tuple[Maxim[BeloteKnowledge], ...] = (
    Maxim("Takers lead the top trump, not a side ace", _draw_first),
    Maxim("Draw the last trump before cashing in a short suit", _draw_the_last),
    Maxim("Stop drawing once only partner has trumps", _stop_drawing),
    Maxim("With three trumps or fewer and no side winner, hold the jack back", _hold_a_short_jack),
    Maxim("If the only trump out beats yours, lead another suit", _leave_the_top_trump),
    Maxim("Partner took: lead a trump", _trump_to_partner),
    Maxim("Defenders do not lead trumps", _no_trump_in_defence),
    Maxim("Defenders cash an ace from one or two cards, not a small card", partial(_defenders_ace, [1, 2])),
    Maxim("The same from four cards or more", partial(_defenders_ace, range(4, 9))),
    Maxim("Do not cash a winner with two of its suit out and trumps about", _keep_a_short_suits_winner),
    Maxim("Defenders lead a suit that one opponent must trump", partial(_force, 1)),
    Maxim("The same when both lack it", partial(_force, 2)),
    Maxim("Do not lead the small card beside a ten", _leave_the_tens_suit),
    Maxim("Lead the king from ten and king", _set_up_a_ten),
    Maxim("Defenders lead a long suit, not a singleton", _no_singleton),
    Maxim("Defenders lead a suit that partner can trump", _to_partners_void),
    Maxim("Lead to a winner that partner is known to hold", _to_partners_known_winner),
    Maxim("Return partner's suit", _return_the_suit),
    Maxim("Keep the top trump for the last trick", _trump_for_last),
    Maxim("With every trick so far, run the winners before a doubtful card", _winners_first),
)


def _winners(known: BeloteKnowledge) -> list[Card]:
    return [card for card in known.view.position.legal if card in known.order.beaters[known.view.trick.winning_card]]


def _losers(known: BeloteKnowledge) -> list[Card]:
    return [
        card for card in known.view.position.legal if card not in known.order.beaters[known.view.trick.winning_card]
    ]


def _risk(known: BeloteKnowledge, card: Card) -> float:
    return sum(known.risk(seat, known.view.trick.cards[0].suit, card) for seat in known.opponents_to_play)


def _is_partners_for_sure(known: BeloteKnowledge) -> bool:
    return known.view.trick.winner == known.partner and not _risk(known, known.view.trick.winning_card)


def _load(known: BeloteKnowledge) -> Fork:
    tens = [card for card in _exposed_tens(known) if card in _losers(known)]
    return between(tens, _small(known, _losers(known))) if _is_partners_for_sure(known) else NO_FORK


def _do_not_load(known: BeloteKnowledge) -> Fork:
    is_unsafe = known.view.trick.winner == known.partner and _risk(known, known.view.trick.winning_card) > 0.6
    return between(_small(known, _losers(known)), filter(known.is_big, _losers(known))) if is_unsafe else NO_FORK


def _keep_a_lone_winner(known: BeloteKnowledge) -> Fork:
    masters = _big_masters(known)
    lone = [card for card in masters if card in _losers(known) and len(of_suit(masters, card.suit)) == 1]
    applies = _is_partners_for_sure(known) and len(known.view.hand) > 3
    return between(_small(known, _losers(known)), lone) if applies else NO_FORK


def _give_least(known: BeloteKnowledge) -> Fork:
    is_lost = known.view.trick.winner != known.partner and known.partner in known.view.trick.seats
    cheap = (card for card in _losers(known) if not known.order.points[card])
    return between(cheap, filter(known.is_big, _losers(known))) if is_lost else NO_FORK


def _discards(known: BeloteKnowledge) -> list[Card]:
    return [card for card in _small(known, _plain(known)) if card.suit is not known.view.trick.cards[0].suit]


def _keep_the_guard(known: BeloteKnowledge) -> Fork:
    return between((card for card in _discards(known) if not known.guarded_by(card)), _discards(known))


def _make_a_void(known: BeloteKnowledge) -> Fork:
    single = (card for card in _discards(known) if _length(known, card) == 1 and len(known.out(card.suit)) > 3)
    return between(single, _discards(known)) if of_suit(known.view.hand, known.order.trump) else NO_FORK


def _second_hand_low(known: BeloteKnowledge) -> Fork:
    applies = len(known.view.trick.cards) == 1
    return (
        between(_small(known, _plain(known)), set(_exposed_tens(known)) & set(_winners(known))) if applies else NO_FORK
    )


def _ten_home(known: BeloteKnowledge) -> Fork:
    tens = (card for card in _exposed_tens(known) if card in _winners(known))
    return NO_FORK if known.opponents_to_play else between(tens, _small(known, _winners(known)))


def _finesse(trumps_are_out: bool, known: BeloteKnowledge) -> Fork:
    winners, led = [card for card in _winners(known) if card in _plain(known)], known.view.trick.cards[0].suit
    applies = Card(Rank.TEN, led) in known.unseen and bool(known.opponents_trumps) == trumps_are_out
    aces = (card for card in winners if card.rank is Rank.ACE)
    return between(_small(known, winners), aces) if applies and len(known.view.trick.cards) > 1 else NO_FORK


def _trump_with_points(known: BeloteKnowledge) -> Fork:
    trumps = [card for card in _winners(known) if card.suit is not known.view.trick.cards[0].suit]
    exposed = (card for card in trumps if known.is_big(card) and not known.is_master(card))
    return between(exposed, _small(known, trumps)) if len(trumps) == 2 else NO_FORK


def _cheapest_over_partner(known: BeloteKnowledge) -> Fork:
    winners = _winners(known)
    is_forced = _is_partners_for_sure(known) and not _losers(known)
    return between(winners[-1:], _masters(known, winners[:-1])) if is_forced else NO_FORK


REPLIES: tuple[Maxim[BeloteKnowledge], ...] = (
    Maxim("Put a ten that lacks its ace on partner's safe trick", _load),
    Maxim("Do not load a trick that partner will probably lose", _do_not_load),
    Maxim("Keep a suit's only winner off partner's trick", _keep_a_lone_winner),
    Maxim("Give the opponents' trick a card without points", _give_least),
    Maxim("Throw another card, not a ten's guard", _keep_the_guard),
    Maxim("Holding trumps, throw a singleton", _make_a_void),
    Maxim("Second to play, keep a ten that lacks its ace", _second_hand_low),
    Maxim("Last to play, win with the ten, not a lower card", _ten_home),
    Maxim("Finesse for the ten once their trumps are gone", partial(_finesse, False)),
    Maxim("The same while they may have trumps", partial(_finesse, True)),
    Maxim("With two trumps, trump with the big one that could be caught", _trump_with_points),
    Maxim("Forced over partner, keep the master", _cheapest_over_partner),
)
