"""The debrief's charts and tables. One that would be empty is left out."""

from collections import Counter
from itertools import accumulate

from msgspec.structs import astuple

from shiproom.engine.teaching.debrief import Cell, Chart, Listing, Series
from shiproom.engine.words import count
from shiproom.games.build_run_improve_repeat import events as e
from shiproom.games.build_run_improve_repeat.activities import title
from shiproom.games.build_run_improve_repeat.losses import by_safeguard
from shiproom.games.build_run_improve_repeat.state import START_MONEY
from shiproom.games.build_run_improve_repeat.teaching.history import (
    History,
    quality_level,
    speed_level,
)
from shiproom.games.build_run_improve_repeat.teaching.measures import dora
from shiproom.games.build_run_improve_repeat.teaching.words import named, span


def parts(history: History) -> list[Chart | Listing]:
    found: list[Chart | Listing] = []
    if history.played:
        found += [_balance(history), _features(history), _levels(history)]
    if history.lost:
        found.append(_loss_by_activity(history))
    if history.pips():
        found += [_pips(history), _dora(history)]
    if (order := _order(history)).rows:
        found.append(order)
    return [*found, _balance_sheet(history)]


def _by_round(
    history: History,
    id: str,
    heading: str,
    caption: str,
    unit: str,
    *series: Series,
    marks: tuple[tuple[float, str], ...] = (),
) -> Chart:
    rounds = list(history.rounds)
    return Chart(id, heading, caption, "steps", "Round", unit, rounds, series, marks=marks)


def _balance(history: History) -> Chart:
    worst = max(history.incidents, key=lambda one: one[1].loss, default=None)
    return _by_round(
        history,
        "balance",
        "Credits in hand",
        f"At the end of each round. Round 0 is what the set-up left of {START_MONEY} credits.",
        "Credits",
        Series("Balance", history.balances),
        marks=((worst[0], "Largest loss"),) if worst else (),
    )


def _features(history: History) -> Chart:
    each = [history.features(history.rounds[n : n + 1]) for n in history.rounds]
    return _by_round(
        history,
        "features",
        "Features delivered",
        "The total so far. The steeper the climb, the faster the team was delivering.",
        "Features",
        Series("Features", list(accumulate(each))),
    )


def _levels(history: History) -> Chart:
    return _by_round(
        history,
        "levels",
        "Levels over time",
        "The average level of the installed cards. Speed is Plan · Approach and all of Release "
        "and Deploy. Quality is every other card. An average can hide one card that lags.",
        "Level, from 0 to 3",
        Series("Quality", [round(quality_level(levels), 2) for levels in history.levels]),
        Series("Speed", [round(speed_level(levels), 2) for levels in history.levels]),
    )


def _loss_by_activity(history: History) -> Chart:
    own, missing, again = Counter[str](), Counter[str](), Counter[str]()
    for share in history.shares:
        own[share.card.activity] += share.own
        again[share.card.activity] += share.debt + share.risk
    for need, cost in by_safeguard(history.shares).items():
        missing[need.activity] += cost
    bars = sorted(own | missing, key=lambda one: -own[one] - missing[one] - again[one])
    causes = {
        "The card itself": own,
        "Missing as a safeguard": missing,
        "Debt and accepted risks": again,
    }
    return Chart(
        "losses",
        "Loss by activity",
        "What each activity cost in incidents, to the nearest credit. A safeguard that was missing "
        "counts under its own activity. A card that no incident turned over is not here, and may "
        "have been just as dangerous.",
        "stacked",
        "Activity",
        "Credits lost",
        [title(activity) for activity in bars],
        [
            Series(cause, [round(amounts[activity] / 100) for activity in bars])
            for cause, amounts in causes.items()
            if amounts.total()
        ],
    )


