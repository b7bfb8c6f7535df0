"""What a seat may know: the whole table, and of the votes that are in, only its own."""

from msgspec import Struct

from shiproom.games.find_the_bug.cards import Cards
from shiproom.games.find_the_bug.options import Options
from shiproom.games.find_the_bug.state import State


class View(Struct, gc=False):
    seat: int | None
    options: Options
    cards: Cards
    board: State
