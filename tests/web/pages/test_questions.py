import html
import re

import pytest
from starlette.websockets import WebSocketDisconnect

import shiproom
from shiproom.engine.registry import find_game
from shiproom.people.callers import Caller
from shiproom.rooms import questions
from shiproom.rooms.questions import LONGEST_ANSWER, LONGEST_QUESTION, MOST_QUESTIONS
from tests.debriefs.whole_rooms import Class, refusals
from tests.rooms.classroom import contents, gather
from tests.web.visitors import hear, links, listen, words


@pytest.fixture
def room(service):
    return Class(service, people=3)


def asked(room):
    return questions.review_answers(room.service, room.code, Caller.of(room.host)).asked


def given(room, question):
    return questions.review_answers(room.service, room.code, Caller.of(room.host)).answers[
        question.id
    ]


def send(server, room, question, text, player=0):
    path = f"{room.path}/questions/{question.id}"
    return server.browser(room.tokens[player]).post(path, data={"text": text})


def fields(page):
    """What a browser would send from the editor."""
    found = re.findall(r'<textarea [^>]*name="([^"]+)"[^>]*>([^<]*)<', page.text)
    found += re.findall(r'<input type="hidden" name="([^"]+)" value="([^"]*)"', page.text)
    return {name: html.unescape(value) for name, value in found}


class Editor:
    """One host's open page."""

    def __init__(self, server, room):
        self.browser, self.path = server.browser(room.host), f"{room.path}/debrief/questions"
        self.page = self.browser.get(self.path)

    def send(self, **changes):
        return self.browser.post(self.path, data=fields(self.page) | changes)


@pytest.mark.parametrize("game", shiproom.game_ids())
def test_the_questions_start_as_the_games_own(server, game):
    room = Class(server.service, 1, game)
    page = words(server.browser(room.tokens[0]).get(f"{room.path}/questions"))
    own = find_game(game).teaching.run_sheet.questions
    assert [one.text for one in asked(room)] == list(own)
    assert all(text in page and len(text) <= LONGEST_QUESTION for text in own)
    assert f"{LONGEST_ANSWER:,} characters" in page


def test_an_answer_can_be_repeated_changed_and_taken_back(server, room):
    question = asked(room)[0]
    for text, kept in [("a", ["a"]), ("a", ["a"]), (" b\r\nc\x00 ", ["b\nc\ufffd"]), ("", [])]:
        assert send(server, room, question, text).status_code == 200
        assert given(room, question) == kept


def test_a_refused_answer_stays_in_its_field_and_the_old_one_stands(server, room):
    question, full = asked(room)[0], "🙂" * LONGEST_ANSWER
    send(server, room, question, full)
    refused = send(server, room, question, f"</textarea>{full}")
    assert refused.status_code == 422
    assert f">&lt;/textarea&gt;{full}</textarea>" in refused.text
    assert "Use at most 1,000" in refused.text
    assert given(room, question) == [full]


def test_no_edit_loses_an_answer(server, room):
    first, second, *_ = asked(room)
    send(server, room, first, "Mine")
    Editor(server, room).send(
        **{f"text.{first.id}": "Reworded?"}, step=f"ahead {second.id} {first.id}"
    )
    assert [one.text for one in asked(room)[:2]] == [second.text, "Reworded?"]
    Editor(server, room).send(step=f"remove {first.id}")
    assert "Reworded?" not in server.browser(room.tokens[0]).get(f"{room.path}/questions").text
    assert send(server, room, first, "Typed meanwhile", player=1).status_code == 200
    Editor(server, room).send(step=f"restore {first.id}")
    assert asked(room)[1].id == first.id
    assert given(room, first) == ["Mine", "Typed meanwhile"]


def test_a_form_sent_twice_has_one_effect(server, room):
    _, second, third, *_ = before = asked(room)
    editor = Editor(server, room)
    change = {f"text.{third.id}": "Third?", "addition": "New?"}
    editor.send(**change, step=f"ahead {third.id} {second.id}")
    once = contents(room.service)
    assert editor.send(**change, step=f"ahead {third.id} {second.id}").status_code == 200
    assert contents(room.service) == once
    assert (len(asked(room)), asked(room)[1].text) == (len(before) + 1, "Third?")


