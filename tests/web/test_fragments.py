import json

import pytest
from jinja2 import TemplateError

from shiproom.web.fragments import Cache, Parts
from shiproom.web.live import sockets
from tests.rooms.classroom import seated
from tests.web.visitors import Page, hear, listen

LONG = "x" * 100


def test_a_full_cache_keeps_what_is_in_use_and_drops_the_rest():
    cache = Cache(20_000)
    mark = Parts(cache).keep("used", 0, "first")
    Parts(cache).keep("unused", 0, "first")
    for number in range(40):
        Parts(cache).keep(number, 0, "x" * 1000)
        assert Parts(cache).find("used") == mark
    assert Parts(cache).find("unused") is None


def test_a_part_keeps_its_inner_parts_when_the_cache_has_dropped_them():
    cache = Cache(10**6)
    first = Parts(cache)
    first.keep("outer", 0, f"<p>{first.keep('inner', 0, LONG)}</p>")
    del cache.newer["inner"]
    second = Parts(cache)
    mark = second.find("outer")
    assert second.filled_in(mark) == f"<p>{LONG}</p>"
    assert [LONG in bytes(one).decode() for one in second.unsent(set()).values()] == [False, True]


def test_a_mark_gives_nothing_to_a_page_that_did_not_use_its_part():
    cache = Cache(10**6)
    mark = Parts(cache).keep("secret", 0, LONG)
    other = Parts(cache)
    assert other.filled_in(other.keep("quoting", 0, mark)) == mark
    assert [LONG in bytes(one).decode() for one in other.unsent(set()).values()] == [False]


def test_a_socket_sends_each_part_once_until_the_page_is_told_to_forget(server, monkeypatch):
    monkeypatch.setattr(sockets, "MOST_PARTS", 60)
    table, page, forgotten = seated(server.service), Page(), 0
    ada, path = server.browser(table.tokens[0]), f"/tables/{table.id}"
    with listen(ada, path, "?parts") as socket:
        for _ in range(40):
            while page.version != table.version:
                message = hear(socket)
                forgotten += "forget" in message
                assert "forget" in message or not message["parts"].keys() & page.parts.keys()
                page.take(message)
            assert page.regions == ada.get(f"{path}/live").json()["regions"]
            table.advance()
    assert forgotten and "<@" not in json.dumps(page.regions)


@pytest.mark.parametrize("step", ["__init__", "run"])
def test_a_page_that_fails_when_linked_is_left_to_jinja(server, monkeypatch, step):
    table = seated(server.service)
    ada, path = server.browser(table.tokens[0]), f"/tables/{table.id}"
    expected, noted = ada.get(path).text, []

    def failing(*arguments):
        raise TemplateError

    monkeypatch.setattr(table.Linked, step, failing)
    monkeypatch.setattr(table, "link", table.link.__wrapped__)
    monkeypatch.setattr(table._log, "debug", lambda *words, **more: noted.append(words))
    assert ada.get(path).text == expected and noted
