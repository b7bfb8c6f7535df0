"""One player's project, and their button in the race above it."""

from shiproom.engine.messages import N_, _, cached, ngettext
from shiproom.engine.pages import Region, ViewModel
from shiproom.games.problems_and_programmers.cards import Project
from shiproom.games.problems_and_programmers.moves import Take
from shiproom.games.problems_and_programmers.pages import floor
from shiproom.games.problems_and_programmers.pages.cards import code_face
from shiproom.games.problems_and_programmers.pages.context import Player
from shiproom.games.problems_and_programmers.pages.risks import pass_percent, safe_pile
from shiproom.games.problems_and_programmers.pages.words import counted
from shiproom.games.problems_and_programmers.state import Board

_STAGES = {
    "requirements": N_("Requirements"),
    "design": N_("Design"),
    "implementation": N_("Implementation"),
    "integration": N_("Integration"),
    "delivery": N_("Delivery"),
}
_PLACES = {**_STAGES, "out": N_("Out"), "delivered": N_("Delivered")}


class Racer(Region, frozen=True):
    seat: int
    classes: str
    name: str
    away: bool
    won: bool
    stage: str
    short_stage: str
    counts: str
    track: tuple[str, ...]
    """The classes of each card on it. A card that is still missing has none."""
    spoken_track: str
    score: str


class Stages(ViewModel, frozen=True):
    names: tuple[str, ...]
    reached: int


class ProjectBoard(Region, frozen=True):
    seat: int
    documenting: bool
    own: bool
    title: str
    stages: Stages
    brief: tuple[str, str] | None
    summary: tuple[tuple[str, object, bool], ...]
    """Each figure's label and value, and whether a wide screen shows it."""
    tags: tuple[floor.Tag, ...]
    floor: tuple[ViewModel | None, ...]


@cached(2000)
def racer(player: Player, hand: int, active: bool, away: bool, won: bool) -> Racer:
    board, place = player.board, _place(player.board)
    if board.stage == "implementation":
        track = [
            code_face(code.rush, code.face).classes + (" done" if n < len(board.integrated) else "")
            for n, code in enumerate(player.shown(board.all_code()))
        ]
        length = board.terms.length
        spoken: str = _("{written} of {code}", written=len(track), code=counted("code", length))
        score = f"{len(track)}/{length}"
    else:
        track = ["paper unclear" if one.unclear else "paper" for one in board.pile(board.stage)]
        length = safe_pile(player.cards, board.stage)
        spoken, score = counted("cards", len(track)), str(len(track))
    return Racer(
        f"racer-{player.seat}",
        player.seat,
        classes=f"active {board.status}" if active else board.status,
        name=player.name,
        away=away,
        won=won,
        stage=_(_PLACES[place]),
        short_stage=_("Coding") if place == "implementation" else _(_PLACES[place]),
        counts=ngettext(
            "{n} requirement, {design} design · {hand} in hand",
            "{n} requirements, {design} design · {hand} in hand",
            len(board.requirements),
            design=len(board.design),
            hand=hand,
        ),
        track=(*track, *[""] * (length - len(track))),
        spoken_track=spoken,
        score=score,
    )


@cached(2000)
def project_board(player: Player, project: Project) -> ProjectBoard:
    board = player.board
    coding, place = board.stage == "implementation", list(_PLACES).index(_place(board))
    taking = any(Take(one.id) in player.moves for one in board.requirements + board.design)
    return ProjectBoard(
        f"board-{player.seat}",
        player.seat,
        documenting=not coding or taking,
        own=player.own,
        title=_("Your project") if player.own else _("{name}’s project", name=player.name),
        stages=Stages(tuple(map(_, _STAGES.values())), place),
        brief=None if coding else (project.name, project.text),
        summary=_summary(player),
        tags=floor.tags(player, board.problems + board.concepts),
        floor=floor.floor(player),
    )


def _place(board: Board) -> str:
    if board.status != "racing":
        return board.status
    if len(board.integrated) >= board.terms.length:
        return "delivery"
    return "integration" if board.integrated else board.stage


def _summary(player: Player) -> tuple[tuple[str, object, bool], ...]:
    board = player.board
    terms, written = board.terms, board.written()
    unclear = sum([one.unclear for one in board.requirements + board.design])
    rows: list[tuple[str, object, bool]] = [
        (_("Requirements"), len(board.requirements), False),
        (_("Design"), len(board.design), False),
        (_("Unclear"), unclear, unclear > 0),
        (_("Code"), _("{written} of {length}", written=written, length=terms.length), True),
    ]
    if board.stage == "implementation":
        rows.append((_("Client checks"), terms.quality, False))
    if written and not player.over:
        rows.append((_("Chance to pass"), f"{pass_percent(player.cards, board)}%", True))
    budget = _("{used}k of {budget}k", used=terms.payroll, budget=terms.budget)
    return (*rows, (_("Budget used"), budget, True))
