"""A rehearsal: one deal with no help, as at a real table."""

from dataclasses import dataclass, replace

from activities.activity import Tap
from activities.address import Address
from activities.choices import choices, refusal_feedback
from activities.deal_scene import deal_scene
from activities.match.claims import declarations_meant, scores_meant
from activities.match.notes import MOST_SLIPS, RehearsalNotes, amend_notes, load_notes
from activities.match.playback import OVERTAKEN, WAIT, overtaken_notice, played_back
from activities.match.saved_match import LEARNER, SavedMatch, new_match_for
from activities.match.verdict import verdict_scene
from activities.scene import Button, Feedback, NumberBox, Scene
from activities.summary import summary_scene
from engine.actions import Action, Declare, Play, parse_action
from engine.belote.pair import calls_needed, pair_word
from engine.belote.view import BeloteView
from engine.board import Phase
from engine.cards import Card, Cards, card
from engine.match import View
from engine.reasons import Reason, Rule
from engine.tricks import side_of
from words.message import Message, in_context, sentences
from words.reasons import PAIR_WORDS, say
from words.rows import CardRow, row_of
from words.voice import Deck

_CARDS_IN_A_ROW = 12
_OPENING = Message(
    "**A rehearsal: one deal, with no help.** Claim what you hold in time, and count your tricks at the end."
)
_YOUR_TURN = Message("Your turn.")
_CALLED = Message("Called. Declare another, or play on.")
_CALLED_BEFORE = Message("You have called that already. Declare another, or play on.")
_NOT_SCORED_YET = Message("You have chosen cards and not scored them. Score them, or put them back, and then draw.")


@dataclass(frozen=True)
class Rehearsal:
    address: Address
    saved: SavedMatch
    notes: RehearsalNotes
    reply: Feedback | None = None
    chosen: Cards = ()
    """The cards that stay selected under `reply`."""

    @property
    def picking(self) -> bool:
        """The learner is choosing the cards of a declaration."""
        return self.notes.picking_at == self._moves_made and self.saved.deal.phase is Phase.DECLARE

    @property
    def calling(self) -> bool:
        """The next card calls the pair."""
        return self.notes.calling_at == self._moves_made

    @property
    def _moves_made(self) -> int:
        return len(self.saved.deal.moves)

    @property
    def position(self) -> str:
        return f"{self.saved.position} {self.notes.model_dump_json(exclude={'deal'})}"

    def tapped(self, tap: Tap) -> "Rehearsal":
        if not self._is_on_offer(tap):
            return self
        if moved_on := self.saved.moved_on():
            return rehearsal_of(self.address, moved_on)
        notes, _ = load_notes(self.saved.deal, self.saved.visitor)
        current = Rehearsal(self.address, self.saved.without_news(), notes)
        return current._acting_on(tap) if notes == self.notes else replace(current, reply=OVERTAKEN)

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
                if self.notes.count is not None:
                    saved.file_as_finished()
                return rehearsal_of(self.address, saved.continued_from(new_match_for(saved.visitor, saved.game)))
            case "count":
                return self._counting(tap.numbers[0] if tap.numbers else None)
            case "pair":
                return self._noting(calling_at=None if self.calling else self._moves_made)
            case "pick":
                return self._noting(picking_at=None if self.picking else self._moves_made)
            case "call":
                return self._claiming(tuple(dict.fromkeys(map(card, tap.selected))))
            case "draw" if tap.selected:
                return replace(self, reply=Feedback(_NOT_SCORED_YET, "hint"), chosen=tuple(map(card, tap.selected)))
            case "ready":
                return self._playing(self.notes.declared(saved.view))
        action = parse_action(tap.action)
        return self._laying(action.card) if isinstance(action, Play) else self._playing(action)

    def _claiming(self, chosen: Cards) -> "Rehearsal":
        view = self.saved.view
        if not chosen:
            return replace(self, reply=Feedback(Message("Tap the cards first.")))
        if view.phase is Phase.MELD:
            claims = scores_meant(self.saved.deal, chosen)
            return self._false_call(refused) if (refused := view.refusal(claims[0])) else self._playing(*claims)
        earlier = self.notes.declared(view).groups
        new = [group for group in declarations_meant(view, chosen) if set(group) not in map(set, earlier)]
        if refused := view.refusal(claim := Declare((*earlier, *new))):
            return self._false_call(refused)
        called = self._noting(declaring=str(claim), picking_at=None)
        return replace(called, reply=Feedback(_CALLED if new else _CALLED_BEFORE))

    def _laying(self, card: Card) -> "Rehearsal":
        """Where declarations go with the first card, they end only with a card that stays on the table."""
        view, declaring = self.saved.view, []
        if view.phase is Phase.DECLARE and not _declares_before_play(view):
            declaring = [self.notes.declared(view)]
            view = self.saved.deal.apply(*declaring).view(LEARNER)
        if refused := view.refusal(Play(card)):
            if refused.rule is Rule.TURN:
                return replace(self, reply=refusal_feedback(refused, self.saved.game))
            taken_back = Feedback(sentences(Message("**Taken back, and noted.**"), say(refused)), "bad")
            return replace(self._noting(illegal=(*self.notes.illegal, refused.rule)[:MOST_SLIPS]), reply=taken_back)
        if self.calling and (refused := view.refusal(Play(card, call=True))):
            return self._false_call(refused, calling_at=None)
        return self._playing(*declaring, Play(card, self.calling))

    def _playing(self, *actions: Action) -> "Rehearsal":
        saved = self.saved.played(*actions)
        return rehearsal_of(self.address, saved) if saved.overtaken else Rehearsal(self.address, saved, self.notes)

    def _false_call(self, reason: Reason, **changes: object) -> "Rehearsal":
        noted = Feedback(sentences(Message("**That does not score, and is noted.**"), say(reason)), "bad")
        return replace(self._noting(false_calls=self.notes.false_calls + 1, **changes), reply=noted)

    def _counting(self, count: int | None) -> "Rehearsal":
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
            table = deal_scene(view, deck, helped=False)
            return replace(
                table,
                rows=tuple(_with_selection(row, self.chosen) for row in table.rows),
                feedback=feedback or Feedback(self._instruction(view)),
                buttons=self._buttons(view),
                select=self.picking or view.phase is Phase.MELD,
            )
        if deal.tricks and self.notes.count is None:
            return replace(_counting_scene(self.saved.view, deck), feedback=feedback)
        if not deal.tricks:
            again = Button(Message("Deal again"), "again", primary=True)
            return replace(summary_scene(deal, deck, LEARNER), buttons=(again,))
        again = Button(Message("Rehearse again"), "again", primary=True)
        return replace(verdict_scene(deal, LEARNER, self.notes, deck, (again,)), feedback=feedback)

    def _instruction(self, view: View) -> Message:
        if view.phase is Phase.MELD:
            return Message("Your trick. Score any cards that you want to, and then draw.")
        if self.picking:
            return Message("Tap the cards of one declaration.")
        if self.calling:
            return Message("Now play the card that you call it with.")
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


def _with_selection(row: CardRow, chosen: Cards) -> CardRow:
    return replace(row, faces=tuple(replace(face, selected=face.card in chosen) for face in row.faces))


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
