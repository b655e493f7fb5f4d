"""How a player is shown."""

from dataclasses import dataclass

Colour = tuple[int, int, int]

SEAT_COLOURS: dict[int, Colour] = {
    1: (255, 112, 102),
    2: (92, 176, 255),
    3: (104, 219, 120),
    4: (255, 214, 74),
    5: (196, 150, 255),
    6: (255, 160, 66),
    7: (70, 220, 214),
    8: (255, 143, 200),
}
NO_SEAT_COLOUR: Colour = (214, 210, 228)
BOX_COLOUR: Colour = (255, 196, 61)


@dataclass(frozen=True)
class Badge:
    name: str
    icon: str
    """A Font Awesome name, so that colour is never the only cue."""
    colour: Colour
    seat: int | None = None
    allowances: tuple[str, ...] = ()
    """Icons for a relaxed clock, a head start and a phone, which are in plain sight."""


@dataclass(frozen=True)
class Standing:
    who: Badge
    score: int
    mark: str = ""
    """An icon for why they cannot play just now."""
