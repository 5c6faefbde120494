"""Using the rule book: trying a rule's exercise, searching, and following a link to a rule that a game lacks."""

from dataclasses import dataclass, field, replace
from typing import Self

from activities.activity import Tap
from activities.address import Address, Route, address, href, rule_href
from activities.exercise.framing import Framing
from activities.exercise.solving import Solving, read_work, work_text
from activities.scene import Block, Button, Scene
from activities.visitor import Visitor
from engine.cards import quoted
from engine.reasons import Rule
from engine.rules import Game, Rules, rules_text
from lessons.reference.book import RuleEntry, book
from lessons.reference.search import MAX_QUERY, Hit, search
from puzzles.catalogue import themes_for
from puzzles.text import parse_exercise
from words.message import Link, Message, counted, sentences
from words.voice import Deck


@dataclass(frozen=True)
class TryingRule:
    """An entry's "Try it". Nothing of it is stored: the address holds the tries."""

    rules: Rules
    entry: RuleEntry
    linked_as: str
    """The one of the entry's ids that the address names."""
    solving: Solving
    visitor: Visitor = field(compare=False, repr=False)

    @property
    def address(self) -> Address:
        return address(Route.RULES, game=self.rules.game, rule=self.linked_as, try_=True, at=work_text(self.solving))

    @property
    def position(self) -> str:
        return f"{rules_text(self.rules)} {self.address.href}"

    def tapped(self, tap: Tap) -> Self:
        solving = self.solving.tapped(tap)
        return self if solving is self.solving else replace(self, solving=solving)

    def scene(self) -> Scene:
        game, rule = self.rules.game, self.entry.id
        after = [Button(Message("Read on"), href=f"#rule-{rule}")]
        if rule in tuple(Rule) and themes_for(self.rules, Rule(rule)):
            after.append(
                Button(Message("Practise this"), href=href(Route.PRACTICE, game=game, rule=rule), primary=True)
            )
        return self.solving.scene(self.visitor.deck(game), Framing(after=tuple(after)))


@dataclass(frozen=True)
class SearchResults(Block):
    game: Game
    """The page's."""
    hits: tuple[Hit, ...]
    decks: tuple[Deck, ...]
    """For each hit, the visitor's deck for its game."""
    summary: Message | None
    """None while nothing has been typed."""


@dataclass(frozen=True)
class SearchScene:
    deck: Deck
    query: str
    results: SearchResults
    longest = MAX_QUERY
    focus = ""
    accepted = ""


@dataclass(frozen=True)
class RuleSearch:
    """The search box and its results. The address holds the query, so Back from a result leads to them again."""

    visitor: Visitor = field(compare=False, repr=False)
    game: Game
    page: Address
    """What else the page shows."""
    query: str

    @property
    def address(self) -> Address:
        return self.page.changed(q=self.query)

    @property
    def position(self) -> str:
        return f"{self.game} {self.address.href}"

    def tapped(self, tap: Tap) -> Self:
        return replace(self, query=tap.get("q")[:MAX_QUERY]) if tap.action == "change" else self

    def scene(self) -> SearchScene:
        results = search_rules(self.query.strip(), self.game, self.visitor)
        return SearchScene(self.visitor.deck(self.game), self.query, results)


def open_search(address: Address, visitor: Visitor) -> RuleSearch:
    """Its address names the game, so that Back from a result in another game finds the same answers."""
    game = visitor.game_at(address)
    return RuleSearch(visitor, game, address.changed(game=game, q=None), address.search[:MAX_QUERY])


def open_try_it(address: Address, visitor: Visitor) -> TryingRule | None:
    """None unless the address asks to try an entry that has an exercise."""
    rules = visitor.rules(visitor.game_at(address))
    entry = book(rules).entry(address.entry)
    if not (address.trying and entry and entry.exercise):
        return None
    solving = read_work(parse_exercise(entry.example_rules, entry.exercise), address.at)
    return TryingRule(rules, entry, address.entry, solving, visitor)


def search_rules(query: str, game: Game, visitor: Visitor) -> SearchResults:
    """Over every game, under the visitor's rules for each. Those of `game` count for more."""
    tables = [visitor.rules(one) for one in dict.fromkeys([game, *Game])]
    hits, summary = search(query, tables, visitor.voice().language), None
    if len(hits) == 1:
        summary = Message("One answer.")
    elif hits:
        summary = counted("{count} answer, the best first.", "{count} answers, the best first.", count=len(hits))
    elif query:
        summary = Message("Nothing found for {text}. Try fewer words, or look through the rules.", text=quoted(query))
    return SearchResults(game, hits, tuple(visitor.deck(hit.rules.game) for hit in hits), summary)


def no_such_rule(game: Game, name: str, visitor: Visitor) -> Message:
    """For a link to an entry that this game's book lacks. It points to the games that have it."""
    match [other for other in Game if book(visitor.rules(other)).entry(name)]:
        case [other]:
            way_on = Message("Read it <rule>in {game}</rule>.", game=other, rule=Link(rule_href(other, name)))
        case [one, other]:
            way_on = Message(
                "Read it <first>in {game}</first> or <second>in {other_game}</second>.",
                game=one,
                first=Link(rule_href(one, name)),
                other_game=other,
                second=Link(rule_href(other, name)),
            )
        case _:
            way_on = Message("Search for it, or read on below.")
    return sentences(Message("{Game} has no rule called {text}.", game=game, text=quoted(name)), way_on)
