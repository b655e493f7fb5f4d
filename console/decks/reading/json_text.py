"""Parses JSON and JSON Lines into nodes that know their line.

The json module gives no lines, drops the first of two equal keys, and refuses what people type by hand:
comments, a comma after the last item, single or curly quotes, and keys with none.
"""

import json
import re
from dataclasses import dataclass

from console.decks.deck import MOST_ENTRIES, UnreadableDeckError
from console.decks.reading.entries import DEEPEST, refusal, too_many

MOST_VALUES = 30 * MOST_ENTRIES
_TOKEN = re.compile(
    r"""\s*(?:(?P<mark>[\[\]{},:])|"(?P<simple>[^"\\]*)"|(?P<escaped>")|(?P<comment>//[^\n]*|/\*.*?\*/)"""
    r"""|'(?P<single>(?:[^'\\\n]|\\.){0,2000})'|[“„](?P<curly>[^“”\n]*)[”“]|(?P<bare>[-+.\w]+)|(?P<end>\Z))""",
    re.DOTALL,
)
_LITERAL = re.compile(r"[-+]?[0-9.][-+.0-9eE]*|true|false|True|False|-?Infinity")
_NOTHING = ("null", "None", "NaN")
_STRINGS = json.JSONDecoder(strict=False)


@dataclass(frozen=True, slots=True)
class Node:
    line: int
    key: str = ""
    """Its name in the object that holds it."""
    text: str = ""
    """Of a string, a number or a truth value."""
    items: "tuple[Node, ...] | None" = None
    """Of an array or an object."""
    is_object: bool = False

    @property
    def children(self) -> "tuple[Node, ...]":
        return self.items or ()


def parse(text: str) -> Node:
    """Several values in a row, as in JSON Lines, become one array."""
    parser = _Parser(text)
    roots = parser.items("", 0, keyed=False)
    return roots[0] if len(roots) == 1 else Node(1, items=roots)


class _Parser:
    def __init__(self, text: str) -> None:
        self.text = text
        self.at = self.counted = self.values = 0
        self.line = 1
        self.kind = self.token = ""
        self._advance()

    def items(self, closer: str, depth: int, *, keyed: bool) -> tuple[Node, ...]:
        if depth > DEEPEST:
            raise refusal("too_deep", most=DEEPEST)
        items = []
        while not self._is(closer):
            line, key = self.line, self._key() if keyed else ""
            items.append(self._value(line, key, depth))
            self.values += 1
            if len(items) > MOST_ENTRIES + 1 or self.values > MOST_VALUES:
                raise too_many()
            if self._is(","):
                self._advance()
            elif closer and not self._is(closer):
                raise self._broken()
        return tuple(items)

    def _key(self) -> str:
        key, kind = self.token, self.kind
        self._advance()
        if kind in ("mark", "end") or not self._is(":"):
            raise self._broken()
        self._advance()
        return key

    def _value(self, line: int, key: str, depth: int) -> Node:
        token, kind = self.token, self.kind
        if kind == "mark" and token in "[{":
            self._advance()
            keyed = token == "{"
            node = Node(line, key, "", self.items("}" if keyed else "]", depth + 1, keyed=keyed), keyed)
        elif kind == "bare" and token in _NOTHING:
            node = Node(line, key)
        elif kind in ("mark", "end") or (kind == "bare" and not _LITERAL.fullmatch(token)):
            raise self._broken()
        else:
            node = Node(line, key, token)
        self._advance()
        return node

    def _is(self, mark: str) -> bool:
        """The end of the text is the empty mark."""
        return self.token == mark and self.kind in ("mark", "end")

    def _advance(self) -> None:
        while True:
            match = _TOKEN.match(self.text, self.at)
            if not match or not match.lastgroup:
                self._count_lines(len(self.text) - len(self.text[self.at :].lstrip()))
                raise self._broken()
            self.kind, self.token, self.at = match.lastgroup, match[match.lastgroup], match.end()
            if self.kind != "comment":
                break
        if self.kind != "end":
            self._count_lines(match.start(self.kind))
        if self.kind == "escaped":
            try:
                self.token, self.at = _STRINGS.raw_decode(self.text, self.at - 1)
            except ValueError:
                raise self._broken() from None
        elif self.kind == "single":
            self.token = self.token.replace("\\'", "'").replace("\\n", "\n")

    def _count_lines(self, upto: int) -> None:
        self.line += self.text.count("\n", self.counted, upto)
        self.counted = upto

    def _broken(self) -> UnreadableDeckError:
        return refusal("broken_json", line=self.line)
