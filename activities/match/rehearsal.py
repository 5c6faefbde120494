"""A rehearsal: one deal with no help, as at a real table."""

from dataclasses import dataclass, replace

from activities.activity import Tap
from activities.address import Address
from activities.choices import choices, refusal_feedback
from activities.deal_scene import deal_scene
from activities.match.notes import MOST_SLIPS, RehearsalNotes, amend_notes, load_notes
from activities.match.playback import WAIT, overtaken_notice, played_back
from activities.match.saved_match import LEARNER, SavedMatch, new_match_for
from activities.match.verdict import report, skill_checks, verdict
from activities.scene import Button, Feedback, NumberBox, Scene
from activities.summary import summary_scene
from engine.actions import Action, Declare, Meld, Play, Seven, parse_action
from engine.belote.pair import calls_needed, pair_word
from engine.belote.view import BeloteView
from engine.board import Phase
from engine.cards import Card, Cards, card
from engine.match import View
from engine.reasons import Reason, Rule
from engine.tricks import side_of
from words.message import Message, in_context, sentences
from words.reasons import PAIR_WORDS, say
from words.rows import row_of
from words.voice import Deck

_CARDS_IN_A_ROW = 12
_OPENING = Message(
    "**A rehearsal: one deal, with no help.** Claim what you hold in time, and count your tricks at the end."
)
_YOUR_TURN = Message("Your turn.")
_CALLED = Message("Called. Declare another, or play on.")


