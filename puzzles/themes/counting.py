"""Counting cards, scoring a deal, and ending a match."""

from dataclasses import replace

from engine.belote.scoring import trick_points
from engine.bezique.melds import available_melds
from engine.board import Totals, added, for_side
from engine.cards import Cards
from engine.reasons import Rule
from engine.rules import BeloteRules
from engine.tricks import Trick, side_of, worth
from puzzles import reach
from puzzles.dealer import Dealer, require
from puzzles.exercises.bezique_score import BeziqueScore
from puzzles.exercises.melds import Melds
from puzzles.exercises.scores import DealScore, MatchEnd
from puzzles.exercises.tricks import Pile
from puzzles.fields import bezique, declaring, partnership
from puzzles.theme import PuzzleKind, Theme, in_bezique, in_partnership, with_declarations


def _played(dealer: Dealer) -> list[Trick]:
    rules = partnership(dealer.rules)
    hands = tuple(tuple(dealer.left[seat :: rules.players]) for seat in range(rules.players))
    return reach.play_out(rules, dealer.trump, hands, dealer.rng)


def _cards(tricks: list[Trick]) -> Cards:
    return tuple(card for trick in tricks for card in trick.cards)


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
    """Some of the tricks that one side won in a real deal."""
    if in_bezique(dealer.rules):
        return Pile(dealer.rules, dealer.trump, _bezique_tricks(dealer, dealer.by_level(6, 8, 16), "tpx"), last)
    *tricks, final = _played(dealer)
    rules, count = dealer.rules, dealer.by_level(1 + last, 2, 3 + (last or top_trumps)) - last
    raised = [one for one in tricks if worth(rules, dealer.trump, one.cards) != worth(rules, None, one.cards)]
    ordinary = [one for one in tricks if one not in raised]
    richer = int(2 * sum(side_of(one.winner) for one in ordinary) > len(ordinary))
    side = side_of(final.winner) if last else side_of(raised[0].winner) if top_trumps and raised else richer
    usable = raised + ordinary if top_trumps else ordinary + raised * last
    chosen = [trick for trick in usable if side_of(trick.winner) == side][:count]
    pile = _cards([*chosen, *[final] * last])
    require(len(chosen) == count and (raised or not top_trumps) and worth(dealer.rules, dealer.trump, pile) > 11)
    return Pile(dealer.rules, dealer.trump, pile, last)


def _deal(dealer: Dealer, calls: int) -> DealScore:
    """A deal with the pair, a run, or for two `calls` both where the rules have them. `_margin` gives it a result."""
    rules, side = partnership(dealer.rules), dealer.rng.randrange
    deal = DealScore(rules, dealer.trump, side(2), 0)
    run = rules.declarations and (calls > 1 or (calls == 1 and dealer.chance(0.5)))
    if run:
        deal = replace(deal, declarers=side(2), declared=dealer.deal("7p 8p 9p|8p 9p Tp|Tp Jp Qp|7p 8p 9p Tp"))
    return replace(deal, pair=side(2)) if calls > run else deal


def _margin(deal: DealScore, lead: int) -> DealScore:
    """The deal with trick points that put the takers this far ahead in all. Totals are even, and so must it be."""
    ours, theirs = next(line.points for line in replace(deal, ours=0).score.lines if line.total)
    points = (theirs - ours + (-lead if deal.takers else lead)) // 2
    require(35 <= points <= deal.rules.trick_total - 35)
    return replace(deal, ours=points)


def _counted(dealer: Dealer, made: bool) -> DealScore:
    """A real deal, with our tricks still to be counted."""
    rules, tricks = partnership(dealer.rules), _played(dealer)
    side = min((0, 1), key=lambda side: sum(side_of(trick.winner) == side for trick in tricks))
    pile, points = (
        _cards([one for one in tricks if side_of(one.winner) == side]),
        trick_points(rules, dealer.trump, tricks),
    )
    require(len(pile) > 4 and points[0] != points[1])
    return DealScore(rules, dealer.trump, int((points[side] > points[1 - side]) != made), points[side], pile)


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
    totals, tricks = next(line.points for line in deal.score.lines if line.total), deal.tally.tricks
    require(tricks[0] != tricks[1] and (tricks[0] > tricks[1]) != (totals[0] > totals[1]))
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


