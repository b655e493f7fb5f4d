"""A tour of the box by presses, in any language, that keeps the fullest view of each screen."""

from functools import cache
from tempfile import TemporaryDirectory
from unittest.mock import patch

from console.play.lineup import GAMES
from console.play.roster import ANIMALS
from console.sim import VirtualTable
from console.sim.bots import Bots
from console.text import messages
from tests.helpers import guess, taps, weigh

LONG_NAMES = {f"animal.{animal}": f"Wolfgangmar{chr(ord('a') + n)}" for n, animal in enumerate(ANIMALS)}
ALIKE_IN_EVERY_GAME = ("scoreboard", "clear-scoreboard", "names", "spell", "take-seat", "player")
SERVICE = ("lamps", "ring", "sound", "scale", "timing", "usb", "about", "buttons")


class Album(VirtualTable):
    def __init__(self, *arguments, **options):
        self.views, self._last, self._lengths = {}, None, {}
        super().__init__(*arguments, **options)

    def _draw(self, view, now):
        if view is not self._last:
            self._last, game, screen = view, view.room.game, view.room.screen
            name = f"{'box' if game is None or screen in ALIKE_IN_EVERY_GAME else game}/{screen}"
            length = len(repr((view.body, view.footer)))
            if length > self._lengths.get(name, 0):
                self.views[name], self._lengths[name] = view, length

    def pick(self, *keys):
        """Menu rows, by their keys in the catalogue."""
        for key in keys:
            self.choose(self._say(key))

    def menu(self, *keys):
        self.tap("menu")
        self.pick(*keys)


def _service(table):
    table.menu("service.name", "service.calibrate")
    weigh(table, None)
    weigh(table, None)
    table.tap("no")
    for test in SERVICE:
        table.pick(f"service.{test}")
        taps(table, *{"lamps": (2, 1, *["yes"] * 6), "buttons": range(1, 9)}.get(test, ()))
        table.hold("no", 1.0)
    table.menu("service.name", "service.calibrate")
    for seeds in (None, 0, 21):
        weigh(table, seeds)
    for seeds in (10, 9, 11, 12, 8):
        weigh(table, seeds)
        guess(table, seeds)
    table.tap("yes")


def _games(table):
    shortest = {"makara": {"cards": 3}}
    for game in GAMES:
        piles = {option.key: option.choices[0] for option in game.options if option.key == "pile"}
        table.start(game.id, game.table_size[-1], **piles, **shortest.get(game.id, {}))
        if game is GAMES[0] or game.id == "makara":
            for menu in (
                ["pause.fix"],
                ["players.name", "animal.cat", "names.name", "names.spell"],
                ["players.name", "animal.dog", "players.move"],
            ):
                table.menu(*menu)
                table.tap("menu")
        Bots(table, seed=1).finish()
        table.wait(0.5)
        taps(table, "more", "less", "no", "no")
    table.start("taskus-d", 8, bidding="buzzers")
    Bots(table, seed=1).finish()


def _records(table):
    table.start("makara", 16)
    table.menu("pause.quit")
    for menu in (
        ["history.name", "game.makara.name"],
        ["pause.kept", "resume.discard", "game.makara.name"],
        ["pause.power_off"],
    ):
        table.menu(*menu)
        taps(table, "no", "no", "no")
    table.tap("yes")
    table.pick("game.makara.name")
    table.tap("yes")
    table.pick("teams.name")


@cache
def toured(language, *, long_names=True):
    names = patch.dict(messages(language), LONG_NAMES if long_names else {})
    with names, TemporaryDirectory() as folder, Album(folder, language=language) as table:
        _service(table)
        _games(table)
        _records(table)
    return table.views
