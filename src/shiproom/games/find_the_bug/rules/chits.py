"""The project manager's own assignment, and spending the chits that it brings."""

from msgspec.structs import replace

from shiproom.engine.play import Move
from shiproom.games.find_the_bug import moves as m
from shiproom.games.find_the_bug.cards import BOXES, Box
from shiproom.games.find_the_bug.events import ChitSpent, ChitsTaken
from shiproom.games.find_the_bug.rules.table import Table
from shiproom.games.find_the_bug.state import Member, Project, State

_TAKE_ONE = [m.TakeChits((box,)) for box in BOXES]
_PICKS = [m.PickChit(box) for box in BOXES]


def manager_moves(manager: Member) -> list[Move]:
    return [m.TakeChits(BOXES)] if manager.flipped else [*_TAKE_ONE]


def take(table: Table, boxes: tuple[Box, ...]) -> bool:
    player = table.player
    table.change(player.team[0].id, busy=True, flipped=True)
    player.chits = replace(player.chits, **{box: getattr(player.chits, box) + 1 for box in boxes})
    table.tell(ChitsTaken(table.state.seat, boxes))
    return True


def spendable(state: State) -> list[Move]:
    held = state.players[state.seat].chits
    if state.chit or not (held.time or held.cost or held.quality):
        return []
    found: list[Move] = []
    for pick in _PICKS:
        if getattr(held, pick.box):
            for project in state.projects:
                if is_target(project, pick.box):
                    found.append(pick)
                    break
    return found


def targets(state: State, box: Box) -> list[int]:
    return [place for place, project in enumerate(state.projects) if is_target(project, box)]


def is_target(project: Project, box: Box) -> bool:
    return project.evaluation is None and (box == "quality" or getattr(project, box) != 0)


def with_chit(project: Project, box: Box) -> Project:
    return replace(project, **{box: getattr(project, box) + (1 if box == "quality" else -1)})


def spend(table: Table, place: int) -> bool:
    state, player, box = table.state, table.player, table.state.chit
    assert box
    state.projects[place] = with_chit(state.projects[place], box)
    player.chits = replace(player.chits, **{box: getattr(player.chits, box) - 1})
    state.step = "turn"
    table.tell(ChitSpent(state.seat, box, place))
    return False
