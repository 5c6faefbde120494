"""What a rehearsal's record cannot tell. Each rehearsal has a slot for it, which its past game reads too."""

from contextlib import suppress
from typing import Annotated, Literal

from pydantic import BaseModel, Field, ValidationError

from activities import slots
from activities.match.saved_match import LEARNER
from activities.slots import fingerprint
from activities.visitor import Visitor
from engine.actions import Declare, parse_action
from engine.cards import MalformedError, codes
from engine.match import Deal, View
from engine.reasons import Rule

MOST_SLIPS = 100


class RehearsalNotes(BaseModel, frozen=True):
    """Version 1 has only the fields up to `count`."""

    version: Literal[1, 2] = 2
    deal: str
    """The fingerprint of the cards that these notes are about."""
    illegal: Annotated[tuple[Rule, ...], Field(max_length=MOST_SLIPS)] = ()
    """The rule broken by each card that was taken back."""
    false_calls: int = 0
    count: int | None = None
    """The trick points that the learner counted."""
    declaring: str = ""
    """The declarations called so far, as the word of an action. The engine hears them together when the turn ends."""
    picking_at: int | None = None
    """The number of moves in the deal when Declare was pressed. Like `calling_at`, it lapses with the next move."""
    calling_at: int | None = None
    """The number of moves in the deal when the learner chose to call the pair with their next card."""
    has_chores: bool = False
    """The learner deals and writes the score. The next three fields are the `work_text` of each chore."""
    dealing: str = ""
    last_cards: str = ""
    scoring: str = ""

    def declared(self, view: View) -> Declare:
        """What the learner has called in this turn. Nothing, if the notes hold what they could not call now."""
        with suppress(MalformedError):
            if isinstance(action := parse_action(self.declaring), Declare) and not view.refusal(action):
                return action
        return Declare()


def load_notes(deal: Deal, visitor: Visitor) -> tuple[RehearsalNotes, int]:
    """The notes on this deal, and their slot's revision. They are blank if the slot holds anything else."""
    game, name = deal.rules.game, fingerprint(codes(deal.layout.rest + deal.layout.hands[LEARNER]))
    text, revision = visitor.load(slots.rehearsal_notes(game, name))
    with suppress(ValidationError):
        notes = RehearsalNotes.model_validate_json(text or visitor.load(slots.first_rehearsal_notes(game)).text)
        if notes.deal == name:
            return notes, revision
    return RehearsalNotes(deal=name), revision


def amend_notes(deal: Deal, visitor: Visitor, **changes: object) -> RehearsalNotes:
    """Change some fields of the saved notes, and give them as they then are."""
    notes, revision = load_notes(deal, visitor)
    amended = notes.model_copy(update={**changes, "version": 2})
    if visitor.save(slots.rehearsal_notes(deal.rules.game, notes.deal), amended.model_dump_json(), revision) is None:
        return load_notes(deal, visitor)[0]
    return amended
