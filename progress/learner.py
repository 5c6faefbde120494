"""One visitor's saved data: the only door to storage that pages use."""

import re
import secrets
import weakref
from collections.abc import Callable, Hashable
from dataclasses import replace
from datetime import date, timedelta
from functools import partial, reduce
from typing import IO, Any, TypeVar

from sqlalchemy import Connection, Select, bindparam, select

from progress import days, exporting, history, importing, removal, slots, tables
from progress.account import SPARES
from progress.changes import FileGame, FinishStep, KeepSlot, RecordAttempt, SaveSlot, SetLink, SetSetting
from progress.database import Database
from progress.keeper import Keeper, keeper_of
from progress.problems import Problem, StorageError
from progress.rows import select_values
from progress.schedule import Mastery, advance
from progress.tables import attempts, games, links, settings, steps
from progress.transfer import Merged, OnProgress
from progress.values import Attempt, FinishedGame, Slot, Step, now

T = TypeVar("T")

_SETTINGS = select(settings.c.key, settings.c.value).where(settings.c.visitor == bindparam("who"))
_STEPS = select(steps.c.lesson, steps.c.step).where(steps.c.visitor == bindparam("who")).order_by(steps.c.at)
_TOKEN = re.compile(r"[A-Za-z0-9_-]{22}")


