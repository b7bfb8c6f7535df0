"""Why the database refuses."""

from shiproom.engine.errors import BadSave, ShiproomError


class Unavailable(ShiproomError):
    """The database cannot be opened, read or written."""


class Unusable(Unavailable):
    """What is there is damaged, another program's, or a newer release's."""


class Damaged(BadSave):
    """A page of the database cannot be read, though the others can."""


class BadValue(ShiproomError):
    """A caller's text or number that no column can hold."""


class Busy(Exception):
    """Another thread or program is writing, and the caller would not wait."""
