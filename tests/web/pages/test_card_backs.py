import html

from shiproom.engine.packs import default_pack
from shiproom.games.build_run_improve_repeat.events import IncidentStruck
from shiproom.people.callers import Caller
from shiproom.rooms import lobby
from tests.tables.teams import TEAM_GAME, team

BACKS = {
    (activity, level): [text for text in (back.why, back.worse_why) if text]
    for activity, backs in default_pack(TEAM_GAME).cards.backs.items()
    for level, back in enumerate(backs)
}


def backs_sent_to(server, table, token):
    path = f"/tables/{table.id}"
    browser = server.browser(token)
    sent = html.unescape(
        browser.get(path).text
        + "".join(browser.get(f"{path}/live").json()["regions"].values())
        + server.api(token).get(path).text
    )
    return {card for card, texts in BACKS.items() if any(text in sent for text in texts)}


def test_no_back_reaches_a_browser_before_it_is_flipped(server):
    table = team(server.service, people=2, size=2, rounds=6)
    flipped, sent = set(), set()
    while True:
        seen = table.see_table(log=True)
        incidents = [told.event for told in seen.told if isinstance(told.event, IncidentStruck)]
        flipped |= {(card.activity, card.level) for one in incidents for card in one.cards}
        if seen.result or seen.table.version % 10 == 0:
            for token in (table.host, table.tokens[0]):
                sent |= backs_sent_to(server, table, token)
            assert sent <= flipped
        if seen.result:
            break
        table.advance()
    assert sent

    lobby.end_room(server.service, table.code, Caller.of(table.host))
    assert backs_sent_to(server, table, table.tokens[0]) == set(BACKS)
