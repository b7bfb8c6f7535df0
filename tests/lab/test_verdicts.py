import pytest

from shiproom.engine.teaching.lessons import (
    BestOf,
    Between,
    Control,
    FairSeats,
    FitsIn,
    Gap,
    Leads,
    Lesson,
    Mean,
    MedianRounds,
    RarelyEndsBy,
    Rate,
    Ratio,
    Trial,
    Wins,
    WinsBetween,
)
from shiproom.lab.runs import Record
from shiproom.lab.verdicts import in_doubt, on_control, verdict


def record(*winners, players=2, scores=None, rounds=10, reason="won", decisions=100):
    wins = [index in winners for index in range(players)]
    return Record(wins, scores or [0] * players, list(range(players)), rounds, reason, decisions)


def duels(won, lost, players=2):
    return [record(0, players=players)] * won + [record(1, players=players)] * lost


def judged(measure, *runs, bots=("ours", "theirs")):
    trials = tuple(Trial(f"trial {n}", bots, ({},)) for n in range(len(runs)))
    return verdict(Lesson("id", "Claim", measure, trials), runs)


@pytest.mark.parametrize(
    ("won", "lost", "meets_threshold", "beyond_chance"),
    [(700, 300, True, True), (699, 301, False, True), (8, 2, True, False), (5, 5, False, False)],
)
def test_a_lesson_needs_its_threshold_and_its_whole_interval(
    won, lost, meets_threshold, beyond_chance
):
    found = judged(Wins(0.7), duels(won, lost))
    assert (found.effect >= found.threshold) is meets_threshold
    assert (found.interval[0] > 0.5) is beyond_chance
    assert found.holds is (meets_threshold and beyond_chance)


def test_the_worst_trial_is_reported_and_decides():
    found = judged(Wins(0.7), duels(95, 5), duels(65, 35))
    assert (found.holds, found.effect) == (False, 0.65)
    assert [one.effect for one in found.trials] == [0.95, 0.65]


def test_every_trial_must_be_beyond_chance():
    assert not judged(Wins(0.7), duels(750, 250), duels(3, 0)).holds


def test_no_difference_is_the_share_of_seats_that_the_bot_has():
    records = duels(40, 60, players=4)
    assert judged(Wins(0.3), records, bots=("ours", "b", "c", "d")).holds
    assert not judged(Wins(0.3), records, bots=("ours", "b", "ours", "b")).holds


def test_a_shared_win_is_split_and_no_win_is_a_loss():
    assert judged(Wins(0.5), [record(0, 1), record()]).effect == 0.25


def test_a_lead_goes_by_score_unless_somebody_won():
    records = [record(scores=[9, 1]), record(scores=[5, 5]), record(1, scores=[9, 1]), record(0)]
    assert judged(Leads(0.5), records).effect == 2.5 / 4


def test_the_best_value_must_be_in_range():
    runs = duels(10, 90), duels(60, 40), duels(55, 45)
    found = judged(BestOf((2, 4, 6), 4, 5), *runs)
    assert (found.holds, found.effect, found.interval) == (True, 4, (4, 6))
    assert not judged(BestOf((2, 4, 6), 5, 6), *runs).holds


@pytest.mark.parametrize(("rounds", "holds"), [(9, False), (10, True), (20, True), (21, False)])
def test_every_median_must_be_in_range(rounds, holds):
    found = judged(MedianRounds(10, 20), [record(rounds=15)], [record(rounds=rounds)])
    assert (found.holds, found.effect) == (holds, rounds)


@pytest.mark.parametrize(("times", "holds"), [(1, True), (2, False)])
def test_a_rare_ending_stays_under_its_limit(times, holds):
    records = [record(reason="limit")] * times + [record()] * (100 - times)
    assert judged(RarelyEndsBy("limit", 0.02), records).holds is holds


@pytest.mark.parametrize(("first", "holds"), [(55, True), (65, False), (35, False)])
def test_fairness_counts_only_matches_with_a_winner(first, holds):
    found = judged(FairSeats(0.1), duels(first, 100 - first) + [record()] * 50)
    assert found.effect == pytest.approx(abs(first - 50) / 100)
    assert found.holds is holds


@pytest.mark.parametrize(("long", "holds"), [(10, True), (11, False)])
def test_nine_matches_in_ten_must_fit(long, holds):
    records = [record(decisions=61)] * long + [record(decisions=60)] * (100 - long)
    assert judged(FitsIn(30, 30), records).holds is holds


def figures(*values):
    return [Record([], [], [], 1, "", 1, {"x": value}) for value in values]


FIRST, SECOND = Mean(0, "x"), Mean(1, "x")


