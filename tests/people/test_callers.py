import pytest

from shiproom.people.callers import Caller, Member
from shiproom.people.codes import new_code
from shiproom.people.tokens import new_token, token_hash
from shiproom.rooms import lobby
from shiproom.service.errors import NotAllowed, UnknownToken
from shiproom.store.queries import people, rooms
from tests.rooms.classroom import gather, seated


def test_one_caller_is_a_different_member_in_each_room(service):
    (own, token, _), (other, _, _), (closed, _, _) = (gather(service, 0) for _ in range(3))
    caller = Caller.of(token)
    for code in (own, other):
        lobby.join(service, code, caller, "Ada")
    with service.database.read() as db:
        first, second = (rooms.players(db, code)[0].id for code in (own, other))
        assert caller.memberships(db) == {own: Member(True, first), other: Member(False, second)}
        assert caller.hosted_room(db, own.lower()).code == own
        with pytest.raises(NotAllowed, match="Only the room's host"):
            caller.hosted_room(db, other)
        with pytest.raises(NotAllowed, match="not joined"):
            caller.member_of(db, closed)


def test_a_caller_has_rights_only_while_the_database_holds_them(service):
    code, caller = gather(service, 0)[0], Caller.of(new_token())
    lobby.join(service, code, caller, "Ada")
    with service.database.write() as db:
        people.dismiss(db, caller.member_of(db, code).player, "removed")
        assert caller.memberships(db) == {}
        with pytest.raises(UnknownToken, match="has removed you"):
            caller.member_of(db, code)


def test_tokens_are_stored_only_as_hashes(service):
    table = seated(service)
    table.advance()
    stored = b"".join(file.read_bytes() for file in service.database.place.parent.iterdir())
    for token in (table.host, *table.tokens):
        assert token.encode() not in stored
        assert token_hash(token).encode() in stored


def test_codes_avoid_characters_that_look_alike():
    assert not set("".join(new_code() for _ in range(300))) & set("0OQD1IL2Z5S6G8BUV")
