"""The notices above the track, and the panels beside it: the team, the pawn and the basket."""

from shiproom.engine.messages import _, cached, ngettext, sentences
from shiproom.engine.pages import Region, ViewModel
from shiproom.engine.play import Move
from shiproom.games.build_run_improve_repeat import moves as m
from shiproom.games.build_run_improve_repeat.pages import kinds
from shiproom.games.build_run_improve_repeat.pages.context import Table
from shiproom.games.build_run_improve_repeat.pages.shop import BasketItem
from shiproom.games.build_run_improve_repeat.rules.releases import (
    AGING_FROM,
    REFACTOR_EVERY,
    can_fail,
)


class Notices(Region, frozen=True):
    rush: str
    debts: tuple[tuple[str, m.Schedule], ...]
    dedicate: Move | None


class Member(ViewModel, frozen=True):
    name: str
    active: bool
    purse: int | None


class Pawn(ViewModel, frozen=True):
    features: int
    cells: tuple[tuple[bool, str], ...]
    """For each feature up to the next refactoring: whether it is delivered, and its class."""
    outlook: str


class Status(Region, frozen=True):
    crew: tuple[Member, ...]
    pawn: Pawn
    basket: tuple[BasketItem, ...]


def notices(table: Table) -> Notices:
    debts = [
        (_("Refactoring") if move.refactoring else _(kinds.LABEL[move.kind]), move)
        for move in table.reader.moves_of(m.Schedule)
    ]
    building = any(token.activity for token in table.board.loose)
    dedicate = table.offer("dedicate", table.seat not in table.board.dedicated)
    return Notices("notices", _rush(table), tuple(debts), dedicate if building else None)


def status(table: Table, basket: tuple[BasketItem, ...]) -> Status:
    board = table.board
    crew = tuple([_member(table, seat) for seat in range(board.players)])
    pawn = _pawn(board.features, can_fail(table.options, board, board.features))
    return Status("status", crew, pawn, basket)


def _rush(table: Table) -> str:
    rush = table.board.rush
    if not rush or table.reader.result:
        return ""
    if rush.last_roll is None:
        return ngettext(
            "{n} round for the next batch", "{n} rounds for the next batch", rush.rounds
        )
    return ngettext("{n} more roll", "{n} more rolls", rush.last_roll - table.board.rolls)


def _member(table: Table, seat: int) -> Member:
    name = table.names.who(seat)
    return Member(
        name=_("{name} (away)", name=name) if seat in table.reader.away else name,
        active=seat in table.reader.waiting,
        purse=table.board.purse(seat) if table.board.divided else None,
    )


@cached(500)
def _pawn(features: int, failing: bool) -> Pawn:
    lap = features - features % REFACTOR_EVERY
    cells = [
        (lap + n <= features, "due" if n == REFACTOR_EVERY else "old" if n >= AGING_FROM else "")
        for n in range(1, REFACTOR_EVERY + 1)
    ]
    aging = _("From {features} on, a release can fail.", features=lap + AGING_FROM)
    due = _("At {features} the system needs refactoring.", features=lap + REFACTOR_EVERY)
    outlook = sentences(_("Every release can fail.") if failing else aging, due)
    return Pawn(features, tuple(cells), outlook)
