"""Entries to cards and topics: cleaned, held to their lengths, and each only once."""

from collections.abc import Sequence
from dataclasses import dataclass

from console.decks.deck import (
    LONGEST_CATEGORY,
    LONGEST_EXAMPLE,
    LONGEST_HINT,
    LONGEST_TOPIC,
    LONGEST_WORD,
    MOST_ENTRIES,
    Deck,
    Kind,
    Reading,
)
from console.decks.reading import values
from console.decks.reading.cleaning import clean, is_damaged, shorten
from console.decks.reading.entries import Entry, Notes, Part, Wishes, refusal, too_many
from console.decks.reading.languages import choose_language
from console.decks.reading.names import Field
from console.games.makara.draft import Card
from console.games.taskus import Topic
from console.text.alphabets import ALPHABETS, Alphabet

MOST_EXAMPLES = 300
"""Of one topic. So many still fit one cell of a spreadsheet."""
_RATINGS = (Field.ADULT, Field.FAMILY, Field.RATING)
_LONGEST = {Kind.MAKARA: LONGEST_WORD, Kind.TASKUS: LONGEST_TOPIC}


def build(parts: Sequence[Part], wishes: Wishes) -> Reading:
    if sum(len(part.entries) for part in parts) > MOST_ENTRIES:
        raise too_many()
    kind = next((part.kind for part in parts if part.entries), parts[0].kind)
    alphabet = ALPHABETS[choose_language(parts, wishes)]
    groups = _distinct(parts, kind, alphabet)
    if not groups:
        raise refusal("no_cards", longest=_LONGEST[kind])
    if kind is Kind.MAKARA:
        deck = Deck(kind, alphabet.language, cards=tuple(group[0].card() for group in groups))
    else:
        deck = Deck(kind, alphabet.language, topics=tuple(_topic(group, alphabet) for group in groups))
    problems = (sorted(part.notes.problems, key=lambda problem: problem.line) for part in parts)
    return Reading(deck, tuple(problem for some in problems for problem in some))


@dataclass(frozen=True, slots=True)
class _Draft:
    word: str
    entry: Entry
    notes: Notes

    def card(self) -> Card:
        if self.cell(Field.FORBIDDEN):
            self.note("forbidden", word=self.word)
        hint, category = self.text(Field.HINT, LONGEST_HINT), self.text(Field.CATEGORY, LONGEST_CATEGORY)
        return Card(self.word, hint, category, self.points(), self.adult(), self.tag(Field.CHILDREN))

    def note(self, key: str, **values: object) -> None:
        self.notes.add(self.entry.line, key, **values)

    def cell(self, field: Field) -> str:
        return self.entry.fields.get(field, "").strip()

    def text(self, field: Field, longest: int) -> str:
        text = _cleaned(self.cell(field), longest, self.entry.line, self.notes)
        if len(text) > longest:
            self.note("shortened", text=text, longest=longest)
        return shorten(text, longest)

    def points(self) -> int:
        if not (cell := self.cell(Field.POINTS)):
            return 1
        if (points := values.points(cell)) is None:
            self.note("points", value=cell)
        return points or 1

    def adult(self) -> bool | None:
        """A card is for the family only if something says so, and nothing casts doubt on it."""
        ratings = []
        for field in _RATINGS:
            if cell := self.cell(field):
                ratings.append(values.is_adult(field, cell))
                if ratings[-1] is None:
                    self.note("rating", value=cell)
        return True if True in ratings else False if ratings and None not in ratings else None

    def may_be_adult(self) -> bool:
        cells = ((field, self.cell(field)) for field in _RATINGS)
        return any(cell and values.is_adult(field, cell) is not False for field, cell in cells)

    def tag(self, field: Field) -> bool:
        if not (cell := self.cell(field)):
            return False
        if (answer := values.answer(cell)) is None:
            self.note("tag", value=cell)
        return bool(answer)


def _distinct(parts: Sequence[Part], kind: Kind, alphabet: Alphabet) -> list[list[_Draft]]:
    """One draft for each word; several for a topic that has a row for each letter."""
    seen: dict[str, list[_Draft]] = {}
    longest = _LONGEST[kind]
    for part in parts:
        for entry in part.entries:
            word = _cleaned(entry.fields.get(Field.WORD, ""), longest, entry.line, part.notes)
            draft = _Draft(word, entry, part.notes)
            if not word:
                draft.note("no_word")
            elif len(word) > longest:
                draft.note("too_long", text=word, longest=longest)
            elif kind is Kind.TASKUS and draft.may_be_adult():
                draft.note("adult_topic", text=word)
            elif (group := seen.setdefault(alphabet.fold(word), [])) and not draft.cell(Field.LETTER):
                draft.note("duplicate", word=word, first=group[0].entry.line)
            else:
                group.append(draft)
    return list(seen.values())


def _topic(drafts: Sequence[_Draft], alphabet: Alphabet) -> Topic:
    examples: dict[str, list[str]] = {}
    seen: set[str] = set()
    for draft in drafts:
        dropped = list(draft.entry.examples[2 * MOST_EXAMPLES :][:1])
        for cell in draft.entry.examples[: 2 * MOST_EXAMPLES]:
            if not (word := clean(cell, LONGEST_EXAMPLE)):
                continue
            letter, folded = alphabet.initial(word), alphabet.fold(word)
            if not letter or len(word) > LONGEST_EXAMPLE or folded in seen or len(seen) == MOST_EXAMPLES:
                dropped.append(word)
            else:
                seen.add(folded)
                examples.setdefault(letter, []).append(word)
        if dropped:
            draft.note("examples", text=", ".join(dropped[:5]), longest=LONGEST_EXAMPLE)
        if damaged := next(filter(is_damaged, draft.entry.examples), None):
            draft.note("cleaned", text=damaged)
    filed = {letter: tuple(words) for letter, words in examples.items()}
    return Topic(drafts[0].word, filed, drafts[0].tag(Field.BROAD))


def _cleaned(cell: str, longest: int, line: int, notes: Notes) -> str:
    text = clean(cell, longest)
    if text and text != cell and is_damaged(cell):
        notes.add(line, "cleaned", text=text)
    return text
