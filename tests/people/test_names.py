import pytest

from shiproom.people import names
from shiproom.service.errors import BadName


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("", "Type a name"),
        (" \t\u3000", "Type a name"),
        ("\u200b\u200d", "invisible"),
        ("\u3164\u2800", "invisible"),
        ("x" * 41, "at most 40"),
        ("Ada\nLovelace", "line breaks"),
        ("Ada\0", "control characters"),
        ("Ada\ud800", "control characters"),
        ("Ada\u202e", "control characters"),
    ],
)
def test_a_bad_name_is_refused_with_the_reason(name, reason):
    with pytest.raises(BadName, match=reason):
        names.check_name(name)


@pytest.mark.parametrize(
    "name", ["Zoë", "zoë", "Zoe\u0308", "Z\u200boë", "Ｚoë", "Zoë\ufe0f", "You", "Bolt (bot)"]
)
def test_a_name_that_looks_like_one_in_use_gets_a_number(name):
    assert names.distinct_label(name, ["Zoë"]) == f"{name} (2)"


def test_a_number_that_somebody_typed_is_skipped():
    assert names.distinct_label("Sam", ["Sam", "Sam (2)"]) == "Sam (3)"


@pytest.mark.parametrize(("name", "other"), [("Zoë", "Zoe"), ("राम", "रमा"), ("นิด", "นุด")])
def test_names_that_differ_in_their_marks_need_no_number(name, other):
    assert names.distinct_label(name, [other]) == name
