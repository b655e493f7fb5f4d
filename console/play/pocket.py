"""What a flow needs to know of phones. With none, every question here has the answer "none"."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from itertools import count

from console.decks.dealer import Shown
from console.events import PhoneAct, PhoneId
from console.games.table import PlayerId
from console.views.phone import PhoneBody

PHONE_ICON = "mobile_screen"
MOST_ABSENT = 32


@dataclass(eq=False)
class Handset:
    number: int
    """What the screen calls it."""
    online: bool = True
    player: PlayerId | None = None
    name: str = ""
    """As last typed on it."""


@dataclass(frozen=True)
class Pocket:
    """One phone's page. As on the screen, one table drives both its buttons and what they do."""

    body: PhoneBody
    acts: Mapping[str, Callable[[PhoneAct], None]] = field(default_factory=dict)
    moment: Hashable = None
    """With the body's name, it tells a new page from the same one redrawn."""
    shows: tuple[Shown, ...] = ()


class Handsets:
    def __init__(self) -> None:
        self.each: dict[PhoneId, Handset] = {}

    def come(self, key: PhoneId) -> None:
        """A browser that has lost its cookie comes as a stranger, so absent strangers are forgotten."""
        if key not in self.each:
            absent = [
                other for other, phone in self.each.items() if not phone.online and phone.player is None
            ]
            for other in absent[:-MOST_ABSENT]:
                del self.each[other]
            taken = {phone.number for phone in self.each.values()}
            self.each[key] = Handset(next(number for number in count(1) if number not in taken))
        self.each[key].online = True

    def of(self, player: PlayerId) -> Handset | None:
        """Their phone, while it is awake."""
        return next((phone for phone in self.each.values() if phone.online and phone.player == player), None)
