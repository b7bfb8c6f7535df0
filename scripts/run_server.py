"""Sets the checkout up, then runs `shiproom serve` with the given flags."""

import os
import signal
import subprocess
import sys

from environment import PYTHON, launch, prepare


def main(flags: list[str]) -> int:
    prepare("serve.txt")
    # -P keeps files in the caller's directory from standing in for modules.
    command = [str(PYTHON), "-P", "-m", "shiproom", "serve", *flags]
    if sys.platform == "win32":
        # The console sends Ctrl-C to the server too, which then stops by itself.
        signal.signal(signal.SIGINT, lambda number, frame: None)
        return subprocess.call(command)
    # The server takes over this process, so signals reach it directly.
    return os.execv(PYTHON, command)


if __name__ == "__main__":
    launch(main)
