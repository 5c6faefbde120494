"""A round of puzzles, saved after every answer."""

import secrets
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import timedelta
from random import Random
from typing import Annotated, Literal
from zlib import crc32

from pydantic import AwareDatetime, BaseModel, ConfigDict, Field, ValidationError

from engine.cards import MalformedError
from engine.rules import Game, rules_for, rules_text
from progress.learner import Learner
from progress.values import Attempt, now
from puzzles.catalogue import THEMES, generate, looks, themes_for
from puzzles.puzzle import Puzzle, parse_puzzle
from puzzles.trial import Trial, read_answer
from ui.practice import plan
from ui.practice.topics import Mode, Topic

LENGTH = 8
_KEPT = 12
_SUMMARY_LASTS = timedelta(minutes=15)


class Result(BaseModel):
    model_config = ConfigDict(frozen=True)

    puzzle: str
    right: bool
    misconception: str | None = None


class Saved(BaseModel):
    model_config = ConfigDict(frozen=True)

    version: Literal[1] = 1
    id: Annotated[str, Field(pattern=r"^[a-z0-9-]{1,40}$")]
    occasion: str
    """What the round was dealt for: the rules, and the day or the link. If that changes, a new round begins."""
    count: Annotated[int, Field(ge=0, lt=10**6)] = 0
    """How many puzzles came before the present one."""
    results: Annotated[tuple[Result, ...], Field(max_length=_KEPT)] = ()
    puzzle: str | None = None
    """None once the round is over."""
    dealt: AwareDatetime = Field(default_factory=now)
    """When the present puzzle was dealt, or the round ended."""
    answers: Annotated[tuple[str, ...], Field(max_length=_KEPT)] = ()
    shown: bool = False