@dataclass(frozen=True)
class Rehearsal:
    address: Address
    saved: SavedMatch
    notes: RehearsalNotes
    reply: Feedback | None = None
    picking: bool = False
    """The learner is choosing the cards of a declaration."""
    calling: bool = False
    """The next card calls the pair."""

    @property
    def position(self) -> str:
        return f"{self.saved.position} {self.notes.model_dump_json(exclude={'deal'})}"

    def tapped(self, tap: Tap) -> "Rehearsal":
        if not self._is_on_offer(tap):
            return self
        if moved_on := self.saved.moved_on():
            return rehearsal_of(self.address, moved_on)
        notes, _ = load_notes(self.saved.deal, self.saved.visitor)
        return replace(self, saved=self.saved.without_news(), notes=notes, reply=None)._acting_on(tap)

    def scene(self) -> Scene:
        return played_back(self.saved, self._own_turn)

    def _is_on_offer(self, tap: Tap) -> bool:
        if self.saved.waiting:
            return tap.action == WAIT
        return self._own_turn().offers(tap.action) and set(tap.selected) <= set(map(str, self.saved.view.hand))

    def _acting_on(self, tap: Tap) -> "Rehearsal":
        saved = self.saved
        match tap.action:
            case "again":
                return rehearsal_of(self.address, saved.continued_from(new_match_for(saved.visitor, saved.game)))
            case "count":
                return self._counting(tap.numbers[0] if tap.numbers else None)
            case "pair":
                return replace(self, calling=not self.calling)
            case "pick":
                return replace(self, picking=not self.picking)
            case "call":
                return self._claiming(tuple(map(card, tap.selected)))
            case "ready":
                return self._playing(self.notes.declared(saved.view))
        action = parse_action(tap.action)
        return self._laying(action.card) if isinstance(action, Play) else self._playing(action)

    def _claiming(self, chosen: Cards) -> "Rehearsal":
        view = self.saved.view
        if not chosen:
            return replace(self, reply=Feedback(Message("Tap the cards first.")))
        claim: Action
        if view.phase is Phase.MELD:
            claim = Seven(chosen[0]) if len(chosen) == 1 else Meld(chosen)
        else:
            claim = Declare((*self.notes.declared(view).groups, chosen))
        if refused := view.refusal(claim):
            return self._false_call(refused)
        if view.phase is Phase.MELD:
            return self._playing(claim)
        return replace(self._noting(declaring=str(claim)), picking=False, reply=Feedback(_CALLED))

    def _laying(self, card: Card) -> "Rehearsal":
        """Where declarations go with the first card, laying it ends them, even if it is then taken back."""
        view = self.saved.view
        if view.phase is Phase.DECLARE and not _declares_before_play(view):
            declared = self._playing(self.notes.declared(view))
            return declared if declared.saved.overtaken else replace(declared, calling=self.calling)._laying(card)
        if refused := view.refusal(Play(card)):
            if refused.rule is Rule.TURN:
                return replace(self, reply=refusal_feedback(refused, self.saved.game))
            taken_back = Feedback(sentences(Message("**Taken back, and noted.**"), say(refused)), "bad")
            return replace(self._noting(illegal=(*self.notes.illegal, refused.rule)[:MOST_SLIPS]), reply=taken_back)
        if self.calling and (refused := view.refusal(Play(card, call=True))):
            return replace(self._false_call(refused), calling=False)
        return self._playing(Play(card, self.calling))

    def _playing(self, action: Action) -> "Rehearsal":
        saved = self.saved.played(action)
        return rehearsal_of(self.address, saved) if saved.overtaken else Rehearsal(self.address, saved, self.notes)

    def _false_call(self, reason: Reason) -> "Rehearsal":
        noted = Feedback(sentences(Message("**That does not score, and is noted.**"), say(reason)), "bad")
        return replace(self._noting(false_calls=self.notes.false_calls + 1), reply=noted)

    def _counting(self, count: int | None) -> "Rehearsal":
        if self.notes.count is not None:
            return self
        if count is None:
            return replace(self, reply=Feedback(Message("Type the number first.")))
        counted = self._noting(count=count)
        self.saved.file_as_finished()
        return counted

    def _noting(self, **changes: object) -> "Rehearsal":
        return replace(self, notes=amend_notes(self.saved.deal, self.saved.visitor, **changes))

    def _own_turn(self) -> Scene:
        """The table when the learner is to act, or the deal is over."""
        deal, deck = self.saved.deal, self.saved.visitor.deck(self.saved.game)
        feedback = self.reply or overtaken_notice(self.saved)
        if not deal.over:
            view = self.saved.view
            return replace(
                deal_scene(view, deck, helped=False),
                feedback=feedback or Feedback(self._instruction(view)),
                buttons=self._buttons(view),
                select=self.picking or view.phase is Phase.MELD,
            )
        if deal.tricks and self.notes.count is None:
            return replace(_counting_scene(self.saved.view, deck), feedback=feedback)
        summary = summary_scene(deal, deck, LEARNER)
        if not deal.tricks:
            return replace(summary, buttons=(Button(Message("Deal again"), "again", primary=True),))
        checks = skill_checks(deal, LEARNER, self.notes)
        return Scene(
            deck,
            prompt=verdict(checks),
            buttons=(Button(Message("Rehearse again"), "again", primary=True),),
            blocks=(*report(checks, self.saved.game), *summary.blocks),
        )

    def _instruction(self, view: View) -> Message:
        if view.phase is Phase.MELD:
            return Message("Your trick. Choose any cards that you want to score, and then draw.")
        if self.calling:
            return Message("Now play the card that you call it with.")
        if self.picking:
            return Message("Tap the cards of one declaration.")
        if self.notes.declared(view).groups:
            return _CALLED
        has_moved = any(move.seat == LEARNER for move in self.saved.deal.moves)
        return _YOUR_TURN if has_moved else sentences(_OPENING, _YOUR_TURN)

    def _buttons(self, view: View) -> tuple[Button, ...]:
        if view.phase is Phase.BID:
            return choices(view)
        if view.phase is Phase.MELD:
            draw = Button(in_context("take a card from the stock", "Draw"), "draw", primary=True)
            return Button(Message("Score the chosen cards"), "call"), draw
        if self.picking:
            return Button(Message("Declare the chosen cards"), "call", primary=True), Button(Message("Cancel"), "pick")
        if view.phase is not Phase.DECLARE:
            return self._pair_buttons(view)
        declare = Button(in_context("button", "Declare"), "pick")
        if _declares_before_play(view):
            return declare, Button(Message("Play on"), "ready", primary=True)
        return declare, *self._pair_buttons(view)

    def _pair_buttons(self, view: View) -> tuple[Button, ...]:
        """It is always there, and follows only the learner's own calls, so that it gives nothing away."""
        if not isinstance(view, BeloteView):
            return ()
        own_calls = sum(call.seat == view.seat for call in view.calls)
        word = PAIR_WORDS[pair_word(view.rules, own_calls % calls_needed(view.rules))]
        return (Button(Message("Say “{Word}” with my card", word=word), "pair", pressed=self.calling),)


def rehearsal_of(address: Address, saved: SavedMatch) -> Rehearsal:
    return Rehearsal(address, saved, load_notes(saved.deal, saved.visitor)[0])


def _declares_before_play(view: View) -> bool:
    return isinstance(view, BeloteView) and view.rules.declare_first


def _counting_scene(view: View, deck: Deck) -> Scene:
    side = side_of(view.seat)
    pile = [card for trick in view.tricks if side_of(trick.winner) == side for card in trick.cards]
    status = {side: Message("The last trick was yours"), 1 - side: Message("The last trick was not yours"), None: None}
    shown = Message("These are the cards that you won.") if pile else Message("You won no cards.")
    return Scene(
        deck,
        prompt=sentences(Message("**Count your tricks.**"), shown),
        trump=view.trump,
        status=status[view.bonus_winner],
        rows=tuple(row_of(pile[at : at + _CARDS_IN_A_ROW], small=True) for at in range(0, len(pile), _CARDS_IN_A_ROW)),
        numbers=(NumberBox(Message("Your trick points, with the last trick's")),),
        buttons=(Button(Message("That is my count"), "count", primary=True),),
    )
