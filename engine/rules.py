"""Rules as a value: the options of each game, its two presets, and their text form."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import TYPE_CHECKING, ClassVar, Literal

from engine.cards import DOUBLE_PACK, PACK, Card, Cards, MalformedError, Rank, Suit, quoted
from words.message import Message, any_of, list_of

OptionValue = bool | int | str
Preset = Literal["basic", "club"]
PRESETS: tuple[Preset, ...] = ("basic", "club")
TARGETS = range(1, 10_001)
DEALS = range(101)
LAST_TRICK = 10


class Game(StrEnum):
    BEZIQUE = "bezique"
    BELOTE = "belote"
    BELA = "bela"

    @property
    def label(self) -> str:
        """The English name in the middle of a sentence. For a visitor, make the game an argument of a message."""
        return {Game.BEZIQUE: "Bezique", Game.BELOTE: "Belote", Game.BELA: "bela"}[self]

    @property
    def has_hungarian_cards(self) -> bool:
        """Whether it may be played with them. They belong to the game's country, and to no rule."""
        return self is Game.BELA

    @property
    def writes_a_fall_as_a_dash(self) -> bool:
        """Whether its paper sheets have a dash where the takers fell. It is a custom, and changes no score."""
        return self is Game.BELA


def _ranks(**points: int) -> dict[Rank, int]:
    return {Rank[name]: value for name, value in points.items()}


@dataclass(frozen=True)
class _Rules:
    game: Game

    players: ClassVar[int]
    partnerships: ClassVar[bool]
    """Whether each side is two partners, who sit opposite."""
    has_stock: ClassVar[bool]
    """Whether the players draw after each trick, while cards are left."""
    has_bidding: ClassVar[bool]
    """Whether a player chooses trumps, and so takes on a contract."""
    has_melds: ClassVar[bool]
    has_pair: ClassVar[bool]
    pack: ClassVar[Cards]
    trump_ranks: ClassVar[Mapping[Rank, int]]
    """The ranks from high to low, each with its points."""
    plain_ranks: ClassVar[Mapping[Rank, int]]
    hand_size: ClassVar[int] = 8
    _heights: ClassVar[tuple[Mapping[Rank, int], ...]]
    """In a plain suit, then in trumps."""

    if TYPE_CHECKING:
        # Fields of each family, which must not be given a default here.
        @property
        def last_trick(self) -> int: ...
        @property
        def last_trick_bonus(self) -> int:
            """The points for the last trick, whichever trick counts as that."""

        @property
        def match_end(self) -> str: ...
        @property
        def deals(self) -> int: ...

    def __init_subclass__(cls) -> None:
        tables = cls.plain_ranks, cls.trump_ranks
        cls._heights = tuple({rank: height for height, rank in enumerate([*table][::-1])} for table in tables)

    def ranks(self, trumps: bool) -> Mapping[Rank, int]:
        return self.trump_ranks if trumps else self.plain_ranks

    def points(self, card: Card, trump: Suit | None) -> int:
        return self.ranks(card.suit is trump)[card.rank]

    def strength(self, card: Card, trump: Suit | None) -> int:
        """The card's height within its own suit, from 0 to 7."""
        return self._heights[card.suit is trump][card.rank]

    @property
    def trick_total(self) -> int:
        """All the points that the tricks of one deal hold, the last trick's included."""
        return sum(self.points(card, Suit.HEARTS) for card in self.pack) + self.last_trick_bonus

    @property
    def tricks_in_deal(self) -> int:
        return len(self.pack) // self.players

    def bonus_for_trick(self, number: int) -> int:
        """What a trick earns beyond its cards. Tricks are counted from 1.

        >>> early = parse_rules("bezique last_trick=24")
        >>> early.bonus_for_trick(24), early.bonus_for_trick(32)
        (10, 0)
        """
        return self.last_trick_bonus if number == self.last_trick else 0

    @property
    def final_trick_bonus(self) -> int:
        """What the very last trick of a deal earns beyond its cards."""
        return self.bonus_for_trick(self.tricks_in_deal)

    @property
    def bonus_comes_early(self) -> bool:
        """Whether the bonus goes to the last trick before the stock runs out, and not to the final one."""
        return self.last_trick < self.tricks_in_deal

    @property
    def has_target(self) -> bool:
        """Whether the match is played to `target`, rather than over a fixed number of `deals`."""
        return not self.deals

    @property
    def ends_at_once(self) -> bool:
        """Whether reaching the target wins the match in the middle of a deal."""
        return self.match_end == "at_once" and self.has_target


