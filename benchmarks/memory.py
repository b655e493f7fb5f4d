"""Resident memory in the lobby and at its peak in play, beside the bare script's."""

from collections import defaultdict
from contextlib import ExitStack
from dataclasses import dataclass
from random import Random
from statistics import median

from benchmarks.box import QUIET_SECONDS, Box, Setup, settle
from benchmarks.buzzes import PLAYERS, race
from benchmarks.launch import bare_script
from benchmarks.process import descendants, resident
from benchmarks.report import MIB, Findings, Row, ratio_row
from console.sim.bots import Bots

RUNS = 3
RACES = 21
"""A whole game of Taskus A."""
MAKARA_ACTIONS = 20
MOST_IN_LOBBY = 1.6
MOST_IN_PLAY = 2.0


@dataclass(frozen=True)
class Footprint:
    own: int
    children: int


def footprint(box: Box, *, peak: bool) -> Footprint:
    pid = box.process.pid
    return Footprint(resident(pid, peak=peak), sum(resident(child, peak=peak) for child in descendants(pid)))


def play(box: Box, races: int, makara_actions: int) -> Footprint:
    chance = Random(1)
    box.start("taskus-a", players=PLAYERS)
    for _ in range(races):
        if (room := box.until("race", "result"))["screen"] == "race":
            race(box, room["armed"], chance, accept=True)
    box.start("makara", players=PLAYERS, deal="quick")
    bots = Bots(box, seed=1)
    for _ in range(makara_actions):
        bots.act()
    box.check()
    return footprint(box, peak=True)


def measure(
    *,
    phones: bool = False,
    runs: int = RUNS,
    races: int = RACES,
    makara_actions: int = MAKARA_ACTIONS,
    quiet: float = QUIET_SECONDS,
) -> Findings:
    """The lobby's figure is the median of the runs. The last of them goes on to play."""
    setups = [Setup(simulator, phones=phones) for simulator in (False, True)]
    bare_sizes, lobbies = [], defaultdict(list)
    for run in range(runs):
        with ExitStack() as opened:
            script = opened.enter_context(bare_script())
            script.answer()
            boxes = {setup: opened.enter_context(Box(setup, scale=False)) for setup in setups}
            settle(list(boxes.values()), quiet)
            bare_sizes.append(resident(script.pid))
            for setup, box in boxes.items():
                lobbies[setup].append(footprint(box, peak=False))
            if run == runs - 1:
                peaks = {setup: play(box, races, makara_actions) for setup, box in boxes.items()}
                windows = {setup: box.process.ask("window") for setup, box in boxes.items()}
    rows, bare = [], median(bare_sizes)
    for setup in setups:
        lobby = sorted(lobbies[setup], key=lambda found: found.own)[runs // 2]
        rows += _rows(f"Memory in the lobby, {setup.name}", lobby, bare, MOST_IN_LOBBY)
        rows += _rows(f"Peak memory in a game, {setup.name}", peaks[setup], bare, MOST_IN_PLAY)
    sizes = ", ".join(f"{setup.name} {width}x{height}" for setup, (width, height) in windows.items())
    alone = not any(found.children for setup in setups for found in (*lobbies[setup], peaks[setup]))
    return Findings(
        rows, [f"Windows: {sizes}." + " Neither had a child process when it was weighed." * alone]
    )


def _rows(title: str, found: Footprint, bare: float, most: float) -> list[Row]:
    rows = [ratio_row(title, found.own, bare, name="bare script", unit=MIB, most=most)]
    if found.children:
        both = found.own + found.children
        together = f"{MIB(found.children)} (together {MIB(both)}, {both / bare:.2f} times)"
        rows.append(Row(f"{title}: its child processes", together))
    return rows
