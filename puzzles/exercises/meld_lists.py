"""Several of Bezique's melds: as a field of a text form, and in words."""

from engine.bezique.melds import Combination, combination_of, meld_refusal
from engine.cards import MalformedError, Suit, cards, codes, quoted
from engine.reasons import Rule
from engine.rules import BeziqueRules
from puzzles.fields import Fields, optional
from words.message import Message, in_context, sentences
from words.reasons import say

Melds = tuple[Combination, ...]


def read_scored(rules: BeziqueRules, trump: Suit, fields: Fields) -> Melds:
    """The optional field `scored KS QS, QS JD`: melds that could have scored in that order."""
    scored: Melds = ()
    for group in fields.text("melds").split(",") if fields.has("scored") else ():
        if refused := meld_refusal(rules, trump, cards(group), scored):
            raise MalformedError(
                sentences(Message("{text} could not have scored.", text=quoted(group.strip())), say(refused))
            )
        meld = combination_of(rules, trump, cards(group))
        assert meld
        scored += (meld,)
    return scored


def scored_field(scored: Melds) -> list[str]:
    return optional("scored", ", ".join(codes(meld.cards) for meld in scored))


def total_points(melds: Melds) -> int:
    return sum(meld.points for meld in melds)


def distinct_melds(melds: Melds) -> Melds:
    """One of each, whichever twins it uses."""
    return tuple({meld.faces: meld for meld in melds}.values())


def named(meld: Combination) -> Message:
    """An item of a list that follows a colon: the meld's name and its cards."""
    if meld.reason.rule is Rule.FOUR_ALIKE:
        return in_context("four of a kind, and its cards", "{meld} {cards}", meld=meld.kind, cards=meld.faces)
    return Message("the {meld} {cards}", meld=meld.kind, cards=meld.faces)
