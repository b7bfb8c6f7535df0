"""The game in five pictures, with a worked example and its words."""

from shiproom.engine.messages import N_, _, ngettext, sentences
from shiproom.engine.pages.primer import Primer, Step, Term
from shiproom.games.find_the_bug.cards import Cards
from shiproom.games.find_the_bug.options import Options

_STEPS = {
    "work": (
        N_("Send your people to work"),
        N_(
            "All managers share nine projects. Each has 5 parts to build and 10 tests to run. "
            "Every task that your member does earns you a cube: a time, cost or quality cube."
        ),
    ),
    "budget": (
        N_("Work uses up the budget"),
        N_(
            "Each job uses some of the project’s time and cost, whoever sends the member. "
            "Tasks that are left undone become bugs, and each bug is 1 less quality."
        ),
    ),
    "report": (
        N_("Report, and take a seat"),
        N_(
            "In a turn you do one thing: work, train, recruit or report. A member who works is "
            "busy until you report. A report also gives you a seat in two steering groups."
        ),
    ),
    "meeting": (
        N_("Take a project to a meeting"),
        N_(
            "When all seats of your group are taken, you may call a meeting after a report. "
            "Each seat votes go or no-go, and the caller wins a tie. "
            "Go ships the project, which closes it. "
            "No-go gives you one more seat, if you have more cubes than seats."
        ),
    ),
    "payout": (
        N_("Cubes pay what is left"),
        N_(
            "A time cube pays the time that is left, a cost cube the cost that is left, and a "
            "quality cube the quality above the goal. Half of that quality is added to time and "
            "to cost. The group multiplies the cubes. A miss in any of "
            "the three counts double, and is taken off every cube."
        ),
    ),
}
_EXAMPLE = (
    N_("A project of risk 3 has a budget of 4 time and 6 cost, and a quality goal of 7."),
    N_("The work on it has used 3 time and 7 cost. It closes, and 1 bug ships."),
    N_(
        "<b>Quality:</b> perfect 10 − 1 bug − goal 7 = +2. "
        "Half of that, 1, is added to time and to cost."
    ),
    N_("<b>Time:</b> 4 − 3 used + 1 = +2. <b>Cost:</b> 6 − 7 used + 1 = 0, which pays nothing."),
    N_("The steering group multiplies time by 2, cost by 3 and quality by 1."),
    N_("Your 2 time cubes pay 2 × 2 each, and your 3 quality cubes 2 × 1 each: <b>14 points</b>."),
    N_(
        "With 1 more cost used, cost would be −1. That takes 2 off every cube, and you would get 0."
    ),
)
_GLOSSARY = {
    N_("Task"): N_(
        "One part to build, or one test to run. A part must be built before it is tested."
    ),
    N_("Cube"): N_("Your share in a project, for one task. It pays once, when the project closes."),
    N_("Job"): N_("One turn of a member’s work. The full rules call it an assignment."),
    N_("Ready, busy"): N_(
        "Only a ready (idle) member can work or train. A report makes all ready."
    ),
    N_("Leaves at"): N_(
        "A member who has earned so many cubes, paid or not, leaves when you report. "
        "You keep the cubes."
    ),
    N_("Bonus"): N_(
        "Your project manager gets these. Each gives a project 1 more time, "
        "cost or quality. The full rules call it a chit."
    ),
    N_("Risk"): N_(
        "From 1 to 5. The higher it is, the more bugs hide in tests that were not run. "
        "A high risk also adds to every cube that pays."
    ),
    N_("Steering group"): N_(
        "The people who judge one project. Each multiplies the cubes differently."
    ),
    N_("Seat"): N_("A disc between two steering groups. It is 1 point, and a vote in both."),
    N_("Pays now"): N_(
        "Your points if the project closed now, with no multiplier and average luck."
    ),
    N_("Likely points"): N_(
        "A forecast. It expects the project to be finished at the usual time and cost, "
        "and to go before a group that multiplies it."
    ),
}


def primer(cards: Cards, options: Options, players: int) -> Primer:
    steps = [
        Step(f"find-the-bug/primer/{name}.svg", _(title), _(text))
        for name, (title, text) in _STEPS.items()
    ]
    ending = ngettext(
        "The most points win, once meetings have closed {n} project or after round {last}.",
        "The most points win, once meetings have closed {n} projects or after round {last}.",
        players + 1,
        last=options.rounds,
    )
    steps[-1] = Step(steps[-1].picture, steps[-1].title, sentences(steps[-1].text, ending))
    glossary = tuple(Term(_(word), _(meaning)) for word, meaning in _GLOSSARY.items())
    return Primer(tuple(steps), tuple(map(_, _EXAMPLE)), glossary)