@dataclass(frozen=True, kw_only=True)
class BeziqueRules(_Rules):
    must_win: bool = False
    plain_sequence: bool = True
    seven_is_meld: bool = False
    double_from_singles: bool = False
    last_trick: Literal[32, 24] = 32
    match_end: Literal["at_once", "after_deal"] = "at_once"
    target: int = 1000

    players = 2
    partnerships = False
    has_stock = True
    has_bidding = False
    has_melds = True
    has_pair = False
    pack = DOUBLE_PACK
    trump_ranks = plain_ranks = _ranks(ACE=10, TEN=10, KING=0, QUEEN=0, JACK=0, NINE=0, EIGHT=0, SEVEN=0)
    last_trick_bonus: ClassVar[int] = LAST_TRICK
    packets: ClassVar[tuple[int, ...]] = (3, 2, 3)
    first_cards: ClassVar[int] = 8
    stock_tricks: ClassVar[int] = 24
    clockwise: ClassVar[bool] = False
    declarations: ClassVar[bool] = False
    declares_before_play: ClassVar[bool] = False
    deals: ClassVar[int] = 0


@dataclass(frozen=True, kw_only=True)
class BeloteRules(_Rules):
    """The rules of Belote or of bela."""

    talon: bool
    """Six cards each and one round of calls. Without it: five each, a turn-up and two rounds."""
    declare_first: bool
    """Declarations come before the first trick, rather than during it."""
    shared_cards: bool
    """A card may serve in both a run and a four."""
    equal_runs: Literal["trump_or_nobody", "first_seat"]
    direction: Literal["clockwise", "anticlockwise"]
    turn_up_to: Literal["taker", "dealer"] = "taker"
    forced_call: bool
    overtrump: bool
    beat_plain: bool
    undertrump: bool = True
    partner_exempt: bool
    declarations: bool
    eight_run: Literal["hundred", "wins"] = "hundred"
    pair_call: Literal["first", "second", "both"]
    pair_counts: bool = True
    pair_safe: bool
    tie: Literal["made", "fails", "held"]
    sweep: Literal[250, 252, 262]
    rounding: Literal["none", "tens"] = "none"
    trickless: Literal["kept", "void", "handed_over"]
    match_end: Literal["after_deal", "at_once"] = "after_deal"
    target: int
    deals: int = 0
    """How many scored deals make a match. Above 0, `target` and `match_end` play no part."""

    players = 4
    partnerships = True
    has_stock = False
    has_bidding = True
    has_melds = False
    has_pair = True
    pack = PACK
    trump_ranks = _ranks(JACK=20, NINE=14, ACE=11, TEN=10, KING=4, QUEEN=3, EIGHT=0, SEVEN=0)
    plain_ranks = _ranks(ACE=11, TEN=10, KING=4, QUEEN=3, JACK=2, NINE=0, EIGHT=0, SEVEN=0)

    last_trick: ClassVar[int] = 8
    last_trick_bonus: ClassVar[int] = LAST_TRICK

    @property
    def packets(self) -> tuple[int, ...]:
        """How many cards each player is dealt at a time, before any talon."""
        return (3, 3) if self.talon else (3, 2)

    @property
    def first_cards(self) -> int:
        """How many cards a player sees while trump is chosen."""
        return sum(self.packets)

    @property
    def declares_before_play(self) -> bool:
        """`declare_first`, under a name that Bezique has too."""
        return self.declare_first

    @property
    def clockwise(self) -> bool:
        return self.direction == "clockwise"


Rules = BeziqueRules | BeloteRules

