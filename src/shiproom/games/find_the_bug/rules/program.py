"""Project planning, the order of turns, and the program's end."""

from shiproom.engine.game import Result
from shiproom.engine.play import Play
from shiproom.games.find_the_bug.board import ALL_TASKS, GROUPS, PROJECTS, SPACES
from shiproom.games.find_the_bug.cards import Cards, Triple
from shiproom.games.find_the_bug.events import EndTriggered, GameEnded, RoundBegan
from shiproom.games.find_the_bug.options import Options
from shiproom.games.find_the_bug.rules import evaluation, start
from shiproom.games.find_the_bug.rules.table import Table
from shiproom.games.find_the_bug.state import Group, Member, Player, Project, Reason, State


def set_up(cards: Cards, options: Options, players: int, play: Play) -> State:
    projects, budgets, groups = list(cards.projects), list(cards.budgets), list(cards.steering)
    for name, deck in (("projects", projects), ("budgets", budgets), ("steering", groups)):
        play.shuffle(name, deck, public=True)
    program_manager = play.below("program-manager", players, public=True)
    first = (program_manager + 1) % players
    state = State(
        players=[
            Player([Member(seat, cards.manager)], Triple(0, 0, 0), 0, 0) for seat in range(players)
        ],
        projects=[
            Project(card, budget, cards.projects[card].risk, ALL_TASKS)
            for card, budget in zip(projects[:PROJECTS], budgets, strict=False)
        ],
        groups=[Group(card) for card in groups[: len(GROUPS)]],
        spaces=[()] * len(SPACES),
        supply={card.id: card.copies for card in cards.members.values() if card.kind != "manager"},
        goals=dict.fromkeys(cards.goals) if options.goals else {},
        votes={},
        first=first,
        program_manager=program_manager,
        seat=first,
        next_member=players,
    )
    if options.start == "team":
        start.begin(Table(cards, state, play))
    else:
        play.events.append(RoundBegan(1, program_manager))
    return state


def end_turn(table: Table, options: Options) -> None:
    """A round ends with the program manager, who passes the card on and opens the next."""
    state, players = table.state, len(table.state.players)
    if state.reason is None and state.step in ("seat", "group", "agenda", "vote"):
        state.reason = _trigger(state)
        if state.reason:
            table.tell(EndTriggered(state.reason))
    _clear(state)
    if state.seat != state.program_manager:
        state.seat = (state.seat + 1) % players
    elif state.reason or state.round >= options.rounds:
        end(table, state.reason or "round-limit")
    else:
        state.round += 1
        state.program_manager = (state.seat - 1) % players
        table.tell(RoundBegan(state.round, state.program_manager))


def end(table: Table, reason: Reason) -> None:
    state = table.state
    _clear(state)
    state.step, state.reason = "over", reason
    for place, project in enumerate(state.projects):
        if project.evaluation is None and project.tasks != ALL_TASKS:
            evaluation.evaluate(table, place, None)
    table.tell(GameEnded(reason, state.round, tuple(scores(state)), tuple(_winners(state))))


def scores(state: State) -> list[int]:
    return [player.points + player.discs for player in state.players]


def result(state: State) -> Result | None:
    if state.step != "over":
        return None
    return Result(list(scores(state)), _winners(state), state.round, state.reason or "")


def _winners(state: State) -> list[int]:
    ranks = [(one.points + one.discs, len(one.cubes())) for one in state.players]
    return [seat for seat, rank in enumerate(ranks) if rank == max(ranks)]


def _trigger(state: State) -> Reason | None:
    if state.closed() > len(state.players):
        return "projects-closed"
    return "seats-filled" if all(state.spaces) else None


def _clear(state: State) -> None:
    state.step, state.chit, state.draft, state.meeting = "turn", None, None, None
    state.votes.clear()
