"""Where things lie: a project's task cubes, the grid of projects, and the steering groups."""

from itertools import combinations

MOST_PLAYERS = 6
PROJECTS = 9
COLUMNS = 5
TASKS = 3 * COLUMNS
"""A project's cubes are bits: 0-4 are its development row, and 5-14 its two test rows."""
ROW = (1 << COLUMNS) - 1
ALL_TASKS = (1 << TASKS) - 1
TEST_BOXES = 2 * COLUMNS

NEIGHBOURS = tuple(
    tuple(
        other
        for other in range(PROJECTS)
        if abs(other // 3 - place // 3) + abs(other % 3 - place % 3) == 1
    )
    for place in range(PROJECTS)
)

GROUPS = tuple(
    (column, 4 - height + 2 * row)
    for column, height in enumerate((2, 3, 4, 3, 2))
    for row in range(height)
)
"""Each steering card's column, and how far down it lies in halves of a card."""

SPACES = tuple(
    (first, second)
    for (first, (x, y)), (second, (u, v)) in combinations(enumerate(GROUPS), 2)
    if (abs(x - u), abs(y - v)) in ((0, 2), (1, 1))
)
"""The two groups that each space lies between."""

AROUND = tuple(
    tuple(space for space, pair in enumerate(SPACES) if group in pair)
    for group in range(len(GROUPS))
)


def testable(tasks: int) -> int:
    """The test cubes that are left in developed columns."""
    developed = ~tasks & ROW
    return tasks & (developed << COLUMNS | developed << 2 * COLUMNS)


REACH = tuple(
    tuple(
        tuple(develops * ROW | tests * testable(ALL_TASKS - ROW + row) for row in range(ROW + 1))
        for tests in (False, True)
    )
    for develops in (False, True)
)
"""The cubes that a member could take: by whether she develops, whether she tests, and what is left
of the development row."""


def untested(tasks: int, row: int) -> int:
    """As five bits, the developed boxes of test row 0 or 1 in which a bug could hide."""
    return tasks >> COLUMNS * (row + 1) & ~tasks & ROW


def bits(mask: int) -> list[int]:
    return [bit for bit in range(TASKS) if mask >> bit & 1]
