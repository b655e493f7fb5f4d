import ast
from pathlib import Path

import console
from console.play.lineup import GAMES
from console.text import Catalogue, Message

say = Catalogue("en")
KEYS = {key.removesuffix(".one").removesuffix(".other") for key in say.messages}


def literals():
    for path in Path(console.__file__).parent.rglob("*.py"):
        nodes = list(ast.walk(ast.parse(path.read_text("utf-8"))))
        pieces = {piece for node in nodes if isinstance(node, ast.JoinedStr) for piece in node.values}
        for node in nodes:
            if isinstance(node, ast.Constant) and isinstance(node.value, str) and node not in pieces:
                yield node.value


def test_every_message_that_the_code_names_is_in_the_catalogue():
    sections = {key.split(".")[0] for key in KEYS} - {"serial"}
    named = {
        text
        for text in literals()
        if text.partition(".")[0] in sections and text.partition(".")[2].isidentifier()
    }
    assert len(named) > 200
    assert named - KEYS == set()


def test_every_game_has_its_texts_and_every_option_its_choices():
    for game in GAMES:
        assert {
            f"game.{game.id}.{part}" for part in ("name", "pitch", "rule1", "rule2", "rule3", "score")
        } <= KEYS
        for option in game.options:
            assert len({option.describe(choice, say) for choice in option.choices}) == len(option.choices)


def test_plurals_and_lists():
    assert [say("taskus.pot", count=count) for count in (0, 1, 2)] == ["0 cards", "1 card", "2 cards"]
    assert [say.listed("ABC"[:count]) for count in (1, 2, 3)] == ["A", "A and B", "A, B and C"]


def test_a_players_name_stays_text():
    assert say("race.answer", name="{0.__class__}") == "{0.__class__}, say your word!"


def test_an_undo_label_from_another_release_falls_back():
    assert say.recall(Message("undo.gone"), otherwise="undo.move") == "the last move"
