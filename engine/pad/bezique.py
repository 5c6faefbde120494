"""Rows of a pad for Bezique."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache

from engine.bezique.claims import trump_seven
from engine.bezique.melds import SEVEN, VALUES, Combination, MeldKind, combinations_in, reuse_refusal
from engine.board import added, for_side, winner_at_once
from engine.cards import Card, MalformedError, Rank, Suit
from engine.pad.entries import Counted, Extra, Marked, PadEntry, PadOutcome, PadRow, PadStanding
from engine.reasons import Reason, Rule
from engine.rules import BeziqueRules
from words.message import Message, alone, counted

# The pad never asks which suit is trump, and any suit gives the same counts.
_TRUMP = Suit.HEARTS


@cache
def mark_values(rules: BeziqueRules) -> dict[MeldKind | Extra, int]:
    """All that can be marked under these rules, with its points."""
    melds = {kind: VALUES[kind].points for kind in MeldKind if any(meld.kind is kind for meld in _melds(rules))}
    brisque = rules.points(Card(Rank.ACE, _TRUMP), _TRUMP)
    values: dict[MeldKind | Extra, int] = {Extra.BRISQUE: brisque, Extra.SEVEN: SEVEN}
    return values | melds | {Extra.LAST_TRICK: rules.last_trick_bonus}


def brisques_in_pack(rules: BeziqueRules) -> int:
    return sum(rules.points(card, _TRUMP) > 0 for card in rules.pack)


def last_trick_winner(standing: PadStanding) -> int | None:
    """The side for which the last trick of the deal under way has been marked."""
    return next((mark.side for mark in standing.marks if mark.what is Extra.LAST_TRICK), None)


def is_played_out(rules: BeziqueRules, standing: PadStanding) -> bool:
    """Whether the marks show that the deal has no cards left, so that only its count is to come."""
    return last_trick_winner(standing) is not None and not rules.bonus_comes_early


def check_not_too_late(rules: BeziqueRules, standing: PadStanding, entry: PadEntry) -> None:
    """A meld after the last trick belongs to the next deal. Older pads hold such lines, so only new ones are asked."""
    is_claim = isinstance(entry, Marked) and entry.what not in (Extra.BRISQUE, Extra.LAST_TRICK)
    if is_claim and is_played_out(rules, standing):
        raise MalformedError(
            Message("That was not marked, since this deal has had its last trick. End the deal first.")
        )


def bezique_row(rules: BeziqueRules, before: PadStanding, entry: PadEntry) -> PadRow:
    """Raises MalformedError for an entry that cannot follow what is already marked in the deal."""
    if isinstance(entry, Counted):
        return _counted(rules, before, entry)
    if not isinstance(entry, Marked):
        raise MalformedError(Message("That line belongs to another game."))
    marks = (*before.marks, entry)
    if isinstance(entry.what, MeldKind):
        _check_melds(rules, marks)
    else:
        _check_extra(rules, entry.what, sum(mark.what == entry.what for mark in marks))
    totals = added(before.totals, for_side(entry.side, mark_values(rules)[entry.what]))
    winner = winner_at_once(rules, totals)
    return PadRow(before, replace(before, totals=totals, winner=winner, marks=marks), entry.what)


def _counted(rules: BeziqueRules, before: PadStanding, count: Counted) -> PadRow:
    _check_count(rules, before, count)
    values, points = mark_values(rules), (0, 0)
    for side, brisques in enumerate(count.brisques):
        unmarked = brisques - before.marks.count(Marked(side, Extra.BRISQUE))
        points = added(points, for_side(side, unmarked * values[Extra.BRISQUE]))
    if Marked(count.last_trick, Extra.LAST_TRICK) not in before.marks:
        points = added(points, for_side(count.last_trick, values[Extra.LAST_TRICK]))
    after, note = before.after_deal(rules, points), None
    if rules.ends_at_once and min(after.totals) >= rules.target:
        note = Message(
            "Both players passed {target} in this count, so the higher total wins. If you know who got there first, "
            "remove this line and mark the brisques in the order in which they were won.",
            target=rules.target,
        )
    return PadRow(before, after, PadOutcome.COUNTED, note=note)


def _check_count(rules: BeziqueRules, before: PadStanding, count: Counted) -> None:
    if min(count.brisques) < 0 or sum(count.brisques) != brisques_in_pack(rules):
        raise MalformedError(
            counted(
                "The pack has {count} ace or ten, so each player has from 0 to {count} brisque, and together {count}.",
                "The pack has {count} aces and tens, so each player has from 0 to {count} brisques, "
                "and together {count}.",
                count=brisques_in_pack(rules),
            )
        )
    if Marked(1 - count.last_trick, Extra.LAST_TRICK) in before.marks:
        raise MalformedError(Message("The last trick of this deal is already marked for the other player."))
    for side, brisques in enumerate(count.brisques):
        marked = before.marks.count(Marked(side, Extra.BRISQUE))
        if marked > brisques:
            raise MalformedError(
                counted(
                    "{count} brisque is already marked for one player in this deal, so the count cannot be {given}. "
                    "Count all the brisques of the deal, marked or not.",
                    "{count} brisques are already marked for one player in this deal, so the count cannot be {given}. "
                    "Count all the brisques of the deal, marked or not.",
                    count=marked,
                    given=brisques,
                )
            )


def _check_extra(rules: BeziqueRules, extra: Extra, times_marked: int) -> None:
    match extra:
        case Extra.SEVEN if times_marked > sum(card.face == trump_seven(_TRUMP) for card in rules.pack):
            raise MalformedError(Message("Both sevens of trumps have already scored in this deal."))
        case Extra.BRISQUE if times_marked > brisques_in_pack(rules):
            raise MalformedError(
                counted(
                    "The {count} brisque of this deal has already been marked.",
                    "All {count} brisques of this deal have already been marked.",
                    count=brisques_in_pack(rules),
                )
            )
        case Extra.LAST_TRICK if times_marked > 1:
            raise MalformedError(Message("The last trick of this deal has already been marked."))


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
            raise MalformedError(alone(Reason(Rule.SEQUENCE, "not")))
        meld_class = VALUES[mark.what].meld_class
        used = [
            {card for meld in side if VALUES[meld.kind].meld_class == meld_class for card in meld.cards}
            for side in scored
        ]
        refusals = {
            meld: reuse_refusal(rules, meld, scored[mark.side])
            for meld in _melds(rules)
            if meld.kind is mark.what and used[1 - mark.side].isdisjoint(meld.cards)
        }
        free = [meld for meld, refused in refusals.items() if not refused]
        if not free:
            raise MalformedError(_why_no_cards(refusals.values()))
        scored[mark.side].append(max(free, key=lambda meld: len(used[mark.side].intersection(meld.cards))))


def _why_no_cards(refusals: Iterable[Reason | None]) -> Message:
    for refused in refusals:
        if refused and refused.case == "singles":
            return alone(refused)
    return Message(
        "That meld cannot score in this deal: the cards that it needs have been used. "
        "If a new deal has begun, end the last one first."
    )
