"""A room's participation, results and answers, as rows for a spreadsheet."""

from collections.abc import Sequence

from shiproom.debriefs.outcomes import Outcome
from shiproom.debriefs.register import Register, SeatEntry, TableEntry
from shiproom.debriefs.whole_record import moment
from shiproom.engine.teaching.debrief import Cell
from shiproom.files.spreadsheet_writing import Sheet
from shiproom.store.records import MadeBy, Player

_PERSON = ("Name", "Team", "Roster reference")
_PLACE = ("Round", "Table", "Rematch", "Seat")
_STAND_INS: dict[MadeBy, str] = {
    "bot": "Moves for the seat by bots",
    "timer": "Moves for the seat by timers",
    "auto": "Forced moves for the seat by the server",
}


def participation(register: Register) -> Sheet:
    """A row for each seat that a person had, and one for a person who had none."""
    counts = ("Own moves", "Moves taken back", *_STAND_INS.values())
    rows: list[list[Cell]] = []
    for person in register.people:
        answered = sum(one.player == person.id for one in register.answers)
        seats: list[list[Cell]] = [
            [
                *_place(table, seat),
                seat.done_by(person.id, "move"),
                seat.done_by(person.id, "undo"),
                *(seat.moves(made_by) for made_by in _STAND_INS),
            ]
            for table in register.tables
            for seat in table.seats
            if person.id in seat.people
        ]
        for seat_cells in seats or [[*[None] * len(_PLACE), *[0] * len(counts)]]:
            rows.append([*_person(person), _status(person), *seat_cells, answered])
    return Sheet("Participation", (*_PERSON, "Status", *_PLACE, *counts, "Answers"), rows)


def results(register: Register, outcomes: Sequence[Outcome]) -> Sheet:
    """A row for each seat of each table."""
    teaching = register.pack.game.teaching
    columns = (
        *_PLACE,
        "Name",
        "Played by",
        "Outcome",
        "Rounds played",
        "Won",
        *teaching.figures.values(),
        "Findings",
    )
    rows: list[list[Cell]] = []
    for outcome in outcomes:
        result = outcome.result
        for seat in outcome.table.seats:
            row = [*_place(outcome.table, seat), seat.label, "people" if seat.by_people else "bot"]
            if result:
                found = [one.text for one in outcome.findings if one.seat in (seat.number, None)]
                row += [
                    outcome.ending,
                    result.rounds,
                    "yes" if seat.number in result.winners else "no",
                    *(_tidy(outcome.figures[seat.number].get(name)) for name in teaching.figures),
                    "\n".join(found) or None,
                ]
            else:
                row.append("Cannot be read" if outcome.damaged else "Still playing")
            rows.append(row + [None] * (len(columns) - len(row)))
    return Sheet("Results", columns, rows)


def answers(register: Register) -> Sheet:
    people = {person.id: person for person in register.people}
    asked = [question for question in register.questions if not question.removed]
    rows: list[list[Cell]] = [
        [
            "removed" if question.removed else number,
            question.text,
            *_person(people[answer.player]),
            answer.text,
            moment(answer.answered_at),
        ]
        for number, question in enumerate(
            asked + [question for question in register.questions if question.removed], start=1
        )
        for answer in register.answers
        if answer.question == question.id
    ]
    return Sheet("Answers", ("Number", "Question", *_PERSON, "Answer", "Answered at"), rows)


def _person(person: Player) -> list[Cell]:
    return [person.label, person.team, person.reference]


def _status(person: Player) -> str:
    return "removed" if person.removed_at is not None else "absent" if person.absent else "present"


def _place(table: TableEntry, seat: SeatEntry) -> list[Cell]:
    return [table.row.round, table.row.number, table.rematch, seat.number + 1]


def _tidy(value: float | None) -> Cell:
    if value is None:
        return None
    return int(value) if value == int(value) else round(value, 4)
