"""Folds events into the entries of the log: a turn's work is one, and so is a problem."""

from collections.abc import Sequence
from typing import Any, get_args

from msgspec import Struct

from shiproom.engine.play import Event, Told
from shiproom.games.problems_and_programmers import events as e
from shiproom.games.problems_and_programmers.cards import Cards, Problem
from shiproom.games.problems_and_programmers.state import Code

_TAGS = {event: str(event.__struct_config__.tag) for event in get_args(e.AnyEvent)}
_KINDS = _TAGS | dict.fromkeys((e.Wrote, e.Inspected, e.Fixed, e.Helped), "work")


class Entry(Struct, array_like=True):
    id: str
    kind: str
    """`work`, or else the tag of its first event."""
    events: list[Event]

    def of(self, tag: str) -> list[Any]:
        return [event for event in self.events if _TAGS[type(event)] == tag]

    def work_done(self) -> tuple[int, int, int, int]:
        """The good and the rush cards written, the cards inspected, and the bugs removed."""
        wrote = self.of("wrote")
        rush = sum(event.code.rush for event in wrote)
        fixed = sum(event.gone for event in self.of("fixed"))
        return len(wrote) - rush, rush, len(self.of("inspected")), fixed

    def concerns(self, seat: int | None) -> bool:
        """Whether it says "you" to this reader."""
        event = self.events[0]
        attacked = isinstance(event, e.ProblemHit) and event.attacker == seat
        return attacked or (isinstance(event, e.SeatEvent) and event.seat == seat)

    def problem(self) -> str | None:
        event = self.events[0]
        return event.card if isinstance(event, e.ProblemHit) else None


class Door(Struct):
    """The problems that one kind of failing let in, by name, and the code that they took."""

    theme: str
    names: list[str]
    lost: int


class Tally(Struct):
    written: int
    rushed: int
    lost: int
    bugs_found: int
    bugs_left: int
    problems: int
    doors: list[Door]


def entries(told: Sequence[Told]) -> list[Entry]:
    found: list[Entry] = []
    round_ = None
    previous = None
    for one in told:
        event: Any = one.event
        kind = _KINDS[type(event)]
        if kind == "turn-began":
            previous = None
            if event.round != round_:
                found.append(Entry(one.id, kind, [event]))
            round_ = event.round
        elif kind in ("code-lost", "document-lost") or (kind == "left" and not event.fired):
            # The log may begin in the middle of a problem.
            if previous and previous.kind == "problem-hit":
                previous.events.append(event)
        elif previous and previous.kind == kind and kind in ("work", "documented"):
            previous.events.append(event)
        elif kind not in ("drew", "discarded"):
            found.append(previous := Entry(one.id, kind, [event]))
    return found


def turn_begins(told: Sequence[Told], before: int) -> int:
    """The last such place up to this one, or else 0. From there on, entries fold the same."""
    for index in range(min(before, len(told) - 1), 0, -1):
        if type(told[index].event) is e.TurnBegan:
            return index
    return 0


def round_begins(told: Sequence[Told]) -> int:
    """The place of the latest round's heading."""
    found, latest = 0, None
    for index in range(len(told) - 1, -1, -1):
        if type(event := told[index].event) is e.TurnBegan:
            if latest not in (None, event.round):
                break
            found, latest = index, event.round
    return found


def rounds(log: Sequence[Entry]) -> list[list[Entry]]:
    """Each starts with its heading, but for a round that is cut off."""
    found: list[list[Entry]] = []
    for entry in log:
        if entry.kind == "turn-began" or not found:
            found.append([])
        found[-1].append(entry)
    return found


def worth_a_spot(entry: Entry, seat: int | None) -> bool:
    """Whether the page may hold it up for this reader."""
    if entry.kind == "work":
        return entry.concerns(seat) and any(
            isinstance(one, e.Inspected) and one.code.face == "nasty" for one in entry.events
        )
    return entry.kind == "delivered" or (entry.kind == "problem-hit" and entry.concerns(seat))


def known_bugs(delivery: e.Delivered) -> int:
    """Those in the client's sample that an inspection had already found."""
    sample = zip(delivery.sample, delivery.inspected, strict=True)
    return sum(code.buggy and inspected for code, inspected in sample)


def tally(cards: Cards, log: Sequence[Entry], seat: int, product: Sequence[Code]) -> Tally:
    own = [entry for entry in log if getattr(entry.events[0], "seat", None) == seat]
    events = [event for entry in own for event in entry.events]
    written = [event.code for event in events if isinstance(event, e.Wrote)]
    inspected = [event for event in events if isinstance(event, e.Inspected)]
    doors: dict[str, Door] = {}
    for entry in own:
        for hit in entry.of("problem-hit"):
            problem = cards.problems[hit.card]
            door = doors.setdefault(theme(problem), Door(theme(problem), [], 0))
            door.names.append(problem.name)
            door.lost += len(entry.of("code-lost"))
    return Tally(
        written=len(written),
        rushed=sum(code.rush for code in written),
        lost=sum(isinstance(event, e.CodeLost) for event in events),
        bugs_found=sum(event.code.buggy for event in inspected),
        bugs_left=sum(code.buggy for code in product),
        problems=sum(len(door.names) for door in doors.values()),
        doors=sorted(doors.values(), key=lambda door: (-door.lost, -len(door.names))),
    )


def theme(problem: Problem) -> str:
    fact = problem.criteria[0].fact
    return "unclear" if fact.startswith("unclear") else fact
