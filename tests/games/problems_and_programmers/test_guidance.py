"""Advice, and the primer."""

from importlib.resources import files

import pytest

from shiproom.bots import new_bot
from shiproom.conformance.walk import walk
from shiproom.engine.match import new_match
from shiproom.games.problems_and_programmers import GAME
from shiproom.games.problems_and_programmers import moves as m
from shiproom.games.problems_and_programmers.pages.guidance import advice, work
from shiproom.games.problems_and_programmers.pages.risks import chance_to_pass
from tests.games.problems_and_programmers.arrange import Position
from tests.games.problems_and_programmers.bot_play import play_out, rough_match
from tests.games.problems_and_programmers.reading import reader, words

BOT = new_bot(GAME.id)


def advised(match, seat=0):
    return GAME.advice(reader(match, seat), BOT.choose(match.view(seat), match.moves(seat)))


def positions():
    p = Position(length=3)
    p.employ("skill4")
    p.employ("skill3")
    p.integrated("normal clean clean")
    p.deliver()
    yield p.match
    p.play(p.moves()[0])
    yield p.match
    for seed in range(4):
        yield from (moment.match for moment in walk(GAME, 3, seed))
    for seed in range(6):
        match = rough_match(2, seed, rounds=20)
        for _ in play_out(match, "random", "normal:requirements=1:design=1:inspect=never"):
            yield match


def test_every_kind_of_move_gets_advice_in_one_sentence_with_a_legal_move():
    met = set()
    for match in positions():
        for seat in match.waiting():
            if len(moves := match.moves(seat)) > 1:
                met.add(type(BOT.choose(match.view(seat), moves)))
                given = advised(match, seat)
                assert given.move in moves and given.what.endswith(".")
                assert given.why.endswith(".") and ". " not in given.why
    assert met == {*advice.ADVISERS, *work.ADVISERS}


@pytest.mark.parametrize(
    ("pile", "move", "why"),
    [
        ("clear " * 2, m.WriteDocuments("requirements", 0), "With 2 requirements cards, 2 problem"),
        ("clear " * 4, m.WriteDocuments("requirements", 0), "the bot always writes 6"),
        ("unclear " * 6, m.WriteDocuments("requirements", 2), "but has 6 unclear cards"),
        ("clear " * 6, m.WriteDocuments("design", 0), "6 requirements cards (0 unclear)"),
    ],
)
def test_advice_on_documents_is_a_whole_turn_with_this_pile_s_numbers(pile, move, why):
    p = Position(problems={"p": "requirements < 3: lose_code 1"})
    p.documents(pile)
    given = advised(p.match)
    assert given.move == move and why in given.why


def test_advice_to_rush_gives_the_bot_s_real_reason():
    p = Position(complexity=4)
    column = p.employ("skill3")
    p.implement()
    given = advised(p.match)
    assert (given.move, given.picks) == (m.Write(column.id, True), (f"desk:{column.id}",))
    assert given.why.startswith("Good code costs 4 points, which is more than")


def primer(**options):
    match = new_match(GAME.id, 2, 1, options)
    return GAME.primer(match.setup.pack.cards, match.view(0).options, 2)


def test_the_primer_has_five_pictures_and_this_game_s_numbers():
    steps = primer(problems_per_turn=0).steps
    static = files(GAME.package) / "static"
    assert [(static / step.picture.partition("/")[2]).is_file() for step in steps] == [True] * 5
    assert "34% of good code" in steps[2].text and "75% of it" in steps[2].text
    assert "switched off" in steps[3].text and "switched off" not in primer().steps[3].text


def test_the_primer_s_example_is_what_the_rules_do():
    example = words(" ".join(primer().example))
    p = Position(complexity=2, length=8, quality=3)
    ada = p.employ("skill5")
    p.stack(p.state.code_deck, "normal", "clean")
    p.implement()
    p.play(m.Write(ada.id, False), m.Write(ada.id, False))
    assert ada.points == 1 and "two good cards for 4 points" in example
    p.play(m.Inspect(ada.code[0].id))
    p.next_round()
    p.play(m.FixFully(ada.code[0].id))
    assert f"the fix will cost {5 - ada.points} points" in example

    p = Position(length=8, quality=3)
    p.integrated("normal" + " clean" * 7)
    assert f"{8 * chance_to_pass(p.cards, p.board):g} times in 8" in example
    p.deliver()
    assert f"all {len(p.board.returned)} cards come back" in example
