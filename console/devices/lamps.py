"""The lamps inside the buzzers."""

import math
from bisect import bisect
from collections.abc import Mapping, Sequence

from gpiozero import PWMLED, Factory

from console.events import SEATS
from console.views.view import Lamp

PULSE_SECONDS = 2.4
FLASH_SECONDS = 0.4
"""Under three flashes a second, the limit for people with photosensitive epilepsy."""
CHASE_SECONDS = 1.6
BEAT_SECONDS = 0.2
"""A flash and a chase change only on multiples of this."""
LEVELS = 12
PULSE_LEVELS = range(2, 8)
"""Never dark and never full, so that a pulse cannot be taken for off or for the floor."""
JUST_AFTER = 1e-4

_WAVE: tuple[int, ...] = (*PULSE_LEVELS, *PULSE_LEVELS[-2::-1])
_RISES = [
    PULSE_SECONDS * math.acos(1 - 2 * step / len(PULSE_LEVELS)) / math.tau
    for step in range(1, len(PULSE_LEVELS))
]
_WAVE_ENDS = (*_RISES, *(PULSE_SECONDS - rise for rise in reversed(_RISES)), PULSE_SECONDS + _RISES[0])
"""When each level of a cosine gives way to the next. The last runs on into the first."""


def brightness(lamp: Lamp, now: float, seat: int = 1) -> float:
    match lamp:
        case Lamp.OFF:
            return 0.0
        case Lamp.STEADY:
            return 1.0
        case Lamp.FLASH:
            return float(now % FLASH_SECONDS < FLASH_SECONDS / 2)
        case Lamp.CHASE:
            return float((now / CHASE_SECONDS - seat / len(SEATS)) % 1 < 0.25)
        case Lamp.PULSE:
            return _WAVE[bisect(_WAVE_ENDS, now % PULSE_SECONDS)] / LEVELS


def next_change(lamp: Lamp, now: float) -> float:
    """So that the loop can sleep until then."""
    match lamp:
        case Lamp.OFF | Lamp.STEADY:
            return math.inf
        case Lamp.FLASH | Lamp.CHASE:
            return (now // BEAT_SECONDS + 1) * BEAT_SECONDS + JUST_AFTER
        case Lamp.PULSE:
            into = now % PULSE_SECONDS
            return now - into + _WAVE_ENDS[bisect(_WAVE_ENDS, into)] + JUST_AFTER


class Lamps:
    """The loop animates them: gpiozero's own `pulse` needs a thread a lamp, and the real clock."""

    def __init__(self, pins: Sequence[int], factory: Factory) -> None:
        self._leds = {seat: PWMLED(pin, pin_factory=factory) for seat, pin in enumerate(pins, start=1)}
        self._levels = dict.fromkeys(self._leds, 0.0)
        self.next_due = math.inf

    def show(self, lamps: Mapping[int, Lamp], now: float) -> None:
        for seat, led in self._leds.items():
            level = brightness(lamps[seat], now, seat)
            if level != self._levels[seat]:
                led.value = self._levels[seat] = level
        self.next_due = min(next_change(lamp, now) for lamp in set(lamps.values()))

    def close(self) -> None:
        for led in self._leds.values():
            led.close()
