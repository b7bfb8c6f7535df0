"""What the table says of losses, of risks, and of what a button gives up."""

from shiproom.games.problems_and_programmers import moves as m
from shiproom.games.problems_and_programmers.events import TurnBegan
from shiproom.games.problems_and_programmers.pages import risks
from tests.games.problems_and_programmers.arrange import ANYONE, Position
from tests.games.problems_and_programmers.reading import read, regions


def test_all_problems_of_a_turn_share_one_spotlight_with_the_total():
    p = Position(3, problems={"a": f"{ANYONE}: lose_code 1", "b": f"{ANYONE}: lose_code 2"})
    first = p.employ("skill4", "clean clean clean").code[0]
    p.deal(1, "a")
    p.deal(2, "b")
    p.implement()
    p.play(m.PlayProblem("a"), m.PlayProblem("b"))
    assert read(p, "spots") == ""
    before = p.events
    p.play(m.Take(first.id))
    p.events[:0] = before
    assert regions(p.match, 0, p.events)["spots"].count("data-spot=") == 1
    assert read(p, "spots").startswith("You were hit by 2 problems. You lost 3 code cards.")
    assert read(p, "spots", seat=1) == "You played “a” on Seat 0. Seat 0 lost 1 code card."


def test_a_lost_document_is_named_with_the_rival_who_chose_it():
    p = Position(problems={"p": f"{ANYONE}: lose_design 1"})
    p.documents(design="clear")
    p.deal(1, "p")
    p.implement()
    p.play(m.PlayProblem("p"))
    assert "You lost 1 design card. Seat 1 chose “" in read(p, "spots")


def test_the_risk_is_the_hits_times_the_code_that_they_take_beside_the_rivals():
    p = Position(problems={"a": "design < 1: lose_code 4", "b": "design < 1: slow 1"})
    attacks = risks.Attacks(1, 3)
    n = round(10 * risks.hits_a_turn(p.cards, risks.threats(p.cards, p.board).total(), attacks) * 2)
    assert risks.code_at_risk(p.cards, p.board, attacks) == n > 0
    assert f"about {n} code cards in 10 turns. Seat 1: {n}" in read(p, "board-0")
    p.documents(design="clear")
    assert risks.code_at_risk(p.cards, p.board, attacks) == 0


def test_a_score_that_a_bug_has_cut_says_so():
    p = Position(length=4)
    p.employ("skill4", "clean simple")
    p.implement()
    assert "about 0 of 100. With no bugs it would be 50." in read(p, "board-0")


def test_no_button_promises_code_when_a_deep_bug_takes_all_the_points():
    p = Position()
    pile = p.employ("skill3", "normal clean clean clean")
    p.implement()
    bar = read(p, "ask")
    assert "Inspect, fix, write good Needs 6 points" in bar
    assert "It then needs 3 points more." in bar
    p.play(m.CheckColumn(pile.id))
    p.events.insert(0, TurnBegan(0, 1))
    assert "A bug moved up past 3 cards, and is not fixed yet." in read(p, "board-0")


def test_work_that_gives_up_integrating_says_so_on_its_button():
    p = Position(length=2)
    p.employ("skill3", "clean ?clean")
    p.implement()
    assert "Inspect 1 card 1 point · No integrating this turn" in read(p, "ask")
