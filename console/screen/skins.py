"""Each game's character, ground and pattern, found by the game's icon."""

from typing import NamedTuple

from console.screen import mascots, palette, patterns
from console.screen.box import Box
from console.screen.canvas import Canvas
from console.screen.cartoon import Mood
from console.screen.pen import Pen
from console.views.people import Colour

BOX_ICON = "dice"


class Skin(NamedTuple):
    icon: str
    accent: Colour
    ground: Colour
    """The lightest colour of the backdrop, on which gold text must still have a contrast of 4.5."""
    mascot: mascots.Mascot
    pattern: patterns.Pattern
    motifs: tuple[str, ...]

    @property
    def deep(self) -> Colour:
        """For a panel that is sunk into the backdrop."""
        return palette.darker(self.ground, 0.62)


_KNOWN: dict[str, tuple[Colour, mascots.Mascot, patterns.Pattern, tuple[str, ...]]] = {
    BOX_ICON: ((92, 52, 196), mascots.rattlebox, patterns.rays, ("dice_five", "star", "music", "bolt")),
    "bolt": ((18, 86, 204), mascots.bolt, patterns.streaks, ("bolt", "flag_checkered", "stopwatch")),
    "arrows_spin": ((0, 108, 70), mascots.spinning_top, patterns.rings, ("arrows_spin", "comment")),
    "pencil": ((118, 52, 170), mascots.pencil, patterns.squares, ("pencil", "paperclip", "lightbulb")),
    "gavel": ((0, 102, 122), mascots.gavel, patterns.diamonds, ("gavel", "coins", "gem")),
    "seedling": ((186, 34, 30), mascots.maraca, patterns.zigzags, ("music", "pepper_hot", "sun")),
    "masks_theater": ((172, 22, 104), mascots.mime, patterns.curtain, ("masks_theater", "star", "comment")),
}


def skin_of(icon: str, accent: Colour) -> Skin:
    plain = (palette.darker(accent, 0.72), mascots.bean, patterns.rays, (icon, "star"))
    return Skin(icon, accent, *_KNOWN.get(icon, plain))


def mascot(canvas: Canvas, box: Box, skin: Skin, mood: Mood = Mood.WAVING, lean: float = -5) -> None:
    pen = Pen(canvas, box, lean=lean, zoom=0.93)
    skin.mascot(pen, mood, skin.accent)
    pen.finish(sticker=True)


def backdrop(canvas: Canvas, box: Box, skin: Skin) -> None:
    """It fills the canvas, whose surface must be opaque."""
    canvas.surface.fill(palette.darker(skin.ground, 0.14))
    skin.pattern(canvas.surface, skin.ground)
    patterns.halftone(canvas.surface, canvas.scale, palette.darker(skin.ground, 0.36))
    patterns.scatter(canvas, box, skin.motifs, palette.darker(skin.ground, 0.3))
