"""A guided match: narration, the guide, hints, undo, and a look at the tricks, the card order or the score."""

from dataclasses import dataclass
from typing import Self

from activities import settings
from activities.activity import Tap
from activities.address import Address, Route, address
from activities.choices import card_to_ask_about, choices, chosen_action, pair_advice
from activities.deal_scene import deal_scene
from activities.deeds import last_trick
from activities.families import commentator_for
from activities.guide import Guidance, guidance_for
from activities.ideas import idea_note
from activities.match.conduct import note_ending, note_refused_card, note_slip
from activities.match.footnotes import about_an_opened_game, about_changed_rules, other_ways_to_play
from activities.match.playback import WAIT, overtaken_notice, played_back
from activities.match.saved_match import LEARNER, SavedMatch, new_match_for, next_deal, replay_from, seed_of
from activities.match.sharing import REPLAY, review_href
from activities.match.so_far import side_column, trick_list, whole_match
from activities.match.tools import Aside, tools_at_the_end, tools_in_play
from activities.match.turn import BACK, TurnReply, advice_for, card_order_aside, caveat, turn_scene
from activities.scene import Block, Button, Feedback, Scene
from activities.story import story_scene
from activities.summary import summary_scene
from activities.tracker import tracker_block
from coach.advice import Advice
from coach.warning import blunder_warning
from engine.actions import Action, Declare, Play, cards_of
from engine.board import Phase
from engine.cards import Card
from engine.frozen import replace
from engine.match import Deal, Match, View
from words.message import Message, sentences
from words.rows import CardRow, Mark
from words.voice import Deck

_HINT_STEPS = 3
_HINT = Message("**Hint.**")
_DOUBT = "sure-"
"""In the address, before the action about which the learner is being asked whether they are sure."""


@dataclass(frozen=True)
class GuidedReply(TurnReply):
    advised: str = ""
    """The action of the button that a hint has named."""
    aside: Aside | None = None
    doubted: str = ""
    """The card or the call about which they are being asked whether they are sure. Sent again, it is made."""


