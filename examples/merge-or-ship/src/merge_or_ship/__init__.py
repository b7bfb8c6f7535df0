"""Merge or Ship: push your luck with unshipped work."""

from shiproom.kit import About, Formats, Game, Option, Preset

from .cards import COMMITS, MOST_PLAYERS, read_pack, unplayable
from .rules import Merge, MergeOrShip, Ship, State, TurnEnded
from .strategy import SMALL_BATCHES, STRATEGY
from .teaching import TEACHING

ROUNDS = Option("rounds", "Rounds", "Everybody has one turn in each.", 6, low=1, high=20)

GAME = Game(
    id="merge-or-ship",
    package=__name__,
    about=About(
        title="Merge or Ship",
        tagline="Merge one more commit, or ship before a bug takes the lot?",
        teaches=("Work is at risk until it ships",),
        fewest=2,
        most=MOST_PLAYERS,
        usual=3,
        credit="The example game of Shiproom.",
    ),
    formats=Formats(state=State, move=Merge | Ship, event=TurnEnded),
    decks=(COMMITS,),
    read_pack=read_pack,
    unplayable=unplayable,
    options=lambda cards: (ROUNDS,),
    presets=(Preset("standard", "Standard", 10, "Six rounds", {}),),
    rules=MergeOrShip,
    strategy=STRATEGY,
    lessons=lambda cards: (SMALL_BATCHES,),
    teaching=TEACHING,
)
