import shutil
from pathlib import Path

import pytest


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    """A copy of the working tree, without what tools have made in it."""
    monkeypatch.delenv("PYTHONPATH", raising=False)
    made = shutil.ignore_patterns(".git", ".venv*", ".*_cache", "__pycache__", "screenshots")
    return shutil.copytree(Path(__file__).parents[2], tmp_path / "checkout", ignore=made)


@pytest.fixture
def elsewhere(tmp_path):
    folder = tmp_path / "some where"
    folder.mkdir()
    return folder