@dataclass(frozen=True)
class GuidedMatch:
    """What a tap can depend on, and is not saved, is in the address: an aside, a question, a hint's step."""

    base_address: Address
    saved: SavedMatch
    guidance: Guidance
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
        reply = self.reply
        shown = reply.aside or reply.pair_card or (reply.doubted and _DOUBT + reply.doubted)
        if not shown and not self.hints_given:
            return self.base_address.changed(at=None)
        return self.base_address.changed(at=f"{_stamp(self.saved)}.{self.hints_given}.{shown}".rstrip("."))

    @property
    def position(self) -> str:
        return f"{self.saved.position} {self.address.href} {self.guidance}"

    @property
    def is_as_it_ended(self) -> bool:
        """Whether this is a finished game being looked at. Any play from it has an address of its own."""
        was_won = self.origin is not None and self.origin.deal.winner is not None
        return was_won and self.base_address.text("mode") != REPLAY

    @property
    def heading(self) -> Message:
        game = self.saved.game
        if not self.origin:
            return Message("Play {game}", game=game)
        if self.base_address.text("deal") is not None:
            return Message("A shared game of {game}", game=game)
        return Message("A recorded game of {game}", game=game)

    @property
    def way_back(self) -> Address | None:
        """None for the learner's own match, to which every other kind leads back."""
        return address(Route.PLAY, game=self.saved.game) if self.origin else None

    @property
    def footnotes(self) -> tuple[Message, ...]:
        game = self.saved.game
        about = about_an_opened_game(game, self.base_address) if self.origin else about_changed_rules(self.saved)
        return *about, *other_ways_to_play(game)

    @property
    def can_share(self) -> bool:
        return True

    @property
    def restart_label(self) -> Message | None:
        """None if the menu cannot start it afresh."""
        if self.is_as_it_ended:
            return None
        return Message("Start again") if self.origin else Message("New match")

    @property
    def restart_question(self) -> Message:
        if self.saved.deal.winner is None:
            return Message("Give up this match? You cannot come back to it.")
        return Message("This match is over. Start afresh?")

    def tapped(self, tap: Tap) -> "GuidedMatch":
        if play := self._plain_play(tap.action):
            return self._doubting(tap.action, play) or self._at(self.saved.without_news().played(play))
        on_offer = tap.action == WAIT if self.saved.waiting else self._own_turn().offers(tap.action)
        if not on_offer:
            return self
        if moved_on := self.saved.moved_on():
            return self._at(moved_on)
        if tap.action in tuple(Aside):
            aside = None if tap.action == self.reply.aside else Aside(tap.action)
            return self._replying(GuidedReply(aside=aside))
        return replace(self, saved=self.saved.without_news())._acting_on(tap.action)

    def scene(self) -> Scene:
        scene = played_back(self.saved, self._own_turn, self._tools_in_play())
        if self.saved.deal.over:
            scene = replace(scene, tools=self._tools_at_the_end())
        is_still = not self.saved.waiting and not self.reply.aside
        return replace(scene, side=self._side_column()) if is_still else scene

    def resumed(self, at: str) -> Self:
        """`at` is ignored if it was written at another move, or names what could not be on show now."""
        saved, view = self.saved, self.saved.view
        stamp, _, rest = at.partition(".")
        hints, _, shown = rest.partition(".")
        if stamp != _stamp(saved) or hints not in map(str, range(_HINT_STEPS + 1)) or saved.waiting:
            return self
        open_to_doubt = (action for action in view.actions() if not (isinstance(action, Play) and action.call))
        if shown in tuple(Aside) and view.over == (shown == Aside.SCORE_SHEET):
            reply = GuidedReply(aside=Aside(shown))
        elif shown in (f"{_DOUBT}{action}" for action in open_to_doubt):
            reply = _doubt_about(shown.removeprefix(_DOUBT), Message("The guide has doubts about this choice."))
        else:
            reply = GuidedReply(pair_card=card_to_ask_about(view, shown))
        return replace(self, saved=saved.without_news(), reply=reply, hints_given=int(hints))

    def restarted(self) -> "GuidedMatch":
        """A new match of the learner's own, or a shared game from its start."""
        saved = self.saved
        if not self.origin and saved.deal.winner is not None:
            # Its entry may be missing, or hold an earlier ending, and this is the last chance to mend that.
            saved.file_as_finished()
        start = replay_from(self.origin) if self.origin else new_match_for(saved.visitor, saved.game)
        return self._at(saved.continued_from(start))

    def _plain_play(self, word: str) -> Play | None:
        """The commonest tap: a legal card that raises no question. Saving it shows whether another tab has moved."""
        view = self.saved.view
        if view.phase is not Phase.PLAY or view.turn != LEARNER:
            return None
        return next((Play(card) for card in view.position.legal if str(card) == word and not view.can_call(card)), None)

    def _acting_on(self, word: str) -> "GuidedMatch":
        saved = self.saved
        match word:
            case "back":
                return self._replying(GuidedReply())
            case "hint":
                return self._with_pair_hint(card) if (card := self.reply.pair_card) else self._with_next_hint()
            case "undo":
                return self._at(saved.undone())
            case "next":
                return self._at(saved.continued_from(next_deal(saved.match, saved.visitor.rng)))
            case "restart":
                return self.restarted()
        view, action = saved.view, chosen_action(word)
        if refused := view.refusal(action):
            if isinstance(action, Play) and view.phase is Phase.PLAY:
                note_refused_card(saved.visitor, saved.deal, action.card)
            return self._replying(GuidedReply.refusing(refused, saved.game))
        if card := card_to_ask_about(view, word):
            return self._doubting(word, Play(card, call=True)) or self._replying(GuidedReply(pair_card=card))
        doubting = None if isinstance(action, Play) else self._doubting(word, action)
        return doubting or self._at(saved.played(action))

    def _doubting(self, word: str, action: Action) -> "GuidedMatch | None":
        """Asking whether the learner is sure. None if there is no cause, or they have been asked or told already."""
        reply, visitor = self.reply, self.saved.visitor
        is_as_advised = self.advice is not None and self.advice.action == action
        if not self.guidance or is_as_advised or word in (reply.doubted, str(reply.pair_card)):
            return None
        if not (danger := blunder_warning(self.saved.view, action, visitor.searcher, visitor.get(settings.SIGNALS))):
            return None
        if moved_on := self.saved.moved_on():
            return self._at(moved_on)
        note_slip(visitor, self.saved.deal)
        return self._replying(_doubt_about(word, danger))

    def _at(self, saved: SavedMatch) -> Self:
        """At a new position, with nothing left of the last one's hints."""
        base = self.base_address.changed(mode=REPLAY) if self.is_as_it_ended else self.base_address
        has_ended = saved.deal.over and bool(saved.new_moves)
        if has_ended:
            note_ending(saved.visitor, saved.deal)
        guidance = guidance_for(saved.visitor, saved.game) if has_ended or saved.overtaken else self.guidance
        afresh = replace(self, reply=GuidedReply(), advice=None, hints_given=0, has_replay=False)
        return replace(afresh, base_address=base, saved=saved, guidance=guidance)

    def _replying(self, reply: GuidedReply) -> "GuidedMatch":
        return replace(self, saved=self.saved.without_news(), reply=reply)

    def _with_next_hint(self) -> "GuidedMatch":
        view, advice = self.saved.view, self.advice or advice_for(self.saved)
        if len(view.actions()) == 1:
            step, title = _HINT_STEPS, _HINT
        else:
            step = self.hints_given % _HINT_STEPS + 1
            title = Message("**Hint {step} of {steps}.**", step=step, steps=_HINT_STEPS)
        text = sentences(title, (advice.notice, advice.principle, sentences(advice.why, caveat(advice)))[step - 1])
        if step == _HINT_STEPS:
            reply = replace(GuidedReply.hinting(text, advice.action), advised=str(advice.action))
        else:
            reply = GuidedReply(Feedback(text, "hint"))
        return replace(self, reply=reply, advice=advice, hints_given=step)

    def _with_pair_hint(self, card: Card) -> "GuidedMatch":
        advice, advised = pair_advice(self.saved.view, card)
        return self._replying(GuidedReply(Feedback(sentences(_HINT, advice), "hint"), advised=advised, pair_card=card))

    @property
    def _can_undo(self) -> bool:
        return _has_decided(self.saved.deal) and not self.has_replay

    def _tools_in_play(self) -> tuple[Button, ...]:
        return tools_in_play(
            self.base_address,
            self.reply.aside,
            mid_hint=self.hints_given in range(1, _HINT_STEPS) and not self.reply.pair_card,
            can_undo=self._can_undo,
            has_melds=self.saved.deal.rules.has_melds,
        )

    def _tools_at_the_end(self) -> tuple[Button, ...]:
        deal = self.saved.deal
        review = review_href(deal, self.base_address) if deal.tricks else ""
        return tools_at_the_end(self.base_address, self.reply.aside, can_undo=self._can_undo, review=review)

    def _own_turn(self) -> Scene:
        """The table when the learner is to act, or the deal is over."""
        view, deck = self.saved.view, self.saved.visitor.deck(self.saved.game)
        match self.reply.aside:
            case Aside.TRICKS:
                scene = self._looking_back(view, deck)
            case Aside.CARD_ORDER:
                scene = card_order_aside(view, deck)
            case Aside.SCORE_SHEET:
                scene = self._arithmetic(deck)
            case None if view.over:
                scene = self._ending(deck)
            case None:
                scene = self._decision(view, deck)
        return replace(scene, tools=self._tools_at_the_end() if view.over else self._tools_in_play())

    def _ending(self, deck: Deck) -> Scene:
        story = story_scene(self.saved.deal, deck, LEARNER)
        return replace(story, feedback=overtaken_notice(self.saved), buttons=(self._way_on(),))

    def _decision(self, view: View, deck: Deck) -> Scene:
        reply, buttons = self.reply, choices(view)
        if reply.doubted and view.phase is Phase.PLAY:
            buttons = (Button(Message("Play it anyway"), reply.doubted),)
        elif view.phase in (Phase.DECLARE, Phase.MELD) and not reply.marked:
            reply = replace(reply, marked=cards_of(view.actions()[0]), mark=Mark.NOTE)
        table = turn_scene(self.saved, deck, reply, buttons)
        tracker = (tracker_block(view),) if self.saved.visitor.get(settings.TRACKER) else ()
        return replace(
            table,
            tally=commentator_for(view).tally(),
            feedback=table.feedback or Feedback(commentator_for(view).guidance(self.guidance.thought(view))),
            buttons=_with_primary(table.buttons, reply.advised),
            blocks=(*self._idea_of_the_hint(), *tracker),
        )

    def _idea_of_the_hint(self) -> tuple[Block, ...]:
        """Once the hint has named the move."""
        is_named = self.advice is not None and self.reply.advised == str(self.advice.action)
        return idea_note(self.saved.match.rules, self.advice.idea) if self.advice and is_named else ()

    def _looking_back(self, view: View, deck: Deck) -> Scene:
        told = last_trick(view) if view.tricks else Message("No trick has been finished yet.")
        table = deal_scene(view, deck, finished=bool(view.tricks))
        return replace(
            table,
            tally=commentator_for(view).tally(),
            rows=tuple(map(CardRow.as_pictures, table.rows)),
            feedback=Feedback(told),
            buttons=(BACK,),
            blocks=(*trick_list(view), *self._match_so_far()),
        )

    def _match_so_far(self) -> tuple[Block, ...]:
        return whole_match(self.saved.match, self.base_address)

    def _side_column(self) -> tuple[Block, ...]:
        return side_column(self.saved.match)

    def _arithmetic(self, deck: Deck) -> Scene:
        match = self.saved.match
        summary = summary_scene(match.deal, deck, LEARNER, with_match=False)
        earlier = self._match_so_far() if len(match.deals) > 1 else ()
        return replace(summary, prompt=None, buttons=(self._way_on(),), blocks=(*summary.blocks, *earlier))

    def _way_on(self) -> Button:
        """The one next action of a finished deal."""
        if self.has_replay:
            replay = self.base_address.changed(mode=REPLAY)
            return Button(Message("Go on with your replay"), href=replay.href, primary=True)
        if self.saved.deal.winner is None:
            return Button(Message("Next deal"), "next", primary=True)
        return Button(Message("Play it again") if self.origin else Message("New match"), "restart", primary=True)


