"""Why the database refuses."""

from shiproom.engine.errors import ShiproomError


class Unavailable(ShiproomError):
    """The database cannot be opened, read or written."""


class Unusable(Unavailable):
    """What is there is damaged, another program's, or a newer release's."""


class BadValue(ShiproomError):
    """A caller's text or number that no column can hold."""


class Busy(Exception):
    """Another thread is writing, and the caller would not wait."""
