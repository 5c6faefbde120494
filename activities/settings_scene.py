"""What the settings page shows."""

from collections.abc import Mapping
from dataclasses import dataclass

from activities.address import Address
from activities.blocks import Note
from activities.house_rules import decks_for, differences
from activities.rule_names import PRESET_NAMES, preset_of
from engine.cards import MalformedError, cards
from engine.rules import OPTIONS, PRESETS, Game, OptionValue, Preset, Rules, idle_options, options_of, rules_for
from lessons.reference.options import HouseRule, options
from lessons.when import value_key
from words.message import Message, in_context, sentences
from words.rows import row_of
from words.voice import Deck

_DECKS = {
    Deck.STANDARD: (in_context("deck", "Standard"), Message("Red and black")),
    Deck.FRENCH: (in_context("deck", "French"), Message("Marked 1, R, D and V")),
    Deck.FOUR_COLOUR: (in_context("deck", "Four-colour"), Message("A colour for each suit")),
    Deck.HUNGARIAN: (in_context("deck", "Hungarian"), Message("The usual cards for bela")),
    Deck.DOUBLE_HEADED: (in_context("deck", "Double-headed"), Message("Like a real bela pack, with no letters")),
}
_PRESETS = {
    "basic": Message("The rules of the beginners' guides. Start here."),
    "club": Message("What experienced players expect."),
}
_GIVEN_BY: dict[tuple[Preset, ...], Message] = {
    ("basic",): in_context("the presets that give an answer", "(basic)"),
    ("club",): in_context("the presets that give an answer", "(club)"),
    PRESETS: in_context("the presets that give an answer", "(basic and club)"),
}


@dataclass(frozen=True)
class PresetChoice:
    preset: Preset
    name: Message
    about: Message
    differences: list[Message]
    in_use: bool


@dataclass(frozen=True)
class DeckChoice:
    deck: Deck
    name: Message
    remark: Message
    in_use: bool
    sample = row_of(cards("AH KS QD JC"))


@dataclass(frozen=True)
class SettingChoice:
    key: str
    label: Message
    given_by: Message | None
    """The presets that give it."""


@dataclass(frozen=True)
class RuleQuestion:
    name: str
    option: HouseRule
    chosen: str
    """The key of the answer in force, or its number."""
    answers: tuple[SettingChoice, ...]
    numbers: range | None
    """What may be typed, for a question that has no list of answers."""
    is_idle: bool
    """Another answer leaves it without effect."""
    refusal: Message | None


@dataclass(frozen=True)
class SettingsScene:
    deck: Deck
    rules: Rules
    note: Note | None
    """About the rules in the link."""
    offered: list[Message]
    """How the rules in the link differ from the visitor's."""
    presets: tuple[PresetChoice, ...]
    can_bring_back: bool
    decks: tuple[DeckChoice, ...]
    questions: tuple[RuleQuestion, ...]
    nearest: Preset
    own_rules: list[Message]
    """How the rules in force differ from the nearest preset."""
    share_href: str
    focus: str
    accepted: str = ""

    @property
    def preset(self) -> Preset | None:
        return preset_of(self.rules)


def offer_note(link: Address, own: Rules) -> Note | None:
    """For a link whose rules leave nothing to ask."""
    try:
        offered = link.offered_rules
    except MalformedError as error:
        unreadable, safe = Message("The rules in this link cannot be read."), Message("Yours have not changed.")
        return Note(sentences(unreadable, error.message, safe), "bad")
    same = Message("The rules in this link are the ones that you already use for {game}.", game=own.game)
    return Note(same, "good") if offered == own else None


def preset_choices(own: Rules) -> tuple[PresetChoice, ...]:
    sets = [rules_for(own.game, preset) for preset in PRESETS]
    return tuple(
        PresetChoice(preset, PRESET_NAMES[preset], _PRESETS[preset], differences(these, other), these == own)
        for preset, these, other in zip(PRESETS, sets, reversed(sets), strict=True)
    )


def deck_choices(game: Game, own: Deck) -> tuple[DeckChoice, ...]:
    return tuple(DeckChoice(deck, *_DECKS[deck], in_use=deck is own) for deck in decks_for(game))


def questions_about(rules: Rules, refusals: Mapping[str, Message]) -> tuple[RuleQuestion, ...]:
    return tuple(_question(rules, name, refusals.get(name)) for name in OPTIONS[rules.game])


def _question(rules: Rules, name: str, refusal: Message | None) -> RuleQuestion:
    option, values = options()[name], OPTIONS[rules.game][name]
    numbers = values if isinstance(values, range) else None
    answers = () if numbers else tuple(_answer(rules.game, name, value) for value in option.in_order(values))
    chosen = value_key(options_of(rules)[name])
    return RuleQuestion(name, option, chosen, answers, numbers, name in idle_options(rules), refusal)


def _answer(game: Game, name: str, value: OptionValue) -> SettingChoice:
    presets = tuple(preset for preset in PRESETS if options_of(rules_for(game, preset))[name] == value)
    return SettingChoice(value_key(value), options()[name].answer(value).short, _GIVEN_BY.get(presets))
