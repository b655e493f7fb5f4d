import threading
from contextlib import closing

from console.commands.loop import Worker
from console.devices import finding


def test_a_worker_outlives_a_step_that_fails_and_says_so_once(caplog):
    steps, third = [], threading.Event()

    def step():
        steps.append(None)
        if len(steps) < 3:
            raise ValueError("pulled")
        third.set()

    with closing(Worker("serial", step, 0, lambda: False)):
        assert third.wait(30)
    assert [record.getMessage() for record in caplog.records] == [
        "The serial thread failed, and will go on trying."
    ]


def test_a_device_that_is_pulled_during_the_search_hides_the_board_only_for_now(monkeypatch):
    monkeypatch.setattr(finding.list_ports, "comports", lambda: int(None, 16))
    assert finding.likely_boards(but=None) == []