@pytest.mark.parametrize("measure", [Gap(FIRST, SECOND, 0.3), Ratio(FIRST, SECOND, 1.5)])
def test_a_paired_effect_needs_its_size_and_an_interval_clear_of_no_difference(measure):
    assert judged(measure, figures(1, 1, 0) * 30, figures(1, 0, 0) * 30).holds
    assert not judged(measure, figures(1, 1, 0), figures(1, 0, 0)).holds
    assert not judged(measure, figures(1, 1, 1, 1) * 30, figures(1, 1, 1, 0) * 30).holds


def test_a_lesson_fails_with_any_of_its_further_conditions():
    trials = (Trial("a", ("ours",), ({},)), Trial("b", ("theirs",), ({},)))
    lesson = Lesson("id", "Claim", Gap(FIRST, SECOND, 0.3), trials, {"Rare": Rate(SECOND, 0.1)})
    found = verdict(lesson, [figures(1, 1, 1) * 30, figures(1, 0, 0) * 30])
    assert found.effect > found.threshold
    assert (found.holds, [one.holds for one in found.also]) == (False, [False])


@pytest.mark.parametrize(
    ("won", "holds", "bound"),
    [(11, False, 0.12), (12, True, 0.12), (35, True, 0.35), (36, False, 0.35)],
)
def test_wins_must_lie_between_two_bounds_in_every_trial(won, holds, bound):
    found = judged(WinsBetween(0.12, 0.35), duels(25, 75), duels(won, 100 - won))
    assert (found.holds, found.effect, found.threshold) == (holds, won / 100, bound)
    assert [one.effect for one in found.trials] == [0.25, won / 100]


def test_with_a_lower_bound_of_zero_the_trial_with_most_wins_is_reported():
    found = judged(WinsBetween(0, 0.2), duels(0, 100), duels(5, 95))
    assert (found.holds, found.effect, found.threshold) == (True, 0.05, 0.2)


def meetings(*pairs):
    return [Record([], [], [], 1, "", 1, {"paid": paid, "go": go}) for paid, go in pairs]


PAYING = Between("paid", "go", 0.5, 0.95)


def test_a_share_between_two_bounds_is_one_total_over_the_other_and_not_a_mean_of_shares():
    found = judged(PAYING, meetings((0, 1), (0, 0), (7, 9)))
    assert (found.holds, found.effect) == (True, pytest.approx(0.7))


@pytest.mark.parametrize(
    ("paid", "holds", "bound"),
    [(49, False, 0.5), (50, True, 0.5), (95, True, 0.95), (96, False, 0.95)],
)
def test_every_trials_share_must_lie_between_the_bounds(paid, holds, bound):
    found = judged(PAYING, meetings((7, 10)), meetings((paid, 100)))
    assert (found.holds, found.effect, found.threshold) == (holds, paid / 100, bound)


def test_a_share_of_nothing_is_not_between_the_bounds():
    assert not judged(PAYING, meetings((0, 0), (0, 0))).holds


@pytest.mark.parametrize(
    ("won", "status", "holds"),
    [(90, "holds", True), (74, "undecided", True), (66, "undecided", False), (50, "fails", False)],
)
def test_a_lesson_is_undecided_while_its_interval_reaches_across_the_target(won, status, holds):
    found = judged(Wins(0.7), duels(won, 100 - won))
    assert (found.status, found.holds, found.games) == (status, holds, 100)


def test_only_the_trials_in_doubt_get_more_games_and_none_after_a_clear_miss():
    trials = tuple(Trial(str(n), ("ours", "theirs"), ({},)) for n in range(2))
    lesson = Lesson("id", "Claim", Wins(0.7), trials)
    assert in_doubt(lesson, [duels(95, 5), duels(72, 28)]) == {1}
    assert in_doubt(lesson, [duels(30, 70), duels(72, 28)]) == set()


def test_stopping_early_takes_more_than_one_interval_that_is_just_clear():
    lesson = Lesson("id", "Claim", Wins(0.7), (Trial("", ("ours", "theirs"), ({},)),))
    assert verdict(lesson, [duels(80, 20)]).status == "holds"
    assert in_doubt(lesson, [duels(80, 20)]) == {0}


@pytest.mark.parametrize(("won", "status"), [(50, "holds"), (90, "fails")])
def test_a_control_holds_when_its_lesson_fails(won, status):
    trials = (Trial("", ("ours", "theirs"), ({},)),)
    lesson = Lesson("id", "Claim", Wins(0.7), trials, control=Control("without it", dict))
    found = on_control(lesson, [duels(won, 100 - won)])
    assert (found.id, found.status, found.holds) == ("id-control", status, status == "holds")


def test_a_ratio_below_one_claims_only_that_little_is_lost():
    assert judged(Ratio(FIRST, SECOND, 0.97), figures(9, 10) * 30, figures(9, 10) * 30).holds
