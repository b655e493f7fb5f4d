"""Opens the display, and gives the game all of it on the box."""

import logging
import os
from collections.abc import Callable

import pygame

from console.errors import NoDisplayError, ScreenLostError
from console.screen.picture import Picture
from console.views.view import ScreenView

log = logging.getLogger(__name__)

UNSEEN_DRIVERS = ("dummy", "offscreen", "evdev")
RETRY_SECONDS = 2.0


def start_video() -> None:
    """With no display SDL picks a driver that shows nothing, and reports success. That is refused here."""
    advice = "Start it from a desktop, or watch the bots with `rattlebox demo --headless`."
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplayError(f"There is no display to draw on ({error}). {advice}") from error
    driver = pygame.display.get_driver()
    if driver in UNSEEN_DRIVERS:
        if driver not in os.environ.get("SDL_VIDEODRIVER", "").lower():
            pygame.display.quit()
            raise NoDisplayError(f"There is no display to draw on. {advice}")
        log.warning("SDL_VIDEODRIVER is %s, so nothing will be seen.", driver)
    pygame.display.set_caption("Rattlebox")


class FullScreen:
    def __init__(self) -> None:
        self._retry_at: float | None = None
        self._open()

    @property
    def next_frame(self) -> float | None:
        return self._retry_at or self._picture.next_frame

    def draw(self, view: ScreenView, now: float) -> None:
        if self._retry_at is not None:
            if now < self._retry_at:
                raise ScreenLostError
            self._reach(self._open, now)
            self._retry_at = None
        if self._picture.update(self._surface, view, now):
            self._reach(pygame.display.flip, now)

    def _open(self) -> None:
        self._surface = pygame.display.set_mode((0, 0), pygame.FULLSCREEN)
        self._picture = Picture()
        pygame.mouse.set_visible(False)

    def _reach(self, act: Callable[[], None], now: float) -> None:
        try:
            act()
        except pygame.error as error:
            if self._retry_at is None:
                log.warning("The screen has gone, and will be tried again: %s", error)
            self._retry_at = now + RETRY_SECONDS
            raise ScreenLostError from error
