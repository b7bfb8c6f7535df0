"""Errors whose message is meant for the person who caused them."""


class ShiproomError(Exception):
    """Bad input. The message says what is wrong, and nothing has changed."""


class IllegalMove(ShiproomError, ValueError):
    """The move is not one that the seat may make now."""


class BadSetup(ShiproomError, ValueError):
    """An unknown game, bot or option, or a seat count that the game does not allow."""


class BadSave(ShiproomError, ValueError):
    """Saved data that is damaged, or was written by a newer release."""


class BadPack(ShiproomError, ValueError):
    """A pack that cannot be used, with every fault that was found in it."""

    def __init__(self, *faults: str) -> None:
        super().__init__(*faults)
        self.faults = faults

    def __str__(self) -> str:
        return "\n".join(self.faults)
