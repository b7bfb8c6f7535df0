"""`lessons`."""

import sys
from collections.abc import Sequence
from pathlib import Path

import click

from shiproom.cli import lab
from shiproom.files.packs import choose_pack
from shiproom.lab import assessment, verdicts
from shiproom.lab.verdicts import Verdict, figure_text, interval_text


@click.command()
@lab.game_argument
@click.option("--games", type=lab.GAMES, help="For each trial. The game has a default.")
@lab.seed_option
@lab.pack_option
@click.option("--checks", is_flag=True, help="Also test balance, fairness and length.")
@click.option(
    "--report",
    type=lab.OutputFile(".html", ".htm"),
    help="Write a page that sets the pack beside the standard one.",
)
@lab.workers_option
@lab.json_option
def lessons(
    game: str,
    games: int | None,
    seed: str,
    pack: Path | None,
    checks: bool,
    report: Path | None,
    workers: int | None,
    as_json: bool,
) -> None:
    """Test whether GAME teaches what it claims. Exits with 1 if a lesson does not hold."""
    chosen = choose_pack(game, pack)
    games = games or chosen.game.games_a_trial
    made = None
    if report:
        with lab.progress_bar(assessment.matches_in_report(chosen, games, checks)) as progress:
            made = assessment.report(chosen, games, seed, progress, checks, workers)
        found = made.own.verdicts
    else:
        claims = assessment.claims(chosen, checks)
        with lab.progress_bar(games * len(verdicts.distinct_trials(claims))) as progress:
            found = verdicts.judge(chosen, claims, games, seed, progress, workers)
    if as_json:
        lab.print_json({"game": game, "games": games, "seed": seed, "lessons": found})
    else:
        _print_table(found)
    if report and made:
        # Imported late, so that the lab's workers start without the web.
        from shiproom.web.lab_report import report_file

        lab.write(report, report_file(made).encode(errors="replace"))
    if not all(one.holds for one in found):
        sys.exit(1)


def _print_table(found: Sequence[Verdict]) -> None:
    width = max((len(one.id) for one in found), default=0)
    click.echo(f"{'':5}  {'Lesson':{width}}  Effect  {'95% interval':16}  Target  Claim")
    for one in (line for lesson in found for line in (lesson, *lesson.also)):
        word = click.style("holds", fg="green") if one.holds else click.style("FAILS", fg="red")
        effect, target = figure_text(one.effect, one.unit), figure_text(one.threshold, one.unit)
        interval = interval_text(one.interval, one.unit)
        click.echo(
            f"{word}  {one.id:{width}}  {effect:>6}  {interval:16}  {target:>6}  {one.claim}"
        )
