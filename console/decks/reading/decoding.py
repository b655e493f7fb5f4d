"""Bytes to text, with \\n for every line end."""

import codecs
import re
from dataclasses import dataclass

from console.decks.reading.cleaning import visible
from console.decks.reading.entries import MOST_ROWS, Notes, refusal, too_many
from console.decks.reading.names import language_of_names

# UTF-32 comes first: its little-endian mark begins with UTF-16's.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
_UTF8_LETTER = re.compile(rb"[\xc3\xc5][\x80-\xbf]|\xc4[\xb0\xb1\x9e\x9f]|\xe2\x80[\x80-\xbf]")
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f]")
_SIGNS = "\xa0-\xbf\xd7\xf7€™•…\u2013\u2014\u2018-\u201e"
_BORROWED = "àáâãäåæçèéêëìíîïñòóôõöøùúûüœšž"
# What Mac and DOS letters look like in a Windows code page. Ğ only ever follows a vowel.
_MISPLACED = (
    "(?<![aeiouõäöü])šš|(?<=[a-z])[ŠŽ]|(?<=[a-z])[\u201a\u201d\u201e](?=[a-z])|(?<![aeıioöuüâAEIİOÖUÜÂ])[ğĞ]"
)
_SAMPLE = 200_000
"""In characters: how much is weighed."""


@dataclass(frozen=True)
class _Page:
    language: str
    codec: str
    letters: str

    def misfits(self, *, borrowing: bool) -> re.Pattern[str]:
        letters = self.letters + _BORROWED * borrowing
        return re.compile(f"[^\x00-\x7f{_SIGNS}{letters}{letters.upper()}]|{_MISPLACED}")

    def read(self, raw: str) -> str:
        """Bytes that are still undecoded stand in `raw` as lone surrogates."""
        try:
            return raw.encode("ascii", "surrogateescape").decode(self.codec, "replace")
        except UnicodeEncodeError:
            letters = bytes(range(128, 256)).decode(self.codec, "replace")
            return raw.translate(dict(enumerate(letters, 0xDC80)))

    def faults(self, raw: str, *, borrowing: bool = False) -> int:
        return len(self.misfits(borrowing=borrowing).findall(self.read(raw)))


_PAGES = (
    _Page("en", "cp1252", _BORROWED + "ß"),
    _Page("tr", "cp1254", "çğıİöşüâîûé"),
    _Page("et", "cp1257", "õäöüšžé"),
)


def decode(data: bytes, language: str | None, notes: Notes) -> str:
    if codec := _wide_codec(data):
        return _text(data.decode(codec, "replace"))
    marked = data.startswith(codecs.BOM_UTF8)
    try:
        return _text(data.decode("utf-8"))
    except UnicodeDecodeError:
        # Lines that were added to a UTF-8 file by an older program leave it in two encodings.
        mixed = marked or _UTF8_LETTER.search(data)
        raw = _text(data.decode("utf-8" if mixed else "ascii", "surrogateescape"))
    page = _choose(raw, language)
    doubts = re.compile("[\udc80-\udcff]") if mixed else page.misfits(borrowing=True)
    text = page.read(raw)
    _note_lines(raw if mixed else text, doubts, page, notes)
    return text


def _wide_codec(data: bytes) -> str | None:
    for mark, codec in _MARKS.items():
        if data.startswith(mark):
            return codec
    head = data[:4000].rstrip(b"\0")
    even, odd = head[::2].count(0), head[1::2].count(0)
    if max(even, odd) > len(head) / 5 and min(even, odd) <= max(even, odd) / 10:
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def _text(text: str) -> str:
    # DOS ends a file with Ctrl-Z, and some copiers pad it with zeros.
    text = visible(text.rstrip("\x00\x1a"))
    head = text[:_SAMPLE]
    if len(_CONTROL.findall(head)) > 3 + len(head) / 20:
        raise refusal("not_a_deck")
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    return text if "\n" in text.strip() else text.replace("\u2028", "\n").replace("\x85", "\n")


def _choose(raw: str, language: str | None) -> _Page:
    evidence = _evidence(raw)
    unknown = len(re.findall("[\udc80-\udcff]", evidence))
    if unknown > 10 + 2 * len(re.findall("[A-Za-z]", evidence)):
        raise refusal("unknown_letters")
    if language:
        # Estonian is also typed on Western Windows, where š and ž have other numbers.
        own = next(page for page in _PAGES if page.language == language)
        return min(own, _PAGES[0], key=lambda page: page.faults(evidence, borrowing=True))
    faults = {page: page.faults(evidence) for page in _PAGES}
    best = [page for page in _PAGES if faults[page] == min(faults.values())]
    if len({page.read(raw) for page in best}) > 1:
        lines = raw[:_SAMPLE].lstrip().split("\n", 5)[:5]
        best = [page for page in best if any(_names_language(page, line) for line in lines)]
        if len(best) != 1:
            raise refusal("ambiguous_letters")
    if faults[best[0]] > unknown / 2:
        raise refusal("unknown_letters")
    return best[0]


def _evidence(raw: str) -> str:
    """The text from just before the first undecoded byte, with any letters of UTF-8 made plain."""
    start = max(0, match.start() - 40) if (match := re.search("[\udc80-\udcff]", raw)) else 0
    return re.sub("[^\x00-\x7f\udc80-\udcff]", "a", raw[start : start + _SAMPLE])


def _names_language(page: _Page, line: str) -> bool:
    names = re.split('[,;\t|:"]', page.read(line[:1000]))
    return page.language != "en" and language_of_names(names) == page.language


def _note_lines(text: str, doubts: re.Pattern[str], page: _Page, notes: Notes) -> None:
    line, at = 1, 0
    while match := doubts.search(text, at):
        line += text.count("\n", at, match.start())
        notes.add(line, "doubtful_letters", encoding=page.codec.replace("cp", "Windows-"))
        if len(notes.problems) > MOST_ROWS:
            raise too_many()
        if (at := text.find("\n", match.start())) < 0:
            return
