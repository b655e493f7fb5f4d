"""What may reach the loop."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from console.events import PhoneAct
from console.phones.acts import act_of, file_name
from tests.phones import views


def heard(view, act, values=(), moment="1"):
    return act_of("p", view, {"act": act, "moment": moment, "values": list(values)})


def test_buttons_cards_and_typing_are_acts():
    assert heard(views.card(), "got") == PhoneAct("p", "got", "1")
    assert heard(views.draft(), "strike-11") == PhoneAct("p", "strike-11", "1")
    assert heard(views.lists(), "type", ["bat\nbee", ""]) == PhoneAct("p", "type", "1", ("bat\nbee", ""))


@pytest.mark.parametrize(
    ("view", "act", "values"),
    [
        (None, "got", []),
        (views.card(), "keep", []),
        (views.card(), "", []),
        (views.card(), ["got"], []),
        (views.card(), "got", ["extra"]),
        (views.card(moment="2"), "got", []),
        (views.lists(), "done", []),
        (views.lists(), "done", ["one of two"]),
        (views.lists(), "done", ["bat", 7]),
        (views.decks(), "add", ["Yoga", "9"]),
        (views.decks(), "upload", []),
    ],
)
def test_what_the_view_does_not_offer_is_nothing(view, act, values):
    assert heard(view, act, values) is None


@pytest.mark.parametrize(
    ("typed", "taken"),
    [
        ("a\ud83db\x00", "ab"),
        ("\u202eAda\u200b", "Ada"),
        ("two\nlines", "two lines"),
        ("o\u0308o\u0308", "öö"),
        ("far too long a word", "far too lo"),
        ("<b>{0}", "<b>{0}"),
    ],
)
def test_text_is_cleaned_and_cut(typed, taken):
    assert heard(views.decks(), "add", [typed, "1"]).values == (taken, "1")


@given(st.text(st.characters(exclude_categories=()), max_size=60))
def test_any_text_comes_out_bounded_and_storable(typed):
    (value,) = heard(views.lists(1), "type", [typed]).values
    assert len(value.encode().decode()) <= 40
    assert all(character >= " " for character in value.replace("\n", ""))


def test_a_files_name_loses_its_folder_and_keeps_its_ending():
    assert file_name("..\\up/../deck\x00.csv") == "deck.csv"
    assert file_name("x" * 500 + ".xlsx") == "x" * 95 + ".xlsx"
