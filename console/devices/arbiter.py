"""Turns raw edges into presses and releases, and hands them on in the order that they really happened.

Everything is judged by timestamp. A press is handed on one WINDOW after its first edge: by then its own
bounce has arrived, however late, and so has the first edge of anyone who was faster.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from random import Random

from console.events import BOUNCE, CONTROLS, DEAD_HEAT, Control, Edge, Press, Release

LATENESS = 0.008
"""The longest that an edge takes to arrive."""
SLACK = 1e-6
"""Keeps rounding from tipping a case that lies exactly on a limit."""
WINDOW = BOUNCE + LATENESS - SLACK
SPIKE = 0.001
REST = 0.020
"""No finger comes back this fast: it is a worn or stuck contact that opened for a moment."""


@dataclass(slots=True)
class _Burst:
    """The edges within BOUNCE of a first one. Only the level that they end on is believed."""

    control: Control
    at: float
    down: bool
    last: float
    handed_on: bool = False


@dataclass(slots=True)
class _Pin:
    down: bool = False
    released_at: float = float("-inf")
    burst: _Burst | None = None


class Arbiter:
    def __init__(self, lots: Random, already_down: Iterable[Control] = ()) -> None:
        self._lots = lots
        self._pins = {control: _Pin() for control in CONTROLS}
        self._waiting: list[_Burst] = []
        for control in already_down:
            self._pins[control].down = True

    @property
    def next_due(self) -> float | None:
        return min((burst.at + WINDOW for burst in self._waiting), default=None)

    def feed(self, edge: Edge) -> None:
        """Edges must come in order for each pin, and need not between pins."""
        pin = self._pins[edge.control]
        burst = pin.burst
        if burst and edge.at <= burst.at + BOUNCE + SLACK:
            burst.down, burst.last = edge.down, edge.at
            if burst.handed_on:
                burst.handed_on = False
                self._waiting.append(burst)
            return
        if burst and burst.down and not edge.down and edge.at - burst.last < SPIKE and not pin.down:
            # The cut fell in the middle of a spike.
            burst.down = False
        # Any level opens a burst: the kernel reads the level late, so a first edge may carry the wrong one.
        pin.burst = _Burst(edge.control, edge.at, edge.down, edge.at)
        self._waiting.append(pin.burst)

    def settled(self, now: float) -> list[Press | Release]:
        """What is certain by now, oldest first."""
        events: list[Press | Release] = []
        self._waiting.sort(key=lambda burst: burst.at)
        while self._waiting and self._waiting[0].at + WINDOW <= now:
            event = self._judge(self._waiting.pop(0))
            if isinstance(event, Press):
                events += self._with_dead_heat(event)
            elif event:
                events.append(event)
        return events

    def _with_dead_heat(self, first: Press) -> list[Press | Release]:
        """Presses too close to tell apart get one timestamp, and an order drawn by lot."""
        heat: list[Press | Release] = [first]
        while self._waiting and self._waiting[0].at - first.at < DEAD_HEAT - SLACK:
            if event := self._judge(self._waiting.pop(0)):
                heat.append(replace(event, at=first.at))
        self._lots.shuffle(heat)
        return heat

    def _judge(self, burst: _Burst) -> Press | Release | None:
        pin = self._pins[burst.control]
        burst.handed_on = True
        if burst.down == pin.down:
            return None
        pin.down = burst.down
        if not burst.down:
            pin.released_at = burst.at
            return Release(burst.control, burst.at)
        return Press(burst.control, burst.at) if burst.at - pin.released_at >= REST else None
