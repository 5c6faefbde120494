"""The welcome: which game, with whom, and how much they know. Each answer is one tap, and is saved at once."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Self

from activities import settings
from activities.activity import Tap
from activities.address import Address, Route, address, href
from activities.game_night import game_night
from activities.house_rules import replace_rules
from activities.lesson.course import after_the_opening, lesson_address, strategy_address
from activities.rule_names import preset_of
from activities.settings import Background
from activities.visitor import Visitor
from engine.cards import Cards, cards
from engine.rules import Game, Preset, rules_for, rules_text
from lessons import catalogue
from words.message import Message, in_context, sentences
from words.names import PresetName
from words.voice import Deck

SKIP, SKIP_ALL = "skip", "skip-all"
EMBLEMS = {Game.BELA: cards("JC 9C"), Game.BELOTE: cards("KH QH"), Game.BEZIQUE: cards("QS JD")}


class WelcomeStep(StrEnum):
    """The values are the `step` of the home page's address."""

    GAME = "game"
    COMPANY = "company"
    BACKGROUND = "background"


@dataclass(frozen=True)
class Company:
    """Whom the learner will play with, and what that sets."""

    label: Message
    games: tuple[Game, ...]
    """Those that are played there, the likeliest first."""
    preset: Preset
    deck: Deck


_COMPANIES = {
    "croatian": Company(Message("A Croatian or Bosnian table"), (Game.BELA,), "club", Deck.HUNGARIAN),
    "french": Company(Message("A French table"), (Game.BELOTE, Game.BEZIQUE), "club", Deck.FRENCH),
    "anyone": Company(Message("Anyone else"), tuple(EMBLEMS), "basic", Deck.STANDARD),
}
_VARIANTS = {Deck.STANDARD: Deck.FOUR_COLOUR, Deck.HUNGARIAN: Deck.DOUBLE_HEADED}
_COMPANY_CARDS = cards("AH KH")
_QUESTIONS = {
    WelcomeStep.GAME: Message("Which game?"),
    WelcomeStep.COMPANY: Message("Who will you play with?"),
    WelcomeStep.BACKGROUND: Message("How much do you know?"),
}
_WHERE = {
    Game.BELA: Message("Croatia and Bosnia"),
    Game.BELOTE: Message("France"),
    Game.BEZIQUE: Message("For two players"),
}
_SISTER_GAMES = {
    Game.BELA: Message("I know Belote"),
    Game.BELOTE: Message("I know bela"),
    Game.BEZIQUE: Message("I know Belote or bela"),
}
_DECKS = {
    Deck.STANDARD: in_context("in a list of settings", "standard cards"),
    Deck.FRENCH: in_context("in a list of settings", "French indices"),
    Deck.FOUR_COLOUR: in_context("in a list of settings", "four-colour cards"),
    Deck.HUNGARIAN: in_context("in a list of settings", "Hungarian cards"),
    Deck.DOUBLE_HEADED: in_context("in a list of settings", "double-headed cards"),
}


@dataclass(frozen=True)
class WelcomeAnswer:
    action: str
    label: Message
    note: Message | None = None
    cards: Cards = ()
    deck: Deck = Deck.STANDARD


@dataclass(frozen=True)
class WelcomeScene:
    deck: Deck
    step: WelcomeStep
    number: int
    question: Message
    answers: tuple[WelcomeAnswer, ...]
    skips: tuple[WelcomeAnswer, ...]
    in_force: Message | None
    """What the answers so far have set."""
    settings_href: str
    onward_href: str
    """Where the browser is to go, or ""."""
    accepted: str
    total = len(WelcomeStep)
    focus = "question"


