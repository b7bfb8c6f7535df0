"""Whom a problem can hit, in what order, and what it does."""

import pytest

from shiproom.games.problems_and_programmers import moves as m
from shiproom.games.problems_and_programmers.events import ProblemHit, ProblemReturned
from tests.games.problems_and_programmers.arrange import ANYONE, Position, ids, names


def facing(*problems, options=None):
    """Seat 1 holds the first problem as "p1", seat 2 the second as "p2", and so on."""
    cards = {f"p{seat}": text for seat, text in enumerate(problems, start=1)}
    p = Position(len(problems) + 1, options, problems=cards)
    for seat, card in enumerate(cards, start=1):
        p.deal(seat, card)
    return p


def attack(p, column=None):
    """Every opponent plays their problem, on this programmer if it takes one."""
    p.implement()
    cards = [f"p{seat}" for seat in p.match.waiting()]
    p.play(
        *(m.PlayProblem(c, column.id if p.cards.problems[c].on_programmer else None) for c in cards)
    )


@pytest.mark.parametrize(
    ("fact", "value"),
    [
        ("requirements", 4),
        ("design", 3),
        ("unclear", 3),
        ("unclear_requirements", 1),
        ("unclear_design", 2),
        ("rush", 2),
        ("uninspected", 4),
        ("bugs", 1),
        ("orphaned", 3),
        ("team", 1),
        ("skill", 4),
        ("personality", 1),
    ],
)
def test_a_criterion_counts_public_facts_and_no_integrated_code(fact, value):
    tests = {"a": f"< {value}", "b": f"< {value + 1}", "c": f"> {value}", "d": f"> {value - 1}"}
    p = Position(problems={card: f"{fact} {test}: slow 1" for card, test in tests.items()})
    p.documents("clear clear clear unclear", design="clear unclear unclear")
    p.employ("grump", "?nasty ?simple/rush clean")
    p.employ(None, "normal/rush ?clean ?clean")
    p.integrated("?clean/rush simple")
    p.deal(1, *tests)
    p.implement()
    assert [move.card for move in p.moves(m.PlayProblem)] == ["b", "d"]
    p.play(p.moves()[0])
    assert p.told(ProblemHit)[0].facts == (value,)


def test_one_programmer_must_meet_all_the_criteria():
    p = facing("personality < 4 and skill > 3: idle")
    columns = [p.employ(name) for name in ("skill3", "grump", "skill5")]
    p.employ(None, "?clean")
    p.implement()
    assert p.moves() == [*(m.PlayProblem("p1", one.id) for one in columns[1:]), m.Pass()]


def test_nobody_is_attacked_before_implementation():
    p = facing(f"{ANYONE}: slow 1")
    p.play(m.MoveOn("design"))
    assert (p.step, p.moves(seat=1)) == ("act", [])


def test_every_opponent_who_holds_any_card_is_asked_at_once():
    p = Position(4, problems={"bad": f"{ANYONE}: slow 1"})
    p.deal(1, "bad")
    p.deal(3, "skill1")
    p.implement()
    assert p.match.waiting() == [1, 3]
    assert (p.moves(seat=0), p.moves(seat=3)) == ([], [m.Pass()])


def test_an_opponent_plays_one_problem_a_turn_and_it_is_then_discarded():
    p = facing(f"{ANYONE}: slow 1")
    p.deal(1, "p1~2")
    attack(p)
    assert (p.match.waiting(), p.state.hands[1], p.state.discards) == ([0], ("p1~2",), ("p1",))


def test_problems_resolve_clockwise_from_the_victim_whoever_answers_first():
    p = facing(*[f"{ANYONE}: slow 1"] * 3)
    p.deal(0, "p1~2")
    p.state.turn.seat = 2
    p.implement()
    p.play(m.PlayProblem("p1"), seat=1)
    p.play(m.PlayProblem("p1~2"), seat=0)
    assert p.events == []
    p.play(m.PlayProblem("p3"), seat=3)
    assert [hit.attacker for hit in p.told(ProblemHit)] == [3, 0, 1]


def test_a_problem_whose_criterion_no_longer_holds_stays_in_the_hand():
    p = facing("rush > 0: lose_rush 1", "rush > 0: length +1")
    p.employ("skill4", "?clean/rush")
    attack(p)
    assert p.told(ProblemReturned) == [ProblemReturned(2, "p2", over_cap=False)]
    assert (p.state.hands[2], p.board.terms.length) == (("p2",), 8)


