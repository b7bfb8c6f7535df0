"""What the card macros need when there is no table."""

from collections import Counter

from shiproom.games.find_the_bug.board import COLUMNS, PROJECTS
from shiproom.games.find_the_bug.cards import BOXES, Cards


class Gallery:
    boxes = BOXES
    columns = COLUMNS
    places = PROJECTS

    def __init__(self, cards: Cards) -> None:
        self.cards = cards
        self.bugs = {
            tuple(bool(card >> box & 1) for box in range(COLUMNS)): copies
            for card, copies in Counter(cards.bugs).items()
        }
