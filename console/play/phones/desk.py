"""Takes the phones' events, and gives each phone its own view."""

from console.events import PhoneAct, PhoneCame, PhoneEvent, PhoneId, PhonesFailed, PhonesOpen, PhoneWent
from console.games.chance import roll
from console.games.table import PlayerId
from console.play.evening import Evening
from console.play.page import Page
from console.play.phones.reception import Reception
from console.play.pocket import Pocket
from console.play.roster import badge
from console.play.scenes.playing import Playing
from console.play.stage import Stage
from console.saves import Player
from console.views.bodies import Invitation
from console.views.phone import PhoneView
from console.views.view import Theme


class Desk:
    def __init__(self, stage: Stage, evening: Evening, wifi: tuple[str, str] | None) -> None:
        self._stage = stage
        self._evening = evening
        self._wifi = wifi
        self._phones = stage.handsets.each
        self._reception = Reception(stage, evening)
        self._server: PhonesOpen | PhonesFailed | None = None
        self._pockets: dict[PhoneId, tuple[str, Pocket]] = {}
        self._names: dict[PlayerId, str] = {}
        self._resumed = evening.resumed

    def close(self) -> None:
        self._all_gone()
        self._reception.close()
        self._phones.clear()
        self._stage.invitation = None

    def hear(self, event: PhoneEvent) -> bool:
        """Whether somebody has done something. An act that answers an older page is dropped."""
        match event:
            case PhoneCame(phone):
                self._stage.handsets.come(phone)
            case PhoneWent(phone) if phone in self._phones:
                self._phones[phone].online = False
            case PhoneAct(phone, act, moment) if phone in self._pockets:
                current, pocket = self._pockets[phone]
                if moment == current and act in pocket.acts:
                    pocket.acts[act](event)
                    return True
            case PhonesOpen():
                self._server = event
            case PhonesFailed():
                self._server = event
                self._all_gone()
        return False

    def settle(self) -> None:
        self._follow_players()
        self._stage.invitation = self._invitation()
        self._reception.settle()

    def views(self, page: Page, theme: Theme) -> dict[PhoneId, PhoneView]:
        players, playing = self._players(), self._stage.find(Playing)
        views, before, self._pockets = {}, self._pockets, {}
        for key, phone in self._phones.items():
            if phone.online:
                pocket = (page.pocket and page.pocket(phone)) or self._reception.pocket(phone)
                moment = f"{roll(0, repr((pocket.body.screen, pocket.moment))):x}"
                self._pockets[key] = (moment, pocket)
                who = None if phone.player is None else badge(players[phone.player])
                views[key] = PhoneView(
                    pocket.body, moment, phone.number, who, theme, self._stage.say.language
                )
                if playing and pocket.shows and (key not in before or before[key][1].shows != pocket.shows):
                    self._evening.note(playing.match.header, pocket.shows)
        return views

    def _players(self) -> dict[PlayerId, Player]:
        """Whoever has stepped out of a game keeps their phone until it ends."""
        playing = self._stage.find(Playing)
        return playing.match.players if playing else {p.id: p for p in self._evening.roster.players}

    def _all_gone(self) -> None:
        for phone in self._phones.values():
            phone.online = False

    def _follow_players(self) -> None:
        """Ids are used again, after a player has left or by a resumed game. A phone must not follow one."""
        names = {player.id: player.name for player in self._players().values()}
        by_name = {name: player for player, name in names.items()}
        for phone in self._phones.values():
            if phone.player is not None and self._resumed != self._evening.resumed:
                phone.player = by_name.get(self._names.get(phone.player, ""))
            elif phone.player not in names:
                phone.player = None
        self._names, self._resumed = names, self._evening.resumed

    def _invitation(self) -> Invitation:
        say, server = self._stage.say, self._server
        if server is None:
            return Invitation((), (say("phones.starting"),))
        if isinstance(server, PhonesFailed):
            return Invitation((), (say("phones.failed", address=server.address), server.reason))
        lines = (server.address, say("phones.code", code=server.short_code))
        if not server.reachable:
            return Invitation(server.qr, (*lines, say("phones.unreachable")))
        if self._wifi:
            return Invitation(
                server.qr,
                (
                    say("phones.wifi", name=self._wifi[0]),
                    say("phones.password", password=self._wifi[1]),
                    *lines,
                ),
            )
        return Invitation(server.qr, lines)
