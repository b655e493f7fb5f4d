"""Another program, run at a low priority, for which nobody has to wait."""

import threading
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import IO

from console import processes

NICENESS = 10
# A process that is stuck on a failing disk outlasts even a kill.
DYING_SECONDS = 1.0


class Child:
    """Raises OSError if it cannot start. A thread does the reading, since Windows cannot poll a pipe."""

    def __init__(
        self,
        command: Sequence[str],
        read: Callable[[IO[bytes]], Iterable[bytes]],
        *,
        given: bytes = b"",
    ) -> None:
        self.pieces: deque[bytes] = deque()
        """What `read` has made of its output so far."""
        self._process = processes.start(command, niceness=NICENESS, quiet=True)
        self._reader = threading.Thread(target=self._converse, args=(given, read), name="child", daemon=True)
        self._reader.start()

    def status(self, wait: float) -> int | None:
        """Its exit status once all its output is in `pieces`, and None until then."""
        self._reader.join(wait)
        return None if self._reader.is_alive() else self._process.returncode

    def close(self) -> None:
        self._process.kill()
        self._reader.join(DYING_SECONDS)

    def _converse(self, given: bytes, read: Callable[[IO[bytes]], Iterable[bytes]]) -> None:
        with self._process as process:
            assert process.stdin
            assert process.stdout
            # A child that dies early breaks the pipe, and its status says so.
            with suppress(OSError), process.stdin:
                process.stdin.write(given)
            for piece in read(process.stdout):
                self.pieces.append(piece)


def run_module(name: str, *arguments: str, read: Callable[[IO[bytes]], Iterable[bytes]]) -> Child:
    return Child(processes.module_command(name, *arguments), read)
