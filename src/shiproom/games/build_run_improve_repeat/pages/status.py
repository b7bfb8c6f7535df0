"""What is open on the board, such as a rush or a debt, and the panels beside it."""

from collections.abc import Iterator

from msgspec.structs import replace

from shiproom.engine.messages import N_, _, cached, ngettext, sentences
from shiproom.engine.pages import Region, ViewModel
from shiproom.engine.pages.controls import MoveButton
from shiproom.games.build_run_improve_repeat.autopilots import ACCEPTED_RISKS, CORNERS
from shiproom.games.build_run_improve_repeat.pages.buttons import Strip, setting, switch
from shiproom.games.build_run_improve_repeat.pages.context import Table
from shiproom.games.build_run_improve_repeat.pages.wording import kinds
from shiproom.games.build_run_improve_repeat.pages.wording.events import rush_terms
from shiproom.games.build_run_improve_repeat.pages.wording.risks import every_costs, next_costs
from shiproom.games.build_run_improve_repeat.rules.releases import (
    AGING_FROM,
    REFACTOR_EVERY,
    REVENUE,
    RUSH_BONUS,
    can_fail,
)


class Notices(Region, frozen=True):
    strips: tuple[Strip, ...]
    key: bool = False
    """Whether the marks on the road are explained."""


class Extras(Region, frozen=True):
    """Holds the buttons that lie on the board: the backs, and the switch for corners."""

    corners: str
    """It is the body that flips the switch, and is empty for whoever has no say."""
    asking: bool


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


def notices(table: Table) -> Notices:
    if table.reader.result:
        return Notices("notices", ())
    strips = (*_rush(table), *_debts(table), *_accepted(table), *_unbuilt(table), *_aging(table))
    in_the_bar = {one.id for one in to_plan(table)}
    shown = tuple([one for one in strips if one.id not in in_the_bar])
    return Notices("notices", shown, table.board.step == "setup")


def to_plan(table: Table) -> tuple[Strip, ...]:
    """Gives the one matter that the bar asks about while play has stopped, if there is any."""
    if table.step != "paused":
        return ()
    unbuilt = () if table.board.dedicated else _unbuilt(table)
    return (*unbuilt, *[one for one in _debts(table) if one.id.startswith("debt")])[:1]


def extras(table: Table) -> Extras:
    asking = CORNERS.id in table.reader.autopilots
    seated = table.seat is not None and not table.reader.result
    return Extras("extras", setting(CORNERS, not asking) if seated else "", asking)


def status(table: Table) -> Status:
    board = table.board
    crew = tuple([_member(table, seat) for seat in range(board.players)])
    return Status(
        "status", crew, _pawn(board.features, can_fail(table.options, board, board.features))
    )


def _rush(table: Table) -> Iterator[Strip]:
    if rush := table.board.rush:
        terms = rush_terms(rush.rounds)
        if rush.last_roll == table.board.rolls:
            terms = _("This is the last roll for the bonus.")
        elif rush.last_roll is not None:
            terms = ngettext(
                "This batch has less than {n} round left to earn {pay} a feature.",
                "This batch has less than {n} rounds left to earn {pay} a feature.",
                (rush.last_roll - table.board.rolls) // table.options.rolls(table.board.players)
                + 1,
                pay=REVENUE + RUSH_BONUS,
            )
        yield Strip("rush", "rush", sentences(_("<b>Rush.</b>"), terms))


def _debts(table: Table) -> Iterator[Strip]:
    """Tokens of one type are alike, and so share a line."""
    debts = [token for token in table.board.loose if token.role == "debt"]
    for token in dict.fromkeys(replace(token, id=0, since=0) for token in debts):
        kind = kinds.kind_of(token)
        name = _("<b>Debt: old code.</b>")
        if not token.refactoring:
            name = _("<b>Debt ({kind}).</b>", kind=_(kinds.NOUN[kind]))
        if token.scheduled:
            id, label = "repaying", _("Do not repay")
            text = sentences(name, _("The next batch repays it, in place of a feature."))
        else:
            id, label = "debt", _("Repay")
            fails = _("Every release can cause an incident.") if token.refactoring else ""
            price = _("Repay costs no credits, but the work of one feature.")
            text = sentences(name, next_costs(table.board, kind), fails, price)
        id = f"{id}-{kind}{'-refactoring' * token.refactoring}"
        move = table.offer("schedule", kind, token.refactoring, not token.scheduled)
        yield Strip(id, kind, text, MoveButton(f"{id}-button", label, move) if move else None)


def _accepted(table: Table) -> Iterator[Strip]:
    accepted = dict.fromkeys(kinds.kind_of(token) for token in table.board.loose if token.accepted)
    if accepted:
        risks = [every_costs(table.board, kind) for kind in accepted]
        asks = table.seat is not None and ACCEPTED_RISKS.id not in table.reader.autopilots
        button = switch("fix-accepted", _("Fix it"), ACCEPTED_RISKS, True) if asks else None
        text = sentences(_("<b>Accepted risk.</b>"), *risks)
        yield Strip("accepted", next(iter(accepted)), text, button)


def _aging(table: Table) -> Iterator[Strip]:
    """Warns before the first release that can fail. A refactoring debt has its own warning."""
    board = table.board
    done = board.features % REFACTOR_EVERY
    coming = max(
        board.track.batch_size, *board.track.gates, *[len(b.tokens) for b in board.batches]
    )
    if table.options.change_failure == "always":
        yield Strip("aging", "bug", _("Every release can cause an incident."))
    elif done + coming >= AGING_FROM and not any(one.refactoring for one in board.open_tokens()):
        said = N_("<b>Your code is getting old.</b> Soon, delivering can cause an incident.")
        if done + 1 >= AGING_FROM:
            said = N_("<b>Your code is old.</b> Each time you deliver, an incident can happen.")
        yield Strip("aging", "bug", _(said))


def _unbuilt(table: Table) -> tuple[Strip, ...]:
    board = table.board
    if not (n := sum(token.role == "improvement" for token in board.loose)):
        return ()
    waiting = ngettext(
        "<b>{n} paid improvement is not built yet.</b>",
        "<b>{n} paid improvements are not built yet.</b>",
        n,
    )
    building = table.seat in board.dedicated
    mine = N_("Your rolls go to improvements.") if building else N_("Your rolls go to features.")
    label = _("Features first") if building else _("Build first")
    move = table.offer("dedicate", not building)
    text = sentences(waiting, "" if table.seat is None else _(mine))
    return (
        Strip(
            "unbuilt", "improvement", text, MoveButton("dedicate", label, move) if move else None
        ),
    )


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
    aging = _("From {features} on, a release can cause an incident.", features=lap + AGING_FROM)
    due = _("At {features}, old code needs cleaning up.", features=lap + REFACTOR_EVERY)
    outlook = sentences(_("Every release can cause an incident.") if failing else aging, due)
    return Pawn(features, tuple(cells), outlook)
