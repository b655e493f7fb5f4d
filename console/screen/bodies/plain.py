"""Plain painters."""

from console.screen import pieces
from console.screen.bodies import paint
from console.screen.box import Box
from console.screen.canvas import Canvas
from console.views.bodies import AttractBody, ClockBody, GuessesBody, InvitationBody
from console.views.people import Colour


def _lines(canvas: Canvas, box: Box, headline: str, *lines: str) -> None:
    top, rest = box.top(100, 10)
    pieces.headline(canvas, headline, top, 72)
    for line, cell in zip(lines, rest.rows(len(lines), 8, tallest=60), strict=True):
        canvas.text(line, cell, 38)


@paint.register
def _attract(body: AttractBody, canvas: Canvas, box: Box, accent: Colour) -> None:
    _lines(canvas, box, body.headline, body.detail)


@paint.register
def _clock(body: ClockBody, canvas: Canvas, box: Box, accent: Colour) -> None:
    _lines(canvas, box, body.headline, body.detail)


@paint.register
def _invitation(body: InvitationBody, canvas: Canvas, box: Box, accent: Colour) -> None:
    _lines(canvas, box, body.headline, *body.invitation.lines)


@paint.register
def _guesses(body: GuessesBody, canvas: Canvas, box: Box, accent: Colour) -> None:
    marks, rest = box.bottom(60, 10)
    _lines(canvas, rest, body.headline, body.detail)
    pieces.marks(canvas, body.marks, marks)
