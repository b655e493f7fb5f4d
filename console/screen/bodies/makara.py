"""Makara's cards, and the screens that everyone may see.

A card has no motion for leaving: it is gone with the first frame of the next view.
"""

from console.screen import cards, clocks, motion, palette, pieces
from console.screen.bodies import paint
from console.screen.bodies.menus import remark, strike
from console.screen.box import Box
from console.screen.canvas import Canvas, Type, face_of, heavy, loud
from console.screen.figures import Stance, figure
from console.screen.scene import Scene
from console.screen.skins import Skin
from console.views.bodies import CardBody, CardListBody, ClockBody, Row, SeatingBody
from console.views.people import Colour

DEAL_SECONDS = 0.12
MOST_SHOWN = 15


@paint.register
def _card(body: CardBody, scene: Scene, box: Box) -> None:
    card = pieces.noted(scene, box, body.rule).centred(1080, 720).left(14)[1].bottom(8)[1]
    scene.put(_face, card.inset(-cards.PILE_REACH), body, scene.skin)
    # Only the word moves: a flip would hide it, on the describer's time.
    deal = motion.slide(("card", body.headline), 30, 0, seconds=DEAL_SECONDS)
    scene.text(_halves(card, body)[0], body.headline, heavy(160, lines=4), deal)


def _halves(card: Box, body: CardBody) -> tuple[Box, Box]:
    room = face_of(card).inset(26, 22)
    return room.top(room.height * (0.55 if body.hint else 0.7), 4)


def _face(canvas: Canvas, box: Box, body: CardBody, skin: Skin) -> None:
    cards.pile(canvas, box, 2)
    box = box.inset(cards.PILE_REACH)
    cards.blank(canvas, box, palette.PAPER, skin.accent)
    lower = _halves(box, body)[1]
    if box.width < 800:
        corners, hint = lower.bottom(92, 6)
        category, points = corners.left(92)[0], corners.right(104)[0]
    else:
        category, rest = lower.left(104, 14)
        points, hint = rest.right(120, 10)
    if body.hint:
        canvas.panel(hint, palette.lighter(skin.accent, 0.72), 18)
        canvas.text(hint.inset(14, 4), body.hint, Type(48, palette.INK, lines=7))
    pieces.medal(canvas, category, body.icon, skin.accent)
    pieces.burst(canvas, points, palette.GOLD)
    canvas.text(points.square.inset(points.square.width * 0.18), str(body.points), heavy(68))


