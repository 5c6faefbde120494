"""Counting cards, scoring a deal, and ending a match."""

from dataclasses import replace

from engine.belote.scoring import rounded
from engine.bezique.melds import available_melds
from engine.board import Totals, added, for_side, trick_points
from engine.cards import Cards
from engine.reasons import Rule
from engine.rules import Rules
from engine.tricks import Trick, cards_won, side_of, worth
from puzzles import reach
from puzzles.dealer import Dealer, require
from puzzles.exercises.bezique_score import BeziqueScore
from puzzles.exercises.deal_score import DealScore
from puzzles.exercises.match_end import MatchEnd
from puzzles.exercises.meld_lists import Melds
from puzzles.exercises.pile import Pile, counts_brisques
from puzzles.fields import bezique, declaring, partnership
from puzzles.theme import (
    PuzzleKind,
    Theme,
    in_partnership,
    with_card_points,
    with_declarations,
    with_melds,
    with_pair,
    with_top_trumps,
)
from words.message import Message


def _cards(tricks: list[Trick]) -> Cards:
    return tuple(card for trick in tricks for card in trick.cards)


def _won_by(side: int, tricks: list[Trick]) -> list[Trick]:
    return [trick for trick in tricks if side_of(trick.winner) == side]


def _bezique_tricks(dealer: Dealer, size: int, suits: str) -> Cards:
    """Any two cards can be a trick that was won. The final two are of one suit, as the last trick's usually are."""
    final = dealer.deal("ATKp QJ98p")
    pile = dealer.fill(dealer.deal(f"AT{suits} KQ{suits}"), size - len(final), suits)
    return (*dealer.rng.sample(pile, len(pile)), *final)


def _whole_deal(dealer: Dealer) -> BeziqueScore:
    rules, trump = bezique(dealer.rules), dealer.trump
    held = dealer.deal(
        dealer.by_level(
            "Kp Qp|Kt Qt|Qs Jd",
            "Kp Qp Kt Qt|Ks Qs Jd|Kp Qp Kt Ka Kb|Ap Aa Ab At Kp Qp",
            "At Tt Kt Qt Jt|Ks Qs Jd Kp Ka Kb|Qs Qs Jd Jd|Kt Qt Qp Qa Qb Kp",
        )
    )
    scored: Melds = ()
    while len(scored) < 3 and (melds := available_melds(rules, trump, held, scored)):
        scored += melds[:1] if scored else melds[-1:]
    sevens = len(dealer.deal("7t")) if dealer.chance(dealer.by_level(0.4, 0.6, 0.8)) else 0
    pile = _bezique_tricks(dealer, dealer.by_level(8, 12, 16), "px")
    return BeziqueScore(rules, trump, pile, dealer.chance(0.6), scored, sevens)


def _pile(dealer: Dealer, last: bool = False, top_trumps: bool = False) -> Pile:
    """Some of the tricks that one side won in a real deal. They include the `last`, or `top_trumps`, only if asked."""
    rules, trump = dealer.rules, dealer.trump
    if rules.has_stock:
        return Pile(rules, trump, _bezique_tricks(dealer, dealer.by_level(6, 8, 16), "tpx"), last)
    *tricks, final = reach.random_deal(dealer)
    raised = [one for one in tricks if worth(rules, trump, one.cards) != worth(rules, None, one.cards)]
    ordinary = [one for one in tricks if one not in raised]
    if last:
        side, usable, count = side_of(final.winner), ordinary + raised, dealer.by_level(1, 1, 3)
    elif top_trumps:
        require(raised)
        side, usable, count = side_of(raised[0].winner), raised + ordinary, dealer.by_level(1, 2, 4)
    else:
        side = max((0, 1), key=lambda side: len(_won_by(side, ordinary)))
        usable, count = ordinary, dealer.by_level(1, 2, 3)
    chosen = _won_by(side, usable)[:count]
    pile = _cards([*chosen, final] if last else chosen)
    require(len(chosen) == count and worth(rules, trump, pile) > 11)
    return Pile(rules, trump, pile, last)


def _deal(dealer: Dealer, calls: int) -> DealScore:
    """A deal with the pair, a run, or for two `calls` both where the rules have them. `_margin` gives it a result."""
    rules, rng = partnership(dealer.rules), dealer.rng
    deal = DealScore(rules, dealer.trump, takers=rng.randrange(2), ours=0)
    if rules.declarations and (calls > 1 or (calls == 1 and dealer.chance(0.5))):
        deal = replace(deal, declarers=rng.randrange(2), declared=dealer.deal("7p 8p 9p|8p 9p Tp|Tp Jp Qp|7p 8p 9p Tp"))
        calls -= 1
    return replace(deal, pair=rng.randrange(2)) if calls else deal


