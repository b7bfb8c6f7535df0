"""What the rules have at hand while they carry out a move."""

from msgspec.structs import replace

from shiproom.engine.play import Event, Play
from shiproom.games.find_the_bug.cards import Cards
from shiproom.games.find_the_bug.state import Cube, Member, State


class Table:
    __slots__ = ("cards", "play", "player", "state")

    def __init__(self, cards: Cards, state: State, play: Play) -> None:
        self.cards = cards
        self.state = state
        self.play = play
        self.player = state.players[state.seat]
        """Whose turn it is."""

    def tell(self, event: Event) -> None:
        self.play.events.append(event)

    def change(self, member: int, **fields: object) -> Member:
        index = self.player.index(member)
        self.player.team[index] = changed = replace(self.player.team[index], **fields)
        return changed

    def hire(self, card: str, flipped: bool, busy: bool, cubes: tuple[Cube, ...] = ()) -> Member:
        member = Member(self.state.next_member, card, flipped, busy, cubes)
        self.state.next_member += 1
        self.state.supply[card] -= 1
        self.player.team.append(member)
        return member

    def dismiss(self, member: Member) -> None:
        """The caller finds its cubes a new home."""
        del self.player.team[self.player.index(member.id)]
        self.state.supply[member.card] += 1
