"""What a cell says: points, a yes or a no, a rating, a list of words."""

import re
from collections.abc import Iterable, Iterator, Mapping

from console.decks.deck import POINTS
from console.decks.reading.cleaning import plain
from console.decks.reading.names import Field


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split(", "))


_YES = _set("yes, y, true, t, x, 1, 1.0, 1,0, +, ✓, ✔, ☑, ✅, evet, e, dogru, var, jah, ja, j, toene, tosi")
_NO = _set("no, n, false, f, 0, 0.0, 0,0, ☐, hayir, h, yanlis, yok, ei, vaar, vale")
_ADULT = _set(
    "adult, adults, adults only, 18+, +18, 18, nsfw, mature, yetiskin, taiskasvanutele, taiskasvanu"
)
_FAMILY = _set("family, kids, children, all ages, everyone, sfw, aile, cocuk, herkes, pere, lastele, koigile")
_LEVELS = {
    name: points
    for points, names in enumerate(
        ("easy, kolay, kerge, lihtne", "medium, orta, keskmine", "hard, difficult, zor, raske"), 1
    )
    for name in _set(names)
}
_POINTS = re.compile(r"['+]?0*([0-9])(?:[.,]0*)?(?:e\+?0+)? ?(?:p|pts?|points?|puan|punkti?)?\.?")
_NUMBER = re.compile(r"\s*[-+]?[0-9]{1,9}(?:[.,][0-9]{0,9})?\s*")
_ITEM = re.compile(r'\s*(?:"((?:[^"]|""){0,200})"\s*(?=[,;|]|$)|(?:[^\W\d_] ?[:=])?([^,;|\n]*))[,;|\n]*')
RATINGS = (Field.ADULT, Field.FAMILY, Field.RATING)
FLAGS = (*RATINGS, Field.CHILDREN, Field.BROAD)
_STRICTNESS = {False: 0, None: 1, True: 2}


def points(cell: str) -> int | None:
    text = plain(cell)
    if match := _POINTS.fullmatch(text):
        number = int(match[1])
    else:
        number = len(text) if not text.strip("*★⭐") else _LEVELS.get(text, 0)
    return number if number in POINTS else None


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell))


def answer(cell: str) -> bool | None:
    text = plain(cell).rstrip(".!\ufe0f")
    return True if text in _YES else False if text in _NO else None


def is_adult(field: Field, cell: str) -> bool | None:
    """From a cell of an ADULT, FAMILY or RATING column."""
    if (said := answer(cell)) is not None and field is not Field.RATING:
        # E is "evet" and may be "ei". A cross ticks a box and may cross it out. Neither clears a card.
        if field is Field.FAMILY and plain(cell) in ("e", "x"):
            return None
        return said == (field is Field.ADULT)
    text = plain(cell)
    return True if text in _ADULT else False if text in _FAMILY else None


def put(fields: dict[Field, str], field: Field, cell: str) -> None:
    """A later cell takes the place of an earlier one, except that of two ratings the stricter holds."""
    if field in RATINGS and field in fields:
        cell = max(fields[field], cell, key=lambda text: _STRICTNESS[is_adult(field, text)])
    fields[field] = cell


def merged(outer: Mapping[Field, str], inner: Mapping[Field, str]) -> dict[Field, str]:
    """What a sheet or a group says of all its cards, with what one of them says for itself."""
    fields = dict(outer)
    for field, cell in inner.items():
        put(fields, field, cell)
    return fields


def first_jump(markers: Iterable[tuple[int, str]]) -> tuple[int, str] | None:
    """The first line and marker to skip ahead, as 7 does in 1, 7, 13. A count may begin again."""
    before = 0
    for line, marker in markers:
        if digits := re.search("[0-9]{1,9}", marker):
            if int(digits[0]) > before + 1:
                return line, digits[0]
            before = int(digits[0])
    return None


def fits(field: Field | None, cell: str) -> bool:
    """Whether this is a column with few possible values, and the cell holds one of them."""
    if field is Field.POINTS:
        return points(cell) is not None
    return field in FLAGS and is_adult(Field.ADULT, cell) is not None


def split_words(cell: str) -> Iterator[str]:
    """As in `ant, bear; C: cat, "Monsters, Inc."`."""
    for match in _ITEM.finditer(cell):
        word = match[2] if match[1] is None else match[1].replace('""', '"')
        if word.strip():
            yield word