_BEZIQUE = BeziqueRules(Game.BEZIQUE)
_BELOTE = BeloteRules(
    Game.BELOTE,
    talon=False,
    declare_first=False,
    shared_cards=False,
    equal_runs="trump_or_nobody",
    direction="clockwise",
    forced_call=False,
    overtrump=False,
    beat_plain=False,
    partner_exempt=True,
    declarations=False,
    pair_call="both",
    pair_safe=True,
    tie="made",
    sweep=250,
    trickless="handed_over",
    target=1000,
)
_BELA = BeloteRules(
    Game.BELA,
    talon=True,
    declare_first=True,
    shared_cards=True,
    equal_runs="first_seat",
    direction="anticlockwise",
    forced_call=True,
    overtrump=True,
    beat_plain=True,
    partner_exempt=False,
    declarations=True,
    pair_call="second",
    pair_safe=False,
    tie="fails",
    sweep=252,
    trickless="kept",
    target=1001,
)
_PRESETS: dict[tuple[Game, str], Rules] = {
    (Game.BEZIQUE, "basic"): _BEZIQUE,
    (Game.BEZIQUE, "club"): replace(_BEZIQUE, must_win=True, plain_sequence=False, seven_is_meld=True),
    (Game.BELOTE, "basic"): _BELOTE,
    (Game.BELOTE, "club"): replace(_BELOTE, direction="anticlockwise", overtrump=True, tie="held", sweep=252),
    (Game.BELA, "basic"): _BELA,
    (Game.BELA, "club"): replace(_BELA, eight_run="wins", pair_call="first", trickless="void"),
}

_YES_NO = (True, False)
_TIES = ("made", "fails", "held")
OPTIONS: Mapping[Game, Mapping[str, tuple[OptionValue, ...] | range]] = {
    Game.BEZIQUE: {
        "must_win": _YES_NO,
        "plain_sequence": _YES_NO,
        "seven_is_meld": _YES_NO,
        "double_from_singles": _YES_NO,
        "last_trick": (32, 24),
        "match_end": ("at_once", "after_deal"),
        "target": TARGETS,
    },
    Game.BELOTE: {
        "direction": ("clockwise", "anticlockwise"),
        "turn_up_to": ("taker", "dealer"),
        "overtrump": _YES_NO,
        "undertrump": _YES_NO,
        "declarations": _YES_NO,
        "shared_cards": _YES_NO,
        "pair_counts": _YES_NO,
        "tie": _TIES,
        "sweep": (250, 252),
        "rounding": ("none", "tens"),
        "target": TARGETS,
        "deals": DEALS,
    },
    Game.BELA: {
        "forced_call": _YES_NO,
        "overtrump": _YES_NO,
        "beat_plain": _YES_NO,
        "partner_exempt": _YES_NO,
        "shared_cards": _YES_NO,
        "eight_run": ("hundred", "wins"),
        "pair_call": ("first", "second"),
        "pair_safe": _YES_NO,
        "tie": _TIES,
        "sweep": (252, 262),
        "trickless": ("kept", "void", "handed_over"),
        "match_end": ("after_deal", "at_once"),
        "target": TARGETS,
        "deals": DEALS,
    },
}
"""The house rules that each game offers, with their values. Every other field of its rules is fixed."""

_UNWRITTEN: Mapping[Game, Mapping[str, OptionValue]] = {
    Game.BEZIQUE: {},
    Game.BELOTE: {"shared_cards": False, "rounding": "none", "deals": 0},
    Game.BELA: {"shared_cards": True, "sweep": 252, "deals": 0},
}
"""Options that are younger than the text form, each with the value that a text means by leaving it out."""


def game_named(name: object) -> Game:
    if name not in tuple(Game):
        raise MalformedError(Message("Unknown game {text}. The games are bezique, belote and bela.", text=quoted(name)))
    return Game(str(name))


