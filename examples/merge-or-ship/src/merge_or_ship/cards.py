"""The pack: one sheet of commits."""

from msgspec import Struct

from shiproom.kit import Deck, PackReader

MOST_PLAYERS = 4
COMMITS = Deck(
    "commits",
    "The deck, with one row for each card.",
    {
        "id": "A name that no other row has. Use a-z, 0-9 and hyphens.",
        "title": "What the card says.",
        "points": "What it is worth once shipped, from 1 to 9. A card with 0 is a bug.",
    },
)


class Commit(Struct, frozen=True):
    title: str
    points: int

    @property
    def bug(self) -> bool:
        return self.points == 0


Cards = dict[str, Commit]


def read_pack(reader: PackReader) -> Cards:
    return {
        row.id(): Commit(row.text("title"), row.number("points", 0, 9))
        for row in reader.rows(COMMITS)
    }


def unplayable(cards: Cards) -> list[str]:
    # Each other branch can hold one bug. With one more in the deck, the deck never runs out.
    if sum(card.bug for card in cards.values()) < MOST_PLAYERS:
        return [f"The deck needs at least {MOST_PLAYERS} bugs, which are cards with 0 points."]
    return []
