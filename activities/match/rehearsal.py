"""A rehearsal: one deal with no help, as at a real table."""

from dataclasses import dataclass, replace
from itertools import pairwise

from activities import settings
from activities.activity import Tap
from activities.address import Address
from activities.choices import refusal_feedback
from activities.evidence import note_check, note_finished_deal, note_illegal_card
from activities.exercise.solving import work_text
from activities.match.chores import RehearsalChore, wants_chores
from activities.match.claims import declarations_meant, scores_meant
from activities.match.notes import MOST_SLIPS, amend_notes, load_notes
from activities.match.playback import OVERTAKEN, WAIT
from activities.match.readiness import note_rehearsal
from activities.match.rehearsal_table import CALLED, WITH_CHORES, WITHOUT_CHORES, RehearsalTable
from activities.match.saved_match import LEARNER, SavedMatch, SeenMove, new_match_for
from activities.match.verdict import is_a_pass, skill_checks
from activities.scene import Feedback
from engine.actions import Action, Declare, Play, Take, parse_action
from engine.board import Phase
from engine.cards import Card, Cards, card
from engine.match import Deal, Match, history
from engine.reasons import Reason, Rule
from words.message import Message, sentences
from words.reasons import say

_CALLED_BEFORE = Message("You have called that already. Declare another, or play on.")
_NOT_SCORED_YET = Message("You have chosen cards and not scored them. Score them, or put them back, and then draw.")


@dataclass(frozen=True)
class Rehearsal(RehearsalTable):
    """What each tap does."""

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

    def restarted(self) -> "Rehearsal":
        return _dealt_anew(self.address, self.saved)

    def _is_on_offer(self, tap: Tap) -> bool:
        if self.chore:
            return self._chore_scene(self.chore).offers(tap.action)
        if self.saved.waiting:
            return tap.action == WAIT
        scene = replace(self._own_turn(), tools=self._tools)
        return scene.offers(tap.action) and set(tap.selected) <= set(map(str, self.saved.view.hand))

    def _acting_on(self, tap: Tap) -> "Rehearsal":
        saved = self.saved
        if tap.action in (WITH_CHORES.action, WITHOUT_CHORES.action):
            saved.visitor.set(settings.rehearses_chores(saved.game), tap.action == WITH_CHORES.action)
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
        return replace(called, reply=Feedback(CALLED if new else _CALLED_BEFORE))

    def _laying(self, card: Card) -> "Rehearsal":
        """Where declarations go with the first card, they end only with a card that stays on the table."""
        deal, view, declaring = self.saved.deal, self.saved.view, []
        if view.phase is Phase.DECLARE and not view.rules.declares_before_play:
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
