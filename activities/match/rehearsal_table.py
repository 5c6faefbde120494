"""How a rehearsal stands, and what it shows."""

from dataclasses import dataclass, replace
from functools import cached_property

from activities.address import Address, Route, address
from activities.choices import choices
from activities.chosen_path import chosen_path
from activities.deal_scene import deal_scene, move_scenes
from activities.exercise.framing import Framing
from activities.match.chores import RehearsalChore, chores_so_far
from activities.match.footnotes import about_changed_rules
from activities.match.notes import RehearsalNotes
from activities.match.playback import overtaken_notice, played_back
from activities.match.saved_match import LEARNER, SavedMatch
from activities.match.tools import menu_button
from activities.match.verdict import is_a_pass, skill_checks, verdict_scene
from activities.scene import Button, Feedback, NumberBox, Scene
from activities.summary import summary_scene
from engine.actions import Pass
from engine.board import Phase
from engine.cards import Cards
from engine.match import View
from engine.tricks import cards_won, side_of
from puzzles.exercises.marker import Marker
from puzzles.exercises.pile import pile_rows
from words.message import Message, in_context, sentences
from words.reasons import PAIR_WORDS
from words.rows import CardRow
from words.voice import Deck

_OPENING = Message(
    "**A rehearsal: one deal, with no help.** Claim what you hold in time, and count the points at the end."
)
_HOW_TO_MELD = Message(
    "Your trick. To score a meld or the seven, tap each of its cards and press **Score the chosen cards**. Then draw."
)
CALLED = Message("Called. Declare another, or play on.")
WITH_CHORES = Button(Message("Deal and keep the score too"), "chores")
WITHOUT_CHORES = Button(Message("Skip dealing and scoring"), "no-chores")
_INTROS = {
    "dealing": Message("**A rehearsal, with no help.** You deal, play, count and keep the score."),
    "scoring": Message("**Keep the score.** You have one try."),
}
_MARKED_LATE = Message("At a table you would mark your tricks' points as they came. Here, add them all now.")


@dataclass(frozen=True)
class RehearsalTable:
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
    def heading(self) -> Message:
        return Message("Rehearsal: {game}", game=self.saved.game)

    @property
    def way_back(self) -> Address:
        return address(Route.PLAY, game=self.saved.game)

    @property
    def footnotes(self) -> tuple[Message, ...]:
        return about_changed_rules(self.saved)

    @property
    def can_share(self) -> bool:
        return False

    @property
    def restart_label(self) -> Message | None:
        return Message("New rehearsal")

    @property
    def restart_question(self) -> Message:
        return Message("Leave this rehearsal, and deal new cards?")

    def scene(self) -> Scene:
        scene = self._chore_scene(self.chore) if self.chore else played_back(self.saved, self._own_turn, self._tools)
        return self._as_at_a_real_table(scene)

    @property
    def _tools(self) -> tuple[Button, ...]:
        """Before the first move, and for the next rehearsal, the learner may take on the chores."""
        deal = self.saved.deal
        is_between_deals = not deal.moves or self.notes.count is not None
        return (WITH_CHORES,) if is_between_deals and not self.notes.has_chores else ()

    def _as_at_a_real_table(self, scene: Scene) -> Scene:
        """Nobody keeps a tally, and cards that the learner has dealt are not dealt again."""
        lead_in, packets = tuple(map(self._as_at_a_real_table, scene.lead_in)), scene.packets
        return replace(
            scene, deck=self.deck, tally=None, packets=() if self.notes.has_chores else packets, lead_in=lead_in
        )

    def _chore_scene(self, chore: RehearsalChore) -> Scene:
        is_marked_late = isinstance(chore.solving.trial.exercise, Marker)
        intro = sentences(_INTROS.get(chore.name), _MARKED_LATE if is_marked_late else None)
        scene = chore.solving.scene(self.deck, Framing(intro=intro or None))
        scene = replace(scene, feedback=self.reply or scene.feedback, tools=(menu_button(self.address),))
        if chore.name == "dealing":
            return replace(scene, tools=(WITHOUT_CHORES, *scene.tools))
        if chore.name == "scoring":
            return scene
        passes = (seen for seen in self.saved.new_moves if isinstance(seen.move.action, Pass))
        deck = self.saved.visitor.deck(self.saved.game)
        bidding = tuple(one for seen in passes for one in move_scenes(*seen, deck, helped=False))
        return replace(scene, trump=self.saved.deal.trump, lead_in=bidding)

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
        """It leads on along the learner's path, unless another rehearsal is what the learner needs."""
        deal, path = self.saved.deal, chosen_path(self.saved.game, self.saved.visitor)
        again = Button(Message("Rehearse again"), "again", primary=True)
        buttons: tuple[Button, ...]
        if path.next and path.next.kind == "rehearsal":
            buttons = (again,)
        elif is_a_pass(skill_checks(deal, LEARNER, self.notes)):
            buttons = path.onward, replace(again, primary=False)
        else:
            buttons = again, replace(path.onward, primary=False)
        is_overruled = path.next is None and buttons[0] is again
        standing = None if is_overruled else Feedback(path.standing)
        return replace(verdict_scene(deal, LEARNER, self.notes, deck, buttons), feedback=feedback or standing)

    def _instruction(self, view: View) -> Message:
        if view.phase is Phase.MELD:
            return _HOW_TO_MELD
        if self.picking:
            return Message("Tap the cards of one declaration.")
        if self.calling:
            return Message("Now play the card that you call it with.")
        if self.notes.declared(view).groups:
            return CALLED
        has_moved = any(move.seat == LEARNER for move in self.saved.deal.moves)
        return sentences(None if has_moved else _OPENING, _cue(view))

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
        if view.rules.declares_before_play:
            if self.notes.declared(view).groups:
                return declare, Button(Message("Play on"), "ready", primary=True)
            return declare, Button(Message("Nothing to declare"), "ready")
        return declare, *self._pair_buttons(view)

    def _pair_buttons(self, view: View) -> tuple[Button, ...]:
        """It is always there, and follows only the learner's own calls, so that it gives nothing away."""
        if view.next_pair_word is None:
            return ()
        word = PAIR_WORDS[view.next_pair_word]
        return (Button(Message("Say “{Word}” with my card", word=word), "pair", pressed=self.calling),)


def _cue(view: View) -> Message:
    """What anyone at the table would know of this moment. It is the same whatever the learner holds."""
    if view.phase is not Phase.DECLARE:
        return Message("Your turn.")
    if view.rules.declares_before_play:
        return Message("**Anything to declare?**")
    return Message("**Anything to declare?** If not, play a card.")


def _with_selection(row: CardRow, chosen: Cards) -> CardRow:
    return replace(row, faces=tuple(replace(face, selected=face.card in chosen) for face in row.faces))


def _counting_scene(view: View, deck: Deck) -> Scene:
    side = side_of(view.seat)
    pile = cards_won(view.tricks, side)
    status = {side: Message("The last trick was yours"), 1 - side: Message("The last trick was not yours"), None: None}
    if view.rules.partnerships:
        task = Message("**Count the points in your side's tricks.**")
    else:
        task = Message("**Count the points in your tricks.**")
    detail = Message("Add the last trick, if it was yours.") if pile else Message("You won no cards.")
    return Scene(
        deck,
        prompt=sentences(task, detail),
        trump=view.trump,
        status=status[view.bonus_winner],
        rows=pile_rows(None, pile, small=True),
        numbers=(NumberBox(Message("Points in your tricks")),),
        buttons=(Button(Message("That is my count"), "count", primary=True),),
    )
