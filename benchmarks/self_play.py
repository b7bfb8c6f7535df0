"""Times random four-player self-play of each Shiproom game beside Catanatron and RLCard's Uno.

A decision is one move that a player picks from its legal moves and the engine carries out.
Forced moves count too; "choices" are the decisions that had two or more legal moves. The time
includes setting each match up. Shiproom and RLCard also build the player's view for every
decision; Catanatron hands its players the whole game.

The peers are no dependencies of Shiproom. Run this from the checkout, in a venv of its own:

    python3 -m venv .venv-benchmarks
    .venv-benchmarks/bin/pip install -r requirements/serve.txt -r requirements/benchmarks.txt -e .
    .venv-benchmarks/bin/python benchmarks/self_play.py
"""

import argparse
import gc
import os
import platform
import sys
from collections.abc import Callable
from functools import partial
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter
from timeit import Timer
from typing import NamedTuple

from shiproom import game_ids, new_bot, new_match
from shiproom.engine.match import Match

PLAYERS = 4
PEERS = ("catanatron", "rlcard")
CLONES = 2000

PlayOne = Callable[[int], list[int]]
"""Plays the match of one seed, and gives the number of legal moves at each decision."""


class Rates(NamedTuple):
    decisions: float
    choices: float
    matches: float


def play_shiproom(game: str, seed: int) -> list[int]:
    match = new_match(game, PLAYERS, seed)
    bots = [new_bot(game, "random", f"{seed}/{seat}") for seat in range(PLAYERS)]
    widths = []
    while waiting := match.waiting():
        seat = waiting[0]
        moves = match.moves(seat)
        widths.append(len(moves))
        match.play(seat, bots[seat].choose(match.view(seat), moves))
    return widths


def play_catanatron(seed: int) -> list[int]:
    from catanatron import Color, Game, RandomPlayer
    from catanatron.game import TURNS_LIMIT

    game = Game([RandomPlayer(color) for color in Color], seed=seed)
    widths = []
    # The loop of Game.play, with a count added.
    while game.winning_color() is None and game.state.num_turns < TURNS_LIMIT:
        widths.append(len(game.state.playable_actions))
        game.play_tick()
    return widths


def uno_player() -> PlayOne:
    import rlcard

    env = rlcard.make("uno")
    # `make` ignores the number of players for Uno.
    env.game.configure({"game_num_players": PLAYERS})
    env.num_players = PLAYERS

    def play(seed: int) -> list[int]:
        env.seed(seed)
        rng = Random(seed)
        state, _ = env.reset()
        widths = []
        while not env.is_over():
            # What RandomAgent does. Importing that needs distutils, which Python 3.12 dropped.
            actions = list(state["legal_actions"])
            widths.append(len(actions))
            state, _ = env.step(rng.choice(actions))
        return widths

    return play


def measure(play: PlayOne, first_seed: int, seconds: float) -> Rates:
    gc.collect()
    matches: list[list[int]] = []
    start = perf_counter()
    while not matches or perf_counter() - start < seconds:
        matches.append(play(first_seed + len(matches)))
    took = perf_counter() - start
    choices = sum(width > 1 for widths in matches for width in widths)
    return Rates(sum(map(len, matches)) / took, choices / took, len(matches) / took)


def mid_game(game: str, seed: int) -> Match:
    """A match of normal bots, after half of its decisions."""
    match = new_match(game, PLAYERS, seed)
    bot = new_bot(game, "normal", seed)
    history = []
    while waiting := match.waiting():
        history.append(match.clone())
        seat = waiting[0]
        match.play(seat, bot.choose(match.view(seat), match.moves(seat)))
    return history[len(history) // 2]


def clone_microseconds(match: Match) -> float:
    # Timer turns the collector off, but a search that clones would pay for it.
    return Timer(match.clone, setup=gc.enable).timeit(CLONES) / CLONES * 1e6


def processor() -> str:
    info = Path("/proc/cpuinfo")
    for line in info.read_text(encoding="utf-8").splitlines() if info.exists() else ():
        if line.startswith("model name"):
            return line.partition(":")[2].strip()
    return platform.processor() or platform.machine()


def report(rates: dict[str, list[Rates]], clones: dict[str, list[float]]) -> None:
    width = max(map(len, rates))
    print(f"{'':{width}}  Decisions/s  {'(lowest to highest)':>19}  Choices/s  Matches/s")
    for name, runs in rates.items():
        decisions, choices, matches = zip(*runs, strict=True)
        spread = f"({min(decisions):,.0f} to {max(decisions):,.0f})"
        print(
            f"{name:{width}}  {median(decisions):11,.0f}  {spread:>19}  "
            f"{median(choices):9,.0f}  {median(matches):9,.1f}"
        )
    print("\nA decision is one legal move picked and carried out, forced moves included.")
    print("A choice is a decision among two or more moves. Times include each match's set-up.\n")
    for game, times in clones.items():
        print(
            f"Match.clone() in mid-game, {game}: {median(times):.1f} microseconds "
            f"({min(times):.1f} to {max(times):.1f})"
        )


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--repeats", type=int, default=9)
    parser.add_argument("--seconds", type=float, default=1.5, help="for each engine in a repeat")
    arguments = parser.parse_args()
    if arguments.repeats < 1:
        parser.error("--repeats must be at least 1")
    if missing := [name for name in PEERS if not find_spec(name)]:
        sys.exit(
            f"Not installed: {', '.join(missing)}. Install requirements/benchmarks.txt "
            "in a venv of its own, as --help shows."
        )

    print(f"{processor()}, {os.cpu_count()} cores (one used), {platform.system()}")
    versions = ", ".join(f"{name} {version(name)}" for name in ("shiproom", *PEERS))
    print(f"{platform.python_implementation()} {platform.python_version()}, {versions}")
    print(f"{PLAYERS} random players, medians of {arguments.repeats} interleaved repeats\n")

    engines: dict[str, PlayOne] = {game: partial(play_shiproom, game) for game in game_ids()}
    engines |= {"catanatron": play_catanatron, "rlcard uno": uno_player()}
    for play in engines.values():
        play(1)  # Imports and caches are not timed.
    rates: dict[str, list[Rates]] = {name: [] for name in engines}
    clones: dict[str, list[float]] = {game: [] for game in game_ids()}
    # Interleaved, so that a busy spell of the machine falls on all engines alike.
    for repeat in range(1, arguments.repeats + 1):
        for name, play in engines.items():
            rates[name].append(measure(play, repeat * 1_000_000, arguments.seconds))
        for game, times in clones.items():
            times.append(clone_microseconds(mid_game(game, repeat)))
    report(rates, clones)


if __name__ == "__main__":
    main()