def _margin(deal: DealScore, lead: int) -> DealScore:
    """The deal with trick points that put the takers this far ahead in all. Totals are even, and so must it be."""
    ours, theirs = replace(deal, ours=0).totals
    points = (theirs - ours + (-lead if deal.takers else lead)) // 2
    require(35 <= points <= deal.rules.trick_total - 35)
    return replace(deal, ours=points)


def _counted(dealer: Dealer, made: bool) -> DealScore:
    """A real deal, with our tricks still to be counted."""
    rules, tricks = partnership(dealer.rules), reach.random_deal(dealer)
    side = min((0, 1), key=lambda side: len(_won_by(side, tricks)))
    pile, points = cards_won(tricks, side), trick_points(rules, dealer.trump, tricks)
    ours, theirs = points[side], points[1 - side]
    require(len(pile) > 4 and ours != theirs)
    ahead = 0 if ours > theirs else 1
    return DealScore(rules, dealer.trump, takers=ahead if made else 1 - ahead, ours=ours, pile=pile)


def _contract(dealer: Dealer) -> DealScore:
    if dealer.level == 3:
        return _counted(dealer, made=True)
    deal = _margin(_deal(dealer, dealer.level - 1), 2 * dealer.rng.randint(1, 25))
    require(deal.score.made)
    return deal


def fall(dealer: Dealer) -> DealScore:
    if dealer.level == 3:
        return _counted(dealer, made=False)
    deal = _margin(_deal(dealer, dealer.level - 1), -2 * dealer.rng.randint(1, 20))
    require(deal.score.made is False and deal.pair != deal.takers)
    return deal


def _calls_decide(dealer: Dealer) -> DealScore:
    deal = _margin(_deal(dealer, dealer.by_level(1, 1, 2)), dealer.rng.choice((-2, 2)) * dealer.rng.randint(1, 9))
    totals, tricks = deal.totals, deal.tally.tricks
    ahead_in_tricks, ahead_in_all = tricks[0] > tricks[1], totals[0] > totals[1]
    require(tricks[0] != tricks[1] and ahead_in_tricks != ahead_in_all)
    return deal


def pair_in_fall(dealer: Dealer) -> DealScore:
    deal = _deal(dealer, dealer.by_level(0, 0, 2))
    return _margin(replace(deal, pair=deal.takers), -2 * dealer.rng.randint(*dealer.by_level((10, 25), (1, 9), (1, 9))))


def tie(dealer: Dealer) -> DealScore:
    deal = _deal(dealer, dealer.level - 1)
    return _margin(deal if deal.rules.pair_counts else replace(deal, pair=None), 0)


def _held(dealer: Dealer) -> DealScore:
    deal = _margin(_deal(dealer, dealer.level - 1), dealer.rng.choice((-2, 2)) * dealer.rng.randint(1, 25))
    return replace(deal, held=tie(Dealer(dealer.rules, dealer.by_level(1, 2, 2), dealer.rng)).score.held)


def _swept(deal: DealScore, side: int) -> DealScore:
    return replace(deal, sweep=side, ours=0 if side else deal.rules.trick_total)


def sweep(dealer: Dealer) -> DealScore:
    deal = _deal(dealer, 0)
    side = deal.takers if dealer.level < 3 or dealer.chance(0.5) else 1 - deal.takers
    return _swept(replace(deal, pair=side if dealer.level > 1 else None), side)


def _trickless(dealer: Dealer) -> DealScore:
    deal = replace(_deal(dealer, 0), rules=declaring(dealer.rules))
    loser, run = 1 - deal.takers, dealer.deal(dealer.by_level("7p 8p 9p", "7p 8p 9p Tp", "7p 8p 9p|8p 9p Tp Jp"))
    return _swept(replace(deal, declarers=loser, declared=run, pair=loser if dealer.level == 3 else None), deal.takers)


def _rounds_to_tens(rules: Rules) -> bool:
    return rules.partnerships and partnership(rules).rounding == "tens"


def _rounding(dealer: Dealer) -> DealScore:
    """Scores that need rounding. At the higher levels the takers may be behind by less than rounding hides."""
    leads = dealer.by_level(range(10, 80, 2), (-4, -2, 8, 28, 48, 68), (-6, -4, -2, 2, 4, 8, 28))
    deal = _margin(_deal(dealer, dealer.by_level(0, 0, 1)), dealer.rng.choice(leads))
    require(deal.score.lines[-1].reason.rule is Rule.ROUNDING)
    return deal


def _match_end(dealer: Dealer) -> MatchEnd:
    return _past_the_target(dealer) if dealer.rules.has_target else _closing_deal(dealer)


