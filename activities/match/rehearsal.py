"""A rehearsal: one deal with no help, as at a real table."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from activities import settings
from activities.activity import Tap
from activities.address import Address
from activities.choices import choices, refusal_feedback
from activities.deal_scene import deal_scene, move_scenes
from activities.evidence import note_check, note_finished_deal, note_illegal_card
from activities.exercise.framing import Framing
from activities.exercise.solving import work_text
from activities.game_night import game_night
from activities.match.chores import RehearsalChore, chores_so_far, wants_chores
from activities.match.claims import declarations_meant, scores_meant
from activities.match.notes import MOST_SLIPS, RehearsalNotes, amend_notes, load_notes
from activities.match.playback import OVERTAKEN, WAIT, overtaken_notice, played_back
from activities.match.readiness import note_rehearsal
from activities.match.saved_match import LEARNER, SavedMatch, SeenMove, new_match_for
from activities.match.tools import menu_button
from activities.match.verdict import is_a_pass, skill_checks, verdict_scene
from activities.scene import Button, Feedback, NumberBox, Scene
from activities.summary import summary_scene
from engine.actions import Action, Declare, Pass, Play, Take, parse_action
from engine.belote.pair import calls_needed, pair_word
from engine.belote.view import BeloteView
from engine.board import Phase
from engine.cards import Card, Cards, card
from engine.match import Deal, Match, View, history
from engine.reasons import Reason, Rule
from engine.tricks import cards_won, side_of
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
_WITH_CHORES = Button(Message("Deal and keep the score too"), "chores")
_WITHOUT_CHORES = Button(Message("Skip dealing and scoring"), "no-chores")
_INTROS = {
    "dealing": Message("**A rehearsal, with no help.** You deal, play, count and keep the score."),
    "scoring": Message("**Keep the score.** You have one try."),
}


@dataclass(frozen=True)
class Rehearsal:
    address: Address
    saved: SavedMatch
    notes: RehearsalNotes
    reply: Feedback | None = None
    chosen: Cards = ()
    """The cards that stay selected under `reply`."""

    @property
    def deck(self) -> Deck:
        return self.saved.visitor.deck(self.saved.game).at_a_real_table

    @cached_property
    def chore(self) -> RehearsalChore | None:
        """What must be done before the deal goes on, or before the verdict."""
        undone = (chore for chore in chores_so_far(self.saved.deal, self.notes) if not chore.is_done)
        return next(undone, None)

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
        # A slow bot that is to move waits for the dealer.
        if not (self.chore and self.saved.waiting) and (moved_on := self.saved.moved_on()):
            return rehearsal_of(self.address, moved_on)
        notes, _ = load_notes(self.saved.deal, self.saved.visitor)
        current = Rehearsal(self.address, self.saved.without_news(), notes)
        return current._acting_on(tap) if notes == self.notes else replace(current, reply=OVERTAKEN)

    def scene(self) -> Scene:
        scene = self._chore_scene(self.chore) if self.chore else played_back(self.saved, self._own_turn, self._tools)
        return self._as_at_a_real_table(scene)

    @property
    def _tools(self) -> tuple[Button, ...]:
        """Before the first move, and for the next rehearsal, the learner may take on the chores."""
        deal = self.saved.deal
        is_between_deals = not deal.moves or self.notes.count is not None
        return (_WITH_CHORES,) if is_between_deals and not self.notes.has_chores else ()

    def _as_at_a_real_table(self, scene: Scene) -> Scene:
        """Nobody keeps a tally, and cards that the learner has dealt are not dealt again."""
        lead_in, packets = tuple(map(self._as_at_a_real_table, scene.lead_in)), scene.packets
        return replace(
            scene, deck=self.deck, tally=None, packets=() if self.notes.has_chores else packets, lead_in=lead_in
        )

    def _chore_scene(self, chore: RehearsalChore) -> Scene:
        scene = chore.solving.scene(self.deck, Framing(intro=_INTROS.get(chore.name)))
        scene = replace(scene, feedback=self.reply or scene.feedback, tools=(menu_button(self.address),))
        if chore.name == "dealing":
            return replace(scene, tools=(_WITHOUT_CHORES, *scene.tools))
        if chore.name == "scoring":
            return scene
        passes = (seen for seen in self.saved.new_moves if isinstance(seen.move.action, Pass))
        deck = self.saved.visitor.deck(self.saved.game)
        bidding = tuple(one for seen in passes for one in move_scenes(*seen, deck, helped=False))
        return replace(scene, trump=self.saved.deal.trump, lead_in=bidding)

    def _is_on_offer(self, tap: Tap) -> bool:
        if self.chore:
            return self._chore_scene(self.chore).offers(tap.action)
        if self.saved.waiting:
            return tap.action == WAIT
        scene = replace(self._own_turn(), tools=self._tools)
        return scene.offers(tap.action) and set(tap.selected) <= set(map(str, self.saved.view.hand))

    def _acting_on(self, tap: Tap) -> "Rehearsal":
        saved = self.saved
        if tap.action in (_WITH_CHORES.action, _WITHOUT_CHORES.action):
            saved.visitor.set(settings.rehearses_chores(saved.game), tap.action == _WITH_CHORES.action)
            return _dealt_anew(self.address, saved)
        if self.chore:
            return self._working_at(self.chore, tap)
        match tap.action:
            case "again":
                if self.notes.count is not None:
                    saved.file_as_finished()
                return _dealt_anew(self.address, saved)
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

    def _working_at(self, chore: RehearsalChore, tap: Tap) -> "Rehearsal":
        tried = RehearsalChore(chore.name, chore.solving.tapped(tap))
        work = work_text(tried.solving)
        noted = self._noting(**{chore.name: work})
        if getattr(noted.notes, chore.name) != work:
            return replace(noted, reply=OVERTAKEN)
        if not tried.is_done:
            return replace(noted, reply=tried.solving.scene(self.deck).feedback)
        if chore.name == "scoring":
            return noted._finished()
        deal = self.saved.deal
        bids = next((at + 1 for at, move in enumerate(deal.moves) if isinstance(move.action, Take)), 0)
        waited_to_be_shown = _seen_moves(deal)[bids if chore.name == "last_cards" else 0 :]
        return replace(noted, saved=replace(self.saved, new_moves=waited_to_be_shown))

    def _finished(self) -> "Rehearsal":
        """File the rehearsal, and tell the learner's progress what it showed."""
        deal, visitor = self.saved.deal, self.saved.visitor
        checks = skill_checks(deal, LEARNER, self.notes)
        for check in checks:
            for about in check.evidence:
                note_check(visitor, deal, about, right=check.passed)
        note_finished_deal(visitor, deal, clean=not self.notes.illegal)
        note_rehearsal(self.saved.game, visitor, passed=is_a_pass(checks))
        self.saved.file_as_finished()
        return self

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
        deal, view, declaring = self.saved.deal, self.saved.view, []
        if view.phase is Phase.DECLARE and not _declares_before_play(view):
            declaring = [self.notes.declared(view)]
            deal = deal.apply(*declaring)
            view = deal.view(LEARNER)
        if refused := view.refusal(Play(card)):
            if refused.rule is Rule.TURN:
                return replace(self, reply=refusal_feedback(refused, self.saved.game))
            note_illegal_card(self.saved.visitor, deal, card)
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
        return counted if counted.chore else counted._finished()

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
        return self._verdict(deck, feedback)

    def _verdict(self, deck: Deck, feedback: Feedback | None) -> Scene:
        """It leads on along the way to game night, unless another rehearsal is what the learner needs."""
        deal, night = self.saved.deal, game_night(self.saved.game, self.saved.visitor)
        again = Button(Message("Rehearse again"), "again", primary=True)
        buttons: tuple[Button, ...]
        if night.next and night.next.kind == "rehearsal":
            buttons = (again,)
        elif is_a_pass(skill_checks(deal, LEARNER, self.notes)):
            buttons = night.onward, replace(again, primary=False)
        else:
            buttons = again, replace(night.onward, primary=False)
        is_overruled = night.next is None and buttons[0] is again
        standing = None if is_overruled else Feedback(night.standing)
        return replace(verdict_scene(deal, LEARNER, self.notes, deck, buttons), feedback=feedback or standing)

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
    """One that has not begun is dealt again if the learner is to be its dealer."""
    notes, _ = load_notes(saved.deal, saved.visitor)
    if (
        not saved.deal.moves
        and not notes.has_chores
        and not saved.overtaken
        and wants_chores(saved.visitor, saved.game)
    ):
        return _dealt_anew(address, saved)
    return Rehearsal(address, saved, notes)


