"""A match in progress: the learner in seat 0, bots in the others, and every move saved before it is shown."""

from dataclasses import dataclass, field
from hashlib import sha256
from random import Random
from zlib import crc32

from coach.advice import Level, choose, is_slow
from engine.actions import Action, Move
from engine.layout import shuffled
from engine.match import Deal, Match, View, forced_action
from engine.record import read_record, write_record
from engine.rules import Rules
from ui.visitor import learner

Step = tuple[View, Move, View]
"""A move, between the learner's views before and after it."""


def new_match(rules: Rules) -> Match:
    """The player before the learner deals, so that a first visit opens on the learner's turn."""
    return Match.start(rules, shuffled(rules, rules.players - 1, Random()))


def next_deal(match: Match) -> Match:
    return match.next_deal(shuffled(match.rules, match.deal.first, Random()))


def fingerprint(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:16]


def keep(match: Match, mode: str) -> None:
    """File a match among the learner's past games, once."""
    first = write_record(Match((match.deals[0].restarted(),)))
    learner().finish_game(fingerprint(mode + first), match.rules.game, mode, write_record(match))


def seed_of(view: View) -> int:
    """A seed from what the seat can see, so that bots answer the same position alike for everybody."""
    return crc32(str((view.hand, view.plays)).encode())


@dataclass
class Sitting:
    slot: str
    match: Match
    prompted: bool = True
    """Whether the learner is spared the turns that hold no decision."""
    revision: int = 0
    steps: list[Step] = field(default_factory=list)
    """The moves made since the table was last drawn."""

    @property
    def deal(self) -> Deal:
        return self.match.deal

    @property
    def position(self) -> str:
        return f"{self.slot}.{self.revision}"

    @property
    def waiting(self) -> bool:
        """Whether the next move is one that the learner need not make."""
        deal = self.deal
        return not deal.over and (deal.turn != 0 or (self.prompted and forced_action(deal.view(0)) is not None))

    def catch_up(self) -> bool:
        """Take over what is saved, if another tab has changed it, and say whether it had.

        Raises MalformedError if what is saved cannot be read.
        """
        text, revision = learner().load(self.slot)
        if revision == self.revision:
            return False
        # With no text the learner has deleted their data, and this tab must not bring its moves back.
        self.match = read_record(text) if text else Match((self.match.deals[0].restarted(),))
        self.revision, self.steps = revision, []
        return bool(text)

    def play(self, action: Action, level: Level) -> bool:
        """Make the learner's move and the quick replies. Raises IllegalError. False if another tab got there first."""
        return self.go_on(self._moved(self.match, action), level)

    def go_on(self, match: Match, level: Level, think: bool = False) -> bool:
        """Go to `match`, play on while no slow bot need think (with `think`, one may), and save."""
        while not match.deal.over:
            view = match.deal.view(match.deal.turn)
            action = forced_action(view) if view.seat or self.prompted else None
            if not action:
                if not view.seat or (is_slow(level) and not think):
                    break
                action, think = choose(view, level, seed_of(view)), False
            match = self._moved(match, action)
        # Filed first: the save is what lets the match be replaced.
        if self.prompted and match.deal.winner is not None:
            keep(match, "guided")
        revision = learner().save(self.slot, write_record(match), self.revision)
        if revision is None:
            self.catch_up()
            return False
        self.match, self.revision = match, revision
        return True

    def _moved(self, match: Match, action: Action) -> Match:
        after = match.apply(action)
        before = self.steps[-1][2] if self.steps else match.deal.view(0)
        self.steps.append((before, after.deal.moves[-1], after.deal.view(0)))
        return after
