"""The countdown: the seconds, in a ring of dots that go out as the LEDs round the cradle do."""

import math

from console.screen import palette, pieces
from console.screen.box import Box
from console.screen.canvas import Canvas, heavy
from console.screen.scene import Scene
from console.views.people import Colour
from console.views.view import Countdown

DOTS = 24
JUST_AFTER = 1e-6


def add(scene: Scene, box: Box, clock: Countdown) -> None:
    left, dot = clock.left_at(scene.now), clock.total / DOTS
    seconds, dots = math.ceil(left), math.ceil(left / dot) if dot else 0
    if clock.since is not None and left > 0:
        next_change = max(seconds - 1, (dots - 1) * dot)
        scene.redo_at(clock.since + clock.left - next_change + JUST_AFTER)
    late, box = seconds <= clock.warning, box.square
    colour = palette.BAD if late else scene.view.room.colour or scene.skin.accent
    scene.put(_case, box, late)
    scene.put(_dots, box.inset(box.width * 0.06), dots, colour)
    scene.text(
        box.inset(box.width * 0.23),
        str(seconds),
        heavy(box.width * 0.46, palette.INK if late else palette.WHITE),
    )


def _case(canvas: Canvas, box: Box, late: bool) -> None:
    canvas.disc(box, palette.INK)
    if late:
        canvas.disc(box.inset(box.width * 0.18), palette.BAD)


def _dots(canvas: Canvas, box: Box, lit: int, colour: Colour) -> None:
    pieces.ring(canvas, box, [colour if dot < lit else palette.PANEL for dot in range(DOTS)], box.width / 10)
