"""A deal's score, for one seat: who came out ahead, every hand, and the arithmetic."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from activities import narration
from activities.blocks import ScoreSheet, SheetRow
from activities.deal_scene import match_score, own_side_first
from activities.scene import Block, Scene
from engine.belote.deal import BeloteDeal
from engine.bezique.deal import BeziqueDeal
from engine.board import added, has_run_its_course, match_end_reason
from engine.cards import Cards
from engine.match import Deal
from engine.reasons import Reason, Rule
from engine.rules import Rules
from engine.tricks import side_of, sorted_hand
from words.message import Message, counted, in_context, sentences
from words.reasons import say
from words.rows import row_of
from words.seats import seat_names, side_names
from words.voice import Deck

_OUR_CONTRACT = {
    True: Message("**Your side made it.**"),
    False: Message("**Your side fell:** it chose trumps, but did not finish ahead."),
    None: Message("**A tie:** your side's points are held for the next deal."),
}
_THEIR_CONTRACT = {
    True: Message("**They made it.**"),
    False: Message("**They fell:** they chose trumps, but did not finish ahead."),
    None: Message("**A tie:** their points are held for the next deal."),
}


@dataclass(frozen=True)
class DealSheet(Block):
    """A finished deal's score sheet under its heading. On a phone it stands above the hands."""

    sheet: ScoreSheet


def summary_scene(deal: Deal, deck: Deck, seat: int) -> Scene:
    """The end of a deal, without buttons. The seat's own hand and its side's column come first."""
    scorer, names, rules = _scorer(deal), seat_names(deal.rules, seat), deal.rules
    hands = (
        row_of(sorted_hand(rules, deal.trump, cards), label, small=True)
        for holder in (deal.after(seat, steps) for steps in range(rules.players))
        for label, cards in scorer.hands(holder, names[holder])
    )
    rows = scorer.final_rows()
    if any(deal.before):
        rows.append(SheetRow(Message("Earlier deals"), deal.before))
    rows.append(SheetRow(in_context("row of a score sheet", "Match"), deal.totals, total=True))
    return Scene(
        deck,
        prompt=outcome(deal, seat),
        trump=deal.trump,
        status=match_score(deal.view(seat)),
        rows=tuple(hands),
        blocks=(DealSheet(_sheet(deal, rows, seat)),) if deal.trump else (),
    )


def outcome(deal: Deal, seat: int) -> Message:
    """How a finished deal, and perhaps the match, came out."""
    if deal.winner is None:
        return _scorer(deal).outcome(seat)
    won = deal.winner == side_of(seat)
    if deal.contest and deal.contest.wins_match:
        verdict = Message("**You win the match.**") if won else Message("**They win the match.**")
        return sentences(verdict, say(deal.contest.reason))
    if won:
        verdict = Message("**You win the match, {high} to {low}.**")
    elif deal.rules.partnerships:
        verdict = Message("**They win the match, {high} to {low}.**")
    else:
        verdict = Message("**Your opponent wins the match, {high} to {low}.**")
    verdict = verdict.filled(high=deal.totals[deal.winner], low=deal.totals[1 - deal.winner])
    return sentences(verdict, say(match_end_reason(deal.rules, deal.scored_before + 1)), _scorer(deal).lapsed_points())


def running_sheet(deal: Deal, finished_deals: Iterable[SheetRow], seat: int) -> ScoreSheet:
    """The match so far: a row for each finished deal, and then whatever `deal` has brought if it is still in play."""
    total = SheetRow(_match_label(deal.rules), deal.totals, total=True)
    rest = [total] if deal.over else _scorer(deal).running_rows(total)
    return _sheet(deal, [*finished_deals, *rest], seat)


def points_pending(deal: Deal, seat: int) -> Message | None:
    """What has been declared or held over, and will be scored when the deal ends."""
    if deal.over:
        return None
    return sentences(narration.declarations(deal.view(seat)), _scorer(deal).held_points()) or None


def _match_label(rules: Rules) -> Message:
    if rules.has_target:
        return Message("Match, to {target}", target=rules.target)
    return counted("Match of {count} deal", "Match of {count} deals", count=rules.deals)