def _closing_deal(dealer: Dealer) -> MatchEnd:
    """The last of a fixed number of deals, or the one before it. Afterwards the totals are close, or level."""
    rules, rng = partnership(dealer.rules), dealer.rng
    deals_left = 1 if rules.deals > 1 and dealer.chance(dealer.by_level(0.2, 0.3, 0.4)) else 0
    early, late = _halves(dealer)
    ours, theirs = added(early, late)
    require(ours and theirs and ours != theirs)
    lead = rng.choice(dealer.by_level([-60, -40, 40, 60], [-20, -10, 10, 20], [-10, 0, 10]))
    earlier = (rules.deals - deals_left - 1) * rules.trick_total
    ours_before = min(max((earlier + lead - ours + theirs) // 2, 0), earlier)
    before = rounded(rules, ours_before), rounded(rules, earlier - ours_before)
    return MatchEnd(rules, before, early, late, deals_left)


def _past_the_target(dealer: Dealer) -> MatchEnd:
    """One side passes the target early in the deal. By its end the other may have drawn level, or gone ahead."""
    rules, rng = dealer.rules, dealer.rng
    step = 10 if counts_brisques(rules) or _rounds_to_tens(rules) else 1
    early, late = _halves(dealer)
    side = late.index(min(late))
    other, lead = 1 - side, rng.choice(dealer.by_level([40, 60], [-10, -20, 40], [-10, -20, 0]))
    # `side` is `over` the target at halfway, when the other is still short of it, and ends `lead` ahead.
    room = min(early[side], late[other] - late[side] + lead)
    whole = added(early, late)
    require(room > 0 and all(whole) and whole[0] != whole[1])
    over = rng.randrange(0, room, step)
    gaps = early[side] - over, whole[other] + lead - over - late[side]
    return MatchEnd(rules, for_side(side, *(max(0, rules.target - gap) // step * step for gap in gaps)), early, late)


def _halves(dealer: Dealer) -> tuple[Totals, Totals]:
    """The trick points in each half of a deal in which nothing else is scored."""
    rules, rng = dealer.rules, dealer.rng
    if not rules.has_stock:
        tricks = reach.random_deal(dealer)
        early, whole = (trick_points(rules, dealer.trump, some) for some in (tricks[: len(tricks) // 2], tricks))
        return early, (whole[0] - early[0], whole[1] - early[1])
    early, more = (rng.randrange(20, 50, 10), rng.randrange(20, 50, 10)), rng.randrange(10, 40, 10)
    return early, for_side(rng.randrange(2), more, rules.trick_total - sum(early) - more)


THEMES = (
    Theme("card-points", PuzzleKind.COUNT, Message("Counting the cards"), (Rule.CARD_POINTS,), _pile, with_card_points),
    Theme("brisques", PuzzleKind.COUNT, Message("Counting brisques"), (Rule.BRISQUE,), _pile, counts_brisques),
    Theme(
        "trump-points",
        PuzzleKind.COUNT,
        Message("Counting the trump {jack} and nine"),
        (Rule.CARD_POINTS,),
        lambda dealer: _pile(dealer, top_trumps=True),
        with_top_trumps,
    ),
    Theme(
        "last-trick",
        PuzzleKind.COUNT,
        Message("The last trick"),
        (Rule.LAST_TRICK,),
        lambda dealer: _pile(dealer, last=True),
    ),
    Theme("whole-deal", PuzzleKind.COUNT, Message("Scoring a whole deal"), (), _whole_deal, with_melds),
    Theme(
        "contract", PuzzleKind.COUNT, Message("When the takers are ahead"), (Rule.CONTRACT,), _contract, in_partnership
    ),
    Theme("fall", PuzzleKind.COUNT, Message("When the takers fall"), (Rule.FALL,), fall, in_partnership),
    Theme(
        "calls-decide",
        PuzzleKind.COUNT,
        Message("When a call tips the deal"),
        (Rule.PAIR_COUNTS,),
        _calls_decide,
        in_partnership,
    ),
    Theme("pair-in-fall", PuzzleKind.COUNT, Message("The pair in a fall"), (Rule.PAIR_SAFE,), pair_in_fall, with_pair),
    Theme("tie", PuzzleKind.COUNT, Message("Level totals"), (Rule.TIE,), tie, in_partnership),
    Theme(
        "held",
        PuzzleKind.COUNT,
        Message("Held points"),
        (Rule.HELD,),
        _held,
        lambda rules: rules.partnerships and partnership(rules).tie == "held",
    ),
    Theme("sweep", PuzzleKind.COUNT, Message("Winning every trick"), (Rule.SWEEP,), sweep, in_partnership),
    Theme(
        "trickless",
        PuzzleKind.COUNT,
        Message("Declaring, and winning no trick"),
        (Rule.TRICKLESS,),
        _trickless,
        in_partnership,
        with_declarations,
    ),
    Theme("rounding", PuzzleKind.COUNT, Message("Rounding the score"), (Rule.ROUNDING,), _rounding, _rounds_to_tens),
    Theme("match-end", PuzzleKind.COUNT, Message("Who wins the match"), (Rule.MATCH_END,), _match_end),
)
