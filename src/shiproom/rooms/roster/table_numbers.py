"""Gives each team of a roster the number of its table."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from itertools import count

from shiproom.rooms.roster.entries import key
from shiproom.rooms.seating_plan import HIGHEST_TABLE
from shiproom.store.records import Player

_NUMBERED = re.compile(r"\D*(\d{1,3})\D*")


def number_teams(
    teams: Sequence[str],
    players: Sequence[Player],
    in_play: Collection[int],
    chosen: Collection[int],
) -> dict[str, int]:
    """The numbers go by the `key` of a team. People without a team have `chosen` some tables."""
    wanted = dict.fromkeys(map(key, teams))
    tables = {team: number for team, number in present_tables(players).items() if team in wanted}
    taken = {*tables.values(), *in_play}
    for team in wanted:
        if team not in tables and (own := _own_number(team)) and own not in taken:
            tables[team] = own
            taken.add(own)
    free = (number for number in count(1) if number not in taken and number not in chosen)
    return {team: tables.get(team) or next(free) for team in wanted}


def _own_number(team: str) -> int | None:
    found = _NUMBERED.fullmatch(team)
    return int(found[1]) if found and 1 <= int(found[1]) <= HIGHEST_TABLE else None


def present_tables(players: Sequence[Player]) -> dict[str, int]:
    """A team's table is the one that most of it wants, since some may have been seated by hand."""
    members = defaultdict(list)
    for one in players:
        if one.team and one.wish:
            members[key(one.team)].append(one.wish)
    everywhere = Counter(wish for wishes in members.values() for wish in wishes)

    def table(team: str, wishes: list[int]) -> int:
        # In a tie, whoever sits with another team is the one who has moved.
        return max(wishes, key=lambda n: (wishes.count(n), n == _own_number(team), -everywhere[n]))

    return {team: table(team, wishes) for team, wishes in members.items()}
