"""Names, proxies and the lobby's join link. No address in here is contacted."""

import re
from types import SimpleNamespace

import ifaddr
import psutil
import pytest
import segno

from shiproom.web.addresses import lan_addresses
from shiproom.web.invitation import qr
from shiproom.web.security import guard
from tests.rooms.classroom import GAME, gather
from tests.web.routes import routes_of
from tests.web.visitors import hear, host_room, links, listen

WIFI, CABLE, DOCKER, PHONE = "192.0.2.10", "192.0.2.20", "198.51.100.1", "192.0.2.99"


@pytest.fixture(autouse=True)
def adapters(monkeypatch):
    found = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)])
        for name, ip in [
            ("lo", "127.0.0.1"),
            ("docker0", DOCKER),
            ("wlan0", ("2001:db8::1", 0, 0)),
            ("wlan0", WIFI),
            ("eth0", CABLE),
        ]
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
    return found


@pytest.fixture
def scanned(monkeypatch):
    """What each QR code was made from."""
    texts, real = [], segno.make_qr
    monkeypatch.setattr(
        segno, "make_qr", lambda text, **how: texts.append(text) or real(text, **how)
    )
    return texts


def test_real_networks_are_listed_before_virtual_ones():
    assert [one.ip for one in lan_addresses()] == [WIFI, CABLE, DOCKER]


@pytest.mark.parametrize(
    ("name", "ip", "up"),
    [
        ("bridge100", "192.168.64.1", True),
        ("Ethernet 2", "192.168.56.1", True),
        ("vEthernet (WSL)", "172.20.16.5", True),
        ("tailscale0", "100.101.1.7", True),
        ("eth0", "192.168.1.20", False),
    ],
)
def test_live_wi_fi_is_listed_first_wherever_its_address_is(adapters, monkeypatch, name, ip, up):
    found = {name: (ip, up), "wlan0": ("100.64.3.9", True)}
    adapters[:] = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)])
        for name, (ip, _) in found.items()
    ]
    links = {name: SimpleNamespace(isup=up) for name, (_, up) in found.items()}
    addresses = {name: [SimpleNamespace(address=ip)] for name, (ip, _) in found.items()}
    monkeypatch.setattr(psutil, "net_if_stats", lambda: links)
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    assert [one.ip for one in lan_addresses()] == ["100.64.3.9", ip]


def test_without_lan_the_lobby_says_that_phones_cannot_join(server):
    _, lobby = host_room(server.browser())
    assert "Phones cannot join yet" in lobby.text and WIFI not in lobby.text


def test_the_host_picks_which_address_the_qr_code_holds(serve, scanned, adapters):
    host = serve(lan=True).browser()
    code, lobby = host_room(host)
    assert scanned[-1] == f"http://{WIFI}:8000/join/{code}" and scanned[-1] in links(lobby)
    assert all(f'value="{ip}"' in lobby.text for ip in (WIFI, CABLE, DOCKER))
    host.post(f"/rooms/{code}/address", data={"address": CABLE})
    assert scanned[-1] == f"http://{CABLE}:8000/join/{code}"
    assert host.post(f"/rooms/{code}/address", data={"address": PHONE}).status_code == 422
    adapters.pop()
    assert qr(f"http://{WIFI}:8000/join/{code}") in host.get(f"/rooms/{code}").text


def test_only_another_device_passes_the_scan_test_and_a_new_address_repeats_it(serve):
    server = serve(lan=True)
    host = server.browser()
    code, _ = host_room(host)
    for own in ("127.0.0.1", "::1", WIFI):
        server.browser(peer=own).get(f"/join/{code}")
    with listen(host, f"/rooms/{code}") as socket:
        assert "Scan to test" in hear(socket)["regions"]["main"]
        server.browser(at=f"http://{WIFI}:8000", peer=PHONE).get(f"/join/{code}")
        assert hear(socket, lambda message: "It works" in str(message))
    assert "Scan to test" in host.post(f"/rooms/{code}/address", data={"address": CABLE}).text


