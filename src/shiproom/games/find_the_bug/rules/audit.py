"""Counts the components, to show that none is ever lost or doubled."""

from collections import Counter

from shiproom.games.find_the_bug.board import GROUPS, PROJECTS, SPACES, TASKS
from shiproom.games.find_the_bug.cards import Cards
from shiproom.games.find_the_bug.rules import start
from shiproom.games.find_the_bug.state import State


def miscounts(cards: Cards, state: State) -> list[str]:
    laid = len(state.projects), len(state.groups), len(state.spaces)
    if laid != (PROJECTS, len(GROUPS), len(SPACES)):
        return ["The table has the wrong number of projects, steering groups or spaces."]
    if not _fits(cards, state):
        return ["A card or a score on the table does not fit the pack and the seats."]
    faults = []
    members = [member for player in state.players for member in player.team]
    owned = Counter(member.card for member in members) + Counter(state.supply)
    printed = Counter({card.id: card.copies for card in cards.members.values()})
    printed[cards.manager] = len(state.players)
    if owned != printed or min(state.supply.values(), default=0) < 0:
        faults.append("The member cards are not those of the pack.")
    if len({member.id for member in members}) != len(members):
        faults.append("Two members have the same number.")
    if not faults and state.step == "team" and not _can_pick(cards, state):
        faults.append("It waits for a manager who has nobody to pick.")
    held = Counter(cube.project for member in members for cube in member.cubes)
    for place, project in enumerate(state.projects):
        if project.tasks.bit_count() + held[place] != TASKS:
            faults.append(f"Project {place + 1} does not have its {TASKS} cubes.")
    discs = Counter(seat for space in state.spaces for seat in space)
    discs.update(seat for group in state.groups for seat in group.discs)
    for seat, player in enumerate(state.players):
        if not discs[seat] == player.discs <= len(player.cubes()):
            faults.append(f"Seat {seat} has the wrong number of discs.")
        earned = sum(one.evaluation.points[seat] for one in state.projects if one.evaluation)
        earned += sum(cards.goals[goal].points for goal, by in state.goals.items() if by == seat)
        if earned != player.points:
            faults.append(f"Seat {seat} has points that no project or goal gave.")
    return faults


def _can_pick(cards: Cards, state: State) -> bool:
    seats = range(len(state.players))
    return state.seat in seats and state.first in seats and bool(start.picks(cards, state))


def _fits(cards: Cards, state: State) -> bool:
    """A saved match can hold anything, and the counts and the rules look all of this up."""
    return (
        all(group.card in cards.steering for group in state.groups)
        and all(goal in cards.goals for goal in state.goals)
        and all(
            one.card in cards.projects
            and one.budget in cards.budgets
            and 1 <= one.risk <= len(cards.risks)
            and (one.evaluation is None or len(one.evaluation.points) == len(state.players))
            for one in state.projects
        )
        and all(
            one.card in cards.members and one.flipped < len(cards.members[one.card].faces)
            for player in state.players
            for one in player.team
        )
    )
