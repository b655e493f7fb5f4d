"""Taskus C's typed lists, and the table's rulings on them."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from typing import Self

from console.games.table import IllegalMoveError, PlayerId
from console.games.tallies import Tally, tally_lists

PAPER = 0
"""Stands for all who wrote on paper. No player has this id."""


@dataclass(frozen=True)
class Written:
    text: str
    key: str
    """Equal for two spellings of one word, by the language's own casing."""


Lists = Mapping[PlayerId, tuple[tuple[Written, ...], ...]]
"""One list a topic, for each player who has typed anything."""


class Finding(StrEnum):
    STRUCK = auto()
    ON_PAPER = auto()
    SAME_AS = auto()


@dataclass(frozen=True)
class Ruling:
    topic: int
    key: str
    finding: Finding
    other: str = ""
    """The word that it is the same as."""


@dataclass(frozen=True)
class Entry:
    """One word of one topic, with the spellings that have been merged into it."""

    spellings: tuple[Written, ...]
    writers: tuple[PlayerId, ...]
    struck: bool
    on_paper: bool

    @property
    def key(self) -> str:
        return self.spellings[0].key

    @property
    def unique(self) -> bool:
        return len(self.writers) == 1 and not self.on_paper and not self.struck


@dataclass(frozen=True)
class Words:
    lists: Lists = field(default_factory=dict)
    rulings: tuple[Ruling, ...] = ()
    set_aside: tuple[PlayerId, ...] = ()
    """Those who typed and then used paper. Their typed words count for nobody."""

    def written(self, player: PlayerId, lists: tuple[tuple[Written, ...], ...]) -> Self:
        return replace(
            self, lists={who: own for who, own in {**self.lists, player: lists}.items() if any(own)}
        )

    def toggled(self, ruling: Ruling) -> Self:
        """Makes the ruling, or takes it back where it stands."""
        if ruling in self.rulings:
            return replace(self, rulings=tuple(other for other in self.rulings if other != ruling))
        named = [ruling.key, ruling.other] if ruling.finding is Finding.SAME_AS else [ruling.key]
        if ruling.key == ruling.other or not set(named) <= {
            e.key for e in self.entries(ruling.topic, self.lists)
        }:
            raise IllegalMoveError("no such word")
        return replace(self, rulings=(*self.rulings, ruling))

    def toggled_paper(self, player: PlayerId) -> Self:
        if player not in self.lists:
            raise IllegalMoveError(f"player {player} typed nothing")
        return replace(self, set_aside=tuple(sorted(set(self.set_aside) ^ {player})))

    def typists(self, among: Collection[PlayerId]) -> list[PlayerId]:
        """Those with a typed word that stands. Everyone else is on paper."""
        topics = max(map(len, self.lists.values()), default=0)
        entries = (entry for topic in range(topics) for entry in self.entries(topic, among))
        writers = {writer for entry in entries if not entry.struck for writer in entry.writers}
        return [player for player in among if player in writers]

    def entries(self, topic: int, among: Collection[PlayerId]) -> list[Entry]:
        rulings = [ruling for ruling in self.rulings if ruling.topic == topic]
        merged = {ruling.key: ruling.other for ruling in rulings if ruling.finding is Finding.SAME_AS}
        groups: dict[str, list[tuple[PlayerId, Written]]] = {}
        for player in among:
            for word in (
                self.lists[player][topic] if player in self.lists and player not in self.set_aside else ()
            ):
                key = word.key
                while key in merged:
                    key = merged[key]
                groups.setdefault(key, []).append((player, word))
        entries = []
        for key, group in sorted(groups.items()):
            spellings = {word.key: word for _, word in reversed(group)}
            entries.append(
                Entry(
                    (spellings.pop(key, Written(key, key)), *spellings.values()),
                    tuple(dict.fromkeys(player for player, _ in group)),
                    Ruling(topic, key, Finding.STRUCK) in rulings,
                    Ruling(topic, key, Finding.ON_PAPER) in rulings,
                )
            )
        return entries

    def tallies(self, topics: int, among: Collection[PlayerId]) -> dict[PlayerId, Tally]:
        """Of the typists among these."""
        typists = self.typists(among)
        lists: dict[PlayerId, list[list[str]]] = {
            who: [[] for _ in range(topics)] for who in (*typists, PAPER)
        }
        for topic in range(topics):
            for number, entry in enumerate(self.entries(topic, typists)):
                for writer in () if entry.struck else entry.writers + (PAPER,) * entry.on_paper:
                    lists[writer][topic].append(str(number))
        return {player: tally for player, tally in tally_lists(lists).items() if player != PAPER}
