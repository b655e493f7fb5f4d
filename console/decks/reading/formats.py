"""Tells what a file is by what is in it. Its ending only settles doubts."""

import re

from console.decks.reading.entries import MOST_ROWS, Notes, refusal, too_many

_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_OTHER_FORMAT = re.compile(
    rb"%PDF-|\x7fELF|MZ[\x00\x90]|\x89PNG|\xff\xd8\xff|GIF8[79]a|\x1f\x8b|7z\xbc\xaf|Rar!\x1a|SQLite format"
    rb"|\{\\rtf|bplist0|\x00\x05\x16\x07"
)
_NOT_DECKS = re.compile(
    r"\.([cm]?js|[jt]sx?|py|rb|php|sh|bat|ps1|c|h|cpp|cs|go|rs|java|kt|swift|lua|sql|css|html?|xml|ya?ml|toml"
    r"|ini|exe|pdf|docx?|rtf)"
)
_PROGRAM = re.compile(
    r"^(#!/|#include\s*[<\"]|<\?(xml|php)|<!(?i:doctype)|<(?i:html|table)\b|module\.exports|export default\b"
    r"|(export )?(const|let|var) \w+(: [\w\[\]<>]+)? ?=|import [^\n]* from ['\"]|from [\w.]+ import \w+$"
    r"|(def|function) \w+\(|[\w.]+ ?= ?[\[{]\s*[\[{\"'])",
    re.MULTILINE,
)
_COMMENT = re.compile(r"\s*(//[^\n]*|/\*.*?\*/)", re.DOTALL)
_JSON = re.compile(r"""\{\s*(["'“„}]|//|/\*|\w+\s*:|$)|\[\s*(["'“„{\[]|//|/\*|\]\s*$|$|-?[\d.]+\s*,)""")
_FENCE = re.compile(r"^ {0,3}```\w* *$", re.MULTILINE)
_HEAD = 4000
"""In characters: how much is looked at."""


def is_zip(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def check_bytes(data: bytes) -> None:
    if data.startswith(_OLD_OFFICE):
        raise refusal("old_office")
    if _OTHER_FORMAT.match(data):
        raise refusal("not_a_deck")


def unfenced(text: str, notes: Notes) -> str:
    """Text that was copied from a chat has the deck between two lines of ```. Lines keep their numbers."""
    pieces = _FENCE.split(text, MOST_ROWS) if "```" in text else []
    if len(pieces) > MOST_ROWS:
        raise too_many()
    if len(pieces) < 3:
        return text
    line = 1
    for at, piece in enumerate(pieces):
        if at % 2 == 0:
            if talk := piece.lstrip():
                notes.add(line + piece.count("\n") - talk.count("\n"), "title", text=talk)
            pieces[at] = "\n" * piece.count("\n")
        line += piece.count("\n")
    return "".join(pieces)


def is_json(text: str, suffix: str) -> bool:
    head = text.lstrip()[:_HEAD]
    while comment := _COMMENT.match(head):
        head = head[comment.end() :]
    if _JSON.match(head := head.strip()):
        return True
    if suffix not in (".json", ".jsonl") or not head or _PROGRAM.search(head):
        return False
    # Broken JSON must not pass for a list of words.
    return bool(re.search(r"[\[\]{}]", head)) or "\n" not in head


def check_text(text: str, suffix: str) -> None:
    if not text or text.isspace():
        raise refusal("empty")
    if _NOT_DECKS.fullmatch(suffix) or _PROGRAM.search(text[:_HEAD]):
        raise refusal("not_a_deck")
