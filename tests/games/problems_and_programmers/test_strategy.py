"""Each setting of the bot does what it says."""

from functools import cache
from statistics import fmean

import pytest

from shiproom.bots import new_bot
from shiproom.engine.match import new_match
from shiproom.games.problems_and_programmers import moves as m
from shiproom.games.problems_and_programmers.events import Hired, Inspected, MovedOn, Wrote
from tests.games.problems_and_programmers.arrange import ANYONE, GAME, Position, names
from tests.games.problems_and_programmers.bot_play import play_out


@cache
def moves_of(bot):
    """All that the bot does in a few matches against `normal`, with the shipped pack."""
    matches = [new_match(GAME, 2, seed, {"rounds": 25}) for seed in range(6)]
    return [made for match in matches for made in play_out(match, bot, "normal") if made.seat == 0]


def events_of(bot, kind):
    events = [event for made in moves_of(bot) for event in made.events]
    return [event for event in events if isinstance(event, kind) and event.seat == 0]


def choice(p, bot="normal"):
    seat = p.match.waiting()[0]
    return new_bot(GAME, bot).choose(p.match.view(seat), p.moves())


def play_while(p, bot, condition):
    while condition():
        p.play(choice(p, bot))


@pytest.mark.parametrize(
    ("bot", "piles"),
    [
        ("normal", (6, 6)),
        ("easy", (3, 3)),
        ("normal:requirements=0:design=0", (0, 0)),
        ("normal:requirements=0:design=5", (0, 5)),
        ("normal:requirements=10:design=1", (10, 1)),
    ],
)
def test_it_writes_as_many_documents_as_it_is_told(bot, piles):
    moved = [event for event in events_of(bot, MovedOn) if event.stage == "implementation"]
    assert {(event.requirements, event.design) for event in moved} == {piles}


@pytest.mark.parametrize(
    ("limit", "pile"),
    [(3, "unclear unclear unclear"), (1, "clear clear unclear"), (0, "clear clear clear")],
)
def test_it_stays_until_few_enough_documents_are_unclear(limit, pile):
    p = Position()
    p.documents("unclear unclear unclear")
    bot = f"normal:requirements=3:unclear={limit}"
    play_while(p, bot, lambda: p.board.stage == "requirements")
    assert names(p.board.requirements) == pile


@pytest.mark.parametrize(
    ("settings", "pile"),
    [
        ("unclear=1", "clear clear clear"),
        ("unclear=20", "unclear clear clear"),
        ("unclear=20:top_up=true", "unclear clear clear clear"),
    ],
)
def test_what_it_does_with_a_spare_action(settings, pile):
    p = Position()
    p.documents("unclear clear")
    play_while(p, f"normal:requirements=3:{settings}", lambda: p.state.turn.seat == 0)
    assert names(p.board.requirements) == pile


@pytest.mark.parametrize(("limit", "move"), [(1, m.Stay()), (2, m.MoveOn("implementation"))])
def test_it_can_count_unclear_cards_over_both_piles(limit, move):
    p = Position()
    p.documents("unclear", "unclear")
    p.board.stage = "design"
    assert choice(p, f"normal:requirements=1:design=1:unclear_in_all={limit}") == move


def test_it_gives_up_on_a_deck_with_no_clear_card_left():
    p = Position()
    p.documents("unclear unclear")
    p.documents("clear " * 30, seat=1)
    p.state.boards[1].stage = "implementation"
    play_while(p, "normal:requirements=2:design=0", lambda: p.board.stage == "requirements")
    assert (p.state.turn.round, names(p.board.requirements)) == (6, "unclear unclear")


def test_inspect_never_makes_no_inspection():
    assert events_of("normal:inspect=never", Wrote)
    assert events_of("normal:inspect=never", Inspected) == []


def at_work(bot, code, programmer="skill4", **pack):
    """Gives the column after one act step."""
    p = Position(**pack)
    column = p.employ(programmer, code)
    p.implement()
    play_while(p, bot, lambda: p.step == "act")
    return p.show(column.code)


@pytest.mark.parametrize(
    ("settings", "programmer", "after"),
    [
        ("inspect=early", "skill4", "clean clean ?clean"),
        ("inspect=late", "skill4", "?clean ?clean ?clean ?clean"),
        ("inspect=late", "skill5", "clean ?clean ?clean ?clean"),
        ("inspect=late:newest_first=true", "skill5", "?clean clean ?clean ?clean"),
        ("backlog=150", "skill4", "?clean ?clean ?clean ?clean"),
        ("inspect=never", "skill5", "?clean ?clean ?clean ?clean"),
    ],
)
def test_when_it_inspects_and_what_it_does_with_a_spare_point(settings, programmer, after):
    assert at_work(f"normal:{settings}", "?clean ?clean", programmer) == after


def test_inspect_late_checks_everything_once_all_code_is_written():
    assert at_work("normal:inspect=late", "?clean ?clean ?clean", length=3) == "clean clean clean"


def test_inspect_never_still_fixes_a_bug_that_is_known():
    assert at_work("normal:inspect=never", "simple ?clean ?clean", length=3) == (
        "?clean ?clean ?clean"
    )


@pytest.mark.parametrize(
    ("settings", "after"),
    [
        ("rush=0", "?clean ?clean"),
        ("rush=25", "?clean ?clean ?clean/rush"),
        ("rush=13:rush_when=first", "?clean/rush ?clean ?clean"),
        ("rush=75:rush_when=last", "?clean ?clean ?clean/rush"),
    ],
)
def test_it_rushes_its_share_of_the_code(settings, after):
    assert at_work(f"normal:inspect=never:{settings}", "", "skill5") == after


