"""Every kind of screen, at the largest table, drawn for real."""

import itertools
import re
from importlib.resources import files

import pygame
import pytest

from console.play.lineup import GAMES
from console.screen import frame
from console.screen.picture import Picture
from console.sim import VirtualTable
from console.sim.bots import Bots
from console.text import Catalogue
from tests.helpers import calibrate, from_menu, taps, weigh

SIZES = [(800, 480), (1024, 600), (1280, 720), (1920, 1080)]
SMALLEST_TEXT = 12


class Album(VirtualTable):
    """Keeps the fullest view of each screen."""

    def __init__(self, *arguments):
        self.views, self._last = {}, None
        super().__init__(*arguments)

    def _draw(self, view, now):
        if view is not self._last:
            self._last, name = view, (view.room.game, view.room.screen)
            self.views[name] = max(view, self.views.get(name, view), key=lambda view: len(repr(view)))


def tour(table):
    from_menu(table, "Service", "Set up the scale")
    weigh(table, None)
    weigh(table, None)
    table.tap("no")
    for test in ("Lamps", "Ring", "Sound", "Scale", "Timing", "USB", "Versions", "Buttons"):
        table.choose(test)
        taps(table, *{"Lamps": (2, 1, *["yes"] * 6), "Buttons": range(1, 9)}.get(test, ()))
        table.hold("no", 1.0)
    calibrate(table)
    table.tap("yes")
    for game in GAMES:
        table.start(game.id, game.table_size[-1], **({"cards": 3} if game.id == "makara" else {}))
        for menu in (
            ["Fix a score"],
            ["Players", "Cat", "Name", "Spell"],
            ["Players", "Dog", "Change seats"],
            ["Volume"],
        ):
            from_menu(table, *menu)
            table.tap("menu")
        Bots(table, seed=1).finish()
        table.wait(0.5)
        taps(table, "more", "less", "no", "no")
    table.start("taskus-d", 8, bidding="buzzers")
    Bots(table, seed=1).finish()
    table.start("makara", 16)
    from_menu(table, "Quit")
    for menu in (["History", "Makara"], ["Unfinished", "Throw", "Makara"], ["Switch off"]):
        from_menu(table, *menu)
        taps(table, "no", "no", "no")
    table.tap("yes")
    table.choose("Makara")
    table.tap("yes")
    table.choose("Teams")


@pytest.fixture(scope="module")
def views(tmp_path_factory):
    with Album(tmp_path_factory.mktemp("album")) as table:
        tour(table)
    assert len(table.views) > 60
    return table.views


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_no_text_is_clipped_tiny_or_over_other_text(views, size):
    surface = pygame.Surface(size, depth=32)
    for name, view in views.items():
        written = frame.draw(surface, view, 0).written
        for line in written:
            assert line.room.inflate(4, 4).contains(line.ink), (name, line)
            assert surface.get_rect().contains(line.ink), (name, line)
            assert line.size >= SMALLEST_TEXT, (name, line)
        for one, other in itertools.combinations(written, 2):
            assert not one.ink.colliderect(other.ink), (name, one, other)


def test_all_words_on_the_screen_come_from_the_catalogue_or_a_card(tmp_path, monkeypatch):
    marked = {
        key: re.sub(r"(\{\w+\})|[A-Za-z]", lambda m: m[1] or chr(ord(m[0]) + 0x3D0), text)
        for key, text in Catalogue("en").messages.items()
    }
    monkeypatch.setattr(Catalogue("en"), "messages", marked)
    with Album(tmp_path) as table:
        for game in GAMES:
            table.start(game.id, **({"cards": 3} if game.id == "makara" else {}))
            taps(table, "menu", "menu")
            Bots(table, seed=1).finish()
    surface = pygame.Surface((800, 480), depth=32)
    cards = " ".join(path.read_text("utf-8") for path in files("console.decks").joinpath("bundled").iterdir())
    for view in table.views.values():
        for line in frame.draw(surface, view, 0).written:
            assert all(words.strip() in cards for words in re.findall(r"[A-Za-z][A-Za-z ]+", line.text)), (
                line.text
            )


def test_a_frame_is_redrawn_only_when_it_would_look_different(race):
    picture, surface, view = Picture(), pygame.Surface((800, 480), depth=32), race._app.session.view
    drawn = [picture.update(surface, view, race.now + step / 100) for step in range(100)]
    assert drawn[0]
    assert 2 <= sum(drawn) <= 4
