"""What one set of rules says about some cards. Every text is card text."""

from dataclasses import dataclass

from engine.belote.declarations import PAIR, declarations_in, pair_cards
from engine.bezique.melds import available_melds
from engine.cards import Cards, Suit
from engine.names import chips, listed, series
from engine.position import Position, physical
from engine.reasons import Reason, Rule
from engine.rules import BeloteRules, BeziqueRules, Rules
from engine.tricks import why_wins, winner, worth
from engine.wording import say


@dataclass(frozen=True)
class Ruling:
    verdict: str
    """Two sets of rules agree when their verdicts are the same."""
    why: tuple[str, ...]
    rule: Rule | None = None
    """None if the question cannot come up."""

    @staticmethod
    def of(verdict: str, reason: Reason) -> "Ruling":
        return Ruling(verdict, (say(reason),), reason.rule)


def trick_winner(rules: Rules, trump: Suit, trick: Cards, finished: bool) -> Ruling:
    best = winner(rules, trump, trick)
    twins = sum(card.face == trick[best].face for card in trick) > 1
    verdict = "The first " * twins + chips([trick[best]]) + (" wins" if finished else " is winning")
    return Ruling.of(verdict, why_wins(rules, trump, trick))


def trick_worth(rules: Rules, trump: Suit, trick: Cards) -> Ruling:
    parts = series(f"{chips([card])} counts {rules.points(card, trump)}" for card in trick) + "."
    rule = Rule.BRISQUE if isinstance(rules, BeziqueRules) else Rule.CARD_POINTS
    return Ruling(f"{worth(rules, trump, trick)} points", (parts,), rule)


def legal_cards(turn: Position) -> Ruling:
    faces = dict.fromkeys(card.face for card in turn.legal)
    return Ruling.of("Any card" if turn.legal == turn.hand else f"Only {listed(faces, 'or')}", turn.duty)


def hand_worth(rules: Rules, trump: Suit, hand: Cards) -> Ruling:
    """What a hand holds, whether or not it gets to score it."""
    return _melds(rules, trump, hand) if isinstance(rules, BeziqueRules) else _declarations(rules, trump, hand)


def _melds(rules: BeziqueRules, trump: Suit, hand: Cards) -> Ruling:
    # Twins, or a fifth king, give the same meld in several ways. It is told once.
    melds = available_melds(rules, trump, physical(rules, hand))
    told = {(meld.kind, meld.reason.rule is Rule.FOUR_ALIKE or meld.cards[0].suit): meld for meld in melds}
    if not told:
        return Ruling("Nothing", ("These cards make no meld.",), Rule.ONE_MELD)
    if len(told) == 1:
        return Ruling.of(f"{melds[0].points} points", melds[0].reason)
    why = (*(say(meld.reason) for meld in told.values()), "Only one can score for each trick that you win.")
    return Ruling(f"Melds of {series(str(meld.points) for meld in told.values())}", why, Rule.ONE_MELD)


def _declarations(rules: BeloteRules, trump: Suit, hand: Cards) -> Ruling:
    reasons = [one.reason for one in declarations_in(rules, hand)]
    why, total = [*map(say, reasons)], sum(reason.numbers[0] for reason in reasons)
    if any(len(reason.cards) == rules.hand_size for reason in reasons) and rules.eight_run == "wins":
        return Ruling.of("The match", Reason(Rule.EIGHT_RUN, cards=reasons[0].cards))
    if reasons:
        why.append("Runs and fours count only for the side with the strongest one.")
    else:
        why.append("There is no run and no four." if rules.declarations else "These rules have no runs or fours.")
    if set(pair_cards(trump)) <= set(hand):
        why.append(f"{chips(pair_cards(trump))} is the pair, worth {PAIR}.")
        total += PAIR
    rule = reasons[0].rule if reasons else Rule.PAIR if total else Rule.RUN
    return Ruling(f"{total} points" if total else "Nothing", tuple(why), rule)
