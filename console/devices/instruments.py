"""The box's band. Pitches are in hertz, and every note starts and ends in silence."""

import math
from functools import cache
from random import Random

from console.devices.synth import (
    RATE,
    Wave,
    band,
    curve,
    driven,
    faded,
    hiss,
    oscillate,
    ring,
    scaled,
    shaped,
    together,
)

# Each mode of a struck thing: its ratio to the pitch, its level, and its decay as a share of the note.
Modes = tuple[tuple[float, float, float], ...]
MARIMBA: Modes = ((1, 1, 0.26), (2, 0.2, 0.14), (3, 0.14, 0.1), (4, 0.45, 0.06), (9.9, 0.15, 0.015))
BELL: Modes = ((1, 1, 0.28), (1.004, 0.25, 0.3), (2, 0.35, 0.18), (2.76, 0.22, 0.08), (5.4, 0.1, 0.03))
WOODBLOCK: Modes = ((1, 1, 0.16), (1.58, 0.55, 0.1), (2.43, 0.35, 0.06))
TOM: Modes = ((1, 1, 0.2), (1.59, 0.5, 0.13), (2.14, 0.35, 0.1), (2.65, 0.2, 0.07))
# A small speaker gives little outside this range, and older ears little above it.
LOWEST, HIGHEST = 250, 4000


def struck(modes: Modes, pitch: float, seconds: float) -> Wave:
    rings = (ring(pitch * ratio, level, decay * seconds, seconds) for ratio, level, decay in modes)
    return faded(together(*rings), 0.0015, seconds / 4)


@cache
def brass(pitch: float, seconds: float) -> Wave:
    """Lips start flat and find the note, and the tone brightens with the breath."""
    lips = curve((0, 0.965), (0.035, 1), (seconds, 1))
    wobble = math.tau * 5.5 / RATE
    pitches = [
        pitch * bend * (1 + 0.005 * min(1, 2 * n / RATE) * math.sin(wobble * n))
        for n, bend in enumerate(lips)
    ]
    breath = curve((0, 0), (0.02, 1), (0.07, 0.8), (seconds, 0.65))
    edge = [0, 0.4, 0.6, 0.5, 0.35, 0.25, 0.16, 0.1, 0.06][: int(HIGHEST / pitch)]
    tone = together(oscillate([0.8, 0.35], pitches), shaped(oscillate(edge, pitches), breath))
    return faded(shaped(tone, breath), 0.004, seconds * 0.3)


def reed(pitch: float, seconds: float) -> Wave:
    """A paper horn: it squawks up to its note, and sags as the breath runs out."""
    pitches = curve((0, 0.8 * pitch), (0.07, pitch), (seconds - 0.15, 1.01 * pitch), (seconds, 0.93 * pitch))
    nasal = [
        0.5 / number + 0.5 * math.exp(-(((number * pitch - 1500) / 700) ** 2))
        for number in range(1, int(HIGHEST / pitch) + 1)
    ]
    return faded(oscillate(nasal, pitches), 0.012, 0.12)


def buzzer(pitch: float, seconds: float) -> Wave:
    """Two tones that grate. The ear supplies a fundamental that a small speaker cannot."""
    levels = [(number * pitch > LOWEST) / number**1.1 for number in range(1, int(0.7 * HIGHEST / pitch))]
    tones = (oscillate(levels, curve((0, each), (seconds, each))) for each in (pitch, pitch * 1.06))
    return faded(driven(together(*tones), 3), 0.005, 0.025)


def slide_whistle(start: float, end: float, seconds: float) -> Wave:
    pitches = [2**octaves for octaves in curve((0, math.log2(start)), (seconds, math.log2(end)))]
    breath = band(hiss(Random(0), 0.7, seconds, seconds), end, 2 * start)
    return faded(together(oscillate([1, 0.1, 0.05], pitches), breath), 0.02, seconds / 3)


def pip(pitch: float, seconds: float) -> Wave:
    """A kitchen timer."""
    return faded(oscillate([1, 0, 0.4], curve((0, pitch), (seconds, pitch))), 0.004, 0.02)


def snare(chance: Random) -> Wave:
    wires = band(hiss(chance, 2.2, 0.035, 0.14), 700, 0.7 * HIGHEST)
    return faded(together(wires, scaled(struck(TOM, 290, 0.11), 0.45)), 0.001, 0.03)


def cymbal(seconds: float) -> Wave:
    chance = Random(1)
    metal = (ring(chance.uniform(1800, HIGHEST), 0.06, seconds / 5, seconds) for _ in range(6))
    wash = band(hiss(chance, 1.5, seconds / 4, seconds), 1800, HIGHEST)
    return faded(together(wash, *metal), 0.002, seconds / 3)
