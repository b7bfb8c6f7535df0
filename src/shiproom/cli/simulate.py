"""`simulate`."""

from collections.abc import Sequence
from pathlib import Path

import click

from shiproom.cli import lab
from shiproom.engine.match import Setup
from shiproom.engine.options import pairs
from shiproom.engine.teaching.lessons import Trial
from shiproom.files.packs import choose_pack
from shiproom.files.spreadsheet_writing import as_csv
from shiproom.lab.runs import run
from shiproom.lab.simulate import BotReport, Simulation, match_rows, plan_sweep, summary
from shiproom.lab.verdicts import interval_text

_BAR = 30


@click.command()
@lab.game_argument
@click.option("--bots", required=True, help="One bot a seat, as in normal,easy,normal:code=rush.")
@click.option("--games", type=lab.GAMES, default=500, show_default=True)
@lab.seed_option
@lab.pack_option
@click.option("--option", "options", multiple=True, metavar="K=V", help="May be repeated.")
@click.option(
    "--sweep",
    "swept",
    metavar="K=VALUES",
    help="Try values of an option, or of the first bot's setting: design=0..8 or code=good,rush.",
)
@click.option("--plot", type=lab.OutputFile(".svg", ".png", ".pdf"), help="Draw the sweep.")
@click.option("--csv", type=lab.OutputFile(".csv"), help="Write a row for each match.")
@lab.workers_option
@lab.json_option
def simulate(
    game: str,
    bots: str,
    games: int,
    seed: str,
    pack: Path | None,
    options: tuple[str, ...],
    swept: str | None,
    plot: Path | None,
    csv: Path | None,
    workers: int | None,
    as_json: bool,
) -> None:
    """Play bots against each other, taking the seats in rotation."""
    if plot and swept is None:
        raise click.UsageError("--plot draws a sweep. Add --sweep.")
    names = tuple(name.strip() for name in bots.split(","))
    setup = Setup(choose_pack(game, pack), len(names), pairs(options))
    sweep = None if swept is None else plan_sweep(setup.pack, names, setup.options, swept)
    trials = sweep.trials if sweep else [Trial("", names, (setup.options,))]
    with lab.progress_bar() as progress:
        records = run(setup.pack, trials, games, seed, progress, workers)
    found = [summary(setup.pack, one, seed, records[at]) for at, one in enumerate(trials)]
    if as_json and sweep:
        lab.print_json({"sweep": sweep.option.name, "values": sweep.values, "results": found})
    elif as_json:
        lab.print_json(found[0])
    elif sweep:
        _print_sweep(trials, found)
    else:
        _print_bots(found[0])
    if csv:
        lab.write(csv, as_csv(match_rows(trials, records)))
    if plot and sweep:
        # Imported late, because matplotlib takes a second.
        from shiproom.lab import plots

        lab.write(plot, plots.plot(setup.game.about, sweep, found, plot.suffix[1:].lower()))


def _print_bots(found: Simulation) -> None:
    _print_table("Bot", [(bot.name, bot, "") for bot in found.bots])
    endings = ", ".join(f"{reason} {times}" for reason, times in found.reasons.items())
    click.echo(f"\n{found.games} games, median {found.median_rounds:g} rounds. Endings: {endings}.")


def _print_sweep(trials: Sequence[Trial], found: Sequence[Simulation]) -> None:
    rows = [
        (trial.label, one.bots[0], "  " + "#" * round(_BAR * one.bots[0].win_rate))
        for trial, one in zip(trials, found, strict=True)
    ]
    _print_table("Value", rows)
    click.echo(f"\nThe first bot, in {found[0].games} games a value on the same luck.")


def _print_table(heading: str, rows: Sequence[tuple[str, BotReport, str]]) -> None:
    width = max(len(heading), *(len(name) for name, _, _ in rows))
    click.echo(f"{heading:{width}}    Wins  {'95% interval':16}  Mean score")
    for name, bot, bar in rows:
        interval = interval_text(bot.interval, "share")
        line = f"{name:{width}}  {bot.win_rate:6.1%}  {interval:16}  {bot.mean_score:10.1f}{bar}"
        click.echo(line.rstrip())
