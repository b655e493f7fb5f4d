"""Lays out a whole screen: the header, notices, the body, the scores and the footer."""

from dataclasses import replace
from functools import partial

import pygame

from console.screen import bodies, footer, header, palette, signs, standings
from console.screen.box import Box
from console.screen.canvas import Canvas, Type
from console.screen.projector import Projector
from console.screen.scene import Memory, Scene
from console.views.view import ScreenView

MARGIN = 24
EMBER = (44, 38, 70)


def draw(surface: pygame.Surface, view: ScreenView, now: float) -> Scene:
    """The picture as it is once everything has stopped moving."""
    settled = replace(view, look=replace(view.look, still=True), sign=None)
    scene = compose(surface.get_size(), settled, now, Memory())
    Projector().show(surface, scene, now)
    return scene


def compose(size: tuple[int, int], view: ScreenView, now: float, memory: Memory) -> Scene:
    scene = Scene(size, view, now, memory)
    if view.look.dimmed:
        scene.put(Canvas.icon, scene.area.centred(150, 120), "moon", EMBER)
    else:
        _lay_out(scene)
    scene.finish()
    return scene


def _lay_out(scene: Scene) -> None:
    view = scene.view
    rest = footer.add(scene, scene.area).inset(MARGIN, 0)
    corner, rest = header.add(scene, rest)
    for notice in view.notices:
        strip, rest = rest.top(62 if scene.area.tall else 36, 4)
        scene.put(_notice, strip, notice)
    bodies.paint(view.body, scene, standings.add(scene, rest))
    scene.live(partial(signs.add, corner=corner))


def _notice(canvas: Canvas, box: Box, notice: str) -> None:
    canvas.panel(box, palette.GOLD, 12)
    icon, words = box.inset(12, 0).left(32, 10)
    canvas.icon(icon, "triangle_exclamation", palette.INK)
    canvas.text(words, notice, Type(27, palette.INK, align="left", lines=2))
