"""A player may ask what the `normal` bot would do, unless the host has switched that off."""

import html
import json
import re

import pytest

import shiproom
from shiproom.people.callers import Caller
from shiproom.rooms import lobby
from tests.rooms.classroom import Table, gather, wait


def at_a_decision(server, game):
    """Gives the table, and the browser of somebody who has a choice to make."""
    code, host, tokens = gather(server.service, 3, 3, game, options={})
    [table_id] = lobby.start(server.service, code, Caller.of(host))
    table = Table(server.service, table_id, code, host, tokens)
    while True:
        for seat in table.see_table().waiting:
            seen = table.see_table(seat)
            if len(seen.moves) - len(seen.automatic) > 1:
                return table, server.browser(tokens[seat])
        wait(server.service)


@pytest.mark.parametrize("game", shiproom.game_ids())
def test_advice_is_the_same_each_time_changes_nothing_and_can_be_followed(server, game):
    table, player = at_a_decision(server, game)
    path, version = f"/tables/{table.id}", table.version
    page = player.get(path).text
    assert "data-advice" in page and "follow-advice" not in page
    first, *again = [player.get(f"{path}/advice").json() for _ in range(4)]
    assert again == [first] * 3 and table.version == version
    move = json.loads(html.unescape(re.search(r'data-move="([^"]*)"', first["html"])[1]))
    player.post(f"{path}/moves", json={"prompt": first["prompt"], "move": move}).raise_for_status()
    assert table.version == version + 1


@pytest.mark.parametrize("game", shiproom.game_ids())
def test_a_host_switches_advice_off_and_on(server, game):
    table, player = at_a_decision(server, game)
    host, path = server.browser(table.host), f"/tables/{table.id}"
    console = host.post(f"/rooms/{table.code}/advice", data={"on": "no"})
    assert "Players get no advice." in console.text
    assert "data-advice" not in player.get(path).text
    refused = player.get(f"{path}/advice", headers={"Accept": "application/json"})
    assert (refused.status_code, refused.json()["detail"]) == (
        409,
        "There is no advice in this room.",
    )
    host.post(f"/rooms/{table.code}/advice", data={"on": "yes"})
    assert player.get(f"{path}/advice").status_code == 200


def test_there_is_no_advice_once_the_game_is_over(server):
    table, player = at_a_decision(server, shiproom.game_ids()[0])
    server.browser(table.host).post(f"/tables/{table.id}/end")
    assert "nothing to decide" in player.get(f"/tables/{table.id}/advice").text
