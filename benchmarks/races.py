"""How often the wrong buzzer wins, on switches that bounce and edges that arrive late."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import count
from random import Random

from benchmarks.report import FINE_MS, Findings, Row, Verdict
from console.devices.arbiter import Arbiter
from console.events import SEATS, Control, Edge, Press

RACES = 100_000
SMALLEST_GAP = 0.0002
LONGEST_BOUNCE = 0.008
LATEST = 0.008
POLL_SECONDS = 1 / 60
LONGEST_WINDOW = 0.016


@dataclass(frozen=True)
class Race:
    winner: int
    started: float
    arrivals: list[tuple[float, Edge]]


def random_race(chance: Random) -> Race:
    """Half of the gaps are the smallest allowed. One first edge in ten carries the released level."""
    seats = chance.sample(SEATS, chance.randint(2, 8))
    started = at = chance.uniform(1, 10_000)
    arrivals = []
    for seat in seats:
        bounce = chance.uniform(0, LONGEST_BOUNCE)
        times = [at, *sorted(at + chance.uniform(0, bounce) for _ in range(2 * chance.randint(0, 4)))]
        levels = [number % 2 == 0 for number in range(len(times))]
        levels[0] = len(times) == 1 or chance.random() > 0.1
        arrives = 0.0
        for time, down in zip(times, levels, strict=True):
            arrives = max(arrives, time + chance.uniform(0, LATEST))
            arrivals.append((arrives, Edge(seat, down, time)))
        at += chance.choice([SMALLEST_GAP, chance.uniform(SMALLEST_GAP, 0.01)])
    return Race(seats[0], started, sorted(arrivals, key=lambda arrival: arrival[0]))


def judge(arrivals: Iterable[tuple[float, Edge]], arbiter: Arbiter) -> tuple[Control, float]:
    """The winner, and when it was named. The arbiter sees each edge only once it has arrived."""
    for arrives, edge in [*arrivals, (float("inf"), None)]:
        while (due := arbiter.next_due) is not None and due < arrives:
            for event in arbiter.settled(due):
                if isinstance(event, Press):
                    return event.control, due
        if edge:
            arbiter.feed(edge)
    raise AssertionError("nobody won")


def first_callback(race: Race) -> Control:
    return next(edge.control for _, edge in race.arrivals if edge.down)


def polled(race: Race, phase: float) -> Control:
    """Reads the true levels, with no lateness, from `phase` seconds on. A tie goes to the lowest seat."""
    polls = (race.started + phase + number * POLL_SECONDS for number in count())
    while True:
        poll = next(polls)
        edges = Counter(edge.control for _, edge in race.arrivals if edge.at <= poll)
        if down := [seat for seat in SEATS if edges[seat] % 2]:
            return down[0]


def first_steady(race: Race) -> Control:
    """The wait outlasts any bounce, so the first switch to stop bouncing wins. Its edges are never late."""
    last_edges = {edge.control: edge.at for _, edge in race.arrivals}
    return min(last_edges, key=last_edges.__getitem__)


def measure(races: int = RACES) -> Findings:
    chance, phases = Random(1), Random(2)
    wrong = by_polling = by_callback = by_debounce = 0
    slowest = 0.0
    for _ in range(races):
        race = random_race(chance)
        winner, named_at = judge(race.arrivals, Arbiter(chance))
        wrong += winner != race.winner
        by_polling += polled(race, phases.uniform(0, POLL_SECONDS)) != race.winner
        by_callback += first_callback(race) != race.winner
        by_debounce += first_steady(race) != race.winner
        slowest = max(slowest, named_at - race.started)
    references = (
        f"60 Hz polling: {by_polling:,}; first callback: {by_callback:,}; steady level: {by_debounce:,}"
    )
    limit = f"at most {LONGEST_WINDOW * 1000:g} ms"
    return Findings(
        [
            Row(f"Wrong winners in {races:,} races", f"{wrong:,}", references, "none", Verdict.of(not wrong)),
            Row(
                "Slowest decision in them", FINE_MS(slowest), "", limit, Verdict.of(slowest <= LONGEST_WINDOW)
            ),
        ]
    )
