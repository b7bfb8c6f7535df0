"""The steps that bring stored states, moves and events up to today's format."""

from typing import Any

from shiproom.games.build_run_improve_repeat.activities import ACTIVITIES


def before_levels_and_turned_backs(kind: str, data: Any) -> Any:
    """Format 1 named no level in the basket's moves, and kept no note of the backs."""
    if isinstance(data, dict):
        if kind == "state":
            return {"turned": [0] * len(ACTIVITIES), **data}
        if kind == "move" and data.get("type") in ("propose", "withdraw"):
            return {"level": 0, **data}
    return data
