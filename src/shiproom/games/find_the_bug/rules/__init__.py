"""The rules, a file a chapter. This one hands each step and each move to its chapter."""

from collections.abc import Mapping
from random import Random

import msgspec
from msgspec.structs import replace

from shiproom.engine.game import Question, Result, Rules
from shiproom.engine.options import Value
from shiproom.engine.play import Move, Play
from shiproom.games.find_the_bug import moves as m
from shiproom.games.find_the_bug.cards import LEADS, OFFICE, Cards
from shiproom.games.find_the_bug.options import Options
from shiproom.games.find_the_bug.rules import assign, audit, chits, program, report, staff, start
from shiproom.games.find_the_bug.rules.table import Table
from shiproom.games.find_the_bug.state import Draft, Job, Meeting, State, Step
from shiproom.games.find_the_bug.view import View

_CANCEL, _DONE, _REPORT = m.Cancel(), m.Done(), m.Report()
_OFFICE_STEPS: dict[str, Step] = {
    "manager": "manage",
    "recruiter": "recruit",
    "trainer": "pupil",
    "coach": "pupil",
}


class Program(Rules[State, View]):
    def __init__(self, cards: Cards, options: Mapping[str, Value]) -> None:
        self.cards = cards
        self.options = msgspec.convert(options, Options)
        self._market = staff.market(cards)
        self._helpers = cards.helpers

    def setup(self, players: int, play: Play) -> State:
        return program.set_up(self.cards, self.options, players, play)

    def waiting(self, state: State) -> list[int]:
        if state.step == "vote":
            return [seat for seat in state.voters() if seat not in state.votes]
        return [] if state.step == "over" else [state.seat]

    def moves(self, state: State, seat: int) -> list[Move]:
        step = state.step
        if step == "vote":
            return [m.Vote(True), m.Vote(False)] if seat in self.waiting(state) else []
        if seat != state.seat or step == "over":
            return []
        if step == "turn":
            return self._turn_moves(state)
        if draft := state.draft:
            moves = self._draft_moves(state, draft)
            moves.append(_DONE if draft.begun and draft.pupil is None else _CANCEL)
            return moves
        if step == "team":
            return start.picks(self.cards, state)
        if step == "chit":
            assert state.chit
            return [*map(m.Spend, chits.targets(state, state.chit)), _CANCEL]
        return report.seat_moves(state) if step == "seat" else report.meeting_moves(state)

    def _turn_moves(self, state: State) -> list[Move]:
        cards, player, ready = self.cards, state.players[state.seat], assign.ready(state)
        moves: list[Move] = []
        anybody_idle = False
        for member in player.team:
            if member.busy or member.card in self._helpers:
                continue
            anybody_idle, face = True, member.face(cards)
            if face.kind == "manager":
                useful = True
            elif face.kind == "recruiter":
                useful = self._market.has_offer(state, face.senior)
            elif face.kind in OFFICE:
                useful = staff.has_pupil(cards, state, face)
            elif face.kind in LEADS:
                useful = assign.can_lead(cards, player, face, ready)
            else:
                useful = assign.has_work(cards, player, face, ready)
            if useful or (member.cubes and staff.lessons(cards, state, member, None)):
                moves.append(m.Pick(member.id))
        if anybody_idle:
            moves += self._market.alone(state)
        moves += chits.spendable(state)
        moves.append(_REPORT)
        return moves

    def _draft_moves(self, state: State, draft: Draft) -> list[Move]:
        cards, player = self.cards, state.players[state.seat]
        if state.step == "cubes":
            return assign.cube_moves(cards, state, draft)
        member = player.member(draft.member)
        match state.step:
            case "member":
                found = assign.member_moves(cards, state, draft)
                for job in draft.jobs:
                    if job.member != member.id or job.helpers:
                        return found
                return found + staff.lessons(cards, state, member, None)
            case "second":
                return [*assign.second_moves(cards, state, draft), m.Also(None)]
            case "manage":
                return chits.manager_moves(member)
            case "recruit":
                return [*self._market.by_recruiter(state, member.flipped and not draft.begun)]
            case "pupil":
                return staff.pupils(cards, state, member.face(cards))
            case "lesson":
                assert draft.pupil is not None
                return staff.lessons(cards, state, player.member(draft.pupil), member.face(cards))
        return assign.closing_moves(cards, state, draft)

    def question(self, state: State, seat: int) -> Question:
        return Question(f"{state.step}:{state.round}:{state.seat}", sealed=state.step == "vote")

    def play(self, state: State, seat: int, move: Move, play: Play) -> None:
        table = Table(self.cards, state, play)
        if _carry_out(table, seat, move):
            program.end_turn(table, self.options)

    def end(self, state: State, play: Play) -> None:
        program.end(Table(self.cards, state, play), "ended")

    def result(self, state: State) -> Result | None:
        return program.result(state)

    def turn_order(self, state: State) -> list[int]:
        players = len(state.players)
        return [(state.first + turn) % players for turn in range(players)]

    def view(self, state: State, seat: int | None) -> View:
        board = state.clone()
        if state.votes:
            board.votes = {voter: go for voter, go in state.votes.items() if voter == seat}
        return View(seat, self.options, self.cards, board)

    def imagine(self, view: View, rng: Random) -> State:
        return view.board.clone()

    def clone(self, state: State) -> State:
        return state.clone()

    def miscounts(self, state: State) -> list[str]:
        return audit.miscounts(self.cards, state)


def _carry_out(table: Table, seat: int, move: Move) -> bool:
    """Whether the move has ended the turn."""
    if type(move) in assign.MOVES:
        return assign.go_on(table, move)
    state = table.state
    match move:
        case m.Pick():
            _pick(table, move.member)
        case m.Recruit() if state.step == "team":
            return start.pick(table, move.card)
        case m.Recruit():
            return staff.recruit(table, move)
        case m.Cancel():
            _cancel(state)
        case m.Report():
            return report.report(table)
        case m.Sit():
            return report.sit(table, move.space)
        case m.Train(into):
            return staff.train(table, into)
        case m.Coach():
            return staff.coach(table, move)
        case m.TakeChits(boxes):
            return chits.take(table, boxes)
        case m.PickChit():
            state.step, state.chit = "chit", move.box
        case m.Spend(project):
            return chits.spend(table, project)
        case m.Done() if state.draft:
            return staff.finish(table, state.draft)
        case m.Done():
            return report.offer_meeting(table) if state.step == "seat" else True
        case m.Convene(group):
            state.step, state.meeting = "agenda", Meeting(group)
        case m.Call(project):
            return report.call(table, project)
        case m.Vote(go):
            return report.vote(table, seat, go)
    return False


def _pick(table: Table, member: int) -> None:
    state = table.state
    if state.draft:
        state.step, state.draft = "lesson", replace(state.draft, pupil=member)
        return
    face = table.player.member(member).face(table.cards)
    state.step = _OFFICE_STEPS.get(face.kind, "member")
    state.draft = Draft(member, (Job(member),) if face.develops or face.tests else ())


def _cancel(state: State) -> None:
    if state.step == "agenda":
        state.step, state.meeting = "group", None
    elif state.step == "chit":
        state.step, state.chit = "turn", None
    elif state.draft and state.draft.begun:
        state.step, state.draft = "pupil", replace(state.draft, pupil=None)
    else:
        state.step, state.draft = "turn", None
