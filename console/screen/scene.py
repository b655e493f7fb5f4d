"""One view, laid out as sprites over a backdrop. Painters add to it, from the back to the front."""

import math
from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from typing import TypeVarTuple

import pygame

from console.screen import shelf
from console.screen.box import Box
from console.screen.canvas import Canvas, Type, Written, pixels
from console.screen.motion import REST, Motion, Pose
from console.screen.skins import skin_of
from console.screen.timeline import LONG_AGO, Timeline
from console.views.view import ScreenView

DESIGN = (1200, 720)
Details = TypeVarTuple("Details")


@dataclass(frozen=True)
class Sprite:
    piece: shelf.Piece
    corner: tuple[int, int]
    motion: Motion | None
    starts: float

    @property
    def ends(self) -> float:
        return self.starts + self.motion.seconds if self.motion else LONG_AGO

    def pose(self, now: float) -> Pose | None:
        if self.motion is None:
            return REST
        return self.motion.path(1 if now >= self.ends else max(0, (now - self.starts) / self.motion.seconds))


class Scene:
    def __init__(
        self, size: tuple[int, int], view: ScreenView, now: float, timeline: Timeline, pieces: shelf.Shelf
    ) -> None:
        """`area` is upright, at least the design size, and longer on one side if the screen is."""
        self.view, self.now, self.timeline, self._pieces = view, now, timeline, pieces
        self.size = (size[1], size[0]) if view.look.rotation % 180 else size
        self.scale = min(max(size) / DESIGN[0], min(size) / DESIGN[1])
        self.area = Box(0, 0, self.size[0] / self.scale, self.size[1] / self.scale)
        self.skin = skin_of(view.theme.icon, view.theme.colour)
        self.sprites: list[Sprite] = []
        self.seats: dict[str, Box] = {}
        """Where each name's score is shown."""
        self.stale_at = math.inf

    def put(
        self,
        paint: Callable[[Canvas, Box, *Details], None],
        box: Box,
        *details: *Details,
        motion: Motion | None = None,
        tilt: float = 0,
    ) -> None:
        """What `paint` draws is kept, so it must depend on nothing but the box's size and the details."""
        starts = self._start_of(motion) if motion else LONG_AGO
        if motion and self.now >= starts + motion.seconds:
            if motion.path(1) is None:
                return
            motion = None
        rect, rotation = pixels(box, self.scale), self.view.look.rotation
        form = (rect.size, self.scale, tilt, rotation)
        piece = self._pieces.get(
            (paint, details, form),
            lambda: shelf.make(lambda canvas, room: paint(canvas, room, *details), *form),
        )
        self.sprites.append(Sprite(piece, rect.topleft, motion, starts))

    def text(self, box: Box, text: str, style: Type, motion: Motion | None = None) -> None:
        if text:
            self.put(Canvas.text, box, text, style, motion=motion)

    def age(self, key: Hashable) -> float:
        """For how long scenes have been asking this."""
        return self.now - self.timeline.first_seen(key, self.now)

    def redo_at(self, when: float) -> None:
        """For what changes with the time, though the view stands."""
        self.stale_at = min(self.stale_at, when)

    @property
    def written(self) -> list[Written]:
        """Every line of text, upright and at rest."""
        return [
            replace(line, ink=line.ink.move(sprite.corner), room=line.room.move(sprite.corner))
            for sprite in self.sprites
            if sprite.pose(math.inf)
            for line in sprite.piece.written
        ]

    def place(self, sprite: Sprite, now: float) -> pygame.Rect | None:
        """Where on the screen, which may be turned, a sprite is now."""
        pose = sprite.pose(now)
        if pose is None:
            return None
        rect = sprite.piece.rect.move(sprite.corner)
        if pose is not REST:
            rect.move_ip(round(pose.x * self.scale), round(pose.y * self.scale))
            rect.inflate_ip(round(rect.width * (pose.across - 1)), round(rect.height * (pose.down - 1)))
        width, height = self.size
        for _ in range(self.view.look.rotation // 90):
            rect = pygame.Rect(height - rect.bottom, rect.left, rect.height, rect.width)
            width, height = height, width
        return rect or None

    def _start_of(self, motion: Motion) -> float:
        began = self.timeline.began(motion.key, self.now)
        return LONG_AGO if self.view.look.still else began + motion.delay
