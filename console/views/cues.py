"""What has just happened, for sound and animation.

Every cue is for the room: it has no field that could hold a word or a count.
"""

from dataclasses import dataclass
from enum import Enum, auto


class Happening(Enum):
    JOINED = auto()
    LEFT = auto()
    LETTER = auto()
    BUZZ = auto()
    FALSE_START = auto()
    ACCEPTED = auto()
    REJECTED = auto()
    PASSED = auto()
    COUNTED = auto()
    WARNING = auto()
    """Ten seconds are left."""
    TICK = auto()
    """One of a clock's last five seconds has begun."""
    HORN = auto()
    DRUM_ROLL = auto()
    REVEAL = auto()
    FANFARE = auto()


@dataclass(frozen=True)
class Cue:
    what: Happening
    seat: int | None = None

    @property
    def after_frame(self) -> bool:
        """People turn round at these, so a secret card must have left the screen first."""
        return self.what in (Happening.HORN, Happening.FANFARE)


@dataclass(frozen=True)
class Speech:
    """Words for the whole room. Saying them cuts short whatever was being said."""

    text: str
    language: str

    @property
    def seconds(self) -> float:
        """How long it takes to say, erring on the long side."""
        return 0.6 + 0.09 * len(self.text) if self.text.strip() else 0.0
