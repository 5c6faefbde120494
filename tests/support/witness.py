"""Real deals, played through the engine move by move, that arrive at a puzzle's cards."""

from contextlib import suppress

from engine.actions import Declare, Draw, Meld, Play, Seven
from engine.belote.deal import contracted
from engine.belote.declarations import declarations_in
from engine.belote.pair import pair_cards
from engine.board import Phase, trick_points
from engine.cards import Rank, Suit, of_suit
from engine.layout import Layout
from engine.match import start_deal
from engine.position import Position
from engine.reasons import IllegalError
from engine.tricks import beats, side_of
from puzzles.dealer import Misdeal
from puzzles.reach import lead_up, play_out


def played(deal, cards, declared=()):
    """The deal after these cards. The pair is called whenever it can be, and only the `declared` cards are declared."""
    for card in (*cards, None):
        while deal.phase is Phase.DECLARE:
            found = deal.view(deal.turn).declarations
            deal = deal.apply(Declare(tuple(one.cards for one in found if set(one.cards) <= set(declared))))
        if card:
            deal = deal.apply(Play(card, deal.view(deal.turn).can_call(card)))
    return deal


def belote_before(rules, trump, earlier, hands):
    """The deal after the `earlier` tricks, each won by its last player, with seat 0 to lead from `hands`."""
    hands, leader = list(hands), 0
    for trick in reversed(earlier):
        leader = (leader + 1) % 4
        for place, card in enumerate(trick):
            hands[(leader + place) % 4] += (card,)
    deal = played(contracted(rules, tuple(hands), trump, 0, (leader - 1) % 4), sum(earlier, ()))
    assert deal.turn == 0
    return deal


def belote_trick(rules, trump, trick, hand, rng):
    """A deal in which `trick` has been played, and the next player, if there is one, holds `hand`."""
    for size in [len(hand)] * 200 if hand else [4, 5, 6] * 60:
        with suppress(Misdeal):
            return played(belote_before(rules, trump, *lead_up(rules, trump, trick, hand, size, rng)), trick)
    raise AssertionError(f"No deal leads to {trick} and {hand}.")


def belote_hands(rules, trump, lead, others):
    """A deal in which seat 0 is about to lead `lead`, and the other three hold `others`."""
    rest = [card for card in rules.pack if card != lead and not any(card in hand for hand in others)]
    suits = [sorted(of_suit(rest, suit), key=lambda card: rules.strength(card, trump)) for suit in Suit]
    fours = [tuple(cards[at : at + 4]) for cards in suits for at in range(0, len(cards) - 3, 4)]
    earlier = tuple(fours[: 8 - len(others[0])])
    mine = (lead, *(card for card in rest if card not in sum(earlier, ())))
    return belote_before(rules, trump, earlier, (mine, *others))


def dealt_around(rules, begun, rng):
    rest = [card for card in rng.sample(rules.pack, 32) if not any(card in hand for hand in begun)]
    return tuple((*hand, *(rest.pop() for _ in range(8 - len(hand)))) for hand in begun)


def belote_pair(exercise, rng):
    """A deal in which seat 0 has played the exercise's earlier cards, and leads again."""
    mine = (*exercise.played, exercise.card, *exercise.hand)
    for _ in range(2000):
        deal = played(
            contracted(exercise.rules, dealt_around(exercise.rules, [mine, (), (), ()], rng), exercise.trump, 0), ()
        )
        with suppress(IllegalError):
            while len(deal.tricks) < len(exercise.played):
                own = exercise.played[len(deal.tricks)]
                deal = played(deal, [rng.choice(deal.view(deal.turn).position.legal) if deal.turn else own])
            if deal.turn == 0:
                return deal
    raise AssertionError(f"No deal leads to {exercise}.")


