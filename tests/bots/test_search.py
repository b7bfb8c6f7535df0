from random import Random

import pytest
from msgspec.structs import replace

import shiproom
from shiproom.bots import Bot, find_policy, search
from shiproom.engine.match import Match, Setup
from shiproom.engine.packs import default_pack, parse_pack
from shiproom.engine.search import Search
from shiproom.games.problems_and_programmers import moves as m

GAME = "problems-and-programmers"
SHORT = {
    GAME: {"length": "short"},
    "build-run-improve-repeat": {"rounds": 4},
    "find-the-bug": {"rounds": 5},
}


def played(game, name, seed=1):
    match = shiproom.new_match(game, 3, seed, SHORT[game])
    bots = [shiproom.new_bot(game, name if seat == 0 else "normal", seed) for seat in range(3)]
    while seats := match.waiting():
        match.play(seats[0], bots[seats[0]].choose(match.view(seats[0]), match.moves(seats[0])))
    return match.dumps()


def until(match, wanted):
    bot = shiproom.new_bot(GAME, seed=1)
    while not wanted(match.moves(seat := match.waiting()[0])):
        match.play(seat, bot.choose(match.view(seat), match.moves(seat)))
    return seat


def may_write(moves):
    return any(isinstance(move, m.Write) and not move.rush for move in moves)


@pytest.fixture
def searches(monkeypatch):
    made, play_out = [], search.Searcher._play_out

    def counted(*arguments):
        made.append(play_out(*arguments))
        return made[-1]

    monkeypatch.setattr(search.Searcher, "_play_out", counted)
    return made


@pytest.mark.parametrize("game", shiproom.game_ids())
def test_hard_plays_a_whole_match_and_the_same_one_again(game):
    assert played(game, "hard:effort=6") == played(game, "hard:effort=6")


@pytest.mark.parametrize("game", shiproom.game_ids())
def test_with_no_effort_it_is_normal(game):
    assert played(game, "hard:effort=0") == played(game, "normal")


def test_it_finds_the_win_that_its_own_settings_would_miss():
    """With twenty requirements wanted it would never write code, and any rival would beat it."""
    pack = default_pack(GAME)
    pack = replace(
        pack, game=replace(pack.game, search=Search(60_000, styles=({"requirements": 6},)))
    )
    match = shiproom.new_match(GAME, 2, 1, {"length": "short"})
    seat = until(
        match,
        lambda moves: (
            m.Stay() in moves and len(match.view(0).boards[match.waiting()[0]].requirements) >= 6
        ),
    )
    view, moves = match.view(seat), match.moves(seat)
    assert Bot(find_policy(pack, "normal:requirements=20"), 1).choose(view, moves) == m.Stay()
    assert isinstance(
        Bot(find_policy(pack, "hard:requirements=20"), 1).choose(view, moves), m.MoveOn
    )


def test_its_search_stays_near_its_budget_and_depends_on_the_view_alone(searches):
    match = shiproom.new_match(GAME, 2, 2)
    seat = until(match, may_write)
    twin = Match(match.setup, match.setup.rules.imagine(match.view(seat), Random(1)), match.chance)
    assert twin.state != match.state
    found = []
    for one in (match, twin):
        searches.clear()
        move = shiproom.new_bot(GAME, "hard:effort=20", 1).choose(one.view(seat), one.moves(seat))
        found.append((move, list(searches)))
    assert found[0] == found[1]
    assert 0 < sum(moves for _, moves in searches) < 0.25 * match.setup.game.search.moves_a_second


def test_with_a_pack_that_it_does_not_know_it_plays_as_normal(searches):
    files = dict(default_pack(GAME).files)
    files["programmers.csv"] = files["programmers.csv"].replace("\n", "\nx-").removesuffix("x-")
    match = Setup(parse_pack(files), 2, {}).start("a", "a")[0]
    seat = until(match, may_write)
    hard, normal = (shiproom.new_bot(GAME, name, 1) for name in ("hard", "normal"))
    view, moves = match.view(seat), match.moves(seat)
    assert hard.choose(view, moves) == normal.choose(view, moves) and not searches
