"""The sheets of a pack, as a workbook's guide explains them."""

from shiproom.engine.sheets import ID, Deck

FACE = {
    "title": "What the card is called.",
    "develops": "The boxes that its development cubes go to, joined by 'and'.",
    "tests": "The same for its test cubes.",
    "time": "The time chits that it puts on a project, up to 9. For a lead, tool or offshore "
    "member it is a change, from -5.",
    "cost": "The same for cost chits.",
    "limit": "With more cubes than this, it leaves at a report.",
    "credit": "For a lead only: the kind of cube that she takes, and the box that she puts it in.",
}
_COPIES = "How many there are, 0 to 20."

MEMBERS = Deck(
    "members",
    "The recruiting supply, in up to 60 rows. Leave empty what a kind of member has no use for.",
    {
        "id": ID,
        "kind": "Which rules it follows.",
        "copies": _COPIES,
        **FACE,
        **{
            f"senior_{column}": f"'{column}' on the senior side, for the kinds that have one."
            for column in FACE
        },
        "text": "What this role does in a real project. It changes no rule, and may be empty.",
    },
    {
        "kind": {
            "manager": "Every player starts with one. Exactly one row, with titles only.",
            "developer": "Recruited as a junior, and has a senior side.",
            "tester": "Recruited as a junior, and has a senior side.",
            "development-lead": "Sends up to two developers at once. Has a senior side.",
            "test-lead": "Sends up to two testers at once. Has a senior side.",
            "integration-developer": "A trained developer who takes from two projects.",
            "continuous-integrator": "A trained developer who also tests.",
            "integration-tester": "A trained tester who takes from two projects.",
            "test-automator": "A trained tester who takes from one project.",
            "scrum-team": "Coached from a developer and a tester.",
            "devops-team": "Coached from a developer and a tester.",
            "recruiter": "Recruits two at once, or a senior. Titles only, on both sides.",
            "trainer": "Trains juniors who have no cubes. Titles only, on both sides.",
            "coach": "Forms teams sooner. Titles only, on both sides.",
            "trainee": "A worker with one side, who counts as a junior.",
            "consultant": "A worker with one side, who counts as a senior.",
            "tool": "Never busy. Adds its cubes and chits to another member's.",
            "offshore": "The same as a tool.",
        },
        "develops": {"2 time and 1 cost": "1 to 5 cubes, and time, cost or quality."},
        "credit": {"cost as time": "Two of time, cost and quality."},
    },
)
PROJECTS = Deck(
    "projects",
    "Nine are laid out, so it needs at least nine.",
    {
        "id": ID,
        "name": "What the project is called.",
        "letter": "One letter of its own, which marks its cubes.",
        "risk": "1 to 5. See the sheet 'risks'.",
        "text": "What the project is. It changes no rule, and may be empty.",
    },
)
BUDGETS = Deck(
    "budgets",
    "Each project is dealt one, so it needs at least nine.",
    {
        "id": ID,
        "time": "The time chits that a project can bear, 0 to 20.",
        "cost": "The cost chits that it can bear, 0 to 20.",
        "quality": "The quality that it must reach, 0 to 10. A higher number is harder: quality is "
        "10 less the bugs, so a goal of 7 is met with 3 bugs or fewer.",
    },
)
STEERING = Deck(
    "steering",
    "The steering groups. It needs at least fourteen.",
    {
        "id": ID,
        "title": "What the group is called.",
        "time": "By how much it multiplies points for time, 0 to 9.",
        "cost": "The same for cost.",
        "quality": "The same for quality.",
    },
)
BUGS = Deck(
    "bugs",
    "Drawn for each test row when a project is evaluated. It needs at least four cards.",
    {"boxes": "The test boxes that have a bug, joined by 'and'.", "copies": _COPIES},
    {"boxes": {"1 and 4": "Numbers from 1 to 5."}},
)
RISKS = Deck(
    "risks",
    "One row for each risk, from 1 to 5.",
    {
        "risk": "1 to 5.",
        "row_1": "How the bug card for the first test row is drawn.",
        "row_2": "The same for the second row.",
        "bonus": "The reward for taking this risk, 0 to 9.",
    },
    {
        "row_1": {
            "one": "One card is drawn.",
            "fewest of two": "Two are drawn, and the one with fewer bugs counts.",
            "most of two": "Two are drawn, and the one with more bugs counts.",
        }
    },
)
GOALS = Deck(
    "goals",
    "For the option 'Program goals'. It may be empty.",
    {
        "id": ID,
        "title": "What the goal is called.",
        "projects": "The places in the grid that count, joined by 'and'.",
        "cubes": "How many cubes from those projects it takes, 1 to 99.",
        "points": "What it pays, 0 to 99.",
    },
    {"projects": {"1 and 5 and 9": "Places from 1 to 9, row by row."}},
)
DECKS = (MEMBERS, PROJECTS, BUDGETS, STEERING, BUGS, RISKS, GOALS)