@pytest.mark.parametrize("code", ["", "?clean"])
def test_a_problem_for_a_programmer_who_has_just_quit_stays_in_the_hand(code):
    p = facing(f"{ANYONE}: quit", f"{ANYONE}: skill -1")
    attack(p, p.employ("skill4", code))
    assert (p.state.hands[2], p.state.discards) == (("p2",), ("skill4", "p1"))


@pytest.mark.parametrize(
    ("cap", "points", "kept"), [(3, 2, []), (2, 3, ["p3"]), (1, 4, ["p2", "p3"])]
)
def test_an_option_caps_the_problems_that_resolve_in_a_turn(cap, points, kept):
    p = facing(*[f"{ANYONE}: slow 1"] * 3, options={"problems_per_turn": cap})
    column = p.employ("skill5")
    attack(p)
    assert column.points == points
    assert [event.card for event in p.told(ProblemReturned) if event.over_cap] == kept
    assert [card for hand in p.state.hands[1:] for card in hand] == kept


def test_a_returned_problem_does_not_count_toward_the_cap():
    rush = "rush > 0: lose_rush 1"
    p = facing(rush, rush, f"{ANYONE}: slow 1", options={"problems_per_turn": 2})
    p.employ("skill4", "?clean/rush")
    attack(p)
    assert [hit.card for hit in p.told(ProblemHit)] == ["p1", "p3"]


def test_with_a_cap_of_none_nobody_is_asked():
    p = facing(f"{ANYONE}: slow 1", options={"problems_per_turn": 0})
    p.employ("skill4")
    p.implement()
    assert p.step == "act"


@pytest.mark.parametrize(
    ("verb", "places"),
    [
        ("lose_code", [0, 1, 2, 3, 4]),
        ("lose_rush", [1, 3]),
        ("lose_uninspected", [0, 3, 4]),
        ("lose_own_code", [0, 1, 2]),
    ],
)
def test_the_attacker_picks_the_code_that_is_lost_and_integrated_code_is_immune(verb, places):
    p = facing(f"{ANYONE}: {verb} 1")
    column = p.employ("skill4", "?clean simple/rush clean")
    p.employ(None, "?normal/rush ?nasty")
    p.integrated("?clean/rush")
    code = ids(p.board.in_columns())
    attack(p, column)
    assert p.match.waiting() == [1]
    assert p.moves() == [m.Take(code[place]) for place in places]
    p.play(m.Take(code.pop(places[-1])))
    assert (p.step, ids(p.board.in_columns()), len(p.state.code_discards)) == ("act", code, 1)


@pytest.mark.parametrize(
    ("pile", "left"),
    [("requirements", ("unclear", "clear unclear")), ("design", ("clear unclear", "unclear"))],
)
def test_the_attacker_picks_a_lost_document_and_it_goes_under_the_deck(pile, left):
    p = facing(f"{ANYONE}: lose_{pile} 1")
    p.documents("clear unclear", design="clear unclear")
    attack(p)
    assert p.moves() == [m.Take(item) for item in ids(p.board.pile(pile))]
    p.play(p.moves()[0])
    assert (names(p.board.requirements), names(p.board.design)) == left
    assert p.state.document_deck[0] == "clear"


@pytest.mark.parametrize("code", ["", "?clean", "?clean simple"])
def test_a_loss_takes_as_much_as_there_is_without_asking(code):
    p = facing(f"{ANYONE}: lose_code 2")
    column = p.employ("skill4", code)
    attack(p)
    assert (p.step, column.code, p.state.discards) == ("act", (), ("p1",))


def test_an_orphaned_column_goes_with_its_last_card():
    p = facing(f"{ANYONE}: lose_code 1")
    p.employ(None, "?clean")
    attack(p)
    assert p.board.columns == []


def test_each_effect_happens_once_however_many_picks_lie_between():
    p = facing(f"{ANYONE}: slow 1 and lose_code 2 and lose_design 1 and length +1")
    p.documents(design="clear unclear")
    column = p.employ("skill4", "simple clean normal")
    simple, clean, _ = ids(column.code)
    attack(p)
    p.play(m.Take(clean), m.Take(simple), m.Take(p.board.design[0].id))
    assert (p.step, p.show(column.code), names(p.board.design)) == ("act", "normal", "unclear")
    assert (column.points, p.board.terms.length, p.board.problems) == (3, 9, ("p1",))


