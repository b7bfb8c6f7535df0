import json
import os
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PATTERNS = json.loads((ROOT / "biome.json").read_bytes())["files"]["includes"]
EXEMPT = [one[1:] for one in PATTERNS if one.startswith("!")]
CSS = "p {\n  color: red;\n}\n"


def run(*arguments, cwd, **details):
    command = [sys.executable, *arguments]
    return subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", **details)


@pytest.fixture
def check(checkout):
    """Adds files to a copy of the project, and checks the copy with the tools installed here."""
    if not (ROOT / "node_modules").exists():
        pytest.skip("needs Biome and tsc, which scripts/test installs")
    if sys.platform == "win32":
        pytest.skip("needs a symbolic link")
    (checkout / "node_modules").symlink_to(ROOT / "node_modules")

    def with_files(files):
        for name, text in files.items():
            (checkout / name).write_text(text, encoding="utf-8")
        done = run("scripts/check_javascript.py", cwd=checkout)
        return done.returncode, done.stdout + done.stderr

    return with_files


def test_only_files_that_exist_are_exempt():
    assert [name for name in EXEMPT if not (ROOT / name).is_file()] == []


def test_clean_files_pass_though_they_import_every_exempt_script(check):
    imports = "".join(f'import "./{name}";\n' for name in EXEMPT if name.endswith(".js"))
    status, printed = check({"new.js": f'{imports}\ndocument.title = "a";\n', "new.css": CSS})
    assert status == 0, printed


@pytest.mark.parametrize(
    "faults",
    [
        [
            ("src/shiproom/web/static/new.js", "document.title = 1;\n", "TS2322"),
            ("docs/new.mjs", 'document.querySelector("p").remove();\n', "TS2531"),
            (".ci/new.js", "export const same = (one) => one;\n", "TS7006"),
        ],
        [
            ("tests/new.js", "debugger;\n", "noDebugger"),
            ("src/shiproom/web/new.css", CSS.replace("color", "colour"), "noUnknownProperty"),
        ],
        [
            ("new.js", "document.title='a'\n", "format"),
            ("examples/table.css", "p{color:red}\n", "format"),
        ],
    ],
    ids=["types", "lint", "format"],
)
def test_a_faulty_new_file_fails_wherever_it_is(check, faults):
    status, printed = check({name: text for name, text, _ in faults})
    assert status == 1, printed
    for name, _, complaint in faults:
        assert any(name in line and complaint in line for line in printed.splitlines()), printed


def test_the_checks_say_that_node_is_missing(checkout, elsewhere):
    environment = {**os.environ, "PATH": str(elsewhere)}
    done = run("scripts/check_javascript.py", cwd=checkout, env=environment)
    assert done.returncode == 1 and "need Node.js and npm" in done.stderr


def test_the_tools_stay_out_of_a_source_distribution(checkout):
    (checkout / "node_modules").mkdir()
    (checkout / "node_modules" / "tool.js").touch()
    run("-m", "hatchling", "build", "-t", "sdist", cwd=checkout, check=True)
    with tarfile.open(*(checkout / "dist").iterdir()) as sdist:
        names = {Path(name).name for name in sdist.getnames()}
    assert "table.js" in names and "tool.js" not in names