def rules_for(game: str, preset: str = "basic", options: Mapping[str, object] | None = None) -> Rules:
    """A preset with some options changed. Raises MalformedError for anything that the game does not offer.

    >>> rules_for("belote", "basic", {"overtrump": True}).overtrump
    True
    """
    if preset not in PRESETS:
        raise MalformedError(Message("Unknown preset {text}. The presets are basic and club.", text=quoted(preset)))
    return with_options(_PRESETS[game_named(game), preset], options or {})


def with_options(rules: Rules, options: Mapping[str, object]) -> Rules:
    """These rules with some options changed. A fixed field may be named only with the value that it has."""
    offered = OPTIONS[rules.game]
    for name, value in options.items():
        if name in offered:
            _check_value(name, value, offered[name])
        else:
            _check_fixed(rules, name, value)
    return replace(rules, **{name: options[name] for name in offered if name in options})  # type: ignore[arg-type]


def _check_value(name: str, value: object, allowed: tuple[OptionValue, ...] | range) -> None:
    if type(value) is type(allowed[0]) and value in allowed:
        return
    if isinstance(allowed, range):
        wrong = Message(
            "The option {name} must be a whole number from {least} to {most}, not {text}.",
            least=allowed[0],
            most=allowed[-1],
        )
    else:
        wrong = Message("The option {name} must be {values}, not {text}.", values=any_of(map(_value_text, allowed)))
    raise MalformedError(wrong.filled(name=name, text=quoted(value)))


def _check_fixed(rules: Rules, name: str, value: object) -> None:
    fields = vars(rules)
    if name not in fields:
        wrong = Message("The option {text} is unknown in {game}. Its options are {options}.", text=quoted(name))
    elif type(value) is not type(fields[name]) or value != fields[name]:
        wrong = Message("The option {name} is fixed in {game}. Its options are {options}.", name=name)
    else:
        return
    raise MalformedError(wrong.filled(game=rules.game, options=list_of(OPTIONS[rules.game])))


def options_of(rules: Rules) -> dict[str, OptionValue]:
    return {name: getattr(rules, name) for name in OPTIONS[rules.game]}


def idle_options(rules: Rules) -> frozenset[str]:
    """The options that play no part under these rules, so that what they say would be untrue.

    >>> sorted(idle_options(parse_rules("bela deals=12")))
    ['match_end', 'target']
    """
    return frozenset(() if rules.has_target else ("target", "match_end"))


def with_distant_end(rules: Rules) -> Rules:
    """The same rules for a deal that stands alone: no score in it can end the match."""
    no_deal_limit = {} if rules.has_target else {"deals": 0}
    return with_options(rules, {"target": TARGETS[-1], **no_deal_limit})


def nearest_preset(rules: Rules) -> tuple[Preset, dict[str, OptionValue]]:
    """The preset that these rules are closest to, and the options in which they differ from it."""
    options = options_of(rules).items()
    changes = [(preset, dict(options - options_of(_PRESETS[rules.game, preset]).items())) for preset in PRESETS]
    preset, changed = min(changes, key=lambda pair: len(pair[1]))
    return preset, dict(sorted(changed.items()))


def rules_text(rules: Rules) -> str:
    """The options spelt out. Stored things are found by this text, so the text of given rules never changes.

    >>> rules_text(parse_rules("belote deals=12")).removeprefix(rules_text(parse_rules("belote")))
    ' deals=12'
    """
    unwritten = _UNWRITTEN[rules.game]
    written = ((name, value) for name, value in options_of(rules).items() if value != unwritten.get(name))
    return " ".join([rules.game, *(f"{name}={_value_text(value)}" for name, value in written)])


def parse_rules(text: str) -> Rules:
    """Read a game, an optional preset and any options.

    >>> parse_rules("bela club tie=held").tie
    'held'
    """
    game, *words = text.split() or [""]
    preset = words.pop(0) if words and "=" not in words[0] else "basic"
    return rules_for(game, preset, {name: _value(value) for name, _, value in (w.partition("=") for w in words)})


def _value_text(value: OptionValue) -> str:
    return str(value).lower()


def _value(text: str) -> OptionValue:
    if text.isascii() and text.isdigit() and len(text) < 10:
        return int(text)
    return {"true": True, "false": False}.get(text, text)