@pytest.mark.parametrize(("extra", "after"), [(0, "clean clean"), (1, "clean clean clean")])
def test_it_can_write_more_than_the_length(extra, after):
    assert at_work(f"normal:extra={extra}", "clean", length=2, complexity=1) == after


@pytest.mark.parametrize(
    ("settings", "kind"),
    [
        ("confidence=100", m.Inspect),
        ("confidence=30", m.Integrate),
        ("confidence=100:integrate=early", m.Integrate),
    ],
)
def test_when_it_stops_checking_and_integrates(settings, kind):
    p = Position(length=3)
    p.employ("skill2", "clean clean")
    p.employ("skill4", "?clean")
    p.implement()
    assert isinstance(choice(p, f"normal:{settings}"), kind)


@pytest.mark.parametrize(("pool", "columns"), [(2, 2), (3, 1)])
def test_a_team_shares_one_column_if_helping_is_cheap_enough(pool, columns):
    p = Position()
    p.employ("skill4")
    p.employ("skill4b")
    p.implement()
    play_while(p, f"normal:pool={pool}", lambda: p.step == "act")
    assert sum(bool(column.code) for column in p.board.columns) == columns


def test_code_rush_writes_nothing_else():
    assert {event.code.rush for event in events_of("normal:code=rush", Wrote)} == {True}


def test_code_good_rushes_only_for_somebody_too_weak_for_good_code():
    writes = [made for made in moves_of("normal") if isinstance(made.move, m.Write)]
    assert writes
    for _, view, move, _ in writes:
        board = view.boards[0]
        assert not move.rush or board.column(move.column).skill < board.terms.complexity


def test_two_who_are_too_weak_alone_write_good_code_together():
    p = Position(complexity=4)
    p.employ("skill3")
    p.employ("skill3b")
    p.implement()
    play_while(p, "normal", lambda: p.step == "act")
    assert p.show(p.board.in_columns()) == "?clean"


@pytest.mark.parametrize(
    ("settings", "hired"),
    [
        ("team=strong", ["skill5", "skill4"]),
        ("team=cheap", ["skill5", "skill4", "skill3"]),
        ("size=1", ["skill5"]),
        ("size=4:personality=1", ["skill5", "skill4", "grump"]),
        ("size=4:skill=3", ["skill5", "skill4", "skill3"]),
    ],
)
def test_the_settings_decide_whom_the_budget_goes_to(settings, hired):
    p = Position()
    p.deal(0, "skill3", "skill1", "skill5", "grump", "skill4")
    play_while(p, f"normal:{settings}", lambda: p.state.turn.seat == 0)
    assert [column.programmer for column in p.board.columns] == hired


@pytest.mark.parametrize(
    ("concepts", "after"),
    [("after-staff", ("free",)), ("first", ("tool", "free")), ("free", ("free",)), ("never", ())],
)
def test_which_concepts_it_keeps_when_a_salary_needs_the_money(concepts, after):
    cards = {"tool": ("free_fixes 1", 10, True), "free": ("personality +1", 0, True)}
    p = Position(budget=50, concepts=cards)
    p.deal(0, "tool", "free")
    bot = f"normal:concepts={concepts}"
    play_while(p, bot, lambda: p.state.turn.seat == 0)
    p.end_turn()
    p.deal(0, "skill5")
    play_while(p, bot, lambda: p.state.turn.seat == 0)
    assert p.board.concepts == after


def test_it_holds_no_more_problems_than_it_is_told():
    p = Position(problems={"one": f"{ANYONE}: slow 1"})
    p.state.boards[1].stage = "implementation"
    p.deal(0, "one", "one~2")
    play_while(p, "normal:hold=1", lambda: p.state.turn.seat == 0)
    assert p.state.hands[0] == ("one",)


def test_a_cheap_team_is_larger_and_paid_less_a_head():
    staff = new_match(GAME, 2, 0).setup.pack.cards.programmers

    def measure(bot):
        salary = fmean(staff[event.card].salary for event in events_of(bot, Hired))
        return salary, fmean(len(made.view.boards[0].team()) for made in moves_of(bot))

    (low, many), (high, few) = measure("normal:team=cheap"), measure("normal")
    assert low < high
    assert many > few


def test_it_fixes_a_known_bug_before_it_integrates():
    p = Position(length=3)
    column = p.employ("skill4", "normal clean clean")
    p.implement()
    assert choice(p) == m.FixFully(column.code[0].id)


def test_it_plays_its_most_harmful_problem_and_takes_the_best_card():
    p = Position(problems={"mild": f"{ANYONE}: slow 1", "harsh": f"{ANYONE}: lose_code 2"})
    column = p.employ("skill4", "normal clean ?clean")
    p.deal(1, "mild", "harsh")
    p.implement()
    assert choice(p) == m.PlayProblem("harsh")
    p.play(choice(p))
    assert choice(p) == m.Take(column.code[1].id)


def test_it_keeps_a_problem_that_would_do_no_harm():
    p = Position(problems={"harsh": f"{ANYONE}: lose_code 2"})
    p.deal(1, "harsh")
    p.implement()
    assert (p.moves(m.PlayProblem), choice(p)) == ([m.PlayProblem("harsh")], m.Pass())