def test_two_hosts_keep_each_others_changes_and_are_told_of_a_clash(server, room):
    first, second, *_ = asked(room)
    one, other, late = (Editor(server, room) for _ in range(3))
    one.send(**{f"text.{first.id}": "One’s?"}, addition="Added by one?")
    other.send(**{f"text.{second.id}": "The other’s?"}, addition="Added by the other?")
    texts = [question.text for question in asked(room)]
    assert texts[:2] + texts[-2:] == [
        "One’s?",
        "The other’s?",
        "Added by one?",
        "Added by the other?",
    ]

    late.page = late.send(**{f"text.{first.id}": "Late?"}, addition="Added late?")
    assert late.page.status_code == 409
    assert "One’s?" in words(late.page)
    assert [question.text for question in asked(room)] == texts
    late.send()
    assert [question.text for question in asked(room)] == ["Late?", *texts[1:], "Added late?"]


def test_bad_edits_change_nothing_and_keep_what_was_typed(server, room):
    field, editor = f"text.{asked(room)[0].id}", Editor(server, room)
    before = contents(room.service)
    for change in ({field: " "}, {field: "x" * 301}, {"addition": "x" * 301}):
        refused = editor.send(**change)
        assert refused.status_code == 422
        assert change.items() <= fields(refused).items()
    assert editor.send(step="shuffle").status_code == 422
    assert editor.send(step="remove nothing").status_code == 404
    assert server.browser(room.tokens[0]).post(f"{room.path}/questions/no").status_code == 404
    assert contents(room.service) == before
    statuses = [editor.send(addition=f"{n}?").status_code for n in range(MOST_QUESTIONS)]
    assert (len(asked(room)), statuses[-1]) == (MOST_QUESTIONS, 422)


def test_the_projector_counts_at_once_and_shows_nameless_answers_when_asked(server, room):
    question, host = asked(room)[0], server.browser(room.host)
    slide = f"{room.path}/debrief/questions/{question.id}"
    with listen(host, f"{slide}/ask") as socket:
        heard = [hear(socket)]
        send(server, room, question, "<i>We rushed</i>")
        hear(socket, lambda one: "<b>1</b> of 3" in one["regions"].get("tally", ""), heard)
    hidden = host.get(f"{slide}/ask")
    assert "We rushed" not in hidden.text + str(heard)
    assert f"http://127.0.0.1:8000{room.path}/questions" in links(hidden)

    shown = host.get(f"{slide}/answers").text
    assert "&lt;i&gt;We rushed" in shown
    assert "Person" not in shown


def test_an_edit_reaches_phones_and_an_answer_wakes_none(server, room):
    question = asked(room)[0]
    with listen(server.browser(room.tokens[1]), f"{room.path}/questions") as socket:
        hear(socket)
        Editor(server, room).send(addition="Anything else?")
        hear(socket, lambda one: "Anything else?" in one["regions"].get("paper", ""))
    topics = []
    room.service.publish = topics.append
    send(server, room, question, "Only mine")
    assert topics == [questions.answers_topic(room.code)]
    assert "Only mine" not in server.browser(room.tokens[1]).get(f"{room.path}/questions").text


def test_only_the_rooms_host_edits_and_projects(server, room):
    slide = f"/debrief/questions/{asked(room)[0].id}"
    before = asked(room)
    for path in ("/debrief/questions", f"{slide}/ask", f"{slide}/answers", f"{slide}/answers/live"):
        assert refusals(server, room, path) == [401, 403, 403]
    edits = refusals(server, room, "/debrief/questions", "POST", data={"addition": "Mine?"})
    assert (edits, asked(room)) == ([401, 403, 403], before)
    for token in (None, room.tokens[0], gather(room.service, 0)[1]):
        socket = listen(server.browser(token), f"{room.path}{slide}/answers")
        with pytest.raises(WebSocketDisconnect), socket:
            pass


def test_only_the_rooms_players_answer(server, room):
    question, host = asked(room)[0], server.browser(room.host)
    for path in ("/questions", "/questions/live"):
        assert refusals(server, room, path) == [401, 200, 403]
    path = f"/questions/{question.id}"
    assert refusals(server, room, path, "POST", data={"text": "Yes"}) == [401, 200, 403]
    assert host.post(room.path + path, data={"text": "No"}).status_code == 403
    assert given(room, question) == ["Yes"]
    assert host.get(f"{room.path}/questions").url.path == f"{room.path}/debrief/questions"
    for token in (None, gather(room.service, 0)[1]):
        socket = listen(server.browser(token), f"{room.path}/questions")
        with pytest.raises(WebSocketDisconnect), socket:
            pass