def _sheet(deal: Deal, rows: Iterable[SheetRow], seat: int) -> ScoreSheet:
    turned = (replace(row, points=own_side_first(row.points, seat)) for row in rows)
    return ScoreSheet(side_names(deal.rules), tuple(turned))


@dataclass(frozen=True)
class _BeloteScorer:
    deal: BeloteDeal

    def outcome(self, seat: int) -> Message:
        deal = self.deal
        if deal.score is None or deal.taker is None:
            uncounted = None if deal.rules.has_target else Message("A passed deal is not counted.")
            return sentences(say(Reason(Rule.REDEAL)), uncounted)
        contract = _OUR_CONTRACT if side_of(deal.taker) == side_of(seat) else _THEIR_CONTRACT
        ours, theirs = own_side_first(deal.gained, seat)
        gains = Message("We score {ours} and they score {theirs}.", ours=ours, theirs=theirs)
        was_to_be_last = not deal.rules.has_target and has_run_its_course(
            deal.rules, deal.totals, deal.scored_before + 1
        )
        extra_deal = Message("The match is level, so one more deal is played.") if was_to_be_last else None
        return sentences(contract[deal.score.made], gains, extra_deal)

    def hands(self, holder: int, name: Message) -> list[tuple[Message, Cards]]:
        label = Message("{who}, who chose trumps", who=name) if holder == self.deal.taker else name
        return [(label, self.deal.played_by(holder) + self.deal.hands[holder])]

    def final_rows(self) -> list[SheetRow]:
        if not self.deal.score:
            return [SheetRow(Message("Counted when the match ended"), self.deal.gained)]
        return [SheetRow(say(line.reason), line.points, line.total) for line in self.deal.score.lines]

    def running_rows(self, total: SheetRow) -> list[SheetRow]:
        return [total, SheetRow(Message("Tricks so far in this deal"), self.deal.trick_points)]

    def held_points(self) -> Message | None:
        held = counted(
            "{count} point is held for this deal's winners.", "{count} points are held for this deal's winners."
        )
        return held.filled(count=self.deal.held) if self.deal.held else None

    def lapsed_points(self) -> Message | None:
        """For a deal that has ended the match."""
        held = self.deal.score.held if self.deal.score else 0
        lapsed = counted("The {count} held point goes to nobody.", "The {count} held points go to nobody.", count=held)
        return lapsed if held else None


@dataclass(frozen=True)
class _BeziqueScorer:
    deal: BeziqueDeal

    def outcome(self, seat: int) -> Message:
        ours, theirs = own_side_first(self.deal.gained, seat)
        gains = Message("You scored {ours} and your opponent {theirs}.", ours=ours, theirs=theirs)
        return sentences(Message("**The deal is over.**"), gains)

    def hands(self, holder: int, name: Message) -> list[tuple[Message, Cards]]:
        deal = self.deal
        ever_held = deal.played_by(holder) + deal.hands[holder]
        return [
            (Message("{who}: the first eight cards", who=name), deal.layout.hands[holder]),
            (Message("{who}: the last eight cards", who=name), ever_held[-deal.rules.hand_size :]),
        ]

    def final_rows(self) -> list[SheetRow]:
        return [*self._scored_rows(), SheetRow(Message("Score for the deal"), self.deal.gained, total=True)]

    def running_rows(self, total: SheetRow) -> list[SheetRow]:
        return [*self._scored_rows(), total]

    def held_points(self) -> None:
        return None

    def lapsed_points(self) -> None:
        return None

    def _scored_rows(self) -> list[SheetRow]:
        lines = self.deal.lines
        rows = [SheetRow(say(line.reason), line.points) for line in lines if line.reason.rule is not Rule.BRISQUE]
        brisques = added(*(line.points for line in lines if line.reason.rule is Rule.BRISQUE))
        return [*rows, SheetRow(Message("Brisques: aces and tens won"), brisques)]


def _scorer(deal: Deal) -> _BeloteScorer | _BeziqueScorer:
    return _BeloteScorer(deal) if isinstance(deal, BeloteDeal) else _BeziqueScorer(deal)
