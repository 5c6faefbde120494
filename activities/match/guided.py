"""A guided match: narration, hints, undo, and a look at the last trick, the tracker or the score."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cache

from activities import narration, settings
from activities.activity import Tap
from activities.address import Address
from activities.blocks import Paragraph, SheetRow
from activities.choices import (
    card_to_ask_about,
    choices,
    chosen_action,
    pair_choices,
    pair_question,
    refusal_feedback,
)
from activities.deal_scene import deal_scene
from activities.match.playback import WAIT, overtaken_notice, played_back
from activities.match.saved_match import LEARNER, SavedMatch, new_match_for, next_deal, replay_from, seed_of
from activities.match.sharing import REPLAY, review_href, share_offer
from activities.scene import Block, Button, Feedback, Scene
from activities.summary import points_pending, running_sheet, summary_scene
from activities.tracker import tracker_block
from coach.advice import Advice, advise
from engine.actions import Declare, Play, cards_of
from engine.board import Phase
from engine.cards import Card, Cards
from engine.frozen import replace
from engine.match import Deal, Match, View
from words.message import Link, Message, in_context, sentences
from words.rows import Mark
from words.voice import Deck

_HINT_STEPS = 3
_BACK = Button(Message("Back to the game"), "back", primary=True)
_NEW_MATCH = Message("New match")
_GIVE_UP = Message("Give up this match? Its score will not be kept.")
_START_AFRESH = Message("This match is over. Start afresh?")


class Aside(StrEnum):
    """Something to look at in place of the game. Each value is the action that opens it, and closes it again."""

    LAST_TRICK = "last"
    SCORE = "score"
    SHARING = "share"
    GIVING_UP = "new"


@dataclass(frozen=True)
class GuidedReply:
    """What the last tap brought up, beside any moves. The next tap clears it."""

    feedback: Feedback | None = None
    marked: Cards = ()
    mark: Mark = Mark.NOTE
    aside: Aside | None = None
    pair_card: Card | None = None
    """The card about which the learner is being asked whether they call the pair."""


@dataclass(frozen=True)
class GuidedMatch:
    """What a tap can depend on, and is not saved, is in the address: an aside, the pair's question, a hint's step."""

    base_address: Address
    saved: SavedMatch
    reply: GuidedReply = GuidedReply()
    advice: Advice | None = None
    hints_given: int = 0
    """How many steps of `advice` have been shown."""
    has_replay: bool = False
    """This is a finished game as it ended, and the learner is part of the way through playing it again."""

    @property
    def origin(self) -> Match | None:
        """Starting again goes back to it."""
        return self.saved.origin

    @property
    def address(self) -> Address:
        shown = self.reply.aside or self.reply.pair_card
        at = f"{_stamp(self.saved)}.{self.hints_given}.{shown or ''}".rstrip(".")
        return self.base_address.changed(at=at if shown or self.hints_given else None)

    @property
    def position(self) -> str:
        return f"{self.saved.position} {self.address.href} {self.saved.visitor.get(settings.TRACKER)}"

    def tapped(self, tap: Tap) -> "GuidedMatch":
        if play := self._plain_play(tap.action):
            return self._at(self.saved.without_news().played(play))
        on_offer = tap.action == WAIT if self.saved.waiting else self._own_turn().offers(tap.action)
        if not on_offer:
            return self
        if moved_on := self.saved.moved_on():
            return self._at(moved_on)
        if tap.action in tuple(Aside):
            aside = None if tap.action == self.reply.aside else Aside(tap.action)
            return self._replying(GuidedReply(aside=aside))
        return self._replying(GuidedReply())._acting_on(tap.action)

    def scene(self) -> Scene:
        return played_back(self.saved, self._own_turn, self._tools())

    def _plain_play(self, word: str) -> Play | None:
        """The commonest tap: a legal card that raises no question. Saving it shows whether another tab has moved."""
        view = self.saved.view
        if view.phase is not Phase.PLAY or view.turn != LEARNER:
            return None
        return next((Play(card) for card in view.position.legal if str(card) == word and not view.can_call(card)), None)

    def _acting_on(self, word: str) -> "GuidedMatch":
        saved, visitor = self.saved, self.saved.visitor
        match word:
            case "back":
                return self
            case "tracker":
                visitor.set(settings.TRACKER, not visitor.get(settings.TRACKER))
                return self
            case "hint":
                return self._with_next_hint()
            case "undo":
                return self._at(saved.undone())
            case "next":
                return self._at(saved.continued_from(next_deal(saved.match, visitor.rng)))
            case "restart":
                if not self.origin and saved.deal.winner is not None:
                    # Its entry may be missing, or hold an earlier ending, and this is the last chance to mend that.
                    saved.file_as_finished()
                start = replay_from(self.origin) if self.origin else new_match_for(visitor, saved.game)
                return self._at(saved.continued_from(start))
        view, action = saved.view, chosen_action(word)
        if card := card_to_ask_about(view, word):
            return self._replying(GuidedReply(pair_card=card))
        if refused := view.refusal(action):
            return self._replying(GuidedReply(refusal_feedback(refused, saved.game), marked=refused.cards))
        return self._at(saved.played(action))

    def _at(self, saved: SavedMatch) -> "GuidedMatch":
        """At a new position, with nothing left of the last one's hints."""
        address = self.base_address.changed(mode=REPLAY) if self._is_as_it_ended else self.base_address
        return GuidedMatch(address, saved)

    @property
    def _is_as_it_ended(self) -> bool:
        """Whether this is a finished game being looked at. Any play from it has an address of its own."""
        was_won = self.origin is not None and self.origin.deal.winner is not None
        return was_won and self.base_address.text("mode") != REPLAY

    def _replying(self, reply: GuidedReply) -> "GuidedMatch":
        return replace(self, saved=self.saved.without_news(), reply=reply)

    def _with_next_hint(self) -> "GuidedMatch":
        view, visitor = self.saved.view, self.saved.visitor
        advice = self.advice or advise(view, visitor.get(settings.LEVEL), seed_of(view), visitor.searcher)
        if len(view.actions()) == 1:
            step, title = _HINT_STEPS, Message("**Hint.**")
        else:
            step = self.hints_given % _HINT_STEPS + 1
            title = Message("**Hint {step} of {steps}.**", step=step, steps=_HINT_STEPS)
        text = sentences(title, (advice.notice, advice.principle, advice.why)[step - 1])
        marked = cards_of(advice.action) if step == _HINT_STEPS else ()
        reply = GuidedReply(Feedback(text, "hint"), marked, Mark.HINT)
        return replace(self, reply=reply, advice=advice, hints_given=step)

    def _tools(self) -> tuple[Button, ...]:
        deal = self.saved.deal
        return _tool_buttons(
            over=deal.over,
            mid_hint=self.hints_given in range(1, _HINT_STEPS),
            can_undo=_has_decided(deal) and not self.has_replay,
            has_trick=bool(deal.tricks),
            tracking=self.saved.visitor.get(settings.TRACKER),
        )

    def _own_turn(self) -> Scene:
        """The table when the learner is to act, or the deal is over."""
        view, deck, aside = self.saved.view, self.saved.visitor.deck(self.saved.game), self.reply.aside
        if aside is Aside.LAST_TRICK:
            told = Feedback(narration.last_trick(view))
            scene = replace(deal_scene(view, deck, finished=True), feedback=told, buttons=(_BACK,))
        else:
            scene = self._ending(deck) if view.over else self._decision(view, deck)
        if aside in (Aside.SCORE, Aside.SHARING):
            scene = self._with_match_sheet(scene)
        elif aside is Aside.GIVING_UP:
            question = Feedback(_GIVE_UP if view.winner is None else _START_AFRESH, "hint")
            scene = replace(scene, feedback=question, buttons=(_BACK, Button(Message("Yes, start afresh"), "restart")))
        return replace(scene, tools=self._tools())

    def _decision(self, view: View, deck: Deck) -> Scene:
        reply, buttons = self.reply, choices(view)
        feedback = reply.feedback or overtaken_notice(self.saved) or Feedback(narration.guidance(view))
        marks = dict.fromkeys(reply.marked, reply.mark)
        if card := reply.pair_card:
            feedback, buttons = Feedback(pair_question(view, card), "hint"), pair_choices(view, card)
            marks = {card: Mark.NOTE}
        elif view.phase is Phase.DECLARE and not marks:
            marks = dict.fromkeys(cards_of(view.actions()[0]), Mark.NOTE)
        advised = str(self.advice.action) if self.advice and self.hints_given == _HINT_STEPS else None
        if any(button.action == advised for button in buttons):
            buttons = tuple(replace(button, primary=button.action == advised) for button in buttons)
        blocks = (tracker_block(view),) if self.saved.visitor.get(settings.TRACKER) else ()
        return replace(deal_scene(view, deck, marks=marks), feedback=feedback, buttons=buttons, blocks=blocks)

    def _ending(self, deck: Deck) -> Scene:
        deal = self.saved.deal
        if self.has_replay:
            replay = self.base_address.changed(mode=REPLAY)
            buttons = [Button(Message("Go on with your replay"), href=replay.href, primary=True)]
        elif deal.winner is None:
            buttons = [Button(Message("Next deal"), "next", primary=True)]
        else:
            buttons = [Button(Message("Play it again") if self.origin else _NEW_MATCH, "restart", primary=True)]
        if deal.tricks:
            buttons.append(Button(Message("Review this deal"), href=review_href(deal, self.address)))
        summary = summary_scene(deal, deck, LEARNER)
        return replace(summary, feedback=overtaken_notice(self.saved), buttons=tuple(buttons))

    def _with_match_sheet(self, scene: Scene) -> Scene:
        """The record and the links hold every hand, so they are sent only when the learner asks for them."""
        match = self.saved.match
        finished = (self._deal_row(number, deal) for number, deal in enumerate(match.deals, 1) if deal.over)
        blocks: list[Block] = [running_sheet(match.deal, finished, LEARNER)]
        if pending := points_pending(match.deal, LEARNER):
            blocks.append(Paragraph(pending))
        buttons = [_BACK]
        if not self._is_as_it_ended:
            buttons.append(Button(Message("Start again") if self.origin else _NEW_MATCH, "new"))
        if self.reply.aside is Aside.SHARING:
            blocks.append(share_offer(match))
        else:
            buttons.append(Button(in_context("button", "Share"), "share"))
        return replace(scene, feedback=None, buttons=tuple(buttons), blocks=tuple(blocks))

    def _deal_row(self, number: int, deal: Deal) -> SheetRow:
        if not deal.rules.has_target:
            number = deal.scored_before + 1
        if deal.tricks:
            label = Message("<review>Review deal {number}</review>", review=Link(review_href(deal, self.address)))
        else:
            label = Message("Deal {number}: passed")
        return SheetRow(label.filled(number=number), deal.gained)