def test_behind_a_proxy_any_newcomer_passes_the_scan_test(serve):
    server = serve(public_url="https://class.example")
    host = server.browser()
    code, _ = host_room(host)
    host.get(f"/join/{code}")
    assert "Scan to test" in host.get(f"/rooms/{code}").text
    server.browser().get(f"/join/{code}")
    assert "It works" in host.get(f"/rooms/{code}").text


def test_everything_works_over_plain_http_under_another_name(serve, scanned):
    server = serve(lan=True)
    host, ada = (server.browser(at="http://laptop.example:8000", peer=PHONE) for _ in range(2))
    code, _ = host_room(host)
    assert scanned[-1] == f"http://laptop.example:8000/join/{code}"
    ada.post(scanned[-1], data={"name": "Ada"})
    with listen(ada, f"/rooms/{code}") as socket:
        host.post(f"/rooms/{code}/start")
        table = hear(socket, lambda message: message["goto"])["goto"]
    assert ada.post(f"{table}/pace", json={"pace": "fast"}).status_code == 200


@pytest.mark.parametrize("stripped", [True, False], ids=["stripped", "passed-on"])
@pytest.mark.parametrize("prefix", ["/teach/games", "/games", "/rooms"])
def test_everything_works_under_a_proxy_s_sub_path(serve, scanned, prefix, stripped):
    server = serve(public_url=f"http://class.example{prefix}")
    app = server.app

    async def proxy(scope, receive, send):
        assert scope["path"].startswith(f"{prefix}/"), "A link has left the sub-path."
        path = scope["path"].removeprefix(prefix) if stripped else scope["path"]
        headers = [one for one in scope["headers"] if one[0] != b"host"]
        headers.append((b"host", b"127.0.0.1:8000"))
        await app({**scope, "path": path, "headers": headers}, receive, send)

    server.app = proxy
    host, ada = (server.browser(at="http://class.example") for _ in range(2))
    home = host.get(f"{prefix}/")
    assert f"Path={prefix};" in home.headers["set-cookie"]
    code, lobby = host_room(host, prefix)
    assert scanned[-1] == f"http://class.example{prefix}/join/{code}"
    door = ada.get(scanned[-1])
    ada.post(scanned[-1], data={"name": "Ada"})
    console = host.post(f"{prefix}/rooms/{code}/start")
    table = ada.get(f"{prefix}/rooms/{code}")
    assert f'data-page="{table.url.path}"' in table.text
    with listen(ada, table.url.path) as socket:
        assert hear(socket)["version"] == 0
    assert ada.post(f"{table.url.path}/pace", json={"pace": "fast"}).status_code == 200
    packs = (host.get(f"{prefix}/packs/{GAME}{page}") for page in ("", "/check"))
    pages = home, lobby, console, door, table, *packs
    found = {link.partition("#")[0] for page in pages for link in links(page)}
    forms = {one for page in pages for one in re.findall(r'action="([^"]*)"', page.text)}
    assert all(one.startswith(f"{prefix}/") for one in forms)
    for link in (*found - forms - {""}, f"{prefix}/healthz", f"{prefix}/api/v1/openapi.json"):
        assert host.get(link).status_code == 200, link
    assert f"{prefix}/games/{GAME}/rules" in found


def test_the_sub_path_without_its_slash_is_the_home_page(serve):
    browser = serve(public_url="https://class.example/teach").browser()
    assert browser.get("/teach", follow_redirects=False).status_code == 200


def test_a_slash_too_many_never_leads_to_the_address_behind_the_proxy(serve):
    server = serve(public_url="https://class.example/teach")
    code, _, _ = gather(server.service, 0)
    page = server.browser().get(f"/teach/join/{code}/", follow_redirects=False)
    assert (page.status_code, page.headers.get("location")) == (200, None)


def test_the_guard_knows_how_every_route_begins(server):
    assert {path.split("/")[1] for _, path in routes_of(server.app)} == guard._FIRST_SEGMENTS
