"""Keys for the parts of a page that are remembered."""

from hashlib import sha256

from msgspec.msgpack import encode


def fingerprint(*things: object) -> bytes:
    """Stands for these values, hashable or not, without keeping them alive in the cache."""
    return sha256(encode(things)).digest()
