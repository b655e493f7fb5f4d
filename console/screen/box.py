"""Rectangles in design units, and ways to cut them up."""

from typing import NamedTuple


class Box(NamedTuple):
    """A tuple, as `Type` and `Sprite` are, because a layout makes and hashes hundreds of them."""

    x: float
    y: float
    width: float
    height: float

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def tall(self) -> bool:
        return self.height > self.width

    @property
    def square(self) -> "Box":
        side = min(self.width, self.height)
        return self.centred(side, side)

    def at(self, across: float, down: float, size: float) -> "Box":
        """A square round the point that is these shares of the way across and down."""
        return around(self.x + across * self.width, self.y + down * self.height, size)

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x < self.x + self.width and self.y <= y < self.y + self.height

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def moved(self, across: float, down: float) -> "Box":
        return Box(self.x + across, self.y + down, self.width, self.height)

    def centred(self, width: float, height: float) -> "Box":
        """A box of this size in the middle, or as much of it as fits."""
        return self.inset(max(0, self.width - width) / 2, max(0, self.height - height) / 2)

    def top(self, height: float, gap: float = 0) -> "tuple[Box, Box]":
        """The strip cut off, and the rest; and so for the other three sides."""
        rest = Box(self.x, self.y + height + gap, self.width, self.height - height - gap)
        return Box(self.x, self.y, self.width, height), rest

    def bottom(self, height: float, gap: float = 0) -> "tuple[Box, Box]":
        rest, strip = self.top(self.height - height - gap, gap)
        return strip, rest

    def left(self, width: float, gap: float = 0) -> "tuple[Box, Box]":
        rest = Box(self.x + width + gap, self.y, self.width - width - gap, self.height)
        return Box(self.x, self.y, width, self.height), rest

    def right(self, width: float, gap: float = 0) -> "tuple[Box, Box]":
        rest, strip = self.left(self.width - width - gap, gap)
        return strip, rest

    def columns(self, count: int, gap: float = 0, *, widest: float = float("inf")) -> "list[Box]":
        """Equal columns. Where they are narrower than the room, they stand in the middle."""
        if not count:
            return []
        width = min(widest, (self.width - gap * (count - 1)) / count)
        start = self.centre[0] - (width * count + gap * (count - 1)) / 2
        return [Box(start + place * (width + gap), self.y, width, self.height) for place in range(count)]

    def rows(self, count: int, gap: float = 0, *, tallest: float = float("inf")) -> "list[Box]":
        turned = Box(self.y, self.x, self.height, self.width).columns(count, gap, widest=tallest)
        return [Box(box.y, box.x, box.height, box.width) for box in turned]

    def grid(
        self,
        count: int,
        across: int,
        gap: float,
        *,
        widest: float = float("inf"),
        tallest: float = float("inf"),
    ) -> "list[Box]":
        """Equal cells in reading order, with a short last row in the middle."""
        widest = min(widest, (self.width - gap * (across - 1)) / across)
        rows = self.rows(-(-count // across), gap, tallest=tallest)
        return [
            cell
            for number, row in enumerate(rows)
            for cell in row.columns(min(across, count - number * across), gap, widest=widest)
        ]


def around(x: float, y: float, size: float) -> Box:
    return Box(x - size / 2, y - size / 2, size, size)
