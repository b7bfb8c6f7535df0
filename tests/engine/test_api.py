import json

import pytest

from shiproom import IllegalMove, game_ids, new_bot, new_match, to_json
from shiproom.engine.registry import find_game
from tests.engine.playing import play_on


@pytest.fixture(params=game_ids())
def game(request):
    return request.param


def test_the_games_are_listed_in_order():
    assert "problems-and-programmers" in game_ids()
    assert game_ids() == sorted(game_ids())


@pytest.mark.parametrize("bot", ["random", "easy", "normal"])
def test_a_match_has_a_result_once_nobody_is_waited_for(game, bot):
    players = find_game(game).about.most
    match = new_match(game, players, seed=1)
    assert match.result() is None
    play_on(match, game, bot=bot)
    result = to_json(match.result())
    assert set(result) == {"scores", "winners", "rounds", "reason"}
    assert len(result["scores"]) == players
    assert set(result["winners"]) <= set(range(players))
    assert [match.moves(seat) for seat in range(players)] == [[]] * players
    with pytest.raises(IllegalMove, match="The match is over"):
        match.play(0, {"type": "anything"})


def test_moves_replay_from_json(game):
    first, second = new_match(game, seed="replay"), new_match(game, seed="replay")
    for seat, move in play_on(first, game):
        second.play(seat, json.loads(json.dumps(to_json(move))))
    assert second.dumps() == first.dumps()


def test_seeds_decide_the_deal(game):
    def deal(seed):
        # A game may draw next to nothing before its first moves.
        match = new_match(game, seed=seed)
        for _ in range(40):
            for seat in match.waiting()[:1]:
                match.play(seat, match.moves(seat)[0])
        return json.loads(match.dumps())["state"]

    assert deal(7) == deal(7) == deal("7")
    assert deal(7) != deal(8)
    assert deal(None) != deal(None)
    assert deal("é\ud800") == deal("é\ud800")


@pytest.mark.parametrize("move", [None, 0, "", [], {}, {"type": "cheat"}, object(), "x" * 9999])
def test_an_unlisted_move_is_refused_and_changes_nothing(game, move):
    match = new_match(game, seed=1)
    before = match.dumps()
    with pytest.raises(IllegalMove, match="not one of the moves") as caught:
        match.play(match.waiting()[0], move)
    assert len(str(caught.value)) < 200
    assert isinstance(caught.value, ValueError)
    assert match.dumps() == before


def test_a_move_with_an_extra_field_is_refused(game):
    match = new_match(game, seed=1)
    seat = match.waiting()[0]
    with pytest.raises(IllegalMove):
        match.play(seat, {**to_json(match.moves(seat)[0]), "extra": 1})


def test_a_seat_cannot_move_out_of_turn():
    match = new_match("problems-and-programmers", 2, seed=1)
    [seat] = match.waiting()
    with pytest.raises(IllegalMove, match="nothing to decide"):
        match.play(1 - seat, match.moves(seat)[0])


@pytest.mark.parametrize("seat", [-1, 99, "0", 0.0, True])
def test_a_seat_must_exist(game, seat):
    match = new_match(game, seed=1)
    for call in (match.moves, match.view, lambda seat: match.play(seat, {})):
        with pytest.raises(IllegalMove, match="There is no seat"):
            call(seat)


def test_emptying_the_list_of_moves_changes_nothing(game):
    match = new_match(game, seed=1)
    seat = match.waiting()[0]
    match.moves(seat).clear()
    assert match.moves(seat)


@pytest.mark.parametrize("seat", [0, None])
def test_a_view_stays_as_it_was(game, seat):
    match = new_match(game, seed=1)
    play_on(match, game, 40)
    view = match.view(seat)
    before = to_json(view)
    play_on(match, game)
    assert to_json(view) == before != to_json(match.view(seat))


def test_a_clone_is_independent_and_has_the_same_luck(game):
    match = new_match(game, seed=1)
    play_on(match, game, 40)
    before, clone = match.dumps(), match.clone()
    play_on(clone, game)
    assert match.dumps() == before
    play_on(match, game)
    assert match.dumps() == clone.dumps()


@pytest.mark.parametrize("players", [0, -1, 99, "3", 3.0, True])
def test_the_number_of_players_must_fit(game, players):
    with pytest.raises(ValueError, match=r"is for \d+ to \d+ players"):
        new_match(game, players)


@pytest.mark.parametrize("make", [new_match, new_bot])
def test_an_unknown_game_is_refused_with_advice(make):
    with pytest.raises(ValueError, match="Did you mean 'problems-and-programmers'"):
        make("problems_and_programmers")
    with pytest.raises(ValueError, match="Unknown game"):
        make(["chess"])


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("genius", "Choose from random, easy, normal or hard"),
        ("random:design=0", "has no settings"),
        ("normal:desing=0", "Did you mean 'design'"),
        ("normal:design", "name=value"),
        ("normal:design=lots", "whole number"),
    ],
)
def test_a_bad_bot_is_refused(name, message):
    with pytest.raises(ValueError, match=message):
        new_bot("problems-and-programmers", name)


def test_a_bot_needs_a_move_to_choose(game):
    with pytest.raises(IllegalMove, match="no move"):
        new_bot(game).choose(new_match(game).view(0), [])


def test_a_bot_follows_its_seed(game):
    def moves(seed):
        return play_on(new_match(game, seed=1), game, 60, "random", seed)

    assert moves(1) == moves(1) != moves(2)
