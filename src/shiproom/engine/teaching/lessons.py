"""How a game states what it teaches, as data for the lab to test."""

import csv
import io
from collections.abc import Callable, Mapping

from msgspec import Struct

from shiproom.engine.options import Value


class Trial(Struct, frozen=True):
    """Many matches between the same bots, who take the seats in rotation."""

    label: str
    bots: tuple[str, ...]
    variants: tuple[Mapping[str, Value], ...]
    """The matches use each of these sets of options in turn."""


class Wins(Struct, frozen=True):
    """The first bot, in any of its seats, wins at least this share of every trial."""

    at_least: float


class WinsBetween(Struct, frozen=True):
    """The first bot's share of wins lies within these in every trial."""

    low: float
    high: float


class Leads(Struct, frozen=True):
    """The first bot has the best score in at least this share of every trial."""

    at_least: float


class BestOf(Struct, frozen=True):
    """Of the trials, one for each of `values`, the first bot wins most in one within range."""

    values: tuple[int, ...]
    low: int
    high: int


class MedianRounds(Struct, frozen=True):
    low: int
    high: int


class RarelyEndsBy(Struct, frozen=True):
    reason: str
    under: float


class FairSeats(Struct, frozen=True):
    """No place in the turn order wins a share further than `within` from its fair one."""

    within: float


class FitsIn(Struct, frozen=True):
    """Nine matches in ten take at most `minutes`, at `seconds` for each real decision."""

    minutes: int
    seconds: float


class Mean(Struct, frozen=True):
    """One of the game's figures over a trial: its total, for each match or for each `per`."""

    trial: int
    figure: str
    per: str | None = None


class Gap(Struct, frozen=True):
    """`of` less `over`, both shares. Trials play on the same luck, so matches pair up."""

    of: Mean
    over: Mean
    at_least: float
    says: str = ""
    """Here and below, it tells a teacher what the figure is."""


class Ratio(Struct, frozen=True):
    of: Mean
    over: Mean
    at_least: float
    says: str = ""


class Rate(Struct, frozen=True):
    """A figure that is 0 or 1 in each match is 1 in at most this share of them."""

    of: Mean
    at_most: float
    says: str = ""


class Between(Struct, frozen=True):
    """In every trial, the total of one figure is such a share of the total of another."""

    figure: str
    per: str
    low: float
    high: float
    says: str = ""


Measure = (
    Wins
    | WinsBetween
    | Leads
    | BestOf
    | MedianRounds
    | RarelyEndsBy
    | FairSeats
    | FitsIn
    | Gap
    | Ratio
    | Rate
    | Between
)


class Explanation(Struct, frozen=True):
    """It speaks to a teacher who has changed the cards, in whole sentences."""

    compared: str
    """It says what the two bots, or teams, did differently."""
    if_it_fails: str
    """It says what players would then learn instead."""
    look_at: str
    """It names the sheets and columns that decide the lesson."""


Files = Mapping[str, str]


class Control(Struct, frozen=True):
    """A lesson that also holds without its mechanism shows something else than it claims."""

    what: str
    """It ends the sentence "It fails", as in "when no code card has a bug"."""
    edit: Callable[[Files], Files]
    """It takes the mechanism out of the standard pack's files."""


def with_cells(files: Files, name: str, change: Callable[[dict[str, str]], Files]) -> Files:
    """Gives the files with one sheet edited. `change` gets a row, and gives its new cells."""
    rows = list(csv.DictReader(io.StringIO(files[name])))
    text = io.StringIO()
    writer = csv.DictWriter(text, list(rows[0]), lineterminator="\n")
    writer.writeheader()
    writer.writerows({**row, **change(row)} for row in rows)
    return {**files, name: text.getvalue()}


class Lesson(Struct, frozen=True):
    id: str
    claim: str
    measure: Measure
    trials: tuple[Trial, ...]
    also: Mapping[str, Measure] = {}
    """Further conditions on the same trials, by what each of them claims."""
    explanation: Explanation | None = None
    control: Control | None = None
