"""Finds the cards or topics in JSON: an array, a wrapped array, groups, or an object keyed by word."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from console.decks.deck import Kind
from console.decks.reading.cleaning import plain
from console.decks.reading.entries import Notes
from console.decks.reading.json_text import Node
from console.decks.reading.names import Field, field_of, says_deck

_WRAPPERS = {"data", "items", "entries", "rows", "records", "results", "values", "deck", "list", "deste"}
_ABOUT = {"problems", "meta", "metadata", "tags", "authors", "credits", "range", "schema", "columns", "info"}
_KINDS = {"makara": Kind.MAKARA, "taskus": Kind.TASKUS}
_INHERITED = (Field.LANGUAGE, Field.CATEGORY, Field.ADULT)
_HEADS = (Field.WORD, Field.TOPIC)
_MOST_FORBIDDEN = 10
"""A longer list under a key is a category of cards."""


@dataclass(frozen=True)
class Setting:
    """What the objects around an item say about it."""

    kind: Kind | None = None
    fields: Mapping[Field, str] = field(default_factory=dict)
    columns: Node | None = None


@dataclass(frozen=True, slots=True)
class Item:
    node: Node
    setting: Setting
    keyed: bool = False
    """Whether its key is its word."""


@dataclass(frozen=True)
class Search:
    kind: Kind | None
    notes: Notes

    def items(self, node: Node, setting: Setting) -> Iterator[Item]:
        if not node.is_object:
            for child in node.children:
                if child.is_object and not is_record(child) and any(map(_holds_cards, child.children)):
                    yield from self._object(child, setting, in_array=True)
                elif not child.is_object and any(item.is_object for item in child.children):
                    yield from self.items(child, setting)
                else:
                    yield Item(child, setting)
        elif is_record(node):
            yield Item(node, setting)
        else:
            yield from self._object(node, setting)

    def _object(self, node: Node, setting: Setting, *, in_array: bool = False) -> Iterator[Item]:
        members = [child for child in node.children if child.items is not None and child.key not in _ABOUT]
        lists = [child for child in members if _is_words(child)]
        groups = [child for child in members if _holds_cards(child)]
        # In an object keyed by word, one of the words may be "Cards".
        if len(lists) > 1 and len(lists) > len(groups):
            groups = lists if self._are_categories(lists, setting) else []
        elif not groups and len(members) == 1:
            groups = [child for child in lists if self._are_categories(lists, setting)]
        if len(members) > 2 * len(groups) + 1 and not any(map(_has_records, groups)):
            groups = []
        if not groups and not any(not child.children and _is_wrapper(child) for child in members):
            stated = _stated(node, setting, (Field.LANGUAGE,))
            yield from (Item(child, stated, keyed=True) for child in node.children if not _is_about(child))
            return
        setting = _stated(node, setting, _INHERITED)
        if in_array and (name := _name(node)):
            setting = replace(setting, fields={Field.CATEGORY: name, **setting.fields})
        yield from self._groups(members, groups, setting)

    def _groups(self, members: list[Node], groups: list[Node], setting: Setting) -> Iterator[Item]:
        kinds = [_kind_of_key(group.key) for group in groups]
        wanted = self.kind or setting.kind
        kind = wanted if wanted in kinds else next(filter(None, kinds), None)
        taken = {id(group) for group, own in zip(groups, kinds, strict=True) if own in (None, kind)}
        for member in members:
            if id(member) in taken:
                fields = dict(setting.fields)
                if field_of(member.key) is Field.ADULT:
                    fields[Field.ADULT] = "yes"
                elif len(groups) > 1 and not _is_wrapper(member):
                    fields[Field.CATEGORY] = member.key
                yield from self.items(member, replace(setting, kind=setting.kind or kind, fields=fields))
            elif member.children:
                self.notes.add(member.line, "unused_column", name=member.key)

    def _are_categories(self, lists: list[Node], setting: Setting) -> bool:
        if all(map(_is_wrapper, lists)):
            return True
        long = sum(len(node.children) for node in lists) > _MOST_FORBIDDEN * len(lists)
        return long and (self.kind or setting.kind) is not Kind.TASKUS


def is_record(node: Node) -> bool:
    """Whether it is one card or topic that names its own word."""
    if not node.is_object or any(_holds_cards(child) and _has_records(child) for child in node.children):
        return False
    fields = [field_of(child.key) for child in node.children]
    heads = [child for child, own in zip(node.children, fields, strict=True) if own in _HEADS]
    if any(_is_wrapper(child) and child.items is not None for child in node.children):
        return Field.TOPIC in [field_of(child.key) for child in heads if child.items is None]
    return any(child.items is None for child in heads) and fields.count(None) <= max(len(fields) / 2, 8)


def _holds_cards(node: Node) -> bool:
    if not node.children:
        return False
    if _is_wrapper(node):
        return not node.is_object or not _is_details(node)
    if field_of(node.key) in (Field.EXAMPLES, Field.FORBIDDEN) or node.key in _ABOUT:
        return False
    if node.is_object:
        return not _is_details(node) and all(child.items is not None for child in node.children[-1:])
    return node.children[0].items is not None


def _has_records(node: Node) -> bool:
    return not node.is_object and any(child.is_object for child in node.children[:5])


def _is_details(node: Node) -> bool:
    """Whether an object describes one card, and is not a set of them."""
    known = sum(field_of(child.key) is not None for child in node.children[:20])
    wraps = any(_is_wrapper(child) and child.children for child in node.children[:20])
    return not wraps and known >= max(1, len(node.children[:20]) / 2)


def _is_words(node: Node) -> bool:
    return not node.is_object and bool(node.children) and all(child.items is None for child in node.children)


def _is_wrapper(node: Node) -> bool:
    return node.items is not None and (plain(node.key) in _WRAPPERS or _kind_of_key(node.key) is not None)


def _is_about(node: Node) -> bool:
    return node.key in ("language", "kind", "format", "version", "credit", "$schema") or node.key in _ABOUT


def _kind_of_key(key: str) -> Kind | None:
    if field_of(key) is Field.TOPIC or plain(key) == "taskus":
        return Kind.TASKUS
    return Kind.MAKARA if says_deck(key) and (field_of(key) is Field.WORD or plain(key) == "makara") else None


def _name(node: Node) -> str:
    return next((child.text for child in node.children if field_of(child.key) in _HEADS and child.text), "")


def _stated(node: Node, setting: Setting, inherited: tuple[Field, ...]) -> Setting:
    kind, fields, columns = setting.kind, dict(setting.fields), setting.columns
    for child in node.children:
        if child.key == "kind":
            kind = _KINDS.get(plain(child.text), kind)
        elif child.key == "columns" and _is_words(child):
            columns = child
        elif child.text and child.key.islower() and (own := field_of(child.key)) and own in inherited:
            fields[own] = child.text
    return Setting(kind, fields, columns)
