"""A phone's pages outside a game's own: joining, its name, and asking to add cards.

A phone only asks. Its question opens on the box over the lobby or the code, and a press answers it.
The question outlasts a reload or a sleep, since people put a phone down to reach their buzzer.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from weakref import WeakKeyDictionary

from console.events import Button, PhoneAct
from console.play.evening import Evening
from console.play.page import Page, button
from console.play.phones.cards import CardDesk
from console.play.phones.claim import Claim, rename
from console.play.pocket import Handset, Pocket
from console.play.roster import LONGEST_NAME
from console.play.scenes.playing import Playing
from console.play.scenes.seating import Seating
from console.play.stage import Scene, Stage
from console.text.alphabets import one_line
from console.views.bodies import CallBody
from console.views.phone import PhoneBody, PhoneButton, PhoneField, Sends, Tone

REFUSED_SECONDS = 20.0
"""For this long after a NO, the same phone cannot put another question on the screen."""


@dataclass(eq=False)
class AskForCards(Scene):
    stage: Stage
    phone: Handset
    answered: Callable[[bool], None]

    def page(self) -> Page:
        say = self.stage.say
        body = CallBody(
            say("phones.may_add", number=self.phone.number), say("phones.may_add_detail"), icon="layer_group"
        )
        keys = (
            button(Button.YES, say("phones.allow"), partial(self._answer, True)),
            button(Button.NO, say("phones.refuse"), partial(self._answer, False)),
        )
        return Page("allow-cards", body, keys, moment=self.phone.number)

    def _answer(self, granted: bool) -> None:
        self.stage.close()
        self.answered(granted)


class Reception:
    def __init__(self, stage: Stage, evening: Evening) -> None:
        self._stage = stage
        self._evening = evening
        self._say = stage.say
        self._cards = CardDesk(stage, evening)
        self._questions: dict[Handset, Scene] = {}
        self._refused_until = WeakKeyDictionary[Handset, float]()
        self._problems = WeakKeyDictionary[Handset, str]()

    def settle(self) -> None:
        stage = self._stage
        self._cards.settle()
        for phone, question in list(self._questions.items()):
            if phone not in stage.handsets.each.values():
                del self._questions[phone]
                stage.withdraw(question)
            elif phone.online and stage.scenes[-1].welcomes_phones:
                # It may be open already, under the menu.
                stage.withdraw(question)
                stage.open(question)

    def close(self) -> None:
        for question in self._questions.values():
            self._stage.withdraw(question)

    def pocket(self, phone: Handset) -> Pocket:
        say, playing = self._say, self._stage.find(Playing)
        if question := self._questions.get(phone):
            key = "now" if self._stage.scenes[-1] is question else "in_game" if playing else "later"
            headline = say("pocket.press" if isinstance(question, Claim) else "pocket.press_yes")
            return Pocket(PhoneBody("asking", headline, say(f"pocket.asking.{key}", number=phone.number)))
        if pocket := self._cards.pocket(phone):
            return pocket
        if phone.player is not None and playing:
            return Pocket(PhoneBody("watch", say("pocket.watch"), say("pocket.watch_detail")))
        player = None if phone.player is None else self._evening.roster.get(phone.player)
        name = PhoneField(
            say("pocket.name"),
            player.name if player else phone.name,
            LONGEST_NAME,
            warning=self._problems.get(phone, ""),
        )
        acts = {"name": partial(self._name, phone)}
        buttons = [
            PhoneButton("name", say("pocket.rename" if player else "lobby.join"), Tone.GOOD, Sends.FIELDS)
        ]
        if not playing:
            acts["cards"] = partial(self._ask_for_cards, phone)
            buttons.append(PhoneButton("cards", say("pocket.add_cards")))
        if player:
            acts["leave"] = partial(self._let_go, phone)
            buttons.append(PhoneButton("leave", say("pocket.not_me", name=player.name), Tone.BAD))
        headline = say("pocket.welcome", name=player.name) if player else say("pocket.join")
        body = PhoneBody("home" if player else "join", headline, fields=(name,), buttons=tuple(buttons))
        return Pocket(body, acts, moment=player and player.name)

    def _name(self, phone: Handset, act: PhoneAct) -> None:
        stage, evening, typed = self._stage, self._evening, one_line("".join(act.values[:1]), LONGEST_NAME)
        phone.name = typed
        if phone.player is None:
            self._ask(phone, Claim(stage, evening, phone, typed, partial(self._answered, phone)))
        elif stage.scenes[-1].welcomes_phones:
            self._problems[phone] = rename(
                Seating(stage, evening, None), evening.roster.get(phone.player), typed
            )
        else:
            self._problems[phone] = self._say("pocket.only_in_lobby")

    def _let_go(self, phone: Handset, _: PhoneAct) -> None:
        phone.player, phone.name = None, ""

    def _ask_for_cards(self, phone: Handset, _: PhoneAct) -> None:
        def answered(granted: bool) -> None:
            self._answered(phone, granted, "")
            if granted:
                self._cards.allow(phone)

        self._ask(phone, AskForCards(self._stage, phone, answered))

    def _ask(self, phone: Handset, question: Scene) -> None:
        if self._stage.now < self._refused_until.get(phone, 0):
            self._problems[phone] = self._say("pocket.refused")
        else:
            self._questions[phone] = question

    def _answered(self, phone: Handset, granted: bool, problem: str) -> None:
        self._questions.pop(phone, None)
        self._problems[phone] = problem
        if not granted:
            self._refused_until[phone] = self._stage.now + REFUSED_SECONDS
