"""What a seat may know: the whole board, and the fronts of the cards."""

from msgspec import Struct

from shiproom.games.build_run_improve_repeat.cards import Fronts
from shiproom.games.build_run_improve_repeat.options import Options
from shiproom.games.build_run_improve_repeat.state import State


class View(Struct):
    seat: int | None
    options: Options
    fronts: Fronts
    board: State
