"""Chooses which sheets of a workbook make up the deck."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from console.decks.deck import Kind
from console.decks.reading.entries import Notes, Part, Row, Wishes, refusal
from console.decks.reading.headers import find_header, kind_of
from console.decks.reading.names import Field, field_of, says_topics
from console.decks.reading.tables import read_table


@dataclass(frozen=True)
class Sheet:
    name: str
    rows: Sequence[Row]
    notes: Notes
    hidden: bool


def read_all(sheets: Sequence[Sheet], wishes: Wishes) -> list[Part]:
    """Where some sheets have a header, the others are taken for notes. One kind is read at a time."""
    if not sheets:
        raise refusal("empty")
    shown = [sheet for sheet in sheets if not sheet.hidden] or sheets
    headed = [sheet for sheet in shown if _has_header(sheet)] or shown
    kinds = {id(sheet): _kind(sheet) for sheet in headed}
    usual = wishes.choose_kind(kinds[id(headed[0])])
    wanted = [sheet for sheet in headed if (kinds[id(sheet)] or usual) is usual] or headed
    taken = set(map(id, wanted))
    parts = []
    for sheet in sheets:
        if id(sheet) in taken:
            kind = usual if len(wanted) > 1 else wishes.kind or kinds[id(sheet)]
            part = read_table(sheet.rows, replace(wishes, kind=kind), sheet.notes)
            parts.append(_rated(part) if field_of(sheet.name) is Field.ADULT else part)
        else:
            sheet.notes.add(sheet.rows[0].line, "unused_sheet")
            parts.append(Part(usual, (), sheet.notes))
    return parts


def _has_header(sheet: Sheet) -> bool:
    header = find_header(sheet.rows)
    return header is not None and any(
        field_of(name) in (Field.WORD, Field.TOPIC, Field.HINT, Field.EXAMPLES) for name in header.row.cells
    )


def _kind(sheet: Sheet) -> Kind | None:
    header = find_header(sheet.rows)
    return kind_of(header.row.cells if header else ()) or (Kind.TASKUS if says_topics(sheet.name) else None)


def _rated(part: Part) -> Part:
    """The cards of a sheet called "Adult" are adult, unless their rows say otherwise."""
    return replace(part, entries=[replace(e, fields={Field.ADULT: "yes", **e.fields}) for e in part.entries])
