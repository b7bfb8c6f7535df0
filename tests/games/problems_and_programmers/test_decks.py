"""Decks that run out."""

from shiproom.games.problems_and_programmers import moves as m
from tests.games.problems_and_programmers.arrange import Position, Unshuffled, names


class Reversing(Unshuffled):
    """Leaves a trace of each shuffle."""

    def shuffle(self, stream, items, *, public=False):
        items.reverse()


def use_up_code(p):
    p.employ(None, " ".join(f"?{card}" for card in p.state.code_deck), seat=1)


def test_the_main_deck_is_reshuffled_from_its_discards_in_the_middle_of_a_draw():
    p = Position()
    p.chance = Reversing("", "", {})
    deck = p.state.main_deck
    p.state.main_deck, p.state.discards = [deck.pop(0)], tuple(deck)
    p.play(m.Stay())
    assert p.state.hands[0] == ("skill1", "skill1b", "skill1c", "skill2", "skill2b")
    assert p.state.discards == ()


def test_with_no_discards_the_main_deck_draws_short():
    p = Position()
    p.deal(1, *p.state.main_deck[2:])
    p.play(m.Stay())
    assert (p.step, p.state.hands[0]) == ("act", ("skill1b", "skill1"))


def test_the_code_deck_is_reshuffled_from_its_discards():
    p = Position()
    p.chance = Reversing("", "", {})
    column = p.employ("skill2")
    p.state.code_deck, p.state.code_discards = [], tuple(p.state.code_deck)
    p.implement()
    p.play(m.Write(column.id, False))
    assert (p.show(column.code), p.state.code_discards) == ("?nasty", ())
    assert (len(p.state.code_deck), p.state.code_copies) == (79, 1)


def test_with_no_discards_a_fresh_code_deck_is_opened():
    p = Position()
    column = p.employ("skill2")
    use_up_code(p)
    p.implement()
    p.play(m.Write(column.id, False))
    assert (len(column.code), len(p.state.code_deck), p.state.code_copies) == (1, 79, 2)


def test_an_empty_code_deck_does_not_hand_a_fixed_bug_back():
    p = Position()
    column = p.employ("skill1", "simple")
    use_up_code(p)
    p.implement()
    p.play(m.Fix(column.code[0].id))
    assert (p.show(column.code), p.state.code_discards) == ("?clean", ("simple",))


def test_a_fresh_documentation_deck_is_opened_when_it_runs_out():
    p = Position()
    p.documents(" ".join(p.state.document_deck), seat=1)
    p.play(m.Stay(), m.AddDocument())
    assert (len(p.state.document_deck), p.state.document_copies) == (39, 2)


def test_an_empty_documentation_deck_does_not_hand_an_unclear_card_back():
    p = Position()
    p.documents("unclear")
    p.documents(" ".join(p.state.document_deck), seat=1)
    p.play(m.Stay(), m.ReplaceDocument(p.board.requirements[0].id))
    assert names(p.board.requirements) == "clear"
