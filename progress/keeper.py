"""The accounts of one database, and the thread that writes their unsaved work when storage returns."""

import logging
import threading
from weakref import WeakValueDictionary

from cachetools import LRUCache, cached

from progress import limits
from progress.account import Account
from progress.database import Database
from progress.health import Health

log = logging.getLogger("atout")

RETRY_SECONDS = 2.0
_EMPTY_ACCOUNT_BYTES = 2_000


class Keeper:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.health = Health(database, on_failure=self._keep_trying)
        self._lock = threading.RLock()
        self._accounts: WeakValueDictionary[str, Account] = WeakValueDictionary()
        self._recent: LRUCache[str, Account] = LRUCache(
            limits.REMEMBERED_BYTES_IN_ALL, getsizeof=lambda account: _EMPTY_ACCOUNT_BYTES + account.seen.currsize
        )
        self._waiting: set[Account] = set()
        self._is_trying = False
        if not database.is_ready:
            self.health.probe()

    def account(self, visitor: str) -> Account:
        with self._lock:
            return self._accounts.get(visitor) or self._accounts.setdefault(
                visitor, Account(visitor, self.health, self)
            )

    def waiting(self) -> list[Account]:
        with self._lock:
            return list(self._waiting)

    def remember(self, account: Account) -> None:
        with self._lock:
            self._recent[account.visitor] = account

    def admit(self, account: Account, growth: int) -> bool:
        with self._lock:
            if sum(each.backlog.weight for each in self._waiting) + growth > limits.UNSAVED_BYTES_IN_ALL:
                return False
            self._waiting.add(account)
            self._keep_trying()
            return True

    def retry(self) -> None:
        """Try storage again, and write all that waits for it."""
        if self.health.problem or not self.database.is_ready:
            self.health.probe()
        for account in self.waiting():
            if self.health.problem:
                return
            try:
                account.catch_up()
            except Exception:
                log.exception("A visitor's unsaved progress could not be written, and is still held")
            with account.lock, self._lock:
                if not account.backlog:
                    self._waiting.discard(account)

    def _keep_trying(self) -> None:
        with self._lock:
            if not self._is_trying:
                self._is_trying = True
                threading.Thread(target=self._retry_until_mended, name="storage-retry", daemon=True).start()

    def _retry_until_mended(self) -> None:
        while not self.database.closed.wait(RETRY_SECONDS):
            self.retry()
            with self._lock:
                if not (self.health.problem or self._waiting):
                    self._is_trying = False
                    return


@cached({}, condition=threading.Condition())
def keeper_of(database: Database) -> Keeper:
    return Keeper(database)
