"""The countdown: the seconds, in a ring of dots that go out as the LEDs round the cradle do."""

import math
from functools import partial

from console.screen import palette, pieces
from console.screen.box import Box
from console.screen.canvas import Canvas, heavy
from console.screen.scene import JUST_AFTER, Scene
from console.views.view import Countdown

DOTS = 24


def add(scene: Scene, box: Box, clock: Countdown) -> None:
    box = box.square
    scene.put(Canvas.disc, box, palette.INK)
    spots = pieces.ring(box.inset(box.width * 0.06), DOTS, box.width * 0.088)
    scene.live(partial(_show, box=box, spots=spots, clock=clock))


def _show(scene: Scene, box: Box, spots: list[Box], clock: Countdown) -> float:
    left, dot = clock.left_at(scene.now), clock.total / DOTS
    seconds, dots = math.ceil(left), math.ceil(left / dot) if dot else 0
    late = seconds <= clock.warning
    colour = palette.BAD if late else scene.view.room.colour or scene.skin.accent
    if late:
        scene.put(Canvas.disc, box.inset(box.width * 0.18), palette.BAD)
    for place, spot in enumerate(spots):
        scene.put(Canvas.disc, spot, colour if place < dots else palette.PANEL)
    ink = palette.INK if late else palette.WHITE
    scene.text(box.inset(box.width * 0.23), str(seconds), heavy(box.width * 0.46, ink))
    if clock.since is None or not left:
        return math.inf
    return clock.since + clock.left - max(seconds - 1, (dots - 1) * dot) + JUST_AFTER
