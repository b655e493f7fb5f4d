"""The link to the board that carries the load cell and the ring."""

import logging
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from console.devices.port import Port, PortError
from console.devices.protocol import (
    BAUD,
    SATURATED,
    VERSION,
    AskHello,
    Hello,
    Line,
    NoChip,
    Weight,
    decode,
    encode,
)
from console.devices.ring import ring_for
from console.events import Samples, ScaleLost
from console.views.view import RoomView

log = logging.getLogger(__name__)

REPEAT_SECONDS = 0.5
"""Between hellos until the board answers, and between ring lines afterwards."""
SEARCH_SECONDS = 1.0
SILENCE_SECONDS = 1.5
BOOT_SECONDS = 4.0
"""Opening the port resets a Nano, and its bootloader takes about two seconds."""
LONGEST_PATIENCE = 600.0
LONGEST_SPIKE = 3


@dataclass
class _Candidate:
    port: Port
    patience: float
    reset_at: float
    ask_at: float = -math.inf


class BoardLink:
    """A thread calls `step`, so a dead port never stalls the loop. The loop only calls `show`."""

    batch_seconds = 0.2
    """Between steps, since each waking costs more than the lines that it reads."""

    def __init__(
        self, ports: Callable[[bool], Sequence[str]], post: Callable[[Samples | ScaleLost], None]
    ) -> None:
        """`ports` names those to try, and is told whether the board has ever been found."""
        self._ports = ports
        self._post = post
        self._candidates: dict[str, _Candidate] = {}
        self._board: Port | None = None
        self._rate = self._saturated = 0
        self._room: RoomView | None = None
        self._sent: RoomView | None = None
        self._search_at = self._repeat_at = self._heard_at = -math.inf

    @property
    def port_name(self) -> str | None:
        return self._board.name if self._board else None

    @property
    def busy(self) -> bool:
        """Whether the ring has news that should not wait for the next regular step."""
        return self._board is not None and self._room is not self._sent and self._room != self._sent

    def show(self, room: RoomView) -> None:
        self._room = room

    def step(self, now: float) -> None:
        if self._board is None:
            self._search(now)
        if board := self._board:
            try:
                self._listen(_heard(board), now)
                if now - self._heard_at > SILENCE_SECONDS:
                    raise PortError("it has fallen silent")
                self._show(board, now)
            except PortError as error:
                log.info("Lost the board on %s: %s", board.name, error)
                self.close()
                self._post(ScaleLost())
                self._search_at = now + SEARCH_SECONDS

    def close(self) -> None:
        for name in list(self._candidates):
            self._candidates.pop(name).port.close()
        if self._board:
            self._board.close()
        self._board = self._sent = None

    def _search(self, now: float) -> None:
        """All candidates are asked at once, so one that is not the board delays nothing."""
        if now >= self._search_at:
            self._search_at = now + SEARCH_SECONDS
            for name in self._ports(self._rate > 0):
                if name not in self._candidates:
                    self._open(name, BOOT_SECONDS, now)
        for name, candidate in list(self._candidates.items()):
            try:
                lines = _heard(candidate.port)
                if any(isinstance(line, Hello) and line.version == VERSION for line in lines):
                    del self._candidates[name]
                    self.close()
                    self._board = candidate.port
                    self._listen(lines, now)
                    return
                self._ask(candidate, now)
            except PortError as error:
                log.info("No board on %s: %s", name, error)
                self._candidates.pop(name).port.close()

    def _open(self, name: str, patience: float, now: float) -> None:
        try:
            self._candidates[name] = _Candidate(Port(name, BAUD), patience, now + patience)
        except PortError as error:
            log.info("Cannot open %s: %s", name, error)

    def _ask(self, candidate: _Candidate, now: float) -> None:
        if now >= candidate.reset_at:
            # Reopening resets a hung board. It is done ever more rarely, as this may be another device.
            self._candidates.pop(candidate.port.name).port.close()
            self._open(candidate.port.name, min(LONGEST_PATIENCE, 2 * candidate.patience), now)
        elif now >= candidate.ask_at:
            # The newline ends whatever half line the board has gathered.
            candidate.port.write(b"\n" + encode(AskHello()))
            candidate.ask_at = now + REPEAT_SECONDS

    def _listen(self, lines: Sequence[Line], now: float) -> None:
        counts, no_chip = [], False
        for line in lines:
            match line:
                case Weight():
                    counts.append(line.counts)
                    no_chip = False
                case Hello(version, rate) if version == VERSION:
                    self._rate, self._sent = rate, None
                case NoChip():
                    no_chip = True
                case _:
                    continue
            self._heard_at = now
        if no_chip:
            self._post(ScaleLost(no_chip=True))
        elif counts:
            # One saturated reading is a spike like any other. A run of them is a cell out of range.
            self._saturated = self._saturated + len(counts) if set(counts) <= SATURATED else 0
            self._post(
                Samples(() if self._saturated > LONGEST_SPIKE else tuple(counts), self._rate, raw=True)
            )

    def _show(self, board: Port, now: float) -> None:
        room = self._room
        if room and (self.busy or now >= self._repeat_at):
            board.write(encode(ring_for(room, now)))
            self._sent, self._repeat_at = room, now + REPEAT_SECONDS


def _heard(port: Port) -> list[Line]:
    return [line for raw in port.lines(port.read()) if (line := decode(raw))]
