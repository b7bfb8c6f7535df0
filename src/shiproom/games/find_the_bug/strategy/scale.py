"""The usual figures of a pack, by which the bot's rules of thumb fit any cards."""

from functools import lru_cache
from statistics import fmean

from shiproom.games.find_the_bug.board import COLUMNS, TASKS, TEST_BOXES
from shiproom.games.find_the_bug.cards import BOXES, FAMILIES, Cards
from shiproom.games.find_the_bug.forecast import Worth

_USUAL_RISK = 3
_USUAL_TESTS = 0.8


class Scale:
    def __init__(self, cards: Cards) -> None:
        self.cards = cards
        faces = [
            face for card in cards.members.values() if card.kind in FAMILIES for face in card.faces
        ]
        cubes = sum(len(face.develops + face.tests) for face in faces)
        self.hand = cubes / len(faces) if faces else 2.0
        """An assignment takes this many cubes."""
        self.chits = sum(face.time + face.cost for face in faces) / cubes if faces else 0.5
        """A cube comes with this many chits."""
        self.priority = fmean(
            getattr(card.priorities, box) for card in cards.steering.values() for box in BOXES
        )
        self.bug_chances = [
            fmean(cards.odds.of_bug(risk, task) for task in range(COLUMNS, TASKS))
            for risk in range(1, len(cards.risks) + 1)
        ]
        each = (COLUMNS + _USUAL_TESTS * TEST_BOXES) * self.chits / 2
        quality = TEST_BOXES * (1 - self.bug_chances[_USUAL_RISK - 1] * (1 - _USUAL_TESTS))
        # Managers keep to a budget as best they can, so no overrun is usual.
        worths = [
            rough_worth(max(0, one.time - each), max(0, one.cost - each), quality - one.quality)
            for one in cards.budgets.values()
        ]
        time, cost, quality = [self.priority * fmean(box) for box in zip(*worths, strict=True)]
        self.cube = max(1.0, (time + cost + quality) / 3)
        """A cube earns this many points at a meeting."""
        # If all bots chased the slightly better of time and cost, they would overrun the other.
        own = (time + cost) / 2, (time + cost) / 2, quality
        self.boxes = {box: (one + self.cube) / 2 for box, one in zip(BOXES, own, strict=True)}


scale_of = lru_cache(maxsize=16)(Scale)


def rough_worth(
    time: float, cost: float, quality: float, spread: float = 0, bonus: int = 0
) -> Worth:
    """Scores in fractions. The chits to come may lean by `spread` towards time or towards cost."""
    gain = quality / 2 + 0.25 if quality > -0.5 else 0.0
    worth = [0.0, 0.0, 0.0]
    for tilt in (-spread, spread):
        results = time + gain + tilt, cost + gain - tilt, quality
        change: float = bonus
        for result in results:
            if result < 0:
                change += 2 * result
        for box, result in enumerate(results):
            if result > 1:
                if result > -change:
                    worth[box] += result + change
            elif result > 0 and change > -1:
                worth[box] += result * (1 + change)
    return worth[0] / 2, worth[1] / 2, worth[2] / 2
