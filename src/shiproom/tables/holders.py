"""Works out who held each seat of a table, and which of the seat's moves fell in whose time."""

import threading
from collections import Counter, OrderedDict
from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import astuple, replace
from sqlalchemy import Connection

from shiproom.engine.errors import BadSave
from shiproom.store.queries import exports, rooms, spells
from shiproom.store.queries.exports import MoveTrace
from shiproom.store.records import Spell, TableRow
from shiproom.tables.occupants import Occupant, bot_label

_MOST_KEPT = 5000


class Holder(Struct, frozen=True):
    """A person in all her spells in one seat, or the bot that had it while nobody did."""

    player: int | None
    from_at: float | None
    until_at: float | None
    """It is None for somebody who is still there, or was at the end."""
    own: int
    taken_back: int
    by_partner: int
    by_bots: int
    by_timers: int
    forced: int
    has_result: bool
    """The seat's result is hers too, since she made a move there or held it throughout."""
    resting: bool = False

    @property
    def by_people(self) -> bool:
        """A seat that a bot stood in for goes by its moves."""
        people, others = self.own + self.by_partner, self.by_bots + self.by_timers
        return self.player is not None and (people >= others or (people > 0 and not self.resting))


class SeatHistory(Struct, frozen=True):
    holders: list[Holder]
    """People are in the order in which they came, and a bot is last."""
    by_people: int
    by_stand_ins: int
    """Bots and timers made this many of its moves."""
    counted: bool = True
    """It is false if the table is damaged, and then every count is 0."""


_kept: OrderedDict[object, list[SeatHistory]] = OrderedDict()
_lock = threading.Lock()


def histories(
    db: Connection, table: TableRow, size: int, sat: Sequence[Spell]
) -> list[SeatHistory]:
    """`sat` is the table's spells. A table's moves are read again only after it has changed."""
    key = table.id, table.version, *map(astuple, sat)
    if (found := _kept.get(key)) is None:
        try:
            found = _at_table(size, sat, exports.traces(db, table))
        except BadSave:
            return [replace(one, counted=False) for one in _at_table(size, sat, [])]
        with _lock:
            _kept[key] = found
            if len(_kept) > _MOST_KEPT:
                _kept.popitem(last=False)
    return found


def seat_label(seat: int, held: Sequence[Holder], labels: Mapping[int, str]) -> str:
    """Names those whose result it is, and the bot if it was left with the seat."""
    named = [labels[one.player] for one in held if one.player and one.has_result]
    stayed = any(one.player and one.until_at is None for one in held)
    if not named or (not stayed and any(one.player is None and one.by_bots for one in held)):
        named.append(bot_label(seat))
    return " & ".join(named)


def credited(db: Connection, table: TableRow, last: list[Occupant]) -> list[Occupant]:
    """Relabels the last occupants of a finished table, if any of its seats changed hands."""
    sat = spells.at_table(db, table.id)
    if all(one.from_move == 0 and one.until_move is None for one in sat):
        return last
    held = histories(db, table, len(last), sat)
    labels = rooms.labels(db, {one.player for one in sat})
    return [
        replace(one, label=seat_label(at, held[at].holders, labels)) for at, one in enumerate(last)
    ]


def _at_table(size: int, sat: Sequence[Spell], moves: Sequence[MoveTrace]) -> list[SeatHistory]:
    by_seat: dict[int | None, list[MoveTrace]] = {at: [] for at in range(size)}
    for move in moves:
        by_seat.setdefault(_counted_at(move, sat), []).append(move)
    return [_at_seat([one for one in sat if one.seat == at], by_seat[at]) for at in range(size)]


def _counted_at(move: MoveTrace, sat: Sequence[Spell]) -> int | None:
    """A choice that a person made on a bot's turn counts at her own seat."""
    hers = [one.seat for one in sat if one.player == move.player and _falls_in(move, [one])]
    return hers[0] if hers and move.seat not in hers else move.seat


def _at_seat(sat: Sequence[Spell], moves: Sequence[MoveTrace]) -> SeatHistory:
    found = []
    for player in dict.fromkeys(one.player for one in sat):
        hers = [one for one in sat if one.player == player]
        within = [one for one in moves if one.player == player or _falls_in(one, hers)]
        ends = [one.until_at for one in hers if one.until_at is not None]
        until_at = max(ends) if len(ends) == len(hers) else None
        throughout = until_at is None and len(within) == len(moves)
        holder = _holder(player, min(one.from_at for one in hers), until_at, within)
        resting = until_at is not None or any(one.resting for one in hers)
        found.append(replace(holder, has_result=throughout or holder.own > 0, resting=resting))
    unheld = [one for one in moves if not _falls_in(one, sat)]
    bot = _holder(None, None, None, unheld)
    if bot.by_bots or not any(one.has_result for one in found):
        found.append(bot)
    total = _holder(None, None, None, moves)
    return SeatHistory(found, total.by_partner, total.by_bots + total.by_timers)


def _falls_in(move: MoveTrace, sat: Iterable[Spell]) -> bool:
    return any(
        one.from_move <= move.number and (one.until_move is None or move.number < one.until_move)
        for one in sat
    )


def _holder(
    player: int | None, from_at: float | None, until_at: float | None, moves: Sequence[MoveTrace]
) -> Holder:
    own = Counter(one.kind for one in moves if player and one.player == player)
    made = Counter(one.made_by for one in moves if one.kind == "move")
    return Holder(
        player,
        from_at,
        until_at,
        own=own["move"],
        taken_back=own["undo"],
        by_partner=made["person"] - own["move"],
        by_bots=made["bot"],
        by_timers=made["timer"],
        forced=made["auto"],
        has_result=True,
    )
