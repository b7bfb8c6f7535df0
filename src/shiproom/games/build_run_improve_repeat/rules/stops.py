"""Says when a table that plays itself has to stop for its people. No rule depends on this."""

from shiproom.engine.game import Choice
from shiproom.games.build_run_improve_repeat.moves import AcceptRisk, CutCorner, FixIt
from shiproom.games.build_run_improve_repeat.options import Options
from shiproom.games.build_run_improve_repeat.rules import work
from shiproom.games.build_run_improve_repeat.rules.table import Table
from shiproom.games.build_run_improve_repeat.rules.track import find_batch
from shiproom.games.build_run_improve_repeat.state import State

# In the time of a bot's move: how long play waits while a moment is on the screen.
GLANCE = 3
READING = 9


def after_incident(table: Table) -> None:
    state = table.state
    if all_rolled(table.options, state):
        table.play.linger = 0
    else:
        table.play.linger = READING
        table.play.notable |= _can_buy(table) or needs_planning(state)


def all_rolled(options: Options, state: State) -> bool:
    """After the last roll of the game, no answer can change the result."""
    return state.incident_rolls == options.rounds


def after_vulnerability(table: Table) -> None:
    """It is the only warning of a breach, so the team gets the time to act on it."""
    table.play.notable |= _can_buy(table)


def after_release(table: Table) -> None:
    """New money is a reason to shop, but once a round is enough."""
    state = table.state
    earlier = [line for line in state.ledger[-12:] if line.round == state.round]
    first = sum(line.what == "release" for line in earlier) == 1
    table.play.linger = max(table.play.linger, GLANCE)
    table.play.notable |= (first and _can_buy(table)) or needs_planning(state)


def after_purchase(table: Table) -> None:
    """The team has bought its basket."""
    table.play.linger = READING if table.state.step == "setup" else 1
    table.play.notable = table.state.step != "setup" and needs_planning(table.state)
    table.play.settled = True


def needs_planning(state: State) -> bool:
    """Says whether debt waits to be scheduled, or improvements for somebody to build them."""
    return any(
        (token.role == "debt" and not token.scheduled) or (token.activity and not state.dedicated)
        for token in state.loose
    )


def choice(options: Options, state: State, seat: int) -> Choice | None:
    if state.vote or seat != state.seat:
        return None
    if state.step == "accept":
        risks = () if all_rolled(options, state) else state.undecided
        return Choice(("risk",), (FixIt(), *map(AcceptRisk, risks)))
    if state.step != "spend":
        return None
    moves, names = work.moves(state), []
    for move in moves:
        if isinstance(move, CutCorner) and (batch := find_batch(state, move.work)):
            names += ["corner", *["rushed-corner"] * any(one.rushed for one in batch.tokens)]
    if any(token.accepted for token in state.loose):
        names.append("accepted-risk")
    return Choice(tuple(names), tuple(moves)) if names else None


def _can_buy(table: Table) -> bool:
    balance = table.state.balance
    return any(card.price <= balance for card in table.catalogue.shelf(table.state, ()).for_sale)
