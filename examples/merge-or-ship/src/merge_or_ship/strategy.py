"""How the bots play, and the lesson that their matches must bear out."""

from collections.abc import Mapping, Sequence
from random import Random

from shiproom.kit import Lesson, Move, Option, Policy, Strategy, Trial, Value, Wins

from .rules import Merge, Ship, View


def policy(settings: Mapping[str, Value]) -> Policy:
    def choose(view: View, moves: Sequence[Move], rng: Random) -> Move:
        wanted = Ship() if view.unshipped >= int(settings["batch"]) else Merge()
        return wanted if wanted in moves else moves[0]

    return choose


STRATEGY = Strategy(
    settings=(Option("batch", "Batch", "It ships at this many points.", 7, low=1, high=40),),
    easy={"batch": 16},
    policy=policy,
)

SMALL_BATCHES = Lesson(
    "small-batches",
    "Shipping small batches beats saving up for a big release",
    Wins(at_least=0.7),
    (Trial("7 points against 20", bots=("normal", "normal:batch=20"), variants=({},)),),
)
