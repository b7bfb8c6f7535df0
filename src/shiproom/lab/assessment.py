"""What a pack does to a game: its lessons, its length, its fairness and its cards."""

from collections import Counter
from collections.abc import Mapping, Sequence

from msgspec import Struct

from shiproom.engine.packs import Pack, default_pack
from shiproom.engine.teaching.lessons import Lesson, Trial
from shiproom.lab.estimates import Estimate, difference, mean, quantile, share
from shiproom.lab.runs import Progress, Record, run
from shiproom.lab.verdicts import Verdict, distinct_trials, seat_shares, verdicts_on

MOST_SWINGS = 10
_FEWEST_PLAYS = 20


class Swing(Struct):
    card: str
    """Its name."""
    played: float
    """The share of seats, or of teams, that had it."""
    effect: Estimate
    """How much more often they won than the others, or else the game's own amount a match."""


class Assessment(Struct):
    """All but `verdicts` and `never_played` comes from `normal` bots at a table of `players`."""

    title: str
    verdicts: list[Verdict]
    players: int
    rounds: Estimate
    decisions: Estimate
    """Both are medians."""
    endings: dict[str, float]
    seats: list[Estimate]
    """The share of wins of each place in the turn order. Empty in a cooperative game."""
    never_played: list[str]
    swings: list[Swing]


class Report(Struct):
    game: str
    games: int
    seed: str
    own: Assessment
    standard: Assessment | None
    """None if the pack is the standard one."""


def claims(pack: Pack, checks: bool = False) -> tuple[Lesson, ...]:
    return pack.game.lessons(pack.cards) + (pack.game.checks(pack.cards) if checks else ())


def trials_of(pack: Pack, checks: bool = False) -> list[Trial]:
    """The last is the table of `normal` bots."""
    return [*distinct_trials(claims(pack, checks)), Trial("", _table(pack), ({},))]


def matches_in_report(
    pack: Pack, games: int, checks: bool = False, usual: Assessment | None = None
) -> int:
    return games * sum(len(trials_of(one, checks)) for one in _unknown(pack, usual))


def report(
    pack: Pack,
    games: int,
    seed: str,
    progress: Progress,
    checks: bool = False,
    workers: int | None = None,
    usual: Assessment | None = None,
) -> Report:
    """The pack beside the standard one. `usual` is the latter's assessment, if that is known."""
    standard = default_pack(pack.game.id).digest
    found = {standard: usual} if usual else {}
    for one in _unknown(pack, usual):
        found[one.digest] = assess(one, games, seed, progress, checks, workers)
    beside = None if pack.digest == standard else found[standard]
    return Report(pack.game.id, games, seed, found[pack.digest], beside)


def _unknown(pack: Pack, usual: Assessment | None) -> list[Pack]:
    standard = default_pack(pack.game.id)
    return [pack] * (pack.digest != standard.digest) + [standard] * (usual is None)


def assess(
    pack: Pack,
    games: int,
    seed: str,
    progress: Progress,
    checks: bool = False,
    workers: int | None = None,
) -> Assessment:
    trials = trials_of(pack, checks)
    records = run(pack, trials, games, seed, progress, workers, cards=True)
    table, use = records[-1], pack.game.card_use
    names = use.names(pack.cards) if use else {}
    seen = {card for matches in records for record in matches for card, _ in record.played}
    endings = Counter(record.reason for record in table).most_common()
    return Assessment(
        pack.title,
        verdicts_on(claims(pack, checks), trials, records),
        len(_table(pack)),
        quantile([record.rounds for record in table], 0.5),
        quantile([record.decisions for record in table], 0.5),
        {reason: times / games for reason, times in endings},
        [] if pack.game.about.cooperative else seat_shares(table),
        [name for card, name in names.items() if card not in seen],
        (by_amount if use and use.amount else by_wins)(names, table)[:MOST_SWINGS],
    )


def by_wins(names: Mapping[str, str], records: Sequence[Record]) -> list[Swing]:
    """The cards whose interval leaves out "no difference", the surest first."""
    found = []
    for card, name in names.items():
        wins: dict[bool, list[bool]] = {True: [], False: []}
        for record in records:
            for index, won in enumerate(record.wins):
                wins[(card, index) in record.played or (card, None) in record.played].append(won)
        if min(map(len, wins.values())) >= _FEWEST_PLAYS:
            effect = difference(share(wins[True]), share(wins[False]))
            found.append(Swing(name, len(wins[True]) / sum(map(len, wins.values())), effect))
    sure = [one for one in found if one.effect.low > 0 or one.effect.high < 0]
    return sorted(sure, key=lambda one: -min(abs(one.effect.low), abs(one.effect.high)))


def by_amount(names: Mapping[str, str], records: Sequence[Record]) -> list[Swing]:
    """The largest first."""
    found = []
    for card, name in names.items():
        keys = [(card, None), *((card, index) for index in range(len(records[0].wins)))]
        had = [[one.played[key] for key in keys if key in one.played] for one in records]
        effect = mean([(sum(amounts), 1) for amounts in had])
        if effect.value:
            found.append(Swing(name, sum(map(bool, had)) / len(records), effect))
    return sorted(found, key=lambda one: -abs(one.effect.value))


def _table(pack: Pack) -> tuple[str, ...]:
    return ("normal",) * pack.game.about.usual
