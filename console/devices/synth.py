"""The arithmetic of sound: mono samples between -1 and 1."""

import cmath
import math
from array import array
from collections.abc import Iterable
from itertools import accumulate, repeat
from operator import add, mul, sub
from random import Random

RATE = 22050
FULL_SCALE = 32767
# Roughly the time over which the ear sums loudness.
EAR_SECONDS = 0.1
Wave = list[float]


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def hertz(note: str) -> float:
    """Of a natural note, such as "A4"."""
    semitones = "C.D.EF.G.A.B".index(note[0]) - 9 + 12 * (int(note[1]) - 4)
    return 440 * 2 ** (semitones / 12)


def ring(pitch: float, level: float, decay: float, seconds: float) -> Wave:
    """A sine that falls to 1/e in `decay` seconds. It is left out where it would alias."""
    if pitch > 0.45 * RATE:
        return []
    # A point that spirals inwards takes one product a sample, in place of a sine and a power.
    turn = cmath.exp(complex(-1 / decay, math.tau * pitch) / RATE)
    spiral = accumulate(repeat(turn, samples(min(seconds, 8 * decay)) - 1), mul, initial=complex(level))
    return [point.imag for point in spiral]


def hiss(chance: Random, level: float, decay: float, seconds: float) -> Wave:
    fall = -1 / (decay * RATE)
    return [level * math.exp(fall * n) * (2 * chance.random() - 1) for n in range(samples(seconds))]


def curve(*points: tuple[float, float]) -> Wave:
    """Straight lines from each (seconds, value) to the next."""
    values: Wave = []
    level = points[0][1]
    for seconds, target in points[1:]:
        length = samples(seconds) - len(values)
        values += [level + (target - level) * n / length for n in range(length)]
        level = target
    return values


def oscillate(harmonics: Iterable[float], pitches: Wave) -> Wave:
    """A tone with harmonics of these levels, following a pitch in hertz for each sample."""
    size = 2048
    sine = [math.sin(math.tau * n / size) for n in range(size)]
    cycle = [0.0] * size
    for number, level in enumerate(harmonics, start=1):
        cycle = [sample + level * sine[n * number % size] for n, sample in enumerate(cycle)]
    return [cycle[int(phase * size / RATE) % size] for phase in accumulate(pitches)]


def scaled(wave: Wave, level: float) -> Wave:
    return [level * sample for sample in wave]


def shaped(wave: Wave, envelope: Wave) -> Wave:
    return [sample * level for sample, level in zip(wave, envelope, strict=True)]


def driven(wave: Wave, drive: float) -> Wave:
    """Rounds off the peaks as a hard-worked amplifier does, so that it is louder for the same height."""
    gain = drive / peak(wave)
    return [math.tanh(gain * sample) for sample in wave]


def faded(wave: Wave, attack: float, release: float) -> Wave:
    """Starts and ends at zero, since a jump is heard as a click."""
    wave = wave.copy()
    for n in range(rise := samples(attack)):
        wave[n] *= math.sin(math.pi / 2 * n / rise) ** 2
    for n in range(fall := samples(release)):
        wave[-1 - n] *= math.sin(math.pi / 2 * n / fall) ** 2
    return wave


def mix(parts: Iterable[tuple[float, Wave]]) -> Wave:
    """Each part starts at its own time, in seconds."""
    mixed: Wave = []
    for seconds, wave in parts:
        start = samples(seconds)
        end = start + len(wave)
        mixed += [0.0] * (end - len(mixed))
        mixed[start:end] = map(add, mixed[start:end], wave)
    return mixed


def together(*waves: Wave) -> Wave:
    return mix((0, wave) for wave in waves)


def band(wave: Wave, low: float, high: float) -> Wave:
    """Falls by 12 dB an octave on each side."""
    return _butterworth(_butterworth(wave, low, keep_above=True), high, keep_above=False)


def peak(wave: Wave) -> float:
    return max(max(wave), -min(wave)) if wave else 0.0


def loudness(wave: Wave) -> float:
    """The root mean square of its loudest stretch."""
    window = samples(EAR_SECONDS)
    energy = [0.0] * window + list(accumulate(map(mul, wave, wave)))
    return math.sqrt(max(map(sub, energy[window:], energy)) / window)


def pcm(wave: Wave) -> bytes:
    """Signed 16-bit samples in this machine's byte order, turned down if they would not fit."""
    scale = FULL_SCALE / max(1.0, peak(wave))
    return array("h", [int(scale * sample) for sample in wave]).tobytes()


def _butterworth(wave: Wave, corner: float, *, keep_above: bool) -> Wave:
    warp = math.tan(math.pi * corner / RATE)
    norm = 1 / (1 + math.sqrt(2) * warp + warp**2)
    outer, middle = (norm, -2 * norm) if keep_above else (warp**2 * norm, 2 * warp**2 * norm)
    back, further = 2 * (warp**2 - 1) * norm, (1 - math.sqrt(2) * warp + warp**2) * norm
    filtered: Wave = []
    first = second = 0.0
    for sample in wave:
        out = outer * sample + first
        first, second = middle * sample - back * out + second, outer * sample - further * out
        filtered.append(out)
    return filtered
