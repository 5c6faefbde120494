"""The arguments that come up at a table, and what a set of rules says about each. Every text is card text."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from engine.belote.declarations import contest, declarations_in
from engine.bezique.melds import combination_of, meld_refusal
from engine.names import chips, series
from engine.position import Position, physical
from engine.reasons import Rule
from engine.rules import PRESETS, BeloteRules, BeziqueRules, Preset, Rules, rules_for
from engine.tricks import worth
from engine.wording import say
from lessons.compare.rulings import Ruling, legal_cards, trick_winner
from lessons.compare.spread import CardArea, Spread, SpreadShape

_PLAYERS = ("First to lead", "Second player", "Third player", "Fourth player")
_SIDES = ("first and third", "second and fourth")


@dataclass(frozen=True)
class Argument:
    question: str
    how: str
    """Which cards to lay out."""
    mat: SpreadShape
    ruling: Callable[[Rules, Spread], Ruling | None]
    """None until there are cards enough."""
    lacking: str = "Add another card."
    """What to do when there are some cards, but no ruling yet."""


def arguments(rules: Rules) -> dict[str, Argument]:
    """By the word that stands for each in a link."""
    turn = (CardArea("Already in the trick", rules.players - 1), CardArea("The card played", 1))
    legal = Argument(
        "Was it legal?",
        "Lay out the trick in the order of play, the card in question, and what else that player held.",
        SpreadShape(rules, (*turn, CardArea("Rest of the hand", rules.hand_size - 1))),
        _legal,
        "After the trick, fill “The card played” and “Rest of the hand”. A player's last card is always legal.",
    )
    trick = SpreadShape(rules, (CardArea("The trick", rules.players),))
    found = {"winner": Argument("Who wins?", "Choose trumps, then tap the cards in the order of play.", trick, _winner)}
    if isinstance(rules, BeziqueRules):
        how = "Lay out the meld. If some of its very cards were melded before, lay out that meld too."
        places = (CardArea("The meld", 5, apart=True), CardArea("An earlier meld", 5, apart=True))
        meld = Argument(
            "Does it meld?", how, SpreadShape(rules, places), _meld, "Add at least two cards to “The meld”."
        )
        return found | {"legal": legal, "meld": meld}
    how = "Lay out what each player declared, in the order of play. The first and third are partners."
    hands = SpreadShape(rules, tuple(CardArea(name, rules.hand_size) for name in _PLAYERS))
    return found | {"legal": legal, "declarations": Argument("Whose declarations?", how, hands, _declarations)}


def second_opinions(rules: Rules, argument: Argument, spread: Spread) -> dict[Preset, Ruling]:
    """What each preset says, other than the one that `rules` are."""
    presets = {preset: rules_for(rules.game, preset) for preset in PRESETS}
    rulings = {preset: argument.ruling(other, spread) for preset, other in presets.items() if other != rules}
    return {preset: ruling for preset, ruling in rulings.items() if ruling}


def _winner(rules: Rules, spread: Spread) -> Ruling | None:
    if len(trick := spread.rows[0]) < 2:
        return None
    ruling = trick_winner(rules, spread.trump, trick, finished=len(trick) == rules.players)
    return replace(ruling, why=(*ruling.why, f"The cards are worth {worth(rules, spread.trump, trick)} points."))


def _legal(rules: Rules, spread: Spread) -> Ruling | None:
    trick, played, rest = spread.rows
    if not (rest or (played and not trick)):
        return None
    turn = Position(rules, spread.trump, trick, physical(rules, played + rest))
    if not played:
        ruling = legal_cards(turn)
    elif refused := turn.judge(turn.hand[0]):
        ruling = Ruling.of(f"{chips(played)} was not legal", refused)
    else:
        ruling = Ruling.of(f"{chips(played)} was legal", turn.duty)
    if isinstance(rules, BeziqueRules) and turn.legal != turn.hand and (not played or turn.hand[0] not in turn.legal):
        free = say(replace(turn, stock=True).duty)
        return Ruling(f"{ruling.verdict}, once the stock is gone", (*ruling.why, free), ruling.rule)
    return ruling


def _declarations(rules: Rules, spread: Spread) -> Ruling | None:
    assert isinstance(rules, BeloteRules)
    if not any(spread.rows):
        return None
    declaring = replace(rules, declarations=True)
    declared = [declarations_in(declaring, hand) for hand in spread.rows]
    result = contest(declaring, spread.trump, declared)
    if result.side is None:
        verdict = "Nobody scores"
    else:
        prize = "win the match" if result.wins_match else f"score {result.points[result.side]}"
        verdict = f"The {_SIDES[result.side]} players {prize}"
    held = [
        f"{name}: {series(f'{chips(one.cards)} ({one.points})' for one in some) or 'no run and no four'}."
        for name, hand, some in zip(_PLAYERS, spread.rows, declared, strict=True)
        if hand
    ]
    why = (say(result.reason), *held) if any(declared) else tuple(held)
    if rules.declarations:
        return Ruling(verdict, why, result.reason.rule if any(declared) else Rule.RUN)
    otherwise = f"At a table that plays them: **{verdict.lower()}**."
    return Ruling("Nobody scores", ("These rules have no declarations.", otherwise, *why), Rule.RUN)


def _meld(rules: Rules, spread: Spread) -> Ruling | None:
    assert isinstance(rules, BeziqueRules)
    now, before = (physical(rules, row) for row in spread.rows)
    if len(now) < 2:
        return None
    earlier = combination_of(rules, spread.trump, before)
    ignored = (f"{chips(before)} is no meld under these rules, so it changes nothing.",) * bool(before and not earlier)
    meld = combination_of(rules, spread.trump, now)
    refused = meld_refusal(rules, spread.trump, now, [earlier] if earlier else [])
    if refused:
        twins = ("The other copy of a card is a different card, and may be melded afresh.",) * bool(meld)
        return Ruling("It does not score", (say(refused), *twins, *ignored), refused.rule)
    assert meld
    return Ruling(f"It scores {meld.points}", (say(meld.reason), *ignored), meld.reason.rule)
