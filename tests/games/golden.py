"""Whole matches kept as text, so that any change to rules, pack or bots shows as a diff."""

import os

from msgspec.structs import asdict

HOW_TO_REWRITE = (
    "If the change is meant, run this test with SHIPROOM_REWRITE_GOLDEN=1, and read the diff."
)


def line(struct, name):
    """A move or an event. `name` gives a game's own values a short form, and others back."""

    def short(value):
        value = name(value)
        if isinstance(value, tuple):
            return f"[{' '.join(map(short, value))}]"
        if isinstance(value, bool):
            return "yes" if value else "no"
        return "?" if value is None else str(value)

    fields = {k: v for k, v in asdict(struct).items() if k != "seat" and v not in (None, ())}
    return " ".join([struct.__struct_config__.tag, *(f"{k}={short(v)}" for k, v in fields.items())])


def written_down(path, text):
    """The lines of the file, which is first rewritten with `text` if that was asked for."""
    if os.environ.get("SHIPROOM_REWRITE_GOLDEN") == "1":
        path.write_text(text, encoding="utf-8", newline="\n")
    return path.read_text(encoding="utf-8").splitlines()
