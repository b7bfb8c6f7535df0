import io
import re

import pytest
from openpyxl import load_workbook
from openpyxl.utils.escape import unescape

import shiproom
from shiproom.engine.packs import default_pack, parse_pack
from shiproom.people.callers import Caller
from shiproom.rooms import lobby, players, questions, uploads
from shiproom.rooms.players import leaving
from shiproom.store.queries import rooms
from tests.debriefs.whole_rooms import AWKWARD_NAMES, Class, csv_rows, play, refusals
from tests.fixtures.test_old_formats import old  # noqa: F401
from tests.rooms.classroom import GAME, gather, ready_to_fire, sql
from tests.tables.teams import TEAM_GAME
from tests.web.pages.test_card_backs import BACKS
from tests.web.visitors import links, words

FILES = (
    "debrief.html",
    "workbook.xlsx",
    "participation.csv",
    "results.csv",
    "answers.csv",
    "record.json",
)
ANSWER = '=1+1, "déjà"\n<b>vu</b>\x0b!'


def fetch(server, room, name):
    response = server.browser(room.host).get(f"/rooms/{room.code}/downloads/{name}")
    assert response.status_code == 200, response.text
    assert re.fullmatch(
        rf'attachment; filename="[a-z-]+{room.code}-{name}"',
        response.headers["Content-Disposition"],
    )
    return response


def sheets(server, room):
    book = load_workbook(io.BytesIO(fetch(server, room, "workbook.xlsx").content))
    assert {cell.data_type for page in book for row in page for cell in row} <= {"s", "n"}
    found = {}
    for page in book:
        header, *rows = [[unescape(v) if isinstance(v, str) else v for v in r] for r in page.values]
        found[page.title] = [dict(zip(header, row, strict=True)) for row in rows]
    return found


@pytest.mark.parametrize(("rehearsal", "purpose"), [(False, None), (True, "rehearsal")])
def test_the_record_gives_a_room_s_kind_as_its_purpose(server, rehearsal, purpose):
    room = Class(server.service, 1, rehearsal=rehearsal)
    assert fetch(server, room, "record.json").json()["room"]["purpose"] == purpose


def in_csv(cell):
    """A finding may begin with a name."""
    text = "" if cell is None else str(cell)
    return f"'{text}" if re.match(r"=|-5[^.0-9]", text) else text


@pytest.mark.parametrize("game", shiproom.game_ids())
def test_awkward_text_survives_every_download(server, game):
    room = Class(server.service, 6, game, AWKWARD_NAMES, rounds=2)
    [result] = room.finish(room.ids[0])
    question = questions.see_questionnaire(
        room.service, room.code, Caller.of(room.tokens[2])
    ).questions[0]
    questions.answer(room.service, room.code, Caller.of(room.tokens[2]), question.id, ANSWER)
    offered = links(server.browser(room.host).get(f"{room.path}/downloads"))
    assert {f"{room.path}/downloads/{name}" for name in FILES} <= set(offered)

    book = sheets(server, room)
    score = default_pack(game).game.teaching.figures["score"]
    assert [row["Name"] for row in book["Participation"]][2:] == list(AWKWARD_NAMES)
    assert [row[score] for row in book["Results"]] == pytest.approx(
        [*result.scores, None, None, None], abs=1e-4
    )
    assert [row["Won"] == "yes" for row in book["Results"][:3]] == [
        n in result.winners for n in range(3)
    ]
    assert book["Results"][-1]["Outcome"] == "Still playing"
    assert [(row["Name"], row["Answer"]) for row in book["Answers"]] == [("=1+1", ANSWER)]
    for title, rows in book.items():
        as_text = [{column: in_csv(cell) for column, cell in row.items()} for row in rows]
        assert csv_rows(fetch(server, room, f"{title.lower()}.csv").content) == as_text

    record = fetch(server, room, "record.json").json()
    assert [one["name"] for one in record["people"]][2:] == list(AWKWARD_NAMES)
    assert record["answers"][0]["text"] == ANSWER
    assert record["tables"][0]["result"] == shiproom.to_json(result)
    assert not any(table["damaged"] for table in record["tables"])

    file = fetch(server, room, "debrief.html")
    assert ANSWER in words(file)
    assert "<b>vu" not in file.text
    assert links(file)
    assert all(link.startswith("data:image/svg+xml") for link in links(file))
    assert not re.search(r"<script|<link|url\(|@import", file.text)


def test_an_awkward_card_title_survives(server, monkeypatch):
    pack, title = default_pack(GAME), '=1+1, "é"'
    files = {**pack.files}
    [card, *_] = pack.cards.projects.values()
    files["projects.csv"] = files["projects.csv"].replace(card.name, '"=1+1, ""é"""', 1)
    monkeypatch.setattr(uploads, "default_pack", lambda game: parse_pack(files))
    room = Class(server.service, 3, rounds=1)
    room.finish()
    lobby.end_room(room.service, room.code, Caller.of(room.host))
    saved = parse_pack(fetch(server, room, "record.json").json()["pack"]["files"])
    assert saved.cards.projects[card.id].name == title


