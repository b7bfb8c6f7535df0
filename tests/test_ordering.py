from types import SimpleNamespace

import pytest

from tests.ordering import long_ones_first


def items_in(path, number, *markers):
    marked = set(markers).__contains__
    return [SimpleNamespace(path=path, place=n, get_closest_marker=marked) for n in range(number)]


@pytest.mark.parametrize("workers", [1, 2, 3, 8])
@pytest.mark.parametrize("quick", [0, 1, 7, 100])
def test_no_test_is_lost_or_doubled(workers, quick):
    items = [*items_in("a", quick), *items_in("b", 9, "slow"), *items_in("c", 2, "browser", "slow")]
    assert sorted(map(id, long_ones_first(items, workers))) == sorted(map(id, items))


def test_each_share_begins_with_its_long_tests():
    items = [*items_in("q", 5), *items_in("s", 2, "slow"), *items_in("b", 1, "browser")]
    assert "".join(one.path for one in long_ones_first(items, 2)) == "bqqq" + "ssqq"
