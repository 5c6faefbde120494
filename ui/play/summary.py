"""A finished deal: who came out ahead, every hand, and the arithmetic."""

from collections.abc import Iterable

from engine.belote.deal import BeloteDeal
from engine.belote.scoring import trick_points
from engine.bezique.deal import BeziqueDeal
from engine.board import Totals, added
from engine.cards import Cards
from engine.match import Deal, Match
from engine.reasons import Reason, Rule
from engine.tricks import side_of, sorted_hand
from engine.wording import say
from ui.links import anchor
from ui.play.narration import declarations, side_names
from ui.play.sharing import review_href
from ui.table.scene import Face, Row, Scene, seat_names
from ui.text import html, score_table
from words.voice import Deck

SheetRow = tuple[str, Totals, bool]

_CONTRACT = {
    (0, True): "**Your side made it.**",
    (0, False): "**Your side fell:** it chose trumps, but did not finish ahead.",
    (1, True): "**They made it.**",
    (1, False): "**They fell:** they chose trumps, but did not finish ahead.",
    (0, None): "**A tie:** your side's points are held for the next deal.",
    (1, None): "**A tie:** their points are held for the next deal.",
}


def summary_scene(deal: Deal, deck: Deck) -> Scene:
    """The end of a deal, without buttons."""
    us, them = side_names(deal.rules)
    rows = _sheet_rows(deal)
    sheet = score_table([(html(label, deck), points, total) for label, points, total in rows], (us, them))
    return Scene(
        deck,
        prompt=outcome(deal),
        trump=deal.trump,
        status=f"{us} {deal.totals[0]} · {them} {deal.totals[1]}",
        rows=tuple(_hands(deal)),
        panel=f'<h2 class="deal-sheet">Score sheet</h2>{sheet}' * bool(deal.trump),
    )


def outcome(deal: Deal) -> str:
    gained = _gained(deal)
    if deal.winner is not None:
        high, low = deal.totals[deal.winner], deal.totals[1 - deal.winner]
        verdict = ("You win", "Your opponent wins" if deal.rules.players == 2 else "They win")[deal.winner]
        if isinstance(deal, BeloteDeal) and deal.contest and deal.contest.wins_match:
            return f"**{verdict} the match.** {say(deal.contest.reason)}"
        rule = say(Reason(Rule.MATCH_END, deal.rules.match_end, numbers=(deal.rules.target,)))
        return f"**{verdict} the match, {high} to {low}.** {rule}"
    if isinstance(deal, BeziqueDeal):
        return f"**The deal is over.** You scored {gained[0]} and your opponent {gained[1]}."
    if deal.score is None or deal.taker is None:
        return say(Reason(Rule.REDEAL))
    return f"{_CONTRACT[side_of(deal.taker), deal.score.made]} We score {gained[0]} and they score {gained[1]}."


def match_sheet(match: Match, deck: Deck) -> str:
    """HTML: each deal's score so far, and what has been called in this one."""
    deal = match.deal
    rows = [
        (
            anchor(review_href(one), f"Review deal {number}") if one.tricks else f"Deal {number}: passed",
            _gained(one),
            False,
        )
        for number, one in enumerate(match.deals, 1)
        if one.over
    ]
    if isinstance(deal, BeziqueDeal) and not deal.over:
        rows += [(html(label, deck), points, False) for label, points, _ in _bezique_rows(deal)]
    rows.append((f"Match, to {deal.rules.target}", deal.totals, True))
    called = ""
    if isinstance(deal, BeloteDeal) and not deal.over:
        rows += [("Tricks so far in this deal", trick_points(deal.rules, deal.trump, deal.tricks), False)]
        called = declarations(deal.view(0)) + f" {deal.held} points are held for this deal's winners." * bool(deal.held)
    return score_table(rows, side_names(deal.rules)) + f"<p>{html(called, deck)}</p>" * bool(called)


def _gained(deal: Deal) -> Totals:
    return deal.totals[0] - deal.before[0], deal.totals[1] - deal.before[1]


def _hands(deal: Deal) -> Iterable[Row]:
    def row(cards: Cards, label: str) -> Row:
        return Row(tuple(map(Face, sorted_hand(deal.rules, deal.trump, cards))), label, small=True)

    for seat, name in enumerate(seat_names(deal.rules)):
        whole = deal.played_by(seat) + deal.hands[seat]
        if isinstance(deal, BeloteDeal):
            yield row(whole, name + ", who chose trumps" * (seat == deal.taker))
        else:
            yield row(deal.layout.hands[seat], f"{name}: the first eight cards")
            yield row(whole[-deal.rules.hand_size :], f"{name}: the last eight cards")


def _sheet_rows(deal: Deal) -> list[SheetRow]:
    if isinstance(deal, BeziqueDeal):
        rows = [*_bezique_rows(deal), ("Score for the deal", _gained(deal), True)]
    elif deal.score:
        rows = [(say(line.reason), line.points, line.total) for line in deal.score.lines]
    else:
        rows = [("Counted when the match ended", _gained(deal), False)]
    return [*rows, *[("Earlier deals", deal.before, False)] * any(deal.before), ("Match", deal.totals, True)]


def _bezique_rows(deal: BeziqueDeal) -> list[SheetRow]:
    rows = [(say(line.reason), line.points, False) for line in deal.lines if line.reason.rule is not Rule.BRISQUE]
    brisques = added(*(line.points for line in deal.lines if line.reason.rule is Rule.BRISQUE))
    return [*rows, ("Brisques: aces and tens won", brisques, False)]
