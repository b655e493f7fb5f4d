"""The loop on the real clock, with a thread for the disk and one for each serial line."""

import signal
import sys
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from functools import partial

from console.app import App
from console.devices.board import BoardLink
from console.devices.scales import ScaleLink
from console.devices.speaker import Speaker
from console.devices.systemd import Notifier

PUMP_SECONDS = 0.02
RACE_PUMP_SECONDS = 0.002
LINK_SECONDS = 0.04
CHORES_SECONDS = 10.0
RETRY_SAVE_SECONDS = 0.5
SOUND_SECONDS = 0.5

# lgpio's timestamps are on the monotonic clock. Windows' steps by 16 ms before Python 3.13, and has no lgpio.
clock = time.perf_counter if sys.platform == "win32" else time.monotonic


class Worker:
    """Calls a step on its own thread, every so often and whenever it is nudged."""

    def __init__(self, name: str, step: Callable[[], None], every: float) -> None:
        self._wake = threading.Event()
        self._stopping = False
        self._thread = threading.Thread(target=self._work, args=(step, every), name=name, daemon=True)
        self._thread.start()

    def nudge(self) -> None:
        self._wake.set()

    def close(self) -> None:
        self._stopping = True
        self._wake.set()
        self._thread.join()

    def _work(self, step: Callable[[], None], every: float) -> None:
        while not self._stopping:
            step()
            self._wake.wait(every)
            self._wake.clear()


def stop_on_signals(opened: ExitStack) -> threading.Event:
    """Call it before SDL starts, which would take these signals for itself."""
    stop = threading.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        opened.callback(signal.signal, number, signal.signal(number, lambda *_: stop.set()))
    return stop


def run(app: App, speaker: Speaker, goes_on: Callable[[], bool]) -> None:
    with ExitStack() as threads:
        saver = threads.enter_context(closing(Worker("store", app.store.writer.step, RETRY_SAVE_SECONDS)))
        chores = threads.enter_context(closing(Worker("chores", app.chores, CHORES_SECONDS)))
        for link in app.links:
            threads.enter_context(closing(Worker("serial", partial(_step, link), LINK_SECONDS)))
        notifier = threads.enter_context(closing(Notifier()))
        sound: Worker | None = None
        while goes_on() and not app.session.switched_off:
            app.step()
            if app.store.writer.busy:
                saver.nudge()
            if app.courier.busy:
                chores.nudge()
            notifier.beat(clock(), app.status)
            sound = sound or threads.enter_context(
                closing(Worker("sound", lambda: speaker.step(clock()), SOUND_SECONDS))
            )
            if speaker.busy:
                sound.nudge()
            pause, due = RACE_PUMP_SECONDS if app.session.racing else PUMP_SECONDS, app.next_due
            app.wait(pause if due is None else min(pause, due - clock()))


def _step(link: BoardLink | ScaleLink) -> None:
    link.step(clock())
