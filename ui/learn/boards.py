"""The steps that are played on the card table: what each shows, and what a tap does to it."""

from abc import ABC, abstractmethod
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise

from engine.actions import Meld, Play, parse_action
from engine.belote.view import BeloteView
from engine.bezique.deal import BeziqueDeal
from engine.board import Phase
from engine.cards import Card, MalformedError
from engine.match import Deal, history
from engine.names import chips
from engine.tricks import Trick, sorted_hand
from lessons.script import alike
from lessons.tabletop import Tabletop
from lessons.tasks import ActTask, PlayTask, ReadTask, Reply
from ui.play.choices import cards_of, choices, pair_choices
from ui.play.scenes import deal_scene, move_scenes
from ui.play.summary import summary_scene
from ui.table.scene import Button, Face, Mark, Message, Row, Scene, is_clockwise, trick_faces, trick_seats
from words.voice import Deck

RETRY, HINT = Button("Try again", "retry", primary=True), Button("Show me", "hint")
_LONGEST_REPLAY = 8


def reading_scene(task: ReadTask, deck: Deck) -> Scene:
    rows = []
    for row in task.rows:
        trump, own = row.display.trump, row.display.deck and Deck(row.display.deck)
        captions = [str(task.rules.points(card, trump)) if trump else "" for card in row.cards]
        faces = (Face(card, caption=caption, deck=own) for card, caption in zip(row.cards, captions, strict=True))
        rows.append(Row(tuple(faces), row.label))
    return Scene(deck, prompt=task.say, rows=tuple(rows))


class Board(ABC):
    """One visit to a step. It lasts until the learner moves to another."""

    def __init__(self, task: PlayTask | ActTask, deck: Deck) -> None:
        self.task, self.deck = task, deck
        self.reply: Reply | None = None
        self.missed = self.hinting = False
        self.lead_in: list[Scene] = []
        """What the table should play through before its next scene."""

    @property
    def solved(self) -> bool:
        return bool(self.reply and self.reply.right)

    def handle(self, word: str) -> None:
        """Take an untrusted action."""
        if self.solved:
            return
        if word in (RETRY.action, HINT.action):
            self.reply, self.hinting = None, self.hinting or (word == HINT.action and self.missed)
            self.restart()
            return
        with suppress(MalformedError):
            self.act(word)
        self.missed = self.missed or bool(self.reply and not self.reply.right)

    def scene(self) -> Scene:
        scene = replace(self.table(), prompt=self.task.say)
        if self.reply:
            message = Message(self.reply.text, "good" if self.solved else "hint" if self.reply.allowed else "bad")
            scene = replace(scene, message=message)
        stuck = self.missed and not self.solved and not self.hinting
        return replace(scene, buttons=scene.buttons + (HINT,) * stuck)

    @abstractmethod
    def restart(self) -> None: ...

    @abstractmethod
    def act(self, word: str) -> None: ...

    @abstractmethod
    def table(self) -> Scene: ...


class PlayBoard(Board):
    task: PlayTask

    def __init__(self, task: PlayTask, deck: Deck) -> None:
        super().__init__(task, deck)
        self.now = task.start

    def restart(self) -> None:
        self.now = self.task.start

    def act(self, word: str) -> None:
        before, action = self.now, parse_action(word)
        if isinstance(action, Play) and not before.over and action.card in before.hands[0]:
            self.now, self.reply = self.task.play(before, action.card)
            self.lead_in = self._replay(before)

    def table(self) -> Scene:
        now = self.now
        if now.over:
            scene = self._showing(now.tricks[-1], tuple(map(Face, self._hand(now))))
            return replace(scene, buttons=(RETRY,) * (not self.solved))
        good = self.task.good_cards(now) if self.hinting else ()
        faces = (
            Face(card, str(card), self.task.step.guided and card not in now.position.legal, _hint(card in good))
            for card in self._hand(now)
        )
        return self._showing(now.trick, tuple(faces), turn=0)

    def _hand(self, table: Tabletop) -> tuple[Card, ...]:
        return sorted_hand(table.rules, self.task.step.trump, table.hands[0])

    def _replay(self, before: Tabletop) -> list[Scene]:
        """The cards played since `before`, one by one."""
        hand, scenes, rules = tuple(map(Face, self._hand(self.now))), [], before.rules
        for whole in (*self.now.tricks, self.now.trick)[len(before.tricks) :]:
            trick = Trick()
            for seat, card in zip(whole.seats, whole.cards, strict=True):
                trick = trick.plus(rules, before.trump, seat, card)
                if card not in before.trick.cards:
                    scenes.append(replace(self._showing(trick, hand), hold=1400 if trick in self.now.tricks else 550))
        return scenes[:-1] if self.now.over or self.now.trick.cards else scenes

    def _showing(self, trick: Trick, hand: tuple[Face, ...], turn: int | None = None) -> Scene:
        rules = self.task.rules
        return Scene(
            self.deck,
            trump=self.task.step.trump,
            led=trick.cards[0].suit if trick.cards else None,
            status="You go first" * (not trick.cards),
            seats=trick_seats(rules, trick_faces(rules, trick), trick.seats[0] if trick.seats else 0, turn),
            clockwise=is_clockwise(rules),
            rows=(Row(hand),),
        )


