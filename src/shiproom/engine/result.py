"""How a match came out."""

from msgspec import Struct


class Result(Struct, frozen=True, forbid_unknown_fields=True):
    scores: list[float]
    winners: list[int]
    rounds: int
    reason: str
