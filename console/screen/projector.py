"""Puts a scene on a surface, and repaints only where it differs from the last frame."""

import pygame

from console.screen import skins
from console.screen.canvas import Canvas
from console.screen.scene import Place, Scene, Sprite
from console.screen.shelf import Parts, Piece

Shown = tuple[Piece, Place]


class Projector:
    def __init__(self) -> None:
        self._backdrop = pygame.Surface((0, 0))
        self._backdrop_of: object = None
        self._surface: pygame.Surface | None = None
        self._shown: list[Shown] = []

    def show(self, surface: pygame.Surface, scene: Scene, now: float) -> bool:
        """Whether anything changed."""
        shown = [item for sprite in scene.sprites if (item := _placed(sprite, scene, now))]
        if self._renew_backdrop(scene) or surface is not self._surface:
            stale = [surface.get_rect()]
        else:
            stale = _merged([pygame.Rect(rect) for _, rect in _differences(self._shown, shown)])
        self._surface, self._shown = surface, shown
        rects = [pygame.Rect(rect) for _, rect in shown]
        sized: dict[int, Parts] = {}
        for patch in stale:
            surface.set_clip(patch)
            surface.blit(self._backdrop, patch, patch)
            for number in patch.collidelistall(rects):
                piece, rect = shown[number][0], rects[number]
                if number not in sized:
                    sized[number] = piece.at_size(rect.size)
                for part, corner in sized[number]:
                    surface.blit(part, rect.move(corner))
        surface.set_clip(None)
        return bool(stale)

    def _renew_backdrop(self, scene: Scene) -> bool:
        look = scene.view.look
        wanted = (scene.skin, scene.size, look.rotation, look.dimmed)
        if wanted == self._backdrop_of:
            return False
        if self._backdrop.get_size() != scene.size:
            self._backdrop = pygame.Surface(scene.size, depth=32)
        if look.dimmed:
            self._backdrop.fill((0, 0, 0))
        else:
            skins.backdrop(Canvas(self._backdrop, scene.scale), scene.area, scene.skin)
        if look.rotation:
            self._backdrop = pygame.transform.rotate(self._backdrop, -look.rotation)
        self._backdrop_of = wanted
        return True


def _placed(sprite: Sprite, scene: Scene, now: float) -> Shown | None:
    place = sprite.home if now >= sprite.ends else scene.place(sprite.rect, sprite.pose(now))
    return place and (sprite.piece, place)


def _differences(old: list[Shown], new: list[Shown]) -> list[Shown]:
    """What came, went or moved, and what changed places from back to front."""
    both = set(old) & set(new)
    before, after = ([item for item in frame if item in both] for frame in (old, new))
    if len(before) != len(after):
        return old + new
    reordered = [one for one, other in zip(before, after, strict=True) if one != other]
    return [item for item in old + new if item not in both] + reordered


def _merged(rects: list[pygame.Rect]) -> list[pygame.Rect]:
    """Two become one where that is no more to paint. Painting an overlap twice does no harm."""
    patches: list[pygame.Rect] = []
    for rect in sorted(rects, key=_area, reverse=True):
        for number in rect.collidelistall(patches):
            both = rect.union(patches[number])
            if _area(both) <= _area(rect) + _area(patches[number]):
                patches[number] = both
                break
        else:
            patches.append(rect)
    return patches


def _area(rect: pygame.Rect) -> int:
    return rect.width * rect.height