class Round:
    """The round that is saved for a topic, or a new one if there is none that can be read."""

    def __init__(self, learner: Learner, topic: Topic) -> None:
        self.learner, self.topic = learner, topic
        if not self._load():
            self.restart()

    @property
    def length(self) -> int | None:
        """None for a streak."""
        if self.topic.mode is Mode.MISTAKES:
            return min(
                LENGTH, self.saved.count + 1 + sum(1 for one in self._mistakes(self.saved) if one != self.puzzle)
            )
        return None if self.topic.mode is Mode.STREAK else LENGTH

    @property
    def streak(self) -> int:
        """How many puzzles of a streak have been right."""
        missed = sum(not result.right for result in self.saved.results)
        return self.saved.count - missed + bool(self.trial and self.trial.clean)

    def restart(self) -> None:
        topic, occasion = self.topic, self._occasion()
        # A daily or linked puzzle has one id however often it is opened, so only its first answer is ever recorded.
        name = f"{topic.mode}-{crc32(occasion.encode()):x}" if topic.single else secrets.token_hex(8)
        self._deal(Saved(id=name, occasion=occasion))

    def record(self, trial: Trial) -> None:
        """Keep the tries at the present puzzle. Only the first is graded for the schedule."""
        assert self.puzzle
        game, theme = self.topic.rules.game, THEMES.get(self.puzzle.theme)
        if theme and len(trial.answers) == 1 and not trial.shown:
            first = _result(self.puzzle, trial)
            name, answer = f"{self.saved.id}.{self.saved.count}", str(trial.answers[0])
            attempt = Attempt(name, game, theme.kind, theme.id, first.puzzle, answer, first.right, first.misconception)
            self.learner.record_attempt(attempt)
        answers = tuple(map(str, trial.answers[:1] + trial.answers[1:][1 - _KEPT :]))
        self._save(self.saved.model_copy(update={"answers": answers, "shown": trial.shown}))
        if self.topic.mode is Mode.STREAK and self.streak > best_streak(self.learner, game):
            self.learner.set_setting(f"streak.{game}", str(self.streak))
        if trial.over and self.topic.mode in (Mode.NEED, Mode.CHOSEN) and self.saved.count + 1 == LENGTH:
            self.learner.set_setting(f"drilled.{game}", "yes")

    def advance(self) -> None:
        assert self.puzzle and self.trial
        before = self.saved
        results = (*before.results, _result(self.puzzle, self.trial))[-_KEPT:]
        self._deal(Saved(id=before.id, occasion=before.occasion, count=before.count + 1, results=results))

    def _deal(self, saved: Saved) -> None:
        puzzle = self._next_puzzle(saved)
        self._save(saved.model_copy(update={"puzzle": str(puzzle) if puzzle else None}))

    def _next_puzzle(self, saved: Saved) -> Puzzle | None:
        topic, rules, rng = self.topic, self.topic.rules, Random(f"{saved.id}.{saved.count}")
        past = [*readable(result.puzzle for result in saved.results)]
        served, seen = [one.theme for one in past], {looks(one.exercise) for one in past}
        match topic.mode:
            case Mode.LINK:
                return topic.puzzle
            case Mode.DAILY:
                return daily(topic)
            case Mode.STREAK if all(result.right for result in saved.results):
                theme = rng.choice([theme for theme in topic.themes if theme.id not in served])
                return generate(theme, rules, min(3, 1 + saved.count // 5), rng, seen)
            case Mode.MISTAKES if saved.count < LENGTH:
                return next(self._mistakes(saved), None)
            case Mode.NEED | Mode.CHOSEN if saved.count < LENGTH:
                known, schooled = plan.known_themes(self.learner, rules), plan.is_schooled(self.learner, rules)
                tried = [theme for theme in themes_for(rules) if theme in topic.themes or theme.id in known]
                themes = tried if topic.mode is Mode.NEED else topic.themes
                theme = plan.next_theme(themes, known, served, now(), schooled)
                return generate(theme, rules, topic.level or plan.level_for(known.get(theme.id), schooled), rng, seen)
        return None

    def _mistakes(self, saved: Saved) -> Iterator[Puzzle]:
        done, game = {result.puzzle for result in saved.results}, self.topic.rules.game
        texts = (attempt.puzzle for attempt in self.learner.mistakes(game) if attempt.puzzle not in done)
        return (puzzle for puzzle in readable(texts) if puzzle.exercise.rules.game is game)

    def _occasion(self) -> str:
        day = f" {now():%Y-%m-%d}" * (self.topic.mode is Mode.DAILY)
        return str(self.topic.puzzle or rules_text(self.topic.rules) + day)

    def _load(self) -> bool:
        text, self._revision = self.learner.load(self.topic.slot)
        with suppress(ValidationError, MalformedError):
            self._adopt(Saved.model_validate_json(text))
            # With no mistakes there was no round to keep, and there may be some by now.
            summary = bool(self.saved.results) and now() - self.saved.dealt < _SUMMARY_LASTS
            return self.saved.occasion == self._occasion() and (self.puzzle is not None or summary)
        return False

    def _save(self, saved: Saved) -> None:
        revision = self.learner.save(self.topic.slot, saved.model_dump_json(), self._revision)
        if revision is not None:
            self._revision = revision
        elif self._load():
            return
        self._adopt(saved)

    def _adopt(self, saved: Saved) -> None:
        self.saved, self.puzzle = saved, None if saved.puzzle is None else parse_puzzle(saved.puzzle)
        self.trial = None
        if self.puzzle:
            answers = tuple(read_answer(self.puzzle.exercise, text) for text in saved.answers)
            self.trial = Trial(self.puzzle.exercise, answers, saved.shown and bool(answers))


def daily(topic: Topic) -> Puzzle:
    """The same for everyone with the same rules. The day changes at midnight UTC."""
    game = topic.rules.game
    rng, basic = Random(f"{game} {now():%Y-%m-%d}"), rules_for(game)
    return generate(rng.choice([theme for theme in themes_for(basic) if theme.essential(basic)]), topic.rules, 3, rng)


def readable(texts: Iterable[str]) -> Iterator[Puzzle]:
    """Stored puzzles can come from an edited import, so any that cannot be read are left out."""
    for text in texts:
        with suppress(MalformedError):
            yield parse_puzzle(text)


def best_streak(learner: Learner, game: Game) -> int:
    best = learner.settings().get(f"streak.{game}", "")
    return int(best) if best.isascii() and best.isdigit() and len(best) < 7 else 0


def _result(puzzle: Puzzle, trial: Trial) -> Result:
    verdict = trial.exercise.grade(trial.answers[0])
    diagnosis = verdict.misconception.id if verdict.misconception else None
    return Result(puzzle=str(puzzle), right=verdict.right, misconception=diagnosis)
