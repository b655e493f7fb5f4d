"""The files in systemd/, and the programs that check them."""

import shutil
import subprocess
from pathlib import Path

import pytest

FOLDER = Path(__file__).parents[2] / "systemd"
# Answers the installer's questions as a Pi does, unless the environment says otherwise. It refuses all else.
NMCLI = r"""case "$*" in
*DEVICE,TYPE,STATE*) printf "eth0:ethernet:connected\n${WIFI-wlan0:wifi:unavailable}\n"; exit ${STOPPED:-0} ;;
*WIFI-HW*) echo "${SWITCH:-enabled}" ;;
*WIFI-PROPERTIES.AP*) echo "${AP:-yes}" ;;
*) exit 2 ;;
esac"""


def require(program: str, package: str) -> None:
    if not shutil.which(program):
        pytest.skip(f"{program} is missing: sudo apt install {package}")


def stand_in(folder: Path, name: str, script: str) -> None:
    (folder / name).write_text(f"#!/bin/sh\n{script}\n")
    (folder / name).chmod(0o755)


def run(*command: str | Path, env: dict[str, str] | None = None) -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, capture_output=True, text=True, env=env, timeout=60, check=False)
