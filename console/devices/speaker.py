"""Plays sounds, or stays silent where there is no sound card."""

import logging
import shutil
from array import array
from collections import deque

import pygame

from console.devices import synth
from console.events import SEATS
from console.views.cues import Cue, Happening, Speech

log = logging.getLogger(__name__)

BUFFER_SAMPLES = 512
OWN_NOTE = (Happening.JOINED, Happening.BUZZ, Happening.COUNTED)


def can_speak() -> bool:
    return shutil.which("espeak-ng") is not None


class Speaker:
    def __init__(self) -> None:
        self._sounds: dict[Cue, pygame.mixer.Sound] = {}
        self._unmade = deque(
            Cue(what, seat) for what in Happening for seat in (SEATS if what in OWN_NOTE else [None])
        )
        self._tried = False
        self.works = False

    @property
    def busy(self) -> bool:
        return not self._tried

    def step(self, now: float) -> None:
        """May block, so it is not for the loop's thread."""
        if not self._tried:
            self._tried = True
            try:
                # With no changes allowed, SDL converts from our format to the card's.
                pygame.mixer.init(synth.RATE, -16, 1, BUFFER_SAMPLES, allowedchanges=0)
            except (pygame.error, NotImplementedError) as error:
                log.info("no sound: %s", error)
            else:
                self.works = True
        elif self.works and self._unmade:
            self._sound(self._unmade.popleft())

    def play(self, cue: Cue | Speech, volume: float) -> None:
        if self.works and volume > 0 and isinstance(cue, Cue):
            sound = self._sound(cue if cue.what in OWN_NOTE else Cue(cue.what))
            # Squared, because the ear hears equal ratios as equal steps.
            sound.set_volume(volume**2)
            sound.play()

    def play_wave(self, wave: synth.Wave) -> None:
        if self.works and wave:
            _sound(wave).play()

    def close(self) -> None:
        if self.works:
            pygame.mixer.quit()

    def _sound(self, cue: Cue) -> pygame.mixer.Sound:
        if cue not in self._sounds:
            self._sounds[cue] = _sound(synth.sound_of(cue))
        return self._sounds[cue]


def _sound(wave: synth.Wave) -> pygame.mixer.Sound:
    return pygame.mixer.Sound(
        buffer=array("h", [int(32767 * max(-1.0, min(1.0, sample))) for sample in wave])
    )
