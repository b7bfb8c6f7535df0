"""Codes and tokens, and who their holder is in a room."""

import hashlib
import re
import secrets
import unicodedata

from msgspec import Struct
from sqlalchemy import Connection

from shiproom.engine.words import quoted
from shiproom.service.errors import NotAllowed, UnknownToken, WrongCode
from shiproom.store import rooms
from shiproom.store.records import Credential, Link, Room

# No vowels, so that no code is a word, and neither of any pair that a projector blurs:
# 0 O Q D, 1 I L, 2 Z, 5 S, 6 G, 8 B, U V.
CODE_LETTERS = "CFHJKMNPRTWXY3479"
CODE_LENGTH = 6
_TOKEN = re.compile(r"[A-Za-z0-9_-]{43}")


class Member(Struct, frozen=True):
    """One token can be a room's host and a player in it."""

    host: bool
    player: int | None


def new_code(length: int = CODE_LENGTH) -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(length))


def new_token() -> str:
    return secrets.token_urlsafe(32)


def is_token(text: str) -> bool:
    return _TOKEN.fullmatch(text) is not None


def token_hash(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def plain_code(typed: str) -> str:
    """A person may type it in any case, with spaces or hyphens."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed))).upper()


def find_room(db: Connection, typed: str) -> Room:
    code = plain_code(typed)
    room = rooms.room(db, code)
    if room is None:
        raise WrongCode(f"No room has the code {quoted(code)}. Check it on the host's screen.")
    return room


def credentials(db: Connection, token: str | None) -> list[Credential]:
    return rooms.credentials(db, token_hash(token)) if token else []


def known_credentials(db: Connection, token: str | None) -> list[Credential]:
    held = credentials(db, token)
    if not held:
        raise UnknownToken(
            "You have not joined a room here, or your token is wrong, "
            "or the host has moved your seat to another device."
        )
    return held


def role_in(held: list[Credential], code: str) -> Member | None:
    here = {one.role: one.player for one in held if one.room == code}
    return Member("host" in here, here.get("player")) if here else None


def member(db: Connection, token: str | None, code: str) -> Member:
    return required_role(known_credentials(db, token), code)


def required_role(held: list[Credential], code: str) -> Member:
    found = role_in(held, code)
    if found is None:
        raise NotAllowed("This belongs to a room that you have not joined.")
    return found


def require_host(who: Member) -> None:
    if not who.host:
        raise NotAllowed("Only the room's host can do this.")


def hosted_room(db: Connection, typed_code: str, token: str | None) -> Room:
    room = find_room(db, typed_code)
    require_host(member(db, token, room.code))
    return room


def new_link(db: Connection, code: str, player: int | None) -> str:
    """The secret of a lasting link. Only its hash is kept, so it can be shown just this once."""
    secret = secrets.token_urlsafe(18)
    rooms.add_link(db, Link(token_hash(secret), code, player, None))
    return secret
