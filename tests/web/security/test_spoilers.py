"""Playing alone gives no host's rights over the card backs or the pack's files."""

import re

import pytest

from shiproom.engine.packs import default_pack, parse_pack
from shiproom.files.packs import folders
from tests.debriefs.whole_rooms import play
from tests.rooms.classroom import GAME, sql
from tests.tables.teams import TEAM_GAME
from tests.web.visitors import words

pytestmark = pytest.mark.usefixtures("no_drawing_or_reruns")

PACK = default_pack(TEAM_GAME)
# No game that ends in its first round has turned this card over.
A_BACK = next(iter(PACK.cards.backs.values()))[3].why
AVERAGE_LOSS = "Credits lost, before debt"
EVERYTHING = {"table", "screen", "replay", "debrief", "debrief file", "record"}
KEY = "sesame"


def last_part(page):
    assert page.status_code == 200, page.text
    return page.url.path.rpartition("/")[2]


class Lesson:
    """A class whose one student's table has finished."""

    def __init__(self, server, game=TEAM_GAME, **sent):
        self.host, self.student = server.browser(), server.browser()
        made = self.host.post(f"/games/{game}/room", data={"host_key": KEY}, **sent)
        self.code = last_part(made)
        self.student.post(f"/join/{self.code}", data={"name": "Ana"})
        self.host.post(f"/rooms/{self.code}/start")
        self.table = last_part(self.student.get(f"/rooms/{self.code}"))
        stop(server, self.host, self.table)

    def end(self):
        self.host.post(f"/rooms/{self.code}/end")


def stop(server, browser, table):
    """Plays far enough for an incident to have been rolled for."""
    rolled = "SELECT 1 FROM moves WHERE table_id = ? AND move LIKE '%roll-incident%'"
    for _ in range(16):
        if play(server.service, table, 5) or sql(server.service, rolled, table):
            break
    assert browser.post(f"/tables/{table}/end").status_code == 200
    return table


def solo(server, browser):
    return stop(server, browser, last_part(browser.post(f"/games/{TEAM_GAME}/solo")))


def branch(server, browser, table):
    begun = browser.post(f"/tables/{table}/play-on", data={"at": 1, "seat": 0})
    return stop(server, browser, last_part(begun))


def again(server, browser, table):
    return stop(server, browser, last_part(browser.post(f"/tables/{table}/again")))


def practice(server, lesson):
    begun = lesson.student.post(f"/rooms/{lesson.code}/practice")
    return stop(server, lesson.student, last_part(begun))


def rehearsal(server, browser):
    code = last_part(browser.post(f"/games/{TEAM_GAME}/room", data={"rehearsal": ""}))
    browser.post(f"/rooms/{code}/start")
    [(table,), *_] = sql(server.service, "SELECT id FROM tables WHERE room = ?", code)
    return stop(server, browser, table)


def room_of(server, table):
    return sql(server.service, "SELECT room FROM tables WHERE id = ?", table)[0][0]


def given_away(server, browser, table):
    """Ends the table's room, and names the pages and files that then hold a spoiler."""
    path = f"/tables/{table}"
    assert browser.post(f"{path}/end-room").status_code == 200
    [(rows,)] = sql(
        server.service, "SELECT count(*) FROM moves WHERE table_id = ? AND kind != 'setup'", table
    )
    pages = {
        "table": (path, A_BACK),
        "screen": (f"{path}/screen", A_BACK),
        "replay": (f"{path}/replay?at={rows}", A_BACK),
        "debrief": (f"{path}/debrief", AVERAGE_LOSS),
        "debrief file": (f"{path}/debrief/file", AVERAGE_LOSS),
        "record": (f"/rooms/{room_of(server, table)}/downloads/record.json", "cards.csv"),
    }
    return {
        name
        for name, (url, spoiler) in pages.items()
        if spoiler in words(browser.get(url).raise_for_status())
    }