def belote_score(exercise, rng):
    """A finished deal with the exercise's trick points, declarations, pair and sweep."""
    rules, trump, begun = exercise.rules, exercise.trump, [(), (), (), ()]
    begun[exercise.declarers + 2] += exercise.declared
    if exercise.pair is not None:
        begun[exercise.pair + 2] += pair_cards(trump)
    if exercise.sweep is not None:
        strong = [card for card in rules.pack if rules.points(card, trump) >= 10 and card not in exercise.declared]
        begun[exercise.sweep] = tuple(sorted(strong, key=lambda card: (card.suit is not trump, card.rank))[:8])
    for _ in range(20_000):
        hands = dealt_around(rules, begun, rng)
        tricks = play_out(rules, trump, hands, rng)
        sides = {side_of(trick.winner) for trick in tricks}
        if trick_points(rules, trump, tricks)[0] != exercise.ours or (exercise.sweep is None) != (len(sides) == 2):
            continue
        declared = declarations_in(rules, hands[exercise.declarers + 2])
        if exercise.declared and not any(set(one.cards) == set(exercise.declared) for one in declared):
            continue
        cards = [card for trick in tricks for card in trick.cards]
        deal = played(contracted(rules, hands, trump, exercise.takers), cards, exercise.declared)
        if (deal.pair_seat is None) == (exercise.pair is None):
            return deal
    raise AssertionError(f"No deal leads to {exercise}.")


def _spare(rules, trump, used):
    """The unused cards, weakest first, and a turn-up taken from among them."""
    spare = sorted((card for card in rules.pack if card not in used), key=lambda card: rules.strength(card, trump))
    turn_up = next(card for card in spare if card.suit is trump and card.rank is not Rank.SEVEN)
    return [card for card in spare if card != turn_up], turn_up


def bezique_melds(exercise):
    """A deal in which seat 0 wins every trick, scores the earlier melds, and is then to meld from the hand."""
    rules, trump = exercise.rules, exercise.trump
    stages = [*(meld.cards for meld in exercise.scored), exercise.hand]
    wanted = list(dict.fromkeys(card for stage in stages for card in stage))
    shown = getattr(exercise, "turn_up", None)
    spare, turn_up = _spare(rules, trump, [*wanted, shown])
    if shown:
        spare, turn_up = [*spare, turn_up], shown

    # Seat 0 meets the wanted cards in order, with a spare one beside them to lead.
    hand, mine, theirs, moves = [], [], [], []
    for number, stage in enumerate(stages):
        needed = [card for card in wanted if any(card in later for later in stages[number:])]
        for last in (False,) * 8 + (True,):
            while len(hand) < 8:
                room = sum(card in needed for card in hand) < 7
                missing = [card for card in stage if card not in hand] if room else []
                hand.append(missing[0] if missing else spare.pop())
                mine.append(hand[-1])
            lead = next(card for card in hand if card not in needed)
            hand.remove(lead)
            reply = next(card for card in spare if card.suit not in (trump, lead.suit))
            spare.remove(reply)
            theirs.append(reply)
            ready = set(stage) <= set(hand)
            moves += [Play(lead), Play(reply), *[Meld(stage)] * ready, Draw()]
            assert ready or not last
            if ready:
                break
    theirs += [spare.pop() for _ in range(len(mine) - len(theirs))]
    drawn = [card for pair in zip(mine[8:], theirs[8:], strict=True) for card in pair]
    deal = start_deal(rules, Layout(1, (tuple(mine[:8]), tuple(theirs[:8])), (turn_up, *drawn, *spare)))
    for move in moves[:-2]:
        deal = deal.apply(move)
    return deal