def resume_guided(base_address: Address, saved: SavedMatch, at: str) -> GuidedMatch:
    return GuidedMatch(base_address, saved, guidance_for(saved.visitor, saved.game)).resumed(at)


def _doubt_about(word: str, danger: Message) -> GuidedReply:
    action = chosen_action(word)
    how_to_insist = None if isinstance(action, Play) else Message("To go ahead, choose it again.")
    question = Feedback(sentences(Message("**Are you sure?**"), danger, how_to_insist), "hint")
    return GuidedReply(question, cards_of(action), doubted=word)


def _with_primary(buttons: tuple[Button, ...], action: str) -> tuple[Button, ...]:
    """They are left as they are if none of them sends this action."""
    if not any(button.action == action for button in buttons):
        return buttons
    return tuple(replace(button, primary=button.action == action) for button in buttons)


def _stamp(saved: SavedMatch) -> str:
    """Which match it is, and how far it has come. It is sent to the browser, so it may depend on no hidden card."""
    return f"{len(saved.match.deals)}-{len(saved.deal.moves)}-{seed_of(saved.view) % 0x1000:x}"


def _has_decided(deal: Deal) -> bool:
    """Whether the learner has made a move of their own in this deal. Having nothing to declare is none."""
    actions = [action for seat, action in deal.moves if seat == LEARNER]
    return bool(deal.view(LEARNER).declarations) if actions == [Declare()] else bool(actions)
