"""A round of puzzles, saved after every answer and every card of an ending."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from zlib import crc32

from pydantic import ValidationError

from activities import settings, slots
from activities.activity import Tap
from activities.exercise.solving import Solving, resume_solving, start_solving, unfinished_text, work_text
from activities.exercise.tries import SHOW
from activities.practice.dealing import ROUND_LENGTH, due_left, mistakes_left, next_puzzle
from activities.practice.rating import rate_answer
from activities.practice.saved_round import MOST_RESULTS, VERSION, PuzzleResult, SavedRound
from activities.practice.topics import MODE_TITLES, PracticeMode, PracticeTopic
from activities.visitor import Visitor
from engine.cards import MalformedError
from engine.rules import Rules, rules_text
from progress.values import Attempt, Slot, now
from puzzles.catalogue import THEMES
from puzzles.puzzle import Puzzle, parse_puzzle
from puzzles.theme import PuzzleKind
from puzzles.trial import Trial

_SUMMARY_LASTS = timedelta(minutes=15)


@dataclass(frozen=True)
class Round:
    """Each change is saved before it is returned. If another tab has saved first, that tab's round is returned."""

    visitor: Visitor = field(compare=False, repr=False)
    topic: PracticeTopic
    saved: SavedRound
    puzzle: Puzzle | None
    """None once the round is over, as `solving` is."""
    solving: Solving | None
    stored: Slot = field(compare=False, repr=False)
    """The slot as this round last saw it."""
    overtaken: bool = field(default=False, compare=False)
    """Another tab had saved first, and this is the round as that tab left it."""

    @property
    def position(self) -> str:
        saved = self.saved
        if self.solving:
            place = f"{saved.id}.{saved.count} {work_text(self.solving)}"
        else:
            # A round with nothing to retry is dealt anew, under a new id, whenever it is opened.
            place = f"{saved.id} over" if saved.results else "empty"
        return f"{self.topic.slot} {saved.occasion} {place}"

    @property
    def length(self) -> int | None:
        """None for a streak."""
        if self.topic.mode is PracticeMode.MISTAKES:
            left = mistakes_left(self.visitor, self.topic.rules.game, self.saved)
            return min(ROUND_LENGTH, self.saved.count + 1 + sum(puzzle != self.puzzle for puzzle in left))
        if self.topic.mode is PracticeMode.DUE and self.puzzle:
            due = due_left(self.visitor, self.topic.rules, self.saved)
            return min(ROUND_LENGTH, self.saved.count + 1 + sum(theme.id != self.puzzle.theme for theme in due))
        return None if self.topic.mode is PracticeMode.STREAK else ROUND_LENGTH

    @property
    def streak(self) -> int:
        """How many puzzles of a streak have been right."""
        earlier = self.saved.count - sum(not result.right for result in self.saved.results)
        return earlier + 1 if self.solving and self.solving.trial.clean else earlier

    @property
    def breaks_streak(self) -> bool:
        """The present puzzle has been missed, and that ends a streak."""
        trial = self.solving.trial if self.solving and self.topic.mode is PracticeMode.STREAK else None
        return bool(trial and trial.answers and not trial.clean)

    @property
    def counts_for_game_night(self) -> bool:
        """Whether it is of a kind that does, if it goes well."""
        return self.topic.mode in (PracticeMode.NEED, PracticeMode.CHOSEN)

    @property
    def is_fresh_review(self) -> bool:
        """It is at the theme that is most due now, untouched, as a link that names that theme promises."""
        if self.saved.count or not self.puzzle or not self.solving or work_text(self.solving):
            return False
        due = due_left(self.visitor, self.topic.rules, self.saved.model_copy(update={"dealt": now()}))
        return bool(due) and due[0].id == self.puzzle.theme

    def caught_up(self) -> "Round":
        """This very round, unless another tab has saved it since."""
        if self.visitor.load(self.topic.slot) == self.stored:
            return self
        current = open_round(self.visitor, self.topic, self.saved.id)
        return replace(current, overtaken=current.position != self.position)

    def followed(self) -> "Round":
        """From a summary: a new round, unless one has been begun since."""
        current = open_round(self.visitor, self.topic)
        return current if current.puzzle else current.restarted()

    def restarted(self) -> "Round":
        return _new_round(self.visitor, self.topic, self.stored)._written()

    def with_work(self, solving: Solving) -> "Round":
        """After a tap on the present puzzle. Only the first answer is recorded, and a streak has no second."""
        assert self.solving
        if work_text(solving) == work_text(self.solving):
            return replace(self, solving=solving)
        trial = solving.trial
        if trial.answers and not self.solving.trial.answers:
            self._record_attempt(trial)
        if replace(self, solving=solving).breaks_streak:
            solving = solving.tapped(Tap(SHOW.action))
            trial = solving.trial
        work = {"answers": tuple(map(str, trial.answers)), "shown": trial.shown, "played": unfinished_text(solving)}
        saved = self.saved.model_copy(update={"version": VERSION, **work})
        after = replace(self, saved=saved, solving=solving)._written()
        after._record_feats()
        return after

    def advanced(self) -> "Round":
        """At the next puzzle, or the summary. The present puzzle must be over."""
        assert self.solving
        saved = self.saved
        results = (*saved.results, self._result(self.solving.trial))[-MOST_RESULTS:]
        onward = SavedRound(id=saved.id, occasion=saved.occasion, count=saved.count + 1, results=results, dealt=now())
        return _dealt(self.visitor, self.topic, onward, self.stored)._written()

    def _result(self, trial: Trial) -> PuzzleResult:
        grade = trial.exercise.grade(trial.answers[0])
        diagnosis = grade.misconception.id if grade.misconception else None
        return PuzzleResult(puzzle=str(self.puzzle), right=grade.right, misconception=diagnosis)

    def _record_attempt(self, trial: Trial) -> None:
        assert self.puzzle
        if not (theme := THEMES.get(self.puzzle.theme)):
            return
        learner, game, first = self.visitor.learner, self.topic.rules.game, self._result(trial)
        name, answer = f"{self.saved.id}.{self.saved.count}", str(trial.answers[0])
        attempt = Attempt(name, game, theme.kind, theme.id, first.puzzle, answer, first.right, first.misconception)
        if self.topic.mode is PracticeMode.MISTAKES or learner.has_answered(game, theme.id, f"|{trial.exercise}"):
            # A lone puzzle is begun again under the same id.
            another_go = f"{name}.{self.stored.revision}" if self.topic.is_one_puzzle else name
            attempt = replace(attempt, id=another_go, aided=True)
        if learner.record_attempt(attempt) and theme.kind is PuzzleKind.STRATEGY and not attempt.aided:
            rate_answer(self.visitor, self.puzzle, right=first.right)

    def _record_feats(self) -> None:
        """A best streak, or that a whole round has gone well."""
        visitor, mode, game = self.visitor, self.topic.mode, self.topic.rules.game
        if mode is PracticeMode.STREAK:
            visitor.refresh()
            if self.streak > visitor.get(settings.best_streak(game)):
                visitor.set(settings.best_streak(game), self.streak)
        trial = self.solving.trial if self.solving else None
        is_whole = trial and trial.over and self.saved.count + 1 == ROUND_LENGTH
        if trial and is_whole and self.counts_for_game_night and went_well((*self.saved.results, self._result(trial))):
            visitor.set(settings.drilled(game), True)

    def _written(self) -> "Round":
        text = self.saved.model_dump_json()
        revision = self.visitor.save(self.topic.slot, text, self.stored.revision)
        if revision is not None:
            return replace(self, stored=Slot(text, revision))
        stored = self.visitor.load(self.topic.slot)
        theirs = _resumed(self.visitor, self.topic, stored)
        return replace(theirs, overtaken=True) if theirs else replace(self, stored=stored)