def bezique_turn(rules, trump, lead, hand, stock, rng):
    """A deal in which seat 0 is about to lead `lead` against `hand`."""
    spare, turn_up = _spare(rules, trump, [lead, *hand])
    if stock:
        return start_deal(rules, Layout(1, ((lead, *spare[:7]), hand), (turn_up, *spare[7:])))

    # Seat 0 wins every trick. With the stock gone it leads high trumps, and seat 1 must be able to answer each.
    for _ in range(200):
        free = rng.sample(spare, len(spare))
        answers, leads, kept = [turn_up], [], hand
        answers += [free.pop() for _ in range(7 - len(hand))]
        for answer in reversed(answers):
            kept += (answer,)
            fit = [card for card in free if _loses(rules, trump, card, answer, kept)][:1]
            leads[:0] = fit
            free = [card for card in free if card not in fit]
        mine = [*leads, lead, *(free.pop() for _ in range(len(hand) - 1))]
        free.sort(key=lambda card: (card.suit is not trump, card.suit, -rules.strength(card, trump)))
        if len(leads) == len(answers):
            break
    early = list(zip(free[::2], free[1::2], strict=True))
    first, second = [*free[::2], *mine], [*free[1::2], *hand, *answers[1:]]
    drawn = [card for pair in zip(first[8:], second[8:], strict=False) for card in pair]
    deal = start_deal(rules, Layout(1, (tuple(first[:8]), tuple(second[:8])), (turn_up, *drawn, first[-1])))
    for one, other in [*early, *zip(leads, answers, strict=True)]:
        deal = deal.apply(Play(one)).apply(Play(other))
        deal = deal.apply(Draw()) if deal.phase is Phase.MELD else deal
    return deal


def bezique_won(rules, trump, pile, last, melds=(), sevens=0):
    """A finished deal in which seat 0 wins just the pile's tricks, and scores just these melds and sevens.

    It wins them from the start, except that with `last` the pile's final two cards are the last trick.
    """

    def won_by_leader(one, other):
        return (other, one) if beats(rules, trump, other, one) else (one, other)

    def take(wanted):
        spare.remove(found := next(card for card in spare if wanted(card)))
        return found

    def lost(card):
        return card, take(lambda lead: not beats(rules, trump, card, lead))

    held = list(dict.fromkeys(card for meld in melds for card in meld.cards))
    spare = [card for card in rules.pack if card not in (*pile, *held)]
    spare.sort(key=lambda card: (card.suit is trump, rules.strength(card, trump)))
    seven = [take(lambda card: card[:2] == (Rank.SEVEN, trump)) for _ in range(sevens)]
    turn_up = take(lambda card: card.suit is trump and card.rank is not Rank.SEVEN)
    tricks = [won_by_leader(*pair) for pair in zip(pile[::2], pile[1::2], strict=True)]
    final = [tricks.pop()] if last else []

    # Each trick is seat 0's card, then seat 1's. With the stock gone, seat 1 leads a suit that seat 0 lacks.
    face_up = seven[0] if seven else turn_up
    late = [(face_up, take(lambda card: card.suit is trump and not beats(rules, trump, face_up, card)))]
    long = max((suit for suit in Suit if suit not in (trump, pile[-1].suit)), key=lambda s: len(of_suit(spare, s)))
    for _ in range(7 - last):
        late.append((take(lambda card: card.suit not in (trump, long)), take(lambda card: card.suit is long)))
    lead = take(lambda card: card.suit is not trump)
    tricks.append((lead, take(lambda card: beats(rules, trump, card, lead))))
    tricks += [lost(card) for card in sorted(held + [turn_up] * sevens, key=lambda card: card.suit is not trump)]
    tricks += [won_by_leader(*pair)[::-1] for pair in zip(spare[::2], spare[1::2], strict=True)] + late + final

    mine = [*held, *seven, *(card for card, _ in tricks if card not in (*held, *seven, turn_up))]
    theirs, rest = [card for _, card in tricks], [turn_up]
    for number, drawn in enumerate(zip([*mine[8:], None], theirs[8:], strict=True)):
        rest += filter(None, drawn if number < len(pile) // 2 - last else drawn[::-1])
    deal = start_deal(rules, Layout(1, (tuple(mine[:8]), tuple(theirs[:8])), tuple(rest)))
    scores = [*(Meld(meld.cards) for meld in melds), *map(Seven, seven)]
    for trick in tricks:
        for _ in trick:
            deal = deal.apply(Play(trick[deal.turn]))
        if deal.phase is Phase.MELD:
            deal = (deal.apply(scores.pop(0)) if scores else deal).apply(Draw())
    return deal


def _loses(rules, trump, lead, answer, hand):
    return answer in Position(rules, trump, (lead,), hand).legal and not beats(rules, trump, answer, lead)