def _pips(history: History) -> Chart:
    periods = [history.rounds[1:]]
    if thirds := history.thirds():
        first, last = thirds
        periods = [first, range(first.stop, last.start), history.rounds[last.start :]]
    spent = [history.pips(period) for period in periods]
    return Chart(
        "pips",
        "Where the pips went",
        "Only work on features earns anything. While a fix is urgent, nothing else moves.",
        "stacked",
        "Part of the game",
        "Pips",
        [span(period).capitalize() for period in periods],
        [
            Series(sort.capitalize(), [pips[sort] for pips in spent])
            for sort in ("features", "fixes", "debt", "improvements")
            if any(pips[sort] for pips in spent)
        ],
    )


def _dora(history: History) -> Listing:
    thirds = history.thirds() or ()
    columns = [astuple(dora(history, period)) for period in (*thirds, history.rounds[1:])]
    names = (
        "Release frequency (releases a round)",
        "Lead time (rounds)",
        "Change failure rate (%)",
        "Loss per release (credits)",
        "Time to restore (rounds)",
    )
    rolled = sum(roll.at_release for roll in history.rolls)
    releases = count(len(history.releases()), "release")
    return Listing(
        "dora",
        "DORA’s four measures",
        "A round has no calendar length, so these put the team in no DORA tier. A release roll "
        "fails 15 times in 36 whatever was bought, so read the failure rate beside the loss per "
        f"release, which the cards do change. The dice were rolled for {rolled} of {releases}. "
        "Time to restore counts finished fixes, and no accepted risk.",
        ["Measure", *(span(third).capitalize() for third in thirds), "Whole game"],
        list(zip(names, *columns, strict=True)),
    )


def _order(history: History) -> Listing:
    rows: list[list[Cell]] = []
    for round_, event in history.events:
        if isinstance(event, e.Bought):
            cards = ", ".join(f"{title(card.activity)} {card.level}" for card in event.cards)
            # A divided budget buys one card at a time, which would make a very long table.
            if rows and rows[-1][0] == _round_cell(round_) and rows[-1][1]:
                cards = f"{rows.pop()[1]}, {cards}"
            rows.append([_round_cell(round_), cards, ""])
        elif isinstance(event, e.IncidentStruck):
            rows.append([_round_cell(round_), "", _incident(event)])
    return Listing(
        "order",
        "Purchases and incidents, in order",
        "Each purchase has the level that was bought, and each incident its loss in credits.",
        ["Round", "Bought", "Incident"],
        rows,
    )


def _incident(incident: e.IncidentStruck) -> str:
    notes = {
        "from a release": incident.cause == "release",
        "from an open vulnerability": incident.cause == "vulnerability",
        "a safeguard was missing": any(card.lagging for card in incident.cards),
        count(incident.debts, "open debt"): incident.debts,
        count(incident.accepted, "accepted risk"): incident.accepted,
    }
    why = "; ".join(note for note, holds in notes.items() if holds)
    return f"{named(incident).capitalize()}: {incident.loss}" + (f" ({why})" if why else "")


def _balance_sheet(history: History) -> Listing:
    def sums(rounds: range) -> list[int]:
        return [
            sum(release.revenue for release in history.of(e.Released, rounds)),
            history.invested(rounds),
            sum(incident.loss for incident in history.of(e.IncidentStruck, rounds)),
        ]

    rows: list[list[Cell]] = [["Start", 0, 0, 0, START_MONEY]]
    for round_, balance in enumerate(history.balances):
        if any(amounts := sums(history.rounds[round_ : round_ + 1])):
            rows.append([_round_cell(round_), *amounts, balance])
    rows.append(["In all", *sums(history.rounds), history.balances[-1]])
    return Listing(
        "balance-sheet",
        "The balance sheet",
        "In credits, for the whole team. Rounds in which no money moved are left out.",
        ["Round", "Earned", "Invested", "Lost", "Balance"],
        rows,
    )


def _round_cell(round_: int) -> str:
    return str(round_) if round_ else "Set-up"
