"""The visible twin of each sound: a wordless burst over the header's character."""

import math

from console.screen import motion, palette, pieces
from console.screen.box import Box
from console.screen.canvas import Canvas
from console.screen.scene import Scene
from console.screen.timeline import LONG_AGO
from console.views.cues import Happening
from console.views.people import SEAT_COLOURS, Colour

SECONDS = 0.8
# With no colour of its own, a sign has its seat's.
SIGNS: dict[Happening, tuple[str, Colour | None]] = {
    Happening.JOINED: ("user_plus", None),
    Happening.LEFT: ("right_from_bracket", None),
    Happening.LETTER: ("eye", palette.GOLD),
    Happening.BUZZ: ("bell", None),
    Happening.FALSE_START: ("lock", None),
    Happening.ACCEPTED: ("check", palette.GOOD),
    Happening.REJECTED: ("xmark", palette.BAD),
    Happening.PASSED: ("forward", palette.SOFT),
    Happening.COUNTED: ("plus", None),
    Happening.WARNING: ("hourglass_half", palette.GOLD),
    Happening.TICK: ("stopwatch", palette.BAD),
    Happening.HORN: ("bullhorn", palette.BAD),
    Happening.DRUM_ROLL: ("drum", palette.GOLD),
    Happening.REVEAL: ("wand_magic_sparkles", palette.GOLD),
    Happening.FANFARE: ("trophy", palette.GOLD),
}


def add(scene: Scene, corner: Box) -> float:
    """It gives the time at which the sign goes."""
    sign = scene.view.sign
    key = ("sign", sign)
    if sign is None or scene.timeline.began(key, scene.now) == LONG_AGO or scene.now >= sign.at + SECONDS:
        return math.inf
    icon, colour = SIGNS[sign.cue.what]
    if scene.timeline.hurried(key):
        colour = palette.PAPER
    colour = colour or SEAT_COLOURS.get(sign.cue.seat or 0, palette.PAPER)
    scene.put(_sign, corner.inset(-4), icon, colour, motion=motion.pop(key, small=0.85))
    return sign.at + SECONDS


def _sign(canvas: Canvas, box: Box, icon: str, colour: Colour) -> None:
    pieces.burst(canvas, box, colour)
    canvas.icon(box.inset(box.width * 0.22), icon, palette.INK)
