"""The deal of the day on the card table: a guided match of one deal, with no guide, no hints and no undo."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from typing import Self

from activities import slots
from activities.address import Address, Route, address
from activities.daily.attempt import DailyAttempt, daily_address, saved_attempt
from activities.daily.challenge import Challenge, read_challenge
from activities.daily.deal import daily_deal, today
from activities.daily.expert import ask_the_expert, experts_deal
from activities.daily.offers import other_day
from activities.daily.result import results, verdict
from activities.guide import Guidance
from activities.match.guided import GuidedMatch
from activities.match.saved_match import LEARNER, SavedMatch
from activities.match.so_far import latest_tricks
from activities.match.tools import Aside, menu_button, score_button
from activities.preview import preview_of
from activities.scene import Block, Button, Scene
from activities.visitor import Visitor
from engine.cards import MalformedError
from engine.frozen import replace
from engine.match import Match
from engine.rules import Game
from words.message import Link, Message, alone, sentences
from words.voice import Deck

_HELP = ("hint", "undo")


@dataclass(frozen=True, kw_only=True)
class DailyGame(GuidedMatch):
    """From the first move its address names the day, so that midnight does not change the cards."""

    saved: DailyAttempt
    challenge: Challenge | None = None

    @property
    def awaits_the_expert(self) -> bool:
        return self.saved.deal.over and not experts_deal(self.saved.daily)

    @property
    def heading(self) -> Message:
        return preview_of(self.address).heading

    @property
    def way_back(self) -> Address:
        return address(Route.PLAY, game=self.saved.game)

    @property
    def footnotes(self) -> tuple[Message, ...]:
        saved = self.saved
        more = Message(
            "There is a new deal each day. For more cards, <own>play a match</own>.", own=Link(self.way_back.href)
        )
        elsewhere = other_day(saved.visitor, saved.game, saved.day)
        return (elsewhere, more) if elsewhere else (more,)

    @property
    def can_share(self) -> bool:
        """The record would show every hand, so it waits for the end."""
        return self.saved.deal.over

    @property
    def restart_label(self) -> None:
        """There is one try."""

    def ask_the_expert(self) -> None:
        ask_the_expert(self.saved.daily, self.saved.visitor.searcher)

    def scene(self) -> Scene:
        scene = self._without_the_match(super().scene())
        if self.reply.aside or any(move.seat == LEARNER for move in self.saved.deal.moves):
            return scene
        return replace(scene, prompt=self._introduction())

    def _at(self, saved: SavedMatch) -> Self:
        assert isinstance(saved, DailyAttempt)
        ask_the_expert(saved.daily, saved.visitor.searcher)
        return replace(
            super()._at(saved), base_address=self.base_address.changed(day=saved.day), guidance=Guidance.NONE
        )

    def _introduction(self) -> Message:
        if self.challenge:
            setting = Message("**A friend challenges you** to do better with these cards.")
        else:
            setting = Message("**Everyone gets these cards.** Can you match the expert?")
        return sentences(setting, Message("You have one try, with no hints and no undo."))

    def _without_the_match(self, scene: Scene) -> Scene:
        """There is no match score and no target. Where points are scored as they come, the score is the deal's."""
        if self.saved.match.rules.has_melds:
            scene = replace(scene, tally=None)
        elif scene.status:
            scene = replace(scene, status=alone(self.saved.day))
        return replace(scene, lead_in=tuple(map(self._without_the_match, scene.lead_in)))

    def _tools_in_play(self) -> tuple[Button, ...]:
        return tuple(tool for tool in super()._tools_in_play() if tool.action not in _HELP)

    def _tools_at_the_end(self) -> tuple[Button, ...]:
        return score_button(self.reply.aside), menu_button(self.base_address)

    def _ending(self, deck: Deck) -> Scene:
        story, daily, own = super()._ending(deck), self.saved.daily, self.saved.deal
        experts = experts_deal(daily)
        return replace(
            story,
            feedback=verdict(own, experts, self.challenge),
            buttons=(),
            blocks=(results(daily, own, experts, self.challenge),),
        )

    def _way_on(self) -> Button:
        return Button(Message("Back to the results"), Aside.SCORE_SHEET.value, primary=True)

    def _match_so_far(self) -> tuple[Block, ...]:
        return ()

    def _side_column(self) -> tuple[Block, ...]:
        return () if self.saved.deal.over else latest_tricks(self.saved.view)


def open_daily(address: Address, visitor: Visitor) -> DailyGame:
    """The visitor's attempt at the deal of the challenge, of the address's day, or of today. Raises MalformedError."""
    code = address.text("challenge")
    linked = None if code is None else read_challenge(code)
    game = visitor.game_at(address.changed(game=linked.daily.rules.game) if linked else address)
    day = linked.daily.day if linked else address.day or today()
    if day > today():
        raise MalformedError(Message("The deal of {day} has not been dealt yet.", day=day))
    match, revision = saved_attempt(visitor, game, day)
    is_begun = match is not None
    if not match:
        match = Match(((linked.daily if linked else daily_deal(day, visitor.rules(game))).start,))
    saved = DailyAttempt(visitor, slots.daily_deal(game, day), "daily", match, revision, day=day)
    if match.deal.over:
        saved.file_as_finished()
    if is_begun:
        ask_the_expert(saved.daily, visitor.searcher)
    if code and linked and linked.deal != match.deal:
        _keep_challenge(visitor, game, day, code)
    base = daily_address(game, address.day).changed(challenge=code)
    opened = DailyGame(base, guidance=Guidance.NONE, saved=saved, challenge=_kept_challenge(visitor, game, day))
    return replace(opened, saved=saved.looked_at()).resumed(address.at)


def _keep_challenge(visitor: Visitor, game: Game, day: date, code: str) -> None:
    """So that the friend's result is still there when the visitor comes back by another way."""
    slot = slots.daily_challenge(game, day)
    if (kept := visitor.load(slot)).text != code:
        visitor.save(slot, code, kept.revision)


def _kept_challenge(visitor: Visitor, game: Game, day: date) -> Challenge | None:
    with suppress(MalformedError):
        return read_challenge(visitor.load(slots.daily_challenge(game, day)).text)
    return None
