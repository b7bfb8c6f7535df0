"""Why something that lies on the table cannot be tapped just now."""

from shiproom.games.find_the_bug.board import ROW
from shiproom.games.find_the_bug.cards import HELPERS, LEADS, SPECIALISTS, TEAMS, Cards
from shiproom.games.find_the_bug.rules import staff
from shiproom.games.find_the_bug.state import Member, State, Step

_NOT_YOUR_TURN = "Wait for your turn."
_UNFINISHED = "First finish what you have begun."


def member(cards: Cards, board: State, step: Step | None, one: Member) -> str:
    face = one.face(cards)
    if step is None:
        return _NOT_YOUR_TURN
    if one.busy:
        return "Busy until you report status."
    if face.kind in HELPERS:
        return "It helps with an assignment. First tap the member who is to work."
    if step == "pupil" and board.draft:
        by = board.players[board.seat].member(board.draft.member).face(cards)
        return _pupils(by.kind, staff.cubes_to_coach(by))
    if step != "turn":
        return _UNFINISHED
    if face.kind in LEADS:
        rank = "" if face.senior else "junior "
        return f"This lead needs an idle {rank}{face.family} with work to do."
    if face.kind in ("trainer", "coach"):
        return _pupils(face.kind, staff.cubes_to_coach(face))
    if face.kind == "recruiter":
        return "There is nobody left to recruit."
    if face.develops:
        return "No open project has a cube left for this member."
    return "Nothing can be tested until a column has been developed, by you or anybody else."


def _pupils(kind: str, cubes: int) -> str:
    if kind == "trainer":
        return "A trainer needs an idle junior developer, tester or lead."
    return f"A coach needs an idle developer and an idle tester{', with a cube each' * cubes}."


def project(board: State, place: int) -> str:
    """Only while a project is being asked for."""
    found = board.projects[place]
    if found.evaluation:
        return "This project is closed."
    if board.step == "chit":
        return f"It has no {board.chit} chit to remove."
    if board.step == "agenda":
        return "You can only present a project from which you hold a cube."
    if board.draft and board.draft.project == place:
        return "This is the first project. Pick another."
    if not found.tasks:
        return "All of its work is done."
    if board.draft and found.tasks & ROW:
        return "Nothing here is ready to test: a column has to be developed first."
    return "It is fully developed. Only testing is left."


def recruit(cards: Cards, board: State, step: Step | None, card: str) -> str:
    kind = cards.members[card].kind
    if kind in TEAMS:
        return "A team is coached from an idle developer and tester, with 2 cubes each."
    if not board.supply[card]:
        return "All of these are taken."
    if kind in SPECIALISTS:
        return "Train a junior who has a cube into one, or send a senior recruiter."
    if step == "recruit":
        return "A recruiter finds people. Tools and offshore members take a turn of their own."
    if step == "turn":
        return "Everybody is busy, so you have to report status."
    return _NOT_YOUR_TURN if step is None else _UNFINISHED
