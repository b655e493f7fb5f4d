"""Taskus C on a phone: a list for each topic, which nobody else sees before the horn."""

import re

from console.events import PhoneAct
from console.games.taskus_c import Round, TaskusC, Write
from console.games.words import Written
from console.play.clock import Clock
from console.play.flow import Flow
from console.play.pocket import Handset, Pocket
from console.text.alphabets import ALPHABETS, Alphabet, one_line
from console.views.phone import PhoneBody, PhoneField

LONGEST_LIST = 400
LONGEST_WORD = 40
"""Both in characters."""


def typing_pocket(flow: Flow[TaskusC], playing: Round, clock: Clock, phone: Handset) -> Pocket | None:
    player, say, alphabet = phone.player, flow.say, ALPHABETS[flow.match.header.language]
    if player is None or player not in flow.state.tallies:
        return None

    def write(act: PhoneAct) -> None:
        if len(act.values) == len(playing.topics):
            state = flow.state.apply(Write(player, tuple(_words(text, alphabet) for text in act.values)))
            if state != flow.state:
                flow.match.amend(state, at=flow.stage.now)

    fields = []
    for topic, words in zip(
        playing.topics, playing.words.lists.get(player) or [()] * len(playing.topics), strict=True
    ):
        astray = any(alphabet.initial(word.text) != playing.letter for word in words)
        warning = say("words.wrong_letter", letter=playing.letter) if astray else ""
        text = "\n".join(word.text for word in words)
        fields.append(PhoneField(topic, text, LONGEST_LIST, lines=True, warning=warning))
    body = PhoneBody(
        "write",
        say("lists.write"),
        say("words.one_a_line"),
        playing.letter,
        fields=tuple(fields),
        typing="write",
        clock=clock.face,
    )
    return Pocket(body, {"write": write}, moment=(flow.match.header.key, len(flow.state.plays)))


def _words(text: str, alphabet: Alphabet) -> tuple[Written, ...]:
    words = (one_line(part, LONGEST_WORD).strip(" .!") for part in re.split(r"[\r\n,;]", text[:LONGEST_LIST]))
    return tuple(Written(word, alphabet.fold(word)) for word in words if word)
