"""All that is sent to a seat, a spectator and the host, searched for what they must not know."""

import html
import re
import zlib
from contextlib import ExitStack
from random import Random

import msgspec
import pytest

import shiproom
from shiproom.games.problems_and_programmers.view import in_play
from shiproom.people.callers import Caller
from shiproom.people.tokens import new_token, token_hash
from shiproom.rooms import lobby
from tests.games.problems_and_programmers.test_secrets import with_other_secrets
from tests.rooms.classroom import GAME, OPTIONS, Table, match_at, seated, sql
from tests.web.visitors import hear, listen

SEED = "a seed that the host typed"


class Witness:
    """One person's browser and API client, and everything that came back to either."""

    def __init__(self, server, token, seat=None):
        self.seat, self.heard, self.known = seat, [], set()
        self.browser, self.api = server.browser(token), server.api(token)
        for client in (self.browser, self.api):
            client.event_hooks["response"] = [lambda one: self.heard.append(one.read().decode())]

    def look(self, table):
        path = f"/tables/{table.id}"
        answers = self.api.get(path), self.browser.get(path), self.browser.get(f"{path}/live")
        assert [one.status_code for one in answers] == [200] * 3
        return [one.text for one in answers]

    def learn(self, match):
        """Read from the state, so that a view that leaks cannot vouch for itself."""
        state = match.state
        hand = () if self.seat is None else state.hands[self.seat]
        open_cards = (*hand, *in_play(state.boards, state.turn), *state.discards)
        self.known |= {match.setup.pack.cards.main[one].name for one in open_cards}

    def text(self):
        text = html.unescape("\n".join(map(str, self.heard)))
        self.heard.clear()
        return text


def mentioned(cards, text):
    """The names of the cards that the text gives by name or by id."""
    tokens = set(re.findall(r'(?:"|card-)([\w~-]+)(?=\\?")', text.replace("card-", '"')))
    return {
        card.name
        for card_id, card in cards.main.items()
        if card_id in tokens or re.search(rf"{re.escape(card.name)}\b", text)
    }


@pytest.mark.slow
def test_no_hidden_card_seed_or_token_is_ever_sent(server):
    service = server.service
    host, late, *tokens = (new_token() for _ in range(5))
    code = lobby.make_room(service, Caller.of(host), lobby.Plan(GAME, 3, OPTIONS, SEED))
    people = [Witness(server, token, seat) for seat, token in enumerate(tokens)]
    witnesses = ada, projector, lee = people[0], Witness(server, host), Witness(server, late)
    with listen(projector.browser, f"/rooms/{code}") as socket:
        for person in people:
            person.browser.post(f"/join/{code}", data={"name": f"Person {person.seat}"})
        [table_id] = projector.api.post(f"/rooms/{code}/start").json()["tables"]
        lee.browser.post(f"/join/{code}", data={"name": "Latecomer"})
        hear(socket, lambda message: "Latecomer" in str(message), projector.heard)
    table, path = Table(service, table_id, code, host, tokens), f"/tables/{table_id}"
    # It starts coding early, and so brings the sealed answers soon.
    table.bot = shiproom.new_bot(GAME, "easy", 1)
    match = table.match()
    cards = match.setup.pack.cards
    never = [
        SEED,
        match.chance.public,
        match.chance.hidden,
        *sql(service, "SELECT value FROM server")[0],
    ]
    never += [text for token in (host, late, *tokens) for text in (token, token_hash(token))]
    in_the_rules = mentioned(cards, server.browser().get(f"/games/{GAME}/rules").text)
    undone, answers, shown = set(), 0, set()

    def check(sockets):
        match, version = table.match(), table.version
        prompts = dict(sql(service, "SELECT seat, prompt FROM seats WHERE prompt IS NOT NULL"))
        for witness, socket in zip(witnesses, sockets, strict=True):
            hear(socket, lambda message: message["version"] == version, witness.heard)
            witness.learn(match)
            text = witness.text()
            assert [secret for secret in never if secret in text] == []
            assert {seat for seat, prompt in prompts.items() if prompt in text} <= {witness.seat}
            found = mentioned(cards, text)
            assert found - in_the_rules <= witness.known
            shown.update(found if witness is ada else ())

    while answers < 2 or len(undone) < 2:
        # Each lap is a reload: new pages and new sockets.
        with ExitStack() as stack:
            for witness in witnesses:
                witness.look(table)
                witness.api.get("/me")
            sockets = [stack.enter_context(listen(one.browser, path)) for one in witnesses]
            check(sockets)
            for _ in range(8):
                seat = table.mover
                # Ending a turn without a discard can be undone.
                ending = seat not in undone and table.match().state.turn.step == "play"
                prompt, move = table.choice(seat, "end-turn" if ending else None)
                answers += move["type"] in ("pass", "play-problem")
                browser = people[seat].browser
                version = browser.post(
                    f"{path}/moves", json={"prompt": prompt, "move": move}
                ).json()["version"]
                check(sockets)
                if seat not in undone and table.see_table(seat).can_undo:
                    assert browser.post(f"{path}/undo", json={"version": version}).is_success
                    undone.add(seat)
                    check(sockets)
    # The search does find a card where it is allowed.
    assert {cards.main[one].name for one in match.state.hands[0]} <= shown


def test_other_hands_faces_and_sealed_choices_leave_all_that_is_sent_the_same(server):
    table = seated(server.service, people=4, size=4)
    match = match_at("real-vote", 4)
    while not (match.state.face_down and len(match.waiting()) == 3):
        seat = match.waiting()[0]
        match.play(seat, table.bot.choose(match.view(seat), match.moves(seat)))
    table.arrange(match)
    voter = table.mover
    table.play(voter)
    match = table.match()
    assert voter in match.state.attacks and match.state.face_down

    def sent(witness, state):
        stored = zlib.compress(msgspec.json.encode({"chance": match.chance, "state": state}))
        sql(server.service, "UPDATE moves SET state = ?", stored)
        with listen(witness.browser, f"/tables/{table.id}") as socket:
            return hear(socket), witness.look(table)

    for seat, token in [(None, table.host), *enumerate(table.tokens)]:
        witness = Witness(server, token, seat)
        other = with_other_secrets(match, seat, Random(1)).state
        assert other.hands != match.state.hands
        assert sent(witness, other) == sent(witness, match.state)
