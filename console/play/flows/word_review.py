"""Taskus C's typed words on the screen, a topic at a time. The box points things out; the table rules."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from difflib import get_close_matches
from functools import partial

from console.events import Button
from console.games.table import PlayerId
from console.games.taskus_c import Round, TaskusC, UsedPaper
from console.games.words import Entry, Finding, Ruling
from console.play.flow import Flow
from console.play.page import Page, button
from console.play.pocket import PHONE_ICON
from console.play.scenes.forms import Item, Listing, Pick
from console.text import Message
from console.text.alphabets import ALPHABETS
from console.views.bodies import Row, WordsBody
from console.views.cues import Happening

NEAR = 0.8
"""The share of their letters that two words have in common, from which they may be one word."""


class WordReview:
    def __init__(self, flow: Flow[TaskusC]) -> None:
        self._flow = flow
        self._say = flow.say
        self._topic = 0
        self._listing = Listing(flow.say)
        self._near: dict[tuple[str, ...], dict[str, str]] = {}

    def page(self, playing: Round, done: Callable[[], None]) -> Page:
        flow, say = self._flow, self._say
        entries = playing.words.entries(self._topic, flow.state.tallies)
        last = self._topic + 1 == len(playing.topics)
        onward = say("words.done" if last else "words.next_topic")
        first = Row(
            onward, icon="check", detail=say("words.paper_hint" if flow.state.on_paper else "words.hint")
        )
        items = [Item(first, onward, done if last else partial(self._turn, 1))]
        items += [
            Item(
                self._row(entry, entries, playing.letter),
                say("words.rule_on"),
                partial(self._open, entry, entries, playing),
            )
            for entry in entries
        ]
        items += [
            self._paper_item(player, playing)
            for player in flow.state.tallies
            if player in playing.words.lists
        ]
        keys = [button(Button.NO, say("menu.back"), partial(self._turn, -1))] if self._topic else []
        cursor = self._listing.cursor
        chosen = entries[cursor - 1] if 0 < cursor <= len(entries) else None
        if chosen and chosen.unique:
            contest = partial(self._rule, Ruling(self._topic, chosen.key, Finding.ON_PAPER))
            keys.append(flow.on_buzzers(flow.state.on_paper, say("words.mine_too"), lambda _: contest()))
        page = self._listing.list_page("words", WordsBody, playing.topics[self._topic], items, tuple(keys))
        assert isinstance(page.body, WordsBody)
        return replace(page, body=replace(page.body, letter=playing.letter), moment=self._topic)

    def _turn(self, by: int) -> None:
        self._topic += by
        self._listing = Listing(self._say)

    def _paper_item(self, player: PlayerId, playing: Round) -> Item:
        flow, say = self._flow, self._say

        def listed() -> int:
            assert flow.state.round is not None
            return len(flow.state.round.words.entries(self._topic, flow.state.tallies))

        def toggle() -> None:
            before = listed()
            flow.play(flow.state.apply(UsedPaper(player)), flow.about("undo.edit", player))
            flow.stage.cue(Happening.COUNTED)
            # Words come or go above this row, and the cursor stays on it.
            self._listing.cursor += listed() - before

        if player in playing.words.set_aside:
            label, hint, icon = "words.typed", "words.typed_hint", PHONE_ICON
        else:
            label, hint, icon = "words.used_paper", "words.used_paper_hint", "pencil"
        row = Row(say(label, name=flow.name(player)), icon=icon, detail=say(hint))
        return Item(row, say("menu.choose"), toggle)

    def _row(self, entry: Entry, entries: Sequence[Entry], letter: str) -> Row:
        say, near = self._say, self._nearest(entry, entries)
        names = [self._flow.name(player) for player in entry.writers] + [say("words.paper")] * entry.on_paper
        if entry.struck:
            icon, detail = "xmark", say("words.struck")
        elif ALPHABETS[self._flow.match.header.language].initial(entry.spellings[0].text) != letter:
            icon, detail = "triangle_exclamation", say("words.wrong_letter", letter=letter)
        elif near:
            icon, detail = "circle_question", say("words.near", word=near.spellings[0].text)
        else:
            icon, detail = ("star", say("words.unique")) if entry.unique else ("users", say("words.shared"))
        who = ", ".join(names) if len(names) < 4 else say("resume.players", count=len(names))
        label = entry.spellings[0].text + (f" = {entry.spellings[1].text}" if entry.spellings[1:] else "")
        return Row(label, who, icon, detail=detail, struck=entry.struck)

    def _nearest(self, entry: Entry, entries: Sequence[Entry]) -> Entry | None:
        standing = {other.key: other for other in entries if not other.struck}
        keys = tuple(standing)
        if keys not in self._near:
            matches = {key: get_close_matches(key, set(keys) - {key}, 1, NEAR) for key in keys}
            self._near = {keys: {key: found[0] for key, found in matches.items() if found}}
        return standing.get(self._near[keys].get(entry.key, ""))

    def _rule(self, ruling: Ruling) -> None:
        self._flow.play(self._flow.state.apply(ruling), Message("undo.ruling"))
        self._flow.stage.cue(Happening.COUNTED)

    def _open(self, entry: Entry, entries: Sequence[Entry], playing: Round) -> None:
        say, stage, topic, here = self._say, self._flow.stage, self._topic, self._flow.stage.scenes[-1]

        def rule(ruling: Ruling) -> None:
            self._rule(ruling)
            stage.return_to(here)

        def item(label: str, icon: str, ruling: Ruling) -> Item:
            return Item(Row(label, icon=icon), say("menu.choose"), partial(rule, ruling))

        def merge(other: Entry) -> Item:
            label = say("words.same_as", word=other.spellings[0].text)
            return item(label, "equals", Ruling(topic, entry.key, Finding.SAME_AS, other.key))

        near, struck = self._nearest(entry, entries), Ruling(topic, entry.key, Finding.STRUCK)
        items = [item(say("review.count" if entry.struck else "review.strike"), "xmark", struck)]
        if not entry.struck:
            items[:0] = [merge(near)] if near else []
            if entry.on_paper or (entry.unique and self._flow.state.on_paper):
                label = say("words.not_on_paper" if entry.on_paper else "words.on_paper")
                items.append(item(label, "pencil", Ruling(topic, entry.key, Finding.ON_PAPER)))
            texts = {word.key: word.text for word in entry.spellings}
            for ruling in playing.words.rulings:
                if (ruling.topic, ruling.other) == (topic, entry.key):
                    items.append(
                        item(say("words.part", word=texts.get(ruling.key, ruling.key)), "not_equal", ruling)
                    )
            items += [merge(other) for other in entries if other not in (entry, near) and not other.struck]
        stage.open(Pick(stage, "ruling", entry.spellings[0].text, items))
