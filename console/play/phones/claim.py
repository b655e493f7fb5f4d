"""On the box: the code to join by, and the press that makes a phone somebody's."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from console.events import SEATS, Button
from console.play.evening import Evening
from console.play.page import Key, Page, button, buzzers
from console.play.pocket import Handset
from console.play.roster import badge
from console.play.scenes.forms import Item, Menu
from console.play.scenes.playing import Playing
from console.play.scenes.seating import Seating
from console.play.stage import Scene, Stage
from console.saves import Player
from console.views.bodies import Invitation, InvitationBody, Row
from console.views.cues import Happening


@dataclass(eq=False)
class Inviting(Scene):
    """For phones that come after the lobby."""

    stage: Stage
    evening: Evening
    welcomes_phones = True

    def page(self) -> Page:
        say, stage = self.stage.say, self.stage
        joined = tuple(
            badge(player) for player in self.evening.roster.players if stage.handsets.of(player.id)
        )
        body = InvitationBody(say("phones.scan"), stage.invitation or Invitation((), ()), joined)
        return Page("invitation", body, (button(Button.NO, say("menu.back"), stage.close),))


def rename(seating: Seating, player: Player, name: str) -> str:
    """Gives the reason where the name cannot be had."""
    say = seating.stage.say
    if not seating.roster.name_is_free(name, say, but=player):
        return say("names.taken", name=name)
    if name and name != player.name:
        seating.edit(player, replace(player, name=name))
    return ""


class Claim(Menu):
    """Whoever presses their buzzer has the phone. YES stands in for those who have none."""

    name = "claim"

    def __init__(
        self,
        stage: Stage,
        evening: Evening,
        phone: Handset,
        typed: str,
        answered: Callable[[bool, str], None],
    ) -> None:
        super().__init__(stage)
        self._evening = evening
        self._phone = phone
        self._typed = typed
        self._answered = answered

    def headline(self) -> str:
        return self.say(
            "phones.whose_named" if self._typed else "phones.whose",
            number=self._phone.number,
            name=self._typed,
        )

    def page(self) -> Page:
        # Each phone's question is a new screen, so that a double buzz answers one and not two.
        return replace(super().page(), moment=self._phone.number)

    def items(self) -> list[Item]:
        say, verb, hint = self.say, self.say("menu.choose"), self.say("phones.press")
        # Those who are waiting for a phone come first, and of them those who cannot buzz.
        players = sorted(self._seating.roster.players, key=lambda p: (self._has_phone(p), p.seat is not None))
        items = [
            Item(
                Row(p.name, icon=p.animal, colour=badge(p).colour, detail=hint), verb, partial(self._give, p)
            )
            for p in players
        ]
        if self._may_join:
            new = Item(
                Row(say("players.add"), icon="user_plus", detail=hint), verb, partial(self._join, None)
            )
            items.insert(sum(not self._has_phone(player) for player in players), new)
        return items

    def more_keys(self) -> tuple[Key, ...]:
        seats = [seat for seat in SEATS if self._may_join or self._seating.roster.at(seat)]
        refuse = button(Button.NO, self.say("phones.refuse"), partial(self._close, False, ""))
        return refuse, buzzers(seats, self.say("phones.mine"), self._buzz)

    @property
    def _seating(self) -> Seating:
        """The question may have waited while games began and ended."""
        return Seating(self.stage, self._evening, self.stage.find(Playing))

    @property
    def _may_join(self) -> bool:
        return self._seating.has_room and not self.stage.find(Playing)

    def _has_phone(self, player: Player) -> bool:
        return any(phone.player == player.id for phone in self.stage.handsets.each.values())

    def _buzz(self, seat: int) -> None:
        player = self._seating.roster.at(seat)
        self._give(player) if player else self._join(seat)

    def _join(self, seat: int | None) -> None:
        self._evening.seat(self._seating.roster.joined(seat, self.say))
        self._give(self._seating.roster.newest)

    def _give(self, player: Player) -> None:
        for phone in self.stage.handsets.each.values():
            if phone.player == player.id:
                phone.player = None
        self._phone.player = player.id
        self.stage.cue(Happening.JOINED, player.seat)
        self._close(True, "" if self._seating.ended else rename(self._seating, player, self._typed))

    def _close(self, granted: bool, problem: str) -> None:
        self.stage.close()
        self._answered(granted, problem)
