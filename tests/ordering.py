"""Orders the tests so that no worker is left alone with a long one at the end."""

from itertools import groupby

# A marker's tests take about this many seconds each. The last wait for their browsers' install.
_SECONDS = {"browser": 8, "slow": 2, "other_browsers": 4}


def long_ones_first(items, workers):
    """Xdist cuts the list into equal shares, and an idle worker takes from the end of another's.

    So each share begins with long tests and ends with quick ones. A file's long tests stay
    together, since they may share a fixture.
    """
    shares, seconds = [[] for _ in range(workers)], [0] * workers
    for kind, each in _SECONDS.items():
        marked = [one for one in items if _kind(one) == kind]
        for _, file in groupby(marked, lambda one: one.path):
            least, tests = seconds.index(min(seconds)), list(file)
            shares[least] += tests
            seconds[least] += each * len(tests)
    quick, ordered = [one for one in items if not _kind(one)], []
    for number, share in enumerate(shares):
        size = (len(items) - len(ordered)) // (workers - number)
        room = max(0, size - len(share))
        ordered += share + quick[:room]
        del quick[:room]
    return ordered


def _kind(item):
    return next((kind for kind in reversed(_SECONDS) if item.get_closest_marker(kind)), None)
