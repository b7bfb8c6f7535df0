import pytest

import shiproom
from shiproom.games.problems_and_programmers.moves import EndWork
from shiproom.games.problems_and_programmers.pages.desk import desks_of, in_front

GAME = "problems-and-programmers"


@pytest.mark.parametrize("seed", range(20))
def test_doing_the_highlighted_work_leads_to_a_delivery(seed):
    match = shiproom.new_match(GAME, 2, seed, {"length": "short"})
    bot = shiproom.new_bot(GAME, "normal", seed)
    while seats := match.waiting():
        view, moves = match.view(seats[0]), match.moves(seats[0])
        desk = in_front(desks_of(view.boards[view.turn.seat], view.turn, frozenset(moves)).values())
        match.play(seats[0], (desk.advice or EndWork()) if desk else bot.choose(view, moves))
    assert match.result().reason == "delivered"
