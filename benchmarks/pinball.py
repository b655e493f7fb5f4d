"""The Mission Pinball Framework on its virtual platform, taking edges from another thread.

It runs in MPF's own environment. BCP, the text display and the log are off, which can only help it.
"""

import logging
import sys
import threading
import time
from collections.abc import Sequence
from importlib import import_module
from importlib.metadata import version
from pathlib import Path
from typing import Any

from benchmarks.orders import inject, serve

CONFIG = """\
#config_version=6
mpf:
  report_crashes: never
playfields:
  playfield:
    tags: default
    default_source_device: None
switches:
  s_button:
    number: 1
"""
OPTIONS = {
    "bcp": False,
    "force_assets_load": False,
    "force_platform": "virtual",
    "platform_integration_test": False,
    "production": False,
    "text_ui": False,
}
PATIENCE = 10


class Finger:
    def __init__(self, machine: Any) -> None:
        self._machine = machine
        self._switch = machine.switches["s_button"]
        self._handled: list[float] = []
        for state in (0, 1):
            machine.switch_controller.add_switch_handler("s_button", self._handle, state=state)

    def version(self) -> str:
        return version("mpf")

    def edges(self, instants: Sequence[float]) -> tuple[list[float], list[float]]:
        """When the injecting thread woke for each, and when the switch's handler ran."""
        self._handled = []
        hand_over = self._machine.clock.loop.call_soon_threadsafe
        process = self._machine.switch_controller.process_switch_obj
        woke = inject(
            instants, lambda place: hand_over(process, self._switch, 1 - place % 2, True, instants[place])
        )
        deadline = time.monotonic() + PATIENCE
        while len(self._handled) < len(instants) and time.monotonic() < deadline:
            time.sleep(0.01)
        return woke, self._handled

    def _handle(self) -> None:
        self._handled.append(time.monotonic())


def main(folder: Path) -> None:
    (folder / "config").mkdir()
    (folder / "config" / "config.yaml").write_text(CONFIG)
    logging.disable(logging.WARNING)
    loader = import_module("mpf.core.config_loader").YamlMultifileConfigLoader
    config = loader(str(folder), ["config.yaml"], False, False).load_mpf_config()
    # With `bcp` off it would still listen.
    config.get_machine_config()["bcp"] = {"connections": {}, "servers": {}}
    machine = import_module("mpf.core.machine").MachineController(OPTIONS, config)

    if not machine.initialize_mpf():
        sys.exit("MPF did not start.")
    finger = Finger(machine)

    def obey() -> None:
        try:
            serve(finger)
        finally:
            machine.stop()

    threading.Thread(target=obey, daemon=True).start()
    # The second half of `machine.run`.
    machine._run_loop()


if __name__ == "__main__":
    main(Path(sys.argv[1]))
