"""What the card macros need when there is no table."""

from shiproom.games.build_run_improve_repeat.activities import ACTIVITIES, CADENCE, STAGES
from shiproom.games.build_run_improve_repeat.cards import Cards


class Gallery:
    activities = ACTIVITIES
    stages = STAGES
    cadence = CADENCE

    def __init__(self, cards: Cards) -> None:
        self.cards = cards
