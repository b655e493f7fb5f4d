"""How well the box counts seeds on a simulated load cell, and how well its wizard tells beads from beans."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random
from statistics import fmean, median

from console.devices.board import BoardLink
from console.events import Samples
from console.games.maracas import MOST_SEEDS
from console.sim.cell import COUNTS_PER_GRAM, MARACA_GRAMS, LoadCell, Maraca, seed_masses
from console.weighing.calibrating import HANDFULS, Calibrating, Gauge, Level
from console.weighing.counting import Cradle, SeedCounter

WEIGHINGS = 100_000
WEIGHINGS_A_SET = 100
SETS_FOR_THE_WIZARD = 4000
RATE = 10
KNOCK_EVERY_SECONDS = 10
KNOCK_SECONDS = 0.4
KNOCK_GRAMS = (0.3, 50)
GIVE_UP_SECONDS = 10
BATCH = round(BoardLink.batch_seconds * RATE)


class KnockedTable:
    """The simulator's cell, with its noise, drift and settling, on a table that gets knocked.

    A knock is a flat step up or down, the shape most like a real load. Its size is log-uniform, so that a
    third of knocks are within two seeds. Knocks come at random and add up where they overlap.
    """

    def __init__(self, chance: Random) -> None:
        self.now = 0.0
        self._chance = chance
        self._cell = LoadCell(chance, self.now)
        self._knocks: list[tuple[float, float]] = []
        self._next_knock = chance.expovariate(1 / KNOCK_EVERY_SECONDS)

    def put(self, grams: float, *, after: float = 0) -> Iterator[Samples]:
        """The readings from then on. Nobody looks at those of the `after` seconds before."""
        self.now += after
        self._cell.put(grams, self.now)
        self.now -= self._chance.uniform(0, 1 / RATE)
        while True:
            yield Samples(tuple(self._read() for _ in range(BATCH)), RATE, raw=True)

    def _read(self) -> int:
        self.now += 1 / RATE
        return self._cell.counts(self.now) + round(self._knocked() * COUNTS_PER_GRAM)

    def _knocked(self) -> float:
        while self._next_knock <= self.now:
            size = math.exp(self._chance.uniform(*map(math.log, KNOCK_GRAMS)))
            self._knocks.append((self._next_knock + KNOCK_SECONDS, self._chance.choice((-size, size))))
            self._next_knock += self._chance.expovariate(1 / KNOCK_EVERY_SECONDS)
        self._knocks = [knock for knock in self._knocks if knock[0] > self.now]
        return sum(grams for _, grams in self._knocks)


def calibrate(table: KnockedTable, maraca: Maraca, chance: Random) -> Calibrating:
    """The wizard's own arithmetic, with a builder who takes half a minute a step and counts truly."""

    def weigh(grams: float) -> Level:
        gauge = Gauge()
        return next(level for samples in table.put(grams, after=15) if (level := gauge.feed(samples)))

    empty = weigh(0)
    found = Calibrating(empty.counts, [empty.noise], 1)
    found.weigh_maraca(weigh(MARACA_GRAMS))
    for handful in range(HANDFULS + 1):
        found.rezero(weigh(0))
        maraca.load(chance.randint(8, 12) if handful else MOST_SEEDS)
        if handful:
            found.confirm_handful(found.seeds_in(weigh(maraca.grams)), maraca.seeds)
        else:
            found.weigh_seeds(weigh(maraca.grams))
    return found


@dataclass
class Results:
    miscounts: int = 0
    asked: int = 0
    seconds: list[float] = field(default_factory=list)
    plain_miscounts: int = 0


def weighings(count: int, seed: int) -> Results:
    """Each set of seeds is calibrated once, and then weighed a hundred times in about two hours."""
    chance, results = Random(seed), Results()
    for _ in range(count // WEIGHINGS_A_SET):
        table, maraca = KnockedTable(chance), Maraca(chance, seed_masses(chance))
        calibration = calibrate(table, maraca, chance).result()
        counter = SeedCounter(calibration, zeroed_at=table.now)
        for _ in range(WEIGHINGS_A_SET):
            # The cradle is seen empty for only three seconds, up to a minute before the maraca is docked.
            empty = table.put(0, after=chance.uniform(0, 80))
            for _ in range(3 * RATE // BATCH):
                counter.feed(next(empty), table.now)
            maraca.load(chance.randint(1, MOST_SEEDS))
            gap = chance.uniform(0, 57)
            docked_at, stream, readings = table.now + gap, table.put(maraca.grams, after=gap), list[int]()
            while True:
                samples = next(stream)
                readings += samples.counts
                weighing = counter.feed(samples, table.now)
                if (
                    weighing.cradle in (Cradle.COUNTED, Cradle.UNSURE)
                    or table.now - docked_at > GIVE_UP_SECONDS
                ):
                    break
            results.seconds.append(table.now - docked_at)
            results.asked += weighing.cradle is not Cradle.COUNTED
            results.miscounts += weighing.cradle is Cradle.COUNTED and weighing.seeds != maraca.seeds
            # The baseline: tare once, wait out the settling, average the next half second, and round.
            plain = (fmean(readings[5:10]) - calibration.zero - calibration.maraca) / calibration.seed
            results.plain_miscounts += round(plain) != maraca.seeds
    return results


def share_warned(variation: float, sets: int, seed: int) -> float:
    chance = Random(seed)
    maracas = (Maraca(chance, seed_masses(chance, variation)) for _ in range(sets))
    return fmean(calibrate(KnockedTable(chance), maraca, chance).doubt is not None for maraca in maracas)


def main() -> None:
    results = weighings(WEIGHINGS, seed=1)
    print(f"{WEIGHINGS:,} simulated weighings")
    print(f"  Rattlebox            {results.miscounts:>6,} silent miscounts")
    print(f"                       {1 - results.asked / WEIGHINGS:.3%} counted without asking")
    print(f"                       {median(results.seconds):.2f} s from docking to the count (median)")
    print(f"  Tare once and round  {results.plain_miscounts:>6,} silent miscounts")
    print(f"The wizard's warning, on {SETS_FOR_THE_WIZARD:,} sets of each")
    for variation in (0.03, 0.15):
        warned = share_warned(variation, SETS_FOR_THE_WIZARD, seed=1)
        print(f"  Seeds that vary by {variation:>3.0%}  {warned:.2%}")


if __name__ == "__main__":
    main()
