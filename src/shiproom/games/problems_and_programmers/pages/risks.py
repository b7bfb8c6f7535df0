"""What a board is exposed to, why a problem can or cannot strike, and what it did."""

from shiproom.engine.messages import N_, _, cached, listed, sentences
from shiproom.engine.pages.reader import Names
from shiproom.games.problems_and_programmers.cards import Cards, Problem
from shiproom.games.problems_and_programmers.events import ProblemHit
from shiproom.games.problems_and_programmers.pages.words import counted
from shiproom.games.problems_and_programmers.phrases import LOSSES, PLAYER_FACTS, Effect
from shiproom.games.problems_and_programmers.rules import standings
from shiproom.games.problems_and_programmers.rules.problems import fact, unmet
from shiproom.games.problems_and_programmers.state import Board, Stage

_NONE = {
    "requirements": N_("no requirements cards"),
    "design": N_("no design cards"),
    "unclear": N_("no unclear documents"),
    "unclear_requirements": N_("no unclear requirements"),
    "unclear_design": N_("no unclear design cards"),
    "rush": N_("no rush cards"),
    "uninspected": N_("no uninspected cards"),
    "bugs": N_("no known bugs"),
    "orphaned": N_("no orphaned cards"),
    "team": N_("no programmers"),
}
_TRAITS = {"skill": N_("skill {n}"), "personality": N_("personality {n}")}
_ON_A_PROGRAMMER = {
    "quit": N_("{programmer} quits."),
    "idle": N_("{programmer} does no work this turn."),
    "skill": N_("{programmer} has {change} skill from now on."),
    "personality": N_("{programmer} has {change} personality from now on."),
}
_ON_THE_PROJECT = {
    ("length", True): N_("The project is {cards} longer from now on."),
    ("length", False): N_("The project is {cards} shorter from now on."),
    ("quality", True): N_("The client checks {cards} more from now on."),
    ("quality", False): N_("The client checks {cards} less from now on."),
    ("complexity", True): N_("Good code costs {points} more from now on."),
    ("complexity", False): N_("Good code costs {points} less from now on."),
    ("help_penalty", True): N_("Helping costs {points} more from now on."),
    ("help_penalty", False): N_("Helping costs {points} less from now on."),
    ("budget", True): N_("The budget is {n}k higher from now on."),
    ("budget", False): N_("The budget is {n}k lower from now on."),
    ("slow", True): N_("Each programmer loses {points} this turn."),
}


def pass_percent(cards: Cards, board: Board) -> int:
    """Never rounds the chance to a certainty that it is not."""
    chance = standings.pass_chance(standings.product(board), board.terms.quality, cards.odds)
    return round(100 * chance) if chance in (0, 1) else min(99, max(1, round(100 * chance)))


def open_doors(cards: Cards, board: Board, stage: Stage) -> int:
    """Counts the problem cards that this stage's pile is too short to keep out."""
    have = fact(board, None, stage)
    return sum(have < needed for needed in _needs(cards, stage))


def safe_pile(cards: Cards, stage: Stage) -> int:
    """Gives the number of cards from which no problem counts this pile as short."""
    return max(_needs(cards, stage), default=0)


@cached(100)
def _needs(cards: Cards, stage: Stage) -> list[int]:
    """Gives for each problem the size of this pile from which it does not count it as short."""
    return [
        max([one.number for one in card.criteria if one.fact == stage and one.under], default=0)
        for card in cards.problems.values()
    ]


def protection(problem: Problem, board: Board, name: str) -> str:
    """Says what keeps this problem off the board of the player with this name."""
    if board.stage != "implementation":
        return _("It does not fit: {name} is not writing code yet.", name=name)
    team = board.team()
    if problem.on_programmer and not team:
        return _("It does not fit: {name} has no programmers.", name=name)
    for column in team if problem.on_programmer else (None,):
        criterion = unmet(problem, board, column)
        if criterion is None:
            return _("It does not fit: {name} has this problem already.", name=name)
        if criterion.fact in PLAYER_FACTS:
            amount = _amount(criterion.fact, fact(board, column, criterion.fact))
            return _("It does not fit: {name} has {amount}.", name=name, amount=amount)
    return _("It does not fit: {name} has no such programmer.", name=name)


def cause(problem: Problem, hit: ProblemHit, programmer: str, names: Names) -> str:
    """Gives the facts that let a problem in, and what would have kept it out."""
    you = N_("you had {amount} ({safe} would have been safe)")
    other = N_("{name} had {amount} ({safe} would have been safe)")
    reasons = []
    for criterion, value in zip(problem.criteria, hit.facts, strict=True):
        trait, limit = criterion.fact in _TRAITS, criterion.number
        at_most = _("{n} or less", n=limit) if trait else _("{n} or fewer", n=limit)
        safe = (limit if criterion.under else at_most) if limit else _("none")
        facts = {"amount": _amount(criterion.fact, value), "safe": safe}
        reasons.append(
            _(other, name=programmer, **facts)
            if trait
            else names.say(hit.seat, you, other, **facts)
        )
    return _("It got in because {reasons}.", reasons=listed(reasons))


def other_effects(problem: Problem, programmer: str) -> str:
    """Says what it does apart from taking cards."""
    return sentences(*[_effect(e, programmer) for e in problem.effects if e.verb not in LOSSES])


def _effect(effect: Effect, programmer: str) -> str:
    if message := _ON_A_PROGRAMMER.get(effect.verb):
        return _(message, programmer=programmer, change=f"{effect.number:+}".replace("-", "−"))
    message, n = _ON_THE_PROJECT[effect.verb, effect.number > 0], abs(effect.number)
    return _(message, n=n, cards=counted("cards", n), points=counted("points", n))


def _amount(name: str, value: int) -> str:
    if name in _TRAITS:
        return _(_TRAITS[name], n=value)
    return counted(name, value) if value else _(_NONE[name])
