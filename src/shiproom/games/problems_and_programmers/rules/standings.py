"""Who is ahead: the share of the length written, times the chance that this code would pass."""

from collections.abc import Sequence
from math import comb

from shiproom.games.problems_and_programmers.cards import Cards, Odds
from shiproom.games.problems_and_programmers.rules.delivery import may_deliver
from shiproom.games.problems_and_programmers.state import Board, Code


def pass_chance(code: Sequence[Code], quality: int, odds: Odds) -> float:
    """The chance that a sample is all clean, if each face-down card has the deck's odds."""
    size = min(quality, len(code))
    # sums[k] adds up, over every choice of k cards so far, the chance that all k are clean.
    sums = [1.0] + [0.0] * size
    for one in code:
        if not one.buggy:
            clean = 1.0 if one.face else 1 - (odds.rush if one.rush else odds.good)
            for k in range(size, 0, -1):
                sums[k] += sums[k - 1] * clean
    return sums[size] / comb(len(code), size)


def product(board: Board) -> Sequence[Code]:
    """The code that the standings judge."""
    return board.integrated if may_deliver(board) else board.all_code()


def standing(board: Board, code: Sequence[Code], odds: Odds) -> float:
    """From 0 to 100. Give `product(board)` as it lies for public standings, or `turned_up`."""
    if board.status != "racing":
        return 100.0 if board.status == "delivered" else 0.0
    share = min(1.0, len(code) / board.terms.length)
    return round(100 * share * pass_chance(code, board.terms.quality, odds), 2)


def turned_up(cards: Cards, face_down: dict[int, str], code: Sequence[Code]) -> list[Code]:
    """These cards with their true faces. For the end of a match only."""
    found = []
    for one in code:
        card = one.card or face_down[one.id]
        found.append(Code(one.id, one.rush, card, cards.code[card].face(one.rush)))
    return found
