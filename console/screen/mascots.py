"""The box's character, and one for each game."""

from collections.abc import Callable

from console.screen.cartoon import Mood, arms, face, legs
from console.screen.palette import GOLD, INK, PAPER, RED, WHITE, WOOD, darker, lighter
from console.screen.pen import Pen, arc, block, curve, star
from console.views.people import SEAT_COLOURS, Colour

Mascot = Callable[[Pen, Mood, Colour], None]
TEAL = (38, 190, 170)
PINK = (255, 150, 176)
STEEL = (206, 210, 226)


def rattlebox(pen: Pen, mood: Mood, colour: Colour) -> None:
    legs(pen, 76, 11, RED)
    arms(pen, (26, 60), (74, 60), mood)
    for seat, x, y, size in (
        (2, 62, 31, 6),
        (3, 47, 33, 5),
        (8, 72, 20, 4.2),
        (6, 56, 21, 3.2),
        (7, 82, 9, 3),
    ):
        pen.oval(x, y, size, size, SEAT_COLOURS[seat], 1.5)
    pen.shape(star(67, 7, 6, 3, 5), GOLD, 1.3)
    pen.shape(block(23, 36, 77, 81, 7), darker(colour, 0.2))
    pen.shape(block(23, 36, 77, 76, 7), colour, 0)
    pen.shape([(15, 32), (48, 6), (54, 14), (21, 40)], RED)
    pen.stroke([(21, 31), (46, 11)], lighter(RED), 1.8)
    face(pen, 50, 52, mood, 1.1)


def bolt(pen: Pen, mood: Mood, colour: Colour) -> None:
    legs(pen, 58, 14, colour)
    arms(pen, (30, 47), (68, 50), mood)
    pen.shape([(40, 4), (77, 4), (67, 25), (83, 25), (69, 56), (47, 84), (50, 63), (21, 63)], GOLD)
    pen.shape([(76, 25), (83, 25), (69, 56), (47, 84), (64, 55)], (244, 168, 48), 0)
    pen.stroke([(44, 9), (38, 24)], WHITE, 2.4)
    face(pen, 51, 37, mood)


def spinning_top(pen: Pen, mood: Mood, colour: Colour) -> None:
    for across, y in ((30, 85), (19, 92)):
        pen.stroke(arc(50, y, across, 5, -20, 200), width=1.8)
    arms(pen, (24, 52), (76, 52), mood)
    pen.shape(block(46, 8, 54, 26, 2), WOOD)
    pen.oval(50, 8, 6, 5, RED)
    left, right = curve((17, 42), (20, 70), (50, 91)), curve((50, 91), (80, 70), (83, 42))
    pen.shape([*left, *right], colour)
    pen.shape([*left[6:], *right[:3], (50, 81)], RED, 1)
    pen.shape([*arc(50, 40, 34, 20, 180, 360), *arc(50, 40, 34, 4, 0, 180)], RED)
    for start, end in ((205, 230), (257, 283), (310, 335)):
        rim = arc(50, 40, 34, 4, 360 - end - 8, 360 - start + 8)
        pen.shape([*arc(50, 41, 25, 20, (start + 270) / 2, (end + 270) / 2), *rim], PAPER, 0)
    face(pen, 50, 55, mood, 0.95)


def pencil(pen: Pen, mood: Mood, colour: Colour) -> None:
    legs(pen, 80, 9, colour)
    arms(pen, (30, 58), (70, 58), mood)
    pen.shape(block(29, 64, 71, 83, 7), PINK)
    pen.shape([(29, 30), (50, 3), (71, 30), (71, 68), (29, 68)], GOLD)
    pen.shape([(64, 30), (71, 30), (71, 68), (64, 68)], (244, 168, 48), 0)
    shaved = [point for x in (64, 50, 36) for point in arc(x, 29, 7, 4, 0, 180)]
    pen.shape([(50, 3), *shaved], (250, 222, 178), 1.2)
    pen.shape([(50, 3), (58, 13), (50, 15), (42, 13)], INK, 1)
    pen.shape(block(28, 68, 72, 74, 1.5), STEEL, 1.5)
    face(pen, 50, 45, mood)
    for x in (40.5, 59.5):
        pen.stroke(arc(x, 45, 9, 9), darker(colour, 0.5), 2.4)


