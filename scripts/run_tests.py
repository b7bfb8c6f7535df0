"""Usage: scripts/test [--quick] [--no-skips] [pytest's arguments]

Sets the checkout up, then runs ruff, mypy, lint-imports and pytest.
--quick leaves out the tests marked `slow` or `browser`, and needs no browser or PostgreSQL.
--no-skips fails if PostgreSQL can be neither found nor installed.
"""

import os
import subprocess
from pathlib import Path

from environment import BIN, PYTHON, ROOT, launch, prepare, say
from find_browser import provide_browser
from find_postgres import provide_postgres

_CHECKS: dict[str, list[str | Path]] = {
    "ruff check": [PYTHON, "-m", "ruff", "check", "."],
    "ruff format": [PYTHON, "-m", "ruff", "format", "--check", "."],
    "mypy": [PYTHON, "-m", "mypy"],
    "lint-imports": [BIN / "lint-imports"],
}


def main(arguments: list[str]) -> int:
    if {"-h", "--help"} & set(arguments):
        print(__doc__, end="")
        return 0
    prepare("test.txt")
    os.environ["PATH"] = os.pathsep.join([str(BIN), *os.get_exec_path()])
    failed = []
    # One more than there are cores, since a browser test spends much of its time waiting.
    workers = str(min(8, (os.cpu_count() or 1) + 1))
    pytest: list[str | Path] = [
        PYTHON,
        "-m",
        "pytest",
        "-n",
        workers,
        "--dist",
        "worksteal",
        "-rfEs",
    ]
    if "--quick" in arguments:
        pytest += ["-m", "not slow and not browser"]
    else:
        if not provide_browser():
            failed.append("finding a browser")
        if not provide_postgres() and "--no-skips" in arguments:
            failed.append("finding PostgreSQL")
    pytest += _anchored([one for one in arguments if one not in ("--quick", "--no-skips")])
    # Every step runs, so that one run shows all that is wrong.
    for name, command in {**_CHECKS, "pytest": pytest}.items():
        say(f"\n== {name}")
        if subprocess.call(command, cwd=ROOT):
            failed.append(name)
    say(f"\nFailed: {', '.join(failed)}." if failed else "\nAll passed.")
    return 1 if failed else 0


def _anchored(arguments: list[str]) -> list[str]:
    """Pytest runs in the checkout, but a test's path may be relative to the caller."""
    found = []
    for before, argument in zip(["", *arguments], arguments, strict=False):
        path, separator, test = argument.partition("::")
        # Unlike Path.exists, this takes any text, however long.
        is_path = before not in ("-k", "-m") and os.access(path, os.F_OK)
        found.append(f"{Path(path).absolute()}{separator}{test}" if is_path else argument)
    return found


if __name__ == "__main__":
    launch(main)