def _match_end(dealer: Dealer) -> MatchEnd:
    """One side passes the target early in the deal. By its end the other may have drawn level, or gone ahead."""
    rules, rng, step = dealer.rules, dealer.rng, 10 if in_bezique(dealer.rules) else 1
    early, late = _halves(dealer)
    side = late.index(min(late))
    other, lead = 1 - side, rng.choice(dealer.by_level([40, 60], [-10, -20, 40], [-10, -20, 0]))
    # `side` is `over` the target at halfway, when the other is still short of it, and ends `lead` ahead.
    room = min(early[side], late[other] - late[side] + lead)
    require(room > 0 and all(whole := added(early, late)) and whole[0] != whole[1])
    over = rng.randrange(0, room, step)
    gaps = early[side] - over, whole[other] + lead - over - late[side]
    return MatchEnd(rules, for_side(side, *(max(0, rules.target - gap) // step * step for gap in gaps)), early, late)


def _halves(dealer: Dealer) -> tuple[Totals, Totals]:
    """The trick points in each half of a deal in which nothing else is scored."""
    rules, rng = dealer.rules, dealer.rng
    if isinstance(rules, BeloteRules):
        tricks = _played(dealer)
        early, whole = (trick_points(rules, dealer.trump, some) for some in (tricks[: len(tricks) // 2], tricks))
        return early, (whole[0] - early[0], whole[1] - early[1])
    early, more = (rng.randrange(20, 50, 10), rng.randrange(20, 50, 10)), rng.randrange(10, 40, 10)
    return early, for_side(rng.randrange(2), more, rules.trick_total - sum(early) - more)


THEMES = (
    Theme("card-points", PuzzleKind.COUNT, "Counting the cards", (Rule.CARD_POINTS,), _pile, in_partnership),
    Theme("brisques", PuzzleKind.COUNT, "Counting brisques", (Rule.BRISQUE,), _pile, in_bezique),
    Theme(
        "trump-points",
        PuzzleKind.COUNT,
        "Counting the trump jack and nine",
        (Rule.CARD_POINTS,),
        lambda dealer: _pile(dealer, top_trumps=True),
        in_partnership,
    ),
    Theme(
        "last-trick", PuzzleKind.COUNT, "The last trick", (Rule.LAST_TRICK,), lambda dealer: _pile(dealer, last=True)
    ),
    Theme("whole-deal", PuzzleKind.COUNT, "Scoring a whole deal", (), _whole_deal, in_bezique),
    Theme("contract", PuzzleKind.COUNT, "When the takers are ahead", (Rule.CONTRACT,), _contract, in_partnership),
    Theme("fall", PuzzleKind.COUNT, "When the takers fall", (Rule.FALL,), fall, in_partnership),
    Theme(
        "calls-decide",
        PuzzleKind.COUNT,
        "When a call tips the deal",
        (Rule.PAIR_COUNTS,),
        _calls_decide,
        in_partnership,
    ),
    Theme("pair-in-fall", PuzzleKind.COUNT, "The pair in a fall", (Rule.PAIR_SAFE,), pair_in_fall, in_partnership),
    Theme("tie", PuzzleKind.COUNT, "Level totals", (Rule.TIE,), tie, in_partnership),
    Theme(
        "held",
        PuzzleKind.COUNT,
        "Held points",
        (Rule.HELD,),
        _held,
        lambda r: isinstance(r, BeloteRules) and r.tie == "held",
    ),
    Theme("sweep", PuzzleKind.COUNT, "Winning every trick", (Rule.SWEEP,), sweep, in_partnership),
    Theme(
        "trickless",
        PuzzleKind.COUNT,
        "Declaring, and winning no trick",
        (Rule.TRICKLESS,),
        _trickless,
        in_partnership,
        with_declarations,
    ),
    Theme("match-end", PuzzleKind.COUNT, "Who wins the match", (Rule.MATCH_END,), _match_end),
)
