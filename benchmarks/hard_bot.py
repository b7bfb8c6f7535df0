"""Measures `hard` against `normal` at each game's usual table, and lists where it plays otherwise.

In a race, one seat is `hard`, and the seats rotate. In a cooperative game the whole team is `hard`,
and a team of `normal` bots plays the same dice. It takes minutes for each game, on all cores.
"""

import argparse
from collections import Counter
from functools import partial
from statistics import quantiles
from time import process_time
from typing import NamedTuple

from shiproom import game_ids, new_match
from shiproom.bots import Bot, find_policy
from shiproom.engine.play import Move, tag_of
from shiproom.engine.registry import find_game
from shiproom.engine.search import share_of_the_win
from shiproom.lab.estimates import Estimate, gap, ratio, share
from shiproom.lab.processes import cores, new_pool

SEARCHED = 0.02
"""A decision that took longer, in seconds, was searched."""


class Outcome(NamedTuple):
    wins: float
    score: float
    seconds: list[float]
    departures: Counter[str]


def name_of(move: Move) -> str:
    """With the fields that tell a habit, and not those that name a place."""
    fields = (getattr(move, field, None) for field in ("activity", "stage", "go"))
    details = [str(one) for one in fields if one is not None]
    return " ".join([tag_of(move), *details, *["rush"] * getattr(move, "rush", False)])


def play(game: str, name: str, seed: str, number: int) -> Outcome:
    about = find_game(game).about
    match, own = new_match(game, seed=f"{seed}/{number}"), number % about.usual
    tried, normal = (find_policy(match.setup.pack, one) for one in (name, "normal"))
    seconds, departures, decision = [], Counter[str](), 0
    while waiting := match.waiting():
        seat, decision = waiting[0], decision + 1
        view, moves, luck = match.view(seat), match.moves(seat), f"{seed}/{number}/{decision}"
        move = usual = Bot(normal, luck).choose(view, moves)
        if about.cooperative or seat == own:
            start = process_time()
            move = Bot(tried, luck).choose(view, moves)
            seconds.append(process_time() - start)
        if move != usual:
            departures[f"{name_of(move)}, not {tag_of(usual)}"] += 1
        match.play(seat, move)
    result = match.result()
    assert result
    wins = float(own in result.winners) if about.cooperative else share_of_the_win(result, own)
    return Outcome(wins, result.scores[own], seconds, departures)


def text(found: Estimate, shape: str, scale: float = 1) -> str:
    value, low, high = (format(scale * one, shape) for one in (found.value, found.low, found.high))
    return f"{value} ({low} to {high})"


def report(game: str, hard: list[Outcome], normal: list[Outcome]) -> None:
    about = find_game(game).about
    if about.cooperative:
        scores = ([(one.score, 1) for one in team] for team in (hard, normal))
        ruins = [[(1 - one.wins, 1) for one in team] for team in (hard, normal)]
        totals = [round(sum(ruin for ruin, _ in team)) for team in ruins]
        print(f"  times the score of normal: {text(ratio(*scores), '.2f')}")
        print(f"  lost {totals[0]} against {totals[1]}: {text(gap(*ruins), '+.1f', 100)} points")
    else:
        wins = share([one.wins for one in hard])
        print(f"  wins {text(wins, '.1%')}: {text(wins, '.2f', about.usual)} times a fair share")
        print(f"  normal in the same seats wins {text(share([one.wins for one in normal]), '.1%')}")
    times = [second for one in hard for second in one.seconds]
    if (searched := [second for second in times if second > SEARCHED])[1:]:
        cuts = quantiles(searched, n=20)
        print(
            f"  searched {len(searched) / len(times):.0%} of decisions: median {cuts[9]:.2f} s, "
            f"95th percentile {cuts[18]:.2f} s, longest {max(searched):.2f} s"
        )
    for what, number in sum((one.departures for one in hard), Counter[str]()).most_common(12):
        print(f"  {number / len(hard):5.2f} times a match: {what}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=game_ids())
    parser.add_argument("--games", type=int, default=144)
    parser.add_argument("--effort", type=int, default=100, help="in percent")
    parser.add_argument("--seed", default="benchmark")
    given = parser.parse_args()
    with new_pool(cores(), patient=True) as pool:
        hard, normal = (
            list(pool.map(partial(play, given.game, name, given.seed), range(given.games)))
            for name in (f"hard:effort={given.effort}", "normal")
        )
    print(f"{given.game}, {given.games} matches at effort {given.effort}, with 95% intervals")
    report(given.game, hard, normal)


if __name__ == "__main__":
    main()
