"""Opens the display, and gives the game all of it on the box."""

import logging
import os

import pygame

from console.errors import NoDisplayError
from console.screen.picture import Picture
from console.views.view import ScreenView

log = logging.getLogger(__name__)

UNSEEN_DRIVERS = ("dummy", "offscreen", "evdev")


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
        self._surface = pygame.display.set_mode((0, 0), pygame.FULLSCREEN)
        self._picture = Picture()
        pygame.mouse.set_visible(False)

    @property
    def next_frame(self) -> float | None:
        return self._picture.next_frame

    def draw(self, view: ScreenView, now: float) -> None:
        if self._picture.update(self._surface, view, now):
            pygame.display.flip()
