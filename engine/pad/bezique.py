"""Rows of a pad for Bezique."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from engine.bezique.melds import SEVEN, VALUES, Combination, MeldKind, combinations_in, reuse_refusal
from engine.board import added, for_side, match_winner
from engine.cards import Card, Rank, Suit
from engine.pad.entries import Counted, Extra, Marked, PadEntry, PadRow, PadStanding
from engine.pad.words import NOTES, refusal
from engine.rules import LAST_TRICK, BeziqueRules

# The pad never asks which suit is trump, and any suit gives the same counts.
_TRUMP = Suit.HEARTS


@cache
def mark_values(rules: BeziqueRules) -> dict[MeldKind | Extra, int]:
    """All that can be marked under these rules, with its points."""
    melds = {kind: VALUES[kind].points for kind in MeldKind if any(meld.kind is kind for meld in _melds(rules))}
    values: dict[MeldKind | Extra, int] = {"brisque": rules.points(Card(Rank.ACE, _TRUMP), _TRUMP), "seven": SEVEN}
    return values | melds | {"last trick": LAST_TRICK}


def brisques_in_pack(rules: BeziqueRules) -> int:
    return sum(rules.points(card, _TRUMP) > 0 for card in rules.pack)


def bezique_row(rules: BeziqueRules, before: PadStanding, entry: PadEntry) -> PadRow:
    """Raises MalformedError for an entry that cannot follow what is already marked in the deal."""
    if isinstance(entry, Counted):
        return _counted(rules, before, entry)
    if not isinstance(entry, Marked):
        raise refusal("other-game")
    marks = (*before.marks, entry)
    if isinstance(entry.what, MeldKind):
        _check_melds(rules, marks)
    else:
        sevens = sum(card.face == Card(Rank.SEVEN, _TRUMP) for card in rules.pack)
        most = {"seven": sevens, "brisque": brisques_in_pack(rules), "last trick": 1}[entry.what]
        if sum(mark.what == entry.what for mark in marks) > most:
            raise refusal(entry.what, most)
    totals = added(before.totals, for_side(entry.side, mark_values(rules)[entry.what]))
    winner = match_winner(rules, totals) if rules.match_end == "at_once" else None
    return PadRow(before, replace(before, totals=totals, winner=winner, marks=marks), entry.what)


def _counted(rules: BeziqueRules, before: PadStanding, count: Counted) -> PadRow:
    whole, values, totals = brisques_in_pack(rules), mark_values(rules), before.totals
    if min(count.brisques) < 0 or sum(count.brisques) != whole:
        raise refusal("brisques", whole)
    if Marked(1 - count.last_trick, "last trick") in before.marks:
        raise refusal("other-last")
    for side, brisques in enumerate(count.brisques):
        marked = before.marks.count(Marked(side, "brisque"))
        if marked > brisques:
            raise refusal("fewer", marked, brisques)
        totals = added(totals, for_side(side, (brisques - marked) * values["brisque"]))
    if Marked(count.last_trick, "last trick") not in before.marks:
        totals = added(totals, for_side(count.last_trick, values["last trick"]))
    both = rules.match_end == "at_once" and min(totals) >= rules.target
    after = PadStanding(totals, before.deals + 1, winner=match_winner(rules, totals))
    return PadRow(before, after, "counted", note=NOTES["both-counted"].format(rules.target) * both)


@cache
def _melds(rules: BeziqueRules) -> tuple[Combination, ...]:
    """One way to make each meld from each of the two packs, and the double bezique, which needs both."""
    return tuple(
        meld
        for meld in combinations_in(rules, _TRUMP, rules.pack)
        if meld.kind is MeldKind.DOUBLE_BEZIQUE or len({card.twin for card in meld.cards}) == 1
    )


def _check_melds(rules: BeziqueRules, marks: Sequence[Marked]) -> None:
    """Find cards for each meld in turn, class by class. Moving a player's own cards up leaves most for later."""
    scored: tuple[list[Combination], list[Combination]] = ([], [])
    for mark in marks:
        if not isinstance(mark.what, MeldKind):
            continue
        if mark.what not in mark_values(rules):
            raise refusal("no-meld")
        family = VALUES[mark.what].family
        used = [{card for meld in side if VALUES[meld.kind].family == family for card in meld.cards} for side in scored]
        refusals = {
            meld: reuse_refusal(rules, meld, scored[mark.side])
            for meld in _melds(rules)
            if meld.kind is mark.what and used[1 - mark.side].isdisjoint(meld.cards)
        }
        free = [meld for meld, refused in refusals.items() if not refused]
        if not free:
            singles = any(refused and refused.case == "singles" for refused in refusals.values())
            raise refusal("singles" if singles else "no-cards-left")
        scored[mark.side].append(max(free, key=lambda meld: len(used[mark.side].intersection(meld.cards))))
