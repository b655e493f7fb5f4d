"""Takes writes from the loop without waiting for the disk, and commits all that are queued together."""

import logging
import sqlite3
from collections import deque
from collections.abc import Callable

log = logging.getLogger(__name__)

RETRY_SECONDS = 2.0

Write = Callable[[sqlite3.Connection], object]


class Writer:
    """The loop calls `queue` and `lag`; one thread calls `step`."""

    def __init__(self, connection: sqlite3.Connection, clock: Callable[[], float]) -> None:
        self._connection = connection
        self._clock = clock
        self._queued: deque[tuple[float, Write]] = deque()
        self._failed_at: float | None = None

    @property
    def failing(self) -> bool:
        return self._failed_at is not None

    @property
    def busy(self) -> bool:
        """Whether a step would try to write."""
        failed_at = self._failed_at
        return bool(self._queued) and (failed_at is None or self._clock() >= failed_at + RETRY_SECONDS)

    def queue(self, write: Write) -> None:
        self._queued.append((self._clock(), write))

    def lag(self, now: float) -> float | None:
        """How long the oldest write that is not on the disk has waited, or None if all are."""
        try:
            return now - self._queued[0][0]
        except IndexError:
            return None

    def step(self) -> None:
        if self.busy:
            self._commit()

    def close(self) -> None:
        if self._queued:
            self._commit()
        if self._queued:
            log.error("The last %d changes could not be saved.", len(self._queued))
        self._connection.close()

    def _commit(self) -> None:
        """After a failure, such as a full disk, the writes stay queued for another try."""
        count = len(self._queued)
        try:
            with self._connection:
                self._connection.execute("BEGIN IMMEDIATE")
                for place in range(count):
                    self._write(self._queued[place][1])
        except sqlite3.Error as error:
            if not self.failing:
                log.warning("Saving failed, and will be tried again: %s", error)
            self._failed_at = self._clock()
        else:
            self._failed_at = None
            for _ in range(count):
                self._queued.popleft()

    def _write(self, write: Write) -> None:
        """One that fails by a fault of its own is dropped whole, so that it cannot hold up the rest."""
        self._connection.execute("SAVEPOINT one")
        try:
            write(self._connection)
        except sqlite3.DatabaseError:
            raise
        except Exception as error:
            log.error("A change could not be saved: %s", type(error).__name__)
            self._connection.execute("ROLLBACK TO one")
        self._connection.execute("RELEASE one")
