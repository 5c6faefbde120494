"""What one set of rules says about some cards. Every text is card text."""

from dataclasses import dataclass

from engine.belote.declarations import PAIR, declarations_in, pair_cards
from engine.bezique.melds import available_melds
from engine.cards import Cards, Suit
from engine.names import chips, listed
from engine.position import Position, physical
from engine.reasons import Reason, Rule
from engine.rules import BeziqueRules, Rules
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


def trick_winner(rules: Rules, trump: Suit, trick: Cards) -> Ruling:
    best = winner(rules, trump, trick)
    twins = sum(card.face == trick[best].face for card in trick) > 1
    verdict = "The first " * twins + chips([trick[best]]) + (" wins" if len(trick) == rules.players else " is winning")
    return Ruling.of(verdict, why_wins(rules, trump, trick))


def trick_worth(rules: Rules, trump: Suit, trick: Cards) -> Ruling:
    parts = " + ".join(f"{chips([card])} {rules.points(card, trump)}" for card in trick)
    rule = Rule.BRISQUE if isinstance(rules, BeziqueRules) else Rule.CARD_POINTS
    return Ruling(f"{worth(rules, trump, trick)} points", (parts,), rule)


def legal_cards(turn: Position) -> Ruling:
    faces = dict.fromkeys(card.face for card in turn.legal)
    return Ruling.of("Any card" if turn.legal == turn.hand else f"Only {listed(faces, 'or')}", turn.duty)


def hand_worth(rules: Rules, trump: Suit, hand: Cards) -> Ruling:
    """What a hand holds, whether or not it gets to score it."""
    if isinstance(rules, BeziqueRules):
        melds = available_melds(rules, trump, physical(rules, hand))
        fours = Rule.FOUR_ALIKE
        found = {(m.kind, m.reason.rule is fours or m.cards[0].suit): m.reason for m in reversed(melds)}
        reasons = sorted(found.values(), key=lambda reason: -reason.numbers[0])
        why = [*map(say, reasons)] or ["These cards make no meld."]
        why += ["Only one can score for each trick that you win."] * (len(reasons) > 1)
        points = [str(reason.numbers[0]) for reason in reasons]
        return Ruling(
            " or ".join(points) + " points" if points else "Nothing", tuple(why), _first(reasons, Rule.ONE_MELD)
        )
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
    rule = _first(reasons, Rule.PAIR if total else Rule.RUN)
    return Ruling(f"{total} points" if total else "Nothing", tuple(why), rule)


def _first(reasons: list[Reason], otherwise: Rule) -> Rule:
    return reasons[0].rule if reasons else otherwise
