"""The learner deals on the card table, by buttons and by tapping seats. A slip is explained, and taken back."""

from dataclasses import dataclass, replace
from typing import Self

from activities.activity import Tap
from activities.address import rule_href
from activities.exercise.framing import NO_FRAMING, Framing
from activities.exercise.tries import SHOW, praise, show_buttons, with_answer
from activities.scene import Button, Feedback, Scene, Seat, Tone
from activities.table_scene import table_scene
from engine import dealers_turn as moves
from engine.dealers_turn import ChoreKind, DealingProgress
from engine.tricks import Trick
from puzzles.exercise import Answer
from puzzles.exercises.dealing import Dealing
from puzzles.trial import Trial
from words.message import Message, alone, counted, in_context, paragraphs, sentences
from words.rows import Face
from words.voice import Deck

_AT_A_SEAT = (
    *(ChoreKind.FIND_CUTTER, ChoreKind.GIVE_PACKET, ChoreKind.FIND_FIRST),
    *(ChoreKind.GIVE_TURN_UP, ChoreKind.FIND_NEXT),
)


@dataclass(frozen=True)
class SolvingDealing:
    dealing: Dealing
    trial: Trial
    place: str = ""
    """The moves that stand."""
    has_slipped: bool = False
    """The last tap was a slip."""

    @property
    def progress(self) -> DealingProgress:
        if self.trial.over:
            return self.dealing.progress((self.trial.answers[-1] if self.trial.solved else self.dealing.key).choice)
        return self.dealing.progress(self.place)

    def tapped(self, tap: Tap) -> Self:
        if self.trial.over or not self.scene(Deck.STANDARD).offers(tap.action):
            return self
        if tap.action == SHOW.action:
            return type(self)(self.dealing, replace(self.trial, shown=True))
        made = " ".join((*self.progress.moves, tap.action))
        after = self.dealing.progress(made)
        if after.due is None:
            return type(self)(self.dealing, with_answer(self.trial, Answer(choice=made)))
        if len(after.done) == len(self.progress.done):
            return replace(self, trial=with_answer(self.trial, Answer(choice=made)), has_slipped=True)
        return type(self)(self.dealing, self.trial, made)

    def scene(self, deck: Deck, framing: Framing = NO_FRAMING) -> Scene:
        dealing, progress = self.dealing, self.progress
        scene = replace(_table(dealing, progress, deck), status=framing.status)
        if progress.due is None:
            told = sentences(praise(self.trial) if self.trial.solved else None, dealing.explanation.text)
            tone: Tone = "good" if self.trial.solved else "plain"
            rule = rule_href(dealing.rules.game, dealing.explanation.entry)
            return replace(scene, feedback=Feedback(paragraphs(told, framing.outro), tone, rule), buttons=framing.after)
        if self.has_slipped:
            slip = dealing.consequence(self.trial.answers[-1])
            scene = replace(scene, feedback=Feedback(sentences(Message("**Not quite.**"), slip), "bad"))
        intro = None if progress.done else framing.intro or dealing.prompt
        prompt = sentences(intro, dealing.question(progress))
        return replace(scene, prompt=prompt, buttons=_buttons(progress), tools=show_buttons(self.trial))


def _table(dealing: Dealing, progress: DealingProgress, deck: Deck) -> Scene:
    rules, due = dealing.rules, progress.due
    at_first = 0 if dealing.taker is None else rules.first_cards

    def dress(number: int, seat: Seat) -> Seat:
        packets = [packet for packet in progress.given if packet.seat == number]
        return replace(
            seat,
            backs=at_first + sum(packet.cards for packet in packets if not packet.apart),
            apart=sum(packet.cards for packet in packets if packet.apart),
            dealt=number == moves.DEALER,
            took=number == dealing.taker,
            turn=bool(due and due.kind is ChoreKind.SIZE_PACKET and due.packet and due.packet.seat == number),
            action=moves.to_seat(number) if due and due.kind in _AT_A_SEAT else "",
        )

    scene = table_scene(rules, deck, None, Trick(), viewer=moves.DEALER, dress=dress)
    is_turned_up = progress.has_done(ChoreKind.TURN_UP) or bool(due and due.kind is ChoreKind.GIVE_TURN_UP)
    return replace(
        scene,
        turn_up=Face(dealing.turn_up) if dealing.turn_up and is_turned_up else None,
        stock=len(rules.pack) - sum(seat.backs + seat.apart for seat in scene.seats),
    )


def _buttons(progress: DealingProgress) -> tuple[Button, ...]:
    assert progress.due
    kind = progress.due.kind
    if kind in _AT_A_SEAT:
        return ()
    if kind in (ChoreKind.SHUFFLE, ChoreKind.OFFER_CUT):
        return (
            Button(in_context("button", "Deal"), moves.DEAL),
            Button(Message("Offer the cut"), moves.CUT),
            Button(in_context("button", "Shuffle"), moves.SHUFFLE, disabled=kind is ChoreKind.OFFER_CUT),
        )
    if kind is ChoreKind.SIZE_PACKET:
        return tuple(Button(alone(size), moves.by_size(size)) for size in moves.PACKET_SIZES)
    each = counted("{count} each", "{count} each")
    sizes = tuple(Button(each.filled(count=size), moves.by_size(size)) for size in moves.PACKET_SIZES)
    if not progress.given:
        return sizes
    turn = Button(Message("Turn a card up"), moves.TURN, disabled=progress.has_done(ChoreKind.TURN_UP))
    return (*sizes, turn, Button(Message("I have finished"), moves.STOP))


def resume_dealing(dealing: Dealing, trial: Trial, place: str) -> SolvingDealing:
    """Only as much of `place` is kept as is right and unfinished."""
    progress = dealing.progress(place)
    return SolvingDealing(dealing, trial, " ".join(progress.moves) if progress.due and not trial.over else "")
