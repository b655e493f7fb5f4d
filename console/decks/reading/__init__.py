"""Reads a deck from a file."""

import csv
import io
import json
from pathlib import Path

from console.decks.deck import LARGEST_FILE, Deck, Kind, Problem, Reading, UnreadableDeckError
from console.games.makara.draft import Card
from console.games.taskus import Topic
from console.text import Message
from console.text.alphabets import ALPHABETS

SUFFIXES = (".txt", ".csv", ".tsv", ".xlsx", ".json", ".jsonl")


def read_file(
    path: Path, *, kind: Kind | None = None, language: str | None = None, usual_language: str = "en"
) -> Reading:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError:
        raise UnreadableDeckError(Message("reading.cannot_open")) from None
    return read_deck(data, path.name, kind=kind, language=language, usual_language=usual_language)


def read_deck(
    data: bytes,
    file_name: str,
    *,
    kind: Kind | None = None,
    language: str | None = None,
    usual_language: str = "en",
) -> Reading:
    try:
        if len(data) > LARGEST_FILE or not file_name.lower().endswith(SUFFIXES):
            raise ValueError(file_name)
        text = data.decode("utf-8-sig")
        if text.startswith("{"):
            return Reading(Deck.from_data(json.loads(text)))
        rows = list(csv.DictReader(io.StringIO(text))) if text.lower().startswith("word,") else []
    except (ValueError, LookupError, TypeError, csv.Error):
        raise UnreadableDeckError(Message("reading.not_a_deck")) from None
    language = language or usual_language
    found: dict[str, Card] = {}
    problems = []
    for line, row in enumerate(rows or [{"word": word} for word in text.splitlines()], 2 if rows else 1):
        adult = {"yes": True, "no": False}.get(row.get("adult", ""))
        card = Card(row["word"].strip(), row.get("hint") or "", row.get("category") or "", 1, adult)
        if card.word and found.setdefault(ALPHABETS[language].fold(card.word), card) is not card:
            problems.append(Problem(line, Message("reading.duplicate", {"word": card.word})))
    if not found:
        raise UnreadableDeckError(Message("reading.not_a_deck"))
    if kind is Kind.TASKUS:
        topics = tuple(Topic(card.word, {}) for card in found.values())
        return Reading(Deck(kind, language, topics=topics), tuple(problems))
    return Reading(Deck(Kind.MAKARA, language, tuple(found.values())), tuple(problems))
