"""The menu of a match or a rehearsal: its settings, sharing, opening a record, and starting afresh."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, Self

from activities import settings
from activities.activity import Tap
from activities.address import Address
from activities.daily.attempt import DAILY, daily_address
from activities.match.guided import GuidedMatch
from activities.match.opening import open_match
from activities.match.rehearsal import Rehearsal
from activities.match.saved_match import Mode
from activities.match.sharing import ShareOffer, keep_pasted_record, share_offer
from activities.match.tools import MENU
from activities.settings import Guiding, Pace, Setting
from activities.visitor import Visitor
from coach.advice import Level
from coach.signals import Signals
from engine.cards import MalformedError
from words.message import Message, in_context
from words.voice import Deck

_OFF_OR_ON = {False: in_context("a switch", "Off"), True: in_context("a switch", "On")}


@dataclass(frozen=True)
class MenuSetting:
    setting: Setting[Any]
    title: Message
    labels: Mapping[Any, Message]
    """By value."""
    note: Message | None = None
    left_out_of: tuple[Mode, ...] = ()
    """The kinds of match whose menu leaves it out."""
    needs_a_partner: bool = False


_SETTINGS = (
    MenuSetting(
        settings.LEVEL,
        Message("The other players"),
        {
            Level.BEGINNER: in_context("level of the bots", "Beginner"),
            Level.STEADY: in_context("level of the bots", "Steady"),
            Level.EXPERT: in_context("level of the bots", "Expert"),
        },
        left_out_of=("daily",),
    ),
    MenuSetting(
        settings.PACE,
        Message("Pace"),
        {
            Pace.RELAXED: in_context("pace", "Relaxed"),
            Pace.NORMAL: in_context("pace", "Normal"),
            Pace.QUICK: in_context("pace", "Quick"),
        },
    ),
    MenuSetting(
        settings.GUIDE,
        Message("The guide"),
        {
            Guiding.OFF: in_context("the guide", "Off"),
            Guiding.FADING: in_context("the guide", "Fading"),
            Guiding.ALWAYS: in_context("the guide", "Always"),
        },
        Message("It says what to think about, and warns of a blunder. A fading guide says less as you improve."),
        left_out_of=("rehearsal", "daily"),
    ),
    MenuSetting(settings.SOUND, Message("Sound"), _OFF_OR_ON),
    MenuSetting(
        settings.TRACKER,
        Message("Card tracker"),
        _OFF_OR_ON,
        Message("It shows which cards are still out."),
        left_out_of=("rehearsal",),
    ),
    MenuSetting(
        settings.LAST_CARD_PLAYS_ITSELF, Message("Your last card plays itself"), _OFF_OR_ON, left_out_of=("rehearsal",)
    ),
    MenuSetting(
        settings.SIGNALS,
        Message("Signals"),
        {
            Signals.NONE: in_context("signals", "None"),
            Signals.DIRECT: in_context("signals", "Direct"),
            Signals.REFUSAL: in_context("signals", "Refusal"),
        },
        Message(
            "A low card thrown on your partner's trick asks for that suit (direct), or says that you have nothing in "
            "it (refusal). An ace always promises the ten."
        ),
        left_out_of=("daily",),
        needs_a_partner=True,
    ),
)


class Unfolded(StrEnum):
    """A part of the menu that waits for a tap. Each value is that tap's action, and is written in the address."""

    SHARING = "share"
    """The record and the links hold every hand, so they are sent only when the learner asks for them."""
    GIVING_UP = "new"


@dataclass(frozen=True)
class MenuChoice:
    name: str
    title: Message
    note: Message | None
    labels: Mapping[str, Message]
    """By the value that the form sends."""
    chosen: str


@dataclass(frozen=True)
class MatchMenuScene:
    deck: Deck
    game_href: str
    daily_href: str
    """Empty in the deal of the day itself."""
    choices: tuple[MenuChoice, ...]
    can_share: bool
    share_offer: ShareOffer | None
    restart_label: Message | None
    restart_question: Message | None
    leave_for: str
    refusal: Message | None
    focus: str
    accepted: str


