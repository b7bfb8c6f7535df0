"""Recruiting, training and coaching, by oneself or through a member who does it better."""

from functools import lru_cache

from msgspec.structs import replace

from shiproom.engine.play import Move
from shiproom.games.find_the_bug import moves as m
from shiproom.games.find_the_bug.cards import (
    COACHABLE,
    HELPERS,
    SPECIALISTS,
    TEAMS,
    TRAINABLE,
    Cards,
    Face,
)
from shiproom.games.find_the_bug.events import Recruited, Trained
from shiproom.games.find_the_bug.rules.table import Table
from shiproom.games.find_the_bug.state import Draft, Member, State


class Market:
    """The moves that recruit each card, made once for a pack."""

    def __init__(self, cards: Cards) -> None:
        every = [one for one in cards.members.values() if one.kind not in {"manager", *TEAMS}]
        self._anybody = [m.Recruit(one.id) for one in every if one.kind not in SPECIALISTS]
        juniors = [move for move in self._anybody if cards.members[move.card].kind not in HELPERS]
        seniors = [
            m.Recruit(one.id, len(one.faces) > 1)
            for one in every
            if len(one.faces) > 1 or one.kind in SPECIALISTS
        ]
        self._offers = juniors, juniors + seniors

    def alone(self, state: State) -> list[Move]:
        supply = state.supply
        return [move for move in self._anybody if supply[move.card]]

    def by_recruiter(self, state: State, seniors: bool) -> list[m.Recruit]:
        supply = state.supply
        return [move for move in self._offers[seniors] if supply[move.card]]

    def has_offer(self, state: State, seniors: bool) -> bool:
        for move in self._offers[seniors]:  # noqa: SIM110
            if state.supply[move.card]:
                return True
        return False


market = lru_cache(maxsize=16)(Market)


def recruit(table: Table, move: m.Recruit) -> bool:
    state, card = table.state, table.cards.members[move.card]
    member = table.hire(move.card, move.flipped, busy=card.kind not in HELPERS)
    draft = state.draft
    table.tell(Recruited(state.seat, member, table.player.member(draft.member) if draft else None))
    if not draft:
        return True
    if draft.begun or move.flipped or card.kind in SPECIALISTS:
        return finish(table, draft)
    # A junior finds the second recruit as a junior too.
    table.change(draft.member, busy=True)
    state.draft = replace(draft, begun=True)
    return False


def finish(table: Table, draft: Draft) -> bool:
    """A recruiter or trainer has done all that she is going to."""
    _use(table, draft)
    return True


def lessons(cards: Cards, state: State, member: Member, by: Face | None) -> list[Move]:
    """What an idle member can be trained or coached into: by a trainer, a coach, or nobody."""
    found: list[Move] = []
    if by is None and not member.cubes:
        return found
    face = member.face(cards)
    if _is_trainable(cards, member) and (by is None or by.kind == "trainer"):
        found.append(m.Train(member.card))
        if face.kind in COACHABLE:
            found += [m.Train(one) for one in cards.specialists[face.family] if state.supply[one]]
    needed = cubes_to_coach(by)
    if face.kind in COACHABLE and len(member.cubes) >= needed and not (by and by.kind == "trainer"):
        for partner in _coachable(cards, state, needed):
            if partner.face(cards).family != face.family:
                found += [m.Coach(partner.id, one) for one in cards.teams if state.supply[one]]
    return found


def _is_trainable(cards: Cards, member: Member) -> bool:
    return not member.flipped and cards.members[member.card].kind in TRAINABLE


def _coachable(cards: Cards, state: State, cubes: int) -> list[Member]:
    """The idle members who could be one half of a team."""
    return [
        one
        for one in state.players[state.seat].team
        if not one.busy and len(one.cubes) >= cubes and cards.members[one.card].kind in COACHABLE
    ]


def cubes_to_coach(by: Face | None) -> int:
    return 2 if by is None else 0 if by.senior else 1


def pupils(cards: Cards, state: State, by: Face) -> list[Move]:
    """Those for whom this trainer or coach has `lessons`."""
    if by.kind == "coach":
        return [m.Pick(one.id) for one in _teammates(cards, state, by)]
    team = state.players[state.seat].team
    return [m.Pick(one.id) for one in team if not one.busy and _is_trainable(cards, one)]


def has_pupil(cards: Cards, state: State, by: Face) -> bool:
    if by.kind == "coach":
        return bool(_teammates(cards, state, by))
    for one in state.players[state.seat].team:  # noqa: SIM110
        if not one.busy and _is_trainable(cards, one):
            return True
    return False


def _teammates(cards: Cards, state: State, coach: Face) -> list[Member]:
    able = _coachable(cards, state, cubes_to_coach(coach))
    mixed = len(able) > 1 and len({one.face(cards).family for one in able}) > 1
    return able if mixed and any(state.supply[team] for team in cards.teams) else []


def train(table: Table, into: str) -> bool:
    state, draft = table.state, table.state.draft
    assert draft
    pupil = table.player.member(draft.member if draft.pupil is None else draft.pupil)
    trainer = None if draft.pupil is None else _use(table, draft)
    if into == pupil.card:
        after = table.change(pupil.id, flipped=True, busy=trainer is None)
    else:
        table.dismiss(pupil)
        after = table.hire(into, False, trainer is None, pupil.cubes)
    table.tell(Trained(state.seat, (pupil,), after, trainer))
    if not trainer or not trainer.flipped or draft.begun:
        return True
    state.step, state.draft = "pupil", Draft(draft.member, begun=True)
    return not has_pupil(table.cards, state, trainer.face(table.cards))


def coach(table: Table, move: m.Coach) -> bool:
    draft = table.state.draft
    assert draft
    first = draft.member if draft.pupil is None else draft.pupil
    pair = table.player.member(first), table.player.member(move.partner)
    by = None if draft.pupil is None else _use(table, draft)
    for member in pair:
        table.dismiss(member)
    team = table.hire(move.team, False, True, pair[0].cubes + pair[1].cubes)
    table.tell(Trained(table.state.seat, pair, team, by))
    return True


def _use(table: Table, draft: Draft) -> Member:
    """A recruiter, trainer or coach turns busy and senior. Gives the side that did the job."""
    before = table.player.member(draft.member)
    table.change(draft.member, busy=True, flipped=True)
    return before
