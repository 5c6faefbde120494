"""Strict reading of an exercise's text form: fields between slashes, the optional ones last and named."""

from engine.cards import Card, Cards, MalformedError, Suit, cards, quoted, suit
from engine.position import physical
from engine.rules import BeloteRules, BeziqueRules, Rules, with_options

SIDE_WORDS = ("we", "they")


class Fields:
    """Hands out the fields in order. No card of the pack is handed out twice."""

    def __init__(self, rules: Rules, word: str, text: str) -> None:
        self._rules, self._word = rules, word
        self._left = [part.strip() for part in text.split("/")]
        self._seen: Cards = ()

    def text(self, what: str) -> str:
        if not self._left:
            raise MalformedError(f"The {self._word} exercise ends before its {what}.")
        return self._left.pop(0)

    def rest(self) -> str:
        rest, self._left = "/".join(self._left), []
        return rest

    def has(self, name: str) -> bool:
        """Take the name off the next field, if it has this one. Its value is read next."""
        if not self._left or not self._left[0].startswith(name + " "):
            return False
        self._left[0] = self._left[0].removeprefix(name).strip()
        return True

    def flag(self, name: str) -> bool:
        if found := self._left[:1] == [name]:
            del self._left[0]
        return found

    def trump(self) -> Suit:
        return suit(self.text("trump"))

    def cards(self, what: str, least: int, most: int) -> Cards:
        some = cards(self.text(what))
        if not least <= len(some) <= most:
            span = str(most) if least == most else f"from {least} to {most}"
            raise MalformedError(f"The number of cards in the {what} must be {span}, not {len(some)}.")
        before = len(self._seen)
        self._seen = physical(self._rules, self._seen + some)
        return self._seen[before:]

    def card(self, what: str) -> Card:
        return self.cards(what, 1, 1)[0]

    def number(self, what: str, most: int) -> int:
        text = self.text(what)
        if not (text.isascii() and text.isdigit() and len(text) < 7 and int(text) <= most):
            raise MalformedError(f"The {what} must be a whole number from 0 to {most}, not {quoted(text)}.")
        return int(text)

    def leader(self) -> int:
        return self.number("leader", self._rules.players - 1) if self.has("leader") else 0

    def side(self, what: str) -> int:
        if (text := self.text(what)) not in SIDE_WORDS:
            raise MalformedError(f"The {what} must be we or they, not {quoted(text)}.")
        return SIDE_WORDS.index(text)

    def finish(self) -> None:
        if self._left:
            raise MalformedError(f"The {self._word} exercise has a field too many: {quoted(self._left[0])}.")


def optional(name: str, value: object) -> list[str]:
    """A named field, left out when its value is empty, zero or false."""
    return [] if not value else [name] if value is True else [f"{name} {value}"]


def partnership(rules: Rules) -> BeloteRules:
    if not isinstance(rules, BeloteRules):
        raise MalformedError("This exercise is for Belote and bela, not for Bezique.")
    return rules


def declaring(rules: Rules) -> BeloteRules:
    """The rules with declarations switched on, for an exercise that is about them."""
    return partnership(rules if partnership(rules).declarations else with_options(rules, {"declarations": True}))


def bezique(rules: Rules) -> BeziqueRules:
    if not isinstance(rules, BeziqueRules):
        raise MalformedError(f"This exercise is for Bezique, not for {rules.game.label}.")
    return rules
