"""The forecast, against every way that the bug cards could be drawn."""

from collections import Counter
from functools import cache
from itertools import permutations, product

import pytest

from shiproom.engine.packs import parse_pack
from shiproom.games.find_the_bug.forecast import expected, forecast
from shiproom.games.find_the_bug.state import Project, Triple
from tests.games.find_the_bug.arrange import Position, columns, pack_files, small_pack

KEEP = {1: (min, min), 2: (min, None), 3: (None, None), 4: (max, None), 5: (max, max)}
ALL = {1, 2, 3, 4, 5}
# The undeveloped columns, and the untested boxes of each row.
LEFT = [
    (set(), set(), set()),
    (set(), ALL, ALL),
    (set(), {1, 4}, {2}),
    ({5}, {5}, {3, 4, 5}),
    ({1, 2}, {1, 2, 3}, {1, 2, 5}),
    (ALL, ALL, ALL),
]


def project(risk, left, **chits):
    undeveloped, first, second = (columns(*boxes) for boxes in left)
    return Project("project-a", "budget-0", risk, undeveloped | first << 5 | second << 10, **chits)


def keep(rule, cards):
    return rule(cards, key=len) if rule else cards[0]


@cache
def deck(cards):
    return [frozenset(box for box in ALL if card & columns(box)) for card in cards.bugs]


@cache
def kept_from_whole_decks(risk):
    """Each row draws from a deck of its own, as the forecast assumes."""
    pairs = list(permutations(deck(small_pack().cards), 2))
    first, second = (Counter(keep(rule, pair) for pair in pairs) for rule in KEEP[risk])
    return {(a, b): first[a] * second[b] / len(pairs) ** 2 for a, b in product(first, second)}


@cache
def kept_from_one_deck(risk):
    found, copies = Counter(), Counter(deck(small_pack().cards))
    for cards in product(copies, repeat=4):
        ways = 1
        for number, card in enumerate(cards):
            ways *= copies[card] - cards[:number].count(card)
        found[keep(KEEP[risk][0], cards[:2]), keep(KEEP[risk][1], cards[2:])] += ways
    return {pair: ways / found.total() for pair, ways in found.items()}


def chances(kept, left):
    undeveloped, first, second = left
    found = Counter()
    for (a, b), chance in kept.items():
        found[len(a & first | undeveloped) + len(b & second | undeveloped)] += chance
    return found


@pytest.mark.parametrize("risk", KEEP)
def test_the_odds_are_exact_for_independent_rows_and_close_for_one_deck(risk):
    for left in LEFT:
        odds = dict(small_pack().cards.odds.bugs(risk, project(risk, left).tasks))
        assert odds == pytest.approx(chances(kept_from_whole_decks(risk), left))
        assert odds == pytest.approx(chances(kept_from_one_deck(risk), left), abs=0.03)


@pytest.mark.parametrize("risk", KEEP)
def test_the_chance_of_a_bug_in_each_box(risk):
    kept = kept_from_whole_decks(risk)
    for row, box in product((0, 1), ALL):
        chance = sum(one for cards, one in kept.items() if box in cards[row])
        found = small_pack().cards.odds.of_bug(risk, 4 + 5 * row + box)
        assert found == pytest.approx(chance, abs=1e-6)


@pytest.mark.parametrize("risk", KEEP)
def test_the_forecast_is_the_mean_and_the_range_of_what_the_rules_would_pay(risk):
    for left in LEFT[:-1]:
        planned, paid = project(risk, left, time=5, cost=3, quality=1), []
        for (a, b), chance in kept_from_whole_decks(risk).items():
            game = Position()
            game.leave(0, undeveloped=left[0], first=left[1], second=left[2], mine="TCCQ")
            game.state.projects[0] = planned
            # Two alike, so that either rule keeps the one that is wanted.
            game.bugs(*[a] * (1 + bool(KEEP[risk][0])), *[b] * (1 + bool(KEEP[risk][1])))
            paid.append((game.meet(), chance))
        found = forecast(game.cards, planned)
        points = expected(Triple(1, 2, 1), found.worth, Triple(2, 3, 1))
        assert points == pytest.approx(sum(one.points[0] * chance for one, chance in paid))
        assert found.bugs == pytest.approx(sum(one.bugs * chance for one, chance in paid))
        best, *_, worst = sorted((one for one, _ in paid), key=lambda one: one.bugs)
        assert (found.fewest_bugs, found.best) == (best.bugs, best.results)
        assert (found.most_bugs, found.worst) == (worst.bugs, worst.results)


def test_a_single_card_that_always_loses_the_comparison_is_not_forecast():
    files = pack_files() | {"bugs.csv": "boxes,copies\n1,3\n1 and 2 and 3,1\n"}
    found = forecast(parse_pack(files).cards, project(1, LEFT[1]))
    assert (found.fewest_bugs, found.most_bugs) == (2, 2)