class Learner:
    """Reads and writes one visitor's rows and no others. Every write is committed when it returns, or else held.

    While storage fails, `problem` says why. Writes then wait in a backlog that all of the visitor's tabs share, and
    reads give what is stored, or was last seen, with the backlog laid over it. With no `visitor`, as in `Learner()`,
    the data is private to this object, in memory.

    >>> learner = Learner()
    >>> revision = learner.save("pad.bela", "first line", learner.load("pad.bela").revision)
    >>> learner.save("pad.bela", "from a stale tab", 0) is None
    True
    >>> learner.load("pad.bela") == ("first line", revision)
    True
    """

    def __init__(self, database: Database | None = None, visitor: str = "", problem: Problem | None = None) -> None:
        self._lasting_problem, self._visitor = problem, visitor or "guest"
        self._keeper = keeper_of(database) if database and visitor else Keeper(Database.in_memory())
        self._site = keeper_of(database) if database else self._keeper
        self._account = self._keeper.account(self._visitor)
        if not (database and visitor):
            # Work that waits for room would otherwise keep a private database alive for good.
            weakref.finalize(self, self._keeper.database.closed.set)

    @property
    def problem(self) -> Problem | None:
        return self._lasting_problem or self._account.problem

    @property
    def has_dropped_work(self) -> bool:
        """Whether the latest outage brought more work than could be held."""
        return self._account.has_dropped_work

    # Each read takes the backlog first. Work that is written meanwhile is then seen twice, and never missed.

    def settings(self) -> dict[str, str]:
        """Every setting, in one query."""
        held = {change.key: change.value for change in self._account.backlog.all(SetSetting)}
        stored = self._account.read(
            "settings", lambda db: dict(db.execute(_SETTINGS, {"who": self._visitor}).all()), dict[str, str]()
        )
        return stored | held

    def set_setting(self, key: str, value: str) -> None:
        seen: dict[str, str] | None = self._account.recall("settings", None)
        self._account.write(SetSetting(key, value, None if seen is None else frozenset([seen.get(key, "")])))
        if seen is not None:
            self._account.note("settings", seen | {key: value})

    def load(self, slot: str) -> Slot:
        with self._account.lock:
            if held := self._account.backlog.find(SaveSlot, slot):
                return held.new
            return self._account.read(("slot", slot), lambda db: slots.load(db, self._visitor, slot), slots.EMPTY)

    def save(self, slot: str, text: str, expected_revision: int, *, disposable: bool = False) -> int | None:
        """Replace a slot's text and return its new revision, or return None if another tab got there first.

        A slot's first revision is some large number, and each save adds one. Saving `""` empties it.
        Only the newest of the slots that were last saved as `disposable` are kept.
        """
        new = Slot(tables.storable(text), slots.next_revision(expected_revision))
        change = SaveSlot(slot, expected_revision, new, disposable)
        with self._account.lock:
            if not self._account.write(change, lambda: self.load(slot).revision <= expected_revision):
                return None
            self._account.note(("slot", slot), new)
        return new.revision

    def keep(self, slot: str) -> None:
        """Make a disposable slot a lasting one."""
        self._account.write(KeepSlot(slot))

    def slots_with_spares(self) -> list[str]:
        """Those that were also saved elsewhere during an outage, so that this site's version was set aside."""
        known: dict[str, str] | None = self._account.recall(SPARES, None)
        if known is None or known:
            known = self._account.read(SPARES, lambda db: slots.spares(db, self._visitor), dict[str, str]())
        return sorted(known)

    def switch_to_spares(self) -> None:
        """Exchange the two versions of each of `slots_with_spares`. Raises StorageError."""
        self._change_spares(slots.switch_to_spares)

    def discard_spares(self) -> None:
        """Raises StorageError."""
        self._change_spares(slots.discard_spares)

    def publish(self, slot: str) -> str | None:
        """The token with which anyone may read this slot. None if nobody else could reach this learner's data."""
        if self._lasting_problem:
            return None
        with self._account.lock:
            return self.published(slot) or self._set_link(slot, secrets.token_urlsafe(16))

    def published(self, slot: str) -> str | None:
        if held := self._account.backlog.find(SetLink, slot):
            return held.token
        query = select(links.c.token).filter_by(visitor=self._visitor, slot=slot)
        return self._account.read(("link", slot), lambda db: db.scalar(query), None)

    def withdraw(self, slot: str) -> None:
        self._set_link(slot, None)

    def read_published(self, token: str) -> str | None:
        """The text of the slot, whoever's it is, or None for a token that is not in use. Raises StorageError."""
        if not _TOKEN.fullmatch(token):
            return None
        held = [
            (account.visitor, change.slot)
            for account in self._site.waiting()
            for change in account.backlog.all(SetLink)
            if change.token == token
        ]
        query = select(links.c.visitor, links.c.slot).filter_by(token=token)
        for visitor, slot in held or self._site.health.read(
            lambda db: [(who, name) for who, name in db.execute(query)]
        ):
            backlog = self._site.account(visitor).backlog
            if (link := backlog.find(SetLink, slot)) and link.token != token:
                return None
            if saved := backlog.find(SaveSlot, slot):
                return saved.new.text
            return self._site.health.read(partial(slots.load, visitor=visitor, slot=slot)).text
        return None

    def replace_game(self, id: str, game: str, mode: str, record: str) -> None:
        """Keep a finished game, in place of any other with its id. The same game again keeps its time."""
        finished, known = FinishedGame(id, game, mode, record, now()), self.finished_game(id)
        if known is None or replace(finished, at=known.at) != known:
            self._account.write(FileGame(id, finished))

    def remove_game(self, id: str) -> None:
        self._account.write(FileGame(id, None))

    def finished_game(self, id: str) -> FinishedGame | None:
        if held := self._account.backlog.find(FileGame, id):
            return held.game
        query = select_values(games, self._visitor).where(games.c.id == id)
        return next(iter(self._values(("game", id), FinishedGame, query)), None)

    def finished_games(
        self, game: str | None = None, mode: str | None = None, limit: int = 20, skip: int = 0
    ) -> list[FinishedGame]:
        """The latest finished games, newest first, after the first `skip` of those that are stored."""
        held = {change.id: None if skip else change.game for change in self._account.backlog.all(FileGame)}
        wanted = {column: value for column, value in {"game": game, "mode": mode}.items() if value}
        query = select_values(games, self._visitor).filter_by(**wanted).order_by(games.c.at.desc(), games.c.id.desc())
        stored = self._values(("games", game, mode, limit, skip), FinishedGame, query.limit(limit).offset(skip))
        known = ({each.id: each for each in stored} | held).values()
        found = [each for each in known if each and game in (None, each.game) and mode in (None, each.mode)]
        return sorted(found, key=lambda each: each.at, reverse=True)[:limit]

    def finish_step(self, lesson: str, step: str) -> None:
        """Mark a lesson's step as done. Doing it again keeps the first time."""
        if self._account.write(FinishStep(Step(lesson, step, now()))):
            self._account.note("steps", [*self._account.recall("steps", list[tuple[str, str]]()), (lesson, step)])

    def steps_done(self) -> dict[str, set[str]]:
        """The ids of the steps done, by lesson id. The lesson with the latest new step comes last."""
        held = [(change.step.lesson, change.step.step) for change in self._account.backlog.all(FinishStep)]
        who = {"who": self._visitor}
        stored = self._account.read("steps", lambda db: [(one, step) for one, step in db.execute(_STEPS, who)], held)
        done: dict[str, set[str]] = {}
        for lesson, step in dict.fromkeys(stored + held):
            done[lesson] = done.pop(lesson, set()) | {step}
        return done

    def record_attempt(self, attempt: Attempt) -> bool:
        """Keep an attempt as the latest, and update its theme's mastery. False, and no change, if its id is known."""
        return self._account.write(RecordAttempt(attempt), lambda: self.attempt(attempt.id) is None)

    def attempt(self, id: str) -> Attempt | None:
        if held := self._account.backlog.find(RecordAttempt, id):
            return held.attempt
        query = select_values(attempts, self._visitor).where(attempts.c.id == id)
        return next(iter(self._values(("attempt", id), Attempt, query)), None)

    def has_answered(self, game: str, theme: str, ending: str) -> bool:
        """Whether there is an attempt on that theme whose `puzzle` ends so."""
        held = (one.puzzle for one in self._held_attempts() if (one.game, one.theme) == (game, theme))
        if any(puzzle.endswith(ending) for puzzle in held):
            return True
        query = select_values(attempts, self._visitor).filter_by(game=game, theme=theme)
        found = select(query.where(attempts.c.puzzle.endswith(ending, autoescape=True)).exists())
        return self._account.read(("answered", game, theme, ending), lambda db: bool(db.scalar(found)), False)

    def mastery(self) -> dict[tuple[str, str], Mastery]:
        """Mastery by (game, theme), for every theme that has been tried. One row each, however long the history."""
        held = self._held_attempts()
        stored = self._values("mastery", Mastery, select_values(tables.mastery, self._visitor))
        known = {(theme.game, theme.theme): theme for theme in stored}
        for attempt in held:
            if after := advance(known.get((attempt.game, attempt.theme)), attempt):
                known[attempt.game, attempt.theme] = after
        return known

    def mastery_of(self, game: str, theme: str) -> Mastery | None:
        held = [attempt for attempt in self._held_attempts() if (attempt.game, attempt.theme) == (game, theme)]
        query = select_values(tables.mastery, self._visitor).filter_by(game=game, theme=theme)
        return reduce(advance, held, next(iter(self._values(("mastery", game, theme), Mastery, query)), None))

    def mistakes(self, game: str, limit: int = 20) -> list[Attempt]:
        """The latest misses in drills, newest first, one a puzzle. A later right answer to that `puzzle` removes it."""
        held = [attempt for attempt in self._held_attempts() if (attempt.game, attempt.source) == (game, "drill")]
        query = partial(history.open_mistakes, visitor=self._visitor, game=game, limit=limit)
        stored = self._account.read(("mistakes", game, limit), query, list[Attempt]())
        latest = {attempt.puzzle: attempt for attempt in stored + held}.values()
        return sorted((each for each in latest if not each.correct), key=lambda each: each.at, reverse=True)[:limit]

    def days_practised(self, utc_offset: timedelta) -> frozenset[date]:
        """Those with any answer, step or game, by a clock that is so far ahead of UTC."""
        times = [one.at for one in self._held_attempts()] + [
            one.step.at for one in self._account.backlog.all(FinishStep)
        ]
        query = partial(days.days_practised, visitor=self._visitor, utc_offset=utc_offset)
        return self._account.read("days", query, frozenset[date]()) | {(time + utc_offset).date() for time in times}

    @property
    def export_is_partial(self) -> bool:
        return not self._keeper.health.is_readable

    def export_stream(self) -> exporting.Export:
        """Everything, saved or not, as the JSON file that an import reads. It holds no visitor's id and no token."""
        self.settings()  # Finds out whether storage has just failed.
        is_partial = self.export_is_partial
        held = exporting.held_rows(self._account, seen_too=is_partial)
        return exporting.export(None if is_partial else self._keeper.database, self._visitor, held)

    def export(self) -> bytes:
        return b"".join(self.export_stream().chunks)

    def import_stream(self, file: IO[bytes], on_progress: OnProgress = lambda _: None) -> Merged:
        """Add all of an export that is not here yet, or raise `BadArchiveError` and change nothing."""
        if problem := self._account.problem:
            raise importing.refusal(problem)
        try:
            return importing.import_into(self._keeper.database, self._visitor, file, on_progress)
        finally:
            self._account.forget()

    def delete(self) -> bool:
        """Remove everything. False if storage has failed, so that data may remain in it."""
        if not self._keeper.health.is_readable:
            return False
        try:
            self._account.start_afresh(lambda: removal.erase_visitor(self._keeper.database, self._visitor))
        except StorageError:
            return False
        return True

    def _held_attempts(self) -> list[Attempt]:
        return [change.attempt for change in self._account.backlog.all(RecordAttempt)]

    def _set_link(self, slot: str, token: str | None) -> str | None:
        self._account.write(SetLink(slot, token))
        self._account.note(("link", slot), token)
        return token

    def _change_spares(self, change: Callable[[Connection, str], None]) -> None:
        self._keeper.health.write(lambda db: change(db, self._visitor), lock=self._visitor)
        self._account.forget()

    def _values(self, name: Hashable, kind: Callable[..., T], query: Select[Any]) -> list[T]:
        return self._account.read(name, lambda db: [kind(**row) for row in db.execute(query).mappings()], list[T]())