def test_somebody_with_no_class_and_no_key_to_give_sees_everything(server):
    browser = server.browser()
    table = solo(server, browser)
    assert "Show the back of every card" in words(browser.get(f"/tables/{table}"))
    assert given_away(server, browser, table) == EVERYTHING


WAYS = {
    "solo": lambda server, it: solo(server, it.student),
    "rehearsal": lambda server, it: rehearsal(server, it.student),
    "practice": practice,
    "branch": lambda server, it: branch(server, it.student, it.table),
    "branch of a branch": lambda server, it: branch(
        server, it.student, branch(server, it.student, it.table)
    ),
    "again": lambda server, it: again(server, it.student, branch(server, it.student, it.table)),
}


@pytest.mark.parametrize("way", WAYS)
def test_a_student_gets_nothing_by_playing_alone_until_her_class_has_ended(server, way):
    lesson = Lesson(server)
    table = WAYS[way](server, lesson)
    page = words(lesson.student.get(f"/tables/{table}"))
    assert "Show the back of every card" not in page
    assert f"room {lesson.code}, which its host has not ended" in page
    assert given_away(server, lesson.student, table) == set()
    assert lesson.student.get(f"/packs/{TEAM_GAME}/pack.zip").status_code == 403
    lesson.end()
    kept = set() if way in ("solo", "rehearsal") else {"record"}
    assert given_away(server, lesson.student, table) == EVERYTHING - kept


def test_a_host_link_takes_no_branch_out_of_its_class(server):
    lesson, other = Lesson(server), server.browser()
    table = branch(server, lesson.student, lesson.table)
    page = lesson.student.post(f"/rooms/{room_of(server, table)}/host-link")
    other.post(re.search(r"/link/[\w-]+", page.text)[0])
    assert given_away(server, other, table) == set()


def test_a_class_of_another_game_keeps_nothing_back(server):
    student = Lesson(server, GAME).student
    assert given_away(server, student, solo(server, student)) == EVERYTHING


def test_a_host_who_also_plays_in_a_colleagues_class_keeps_her_rights(server):
    colleagues, own = Lesson(server), Lesson(server)
    own.host.post(f"/join/{colleagues.code}", data={"name": "Bo"})
    assert given_away(server, own.host, own.table) == EVERYTHING
    assert own.host.get(f"/packs/{TEAM_GAME}/pack.zip").status_code == 200


def test_playing_alone_takes_the_host_key_to_show_anything(serve):
    server = serve(host_key=KEY)
    lesson = Lesson(server)
    lesson.end()
    student = lesson.student
    assert A_BACK in words(student.get(f"/tables/{lesson.table}"))
    for table in (branch(server, student, lesson.table), solo(server, student)):
        assert "host key" in words(student.get(f"/tables/{table}"))
        assert given_away(server, student, table) == set()
    assert "host key" in words(student.get(f"/rooms/{room_of(server, table)}/downloads"))
    student.post(f"/packs/{TEAM_GAME}/key", data={"host_key": KEY})
    assert given_away(server, student, table) == EVERYTHING


def test_the_files_of_a_classs_own_pack_reach_only_its_hosts(server):
    manifest = PACK.files["pack.toml"].replace("Standard pack", "Our own")
    own = parse_pack({**PACK.files, "pack.toml": manifest})
    lesson = Lesson(server, files={"file": ("own.zip", folders.zipped(own))})
    lesson.end()
    for browser, files in ((lesson.student, None), (lesson.host, own.files)):
        table = branch(server, browser, lesson.table)
        browser.post(f"/tables/{table}/end-room")
        record = browser.get(f"/rooms/{room_of(server, table)}/downloads/record.json").json()
        assert record["pack"] == {"title": "Our own", "files": files}
    assert lesson.student.get(f"/packs/{own.digest}/pack.zip").status_code == 404
    assert lesson.student.get(f"/games/{TEAM_GAME}/solo?pack={own.digest}").status_code == 404
