"""Works out what saving a list would do: who is who, who goes, and which table a team gets."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence

from msgspec import Struct

from shiproom.rooms.roster.entries import Entry, key
from shiproom.store.records import Player


class Changes(Struct):
    known: dict[int, Player]
    """The person at this place in the list is already this player. The others are new."""
    merged: dict[int, Player]
    """The person at this place joined by name, and gets the links of this absent twin."""
    dropped: list[Player]
    """They are absent, and not on the new list."""
    staying: list[Player]
    """They are not on the new list, but have come."""
    tables: dict[str, int]
    """The tables' numbers go by the `key` of a team."""


def compare(entries: Sequence[Entry], everybody: Sequence[Player]) -> Changes:
    players = [one for one in everybody if one.removed_at is None]
    listed = [one for one in players if one.on_roster]
    known = _recognise(entries, listed)
    found = {one.id for one in known.values()}
    gone = [one for one in listed if one.id not in found]

    merged = {}
    joined = _by_name([one for one in players if not one.on_roster])
    rows = Counter(key(entry.name) for entry in entries)
    for place, entry in enumerate(entries):
        namesakes, before = joined[key(entry.name)], known.get(place)
        if len(namesakes) == rows[key(entry.name)] == 1 and (before is None or before.absent):
            known[place] = namesakes[0]
            if before:
                merged[place] = before

    staying = [one for one in gone if not one.absent]
    teams = dict.fromkeys([key(one.team) for one in entries] + [key(one.team) for one in staying])
    tables = {team: number for number, team in enumerate(filter(None, teams), start=1)}
    return Changes(known, merged, [one for one in gone if one.absent], staying, tables)


def _recognise(entries: Sequence[Entry], listed: Sequence[Player]) -> dict[int, Player]:
    """Pairs the two lists off, by the surest sign first."""
    signs: tuple[Callable[[Entry | Player], object], ...] = (
        lambda one: (key(one.name), key(one.reference), key(one.team)),
        lambda one: one.reference and (key(one.name), key(one.reference)),
        lambda one: _personal(one.reference) and key(one.reference),
        lambda one: (key(one.name), key(one.team)),
        lambda one: key(one.name),
    )
    known: dict[int, Player] = {}
    for sign in signs:
        taken = {one.id for one in known.values()}
        free = defaultdict(list)
        # Of two who cannot be told apart, the one who has come keeps the place.
        for player in sorted(listed, key=lambda one: one.absent):
            if player.id not in taken and sign(player):
                free[sign(player)].append(player)
        for place, entry in enumerate(entries):
            fitting = [one for one in free[sign(entry)] if not _strangers(entry, one)]
            if fitting and place not in known:
                known[place] = fitting[0]
                free[sign(entry)].remove(fitting[0])
    return known


def _personal(reference: str | None) -> bool:
    """A column headed ID may only number the rows, and those numbers pass to other people."""
    return len(reference or "") > 3


def _strangers(entry: Entry, player: Player) -> bool:
    """People with different addresses or student numbers must not get each other's links."""
    new, old = key(entry.reference), key(player.reference)
    return _personal(new) and _personal(old) and new != old and ("@" in new) == ("@" in old)


def _by_name(players: Sequence[Player]) -> dict[str, list[Player]]:
    found = defaultdict(list)
    for player in players:
        found[key(player.name)].append(player)
    return found
