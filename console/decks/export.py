"""A deck as a spreadsheet."""

import csv
import io

from console.decks.deck import Deck


def as_csv(deck: Deck) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(_rows(deck))
    return text.getvalue().encode("utf-8-sig")


def as_xlsx(deck: Deck) -> bytes:
    from openpyxl import Workbook

    book, file = Workbook(), io.BytesIO()
    for row in _rows(deck):
        book.worksheets[0].append(row)
    book.save(file)
    return file.getvalue()


def _rows(deck: Deck) -> list[list[str]]:
    rating = {True: "yes", False: "no", None: "unrated"}
    rows = [[c.word, c.hint, c.category, str(c.points), rating[c.adult]] for c in deck.cards]
    rows += [[topic.topic] for topic in deck.topics]
    head = ["word", "hint", "category", "points", "adult"] if deck.cards else ["topic"]
    return [head, *(["'" * cell.startswith(tuple("=+-@\t\r'")) + cell for cell in row] for row in rows)]
