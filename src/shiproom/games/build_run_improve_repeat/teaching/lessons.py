"""What the game claims to teach, the checks on its balance, and the figures that both use."""

from collections.abc import Sequence

from shiproom.engine.options import Value
from shiproom.engine.play import Event
from shiproom.engine.teaching.lessons import (
    FitsIn,
    Gap,
    Lesson,
    Mean,
    MedianRounds,
    Rate,
    Ratio,
    Trial,
)
from shiproom.games.build_run_improve_repeat.cards import Cards
from shiproom.games.build_run_improve_repeat.events import GameEnded, IncidentStruck, Released
from shiproom.games.build_run_improve_repeat.options import PRESETS

SECONDS_A_DECISION = 4


def figures(events: Sequence[Event]) -> dict[str, float]:
    end = next(event for event in reversed(events) if isinstance(event, GameEnded))
    releases = [event for event in events if isinstance(event, Released)]
    third = end.planned_rounds / 3
    return {
        "bankrupt": end.reason == "bankrupt",
        "top_early": end.reason == "top-level" and end.round < end.planned_rounds,
        "rounds": end.round,
        "features": sum(one.features for one in releases),
        "first_third": sum(one.features for one in releases if one.round <= third),
        "last_third": sum(one.features for one in releases if one.round > 2 * third),
        "lead_time": sum(one.lead_time for one in releases),
        "losses": sum(event.loss for event in events if isinstance(event, IncidentStruck)),
        "rush_met": any(one.bonus for one in releases),
    }


def _team(bot: str, players: int = 2, **options: Value) -> Trial:
    """The size of a team changes neither its dice nor its purchases, and two play fastest."""
    label = ", ".join([bot, f"{players} players", *(f"{k}={v}" for k, v in options.items())])
    return Trial(label, (bot,) * players, (options,))


def _against(change: str) -> tuple[Trial, ...]:
    return _team("normal"), _team(f"normal:{change}")


def _more_ruin(at_least: float) -> Gap:
    return Gap(Mean(1, "bankrupt"), Mean(0, "bankrupt"), at_least)


def lessons(cards: Cards) -> tuple[Lesson, ...]:
    features = Mean(0, "features"), Mean(1, "features")
    return (
        Lesson(
            "quality-first",
            "Buying speed before quality goes bankrupt more often",
            _more_ruin(0.30),
            _against("order=speed"),
            {"Quality first seldom goes bankrupt": Rate(Mean(0, "bankrupt"), 0.10)},
        ),
        Lesson(
            "invest",
            "Investing delivers more features than buying nothing",
            Ratio(*features, 1.5),
            _against("buys=nothing"),
        ),
        Lesson(
            "tipping-point",
            "The last third of a game delivers more than the first",
            Ratio(Mean(0, "last_third"), Mean(0, "first_third"), 2),
            (_team("normal"),),
        ),
        Lesson(
            "keep-a-reserve",
            "A quarter of the reserve goes bankrupt more often",
            _more_ruin(0.20),
            _against("reserve=100"),
        ),
        Lesson(
            "manual-checks-pay",
            "Shunning every card that lengthens the track goes bankrupt more often",
            _more_ruin(0.30),
            _against("buys=no-manual-checks"),
        ),
        Lesson(
            "do-not-cut-corners",
            "Cutting every corner loses more credits a round",
            Ratio(Mean(1, "losses", "rounds"), Mean(0, "losses", "rounds"), 2),
            _against("corners=always"),
        ),
        Lesson(
            "small-batches",
            "Large batches take longer from start to release",
            Ratio(Mean(1, "lead_time", "features"), Mean(0, "lead_time", "features"), 1.5),
            _against("buys=no-cadence"),
            {"Small batches deliver more features": Ratio(*features, 1)},
        ),
    )


def checks(cards: Cards) -> tuple[Lesson, ...]:
    ruin = Mean(0, "bankrupt")
    return (
        Lesson(
            "room-to-grow",
            "Few games reach the top level everywhere before the last round",
            Rate(Mean(0, "top_early"), 0.10),
            (_team("normal"),),
        ),
        Lesson(
            "divided",
            "With divided budgets, four players seldom go bankrupt",
            Rate(ruin, 0.20),
            (_team("normal", 4, budget="divided"),),
        ),
        Lesson(
            "first-game",
            "Buying each level in any order, with a reserve, usually survives",
            Rate(ruin, 0.40),
            (_team("normal:order=any"),),
        ),
        Lesson(
            "time-to-learn",
            "A team that buys nothing lasts 10 rounds or more in the median game",
            MedianRounds(10, 30),
            (_team("normal:buys=nothing"),),
        ),
        Lesson(
            "rush-tempts",
            "Cutting corners meets the rush deadline more often",
            Gap(Mean(1, "rush_met"), Mean(0, "rush_met"), 0.20),
            _against("corners=rush"),
        ),
        *(
            Lesson(
                f"preset-{preset.id}",
                f"Nine {preset.id} games in ten fit in {preset.minutes} minutes",
                FitsIn(preset.minutes, SECONDS_A_DECISION),
                (_team("normal", 4, **preset.options),),
            )
            for preset in PRESETS
        ),
    )