def test_participation_has_everybody_and_tells_who_made_the_moves(server):
    service = server.service
    room = Class(service, 3)
    [table], (stays, leaves, removed) = room.ids, room.players
    with service.database.write() as db:
        absent = rooms.add_player(db, room.code, "Absent", "Absent", 0)
        rooms.change_player(db, absent, absent=True, team="Red", email="a@example.org")
    play(service, table, moves=25)
    players.hand_to_bot(service, room.code, Caller.of(room.host), leaves, True)
    leaving.remove(service, room.code, Caller.of(room.host), removed)
    room.finish()
    own = "SELECT number FROM moves WHERE player = ? ORDER BY number"
    for made_by in ("timer", "auto", "auto"):
        change = f"UPDATE moves SET made_by = ?, player = NULL WHERE number = ({own} LIMIT 1)"
        sql(service, change, made_by, stays)

    rows = sheets(server, room)["Participation"]
    assert [row["Status"] for row in rows] == ["present", "present", "removed", "absent"]
    assert [(row["Table"], row["Seat"]) for row in rows] == [(1, 1), (1, 2), (1, 3), (None, None)]
    assert (rows[3]["Team"], rows[3]["Roster reference"]) == ("Red", "a@example.org")
    for seat, (row, player) in enumerate(zip(rows, room.players, strict=False)):
        by_bots = sql(service, "SELECT 1 FROM moves WHERE made_by = 'bot' AND seat = ?", seat)
        assert row["Own moves"] == len(sql(service, own, player)) > 0
        assert row["Moves for the seat by bots"] == (0 if player == removed else len(by_bots))
        assert bool(by_bots) == (player != stays)
    assert rows[0]["Moves for the seat by timers"] == 1
    assert rows[0]["Forced moves for the seat by the server"] == 2


def test_a_move_that_was_taken_back_is_marked(server):
    table, seat = ready_to_fire(server.service)
    table.play(seat, "fire")
    table.undo(seat)
    table.play(seat, "fire")
    moves = fetch(server, table, "record.json").json()["tables"][0]["moves"][-3:]
    kinds = [(one["kind"], one["undone"]) for one in moves]
    assert kinds == [("move", True), ("undo", False), ("move", False)]
    row = csv_rows(fetch(server, table, "participation.csv").content)[seat]
    assert (row["Own moves"], row["Moves taken back"]) == ("2", "1")


def test_the_record_keeps_secrets_until_every_table_with_that_luck_has_ended(server):
    room = Class(server.service, seed="same", rounds=2)
    room.finish(room.ids[0])
    play(room.service, room.ids[1], moves=20)
    [(luck,)] = sql(room.service, "SELECT DISTINCT luck FROM tables")
    closed = fetch(server, room, "record.json")
    assert luck not in closed.text
    assert '"drew"' not in closed.text
    for table in closed.json()["tables"]:
        assert (table["secrets_open"], table["seeds"], table["states"]) == (False, None, None)
        assert {move["move"] for move in table["moves"]} == {None}
        assert any(move["events"] for move in table["moves"])

    room.finish()
    opened = fetch(server, room, "record.json")
    assert '"drew"' in opened.text
    for table in opened.json()["tables"]:
        assert (table["seeds"]["public"], set(table["states"])) == (luck, {"first", "last"})
        query = "SELECT number, made_by, player FROM moves WHERE table_id = ? ORDER BY number"
        made = [(move["number"], move["made_by"], move["player"]) for move in table["moves"]]
        assert made == sql(room.service, query, table["id"])
        assert all(move["move"] for move in table["moves"][1:])
    never = "SELECT prompt FROM moves UNION SELECT token_hash FROM credentials"
    stored = sql(
        room.service, f"{never} UNION SELECT digest FROM packs UNION SELECT value FROM server"
    )
    for secret in (room.host, *room.tokens, *(one for (one,) in stored if one)):
        assert secret not in closed.text + opened.text


def test_card_backs_come_only_once_the_room_has_ended(server):
    room = Class(server.service, 3, TEAM_GAME, rounds=1)
    room.finish()
    backs = {text for texts in BACKS.values() for text in texts}
    played = str(sql(room.service, "SELECT events FROM moves"))
    unflipped = {text for text in backs if text not in played and '"' not in text}
    sent = "".join(words(fetch(server, room, name)) for name in FILES if "xlsx" not in name)
    assert not [text for text in unflipped if text in sent]
    lobby.end_room(room.service, room.code, Caller.of(room.host))
    record = fetch(server, room, "record.json")
    assert record.json()["pack"]["files"] == default_pack(TEAM_GAME).files
    assert [text for text in unflipped if text in record.text]


def test_rooms_of_earlier_releases_can_be_taken_away(old):  # noqa: F811
    server, tables = old
    for facts in tables.values():
        host, path = server.browser(facts["host"]), f"/rooms/{facts['code']}/downloads"
        record = host.get(f"{path}/record.json").json()
        [table] = [one for one in record["tables"] if one["id"] == facts["id"]]
        assert (table["damaged"], len(table["moves"])) == (False, facts["version"] + 1)
        assert "Cannot be read" not in host.get(f"{path}/results.csv").text
        assert int(csv_rows(host.get(f"{path}/participation.csv").content)[0]["Own moves"]) > 0


def test_an_empty_room_has_every_file(server):
    code, host, _ = gather(server.service, 0)
    for name in FILES:
        assert server.browser(host).get(f"/rooms/{code}/downloads/{name}").status_code == 200
    assert server.browser(host).get(f"/rooms/{code}/downloads/other.csv").status_code == 404


def test_only_the_rooms_host_downloads(server):
    room = Class(server.service, 1)
    for path in ("", *(f"/{name}" for name in FILES)):
        assert refusals(server, room, f"/downloads{path}") == [401, 403, 403]
