"""The simulated hardware, for the window and the virtual table alike."""

from collections.abc import Callable
from random import Random

from console.app import Hardware
from console.config import Config
from console.sim.board import VirtualBoard
from console.sim.cell import LoadCell, Maraca, seed_masses
from console.sim.pins import MockPins
from console.sim.protocol_virtual import attach
from console.views.cues import Cue, Speech
from console.views.view import ScreenView


class Parts:
    def __init__(self, config: Config, clock: Callable[[], float], *, seed: int) -> None:
        self.clock = clock
        self.pins = MockPins(config.pins)
        # The same seeds every time, as on a real table, so that a stored calibration stays true.
        self.maraca = Maraca(Random(f"handfuls {seed}"), seed_masses(Random("one set of seeds")))
        self.cell = LoadCell(Random(f"cell {seed}"), clock())
        self.board = VirtualBoard(self.cell, clock)
        self.board.plugged_in = config.port == "auto"
        self.docked = False
        self._config = config

    def hardware(
        self, draw: Callable[[ScreenView, float], None], sound: Callable[[Cue | Speech, float], None]
    ) -> Hardware:
        board = (attach(self.board), self.maraca.calibration()) if self._config.port == "auto" else None
        return Hardware(self.clock, self.pins.factory, self._config, draw, sound, board)

    def dock(self) -> None:
        self.docked = True
        self.cell.put(self.maraca.grams, self.clock())

    def lift(self) -> None:
        self.docked = False
        self.cell.put(0, self.clock())