def open_round(visitor: Visitor, topic: PracticeTopic, round_id: str = "") -> Round:
    """The summary of the round `round_id`, if it is kept. Or else the round to go on with, or a new one."""
    stored = visitor.load(topic.slot)
    if topic.puzzle:
        return _resumed(visitor, topic, stored) or _unplayed_link(visitor, topic, stored)
    if round_id:
        for text in (stored.text, visitor.load(slots.earlier_round(topic.slot)).text):
            if (finished := _finished(text)) and finished.id == round_id:
                return Round(visitor, topic, finished, None, None, stored)
    return _resumed(visitor, topic, stored) or _new_round(visitor, topic, stored)._written()


def went_well(results: Sequence[PuzzleResult]) -> bool:
    """At least half were right first time."""
    return 2 * sum(result.right for result in results) >= len(results)


def has_tried_daily(visitor: Visitor, rules: Rules) -> bool:
    """Whether today's puzzle has had an answer."""
    topic = PracticeTopic(PracticeMode.DAILY, MODE_TITLES[PracticeMode.DAILY], rules)
    with suppress(ValidationError):
        saved = SavedRound.model_validate_json(visitor.load(topic.slot).text)
        if saved.occasion == _occasion(topic, now()):
            return bool(saved.answers or visitor.learner.attempt(f"{saved.id}.0"))
    return False