@paint.register
def _card_list(body: CardListBody, scene: Scene, box: Box) -> None:
    """A whole hand is in view at once. A longer list goes a page at a time."""
    rest = pieces.titled(scene, box, body.headline, 48)
    if (said := remark(body)) is not None:
        rest = pieces.noted(scene, rest, said, 68)
    first = max(0, body.selected) // MOST_SHOWN * MOST_SHOWN
    rows = body.rows[first : first + MOST_SHOWN]
    if not rows:
        return
    down = 1 if len(rows) < 4 else 2 if len(rows) < 9 else 3
    across = (2 if len(rows) < 15 else 3) if scene.area.tall else -(-len(rows) // down)
    for icon, side, more in (("caret_left", 0, first), ("caret_right", 1, body.rows[first + MOST_SHOWN :])):
        if more:
            scene.put(Canvas.icon, rest.inset(-11, 0).at(side, 0.5, 50), icon, palette.WHITE)
    cells = rest.grid(len(rows), across, 5, widest=360, tallest=190)
    for number, (row, cell) in enumerate(zip(rows, cells, strict=True), start=first):
        chosen = number == body.selected
        lift = motion.hop(("hand", number), height=8) if chosen else None
        scene.put(_small_card, cell.inset(-3) if chosen else cell, row, scene.skin, chosen, motion=lift)


def _small_card(canvas: Canvas, box: Box, row: Row, skin: Skin, chosen: bool) -> None:
    colour = palette.GOLD if chosen else skin.deep if row.struck else palette.PAPER
    ink = palette.WHITE if colour == skin.deep else palette.INK
    face = canvas.slab(box, colour, 18, rim=palette.WHITE if chosen else palette.INK)
    edge, words = face.inset(4).left(36 if face.height < 110 else 46, 4)
    canvas.panel(edge, palette.INK if chosen else row.colour or skin.accent, 11)
    tint = palette.GOLD if chosen else palette.INK
    if len(row.value) > 2:
        value, words = words.bottom(words.height * 0.42)
        canvas.text(value, row.value, Type(28, ink))
    elif not row.icon and not row.struck:
        canvas.text(edge, row.value, heavy(36, tint))
    elif row.value:
        edge, value = edge.centred(edge.width, 100).rows(2)
        canvas.text(value, row.value, heavy(36, tint))
    canvas.icon(edge.inset(3), "xmark" if row.struck else row.icon, tint)
    words = words.inset(0, -3)
    canvas.text(words, row.label, heavy(44 if face.height > 110 else 34, ink, lines=4))
    if row.struck:
        strike(canvas, words, ink)


@paint.register
def _seating(body: SeatingBody, scene: Scene, box: Box) -> None:
    """The room from the side: everyone looks at the describer, who looks past them at the screen."""
    tall = scene.area.tall
    rule, rest = pieces.titled(scene, box, body.headline, 64).top(100 if tall else 46, 6)
    scene.text(rule, body.rule, Type(38, palette.GOLD, lines=3))
    if body.guessing:
        rest = pieces.noted(scene, rest, body.guessing, 56)
    plan = rest.centred(1120, 400)
    scene.put(_plan, plan, body.captions, scene.skin.deep, scene.skin.accent)
    describer = _stations(plan)[2][0]
    scene.put(figure, describer, body.who, Stance.WAVING, motion=motion.hop(("describer", body.who)))


def _stations(plan: Box) -> list[tuple[Box, Box]]:
    """A picture and a caption for the screen, the teams and the describer."""
    cells = plan.inset(12, 8).columns(3, 8)
    parts = [cell.bottom(110 if plan.width < 800 else 46, 2) for cell in cells]
    return [(picture.centred(picture.width * 0.8, picture.height).square, words) for words, picture in parts]


def _plan(canvas: Canvas, box: Box, captions: tuple[str, ...], ground: Colour, accent: Colour) -> None:
    canvas.panel(box, ground, 28)
    stations = _stations(box)
    for caption, (_, words) in zip(captions, stations, strict=True):
        canvas.text(words, caption, Type(31, lines=3))
    screen, teams, describer = (picture for picture, _ in stations)
    side = screen.width
    canvas.panel(screen.at(0.5, 0.82, 0).inset(-side * 0.22, -side * 0.03), palette.SOFT, 6)
    canvas.panel(screen.at(0.5, 0.74, side * 0.14), palette.SOFT, 0)
    canvas.panel(screen.centred(side, side * 0.64).moved(0, -side * 0.08), palette.SOFT, 14)
    canvas.panel(screen.centred(side * 0.9, side * 0.54).moved(0, -side * 0.08), palette.INK, 8)
    canvas.icon(screen.at(0.5, 0.42, side * 0.44), "eye_slash", accent)
    for across, down in ((0.2, 0.34), (0.62, 0.3), (0.36, 0.66), (0.8, 0.64)):
        _onlooker(canvas, teams.at(across, down, side * 0.4), accent)
    between = ((teams.x + teams.width + describer.x) / 2, teams.centre[1])
    canvas.icon(
        Box(*between, 0, 0).inset(-min(50, (describer.x - teams.x - side) / 2)), "right_left", palette.GOLD
    )


def _onlooker(canvas: Canvas, box: Box, colour: Colour) -> None:
    """A head that looks to the right."""
    canvas.button(box, colour)
    for across in (0.52, 0.8):
        canvas.button(box.at(across, 0.42, box.width * 0.34), palette.WHITE)
        canvas.disc(box.at(across + 0.06, 0.42, box.width * 0.16), palette.INK)


@paint.register
def _clock(body: ClockBody, scene: Scene, box: Box) -> None:
    if clock := scene.view.room.clock:
        dial, box = scene.aside(box, min(460, box.height), box.height * 0.48, 24)
        clocks.add(scene, dial.centred(440, 440), clock)
    rest = pieces.noted(scene, box, body.detail, 84) if body.detail else box
    headline, player = rest.bottom(rest.height * 0.36)
    scene.put(figure, player, body.who, Stance.WAVING, motion=motion.hop(("describer", body.who)))
    scene.text(headline, body.headline, loud(72, lines=2))
