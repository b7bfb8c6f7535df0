"""`simulate` and `lessons`."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click
import msgspec

from shiproom.engine.match import Setup
from shiproom.engine.options import pairs
from shiproom.lab import verdicts
from shiproom.lab.runs import Progress
from shiproom.lab.simulate import simulate as run_simulation
from shiproom.pack_files import choose_pack

_GAMES = click.IntRange(1, 1_000_000)
_game = click.argument("game")
_seed = click.option("--seed", default="0", show_default=True, help="Any text.")
_pack = click.option("--pack", type=click.Path(path_type=Path), help="A pack folder to play with.")
_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


@click.command()
@_game
@click.option("--bots", required=True, help="One bot a seat, as in normal,easy,normal:code=rush.")
@click.option("--games", type=_GAMES, default=500, show_default=True)
@_seed
@_pack
@click.option("--option", "options", multiple=True, metavar="K=V", help="May be repeated.")
@_json
def simulate(
    game: str,
    bots: str,
    games: int,
    seed: str,
    pack: Path | None,
    options: tuple[str, ...],
    as_json: bool,
) -> None:
    """Play bots against each other, taking the seats in rotation."""
    names = [name.strip() for name in bots.split(",")]
    setup = Setup(choose_pack(game, pack), len(names), pairs(options))
    with _progress(games) as progress:
        found = run_simulation(setup.pack, names, setup.options, games, seed, progress)
    if as_json:
        _print_json(found)
        return
    width = max(len("Bot"), *map(len, names))
    click.echo(f"{'Bot':{width}}    Wins  {'95% interval':16}  Mean score")
    for bot in found.bots:
        interval = _interval(bot.interval, "share")
        click.echo(
            f"{bot.name:{width}}  {bot.win_rate:6.1%}  {interval:16}  {bot.mean_score:10.1f}"
        )
    endings = ", ".join(f"{reason} {times}" for reason, times in found.reasons.items())
    click.echo(f"\n{games} games, median {found.median_rounds:g} rounds. Endings: {endings}.")


@click.command()
@_game
@click.option("--games", type=_GAMES, default=720, show_default=True, help="For each trial.")
@_seed
@_pack
@click.option("--checks", is_flag=True, help="Also test balance, fairness and length.")
@_json
def lessons(
    game: str, games: int, seed: str, pack: Path | None, checks: bool, as_json: bool
) -> None:
    """Test whether GAME teaches what it claims. Exits with 1 if a lesson does not hold."""
    chosen = choose_pack(game, pack)
    claims = chosen.game.lessons(chosen.cards)
    if checks:
        claims += chosen.game.checks(chosen.cards)
    with _progress(games * len(verdicts.distinct_trials(claims))) as progress:
        found = verdicts.judge(chosen, claims, games, seed, progress)
    if as_json:
        _print_json({"game": game, "games": games, "seed": seed, "lessons": found})
    else:
        width = max(len(one.id) for one in found)
        click.echo(f"{'':5}  {'Lesson':{width}}  Effect  {'95% interval':16}  Target  Claim")
        for one in (line for lesson in found for line in (lesson, *lesson.also)):
            word = click.style("holds", fg="green") if one.holds else click.style("FAILS", fg="red")
            effect, target = _figure(one.effect, one.unit), _figure(one.threshold, one.unit)
            interval = _interval(one.interval, one.unit)
            click.echo(
                f"{word}  {one.id:{width}}  {effect:>6}  {interval:16}  {target:>6}  {one.claim}"
            )
    if not all(one.holds for one in found):
        sys.exit(1)


@contextmanager
def _progress(matches: int) -> Iterator[Progress]:
    hidden = not sys.stderr.isatty()
    with click.progressbar(length=matches, label="Playing", file=sys.stderr, hidden=hidden) as bar:
        yield bar.update


def _figure(value: float, unit: verdicts.Unit) -> str:
    if unit == "ratio":
        return f"{value:.2f}x"
    return f"{value:.1%}" if unit == "share" else f"{round(value, 1):g}"


def _interval(ends: tuple[float, float], unit: verdicts.Unit) -> str:
    return " to ".join(_figure(end, unit) for end in ends)


def _print_json(value: object) -> None:
    click.echo(json.dumps(msgspec.to_builtins(value), indent=2))
