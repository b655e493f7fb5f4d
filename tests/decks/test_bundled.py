import re

import pytest

from console.decks import library
from console.play.flows.makara.secret import CATEGORY_ICONS
from console.text import Catalogue

CARDS = library.cards("en", adult=True)


def words(text):
    return set(re.findall(r"\w{3,}", text.casefold())) - {"the", "and", "your"}


@pytest.mark.parametrize("pack", [1, 2])
def test_each_pack_has_sixty_topics_with_answers_for_eight_letters_or_more(pack):
    topics = library.topics("en", pack)
    assert len(topics) == 60
    for topic in topics:
        assert len(topic.examples) >= 8, topic.topic
        for letter, examples in topic.examples.items():
            assert examples, topic.topic
            assert all(example[0].upper() == letter for example in examples), topic.topic


def test_no_topic_and_no_card_stands_twice():
    assert len({topic.topic.casefold() for topic in library.topics("en")}) == 120
    assert len({card.word.casefold() for card in CARDS}) == 200


def test_a_card_has_a_short_hint_without_its_word_a_known_category_and_one_to_four_points():
    for card in CARDS:
        assert 0 < len(card.hint) <= 120, card.word
        assert not any(word in other for word in words(card.word) for other in words(card.hint)), card.word
        assert (card.category in CATEGORY_ICONS, card.points in (1, 2, 3, 4)) == (True, True), card.word


def test_the_family_deck_is_enough_for_sixteen_and_has_no_adult_card():
    family = library.cards("en", adult=False)
    assert 160 <= len(family) < len(CARDS)
    assert {card.adult for card in family} == {False}


def test_no_card_is_a_name_that_the_box_itself_puts_on_the_screen():
    names = {
        text.casefold().removesuffix("s")
        for key, text in Catalogue("en").messages.items()
        if key.startswith(("animal.", "team."))
    }
    assert not names & {card.word.casefold() for card in CARDS}
