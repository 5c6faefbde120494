"""Strict reading of an exercise's text form: fields between slashes, the optional ones last and named."""

from engine.cards import Card, Cards, MalformedError, Suit, cards, quoted, suit
from engine.position import physical
from engine.rules import BeloteRules, BeziqueRules, Rules, with_options
from words.message import Message, any_of, in_context

SIDE_WORDS = ("we", "they")

_FIELD_NAMES = {
    "trump": in_context("field of an exercise", "trump"),
    "trick": in_context("field of an exercise", "trick"),
    "hand": in_context("field of an exercise", "hand"),
    "pile": in_context("field of an exercise", "pile"),
    "card": in_context("field of an exercise", "card"),
    "row": in_context("field of an exercise", "row"),
    "played": in_context("field of an exercise", "earlier plays"),
    "turn-up": in_context("field of an exercise", "turn-up"),
    "passes": in_context("field of an exercise", "passes"),
    "melds": in_context("field of an exercise", "melds"),
    "sevens": in_context("field of an exercise", "sevens"),
    "tricks": in_context("field of an exercise", "tricks"),
    "leader": in_context("field of an exercise", "leader"),
    "takers": in_context("field of an exercise", "takers"),
    "points": in_context("field of an exercise", "points"),
    "declarers": in_context("field of an exercise", "declarers"),
    "declaration": in_context("field of an exercise", "declaration"),
    "pair": in_context("field of an exercise", "pair"),
    "left": in_context("field of an exercise", "deals left"),
    "sweep": in_context("field of an exercise", "sweep"),
    "held": in_context("field of an exercise", "held points"),
    "score": in_context("field of an exercise", "score"),
    "other": in_context("field of an exercise", "other game"),
    "dealer": in_context("field of an exercise", "dealer"),
    "pack": in_context("field of an exercise", "pack"),
    "moves": in_context("field of an exercise", "moves"),
}
"""What an error calls each field, by the id that its reader passes."""


class Fields:
    """Hands out the fields in order. No card of the pack is handed out twice.

    A `field` argument is a key of `_FIELD_NAMES`. A field that is missing or bad raises MalformedError.
    """

    def __init__(self, rules: Rules, word: str, text: str) -> None:
        self._rules, self._word = rules, word
        self._left = [part.strip() for part in text.split("/")]
        self._seen: Cards = ()

    def text(self, field: str) -> str:
        if not self._left:
            raise MalformedError(
                Message("The {word} exercise ends before its {field}.", word=self._word, field=_FIELD_NAMES[field])
            )
        return self._left.pop(0)

    def rest(self) -> str:
        """Take all the fields that are left, as they were written."""
        rest, self._left = "/".join(self._left), []
        return rest

    def has(self, name: str) -> bool:
        """Take the name off the next field, if it has this one. Its value is read next."""
        if not self._left or not self._left[0].startswith(name + " "):
            return False
        self._left[0] = self._left[0].removeprefix(name).strip()
        return True

    @property
    def is_at_number(self) -> bool:
        return bool(self._left) and self._left[0].isdigit()

    def flag(self, name: str) -> bool:
        """Take the next field, if it is this name alone."""
        if self._left[:1] != [name]:
            return False
        del self._left[0]
        return True

    def stock(self) -> bool:
        """The flag that says that there are still cards to draw."""
        lasts = self.flag("stock")
        if lasts and not self._rules.has_stock:
            raise _only_for_bezique(self._rules)
        return lasts

    def trump(self) -> Suit:
        return suit(self.text("trump"))

    def cards(self, field: str, least: int, most: int) -> Cards:
        some = cards(self.text(field))
        if not least <= len(some) <= most:
            if least == most:
                problem = Message("The number of cards in the {field} must be {most}, not {given}.")
            else:
                problem = Message("The number of cards in the {field} must be from {least} to {most}, not {given}.")
            raise MalformedError(problem.filled(field=_FIELD_NAMES[field], least=least, most=most, given=len(some)))
        before = len(self._seen)
        self._seen = physical(self._rules, self._seen + some)
        return self._seen[before:]

    def card(self, field: str) -> Card:
        return self.cards(field, 1, 1)[0]

    def number(self, field: str, most: int) -> int:
        text = self.text(field)
        if not (text.isascii() and text.isdigit() and len(text) < 7 and int(text) <= most):
            problem = Message("The {field} must be a whole number from 0 to {most}, not {text}.")
            raise MalformedError(problem.filled(field=_FIELD_NAMES[field], most=most, text=quoted(text)))
        return int(text)

    def leader(self) -> int:
        return self.number("leader", self._rules.players - 1) if self.has("leader") else 0

    def side(self, field: str) -> int:
        if (text := self.text(field)) not in SIDE_WORDS:
            problem = Message("The {field} must be {words}, not {text}.", words=any_of(SIDE_WORDS))
            raise MalformedError(problem.filled(field=_FIELD_NAMES[field], text=quoted(text)))
        return SIDE_WORDS.index(text)

    def finish(self) -> None:
        if self._left:
            raise MalformedError(
                Message(
                    "The {word} exercise has a field too many: {text}.", word=self._word, text=quoted(self._left[0])
                )
            )


def optional(name: str, value: object) -> list[str]:
    """A named field, left out when its value is empty, zero or false."""
    if not value:
        return []
    return [name] if value is True else [f"{name} {value}"]


def partnership(rules: Rules) -> BeloteRules:
    """The same rules, typed for an exercise of Belote or bela. Raises MalformedError for others.

    This and `bezique` are the package's only choice between the two families. Everything else asks about a rule.
    """
    if not isinstance(rules, BeloteRules):
        raise MalformedError(Message("This exercise is for Belote and bela, not for Bezique."))
    return rules


def declaring(rules: Rules) -> BeloteRules:
    """The rules with declarations switched on, for an exercise that is about them."""
    rules = partnership(rules)
    return rules if rules.declarations else partnership(with_options(rules, {"declarations": True}))


def bezique(rules: Rules) -> BeziqueRules:
    """The same rules, typed for an exercise of Bezique. Raises MalformedError for others."""
    if not isinstance(rules, BeziqueRules):
        raise _only_for_bezique(rules)
    return rules


def _only_for_bezique(rules: Rules) -> MalformedError:
    return MalformedError(Message("This exercise is for Bezique, not for {game}.", game=rules.game))