def _dealt_anew(address: Address, saved: SavedMatch) -> Rehearsal:
    visitor = saved.visitor
    match = new_match_for(visitor, saved.game)
    if wants_chores(visitor, saved.game):
        match = Match.start(match.rules, replace(match.deal.layout, dealer=LEARNER))
        amend_notes(match.deal, visitor, has_chores=True)
    saved = saved.continued_from(match)
    return Rehearsal(address, saved, load_notes(saved.deal, visitor)[0])


def _seen_moves(deal: Deal) -> tuple[SeenMove, ...]:
    views = pairwise(state.view(LEARNER) for state in history(deal))
    return tuple(SeenMove(before, move, after) for (before, after), move in zip(views, deal.moves, strict=True))


def _with_selection(row: CardRow, chosen: Cards) -> CardRow:
    return replace(row, faces=tuple(replace(face, selected=face.card in chosen) for face in row.faces))


def _declares_before_play(view: View) -> bool:
    return isinstance(view, BeloteView) and view.rules.declare_first


def _counting_scene(view: View, deck: Deck) -> Scene:
    side = side_of(view.seat)
    pile = cards_won(view.tricks, side)
    status = {side: Message("The last trick was yours"), 1 - side: Message("The last trick was not yours"), None: None}
    shown = Message("These are the cards that you won.") if pile else Message("You won no cards.")
    return Scene(
        deck,
        prompt=sentences(Message("**Count your tricks.**"), shown, Message("Add the last trick, if it was yours.")),
        trump=view.trump,
        status=status[view.bonus_winner],
        rows=tuple(row_of(pile[at : at + _CARDS_IN_A_ROW], small=True) for at in range(0, len(pile), _CARDS_IN_A_ROW)),
        numbers=(NumberBox(Message("Points in your tricks")),),
        buttons=(Button(Message("That is my count"), "count", primary=True),),
    )
