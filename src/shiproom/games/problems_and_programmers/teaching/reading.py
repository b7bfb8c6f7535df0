"""Reads a record into a story for each seat."""

from shiproom.engine.play import Event
from shiproom.engine.teaching.debrief import Record
from shiproom.games.problems_and_programmers import events as e
from shiproom.games.problems_and_programmers.cards import Cards
from shiproom.games.problems_and_programmers.rules.standings import turned_up
from shiproom.games.problems_and_programmers.state import Code, State
from shiproom.games.problems_and_programmers.teaching.history import (
    DELIVERY,
    IMPLEMENTATION,
    INTEGRATION,
    STAGES,
    Blow,
    Handover,
    Shift,
    Story,
)


def played(record: Record) -> list[Event]:
    """The events of the players' moves. Those of the set-up are in the first state already."""
    return [event for one in record.moments if one.seat is not None for event in one.events]


def stories(record: Record) -> list[Story]:
    first: State = record.first
    last: State = record.last
    readers = [
        _Reader(record.cards, first, Story(seat, name, first.boards[seat], last.boards[seat]))
        for seat, name in enumerate(record.names)
    ]
    readers[first.turn.seat].begin(first.turn.round)
    if hit := first.turn.hit:
        struck = e.ProblemHit(first.turn.seat, hit.attacker, hit.card, None, ())
        readers[struck.seat].read(struck)
    for event in played(record):
        if isinstance(event, e.SeatEvent):
            readers[event.seat].read(event)
    found = [reader.story for reader in readers]
    for story in found:
        story.rivals = [other for other in found if other is not story]
        code = story.last.all_code()
        story.final = turned_up(record.cards, last.face_down, code) if record.secrets_open else code
        if story.blows:
            story.blows[-1].settled = _settled(story, story.blows[-1])
    return found


def _settled(story: Story, blow: Blow) -> bool:
    """A lasting problem lies on the board, unless it has left with its programmer."""
    board, target = story.last, blow.hit.programmer
    lying = [*board.problems, *(card for column in board.columns for card in column.problems)]
    gone = target is not None and target not in story.team
    return not blow.problem.persists or gone or blow.hit.card in lying


class _Reader:
    def __init__(self, cards: Cards, first: State, story: Story) -> None:
        self.cards = cards
        self.story = story
        self.stage = STAGES.index(first.boards[story.seat].stage.capitalize())
        self.round = first.turn.round

    def begin(self, round_: int) -> None:
        story = self.story
        self.round = round_
        stage = INTEGRATION if story.integrated else self.stage
        story.shifts.append(Shift(round_, stage, story.held, len(story.team)))

    def read(self, event: Event) -> None:
        story = self.story
        match event:
            case e.TurnBegan():
                self.begin(event.round)
            case e.MovedOn():
                self.stage = story.shifts[-1].stage = STAGES.index(event.stage.capitalize())
                if self.stage == IMPLEMENTATION:
                    story.began_coding = self.round
            case e.Documented():
                pile = story.documents[event.pile]
                pile[:] = [*(one for one in pile if one != event.replaced), event.document]
            case e.Hired():
                story.team.append(event.card)
                story.largest_team = max(story.largest_team, len(story.team))
            case e.Left():
                story.team.remove(event.card)
                if not event.fired:
                    story.blows[-1].quit = True
            case e.ProblemHit():
                story.blows.append(Blow(story.shifts[-1], event, self.cards.problems[event.card]))
            case e.DocumentLost():
                story.blows[-1].documents += 1
            case e.CodeLost():
                story.blows[-1].code += 1
                story.lost.append(event.code)
            case _:
                self._read_work(event)
        if story.shifts:
            story.shifts[-1].held = story.held

    def _read_work(self, event: Event) -> None:
        story = self.story
        match event:
            case e.Wrote():
                story.written += 1
                story.rushed += event.code.rush
                story.laid_face_down += 1
            case e.Inspected():
                story.inspected.append(event.code)
                story.ruined += event.ruined
                story.buried += event.code.buggy and event.above > 0
                if event.code.face == "nasty":
                    self._rewrite(event.code)
            case e.Fixed(gone=True):
                self._rewrite(event.code)
            case e.Fixed():
                story.extra_fixes += 1
            case e.Integrated():
                story.integrated += event.code
                story.shifts[-1].stage, story.shifts[-1].spent_points = INTEGRATION, False
            case e.Delivered():
                story.handovers.append(Handover(self.round, event, story.integrated))
                story.shifts[-1].stage, story.shifts[-1].spent_points = DELIVERY, False
                if event.verdict == "rework":
                    story.integrated = []
                    story.sent_back += event.total
                    story.laid_face_down += event.total - len(event.sample)

    def _rewrite(self, bug: Code) -> None:
        self.story.rewritten.append(bug)
        self.story.laid_face_down += 1
