"""The sheet that says who won, and what each player's shortcuts cost them."""

from collections import defaultdict
from collections.abc import Iterator

from shiproom.engine.messages import N_, _, listed, ngettext
from shiproom.engine.pages import Region
from shiproom.engine.pages.log import Entry, Log
from shiproom.games.problems_and_programmers import events as e
from shiproom.games.problems_and_programmers.pages.cards import theme
from shiproom.games.problems_and_programmers.pages.context import Table
from shiproom.games.problems_and_programmers.pages.words import counted
from shiproom.games.problems_and_programmers.rules.standings import product

_REASONS = {
    "delivered": N_("The client accepted the product in round {round}."),
    "last-left": N_("Everybody else had shipped a nasty bug and was out in round {round}."),
    "round-limit": N_("The round limit stopped the game in round {round}."),
}
_SEVERAL = N_("The client accepted {n} products, and the fewest bugs decided, in round {round}.")
_FAILINGS = {
    "requirements": N_("Too few requirements"),
    "design": N_("Too little design"),
    "unclear": N_("Unclear documents"),
    "rush": N_("Rush code"),
    "uninspected": N_("Uninspected code"),
    "bugs": N_("Unfixed bugs"),
    "orphaned": N_("Orphaned code"),
    "team": N_("The size of your team"),
    "personality": N_("Difficult programmers"),
    "skill": N_("Your programmers’ skill"),
}


class ResultSheet(Region, frozen=True):
    """Is empty until the game is over."""

    title: str = ""
    reason: str = ""
    won: bool = False
    players: tuple[tuple[str, bool], ...] = ()
    """Each with whether they won."""
    rows: tuple[tuple[str, tuple[object, ...]], ...] = ()
    doors: tuple[tuple[str, str, str], ...] = ()
    """For each failing that let problems in: its icon, what it cost, and the problems' names."""


def result_sheet(table: Table, log: Log) -> ResultSheet:
    if not (result := table.reader.result):
        return ResultSheet("result")
    entries = defaultdict(list)
    for entry in log.entries(table.reader.told):
        if isinstance(entry.event, e.SeatEvent):
            entries[entry.event.seat].append(entry)
    seats = sorted(range(len(result.scores)), key=lambda seat: -result.scores[seat])
    tallies = []
    for seat in seats:
        score: object = _("Won") if seat in result.winners else round(result.scores[seat])
        if table.view.boards[seat].status == "out":
            score = _("Out")
        tallies.append({_("Score"): score, **_tally(table, seat, entries[seat])})
    players = tuple((table.names.who(seat), seat in result.winners) for seat in seats)
    rows = tuple((label, tuple(one[label] for one in tallies)) for label in tallies[0])
    doors = () if table.view.seat is None else tuple(_doors(table, entries[table.view.seat]))
    return ResultSheet("result", *outcome(table), bool(result.winners), players, rows, doors)


def outcome(table: Table) -> tuple[str, str]:
    """Says who won, and why the game ended."""
    result, you = table.reader.result, table.view.seat
    assert result
    others = [table.names.name(seat) for seat in result.winners if seat != you]
    if you not in result.winners:
        title = ngettext("{names} won", "{names} won", len(others), names=listed(others))
    elif you == result.winners[0]:
        title = _("You and {names} won", names=listed(others)) if others else _("You won")
    else:
        title = _("{names} and you won", names=listed(others))
    accepted = sum(board.status == "delivered" for board in table.view.boards)
    if result.reason == "ended":
        reason = table.reader.stopped
    else:
        message = _SEVERAL if accepted > 1 else _REASONS[result.reason]
        reason = _(message, n=accepted, round=result.rounds)
    return title if result.winners else _("Nobody delivered in time"), reason


def _tally(table: Table, seat: int, entries: list[Entry]) -> dict[str, int]:
    board, shown = table.view.boards[seat], table.player(seat).shown
    game = Entry("", tuple(event for entry in entries for event in entry.events))
    return {
        _("Requirements cards"): len(board.requirements),
        _("Design cards"): len(board.design),
        _("Problems suffered"): len(game.of(e.ProblemHit)),
        _("Code written"): len(game.of(e.Wrote)),
        _("Rushed"): sum(one.code.rush for one in game.of(e.Wrote)),
        _("Lost to problems"): len(game.of(e.CodeLost)),
        _("Bugs found"): sum(one.code.buggy for one in game.of(e.Inspected)),
        _("Bugs left in"): sum(code.buggy for code in shown(product(board))),
    }


def _doors(table: Table, entries: list[Entry]) -> Iterator[tuple[str, str, str]]:
    names, lost = defaultdict(list), defaultdict[str, int](int)
    for entry in entries:
        for hit in entry.of(e.ProblemHit):
            problem = table.cards.problems[hit.card]
            names[theme(problem)].append(problem.name)
            lost[theme(problem)] += len(entry.of(e.CodeLost))
    for door in sorted(names, key=lambda door: (-lost[door], -len(names[door]))):
        text = _(
            N_("<b>{failing}</b> let in {problems}, which cost you {code}.")
            if lost[door]
            else N_("<b>{failing}</b> let in {problems}."),
            failing=_(_FAILINGS[door]),
            problems=counted("problems", len(names[door])),
            code=counted("code", lost[door]),
        )
        yield door, text, " · ".join(dict.fromkeys(names[door]))
