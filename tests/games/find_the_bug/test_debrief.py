"""The debrief, over many bot matches and in arranged ones, and the rest of the teaching."""

from random import Random

import pytest
from msgspec.structs import replace

from shiproom import new_bot, new_match
from shiproom.engine.teaching.debrief import Moment
from shiproom.games.find_the_bug import GAME
from shiproom.games.find_the_bug import moves as m
from shiproom.games.find_the_bug.board import ALL_TASKS
from shiproom.games.find_the_bug.cards import Triple
from shiproom.games.find_the_bug.forecast import expected, forecast
from tests.games import recorded
from tests.games.find_the_bug.arrange import TOP, Position
from tests.games.recorded import part, said, values

debrief_of = GAME.teaching.debrief
BOTS = ("random",) * 5 + ("normal", "easy", "normal:tests=no", "normal:budget=no")


@pytest.fixture(scope="module")
def matches():
    found = []
    for seed in range(200):
        rng = Random(seed)
        options = {"rounds": rng.choice((12, 18, 30)), "goals": rng.random() < 0.5}
        bots = rng.choices(BOTS, k=rng.randint(3, 6))
        stop = None if seed % 3 else seed and rng.randrange(8 * options["rounds"])
        record = recorded.played(GAME.id, bots, seed, options, stop)
        found.append((record, debrief_of(record)))
    return found


def test_every_debrief_is_well_formed_and_finds_something_for_every_seat(matches):
    for record, debrief in matches:
        recorded.check_form(GAME, record, debrief)
        assert {one.seat for one in debrief.findings} >= set(range(len(record.names)))
    assert sum(record.result.reason == "ended" for record, _ in matches) > 50
    lessons = {finding.lesson for _, debrief in matches for finding in debrief.findings}
    assert lessons == {lesson.id for lesson in GAME.lessons(None)}


def test_the_figures_agree_with_the_result_and_the_last_state(matches):
    for record, debrief in matches:
        last, figures = record.last, debrief.figures
        assert [one["cubes"] for one in figures] == [len(one.cubes()) for one in last.players]
        closed = [project.evaluation for project in last.projects if project.evaluation]
        assert sum(one["bugs_caught"] for one in figures) == sum(one.caught for one in closed)
        chart = part(debrief, "points")
        totals = dict(
            zip(chart.x, map(sum, zip(*values(chart).values(), strict=True)), strict=True)
        )
        assert [totals[name] for name in record.names] == record.result.scores
        meetings = dict(zip(chart.x, values(chart)["Meetings"], strict=True))
        assert [meetings[name] for name in record.names] == [f["meeting_points"] for f in figures]


def test_the_charts_add_up(matches):
    for record, debrief in matches:
        last = record.last
        if not (begun := [one for one in last.projects if one.tasks != ALL_TASKS]):
            continue
        bugs = values(part(debrief, "bugs"))
        shipped = sum(bugs["Shipped: untested"]) + sum(bugs["Shipped: undeveloped"])
        assert shipped == sum(one.evaluation.bugs for one in begun)
        assert len(part(debrief, "projects").rows) == len(begun)
        tested = sum(row[2] for row in part(debrief, "teams").rows)
        assert tested == sum(10 - (one.tasks >> 5).bit_count() for one in begun)
        if last.closed():
            assert len(part(debrief, "risk").rows) == last.closed()
            gos = [row for row in part(debrief, "votes").rows if row[3].startswith("Go")]
            assert len(gos) == last.closed()


@pytest.mark.parametrize("seat", [None, 0, 1, 2])
def test_expected_luck_is_the_mean(matches, seat):
    recorded.check_luck([one for _, debrief in matches for one in debrief.luck if one.seat == seat])


def test_expected_points_are_what_the_table_forecast(matches):
    for record, debrief in matches:
        closed = [(one, one.evaluation) for one in record.last.projects if one.evaluation]
        for luck in debrief.luck:
            if luck.seat is not None:
                each = [
                    expected(
                        found.cubes[luck.seat], forecast(record.cards, one).worth, found.priorities
                    )
                    for one, found in closed
                ]
                assert luck.expected == pytest.approx(sum(each))


class Story(Position):
    """A position that keeps all of its events."""

    def __init__(self):
        super().__init__()
        self.moments = []

    def play(self, *moves, seat=None):
        super().play(*moves, seat=seat)
        self.moments.append(Moment(seat, moves[-1], self.events))

    def send(self, card, place=0, **marks):
        """Seat 0 puts a new member to work, and is to move again."""
        self.work(self.hire(card, **marks), place)
        self.again()

    def debrief(self):
        self.end()
        self.moments.append(Moment(None, None, self.events))
        return debrief_of(recorded.record_of(self.match, None, self.moments))


def developer_only(*, first=(), second=()):
    """Seat 0 has one cost cube for one time chit, and only these boxes are untested."""
    story = Story()
    story.send("developer")
    story.give("T" * (14 - len(first) - len(second)), 0, seat=-1)
    story.project(0, tasks=sum(16 << n for n in first) + sum(512 << n for n in second))
    return story


def test_a_game_ended_before_any_move_says_only_that():
    debrief = Story().debrief()
    assert [one.seat for one in debrief.findings] == [0, 1, 2]
    assert debrief.findings[1].text.startswith("{Bo} took no task cube before the game ended")
    assert not debrief.luck


def test_bugs_in_untested_boxes_are_priced():
    story = developer_only(first=(1, 2), second=(1,))
    story.bugs((1, 2), (1,))
    # Quality 7 adds nothing to the cost result of 6, and quality 10 would have added 2.
    assert said(story.debrief(), "test", 0) == [
        "You took 1 development cube and no test cube. "
        "Untested boxes in A let 3 bugs ship, which cost 2 points."
    ]


