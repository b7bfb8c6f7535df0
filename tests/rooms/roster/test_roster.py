import pytest

from shiproom.people.callers import Caller
from shiproom.people.tokens import new_token, token_hash
from shiproom.rooms import lobby, roster
from shiproom.rooms.players import leaving
from shiproom.rooms.roster.drafts import Choices
from shiproom.rooms.roster.entries import Entry
from shiproom.store.queries import rooms, spells, tables
from tests.rooms.classroom import contents, gather


class Class:
    def __init__(self, service):
        self.service = service
        self.code, self.host, _ = gather(service, 0)

    def save(self, *rows):
        roster.save(self.service, self.code, Caller.of(self.host), [Entry(*row) for row in rows])

    def join(self, name):
        lobby.join(self.service, self.code, Caller.of(new_token()), name)

    def people(self, *fields):
        with self.service.database.read() as db:
            found = rooms.everybody(db, self.code)
        return [tuple(getattr(one, field) for field in fields) for one in found]

    def change(self, label, **values):
        player = dict(self.people("label", "id"))[label]
        with self.service.database.write() as db:
            rooms.change_player(db, player, **values)

    def remove(self, label):
        player = dict(self.people("label", "id"))[label]
        leaving.remove(self.service, self.code, Caller.of(self.host), player)

    def start(self):
        lobby.start(self.service, self.code, Caller.of(self.host))

    def links(self):
        _, made = roster.make_links(self.service, self.code, Caller.of(self.host))
        return {one.player.label: one.secret for one in made}

    def owner(self, secret):
        with self.service.database.read() as db:
            link = rooms.link(db, token_hash(secret))
        return link and dict(self.people("id", "label"))[link.player]


@pytest.fixture
def room(service):
    return Class(service)


def test_people_are_saved_as_absent_with_a_table_for_each_team(room):
    published = []
    room.service.publish = published.append
    room.save(("Sam", "Zeta", "007"), ("Ada",), ("Sam", "Alpha"), ("Ben", "Zeta"))
    assert room.people("label", "team", "reference", "wish") == [
        ("Sam", "Zeta", "007", 1),
        ("Ada", None, None, None),
        ("Sam (2)", "Alpha", None, 2),
        ("Ben", "Zeta", None, 1),
    ]
    assert set(room.people("on_roster", "absent")) == {(True, True)}
    assert published == [room.code]


def test_saving_twice_stores_it_once(room):
    room.join("ada")
    rows = [("Sam",), ("Sam",), ("Sam", "Red", "1"), ("Ada", "Red")]
    room.save(*rows)
    before = contents(room.service)
    room.save(*rows)
    assert contents(room.service) == before


def test_clearing_leaves_only_those_who_have_come(room):
    room.save(("Ada", "Red", "a@example.org"), ("Ben", "Red"), ("Cy",))
    links = room.links()
    for name in ("Ada", "Cy", "Visitor"):
        room.join(name)
    room.change("Cy", wish=2)
    roster.clear(room.service, room.code, Caller.of(room.host))
    assert room.people("label", "wish") == [("Ada", None), ("Cy", 2), ("Visitor", None)]
    assert set(room.people("on_roster", "team", "reference")) == {(False, None, None)}
    assert (room.owner(links["Ada"]), room.owner(links["Ben"])) == ("Ada", None)


def test_who_is_dropped_or_cleared_is_gone_from_the_files(room, tmp_path):
    def stored():
        return b"".join(one.read_bytes() for one in tmp_path.rglob("*") if one.is_file())

    room.save(("Ada", None, "quill@example.org"), ("Ben", None, "marsh@example.org"))
    room.save(("Ada", None, "quill@example.org"))
    assert b"quill@" in stored() and b"marsh@" not in stored()
    roster.clear(room.service, room.code, Caller.of(room.host))
    assert b"quill@" not in stored()


def test_somebody_who_has_joined_becomes_the_entry(room):
    room.join("ada  BYRON")
    room.save(("Ada Byron", "Red", "a@example.org"))
    assert room.people("on_roster", "absent", "team", "wish") == [(True, False, "Red", 1)]


@pytest.mark.parametrize(("joined", "listed"), [(2, 1), (1, 2)])
def test_namesakes_are_not_guessed_at(room, joined, listed):
    for _ in range(joined):
        room.join("Sam")
    room.save(*[("Sam",)] * listed)
    assert room.people("on_roster", "absent") == [(False, False)] * joined + [(True, True)] * listed


def test_a_new_list_replaces_only_the_absent(room):
    room.save(("Ada", "Red"), ("Ben", "Red"), ("Cy", "Blue"))
    links = room.links()
    room.change("Ada", absent=False)
    room.save(("Di", "Green"), ("Cy", "Green"))
    assert room.people("label", "absent", "team", "wish") == [
        ("Ada", False, "Red", 1),
        ("Cy", True, "Green", 2),
        ("Di", True, "Green", 2),
    ]
    assert [room.owner(secret) for secret in links.values()] == ["Ada", None, "Cy"]


def test_a_link_follows_its_owner_and_never_passes_to_another(room):
    room.save(
        ("Sam", None, "1001"), ("Sam", None, "1002"), ("Adda", None, "1003"), ("Cy", None, "4")
    )
    links = room.links()
    room.save(
        ("Sam", None, "1002"), ("Sam", None, "1009"), ("Ada", None, "1003"), ("Di", None, "4")
    )
    assert [room.owner(secret) for secret in links.values()] == [None, "Sam (2)", "Ada", None]


