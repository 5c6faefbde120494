"""A match in a slot: the learner in one seat, bots in the others, and every move saved before it is shown."""

from dataclasses import dataclass, field, replace
from hashlib import sha256
from random import Random
from typing import Literal, NamedTuple
from zlib import crc32

from activities import settings
from activities.slots import SlotKey
from activities.visitor import Visitor
from coach.advice import choose, is_slow
from engine.actions import Action, Move
from engine.layout import shuffled
from engine.match import Deal, Match, View, forced_action
from engine.record import read_record, write_record
from engine.rules import Game, Rules

LEARNER = 0
"""The learner's seat."""

Mode = Literal["guided", "rehearsal"]
"""As it is written in addresses and among the finished games."""


class SeenMove(NamedTuple):
    """A move, between the learner's views before and after it."""

    before: View
    move: Move
    after: View


@dataclass(frozen=True)
class SavedMatch:
    visitor: Visitor = field(compare=False, repr=False)
    slot: SlotKey
    mode: Mode
    match: Match
    revision: int = 0
    """The slot's revision when it was last read or written."""
    new_moves: tuple[SeenMove, ...] = ()
    """Those that have been made in answer to the last tap."""
    overtaken: bool = False
    """Another tab had saved first, and this is the match as that tab left it."""

    @property
    def deal(self) -> Deal:
        return self.match.deal

    @property
    def view(self) -> View:
        return self.deal.view(LEARNER)

    @property
    def game(self) -> Game:
        return self.match.rules.game

    @property
    def position(self) -> str:
        return f"{self.slot}.{self.revision}"

    @property
    def waiting(self) -> bool:
        """Whether the next move is one that the learner need not make."""
        deal = self.deal
        return not deal.over and (deal.turn != LEARNER or self._automatic_action(self.view) is not None)

    def without_news(self) -> "SavedMatch":
        return replace(self, new_moves=(), overtaken=False)

    def moved_on(self) -> "SavedMatch | None":
        """The match as another tab has left it, or else after the bot that it waits for. None if the learner is to act.

        Raises MalformedError if what is saved cannot be read.
        """
        if (current := self._reloaded()).revision != self.revision:
            return current
        return current.continued_from(current.match, may_think=True) if current.waiting else None

    def played(self, action: Action) -> "SavedMatch":
        """After the learner's move and the quick replies. Raises IllegalError."""
        return self._applied(action)._with_replies(may_think=False).written()

    def continued_from(self, match: Match, *, may_think: bool = False) -> "SavedMatch":
        """Go to `match`, and play on until the learner or a slow bot must decide. With `may_think`, one slow bot does.

        Nothing is written if this changes nothing.
        """
        after = replace(self, match=match)._with_replies(may_think)
        return after if after.match is self.match else after.written()

    def written(self) -> "SavedMatch":
        """Save the match. If another tab has saved first, the result is that tab's match, `overtaken`."""
        # Filed first: the save is what lets the match be replaced.
        if self.mode == "guided" and self.deal.winner is not None:
            self.file_as_finished()
        revision = self.visitor.save(self.slot, write_record(self.match), self.revision)
        return self._reloaded() if revision is None else replace(self, revision=revision)

    def file_as_finished(self) -> None:
        """Put the match among the learner's past games. Doing so again changes nothing."""
        start = write_record(_restarted(self.match))
        self.visitor.learner.finish_game(fingerprint(self.mode + start), self.game, self.mode, write_record(self.match))

    def _automatic_action(self, view: View) -> Action | None:
        """A rehearsal leaves even the turns that hold no decision to the learner, who must notice that."""
        return None if view.seat == LEARNER and self.mode == "rehearsal" else forced_action(view)

    def _with_replies(self, may_think: bool) -> "SavedMatch":
        current, level = self, self.visitor.get(settings.LEVEL)
        while not current.deal.over:
            view = current.deal.view(current.deal.turn)
            action = self._automatic_action(view)
            if action is None:
                if view.seat == LEARNER or (is_slow(level) and not may_think):
                    break
                action, may_think = choose(view, level, seed_of(view), self.visitor.searcher), False
            current = current._applied(action)
        return current

    def _applied(self, action: Action) -> "SavedMatch":
        match = self.match.apply(action)
        before = self.new_moves[-1].after if self.new_moves else self.view
        seen = SeenMove(before, match.deal.moves[-1], match.deal.view(LEARNER))
        return replace(self, match=match, new_moves=(*self.new_moves, seen))

    def _reloaded(self) -> "SavedMatch":
        text, revision = self.visitor.load(self.slot)
        if revision == self.revision:
            return self.without_news()
        # With no text the learner has deleted their data, and this tab must not bring its moves back.
        match = read_record(text) if text else _restarted(self.match)
        return replace(self, match=match, revision=revision, new_moves=(), overtaken=bool(text))


def new_match(rules: Rules, rng: Random) -> Match:
    """The player before the learner deals, so that a first visit opens on the learner's turn."""
    return Match.start(rules, shuffled(rules, (LEARNER - 1) % rules.players, rng))


def new_match_for(visitor: Visitor, game: Game) -> Match:
    """Under the visitor's rules as they are now, whichever tab has changed them."""
    visitor.refresh()
    return new_match(visitor.rules(game), visitor.rng)


def next_deal(match: Match, rng: Random) -> Match:
    return match.next_deal(shuffled(match.rules, match.deal.first, rng))


def replay_from(origin: Match) -> Match:
    """Where a shared game starts again: at the position that was shared, or at its first card if that was an end."""
    return _restarted(origin) if origin.deal.over else origin


def fingerprint(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:16]


def seed_of(view: View) -> int:
    """A seed from what the seat can see, so that bots answer the same position alike for everybody."""
    return crc32(str((view.hand, view.plays)).encode())


def _restarted(match: Match) -> Match:
    return Match((match.deals[0].restarted(),))