class ActBoard(Board):
    task: ActTask

    def __init__(self, task: ActTask, deck: Deck) -> None:
        super().__init__(task, deck)
        self.now = task.start
        self.calling: Card | None = None
        self.early = False
        """A card was tapped when the decision is made with a button."""
        self.lead_in = self._replay(task.earlier) if not task.step.deal else []

    def restart(self) -> None:
        self.calling, self.early = None, False

    def act(self, word: str) -> None:
        action, view = parse_action(word.removeprefix("quiet:")), self.task.start.view(0)
        self.calling = self.reply = None
        self.early = isinstance(action, Play) and view.phase is not Phase.PLAY
        if self.early:
            return
        if isinstance(action, Play) and word == str(action.card) and not view.refusal(Play(action.card, call=True)):
            self.calling = action.card
        else:
            self.now, self.reply = self.task.act(action)
            self.lead_in = self._replay(self.task.start)

    def table(self) -> Scene:
        if self.solved:
            return self._result()
        view, answer = self.now.view(0), self.task.step.answer[0]
        wanted = [action for action in view.actions() if self.hinting and alike(action, answer)][:1]
        marks = {card: Mark.HINT for action in wanted for card in cards_of(action)}
        buttons, message = choices(view), Message("This time, tap a button below.", "hint") if self.early else None
        if self.calling and isinstance(view, BeloteView):
            buttons, marks = pair_choices(view, self.calling), {self.calling: Mark.NOTE}
            message = Message(f"You are playing {chips([self.calling])}. Do you say anything?")
        scene = self._without_score(deal_scene(view, self.deck, marks=marks))
        if not self.task.step.guided:
            rows = (replace(row, faces=tuple(replace(face, dim=False) for face in row.faces)) for row in scene.rows)
            scene = replace(scene, rows=tuple(rows))
        buttons = tuple(replace(button, primary=button.action in map(str, wanted)) for button in buttons)
        if buttons and self.reply:
            buttons = (RETRY,)
        # The opponent's melds were shown as they were made. Now the words need their room.
        return replace(scene, above=(), buttons=buttons, message=message)

    def _result(self) -> Scene:
        now = self.now
        if now.over and now.tricks:
            return summary_scene(now, self.deck)
        finished = len(now.tricks) > len(self.task.start.tricks) and not now.trick.cards
        drawn = set(now.hands[0]) - set(self.task.start.hands[0])
        scene = deal_scene(now.view(0), self.deck, finished=finished, marks=dict.fromkeys(drawn, Mark.NOTE))
        rows = (replace(row, faces=tuple(replace(f, action=None, dim=False) for f in row.faces)) for row in scene.rows)
        melded = any(move.seat and isinstance(move.action, Meld) for move in now.moves[len(self.task.start.moves) :])
        return self._without_score(replace(scene, above=scene.above * melded, rows=tuple(rows)))

    def _without_score(self, scene: Scene) -> Scene:
        """Only Bezique's score moves during a deal."""
        return scene if isinstance(self.now, BeziqueDeal) else replace(scene, status="")

    def _replay(self, since: Deal) -> list[Scene]:
        """The moves made since then, without words: the lesson does the talking."""
        moves = self.now.moves[len(since.moves) :]
        if not moves or len(moves) > _LONGEST_REPLAY:
            return []
        views = [deal.view(0) for deal in history(self.now)][len(since.moves) :]
        scenes = [
            replace(self._without_score(scene), above=(), message=None, hold=min(scene.hold, 1300))
            for move, (before, after) in zip(moves, pairwise(views), strict=True)
            for scene in move_scenes(before, move, after, self.deck)[:1]
        ]
        return scenes[:-1]


def _hint(wanted: bool) -> Mark | None:
    return Mark.HINT if wanted else None
