"""Times whole games of `normal` bots in this checkout and in another, as a ratio of CPU time.

Each checkout plays in a process of its own, with its own packs, through the public functions. They
take turns, so that a busy spell of the machine falls on both. Caches start empty, and are timed.

    git worktree add --detach ../before COMMIT
    python benchmarks/bot_speed.py ../before
"""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from time import process_time

HERE = Path(__file__).resolve().parent.parent
BATCH = 10


def use(checkout: Path) -> None:
    sys.path.insert(0, str(checkout / "src"))


def game_ids() -> list[str]:
    # Here and below, the import has to follow `use`.
    import shiproom

    return list(shiproom.game_ids())


def play(game: str, seeds: range) -> tuple[float, int]:
    """Gives the seconds and the moves that these games took, at the game's usual table."""
    from shiproom import new_bot, new_match

    new_match(game)  # Reading the pack is no part of a game.
    start, moves = process_time(), 0
    for seed in seeds:
        match, bot = new_match(game, seed=seed), new_bot(game, "normal", seed)
        while waiting := match.waiting():
            seat = waiting[0]
            match.play(seat, bot.choose(match.view(seat), match.moves(seat)))
            moves += 1
    return process_time() - start, moves


def compare(pools: list[ProcessPoolExecutor], game: str, games: int) -> str:
    seconds, moves = [0.0, 0.0], [0, 0]
    for first in range(0, games, BATCH):
        seeds = range(first, min(games, first + BATCH))
        for side, pool in enumerate(pools):
            took, made = pool.submit(play, game, seeds).result()
            seconds[side] += took
            moves[side] += made
    sides = [
        f"{1000 * took / games:6.1f} ms, {made / games:4.0f} moves"
        for took, made in zip(seconds, moves, strict=True)
    ]
    return f"{game:26}{sides[0]}  {sides[1]}  {seconds[0] / seconds[1]:6.2f}x"


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("other", type=Path, help="the checkout to compare with")
    parser.add_argument("--games", type=int, default=200, help="of each game, in each checkout")
    asked = parser.parse_args()
    if not (asked.other / "src" / "shiproom").is_dir():
        parser.error(f"{asked.other} is no checkout of Shiproom: it has no src/shiproom")
    if asked.games < 1:
        parser.error("--games must be at least 1")

    spawn = get_context("spawn")
    with (
        ProcessPoolExecutor(1, spawn, use, (asked.other.resolve(),)) as other,
        ProcessPoolExecutor(1, spawn, use, (HERE,)) as this,
    ):
        print(f"{'A game of':26}{'The other checkout':>21}  {'This one':>21}  As fast")
        for game in other.submit(game_ids).result():
            print(compare([other, this], game, asked.games), flush=True)


if __name__ == "__main__":
    main()
