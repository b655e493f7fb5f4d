"""What a screen remembers from one view to the next: when each motion began, and what each number was."""

import math
from collections.abc import Hashable

LONG_AGO = -math.inf


class Timeline:
    """It forgets whatever the latest scene did not ask about."""

    def __init__(self) -> None:
        self._seen: dict[Hashable, float] = {}
        self._skipped: set[Hashable] = set()
        self._numbers: dict[Hashable, tuple[int, int]] = {}
        self._asked: set[Hashable] = set()

    def first_seen(self, key: Hashable, now: float) -> float:
        self._asked.add(key)
        return self._seen.setdefault(key, now)

    def began(self, key: Hashable, now: float) -> float:
        seen = self.first_seen(key, now)
        return LONG_AGO if key in self._skipped else seen

    def before(self, key: Hashable, number: int) -> int:
        """What this number was until it last changed."""
        self._asked.add(key)
        earlier, latest = self._numbers.get(key, (number, number))
        self._numbers[key] = (earlier if number == latest else latest, number)
        return self._numbers[key][0]

    def skip(self) -> None:
        """Every motion that has begun is over."""
        self._skipped = set(self._seen)

    def close_scene(self) -> None:
        self._seen = {key: at for key, at in self._seen.items() if key in self._asked}
        self._numbers = {key: pair for key, pair in self._numbers.items() if key in self._asked}
        self._skipped &= self._asked
        self._asked = set()
