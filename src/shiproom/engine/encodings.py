"""Bytes become text under the encodings that we name. Nothing guesses from the content."""

import logging

from msgspec import Struct

WESTERN = "cp1252"
ANY_BYTES = "latin-1"
"""It fits every file, so it stands for one that no other encoding could read."""

# The library reports an empty file as one that it could not decode.
logging.getLogger("bs4.dammit").setLevel(logging.ERROR)


class Decoded(Struct, frozen=True):
    text: str
    encoding: str

    @property
    def is_unicode(self) -> bool:
        return self.encoding.startswith("utf")


def decode(data: bytes, otherwise: str = WESTERN) -> Decoded:
    """Tries the encoding of a byte-order mark, then UTF-8, and then `otherwise`."""
    # It is slow to import, and not every command reads a file.
    from bs4 import UnicodeDammit

    # The last one always fits, so the library never asks a detector that happens to be installed.
    found = UnicodeDammit(data, user_encodings=["utf-8", otherwise, ANY_BYTES])
    text = (found.unicode_markup or "").replace("\r\n", "\n").replace("\r", "\n")
    return Decoded(text, found.original_encoding or ANY_BYTES)
