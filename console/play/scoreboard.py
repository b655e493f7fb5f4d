"""The evening's scoreboard: points for placings, so that every game weighs the same."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace

from console.play.roster import ANIMALS
from console.saves import Keeper, Placed, Player, Tonight

POINTS = {1: 3, 2: 2, 3: 1}
# So that the board outlives a power cut, and not the night.
KEPT_FOR_HOURS = 8


@dataclass(frozen=True)
class Line:
    name: str
    animal: str
    points: int
    place: int


class Scoreboard:
    """It knows people by name, which outlasts leaving the lobby and a restart."""

    def __init__(self, keeper: Keeper, clock: Callable[[], float]) -> None:
        self._keeper = keeper
        self._clock = clock
        self._played_at = clock()
        stored = (keeper.recall(Tonight, within_hours=KEPT_FOR_HOURS) or Tonight()).games
        self._tonight = Tonight(
            {key: game for key, game in stored.items() if game and all(p.animal in ANIMALS for p in game)}
        )

    @property
    def games(self) -> int:
        return len(self._tonight.games)

    def lines(self) -> list[Line]:
        points: Counter[str] = Counter()
        animals = {}
        for placings in self._tonight.games.values():
            for placed in placings:
                points[placed.name] += POINTS.get(placed.place, 0)
                animals[placed.name] = placed.animal
        return [
            Line(name, animals[name], total, 1 + sum(other > total for other in points.values()))
            for name, total in points.most_common()
        ]

    def knows(self, name: str) -> bool:
        return any(placed.name == name for placings in self._tonight.games.values() for placed in placings)

    def record(self, game: str, placings: tuple[Placed, ...]) -> None:
        """Called after every move. No placings withdraws the game."""
        self._played_at = self._clock()
        games = {**self._tonight.games, game: placings}
        self._set(Tonight({key: placed for key, placed in games.items() if placed}))

    def rename(self, before: Player, after: Player) -> None:
        """Their points follow them, unless they have taken a name that is on the board already."""
        if self.knows(after.name):
            return

        def renamed(placed: Placed) -> Placed:
            return (
                replace(placed, name=after.name, animal=after.animal)
                if placed.name == before.name
                else placed
            )

        self._set(Tonight({key: tuple(map(renamed, placed)) for key, placed in self._tonight.games.items()}))

    def expire(self) -> None:
        """By the monotonic clock, for a box that is left on."""
        if self._clock() - self._played_at >= KEPT_FOR_HOURS * 3600:
            self.clear()

    def clear(self) -> None:
        self._set(Tonight())

    def _set(self, tonight: Tonight) -> None:
        if tonight != self._tonight:
            self._tonight = tonight
            self._keeper.remember(tonight)
