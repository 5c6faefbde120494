"""What a rehearsal may add on either side of the play: dealing the cards, and writing the score."""

from typing import Literal, NamedTuple

from activities import settings
from activities.exercise.solving import Solving, read_work
from activities.families import scorer_for
from activities.match.notes import RehearsalNotes
from activities.visitor import Visitor
from engine.dealers_turn import ChoreKind, turns_a_card_up
from engine.dealing import last_packets
from engine.match import Deal
from engine.rules import Game
from lessons.catalogue import lesson
from lessons.standing import steps_left
from puzzles.exercise import Exercise
from puzzles.exercises.dealing import Dealing
from words.message import Message

ChoreName = Literal["dealing", "last_cards", "scoring"]
"""Each is the field of the notes that keeps the work on it."""


class DealingSlip(NamedTuple):
    kind: ChoreKind
    """What was due."""
    correction: Message


class RehearsalChore(NamedTuple):
    name: ChoreName
    solving: Solving

    @property
    def is_done(self) -> bool:
        """A slip in dealing is put right at once, but the score is written only once."""
        trial = self.solving.trial
        return bool(trial.answers) if self.name == "scoring" else trial.over

    @property
    def slips(self) -> list[DealingSlip]:
        """One for each step of the dealing that went wrong, however many tries it then took."""
        dealing, by_step = self.solving.trial.exercise, dict[int, DealingSlip]()
        assert isinstance(dealing, Dealing)
        for answer in self.solving.trial.answers:
            if (progress := dealing.progress(answer.choice)).due:
                by_step.setdefault(len(progress.done), DealingSlip(progress.due.kind, dealing.consequence(answer)))
        return [*by_step.values()]


def wants_chores(visitor: Visitor, game: Game) -> bool:
    """As the learner last chose. Until they choose, from when they have finished the lesson on dealing."""
    if (chosen := visitor.get(settings.rehearses_chores(game))) is not None:
        return chosen
    return not steps_left(lesson(f"{game}-dealing"), visitor.rules(game), visitor.learner.steps_done())


def chores_so_far(deal: Deal, notes: RehearsalNotes) -> list[RehearsalChore]:
    """Those that have come up, done or not. The learner is the dealer, in seat 0."""
    if not notes.has_chores:
        return []
    rules = deal.rules
    turn_up = deal.layout.rest[0] if turns_a_card_up(rules) else None
    chores = [RehearsalChore("dealing", read_work(Dealing(rules, turn_up), notes.dealing))]
    if deal.taker is not None and last_packets(rules, deal.dealer, deal.taker):
        chores.append(RehearsalChore("last_cards", read_work(Dealing(rules, turn_up, deal.taker), notes.last_cards)))
    if notes.count is not None and (scoring := _scoring(deal)):
        chores.append(RehearsalChore("scoring", read_work(scoring, notes.scoring)))
    return chores


def _scoring(deal: Deal) -> Exercise | None:
    """None for a deal that was not played out."""
    if not deal.trump or len(deal.tricks) < deal.rules.tricks_in_deal:
        return None
    return scorer_for(deal).writing_down()
