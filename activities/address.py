"""The site's addresses. They are written and read here and nowhere else. Routes and parameters never change."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from typing import TypedDict, TypeVar, Unpack
from urllib.parse import parse_qsl, urlencode

from activities.deal_codes import at_score, read_deal_code
from coach.ideas import IdeaId
from engine.cards import MalformedError, quoted
from engine.match import Deal, Match
from engine.reasons import Rule
from engine.rules import Game, Rules, game_named, parse_rules, rules_text
from puzzles.catalogue import THEMES
from puzzles.puzzle import Puzzle, decode_puzzle
from puzzles.theme import LEVELS, Theme
from words.message import Message, list_of

Word = TypeVar("Word", bound=str)

ANALYSIS = "analysis"
"""The `view` of /play that opens a shared deal or a record on the analysis board."""

LANG = "lang"
"""The parameter that opens any page in a language. It belongs to the tab, so no `Address` holds it."""

_LONGEST_RULES = 2000
_LONGEST_AT = 2000


class Route(StrEnum):
    HOME = ""
    LEARN = "learn"
    PRACTICE = "practice"
    PLAY = "play"
    RULES = "rules"
    COMPARE = "compare"
    TABLE = "table"
    PROGRESS = "progress"
    SETTINGS = "settings"


class Query(TypedDict, total=False):
    """Every parameter. One that is None, False or empty is left out, and a trailing underscore is not written."""

    game: Game | None
    mode: str | None
    rule: str | None
    rules: Sequence[Rules] | None
    at: str | None
    """Where the learner is within an activity. Only that activity reads it, and ignores what it cannot read."""

    lesson: str | None
    step: str | None

    deal: str | None
    review: str | None
    score: str | None
    record: str | None
    day: date | None
    challenge: str | None
    by: str | None
    """Who played a reviewed deal, if it was not the learner: `expert` or `friend`."""

    theme: str | None
    idea: str | None
    kind: str | None
    level: int | None
    puzzle: str | None
    start: bool

    try_: bool
    q: str | None

    tool: str | None
    ask: str | None
    cards: str | None
    watch: str | None

    view: str | None
    rows: str | None
    topic: str | None
    from_: Game | None
    to: Game | None


@dataclass(frozen=True)
class Address:
    """Any visitor can type one, so each property that reads a value raises MalformedError for a bad one.

    >>> address(Route.LEARN, game=Game.BELA, lesson="pair").changed(lesson=None).href
    './learn?game=bela'
    """

    route: Route
    query: tuple[tuple[str, str], ...] = ()

    @staticmethod
    def of(route: Route, query: Mapping[str, str]) -> "Address":
        return Address(route, tuple((name, text) for name, text in query.items() if name != LANG))

    @staticmethod
    def read(href: str) -> "Address":
        """The inverse of `href`."""
        path, _, query = href.removeprefix("./").partition("?")
        return Address.of(Route(path), dict(parse_qsl(query, keep_blank_values=True)))

    @property
    def href(self) -> str:
        """Relative to any page, so that it also holds under a path prefix."""
        return f"./{self.route}?{urlencode(self.query, safe='/:,')}" if self.query else f"./{self.route}"

    def href_in(self, language: str) -> str:
        return Address(self.route, (*self.query, (LANG, language))).href

    def changed(self, **changes: Unpack[Query]) -> "Address":
        written = {name.removesuffix("_"): _written(value) for name, value in changes.items()}
        merged = dict(self.query) | written
        return Address(self.route, tuple((name, text) for name, text in merged.items() if text or name not in written))

    def keeping(self, *names: str) -> "Address":
        """With only these parameters."""
        return Address(self.route, tuple((name, text) for name, text in self.query if name in names))

    def is_new_screen(self, before: "Address") -> bool:
        """Whether Back should lead from this address to the one before it, rather than out of the activity."""
        return self.step != before.step

    def text(self, name: str) -> str | None:
        """A parameter as it stands."""
        return dict(self.query).get(name)

    def choice(self, name: str, choices: Iterable[Word]) -> Word:
        """A parameter that must be one of `choices`. It is the first of them if it is left out."""
        offered, word = [*choices], self.text(name)
        for one in offered:
            if word in (None, one):
                return one
        known = list_of(map(str, offered))
        raise MalformedError(
            Message("Unknown {name} {text}. It can be {known}.", name=name, text=quoted(word), known=known)
        )

    @property
    def game(self) -> Game | None:
        word = self.text("game")
        return None if word is None else game_named(word.strip().lower())

    @property
    def rules(self) -> tuple[Rules, ...]:
        """The sets of rules that the link carries. They never touch the visitor's settings."""
        text = self.text("rules") or ""
        if len(text) > _LONGEST_RULES:
            too_long = Message("The rules in this link are too long: the limit is {limit:grouped} characters.")
            raise MalformedError(too_long.filled(limit=_LONGEST_RULES))
        return tuple(map(parse_rules, text.split(","))) if text else ()

    @property
    def offered_rules(self) -> Rules | None:
        """The one set of house rules that a link to the settings offers."""
        text = self.text("rules")
        return None if text is None else parse_rules(text)

    @property
    def at(self) -> str:
        text = self.text("at") or ""
        return text if len(text) <= _LONGEST_AT else ""

    @property
    def lesson(self) -> str | None:
        return self.text("lesson") or None

    @property
    def step(self) -> str | None:
        return self.text("step")

    @property
    def deal(self) -> Match | None:
        """The shared deal to play on from."""
        code = self.text("deal")
        return None if code is None else read_deal_code(code)

    @property
    def review(self) -> Deal | None:
        code = self.text("review")
        return None if code is None else at_score(read_deal_code(code).deal, self.text("score") or "")

    @property
    def opens_the_board(self) -> bool:
        """Whether it names a deal to review, or asks for the analysis of its shared deal or its record."""
        names_a_game = self.text("deal") is not None or self.record is not None
        return self.text("review") is not None or (names_a_game and self.text("view") == ANALYSIS)

    @property
    def record(self) -> str | None:
        """The name of a pasted record or a past game in the visitor's own storage."""
        return self.text("record")

    @property
    def day(self) -> date | None:
        """Which deal of the day is meant."""
        if (text := self.text("day")) is None:
            return None
        try:
            return date.fromisoformat(text)
        except ValueError:
            unknown = Message("Unknown day {text}. Write it as {example}.", text=quoted(text), example="2026-12-31")
            raise MalformedError(unknown) from None

    @property
    def watch(self) -> str | None:
        """The token of a read-only link to someone's score pad."""
        return self.text("watch")

    @property
    def puzzle(self) -> Puzzle | None:
        if (code := self.text("puzzle")) is None:
            return None
        puzzle = decode_puzzle(code)
        game = puzzle.exercise.rules.game
        if self.game not in (None, game):
            raise MalformedError(Message("The link has been changed: its puzzle is for {game}.", game=game))
        return puzzle

    @property
    def theme(self) -> Theme | None:
        word = self.text("theme")
        if word is not None and word not in THEMES:
            raise MalformedError(Message("Unknown theme {text}.", text=quoted(word)))
        return None if word is None else THEMES[word]

    @property
    def idea(self) -> IdeaId:
        """The coach's idea to practise, or "". Whether it is one depends on the game."""
        return self.text("idea") or ""

    @property
    def level(self) -> int | None:
        word = self.text("level")
        if word is not None and word not in map(str, LEVELS):
            raise MalformedError(Message("Unknown level {text}. The levels are 1, 2 and 3.", text=quoted(word)))
        return None if word is None else int(word)

    @property
    def rule(self) -> Rule | None:
        """The engine's rule to practise."""
        word = self.text("rule")
        if word is not None and word not in tuple(Rule):
            raise MalformedError(Message("Unknown rule {text}.", text=quoted(word)))
        return None if word is None else Rule(word)

    @property
    def entry(self) -> str:
        """The id of the reference's entry to open, or ""."""
        return (self.text("rule") or "").strip().lower()

    @property
    def search(self) -> str:
        """What stands in the search box of the rules."""
        return self.text("q") or ""

    @property
    def start(self) -> bool:
        """Whether a finished round should give way to a new one."""
        return self.text("start") is not None

    @property
    def trying(self) -> bool:
        """Whether the reference's entry is shown with its exercise."""
        return self.text("try") is not None


def address(route: Route, **query: Unpack[Query]) -> Address:
    return Address(route).changed(**query)


def href(route: Route, **query: Unpack[Query]) -> str:
    return address(route, **query).href


def rule_href(game: Game, rule: str) -> str:
    return href(Route.RULES, game=game, rule=rule)


def _written(value: object) -> str:
    if isinstance(value, list | tuple):
        return ",".join(map(rules_text, value))
    if value is True:
        return "1"
    return "" if value is None or value is False else str(value)
