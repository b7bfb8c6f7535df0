from shiproom.engine.teaching.debrief import Finding
from shiproom.engine.teaching.findings import Findings, Point


def points(voice):
    yield voice.did("small", 1, "rested.")
    yield voice.did("large", 5, f"rushed, which cost {voice.whom} a turn.")
    yield voice.did("middle", 2, "tested.")


def test_a_seat_keeps_its_weightiest_points_in_both_voices_and_all_are_ranked_together():
    found = Findings()
    found.about(1, "Ann", points, most=2)
    found.about_the_table([Point("all", 3, "Nobody won.")])
    assert found.ranked() == [
        Finding(
            "large", 1, "Ann rushed, which cost Ann a turn.", "You rushed, which cost you a turn."
        ),
        Finding("all", None, "Nobody won."),
        Finding("middle", 1, "Ann tested.", "You tested."),
    ]
