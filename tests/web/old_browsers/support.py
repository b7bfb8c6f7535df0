"""Says what the oldest browsers that Shiproom serves can do, from MDN's compatibility data."""

import re
from functools import cache
from pathlib import Path

import msgspec

ROOT = Path(__file__).parents[3]
DATA = ROOT / "node_modules" / "@mdn" / "browser-compat-data" / "data.json"
OLDEST = {"safari_ios": (15, 4), "chrome": (105,), "firefox": (121,)}
# Where one of these is ignored, a page is only a little plainer.
_NICETIES = (
    r"css\.properties\.(break-after|field-sizing|overflow-anchor|overscroll-behavior|resize).*",
    r"css\.properties\.(print-color-adjust|scrollbar-|text-wrap).*",
    # These work in a grid, and in a flex box from iOS 15.6.
    r"css\.properties\.(align|place)-\w+\.(start|end)",
    r"html\.global_attributes\.autofocus",
    r"api\.Window\.beforeunload_event",
)


@cache
def _features():
    """Gives each feature's support by its dotted name, such as `css.selectors.has`."""

    def walk(name, node):
        for key, part in node.items():
            if key == "__compat":
                yield name, {browser: part["support"].get(browser, []) for browser in OLDEST}
            else:
                yield from walk(f"{name}.{key}", part)

    data = msgspec.json.decode(DATA.read_bytes())
    areas = ("api", "css", "html", "javascript")
    return {name: support for area in areas for name, support in walk(area, data[area])}


def names():
    return _features().keys()


def lacking(feature):
    """Gives the oldest browsers that lack it. A name that MDN does not list is none of ours."""
    support = _features().get(feature, {})
    return [browser for browser, spans in support.items() if not _has(OLDEST[browser], spans)]


def complaints(features):
    needed = [one for one in features if not re.fullmatch("|".join(_NICETIES), one)]
    return {f"{one} ({', '.join(lacking(one))})" for one in needed if lacking(one)}


def _has(version, spans):
    return any(
        _version(span["version_added"]) <= version < _version(span.get("version_removed"))
        for span in (spans if isinstance(spans, list) else [spans])
        if not {"prefix", "alternative_name", "flags"} & span.keys()
    )


def _version(text):
    never = not text or text == "preview"
    return (float("inf"),) if never else tuple(map(int, text.lstrip("≤").split(".")))
