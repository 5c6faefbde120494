"""An ending, played card by card. A try is a whole ending, so a wrong card is answered on the table, not in words."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from activities.activity import Tap
from activities.address import rule_href
from activities.blocks import Heading
from activities.exercise.framing import NO_FRAMING, Framing
from activities.exercise.tries import SHOW, praise, show_buttons, with_answer
from activities.scene import Button, Feedback, Scene, Seat
from activities.table_scene import table_scene
from activities.trick_list import played_tricks
from engine.cards import Card, Cards
from engine.open_play import OpenPlay
from engine.reasons import Reason
from puzzles.exercise import Answer
from puzzles.strategy.endings import Ending
from puzzles.trial import Trial
from words.message import Message, paragraphs, sentences
from words.reasons import say
from words.rows import CardRow, Face, row_of
from words.voice import Deck

TRY_AGAIN = Button(Message("Try again"), "again", primary=True)
_CARD_HOLD, _TRICK_HOLD = 600, 1400


@dataclass(frozen=True)
class SolvingEnding:
    ending: Ending
    trial: Trial
    cards_played: Cards = ()
    """The learner's cards in the try that is on the table. Empty once the trial is over."""
    refusal: Reason | None = None
    """Why the card that was just tapped may not be played."""
    animate_from: int | None = None
    """How many cards had been played before the last tap, if that tap played any."""

    @cached_property
    def play(self) -> OpenPlay:
        """The cards as they now lie."""
        if self.trial.shown:
            return self.ending.solution
        return self.ending.played(self.trial.answers[-1] if self.trial.over else Answer(self.cards_played))

    def tapped(self, tap: Tap) -> Self:
        if self.trial.over:
            return self
        if tap.action == TRY_AGAIN.action and self.play.over:
            return type(self)(self.ending, self.trial)
        if tap.action == SHOW.action and self.trial.answers:
            return type(self)(self.ending, replace(self.trial, shown=True), animate_from=0)
        card = next((card for card in self.play.hands[0] if str(card) == tap.action), None)
        return self._after(card) if card else self

    def scene(self, deck: Deck, framing: Framing = NO_FRAMING) -> Scene:
        def framed(scene: Scene) -> Scene:
            return replace(scene, prompt=paragraphs(framing.intro, self.ending.prompt), status=framing.status)

        scene = self._verdict_scene(deck, framing) if self.play.over else self._turn_scene(deck)
        plays = self.play.plays
        counts = () if self.animate_from is None else range(self.animate_from + 1, len(plays) + 1)
        lead_in = (_table(self.ending.start.play_all(plays[:count]), deck, in_passing=True) for count in counts)
        return replace(framed(scene), lead_in=tuple(map(framed, lead_in)))

    def _after(self, card: Card) -> Self:
        if refusal := self.play.position.judge(card):
            return replace(self, refusal=refusal, animate_from=None)
        answer, trial = Answer((*self.cards_played, card)), self.trial
        if self.ending.played(answer).over:
            trial = with_answer(trial, answer)
        return type(self)(self.ending, trial, () if trial.over else answer.cards, animate_from=len(self.play.plays))

    def _turn_scene(self, deck: Deck) -> Scene:
        if self.refusal:
            feedback = Feedback(say(self.refusal), "bad", rule_href(self.ending.rules.game, self.refusal.rule))
        elif self.cards_played:
            feedback = Feedback(Message("You have {points} so far. **Your turn.**", points=self.play.points[0]))
        else:
            feedback = Feedback(Message("**Your lead.**"))
        return replace(_table(self.play, deck), feedback=feedback, tools=show_buttons(self.trial))

    def _verdict_scene(self, deck: Deck, framing: Framing) -> Scene:
        """With the hands as they began, so that the words can be followed on the cards."""
        ending, trial = self.ending, self.trial
        if trial.shown:
            feedback = Feedback(ending.explanation.text)
        elif trial.over:
            feedback = Feedback(sentences(praise(trial), ending.explanation.text), "good")
        else:
            feedback = Feedback(sentences(Message("**Not quite.**"), ending.consequence(trial.answers[-1])), "bad")
        first_number = ending.rules.tricks_in_deal - len(ending.hands[0]) + 1
        tricks = played_tricks(ending.rules, ending.trump, self.play.tricks, first_number=first_number)
        return replace(
            _table(ending.start, deck),
            rows=(row_of(ending.start.hands[0]),),
            feedback=feedback,
            buttons=framing.after if trial.over else (TRY_AGAIN, SHOW),
            blocks=(Heading(Message("How it went")), tricks),
        )


def _table(play: OpenPlay, deck: Deck, *, in_passing: bool = False) -> Scene:
    """`in_passing` is for an animation: a trick that has just ended still lies there, and no card is dimmed."""
    rules, hand = play.rules, play.hands[0]
    trick_ended = in_passing and not play.trick.cards
    legal = hand if in_passing else play.position.legal

    def with_open_hand(number: int, seat: Seat) -> Seat:
        is_open = number != 0 and play.hands[number]
        return replace(seat, shows=row_of(play.hands[number])) if is_open else seat

    scene = table_scene(
        rules,
        deck,
        play.trump,
        play.tricks[-1] if trick_ended else play.trick,
        viewer=0,
        turn=None if trick_ended else play.turn,
        rows=[CardRow(tuple(Face(card, str(card), dim=card not in legal) for card in hand))],
        dress=with_open_hand,
    )
    return replace(scene, hold=_TRICK_HOLD if trick_ended else _CARD_HOLD)
