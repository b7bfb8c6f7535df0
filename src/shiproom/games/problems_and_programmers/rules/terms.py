"""Works out a player's project and programmers from the cards that lie on their board."""

from collections import defaultdict

from shiproom.games.problems_and_programmers.cards import Cards, Project
from shiproom.games.problems_and_programmers.options import Options
from shiproom.games.problems_and_programmers.rules.table import Table
from shiproom.games.problems_and_programmers.state import Board, Terms

HELP_PENALTY = 2
DOCUMENT_ACTIONS = 2


def refresh(table: Table, board: Board) -> None:
    """Call after any change to a board's staff, concepts or lasting problems."""
    work_out(table.cards, table.options, table.cards.projects[table.state.project], board)


def work_out(cards: Cards, options: Options, project: Project, board: Board) -> None:
    change: defaultdict[str, int] = defaultdict(int)
    payroll = 0
    for card in board.concepts:
        payroll += cards.concepts[card].cost
        for effect in cards.concepts[card].effects:
            change[effect.verb] += effect.number
    for card in board.problems:
        for effect in cards.problems[card].effects:
            change[effect.verb] += effect.number

    for column in board.columns:
        skill = personality = 0
        if column.programmer:
            programmer = cards.programmers[column.programmer]
            payroll += programmer.salary
            skill, personality = programmer.skill, programmer.personality + change["personality"]
            for card in column.problems:
                for effect in cards.problems[card].effects:
                    skill += effect.number * (effect.verb == "skill")
                    personality += effect.number * (effect.verb == "personality")
        column.skill, column.personality = max(0, skill), max(0, personality)

    length = project.short_length if options.length == "short" else project.length
    board.terms = Terms(
        length=max(1, length + change["length"]),
        complexity=max(1, project.complexity + change["complexity"]),
        quality=max(1, project.quality + change["quality"]),
        budget=max(0, project.budget + change["budget"]),
        payroll=payroll,
        help_penalty=max(0, HELP_PENALTY + change["help_penalty"]),
        documents=DOCUMENT_ACTIONS + change["documents"],
        points=change["points"],
        free_inspections=change["free_inspections"],
        free_fixes=change["free_fixes"],
        requirements=change["requirements"],
        design=change["design"],
        unclear=change["unclear"],
        team=change["team"],
    )
