"""Unpacks a zip within the size limit, whatever its headers claim."""

import io
import zipfile
from contextlib import suppress
from xml.parsers import expat

from console.decks.deck import LARGEST_FILE
from console.decks.reading.entries import DEEPEST, refusal, too_large

MOST_MEMBERS = 2000
_PICTURES = (".svg", ".vml")
"""These are XML that is never read, and are left out."""


def unpacked(data: bytes) -> io.BytesIO:
    """The same zip with nothing compressed, so that whoever reads it next meets no surprise."""
    stored, room = io.BytesIO(), LARGEST_FILE
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(stored, "w") as target:
        members = {member.filename: member for member in source.infolist()}
        if len(members) > MOST_MEMBERS or not any(name.startswith("xl/workbook.x") for name in members):
            raise refusal("not_a_deck")
        if sum(member.file_size for member in members.values()) > room:
            raise too_large()
        for name, member in members.items():
            # Only these two can be unpacked a bounded piece at a time.
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise refusal("broken_workbook")
            # zipfile stops at the claimed size; it is the true one that counts.
            member.file_size = 2 * LARGEST_FILE
            with source.open(member) as file:
                content = file.read(room + 1)
            if (room := room - len(content)) < 0:
                raise too_large()
            if not name.endswith(_PICTURES):
                _check_xml(content)
                target.writestr(name, content)
    return stored


def _check_xml(content: bytes) -> None:
    """No spreadsheet program writes a DOCTYPE, whose entities can expand without end."""
    depth = 0

    def enter(*_: object) -> None:
        nonlocal depth
        if (depth := depth + 1) > DEEPEST:
            raise refusal("too_deep", most=DEEPEST)

    def leave(_: str) -> None:
        nonlocal depth
        depth -= 1

    def refuse(*_: object) -> None:
        raise refusal("broken_workbook")

    parser = expat.ParserCreate()
    parser.StartElementHandler, parser.EndElementHandler, parser.StartDoctypeDeclHandler = (
        enter,
        leave,
        refuse,
    )
    # A picture is no XML, and broken XML stops its own reader at the same place.
    with suppress(expat.ExpatError):
        parser.Parse(content, True)
