from shiproom.conformance import table_html
from shiproom.conformance.walk import walk
from shiproom.games.problems_and_programmers import GAME


def test_a_gap_on_the_track_has_no_class_because_the_style_sheet_finds_it_by_that():
    moment = next(walk(GAME, 2, 0))
    assert table_html(moment.match, moment, 0).count("<i></i>" * 6) == 2
