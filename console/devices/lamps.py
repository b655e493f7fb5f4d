"""The lamps inside the buzzers."""

import math
from collections.abc import Mapping, Sequence

from gpiozero import PWMLED, Factory

from console.events import SEATS
from console.views.view import Lamp

PULSE_SECONDS = 2.4
FLASH_SECONDS = 0.4
"""Under three flashes a second, the limit for people with photosensitive epilepsy."""
CHASE_SECONDS = 1.6
TICK_SECONDS = 0.1
"""A flash and a chase change only on multiples of this."""
LEVELS = 12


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
            # Never dark and never full, so that it cannot be taken for off or for the floor.
            return round(LEVELS * (0.35 - 0.2 * math.cos(now / PULSE_SECONDS * math.tau))) / LEVELS


class Lamps:
    """The loop animates them: gpiozero's own `pulse` needs a thread a lamp, and the real clock."""

    def __init__(self, pins: Sequence[int], factory: Factory) -> None:
        self._leds = {seat: PWMLED(pin, pin_factory=factory) for seat, pin in enumerate(pins, start=1)}
        self._levels = dict.fromkeys(self._leds, 0.0)

    def show(self, lamps: Mapping[int, Lamp], now: float) -> None:
        for seat, led in self._leds.items():
            level = brightness(lamps[seat], now, seat)
            if level != self._levels[seat]:
                led.value = self._levels[seat] = level

    def close(self) -> None:
        for led in self._leds.values():
            led.close()