def test_the_next_problem_waits_for_the_picks_of_the_one_before():
    p = facing(*[f"{ANYONE}: lose_code 1"] * 2)
    column = p.employ("skill4", "simple clean normal")
    attack(p)
    assert (p.match.waiting(), p.state.hands[2]) == ([1], ("p2",))
    p.play(m.Take(column.code[1].id))
    assert (p.match.waiting(), p.state.hands[2]) == ([2], ())
    p.play(m.Take(column.code[0].id))
    assert (p.step, p.show(column.code)) == ("act", "normal")


@pytest.mark.parametrize("effects", ["quit and lose_own_code 1", "lose_own_code 1 and quit"])
def test_a_programmer_can_lose_code_and_quit_in_either_order(effects):
    p = facing(f"{ANYONE}: {effects}")
    column = p.employ("skill4", "simple clean")
    attack(p, column)
    p.play(m.Take(column.code[1].id))
    assert [(one.programmer, p.show(one.code)) for one in p.board.columns] == [(None, "simple")]
    assert (p.step, p.state.discards) == ("play", ("skill4", "p1"))


def test_the_salary_of_someone_who_quits_can_be_spent_in_the_same_turn():
    p = Position(budget=40, problems={"p1": f"{ANYONE}: quit"})
    p.deal(0, "skill4")
    p.deal(1, "p1")
    attack(p, p.employ("grump"))
    assert p.moves(m.Hire) == [m.Hire("skill4")]


@pytest.mark.parametrize(
    ("effect", "now", "later"),
    [
        ("idle", [0, 1], [4, 1]),
        ("slow 2", [2, 0], [4, 1]),
        ("skill -1", [3, 1], [3, 1]),
        ("skill -9", [0, 1], [0, 1]),
    ],
)
def test_points_are_lost_for_a_turn_or_for_good_and_never_go_below_none(effect, now, later):
    p = facing(f"{ANYONE}: {effect}")
    team = [p.employ("skill4"), p.employ("skill1")]
    attack(p, team[0])
    assert [column.points for column in team] == now
    p.next_round()
    assert [column.points for column in team] == later


def test_a_soured_programmer_is_open_to_the_next_problem():
    p = Position(problems={"p1": f"{ANYONE}: personality -1", "worse": "personality < 3: quit"})
    p.deal(1, "p1", "worse")
    soured, _ = p.employ("skill4"), p.employ("skill3")
    attack(p, soured)
    p.next_round(all_pass=False)
    assert p.moves(m.PlayProblem) == [m.PlayProblem("worse", soured.id)]


@pytest.mark.parametrize(
    ("effect", "term", "values"),
    [
        ("length +2", "length", [10, 8]),
        ("quality +1", "quality", [4, 3]),
        ("complexity +1", "complexity", [3, 2]),
        ("complexity -5", "complexity", [1, 2]),
        ("budget -20", "budget", [180, 200]),
        ("help_penalty +1", "help_penalty", [3, 2]),
    ],
)
def test_a_lasting_problem_changes_the_project_for_its_victim_alone(effect, term, values):
    p = facing(f"{ANYONE}: {effect}")
    attack(p)
    assert [getattr(board.terms, term) for board in p.state.boards] == values
    assert (p.board.problems, p.state.discards) == (("p1",), ())


def test_a_lasting_problem_stays_after_its_criterion_is_mended():
    p = facing("team < 1: length +2")
    p.deal(0, "skill4")
    attack(p)
    p.play(m.Hire("skill4"))
    p.next_round()
    assert p.board.terms.length == 10


def test_a_lasting_problem_is_not_doubled_on_a_project():
    p = Position(3, problems={"creep": f"{ANYONE}: length +2"})
    p.deal(1, "creep")
    p.deal(2, "creep~2")
    p.implement()
    p.play(m.PlayProblem("creep"), m.PlayProblem("creep~2"))
    assert (p.board.terms.length, p.state.hands[2]) == (10, ("creep~2",))
    p.next_round(all_pass=False)
    assert p.moves(seat=2) == [m.Pass()]


def test_a_lasting_problem_is_not_doubled_on_a_programmer_but_can_hit_another():
    p = facing(f"{ANYONE}: skill -1")
    p.deal(1, "p1~2")
    hit, other = p.employ("skill4"), p.employ("skill3")
    attack(p, hit)
    p.next_round(all_pass=False)
    assert p.moves(m.PlayProblem) == [m.PlayProblem("p1~2", other.id)]


def test_a_lasting_problem_leaves_with_its_programmer():
    p = facing(f"{ANYONE}: skill -1")
    column = p.employ("skill4", "?clean")
    attack(p, column)
    p.play(m.EndWork(), m.Fire(column.id))
    assert (column.problems, p.state.discards) == ((), ("p1", "skill4"))
