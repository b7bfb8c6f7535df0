import json

import pytest

from shiproom import new_match
from shiproom.engine.errors import BadSetup
from shiproom.engine.options import Option, pairs, resolve
from tests.engine.playing import play_on

GAME = "problems-and-programmers"
OPTIONS = (
    Option("timed", "", "", False),
    Option("rounds", "", "", 5, low=1, high=9),
    Option("length", "", "", "full", {"full": "Full", "short": "Short"}),
)
DEFAULTS = {"timed": False, "rounds": 5, "length": "full"}


def test_options_have_defaults():
    assert resolve(OPTIONS, None) == resolve(OPTIONS, {}) == DEFAULTS


@pytest.mark.parametrize(
    ("name", "given", "value"),
    [
        ("timed", True, True),
        ("timed", " Yes ", True),
        ("timed", "off", False),
        ("rounds", 1, 1),
        ("rounds", "9", 9),
        ("length", "short", "short"),
    ],
)
def test_a_value_is_read_in_its_type(name, given, value):
    found = resolve(OPTIONS, {name: given})
    assert found == {**DEFAULTS, name: value}
    assert type(found[name]) is type(value)


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"timed": "perhaps"}, "true or false"),
        ({"timed": 1}, "true or false"),
        *[({"rounds": bad}, "from 1 to 9") for bad in (0, 10, True, 2.5, "two", None, "9" * 5000)],
        ({"length": "shrot"}, "Did you mean 'short'"),
        ({"length": []}, "Choose from full or short"),
        ({"round": 3}, "Did you mean 'rounds'"),
        ({3: 3}, "Unknown option"),
        (["rounds"], "by name"),
    ],
)
def test_a_bad_value_is_refused(given, message):
    with pytest.raises(BadSetup, match=message):
        resolve(OPTIONS, given)


def test_pairs_split_at_the_first_equals_sign():
    assert pairs([" a = 1 ", "b=c=d"]) == {"a": "1", "b": "c=d"}
    with pytest.raises(BadSetup, match="name=value"):
        pairs(["a"])


def test_options_reach_the_rules_and_the_save():
    match = new_match(GAME, seed=1, options={"rounds": "2"})
    play_on(match, GAME)
    assert (match.result().rounds, match.result().reason) == (2, "round-limit")
    assert json.loads(match.dumps())["options"]["rounds"] == 2


def test_a_match_refuses_an_unknown_option():
    with pytest.raises(ValueError, match="Unknown option 'jokers'"):
        new_match(GAME, options={"jokers": True})
