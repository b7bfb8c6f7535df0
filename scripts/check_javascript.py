"""Runs Biome and tsc on the JavaScript and CSS, except for the files that biome.json exempts."""

import json
import re
import subprocess

from environment import ROOT, launch
from find_node import PACKAGES, provide_javascript_tools


def main(arguments: list[str]) -> int:
    """The arguments go to Biome, which mends what it can when given --write."""
    if not provide_javascript_tools():
        return 1
    biome = ["node", str(PACKAGES / "@biomejs/biome/bin/biome"), "check", "--error-on-warnings"]
    statuses = subprocess.call([*biome, *arguments], cwd=ROOT), _check_types()
    return int(any(statuses))


def _check_types() -> int:
    """Tsc reports on every file that is imported, so its errors in exempt files are dropped."""
    patterns = json.loads((ROOT / "biome.json").read_bytes())["files"]["includes"]
    exempt = tuple(f"{one[1:]}(" for one in patterns if one.startswith("!"))
    tsc = ["node", str(PACKAGES / "typescript/bin/tsc"), "--pretty", "false"]
    done = subprocess.run(tsc, cwd=ROOT, stdout=subprocess.PIPE, encoding="utf-8")
    # An error starts with `path(line,column)`, and may go on in indented lines.
    errors = re.findall(r"^\S.*(?:\n .*)*", done.stdout, re.MULTILINE)
    if not errors:
        return done.returncode
    errors = [one for one in errors if not one.startswith(exempt)]
    print("\n".join(errors) or "No type errors.")
    return len(errors)


if __name__ == "__main__":
    launch(main)