def test_a_corrected_name_finds_the_person_who_joined_under_it(room):
    room.save(("Adda", "Red", "1003"))
    links = room.links()
    room.join("Ada")
    room.save(("Ada", "Red", "1003"))
    assert room.people("label", "absent", "team") == [("Ada", False, "Red")]
    assert room.owner(links["Adda"]) == "Ada"


def test_a_table_that_somebody_chose_is_kept_if_the_list_has_no_team_for_them(room):
    room.save(("Ada",), ("Ben", "Red"))
    room.change("Ada", wish=4)
    room.save(("Ada",), ("Ben",))
    assert room.people("wish") == [(4,), (None,)]


@pytest.mark.parametrize(
    ("teams", "numbers"),
    [
        (["5", "2"], [5, 2]),
        (["Red", "Team 5", "Table 1", "G02"], [3, 5, 1, 2]),
        (["A1", "B1", "2"], [1, 3, 2]),
        (["0", "201", "200", "Class of 2024"], [1, 2, 200, 3]),
    ],
)
def test_a_numbered_team_keeps_its_number(room, teams, numbers):
    room.save(*[(f"In {team}", team) for team in teams])
    assert room.people("wish") == [(number,) for number in numbers]


def test_uploading_again_renumbers_no_team(room):
    rows = [("Ada", "Red"), ("Ben", "Blue"), ("Cy", "Blue")]
    room.save(*rows)
    room.change("Ben", wish=1)
    room.save(("Di", "Team 1"), *reversed(rows))
    assert room.people("wish") == [(1,), (2,), (2,), (3,)]


def test_after_the_start_a_latecomer_joins_her_team_and_a_new_team_gets_a_new_table(room):
    rows = [("Ada", "Red"), ("Ben", "Blue"), ("Cy", "Blue")]
    room.save(*rows)
    for name in ("Ada", "Ben", "Visitor"):
        room.join(name)
    room.change("Visitor", wish=3)
    room.start()
    room.change("Visitor", wish=None)
    room.save(("Di", "Green"), ("Ed", "Table 3"), *rows)
    assert room.people("label", "wish")[-2:] == [("Di", 4), ("Ed", 5)]
    lobby.join(room.service, room.code, Caller.of(new_token()), "Cy", take_seat=True)
    with room.service.database.read() as db:
        place = spells.latest_place(db, dict(room.people("label", "id"))["Cy"])
        assert tables.table(db, place.table_id).number == 2


@pytest.mark.parametrize("listed", [True, False])
def test_somebody_who_was_removed_stays_one_removed_person(room, listed):
    if listed:
        room.save(("Ada",), ("Ben",))
    room.join("Ada")
    room.remove("Ada")
    for rows in ([("Ada",), ("Ben",)], [("Ben",)], [("Ada",), ("Ben",)]):
        room.save(*rows)
        assert [(name, bool(at)) for name, at in room.people("name", "removed_at")] == [
            ("Ada", True),
            ("Ben", False),
        ]
    seen = roster.preview(room.service, room.code, Caller.of(room.host), b"Ada\nBen", Choices())
    assert seen.changes.known[0].removed_at


def test_an_erased_person_is_never_matched(room):
    room.save(("Ada",))
    room.change("Ada", removed_at=1.0, erased_at=1.0)
    room.save(("Ada", "Red"))
    assert room.people("team", "erased_at") == [(None, 1.0), ("Red", None)]


def test_a_typed_name_finds_its_line_if_only_one_fits(room):
    for name in ("tia o’dell", "Jose Brann", "Rene", "Zoë"):
        room.join(name)
    room.save(("Tia O'Dell",), ("José Brann",), ("René",), ("Renè",), ("Zoe",), ("Zoë",))
    assert room.people("name", "on_roster", "absent") == [
        ("Tia O'Dell", True, False),
        ("José Brann", True, False),
        ("Rene", False, False),
        ("Zoë", True, False),
        ("René", True, True),
        ("Renè", True, True),
        ("Zoe", True, True),
    ]


def test_address_and_id_are_both_kept_and_either_recognises_a_person(room):
    room.save(("Ada", None, "a@example.org"))
    secret = room.links()["Ada"]
    for row in (
        ("Ada Q", None, "A@example.org", "1001"),
        ("Ada Quill", None, "1001"),
        ("Ada Quill", None, "q@example.org", "1001"),
        ("Ada Marsh", None, "q@example.org"),
    ):
        room.save(row)
        assert room.owner(secret) == row[0]
    assert room.people("email", "student_id") == [("q@example.org", "1001")]
    room.save(("Ben", None, "b@example.org", "1001"))
    assert room.owner(secret) is None


def test_a_long_name_is_kept_whole_under_a_shorter_label(room):
    room.save(("W" * 120,))
    assert [tuple(map(len, one)) for one in room.people("name", "label")] == [(120, 40)]


def test_links_are_fresh_and_stored_only_as_hashes(room):
    room.save(("Ada",), ("Ben",))
    first = room.links()
    room.change("Ben", removed_at=1.0)
    second = room.links()
    assert list(second) == ["Ada"] and first["Ada"] != second["Ada"]
    assert room.owner(first["Ada"]) == room.owner(second["Ada"]) == "Ada"
    assert first["Ada"] not in "".join(contents(room.service))
