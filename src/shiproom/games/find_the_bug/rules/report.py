"""Report Status, and the go/no-go meeting. A move that ends the turn gives True."""

from msgspec.structs import replace

from shiproom.engine.play import Move
from shiproom.games.find_the_bug import events as e
from shiproom.games.find_the_bug import moves as m
from shiproom.games.find_the_bug.board import SPACES
from shiproom.games.find_the_bug.cards import Cards, Goal
from shiproom.games.find_the_bug.rules import evaluation
from shiproom.games.find_the_bug.rules.table import Table
from shiproom.games.find_the_bug.state import Meeting, Member, Player, State

SITS = tuple(m.Sit(space) for space in range(len(SPACES)))


def is_leaving(cards: Cards, member: Member) -> bool:
    limit = member.face(cards).limit
    return limit is not None and len(member.cubes) > limit


def may_add_disc(player: Player) -> bool:
    return player.discs < sum([len(member.cubes) for member in player.team])


def meets(player: Player, goal: Goal) -> bool:
    places = [cube.project for cube in player.cubes() if cube.project in goal.projects]
    return len(places) >= goal.cubes and len(set(places)) == len(goal.projects)


def report(table: Table) -> bool:
    state, player = table.state, table.player
    left = tuple([one for one in player.team if one.cubes and is_leaving(table.cards, one)])
    for member in left:
        table.dismiss(member)
        table.change(player.team[0].id, cubes=player.team[0].cubes + member.cubes)
    player.team[:] = [replace(one, busy=False) if one.busy else one for one in player.team]
    table.tell(e.Reported(state.seat, left))
    for name, owner in state.goals.items():
        if owner is None and meets(player, goal := table.cards.goals[name]):
            state.goals[name] = state.seat
            player.points += goal.points
            table.tell(e.GoalMet(state.seat, name, goal.points))
    state.step = "seat"
    if may_add_disc(player) and any(len(discs) < 2 for discs in state.spaces):
        return False
    return offer_meeting(table)


def seat_moves(state: State) -> list[Move]:
    if empty := [move for move, discs in zip(SITS, state.spaces, strict=True) if not discs]:
        return list(empty)
    return [*(move for move in SITS if len(state.spaces[move.space]) == 1), m.Done()]


def sit(table: Table, space: int) -> bool:
    state = table.state
    state.spaces[space] += (state.seat,)
    table.player.discs += 1
    table.tell(e.Seated(state.seat, space))
    return offer_meeting(table)


def groups_to_call(state: State, seat: int) -> list[int]:
    return [
        place
        for place, group in enumerate(state.groups)
        if not group.closed and state.is_full(place) and seat in state.discs_at(place)
    ]


def projects_to_call(state: State, seat: int) -> list[int]:
    held = {cube.project for member in state.players[seat].team for cube in member.cubes}
    return [place for place in sorted(held) if state.projects[place].evaluation is None]


def offer_meeting(table: Table) -> bool:
    state = table.state
    groups = groups_to_call(state, state.seat)
    if not groups or not projects_to_call(state, state.seat):
        return True
    state.step, state.meeting = ("group", None) if groups[1:] else ("agenda", Meeting(groups[0]))
    return False


def meeting_moves(state: State) -> list[Move]:
    groups = groups_to_call(state, state.seat)
    if state.step == "group":
        return [*map(m.Convene, groups), m.Done()]
    calls = map(m.Call, projects_to_call(state, state.seat))
    return [*calls, m.Cancel(), m.Done()] if groups[1:] else [*calls, m.Done()]


def call(table: Table, project: int) -> bool:
    state = table.state
    assert state.meeting
    state.step, state.meeting = "vote", Meeting(state.meeting.group, project)
    table.tell(e.MeetingCalled(state.seat, state.meeting.group, project))
    return decides_alone(state.discs_at(state.meeting.group), state.seat) and _count(table)


def decides_alone(discs: list[int], caller: int) -> bool:
    """The caller wins a tie, so with half of the votes nobody else is asked."""
    return 2 * discs.count(caller) >= len(discs)


def vote(table: Table, seat: int, go: bool) -> bool:
    table.play.final = True
    table.state.votes[seat] = go
    return len(table.state.votes) >= len(table.state.voters()) and _count(table)


def _count(table: Table) -> bool:
    state = table.state
    assert state.meeting and state.meeting.project is not None
    group, project = state.meeting.group, state.meeting.project
    discs = sorted(state.discs_at(group))
    yes = tuple(seat for seat in discs if seat == state.seat or state.votes.get(seat))
    no = tuple(seat for seat in discs if seat in state.votes and seat not in yes)
    go = len(yes) >= len(no)
    disc = not go and may_add_disc(table.player)
    table.tell(e.VotesCounted(state.seat, group, project, yes, no, go, disc))
    if go:
        evaluation.evaluate(table, project, group)
    elif disc:
        card = state.groups[group]
        state.groups[group] = replace(card, discs=(*card.discs, state.seat))
        table.player.discs += 1
    return True
