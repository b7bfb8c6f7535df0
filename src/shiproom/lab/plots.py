"""Draws a sweep: the first bot's wins and score against the value, with 95% intervals."""

import io
from collections.abc import Sequence

from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from shiproom.engine.game import About
from shiproom.lab.simulate import Simulation, Sweep, value_text


def plot(about: About, sweep: Sweep, found: Sequence[Simulation], kind: str) -> bytes:
    """`kind` is svg, png or pdf."""
    first = [one.bots[0] for one in found]
    who = "the team" if about.cooperative else "the first bot"
    file = io.BytesIO()
    with rc_context({"axes.spines.top": False, "axes.spines.right": False}):
        figure = Figure((7, 6), dpi=130, layout="constrained")
        figure.suptitle(f"{about.title}: {found[0].games} games a value, with 95% intervals")
        wins, scores = figure.subplots(2, sharex=True)
        _points(wins, sweep, [(bot.win_rate, *bot.interval) for bot in first])
        _points(scores, sweep, [(bot.mean_score, *bot.score_interval) for bot in first])
        wins.set(ylabel=f"Wins of {who}", ylim=(0, 1.03))
        wins.yaxis.set_major_formatter(PercentFormatter(1))
        if not about.cooperative:
            wins.axhline(1 / len(found[0].bots), color="#59646a", ls=":", label="A fair share")
            wins.legend(frameon=False)
        scores.set(ylabel=f"Mean score of {who}", xlabel=sweep.option.label)
        figure.savefig(file, format=kind)
    return file.getvalue()


def _points(axes: Axes, sweep: Sweep, found: Sequence[tuple[float, float, float]]) -> None:
    numbered = type(sweep.option.default) is int
    x = [int(value) for value in sweep.values] if numbered else list(range(len(found)))
    x, found = map(list, zip(*sorted(zip(x, found, strict=True)), strict=True))
    errors = [[value - low for value, low, _ in found], [high - value for value, _, high in found]]
    middles = [value for value, _, _ in found]
    axes.errorbar(x, middles, errors, fmt="o-" if numbered else "o", color="#2260b5", capsize=4)
    axes.grid(axis="y", color="#e4dfd2")
    if numbered:
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    else:
        axes.set_xticks(x, [value_text(value) for value in sweep.values], rotation=30, ha="right")
        axes.set_xlim(-0.5, len(x) - 0.5)
