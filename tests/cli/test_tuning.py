import pytest

from shiproom.cli.tuning import is_time_to_collect


@pytest.mark.parametrize(
    ("blocks", "in_a_lull", "when_busy"),
    [(1_100_000, False, False), (1_500_000, True, False), (2_100_000, True, True)],
)
def test_a_busy_server_puts_off_collecting_until_its_memory_has_doubled(
    blocks, in_a_lull, when_busy
):
    assert is_time_to_collect(blocks, after_last=1_000_000, load=0.02) is in_a_lull
    assert is_time_to_collect(blocks, after_last=1_000_000, load=0.6) is when_busy
