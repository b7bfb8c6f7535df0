"""A socket sends only the regions whose models have changed. Its page must still be right."""

import re
from collections import defaultdict

import pytest

from shiproom.web.rendering.renderer import renderer
from tests.web.rendering.tables import GAMES, pages


@pytest.mark.parametrize("seed", (0, 2, 3, 5))
@pytest.mark.parametrize("game", GAMES)
def test_a_page_that_is_patched_is_the_page_that_a_reload_gives(game, seed):
    lay_out, sent, patched, rests = renderer(""), defaultdict(dict), defaultdict(dict), {}
    skipped = 0
    for seat, page in pages(game, seed, 0.1):
        news, regions = lay_out.regions(page, sent[seat]), lay_out.regions(page)
        patched[seat] |= news
        skipped += len(regions) - len(news)
        assert patched[seat] == regions
        rest = str(lay_out.show(page))
        assert "<i>Zoë" not in rest
        for id, html in regions.items():
            assert re.match(rf'\s*<\w+ id="{id}"', html) and rest.count(html) == 1
            rest = rest.replace(html, id)
        assert rests.setdefault(seat, rest) == rest, "Something outside the regions has changed."
    assert skipped
