"""The box's sounds, made from arithmetic: mono samples between -1 and 1."""

import math
from collections.abc import Iterable
from random import Random

from console.views.cues import Cue, Happening

RATE = 22050
Wave = list[float]
# A pentatonic scale in semitones above A4, so that any two seats sound well together.
SEAT_NOTES = {1: 3, 2: 5, 3: 7, 4: 10, 5: 12, 6: 15, 7: 17, 8: 19}


def note(semitones: float, seconds: float, *, harsh: bool = False) -> Wave:
    step, length = math.tau * 440 * 2 ** (semitones / 12) / RATE, int(seconds * RATE)
    overtone = 0.5 if harsh else 0.12
    return [
        0.35 * min(1, n / 60) * (1 - n / length) * (math.sin(step * n) + overtone * math.sin(3 * step * n))
        for n in range(length)
    ]


def tap(chance: Random, seconds: float, loudness: float) -> Wave:
    length = int(seconds * RATE)
    return [loudness * chance.uniform(-1, 1) * (1 - n / length) ** 3 for n in range(length)]


def mix(parts: Iterable[tuple[float, Wave]]) -> Wave:
    """Each part starts at its own time, in seconds."""
    mixed: Wave = []
    for start, wave in parts:
        offset = int(start * RATE)
        mixed += [0.0] * (offset + len(wave) - len(mixed))
        for n, sample in enumerate(wave, start=offset):
            mixed[n] += sample
    return mixed


def tune(*semitones: float, beat: float = 0.09, ring: float = 0.25) -> Wave:
    return mix((place * beat, note(pitch, ring)) for place, pitch in enumerate(semitones))


def sound_of(cue: Cue) -> Wave:
    own = SEAT_NOTES.get(cue.seat or 0, 0)
    match cue.what:
        case Happening.JOINED:
            return tune(own - 5, own)
        case Happening.LEFT:
            return tune(3, -2)
        case Happening.LETTER | Happening.WARNING | Happening.TICK:
            return note(22, 0.08)
        case Happening.BUZZ:
            return note(own, 0.3, harsh=True)
        case Happening.FALSE_START:
            return note(-17, 0.1, harsh=True)
        case Happening.ACCEPTED:
            return tune(7, 10, 15)
        case Happening.REJECTED:
            return mix([(0, note(-9, 0.15, harsh=True)), (0.15, note(-14, 0.25, harsh=True))])
        case Happening.PASSED:
            return tune(5, 0, beat=0.06, ring=0.1)
        case Happening.COUNTED:
            return note(own + 12, 0.07)
        case Happening.HORN:
            return mix([(0, note(-12, 0.6, harsh=True)), (0, note(-8, 0.6, harsh=True))])
        case Happening.DRUM_ROLL:
            stroke = tap(Random(0), 0.05, 1)
            return mix(
                (beat * 0.05, [sample * (0.1 + beat / 110) for sample in stroke]) for beat in range(48)
            )
        case Happening.REVEAL:
            return tune(3, 10, 15, beat=0.02, ring=0.5)
        case Happening.FANFARE:
            return tune(3, 3, 7, 10, 7, 10, 15, beat=0.13, ring=0.35)