@dataclass(frozen=True)
class Welcome:
    visitor: Visitor = field(compare=False, repr=False)
    step: WelcomeStep
    chosen_game: Game | None
    """None until an answer has named one."""
    onward_href: str = ""
    accepted: str = ""

    @property
    def address(self) -> Address:
        return address(Route.HOME, game=self.chosen_game, step=self.step)

    @property
    def position(self) -> str:
        # Back from the lesson must find the question again, and not the answer that leads away.
        return f"{self.address.href} {rules_text(self.visitor.rules(self._game))} {self.onward_href}"

    def tapped(self, tap: Tap) -> Self:
        if all(tap.action != one.action for one in (*self._answers(), *self._skips())):
            return self
        if tap.object == SKIP_ALL or self.step is WelcomeStep.BACKGROUND:
            return self._leaving(tap)
        if self.step is WelcomeStep.GAME:
            named = None if tap.object == SKIP else Game(tap.object)
            return self._asking(WelcomeStep.COMPANY, named)
        if tap.object == SKIP:
            return self._asking(WelcomeStep.BACKGROUND, self.chosen_game)
        company = _COMPANIES[tap.object]
        game = self._game if self._game in company.games else company.games[0]
        _set_table(self.visitor, game, company)
        return self._asking(WelcomeStep.BACKGROUND, game)

    def scene(self) -> WelcomeScene:
        return WelcomeScene(
            self.visitor.deck(self._game),
            self.step,
            [*WelcomeStep].index(self.step) + 1,
            _QUESTIONS[self.step],
            self._answers(),
            self._skips(),
            self._in_force() if self.step is WelcomeStep.BACKGROUND else None,
            href(Route.SETTINGS, game=self._game),
            self.onward_href,
            self.accepted,
        )

    @property
    def _game(self) -> Game:
        return self.chosen_game or self.visitor.get(settings.LAST_GAME)

    def _skips(self) -> tuple[WelcomeAnswer, ...]:
        this_one = WelcomeAnswer(f"{self.step} {SKIP}", in_context("a question", "Skip"))
        all_of_them = WelcomeAnswer(f"{self.step} {SKIP_ALL}", in_context("questions", "Skip all"))
        return (this_one, all_of_them) if self.step is WelcomeStep.GAME else (this_one,)

    def _answers(self) -> tuple[WelcomeAnswer, ...]:
        """An action names its question, so that a second tap is not taken for an answer to the next."""
        match self.step:
            case WelcomeStep.GAME:
                return tuple(
                    WelcomeAnswer(f"{self.step} {game}", Message("{Game}", game=game), _WHERE[game], emblem)
                    for game, emblem in EMBLEMS.items()
                )
            case WelcomeStep.COMPANY:
                return tuple(
                    WelcomeAnswer(f"{self.step} {name}", company.label, cards=_COMPANY_CARDS, deck=company.deck)
                    for name, company in _COMPANIES.items()
                    if self.chosen_game in (None, *company.games)
                )
        labels = {
            Background.NO_CARDS: Message("I am new to cards"),
            Background.OTHER_GAMES: Message("I play other card games"),
            Background.SISTER_GAME: _SISTER_GAMES[self._game],
            Background.REGULAR: Message("I play {game} regularly", game=self._game),
        }
        return tuple(WelcomeAnswer(f"{self.step} {background}", label) for background, label in labels.items())

    def _asking(self, step: WelcomeStep, game: Game | None) -> Self:
        if game:
            self.visitor.set(settings.LAST_GAME, game)
        return type(self)(self.visitor, step, game)

    def _leaving(self, tap: Tap) -> Self:
        background = None if tap.object in (SKIP, SKIP_ALL) else Background(tap.object)
        if background:
            self.visitor.set(settings.background_in(self._game), background)
        return replace(self, onward_href=_first_stop(self.visitor, self._game, background), accepted=tap.id)

    def _in_force(self) -> Message:
        game, deck = self._game, _DECKS[self.visitor.deck(self._game)]
        if preset := preset_of(self.visitor.rules(game)):
            return Message(
                "Set for **{game}**, with **{rules}** and **{cards}**.", game=game, rules=PresetName(preset), cards=deck
            )
        chosen = Message("Set for **{game}**, with **{cards}**.", game=game, cards=deck)
        return sentences(chosen, Message("Your house rules are kept."))


def welcome_href() -> str:
    return href(Route.HOME, step=WelcomeStep.GAME)


def open_welcome(address: Address, visitor: Visitor) -> Welcome:
    """Opening it saves nothing. Raises MalformedError."""
    return Welcome(visitor, address.choice("step", WelcomeStep), address.game)


def _first_stop(visitor: Visitor, game: Game, background: Background | None) -> str:
    """Where someone with this background begins."""
    rules, done = visitor.rules(game), visitor.learner.steps_done()
    match background:
        case Background.REGULAR:
            return strategy_address(rules, done).href
        case Background.SISTER_GAME:
            return lesson_address(catalogue.lesson(catalogue.course(game).bridge), rules, done).href
        case Background.OTHER_GAMES:
            return after_the_opening(rules, done).href
    return game_night(game, visitor).onward.href


def _set_table(visitor: Visitor, game: Game, company: Company) -> None:
    """House rules stay. So does a variant of the company's own cards, which only the settings can have chosen."""
    visitor.refresh()
    if preset_of(visitor.rules(game)):
        replace_rules(visitor, rules_for(game, company.preset))
    if _VARIANTS.get(company.deck) is not visitor.deck(game):
        visitor.set(settings.deck_of(game), company.deck)
