"""Ways to look at pixels."""

from dataclasses import replace

import pygame

from console.screen import frame
from console.screen.picture import Picture

SIZE = (800, 480)
LINEAR = [
    level / 255 / 12.92 if level < 11 else ((level / 255 + 0.055) / 1.055) ** 2.4 for level in range(256)
]


def luminance(colour):
    """As WCAG 2 defines it, and so is `contrast`."""
    return 0.2126 * LINEAR[colour[0]] + 0.7152 * LINEAR[colour[1]] + 0.0722 * LINEAR[colour[2]]


def contrast(one, other):
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def settled(view, size=SIZE):
    surface = pygame.Surface(size, depth=32)
    frame.draw(surface, view, 0)
    return surface


def pixels(surface, rect=None):
    return pygame.image.tostring(surface.subsurface(rect or surface.get_rect()), "RGB")


def quiet(view, **changes):
    """With no clock and no sign, so that only its own motions move."""
    return replace(view, **{"room": replace(view.room, clock=None), "sign": None, **changes})


class Screen:
    def __init__(self, size=SIZE):
        self.surface, self.picture, self.now = pygame.Surface(size, depth=32), Picture(), 0.0

    def show(self, view, after=0.0):
        self.now += after
        return self.picture.update(self.surface, view, self.now)

    def film(self, view, seconds, every=0.0):
        """It stops at each frame that the picture asks for, for so long."""
        until = self.now + seconds
        self.show(view)
        yield self.now
        while (due := self.picture.next_frame) is not None and due <= until:
            self.show(view, max(every, due - self.now) + 1e-9)
            yield self.now

    def settle(self, view):
        self.show(view)
        self.show(view, 60)

    @property
    def pixels(self):
        return pixels(self.surface)
