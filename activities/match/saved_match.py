"""A match in a slot: the learner in one seat, bots in the others, and every move saved before it is shown."""

from dataclasses import dataclass, field
from functools import reduce
from random import Random
from typing import Literal, NamedTuple, Self
from zlib import crc32

from activities import settings, slots
from activities.played_deals import file_finished_deals
from activities.slots import SlotKey, fingerprint
from activities.visitor import Visitor
from coach.advice import Level, choose, is_slow
from coach.experts import needs_search
from coach.signals import Signals
from engine.actions import Action, Declare, Draw, Move, Play
from engine.board import Phase
from engine.frozen import replace
from engine.layout import Layout, shuffled
from engine.match import Deal, Match, View, forced_action
from engine.record import read_record, write_record
from engine.rules import Game, Rules

LEARNER = 0
"""The learner's seat."""

Mode = Literal["guided", "rehearsal", "daily"]
"""As it is written in addresses and among the finished games."""

_PAST_GAMES_COMPARED = 20


class Bots(NamedTuple):
    """How the other players play."""

    level: Level
    signals: Signals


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
    origin: Match | None = None
    """The position that a link, a record or a past game opened. None for the learner's own match."""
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
    def bots(self) -> Bots:
        return Bots(self.visitor.get(settings.LEVEL), self.visitor.get(settings.SIGNALS))

    @property
    def position(self) -> str:
        # The moves that lead from a link to the learner's first turn are not saved, so no revision counts them.
        unsaved = "" if self.revision else f".{len(self.deal.moves)}.{seed_of(self.view)}"
        return f"{self.slot}.{self.revision}{unsaved}"

    @property
    def waiting(self) -> bool:
        """Whether the next move is one that the learner need not make."""
        deal = self.deal
        return not deal.over and (deal.turn != LEARNER or self.automatic_action(self.view) is not None)

    def without_news(self) -> Self:
        return replace(self, new_moves=(), overtaken=False)

    def moved_on(self) -> "SavedMatch | None":
        """The match as another tab has left it, or else after the bot that it waits for. None if the learner is to act.

        Raises MalformedError if what is saved cannot be read.
        """
        if (current := self._reloaded()).revision != self.revision:
            return current
        return current.continued_from(current.match, may_think=True) if current.waiting else None

    def played(self, *actions: Action) -> "SavedMatch":
        """After the learner's moves, all or none, and the quick replies. Raises IllegalError."""
        return self._replaced_by(reduce(SavedMatch._applied, actions, self)._with_replies(may_think=False))

    def continued_from(self, match: Match, *, may_think: bool = False) -> "SavedMatch":
        """Go to `match`, and play on until the learner or a slow bot must decide. With `may_think`, one slow bot does.

        Nothing is written if this changes nothing.
        """
        after = replace(self, match=match)._with_replies(may_think)
        return after if after.match is self.match else self._replaced_by(after)

    def looked_at(self) -> Self:
        """After the quick bots' moves, with nothing written: they would make the same ones again."""
        return self._with_replies(may_think=False)

    def undone(self) -> "SavedMatch":
        """Back at the learner's last decision. A result that is taken back leaves the past games."""
        earlier = self.match.undo(LEARNER)
        if self.automatic_action(earlier.deal.view(LEARNER)):
            earlier = earlier.undo(LEARNER)
        after = self.continued_from(earlier)
        if self.deal.winner is not None and after.deal.winner is None and not after.overtaken:
            self.visitor.learner.remove_game(self._past_game_id)
        if self.deal.over and not after.deal.over and not after.overtaken:
            after._file_deals()
        return after

    def written(self) -> "SavedMatch":
        """Save the match. If another tab has saved first, the result is that tab's match, `overtaken`."""
        revision = self.visitor.save(self.slot, write_record(self.match), self.revision, disposable=self.is_unplayed)
        if revision is None:
            return self._reloaded()
        if self.mode == "guided" and self.deal.winner is not None:
            self.file_as_finished()
        if self.deal.over:
            self._file_deals()
        return replace(self, revision=revision)

    def file_as_finished(self) -> None:
        """Put the match among the learner's past games, unless it only goes over a game that was finished before."""
        if not self._repeats_a_finished_game():
            self.visitor.learner.replace_game(self._past_game_id, self.game, self.mode, write_record(self.match))

    @property
    def is_unplayed(self) -> bool:
        """Whether this is a link or a record in which the learner has decided nothing."""
        if not self.origin:
            return False
        start = replay_from(self.origin)
        if _layouts(self.match) != _layouts(start) or len(self.deal.moves) < len(start.deal.moves):
            return False
        since = self.deal.moves[len(start.deal.moves) :]
        return all(action in (Declare(), Draw()) for seat, action in since if seat == LEARNER)

    @property
    def _past_game_id(self) -> str:
        """An own match has one entry. A link can be played many times, and may begin with an own match's cards."""
        if self.origin:
            return fingerprint(self.slot + write_record(self.match))
        return fingerprint(self.mode + write_record(_restarted(self.match)))

    def _file_deals(self) -> None:
        """Only the learner's own match and their play from a link have such an entry, and a replay has none."""
        if self.mode != "guided" or (not self.origin and self.slot != slots.guided_match(self.game)):
            return
        if self.deal.winner is not None or not (self.is_unplayed or self._repeats_a_finished_game()):
            file_finished_deals(self.visitor, self.slot, self.match)

    def _repeats_a_finished_game(self) -> bool:
        """It has no deal that its finished origin lacks, or it is a past game move for move."""
        if not self.origin:
            return False
        if self.origin.deal.winner is not None and set(_layouts(self.match)) <= set(_layouts(self.origin)):
            return True
        latest = self.visitor.learner.finished_games(self.game, limit=_PAST_GAMES_COMPARED)
        return write_record(self.match) in (past.record for past in latest)

    def _replaced_by(self, after: "SavedMatch") -> "SavedMatch":
        """Save `after`. A pasted record that has been played from is then kept for good."""
        if self.origin and (self.is_unplayed or not self.revision) and not after.is_unplayed:
            self.visitor.learner.keep(slots.pasted_record(fingerprint(write_record(self.origin))))
        return after.written()

    def automatic_action(self, view: View) -> Action | None:
        """A rehearsal leaves even the turns that hold no decision to the learner, who must notice that."""
        if view.seat != LEARNER:
            return forced_action(view)
        if self.mode == "rehearsal":
            return None
        is_last_card = view.phase is Phase.PLAY and len(view.hand) == 1 and not view.can_call(view.hand[0])
        if is_last_card and self.visitor.get(settings.LAST_CARD_PLAYS_ITSELF):
            return Play(view.hand[0])
        return forced_action(view)

    def _with_replies(self, may_think: bool) -> Self:
        current, (level, signals), has_thought = self, self.bots, False
        while not current.deal.over:
            view = current.deal.view(current.deal.turn)
            action = self.automatic_action(view)
            if action is None:
                thinks = is_slow(level) and needs_search(view)
                if view.seat == LEARNER or (is_slow(level) and not may_think) or (thinks and has_thought):
                    break
                action = choose(view, level, seed_of(view) if thinks else 0, self.visitor.searcher, signals)
                has_thought = has_thought or thinks
            current = current._applied(action)
        return current

    def _applied(self, action: Action) -> Self:
        match = self.match.apply(action)
        before = self.new_moves[-1].after if self.new_moves else self.view
        seen = SeenMove(before, match.deal.moves[-1], match.deal.view(LEARNER))
        return replace(self, match=match, new_moves=(*self.new_moves, seen))

    def _reloaded(self) -> "SavedMatch":
        text, revision = self.visitor.load(self.slot)
        if revision == self.revision:
            return self.without_news()
        # With no text the learner has deleted their data, and this tab must not bring its moves back.
        match = read_record(text) if text else self.origin or _restarted(self.match)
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


def seed_of(view: View) -> int:
    """A seed from what the seat can see, so that bots answer the same position alike for everybody."""
    return crc32(str((view.hand, view.plays)).encode())


def _layouts(match: Match) -> list[Layout]:
    return [deal.layout for deal in match.deals]


def _restarted(match: Match) -> Match:
    return Match((match.deals[0].restarted(),))