def test_not_testing_can_work_when_others_do_it():
    story = developer_only(first=(5,))
    story.bugs((1, 2), (1,))
    assert said(story.debrief(), "test", 0)[0].endswith(
        "no point was lost to an untested box: other managers’ tests caught 3."
    )


def test_a_tester_is_credited_with_the_bugs_in_her_own_boxes():
    story = Story()
    story.leave(0, first=(1, 2))
    story.send("tester")
    story.bugs((1, 2, 3), (3, 4))
    debrief = story.debrief()
    # Her cost and her quality cube make 7 + 3, and with two bugs would make 6 + 1.
    assert said(debrief, "test", 0) == [
        "You took 2 test cubes, which caught 2 bugs. Shipping those would have cost 3 points."
    ]
    assert values(part(debrief, "bugs"))["Caught"] == [5]


def test_undeveloped_columns_are_named_as_the_reason_for_no_points():
    story = Story()
    story.send("developer")
    story.bugs((2,), (2,))
    assert (
        "You earned nothing for 1 cube from A, where columns that nobody developed counted as "
        "8 bugs. Those bugs cost 8 points."
    ) in said(story.debrief(), "test", 0)


@pytest.mark.parametrize(
    ("time", "text"),
    [
        (
            4,
            "You worked on A, which kept within time and cost. That paid off: time and cost "
            "cubes earned 8 points.",
        ),
        (
            6,
            "You put 1 chit on A, which ended 2 over on time. This time the overrun cost no "
            "points.",
        ),
        (
            7,
            "You put 1 chit on A, which ended 3 over on time. On budget, the same cubes would "
            "have earned 2 points more.",
        ),
    ],
)
def test_an_overrun_is_charged_only_what_it_cost(time, text):
    story = developer_only()
    story.project(0, time=time)
    assert said(story.debrief(), "mind-the-budget", 0) == [text]


@pytest.mark.parametrize(
    ("again", "rest"),
    [
        (False, "but sent none of those people to a project afterwards."),
        (
            True,
            "and then sent those people on 1 assignment. That brought 3.0 cubes a time, against "
            "1.0 without them.",
        ),
    ],
)
def test_training_is_judged_by_the_work_that_followed(again, rest):
    story = Story()
    developer = story.hire("developer")
    story.work(developer)
    story.again()
    story.report()
    story.again()
    story.play(m.Pick(developer), m.Train("developer"))
    if again:
        story.again()
        story.report()
        story.again()
        story.work(developer)
    assert said(story.debrief(), "grow-people", 0) == [f"You trained or coached once, {rest}"]


def test_the_same_cubes_are_set_before_the_other_groups():
    story = developer_only()
    cards = story.cards
    # The pack is shared, so the one different group goes into a copy.
    title = replace(cards.steering["group-0"], title="Users", priorities=Triple(1, 1, 3))
    other = replace(cards, steering={**cards.steering, f"group-{TOP}": title})
    story.setup.rules.cards = other
    story.meet()
    story.end()
    record = replace(recorded.record_of(story.match, None, story.moments), cards=other)
    debrief = debrief_of(record)
    assert said(debrief, "know-your-stakeholders", 0) == [
        "You earned 8 points at 1 meeting, 16 fewer than the same cubes would have earned before "
        "the average open group. For A, Users paid 8 where Title would have paid 24."
    ]
    assert part(debrief, "other-groups").rows[0] == ["Ann: A", "8 (Users)", *["24 (Title)"] * 2]
    assert part(debrief, "risk").rows == [
        [1, "A beat its quality goal by 3", "B from 3 to 2, D from 3 to 2"]
    ]


def test_cubes_that_met_no_group_had_no_multiplier():
    assert said(developer_only().debrief(), "know-your-stakeholders", 0) == [
        "You earned 8 points from A at the end, with no multiplier. Before an average steering "
        "group, the same results would have paid 24."
    ]


@pytest.mark.parametrize(
    ("votes", "row", "about"),
    [
        ((False, False), ["Ann (called it)", "{Bo}, Cy", "No-go, 1–2"], {0: "got a no-go at 1"}),
        ((True, False), ["Ann (called it), {Bo}", "Cy", "Go, 2–1"], {1: "cast a deciding go"}),
        ((True, True), ["Ann (called it), {Bo}, Cy", "Nobody", "Go, 3–0"], {}),
    ],
)
def test_who_voted_how(votes, row, about):
    story = developer_only()
    story.surround(TOP, 0, 1, 2)
    story.report()
    story.play(m.Call(0))
    story.play(*map(m.Vote, votes))
    debrief = story.debrief()
    assert part(debrief, "votes").rows == [["Round 1: A before Title", *row]]
    assert about == {
        one.seat: words
        for one in debrief.findings
        for words in ("got a no-go at 1", "cast a deciding go")
        if words in one.text
    }


def test_the_run_sheet_and_the_plots_name_real_things():
    recorded.check_material(GAME)


def test_progress_follows_a_spectators_view():
    match = new_match(GAME.id, 3, seed=1, options={"rounds": 4})
    bot, seen = new_bot(GAME.id, "random", seed=1), []
    while True:
        seen.append(GAME.teaching.progress(match.setup.pack.cards, match.view(None)))
        if not (waiting := match.waiting()):
            break
        match.play(waiting[0], bot.choose(match.view(waiting[0]), match.moves(waiting[0])))
    shares = [one.share for one in seen]
    assert shares == sorted(shares) and (shares[0], shares[-1]) == (0, 1)
    assert seen[-2].text == "Round 4 (the last), 0 projects closed"
    assert seen[-1].scores == match.result().scores
