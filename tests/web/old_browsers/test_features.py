"""No page needs anything that iOS 15.4, Chrome 105 or Firefox 121 lacks."""

import re

import pytest

from tests.web.old_browsers.scripts import faults_in_script, faults_in_template
from tests.web.old_browsers.styles import faults_in_styles
from tests.web.old_browsers.support import DATA, ROOT, lacking

pytestmark = pytest.mark.skipif(
    not DATA.exists(), reason="needs MDN's browser-compat-data, which scripts/test installs"
)
SOURCE = ROOT / "src" / "shiproom"
PARTS = [SOURCE / "web", *sorted(one.parent for one in SOURCE.glob("games/*/static"))]
CHECKS = {"css": faults_in_styles, "js": faults_in_script, "html": faults_in_template}


def texts(part, kind):
    return {str(one.relative_to(part)): one.read_text("utf-8") for one in part.rglob(f"*.{kind}")}


@pytest.mark.parametrize("part", PARTS, ids=lambda part: part.name)
def test_the_oldest_browsers_have_all_that_is_used(part):
    found = [
        f"{name}: {fault}"
        for kind, check in CHECKS.items()
        for name, text in texts(part, kind).items()
        for fault in sorted(check(text))
    ]
    assert not found, "\n".join(found)


@pytest.mark.parametrize("part", PARTS, ids=lambda part: part.name)
def test_no_zoomed_width_falls_between_two_layouts(part):
    """`not all and (max-width: 900px)` has 900.5 px, and `(min-width: 901px)` does not."""
    sheets = texts(part, "css")
    everything = "".join([*sheets.values(), *texts(SOURCE / "web", "css").values()])
    gaps = [
        f"{name}: (min-{side}: {size}px)"
        for name, text in sheets.items()
        for side, size in re.findall(r"\(min-(width|height): *(\d+)px\)", text)
        if f"(max-{side}: {int(size) - 1}px)" in everything
    ]
    assert not gaps, "\n".join(gaps)


@pytest.mark.parametrize(
    ("kind", "text", "feature"),
    [
        ("css", "a { height: 100dvh }", "units_dynamic"),
        ("css", "a { top: 1vh; top: calc(1dvh - var(--a)) }", "units_dynamic"),
        ("css", "@media print { a { width: min(1px, 2cqw) } }", "container_query"),
        ("css", "@container (min-width: 1px) { a { top: 0 } }", "at-rules.container"),
        ("css", "@media (width > 900px) { a { top: 0 } }", "range_syntax"),
        ("css", "a { b { top: 0 } }", "nesting"),
        ("css", "a { color: color-mix(in srgb, red, blue) }", "color-mix"),
        ("css", "a { grid-template-rows: subgrid }", "subgrid"),
        ("css", "a { hyphens: auto }", "hyphens"),
        ("css", "a:user-invalid { top: 0 }", "user-invalid"),
        ("js", "fetch(url, { signal: AbortSignal.timeout(1) });", "timeout"),
        ("js", "cards.toSorted();", "toSorted"),
        ("js", "Object.groupBy(cards, kind);", "groupBy"),
        ("js", "main.inert = true;", "inert"),
        ("js", "requestIdleCallback(draw);", "requestIdleCallback"),
        ("js", 'addEventListener("scrollend", draw);', "scrollend"),
        ("js", "new FormData(form, button);", "submitter"),
        ("js", "/(?<=a)b/.test(text);", "lookbehind"),
        ("html", '<div id="a" popover>', "popover"),
    ],
)
def test_a_newer_feature_is_found(kind, text, feature):
    assert feature in "".join(CHECKS[kind](text))


@pytest.mark.parametrize(
    "text",
    [
        "a { height: 100vh; height: 100dvh }",
        "a { -webkit-hyphens: auto; hyphens: auto }",
        "@supports (width: 1cqw) { a { width: 1cqw } }",
    ],
)
def test_a_newer_style_with_a_fallback_passes(text):
    assert faults_in_styles(text) == set()


def test_the_notice_for_older_browsers_tests_what_the_oldest_ones_were_first_to_have(monkeypatch):
    assert lacking("css.selectors.has") == []
    older = {"safari_ios": (15, 3), "chrome": (104,), "firefox": (120,)}
    monkeypatch.setattr("tests.web.old_browsers.support.OLDEST", older)
    assert lacking("css.selectors.has") == list(older)
