"""What every character is made of: a face, gloved arms and a pair of shoes."""

from enum import Enum, auto

from console.screen import palette
from console.screen.pen import Pen, Point, arc, curve
from console.views.people import Colour

LIMB = 3.2
BLUSH = (255, 128, 140)


class Mood(Enum):
    WAVING = auto()
    CHEERING = auto()
    EYES_SHUT = auto()


def face(pen: Pen, x: float, y: float, mood: Mood, size: float = 1) -> None:
    """The point is between the eyes."""
    for side in (-1, 1):
        eye = x + side * 8.2 * size
        pen.oval(x + side * 15 * size, y + 9.5 * size, 3.4 * size, 2.2 * size, BLUSH, 0)
        if mood is Mood.EYES_SHUT:
            pen.stroke(arc(eye, y, 5 * size, 3.6 * size, 10, 170), width=2.2)
            continue
        pen.oval(eye, y, 6 * size, 7.4 * size, palette.WHITE, 1.5)
        look = (0, -1.4) if mood is Mood.CHEERING else (1.5, 0.5)
        pupil = eye + look[0] * size, y + look[1] * size
        pen.oval(*pupil, 3.3 * size, 4.1 * size, palette.INK, 0)
        pen.oval(pupil[0] + 1.2 * size, pupil[1] - 1.6 * size, 1.2 * size, 1.2 * size, palette.WHITE, 0)
    lip = y + 11 * size
    if mood is Mood.EYES_SHUT:
        pen.stroke(arc(x, lip, 4.5 * size, 3 * size, 20, 160), width=2)
        return
    depth = (9.5 if mood is Mood.CHEERING else 7.5) * size
    pen.shape(arc(x, lip, 7.5 * size, depth, 0, 180), palette.INK, 0.8)
    pen.oval(x + 0.6, lip + depth * 0.7, 4 * size, depth * 0.27, BLUSH, 0)


def arms(pen: Pen, left: Point, right: Point, mood: Mood) -> None:
    for side, (x, y) in ((-1, left), (1, right)):
        raised = mood is Mood.CHEERING or (mood is Mood.WAVING and side == 1)
        if raised:
            arm(pen, (x, y), (50 + side * 41, y + 2), (50 + side * 41, y - 17))
        else:
            arm(pen, (x, y), (50 + side * 40, y - 2), (50 + side * 38, y + 13))


def arm(pen: Pen, shoulder: Point, elbow: Point, hand: Point) -> None:
    pen.stroke(curve(shoulder, elbow, hand), width=LIMB)
    x, y = hand
    way = -1 if y < elbow[1] else 1
    parts = [(x + dx, y + way * dy, 1.9, 2.9) for dx, dy in ((-3.6, 2.4), (0, 4.4), (3.6, 2.6))]
    parts.append((x, y, 4.3, 4))
    for part_x, part_y, across, down in parts:
        pen.oval(part_x, part_y, across + 1.4, down + 1.4, palette.INK, 0)
    for part in parts:
        pen.oval(*part, palette.WHITE, 0)


def legs(pen: Pen, hips: float, apart: float, shoes: Colour) -> None:
    for side in (-1, 1):
        ankle = 50 + side * (apart + 3)
        leg(pen, (50 + side * apart, hips), (ankle, 92), side, shoes)


def leg(pen: Pen, hip: Point, ankle: Point, side: int, shoe: Colour) -> None:
    x, y = ankle
    pen.stroke(curve(hip, (x + side * 2, (hip[1] + y) / 2), ankle), width=LIMB)
    pen.shape(arc(x + side * 3.5, y + 3.5, 8, 6.5, 180, 360), shoe, 1.6)
    pen.stroke([(x + side * 3.5 - 7.2, y + 3), (x + side * 3.5 + 7.2, y + 3)], palette.WHITE, 1.6)
