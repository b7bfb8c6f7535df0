import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.slow
def test_no_acknowledged_move_is_lost_when_the_server_is_killed_under_load():
    script = Path(__file__).parents[1] / "benchmarks" / "kills.py"
    done = subprocess.run([sys.executable, script, "--kills", "3"], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, ""), done.stdout
    assert "0 faults" in done.stdout