def _unplayed_link(visitor: Visitor, topic: PracticeTopic, stored: Slot) -> Round:
    """Nothing is written until it is answered. The first release's one slot for all links may hold work on it."""
    released = _resumed(visitor, topic, visitor.load(slots.practice_round(topic.rules.game, topic.mode)))
    return replace(released, stored=stored) if released else _new_round(visitor, topic, stored)


def _resumed(visitor: Visitor, topic: PracticeTopic, stored: Slot) -> Round | None:
    """None if the text cannot be read, was dealt for another occasion, or is a summary that has had its time."""
    with suppress(ValidationError, MalformedError):
        saved, time = SavedRound.model_validate_json(stored.text), now()
        if saved.occasion != _occasion(topic, time):
            return None
        if saved.puzzle is not None:
            puzzle = parse_puzzle(saved.puzzle).searched_by(visitor.searcher)
            solving = resume_solving(puzzle.exercise, saved.answers, saved.shown, saved.played)
            return Round(visitor, topic, saved, puzzle, solving, stored)
        # With no mistakes there was no round to keep, and there may be some by now.
        if saved.results and time - saved.dealt < _SUMMARY_LASTS:
            return Round(visitor, topic, saved, None, None, stored)
    return None


def _finished(text: str) -> SavedRound | None:
    """The round in a slot's text, if it has reached its summary."""
    with suppress(ValidationError):
        if (saved := SavedRound.model_validate_json(text)).results and saved.puzzle is None:
            return saved
    return None


def _new_round(visitor: Visitor, topic: PracticeTopic, stored: Slot) -> Round:
    """It is not saved yet. The summary that it will replace is put aside, for Back."""
    if _finished(stored.text):
        earlier = slots.earlier_round(topic.slot)
        visitor.save(earlier, stored.text, visitor.load(earlier).revision)
    time = now()
    occasion = _occasion(topic, time)
    # A daily or linked puzzle has one id however often it is opened, so two tabs cannot both give its first answer.
    name = f"{topic.mode}-{crc32(occasion.encode()):x}" if topic.is_one_puzzle else visitor.rng.randbytes(8).hex()
    return _dealt(visitor, topic, SavedRound(id=name, occasion=occasion, dealt=time), stored)


def _dealt(visitor: Visitor, topic: PracticeTopic, saved: SavedRound, stored: Slot) -> Round:
    if not (puzzle := next_puzzle(visitor, topic, saved)):
        return Round(visitor, topic, saved, None, None, stored)
    saved = saved.model_copy(update={"puzzle": str(puzzle)})
    # Read back from its text, so that the puzzle is the very one that a reload will show.
    puzzle = parse_puzzle(str(puzzle)).searched_by(visitor.searcher)
    return Round(visitor, topic, saved, puzzle, start_solving(puzzle.exercise), stored)


def _occasion(topic: PracticeTopic, time: datetime) -> str:
    """The day of a daily puzzle changes at midnight UTC."""
    if topic.puzzle:
        return str(topic.puzzle)
    rules = rules_text(topic.rules)
    return f"{rules} {time.date()}" if topic.mode is PracticeMode.DAILY else rules