def gavel(pen: Pen, mood: Mood, colour: Colour) -> None:
    legs(pen, 80, 4, RED)
    arms(pen, (46, 68), (54, 68), mood)
    pen.shape(block(44, 52, 56, 83, 5), WOOD)
    pen.shape(block(22, 22, 78, 57, 5), WOOD)
    pen.shape(block(24, 52, 76, 57, 2), darker(WOOD, 0.18), 0)
    for left in (17, 73):
        pen.shape(block(left, 18, left + 10, 61 - 2, 4), colour)
    pen.shape(block(39, 3, 61, 20, 2), (70, 58, 116))
    pen.shape([(39, 14), (61, 14), (61, 19), (39, 19)], RED, 0)
    pen.stroke([(33, 20.5), (67, 20.5)], width=4)
    face(pen, 50, 34, mood, 0.95)
    for side in (-1, 1):
        tip = (50 + side * 16, 41)
        pen.shape(
            [*curve((50, 42), (50 + side * 7, 45), tip), *curve(tip, (50 + side * 9, 51), (50, 45))], WHITE, 1
        )
        pen.shape([(50, 64), (50 + side * 10, 60), (50 + side * 10, 69)], RED, 1.4)
    pen.oval(50, 64, 2, 2, RED, 1.2)


def maraca(pen: Pen, mood: Mood, colour: Colour) -> None:
    legs(pen, 81, 4, TEAL)
    arms(pen, (46, 69), (54, 69), mood)
    pen.shape(block(44, 56, 56, 84, 5), WOOD)
    pen.oval(50, 33, 27, 29, colour)
    zigzag = [(71.5 - 43 * step / 8, 16 + 5 * (step % 2)) for step in range(9)]
    pen.shape([*arc(50, 33, 27, 29, 217, 323), *zigzag], TEAL, 0)
    pen.stroke(zigzag, PAPER, 2.2)
    pen.shape([*arc(50, 33, 27, 29, 42, 138), *curve((30, 52.5), (50, 60), (70, 52.5))], RED, 0)
    pen.stroke(arc(50, 33, 28, 30))
    for x, y in ((42, 11), (50, 9), (58, 11)):
        pen.oval(x, y, 1.7, 1.7, GOLD, 0)
    pen.shape(block(42, 62, 58, 66, 2), GOLD, 1.4)
    face(pen, 50, 33, mood, 1.05)


def mime(pen: Pen, mood: Mood, colour: Colour) -> None:
    legs(pen, 80, 7, colour)
    arms(pen, (40, 68), (60, 68), mood)
    pen.shape(block(37, 56, 63, 83, 7), WHITE)
    for y in (68, 73.5, 79):
        pen.stroke([(37.5, y), (62.5, y)], width=2.6)
    pen.shape([(40, 59), (60, 59), (58, 65), (66, 70), (54, 66), (43, 65)], RED, 1.3)
    pen.oval(50, 37, 26, 23, PAPER)
    for side in (-1, 1):
        for x, y in ((19, 30), (16, 26.5)):
            pen.stroke([(50 + side * 11, 34), (50 + side * x, y)], width=1.6)
    face(pen, 50, 36, mood, 1.05)
    pen.stroke([(45, 8), (43, 2.5)], width=3)
    pen.shape([*curve((19, 26), (16, 6), (50, 7)), *curve((50, 7), (76, 7), (74, 20)), (46, 20)], colour)
    pen.stroke(curve((27, 17), (31, 11.5), (42, 11)), lighter(colour, 0.6), 2)


def bean(pen: Pen, mood: Mood, colour: Colour) -> None:
    """For a game that has no character of its own."""
    legs(pen, 74, 10, RED)
    arms(pen, (26, 56), (74, 56), mood)
    pen.oval(50, 47, 28, 33, colour)
    face(pen, 50, 40, mood, 1.15)
