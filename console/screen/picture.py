"""The moving picture. It draws only when it would look different."""

import math
from dataclasses import replace

import pygame

from console.screen import frame
from console.screen.projector import Projector
from console.screen.scene import Memory, Scene
from console.views.view import ScreenView

FRAME_SECONDS = 1 / 60


class Picture:
    def __init__(self) -> None:
        self._memory = Memory()
        self._projector = Projector()
        self._view: ScreenView | None = None
        self._surface: pygame.Surface | None = None
        self._scene: Scene | None = None
        self._due = math.inf

    @property
    def next_frame(self) -> float | None:
        """When it next wants to draw, though the view stands."""
        return None if self._due == math.inf else self._due

    def update(self, surface: pygame.Surface, view: ScreenView, now: float) -> bool:
        """Whether it drew. A new view never waits for the frame rate: races arm when this returns."""
        last, scene, self._view = self._view, self._scene, view
        same = (view is last or self._looks_like(last, view)) and surface is self._surface
        if last and last.presses != view.presses:
            self._memory.timeline.skip()
        if same and now < self._due:
            return False
        if not same or scene is None or now >= scene.stale_at:
            scene = self._scene = frame.compose(surface.get_size(), view, now, self._memory)
        elif now >= scene.tick_at:
            scene.tick(now)
        self._surface = surface
        moves = (sprite.starts for sprite in scene.sprites if sprite.ends > now)
        self._due = max(now + FRAME_SECONDS, min((scene.stale_at, scene.tick_at, *moves)))
        return self._projector.show(surface, scene, now)

    def _looks_like(self, last: ScreenView | None, view: ScreenView) -> bool:
        """A press that did nothing changes the picture only by ending its motions and its sign."""
        if last and last.presses != view.presses and self._due == math.inf:
            return replace(view, presses=last.presses) == last
        return view == last
