"""These errors say why a room or a table refuses somebody."""

from shiproom.engine.errors import ShiproomError


class UnknownToken(ShiproomError):
    """The caller has shown no token, or one that this server never gave out."""


class NotAllowed(ShiproomError):
    """The caller is known, but this is somebody else's to do or see."""


class NotFound(ShiproomError):
    pass


class WrongCode(NotFound):
    """A code or link opens nothing. Too many of these look like guessing."""


class TooMany(ShiproomError):
    pass


class Conflict(ShiproomError):
    """The request does not fit the present state, which has usually moved on."""


class BadName(ShiproomError):
    pass
