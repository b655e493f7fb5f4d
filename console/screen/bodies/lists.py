"""Taskus C: several topics for one letter, everyone's tally, and the round's points."""

from console.screen import cards, motion, palette, pieces
from console.screen.bodies import paint
from console.screen.bodies.taskus import letter_card, split
from console.screen.box import Box
from console.screen.canvas import Canvas, Type, face_of, heavy
from console.screen.scene import Scene
from console.views.bodies import ListsBody, Mark, PointsBody, Row
from console.views.people import Colour


@paint.register
def _lists(body: ListsBody, scene: Scene, box: Box) -> None:
    tall, flat = scene.area.tall, scene.view.look.flat
    if body.marks:
        across = min(len(body.marks), 4 if tall else 8)
        tallies, box = box.bottom((66 if flat else 84) * -(-len(body.marks) // across), 4)
        for mark, cell in zip(body.marks, tallies.grid(len(body.marks), across, 8, widest=200), strict=True):
            scene.put(_tally, cell, mark, motion=motion.pop(("tally", mark), small=0.85))
    if body.detail:
        detail, box = box.bottom(64 if tall else 34, 0)
        scene.text(detail, body.detail, Type(30, palette.GOLD, lines=2))
    headline, table = box.bottom(110 if tall else 54 if flat else 70, 4)
    pieces.headline(scene, headline, body.headline, 58)
    if flat:
        far, near = table.rows(2, 4)
        _cards(scene, far, body, upside_down=True)
        _cards(scene, near, body, upside_down=False)
    else:
        _cards(scene, table, body, upside_down=False)


def _cards(scene: Scene, box: Box, body: ListsBody, *, upside_down: bool) -> None:
    letter, topics = split(box, upside_down=upside_down)
    if box.height > 300 and not scene.area.tall:
        letter = letter.centred(letter.width, letter.width * 1.2)
    count = len(body.topics)
    rows = max(1, min(count, int(topics.height // 90), count if topics.width < 700 else 2))
    cells = topics.grid(count, -(-count // rows), 6)
    for topic, cell in zip(body.topics, cells[::-1] if upside_down else cells, strict=True):
        scene.put(_topic, cell, topic, scene.skin.accent, tilt=180 if upside_down else 0)
    letter_card(scene, letter, body.letter, upside_down=upside_down)


def _topic(canvas: Canvas, box: Box, topic: str, accent: Colour) -> None:
    """A slip from a notebook, with its holes and its margin."""
    face = canvas.slab(box, palette.PAPER, 18)
    margin, words = face.left(min(34, face.width / 12), 4)
    canvas.panel(margin.right(3)[0], accent, 0)
    for hole in margin.right(3)[1].inset(0, 6).rows(max(2, int(face.height // 36))):
        canvas.disc(hole.centred(margin.width * 0.4, 14), palette.EDGE)
    canvas.text(words.inset(6, 1), topic, heavy(68, lines=5))


def _tally(canvas: Canvas, box: Box, mark: Mark) -> None:
    icon, number = canvas.slab(box, mark.who.colour, 20).centred(150, box.height).inset(6, 0).columns(2)
    canvas.icon(icon.inset(2, 6), mark.who.icon, palette.INK)
    canvas.text(number, mark.text, heavy(60))


@paint.register
def _points(body: PointsBody, scene: Scene, box: Box) -> None:
    headline, rest = box.top(68, 4)
    pieces.headline(scene, headline, body.headline, 56)
    cells = rest.grid(len(body.rows), 1 if scene.area.tall else 2, 2 if scene.area.tall else 8, tallest=150)
    for number, (row, cell) in enumerate(zip(body.rows, cells, strict=True)):
        scene.put(_slip, cell, row, scene.skin.accent)
        points = face_of(cell).right(128)[0].inset(10, 2)
        pieces.count_up(scene, points, row.value, heavy(66), ("points", row), 0, 0.2 + number * 0.08)


def _slip(canvas: Canvas, box: Box, row: Row, accent: Colour) -> None:
    points, rest = canvas.slab(box, palette.PAPER, cards.RADIUS).right(128, 6)
    canvas.panel(points.inset(5), palette.GOLD, 18)
    icon, words = rest.inset(8, 0).left(min(90, rest.height - 4), 10)
    pieces.medal(canvas, icon, row.icon, row.colour or accent)
    name, working = words.centred(words.width, 96).top(min(96, words.height) * 0.54)
    canvas.text(name, row.label, heavy(44, align="left"))
    canvas.text(working, row.detail, Type(28, palette.EDGE, align="left"))
