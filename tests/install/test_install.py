"""An editable install hides files that the package leaves out. These installs do not."""

import os
import re
import shutil
import subprocess
import sys
import venv
from importlib.metadata import Distribution

import httpx
import pytest

from tests.cli.commands import serving

pytestmark = pytest.mark.slow


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def as_wheel(checkout):
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", cwd=checkout)
    [wheel] = (checkout / "dist").glob("*.whl")
    return str(wheel)


def as_git_url(checkout):
    if not shutil.which("git"):
        pytest.skip("needs git")
    git = ("git", "-c", "user.name=Test", "-c", "user.email=test@example.org")
    run(*git, "init", cwd=checkout)
    run(*git, "add", ".", cwd=checkout)
    run(*git, "commit", "--no-gpg-sign", "--message", "Copy", cwd=checkout)
    return f"git+{checkout.as_uri()}"


def test_shiproom_serves_a_game_when_installed_from_a_wheel_or_a_git_url(
    checkout, elsewhere, tmp_path, monkeypatch
):
    # Under a git hook these would point git at the real repository.
    for name in ("GIT_DIR", "GIT_INDEX_FILE", "GIT_WORK_TREE"):
        monkeypatch.delenv(name, raising=False)
    fresh = tmp_path / "venv"
    venv.create(fresh, symlinks=os.name != "nt")
    command = fresh / ("Scripts" if os.name == "nt" else "bin") / "shiproom"
    # As constraints, the pins install nothing that pyproject.toml forgets to ask for.
    pins = checkout / "requirements" / "serve.txt"
    pip = (sys.executable, "-m", "pip", "--python", fresh)
    requirements = []
    for source in (as_wheel, as_git_url):
        run(*pip, "install", "--no-compile", "--constraint", pins, source(checkout), cwd=elsewhere)
        [metadata] = fresh.glob("**/shiproom-*.dist-info")
        requirements.append(Distribution.at(metadata).requires)
        moved = checkout.rename(tmp_path / "out of reach")
        assert_serves_a_game(command, elsewhere / source.__name__)
        moved.rename(checkout)
        run(*pip, "uninstall", "--yes", "shiproom", cwd=elsewhere)
    # The second install found the dependencies in place, so it has to ask for the same ones.
    assert requirements[0] == requirements[1]


def assert_serves_a_game(command, folder):
    folder.mkdir()
    with (
        serving(command, "serve", cwd=folder) as (_, address),
        httpx.Client(base_url=address, follow_redirects=True, trust_env=False, timeout=60) as web,
    ):
        home = web.get("/")
        assert home.status_code == 200
        assert "Problems and Programmers" in home.text

        table = web.post("/games/problems-and-programmers/solo")
        assert table.status_code == 200
        assert table.url.path.startswith("/tables/")

        for page in (home, table):
            paths = set(re.findall(r'(?:href|src)="(/static/[^"#]+)', page.text))
            files = [web.get(path).raise_for_status() for path in paths]
            assert any(one.headers["content-type"].startswith("text/css") for one in files)
