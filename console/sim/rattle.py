"""The sound of the simulator's maraca: every seed strikes the shell once a stroke."""

from random import Random

from console.devices import synth

STROKES = (0.0, 0.28, 0.56)
SECONDS = 0.8
# Seeds at the back of the bunch land this much later, so more seeds make a denser, longer hiss.
SPREAD_SECONDS = 0.07
SPREAD_PER_SEED = 0.003
STRIKE_SECONDS = 0.012
SHELL_HERTZ = (2200, 3600)


def strikes(seeds: int, chance: Random) -> list[float]:
    """When each strike comes. No two shakes are alike."""
    spread = SPREAD_SECONDS + SPREAD_PER_SEED * seeds
    return sorted(
        stroke + chance.triangular(0, spread, spread / 4) for stroke in STROKES for _ in range(seeds)
    )


def rattle(times: list[float], chance: Random) -> synth.Wave:
    return synth.mix((at, _strike(chance)) for at in times)


def _strike(chance: Random) -> synth.Wave:
    """The seed's own click, and the shell ringing where it was hit."""
    force = chance.uniform(0.14, 0.26)
    click = synth.hiss(chance, force, 0.0015, STRIKE_SECONDS)
    return synth.together(click, synth.ring(chance.uniform(*SHELL_HERTZ), force, 0.0025, STRIKE_SECONDS))
