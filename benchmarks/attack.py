"""Searches a game's bot settings for the plan that does best, and confirms it on fresh seeds.

A plan plays one seat among `normal` bots, or every seat of a team. With `--fix` it keeps a habit,
which finds the best bot that still has it.
"""

import argparse
from collections.abc import Mapping, Sequence
from pathlib import Path

import optuna
from msgspec import Struct

from shiproom import game_ids
from shiproom.engine.options import Option, Value, pairs, resolve
from shiproom.engine.packs import Pack
from shiproom.engine.teaching.lessons import Trial
from shiproom.files.packs import choose_pack
from shiproom.lab.estimates import Estimate, mean, share
from shiproom.lab.runs import Record, run
from shiproom.lab.simulate import value_text

Plan = Mapping[str, Value]


class Arena(Struct):
    pack: Pack
    players: int
    options: Mapping[str, Value]
    workers: int

    def name(self, plan: Plan) -> str:
        usual = {one.name: one.default for one in self.pack.game.strategy.settings}
        changed = [f"{key}={value_text(one)}" for key, one in plan.items() if one != usual[key]]
        return ":".join(["normal", *sorted(changed)])

    def play(self, names: Sequence[str], games: int, seed: str) -> list[list[Record]]:
        team = self.pack.game.about.cooperative
        trials = [
            Trial(one, (one, *[one if team else "normal"] * (self.players - 1)), (self.options,))
            for one in names
        ]
        return run(self.pack, trials, games, seed, workers=self.workers)

    def worth(self, records: Sequence[Record]) -> Estimate:
        """A rival's worth is her share of wins. A team's is its score, or nothing if it lost."""
        if self.pack.game.about.cooperative:
            return mean([(one.scores[0] * one.wins[0], 1) for one in records])
        return share([one.wins[0] / (sum(one.wins) or 1) for one in records])

    def guide(self, records: Sequence[Record]) -> float:
        """In few matches, wins are mostly noise, so nearness to the best score counts as well."""
        if self.pack.game.about.cooperative:
            return self.worth(records).value
        near = [one.scores[0] / max(one.scores) if max(one.scores) > 0 else 0 for one in records]
        return self.worth(records).value + sum(near) / len(near)


def suggest(trial: optuna.Trial, setting: Option) -> Value:
    if isinstance(setting.default, bool):
        return bool(trial.suggest_categorical(setting.name, [False, True]))
    if isinstance(setting.default, int):
        return trial.suggest_int(setting.name, setting.low, setting.high)
    return str(trial.suggest_categorical(setting.name, list(setting.choices)))


def search(
    arena: Arena, free: Sequence[Option], fixed: Plan, plans: int, games: int, seed: int
) -> list[str]:
    """Gives the plans that it tried, the best first. All of them play on the same luck."""
    found: dict[str, float] = {}

    def objective(trial: optuna.Trial) -> float:
        name = arena.name({**{one.name: suggest(trial, one) for one in free}, **fixed})
        if name not in found:
            found[name] = arena.guide(arena.play([name], games, f"search {seed}")[0])
        return found[name]

    study = optuna.create_study(direction="maximize", sampler=optuna.samplers.TPESampler(seed=seed))
    # Most random plans are hopeless. `normal` and its neighbours show the search where to look.
    usual = {one.name: one.default for one in free}
    study.enqueue_trial(usual)
    for plan in neighbours(free)[: plans // 2]:
        study.enqueue_trial({**usual, **plan})
    study.optimize(objective, n_trials=plans)
    return sorted(found, key=lambda name: -found[name])


def neighbours(free: Sequence[Option]) -> list[Plan]:
    """Each changes one setting. The settings take turns, so that a short list has some of each."""
    changes = [
        (rank, one.name, value) for one in free for rank, value in enumerate(other_values(one))
    ]
    return [{name: value} for _, name, value in sorted(changes, key=lambda one: one[0])]


def other_values(setting: Option) -> list[Value]:
    usual = setting.default
    if isinstance(usual, bool):
        return [not usual]
    if isinstance(usual, int):
        halfway = (setting.low + usual) // 2, min(setting.high, usual + max(1, usual // 2))
        return [one for one in dict.fromkeys((*halfway, setting.low)) if one != usual]
    return [one for one in setting.choices if one != usual]


def confirm(arena: Arena, names: Sequence[str], games: int, seed: int) -> None:
    team = arena.pack.game.about.cooperative
    print("Score if it survives (95%), lost, plan" if team else "Wins (95%), mean score, plan")
    for name, records in zip(names, arena.play(names, games, f"confirm {seed}"), strict=True):
        worth, scale = arena.worth(records), 1 if team else 100
        value, low, high = (f"{scale * one:.1f}" for one in (worth.value, worth.low, worth.high))
        lost = sum(not one.wins[0] for one in records) / games
        score = sum(one.scores[0] for one in records) / games
        print(
            f"{value:>6} ({low} to {high})  {f'{lost:.1%}' if team else f'{score:.1f}':>6}  {name}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=game_ids())
    parser.add_argument("--pack", type=Path)
    parser.add_argument("--players", type=int)
    parser.add_argument("--option", action="append", default=[], metavar="K=V")
    parser.add_argument("--fix", action="append", default=[], metavar="K=V", help="a habit to keep")
    parser.add_argument("--only", help="the settings to search, with commas between")
    parser.add_argument("--plans", type=int, default=120, help="how many to try")
    parser.add_argument("--games", type=int, default=48, help="for each plan that is tried")
    parser.add_argument("--finalists", type=int, default=5)
    parser.add_argument("--confirm", type=int, default=480, help="fresh games for each finalist")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--workers", type=int, default=1)
    asked = parser.parse_args()

    optuna.logging.set_verbosity(optuna.logging.WARNING)
    pack = choose_pack(asked.game, asked.pack)
    settings, given = pack.game.strategy.settings, pairs(asked.fix)
    fixed = {key: one for key, one in resolve(settings, given, "setting").items() if key in given}
    only = asked.only.split(",") if asked.only else [one.name for one in settings]
    free = [one for one in settings if one.name in only and one.name not in fixed]
    arena = Arena(pack, asked.players or pack.game.about.usual, pairs(asked.option), asked.workers)
    best = search(arena, free, fixed, asked.plans, asked.games, asked.seed)[: asked.finalists]
    confirm(arena, list(dict.fromkeys([arena.name(fixed), *best])), asked.confirm, asked.seed)


if __name__ == "__main__":
    main()
