"""Whatever fails, the box stays on and the game is kept."""

import pytest

from console.play.flows.maracas import MaracasGame
from console.sim import VirtualTable
from console.sim.bots import Bots
from console.store.history import history
from tests.helpers import from_menu, screen, taps


def fail(*_):
    raise RuntimeError("on purpose")


def test_a_speaker_that_raises_costs_only_the_sound(data, monkeypatch, caplog):
    monkeypatch.setattr(VirtualTable, "_sound", fail)
    with VirtualTable(data) as table:
        taps(table, 1, 2)
        assert table.view()["body"]["headline"].startswith("2")
    assert caplog.text.count("A sound could not be played") == 1
