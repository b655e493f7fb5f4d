"""A tour of the box by presses, in any language, that keeps the fullest view of each screen."""

from contextlib import ExitStack
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import segno

from console.events import PhonesOpen
from console.play.idle import ATTRACT_AFTER
from console.play.lineup import GAMES
from console.play.roster import ANIMALS
from console.sim import VirtualTable
from console.sim.bots import Bots
from console.sim.phones import Phone, Wire
from console.text import messages
from tests.helpers import guess, taps, wait_for, weigh, write_config

ADDRESS = "http://192.168.100.200:8080/#a1b2c3d4e5f6"
QR = tuple("".join(map(str, row)) for row in segno.make(ADDRESS).matrix)
LONG_NAMES = {f"animal.{animal}": f"Wolfgangmar{chr(ord('a') + n)}" for n, animal in enumerate(ANIMALS)}
ALIKE_IN_EVERY_GAME = ("scoreboard", "clear-scoreboard", "names", "spell", "take-seat", "player")
SERVICE = ("lamps", "ring", "sound", "scale", "timing", "usb", "about", "buttons")


class Album(VirtualTable):
    def __init__(self, *arguments, **options):
        self.views, self._last, self._lengths, self._asked = {}, None, {}, None
        super().__init__(*arguments, **options)

    def _draw(self, view, now):
        if view is not self._last:
            self._last, game, screen = view, view.room.game, view.room.screen
            name = f"{'box' if game is None or screen in ALIKE_IN_EVERY_GAME else game}/{screen}"
            length = len(repr((view.body, view.footer)))
            if length > self._lengths.get(name, 0):
                self.views[name], self._lengths[name] = view, length

    @property
    def _stride(self):
        return 0.4 if self._app.session.view.room.game in (None, "maracas") else 2.0

    def view(self):
        """The bots ask several times a move."""
        shown = self._app.session.view
        if self._asked != (id(shown), self.now):
            self._asked, self._answer = (id(shown), self.now), (shown, super().view())
        return self._answer[1]

    def play(self, moves):
        bots = Bots(self, seed=1)
        for _ in range(moves):
            bots.act()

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
    for game in GAMES:
        shortest = {
            option.key: option.choices[0] for option in game.options if option.key in ("pile", "cards")
        }
        table.start(game.id, 4 if game.id == "makara" else 8, **shortest)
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
    table.play(25)
    table.start("makara", 16, deal="quick")
    table.play(15)


def _records(table):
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


def _settings(table, stick):
    table.menu("pause.volume")
    taps(table, "no", "no")
    table.menu("settings.name")
    taps(table, "no", "no")
    stick.mkdir(parents=True)
    (stick / "ours.txt").write_text("".join(f"Card {number}\n" for number in (*range(40), 0)))
    table.menu("decks.name", "decks.stick")
    table.wait(2.5)
    table.choose("ours.txt")
    wait_for(table, "preview")
    table.tap("yes")
    table.wait(1)


def _phones(table):
    wire, session = Wire(table), table._app.session
    session._stage.phones_on = True
    session.refresh()
    table.wait(0)
    wire.tell(PhonesOpen("192.168.100.200:8080", ADDRESS, "ABCDEF", QR, reachable=True))
    table.start("taskus-c", 8)
    table.menu("pause.quit")
    phones = [Phone(wire, f"phone {seat}") for seat in range(1, 9)]
    for seat, phone in enumerate(phones, start=1):
        phone.tap("name", "")
        table.tap(seat)
    table.menu("phones.name")
    taps(table, "no", "no")
    table.start("taskus-c", 8, topics=2)
    table.tap("yes")
    letter = table.view()["body"]["letter"]
    for number, phone in enumerate(phones):
        phone.tap("write", f"{letter}ombat, {letter}ord{'s' * number}", "")
    taps(table, "no", "more", "more")
    table.start("makara", 8, deal="quick")
    phones[0].tap(phones[0].body.buttons[0].act)
    table.wait(4)


@cache
def toured(language, *, long_names=True):
    names = patch.dict(messages(language), LONG_NAMES if long_names else {})
    with ExitStack() as opened:
        opened.enter_context(names)
        folder = Path(opened.enter_context(TemporaryDirectory()))
        config = write_config(folder, '[box]\nsticks = "sticks"')
        table = opened.enter_context(Album(folder / "data", language=language, config=config))
        table.wait(ATTRACT_AFTER)
        table.tap("no")
        _service(table)
        _games(table)
        _records(table)
        table._go_to_lobby()
        _settings(table, folder / "sticks" / "sda1")
        _phones(table)
    return table.views
