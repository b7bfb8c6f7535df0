import os
import shutil
import subprocess
import sys

import httpx
import pytest

from tests.cli.commands import serving

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="runs sh scripts")


@pytest.mark.parametrize("script", ["scripts/serve", "scripts/test", ".ci/run"])
def test_a_script_says_that_python_is_missing(script, checkout, elsewhere):
    (elsewhere / "dirname").symlink_to(shutil.which("dirname"))
    environment = {**os.environ, "PATH": str(elsewhere)}
    done = subprocess.run([checkout / script], env=environment, capture_output=True, text=True)
    assert done.returncode == 1
    assert "needs Python 3.11 or newer" in done.stderr


@pytest.mark.slow
def test_serve_mends_a_half_made_venv_and_then_installs_no_more(checkout, elsewhere):
    (checkout / ".venv" / "bin").mkdir(parents=True)
    (checkout / ".venv" / "bin" / "python").touch()
    for installs in (True, False):
        with serving(checkout / "scripts" / "serve", cwd=elsewhere) as (process, address):
            assert ("Installing" in process.printed) is installs
            assert httpx.get(f"{address}/healthz", trust_env=False, timeout=60).is_success
            process.terminate()
            assert process.wait() == 0
    assert any((elsewhere / "data").iterdir())
    assert not (checkout / "data").exists()
