"""The far side of gpiozero's mock pins: where a finger would be, and where a lamp would shine."""

from gpiozero.pins.mock import MockFactory, MockPWMPin

from console.config import Pins
from console.events import Control, Edge


class StampedPin(MockPWMPin):
    """A mock pin whose edges carry a timestamp of our choosing, as the kernel's do."""

    def edge(self, level: bool, ticks: float) -> None:
        self._change_state(level)
        if changed := self.when_changed:
            changed(ticks, level)

    def _change_state(self, value: float) -> bool:
        # gpiozero's mock records every change for ever, and a pulsing lamp would fill the memory.
        self._state = value
        return False


class MockPins:
    def __init__(self, pins: Pins) -> None:
        self.factory = MockFactory(pin_class=StampedPin)
        self._inputs = {control: self.factory.pin(number) for control, number in pins.inputs.items()}
        self._lamps = {seat: self.factory.pin(number) for seat, number in enumerate(pins.lamps, start=1)}

    def drive(self, edge: Edge) -> None:
        """A buzzer that the config leaves unwired does nothing, as on the box."""
        if pin := self._inputs.get(edge.control):
            pin.edge(not edge.down, edge.at)

    def is_down(self, control: Control) -> bool:
        return control in self._inputs and not self._inputs[control].state

    def lamp(self, seat: int) -> float:
        return float(self._lamps[seat].state) if seat in self._lamps else 0.0
