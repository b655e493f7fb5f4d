"""The lines that the box and its board exchange. docs/protocol.md is the specification."""

import re
from dataclasses import dataclass
from enum import StrEnum

from console.views.people import Colour

VERSION = 1
BAUD = 19200
"""Any faster, and an ATmega328P loses bytes while it updates the ring with interrupts off."""
LONGEST_LINE = 48
RING_LEDS = 24
LONGEST_MS = 9_999_999
COUNTS = range(-(2**23), 2**23)
SATURATED = {COUNTS[0], COUNTS[-1]}
"""What an HX711 gives for an input beyond its range."""
_FRAME = re.compile(rb"([ -)+-~]+)\*([0-9A-F]{2})\r?")


@dataclass(frozen=True)
class AskHello:
    pass


@dataclass(frozen=True)
class Hello:
    version: int
    rate: int
    """Samples a second."""


@dataclass(frozen=True)
class Weight:
    counts: int


@dataclass(frozen=True)
class NoChip:
    """The HX711 gives no readings."""


class RingMode(StrEnum):
    IDLE = "I"
    SOLID = "S"
    RUNNING = "C"
    PAUSED = "P"


@dataclass(frozen=True)
class Ring:
    """The ring's whole state, so that a lost line is made good by the next."""

    mode: RingMode = RingMode.IDLE
    total_ms: int = 0
    left_ms: int = 0
    warning_ms: int = 0
    colour: Colour = (0, 0, 0)


Line = AskHello | Hello | Weight | NoChip | Ring


def _shifted_out(crc: int) -> int:
    for _ in range(8):
        crc = (crc << 1 ^ 0x107) if crc & 0x80 else crc << 1
    return crc


_CRC_STEPS = bytes(map(_shifted_out, range(256)))


def checksum(payload: bytes) -> int:
    """CRC-8/SMBUS, which is avr-libc's `_crc8_ccitt_update` from zero."""
    crc = 0
    for byte in payload:
        crc = _CRC_STEPS[crc ^ byte]
    return crc


def encode(line: Line) -> bytes:
    match line:
        case AskHello():
            text = "?"
        case Hello(version, rate):
            text = f"H RBX {version} {rate}"
        case Weight(counts):
            text = f"W {counts}"
        case NoChip():
            text = "F"
        case Ring(mode, total, left, warning, colour):
            times = " ".join(str(min(ms, LONGEST_MS)) for ms in (total, left, warning))
            text = f"R {mode} {times} {bytes(colour).hex().upper()}"
    return f"{text}*{checksum(text.encode()):02X}\n".encode()


def decode(raw: bytes) -> Line | None:
    """None for junk and for kinds of line that a later version may add. Extra fields are passed over."""
    frame = _FRAME.fullmatch(raw)
    if not frame or checksum(frame[1]) != int(frame[2], 16):
        return None
    match frame[1].decode().split(" "):
        case ["W", counts, *_] if _number(counts.removeprefix("-")) and int(counts) in COUNTS:
            return Weight(int(counts))
        case ["?", *_]:
            return AskHello()
        case ["H", "RBX", version, rate, *_] if _numbers(version, rate) and 0 < int(rate) < 100:
            return Hello(int(version), int(rate))
        case ["F", *_]:
            return NoChip()
        case ["R", "I" | "S" | "C" | "P" as mode, total, left, warning, colour, *_] if _numbers(
            total, left, warning
        ) and re.fullmatch("[0-9A-F]{6}", colour):
            red, green, blue = bytes.fromhex(colour)
            return Ring(RingMode(mode), int(total), int(left), int(warning), (red, green, blue))
    return None


def _number(field: str) -> bool:
    return field.isdigit() and len(field) <= 7


def _numbers(*fields: str) -> bool:
    return all(map(_number, fields))


class LineSplitter:
    """Gathers bytes into lines. A line that is too long is dropped whole, in bounded memory."""

    def __init__(self, longest: int = LONGEST_LINE) -> None:
        self._longest = longest
        self._partial = b""

    def feed(self, data: bytes) -> list[bytes]:
        *lines, rest = (self._partial + data).split(b"\n")
        self._partial = rest[: self._longest]
        return [line for line in lines if len(line) < self._longest]
