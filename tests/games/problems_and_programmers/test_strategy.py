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


@pytest.mark.parametrize(("setting", "before_the_end"), [("early", True), ("late", False)])
def test_inspect_late_waits_until_all_code_is_written(setting, before_the_end):
    made = moves_of(f"normal:inspect={setting}")
    boards = [one.view.boards[0] for one in made if isinstance(one.move, m.Inspect)]
    assert boards
    assert any(board.written() < board.terms.length for board in boards) == before_the_end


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
    ("team", "hired"), [("strong", ["skill5", "skill4"]), ("cheap", ["skill1", "skill2", "skill3"])]
)
def test_the_team_setting_decides_whom_the_budget_goes_to(team, hired):
    p = Position(budget=90)
    p.deal(0, "skill3", "skill1", "skill5", "skill2", "skill4")
    p.implement()
    play_while(p, f"normal:team={team}", lambda: p.state.turn.seat == 0)
    assert [column.programmer for column in p.board.columns] == hired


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
