"""A phone that has been let in uploads a deck or writes a card. Both go through the importer."""

import json
from dataclasses import dataclass, replace
from functools import partial
from itertools import count

from console.decks.deck import (
    LONGEST_HINT,
    LONGEST_WORD,
    MOST_ENTRIES,
    Deck,
    Kind,
    Reading,
    UnreadableDeckError,
)
from console.decks.errands import DeckFile, Errand
from console.decks.shelf import OwnDeck
from console.events import PhoneAct
from console.play.evening import Evening
from console.play.pocket import Handset, Pocket
from console.play.scenes.decks.preview import Preview
from console.play.scenes.playing import Playing
from console.play.stage import Stage
from console.views.phone import PhoneBody, PhoneButton, PhoneField, Sends, Tone


@dataclass
class _Visit:
    written: int = 0
    news: str = ""
    problem: str = ""
    errand: Errand[Reading] | None = None


class CardDesk:
    """Leave lasts until the phone is done, or a game begins."""

    def __init__(self, stage: Stage, evening: Evening) -> None:
        self._stage = stage
        self._evening = evening
        self._say = stage.say
        self._visits: dict[Handset, _Visit] = {}

    def allow(self, phone: Handset) -> None:
        self._visits[phone] = _Visit()

    def settle(self) -> None:
        for visit in self._visits.values():
            if visit.errand and visit.errand.done:
                errand, visit.errand = visit.errand, None
                try:
                    if errand.failure:
                        raise UnreadableDeckError(errand.failure)
                    assert errand.result is not None
                    self._add(visit, errand.result.deck)
                except UnreadableDeckError as error:
                    visit.problem = self._say.tell(error.reason)
        if self._stage.find(Playing):
            self._visits.clear()

    def pocket(self, phone: Handset) -> Pocket | None:
        say, visit = self._say, self._visits.get(phone)
        if visit is None:
            return None
        fields = (
            PhoneField(say("pocket.word"), "", LONGEST_WORD, warning=visit.problem),
            PhoneField(say("pocket.hint"), "", LONGEST_HINT),
            PhoneField(say("pocket.points"), "1", 1, choices=tuple("1234")),
            PhoneField(
                say("pocket.rating"),
                say("pocket.family"),
                40,
                choices=(say("pocket.family"), say("pocket.adult")),
            ),
        )
        buttons = [PhoneButton("write", say("pocket.add_card"), Tone.GOOD, Sends.FIELDS)]
        acts = {"write": partial(self._write, visit), "done": partial(self._leave, phone)}
        # An upload's preview needs the screen.
        if self._stage.scenes[-1].welcomes_phones:
            buttons.append(PhoneButton("upload", say("pocket.upload"), Tone.PASS, Sends.FILE))
            acts["upload"] = partial(self._upload, visit)
        buttons.append(PhoneButton("done", say("menu.done")))
        body = PhoneBody("cards", say("pocket.add_cards"), visit.news, fields=fields, buttons=tuple(buttons))
        return Pocket(body, acts, moment=(id(visit), visit.written))

    def _leave(self, phone: Handset, _: PhoneAct) -> None:
        del self._visits[phone]

    def _upload(self, visit: _Visit, act: PhoneAct) -> None:
        visit.news = self._say("pocket.see_preview")
        self._stage.open(
            Preview(self._stage, self._evening, DeckFile("".join(act.values[:1]), data=act.file))
        )

    def _write(self, visit: _Visit, act: PhoneAct) -> None:
        say = self._say
        if len(act.values) != 4 or visit.errand:
            return
        word, hint, points, rating = act.values
        if not word.strip():
            visit.problem = say("pocket.needs_word")
            return
        card = {"word": word, "hint": hint, "points": points, "adult": rating != say("pocket.family")}
        file = DeckFile("card.json", data=json.dumps([card]).encode())
        visit.errand = self._stage.errands.read(file, Kind.MAKARA, say.language, say.language)

    def _add(self, visit: _Visit, new: Deck) -> None:
        say, shelf, fold = self._say, self._evening.shelf, self._say.alphabet.fold
        decks = {own.name: own for own in shelf.own()}
        names = (f"phone-cards-{new.language}" + f" {number}" * (number > 1) for number in count(1))
        name = next(name for name in names if name not in decks or _takes(decks[name], new))
        deck = shelf.deck(name) if name in decks else replace(new, cards=())
        if fold(new.cards[0].word) in {fold(card.word) for card in deck.cards}:
            visit.problem = say("pocket.have_it")
            return
        approved = name in decks and decks[name].approved
        shelf.put(name, replace(deck, cards=deck.cards + new.cards), approved=approved)
        visit.written += 1
        visit.news, visit.problem = say("pocket.added", word=new.cards[0].word, name=name), ""


def _takes(own: OwnDeck, new: Deck) -> bool:
    return (own.kind, own.language) == (new.kind, new.language) and own.count < MOST_ENTRIES
