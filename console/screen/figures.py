"""A player as a whole figure: their token, on legs."""

from enum import Enum, auto

from console.screen import cartoon, palette, pieces
from console.screen.box import Box
from console.screen.canvas import Canvas
from console.screen.cartoon import Mood
from console.screen.pen import Pen
from console.views.people import Badge


class Stance(Enum):
    STANDING = auto()
    WAVING = auto()
    CROWNED = auto()
    STEP_LEFT = auto()
    STEP_RIGHT = auto()


def figure(canvas: Canvas, box: Box, who: Badge, stance: Stance) -> None:
    box = box.square
    pen = Pen(canvas, box, zoom=0.96)
    if stance in (Stance.STEP_LEFT, Stance.STEP_RIGHT):
        _step(pen, who, -1 if stance is Stance.STEP_LEFT else 1)
    else:
        cartoon.legs(pen, 74, 10, who.colour)
        moods = {Stance.STANDING: Mood.EYES_SHUT, Stance.WAVING: Mood.WAVING, Stance.CROWNED: Mood.CHEERING}
        cartoon.arms(pen, (24, 54), (76, 54), moods[stance])
    if stance not in (Stance.STANDING, Stance.WAVING):
        pen.shape([(36, 24), (32, 5), (42, 12), (50, 2), (58, 12), (68, 5), (64, 24)], palette.GOLD, 1.6)
    pen.oval(50, 50, 31, 31, palette.INK, 0)
    pen.finish(sticker=True)
    pieces.token(canvas, box.inset(box.width * 0.2), who)


def _step(pen: Pen, who: Badge, side: int) -> None:
    """One foot is kicked out, and a maraca is held high."""
    cartoon.leg(pen, (50 - side * 8, 74), (50 - side * 8, 92), -side, who.colour)
    cartoon.leg(pen, (50 + side * 10, 74), (50 + side * 30, 82), side, who.colour)
    x = 50 + side * 39
    pen.stroke([(x, 36), (x, 18)], width=4.5)
    pen.oval(x, 14, 7.5, 9, palette.RED, 1.6)
    pen.stroke([(x - 6.4, 14), (x + 6.4, 14)], palette.GOLD, 2.4)
    cartoon.arm(pen, (50 + side * 26, 54), (x, 54), (x, 35))
    cartoon.arm(pen, (50 - side * 26, 50), (50 - side * 42, 50), (50 - side * 38, 66))
