"""Starts and stops the phones' server as the table wishes, and carries its events and views."""

from collections.abc import Callable, Mapping
from typing import Protocol

from console.config import Listen
from console.events import PhoneAct, PhoneCame, PhoneEvent, PhoneId, PhonesOpen, PhoneWent
from console.play.session import Session
from console.views.phone import PhoneView

MOST_A_TURN = 8
"""Events, so that a crowd of phones cannot keep the loop from the buttons."""


class Link(Protocol):
    def show(self, views: Mapping[PhoneId, PhoneView], now: float) -> None: ...

    def close(self) -> None: ...


def serve(listen: Listen, post: Callable[[PhoneEvent], None]) -> Link:
    from console.phones.link import PhoneLink

    return PhoneLink(listen.host, listen.port, post)


class Companion:
    def __init__(self, listen: Listen, session: Session, post: Callable[[PhoneEvent], None]) -> None:
        self.connect = serve
        self._listen = listen
        self._session = session
        self._post = post
        self._link: Link | None = None
        self._waiting: list[PhoneEvent] = []
        self._shown: Mapping[PhoneId, PhoneView] = {}
        self.url = ""

    @property
    def busy(self) -> bool:
        return bool(self._waiting) and not self._session.racing

    def take(self, event: PhoneEvent) -> None:
        """Nothing that a phone does during a race is heard, and its coming or going waits."""
        if not self._link or (isinstance(event, PhoneAct) and self._session.racing):
            return
        if isinstance(event, PhoneCame | PhoneWent) and self._session.racing:
            self._waiting = [e for e in self._waiting if getattr(e, "phone", None) != event.phone]
        if isinstance(event, PhonesOpen):
            self.url = event.url
        self._waiting.append(event)

    def tell_play(self) -> None:
        for _ in range(MOST_A_TURN):
            if self.busy:
                self._session.hear_phone(self._waiting.pop(0))

    def show(self, now: float) -> None:
        if self._session.wants_phones and not self._link:
            self._link = self.connect(self._listen, self._post)
        elif not self._session.wants_phones:
            self.close()
        views = self._session.phone_views
        if self._link and views is not self._shown and views != self._shown:
            self._link.show(views, now)
        self._shown = views

    def close(self) -> None:
        if self._link:
            self._link.close()
            self._link, self._waiting, self.url = None, [], ""