@cache
def _tool_buttons(*, over: bool, mid_hint: bool, can_undo: bool, has_trick: bool, tracking: bool) -> tuple[Button, ...]:
    return (
        Button(in_context("a further hint", "More") if mid_hint else Message("Hint"), "hint", disabled=over),
        Button(Message("Undo"), "undo", disabled=not can_undo),
        Button(in_context("shows the trick before this one", "Last trick"), "last", disabled=not has_trick),
        Button(Message("Tracker"), "tracker", pressed=tracking, disabled=over),
        Button(in_context("shows the score", "Match"), "score"),
    )


def resume_guided(base_address: Address, saved: SavedMatch, at: str) -> GuidedMatch:
    """`at` is ignored if it was written at another move, or names what could not be on show now."""
    plain, view = GuidedMatch(base_address, saved), saved.view
    stamp, _, rest = at.partition(".")
    hints, _, shown = rest.partition(".")
    if stamp != _stamp(saved) or hints not in map(str, range(_HINT_STEPS + 1)) or saved.waiting:
        return plain
    is_aside = shown in tuple(Aside) and (shown != Aside.LAST_TRICK or view.tricks)
    reply = GuidedReply(aside=Aside(shown)) if is_aside else GuidedReply(pair_card=card_to_ask_about(view, shown))
    return replace(plain, saved=saved.without_news(), reply=reply, hints_given=int(hints))


def _stamp(saved: SavedMatch) -> str:
    """How far the match has come. It is sent to the browser, so it may depend on no hidden card."""
    return f"{len(saved.match.deals)}-{len(saved.deal.moves)}"


def _has_decided(deal: Deal) -> bool:
    """Whether the learner has made a move of their own in this deal. Having nothing to declare is none."""
    actions = [action for seat, action in deal.moves if seat == LEARNER]
    return bool(deal.view(LEARNER).declarations) if actions == [Declare()] else bool(actions)