@dataclass(frozen=True)
class MatchMenu:
    visitor: Visitor = field(compare=False, repr=False)
    match: GuidedMatch | Rehearsal
    unfolded: Unfolded | None = None
    leave_for: str = ""
    """The browser follows it once it has heard the answer, so an answer that is lost leaves both where they were."""
    refusal: Message | None = None
    focus: str = ""
    accepted: str = ""

    @property
    def address(self) -> Address:
        return self.match.address.changed(view=MENU, at=self.unfolded)

    @property
    def position(self) -> str:
        return f"{self.address.href} {self.match.saved.position} {self.leave_for}"

    def tapped(self, tap: Tap) -> Self:
        quiet = replace(self, refusal=None, focus="", leave_for="")
        match tap.action:
            case "change":
                return quiet if self._saves_a_setting(tap) else self
            case "open":
                return quiet._with_record(tap)
            case Unfolded.SHARING if self.match.can_share:
                return replace(quiet, match=self._reopened(), unfolded=Unfolded.SHARING, focus="sharing")
            case Unfolded.GIVING_UP if self.match.restart_label:
                return replace(quiet, unfolded=Unfolded.GIVING_UP, focus="giving-up")
            case "keep" if self.unfolded is Unfolded.GIVING_UP:
                return replace(quiet, unfolded=None, focus="afresh")
            case "restart" if self.unfolded is Unfolded.GIVING_UP:
                afresh = self._reopened().restarted()
                return replace(quiet, unfolded=None, leave_for=afresh.address.href, accepted=tap.id)
        return self

    def scene(self) -> MatchMenuScene:
        saved = self.match.saved
        return MatchMenuScene(
            deck=self.visitor.deck(saved.game),
            game_href=self.match.address.href,
            daily_href="" if saved.mode == DAILY else daily_address(saved.game).href,
            choices=tuple(map(self._choice, self._settings)),
            can_share=self.match.can_share,
            share_offer=share_offer(saved.match, self.match.address) if self.unfolded is Unfolded.SHARING else None,
            restart_label=self.match.restart_label,
            restart_question=self.match.restart_question if self.unfolded is Unfolded.GIVING_UP else None,
            leave_for=self.leave_for,
            refusal=self.refusal,
            focus=self.focus,
            accepted=self.accepted,
        )

    @property
    def _settings(self) -> list[MenuSetting]:
        mode, has_partner = self.match.saved.mode, self.match.saved.match.rules.partnerships
        return [one for one in _SETTINGS if mode not in one.left_out_of and (has_partner or not one.needs_a_partner)]

    def _choice(self, one: MenuSetting) -> MenuChoice:
        labels = {_as_sent(value): label for value, label in one.labels.items()}
        return MenuChoice(one.setting.key, one.title, one.note, labels, _as_sent(self.visitor.get(one.setting)))

    def _saves_a_setting(self, tap: Tap) -> bool:
        for one in self._settings:
            for value in one.labels:
                if tap.get(one.setting.key) == _as_sent(value):
                    self.visitor.set(one.setting, value)
                    return True
        return False

    def _reopened(self) -> GuidedMatch | Rehearsal:
        """As it is saved now, since another tab may have played on."""
        return open_match(self.match.address, self.visitor)

    def _with_record(self, tap: Tap) -> Self:
        try:
            pasted = keep_pasted_record(tap.get("record"), self.visitor)
        except MalformedError as error:
            return replace(self, refusal=error.message, focus="refusal")
        return replace(self, leave_for=pasted.href, accepted=tap.id)


def open_menu(address: Address, visitor: Visitor) -> MatchMenu:
    """Raises MalformedError, as `open_match` does."""
    menu = MatchMenu(visitor, open_match(address.changed(view=None, at=None), visitor))
    return replace(menu.tapped(Tap(address.at)), focus="") if address.at in tuple(Unfolded) else menu


def _as_sent(value: object) -> str:
    return {True: "on", False: "off"}[value] if isinstance(value, bool) else str(value)
