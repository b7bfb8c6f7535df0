"""The requirements and design stages."""

from shiproom.games.problems_and_programmers import moves as m
from tests.games.problems_and_programmers.arrange import Position, names


def test_a_turn_adds_two_cards_to_the_pile_of_its_stage():
    p = Position()
    p.play(m.Stay(), m.AddDocument(), m.AddDocument())
    assert (p.step, names(p.board.requirements), p.board.design) == ("play", "clear clear", ())
    p.next_round()
    p.play(m.MoveOn("design"), m.AddDocument(), m.AddDocument())
    assert (len(p.board.requirements), len(p.board.design)) == (2, 2)


def test_an_unused_action_is_not_saved():
    p = Position()
    p.play(m.Stay(), m.AddDocument(), m.EndWork())
    p.next_round()
    p.play(m.Stay(), m.AddDocument(), m.AddDocument())
    assert (p.step, len(p.board.requirements)) == ("play", 3)


def test_an_unclear_card_may_be_replaced_in_the_turn_that_drew_it():
    p = Position()
    p.stack(p.state.document_deck, "unclear")
    p.play(m.Stay(), m.AddDocument())
    assert names(p.board.requirements) == "unclear"
    p.play(m.ReplaceDocument(p.board.requirements[0].id))
    assert (p.step, names(p.board.requirements)) == ("play", "clear")


def test_a_replacement_takes_the_same_place_and_may_be_unclear_too():
    p = Position()
    p.documents("unclear clear unclear")
    p.stack(p.state.document_deck, "clear", "unclear")
    first, _, last = p.board.requirements
    p.play(m.Stay(), m.ReplaceDocument(first.id), m.ReplaceDocument(last.id))
    assert names(p.board.requirements) == "clear clear unclear"


def test_only_unclear_cards_of_the_present_stage_can_be_replaced():
    p = Position()
    p.documents("unclear", design="clear unclear")
    p.play(m.MoveOn("design"))
    assert p.moves() == [m.AddDocument(), m.ReplaceDocument(p.board.design[1].id), m.EndWork()]


def test_a_replaced_card_goes_under_the_deck():
    p = Position()
    p.documents("unclear")
    p.state.document_deck.sort()
    p.play(m.Stay(), m.ReplaceDocument(p.board.requirements[0].id))
    assert p.state.document_deck[:2] == ["unclear", "clear"]


def test_six_is_no_cap():
    p = Position()
    p.documents("clear " * 6)
    p.play(m.Stay(), m.AddDocument(), m.AddDocument())
    assert len(p.board.requirements) == 8


def test_programmers_do_nothing_before_implementation():
    p = Position()
    p.employ("skill5")
    p.play(m.Stay())
    assert p.moves() == [m.AddDocument(), m.EndWork()]


def test_no_document_is_written_or_replaced_in_implementation():
    p = Position()
    p.documents("unclear", design="unclear")
    column = p.employ("skill2")
    p.implement()
    assert p.moves() == [m.Write(column.id, False), m.Write(column.id, True), m.EndWork()]
