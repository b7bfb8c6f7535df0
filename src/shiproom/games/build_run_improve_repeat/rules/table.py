"""The table during one move: the state with its cards and dice."""

from shiproom.engine.play import Play
from shiproom.games.build_run_improve_repeat.cards import Cards
from shiproom.games.build_run_improve_repeat.options import Options
from shiproom.games.build_run_improve_repeat.rules.catalogue import Catalogue
from shiproom.games.build_run_improve_repeat.state import State


class Table:
    __slots__ = ("cards", "catalogue", "options", "play", "state", "tell")

    def __init__(
        self, cards: Cards, catalogue: Catalogue, options: Options, state: State, play: Play
    ) -> None:
        self.cards = cards
        self.catalogue = catalogue
        self.options = options
        self.state = state
        self.play = play
        self.tell = play.events.append

    def serial(self) -> int:
        self.state.serial += 1
        return self.state.serial

    def roll(self, stream: str, sides: int) -> int:
        """From 0. Each purpose has its own stream, so that no decision shifts the incident dice."""
        return self.play.below(stream, sides, public=True)

    @property
    def rolls_a_round(self) -> int:
        return self.options.rolls(self.state.players)

    def rounds_since(self, rolls: int) -> float:
        """Counting the roll that began it, and the present one."""
        return (self.state.rolls - rolls + 1) / self.rolls_a_round
