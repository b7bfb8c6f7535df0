"""Every template name that docs/writing-a-game.md promises, in one game's `table.html`."""

import re

from jinja2 import DictLoader
from msgspec.structs import replace

from shiproom import conformance
from shiproom.conformance.walk import walk
from shiproom.engine.registry import find_game
from shiproom.tables.occupants import Occupant
from shiproom.web.rendering.renderer import renderer
from shiproom.web.rendering.table.frame import table_page

GAME = find_game("build-run-improve-repeat")
PREFIX = "/blocks"
TEMPLATE = """
{% extends frame %}
{% from "parts.html" import action, hint, host_action, hurry, icon, rematch, tap, undo %}
{% from "people.html" import who, whom, whose with context %}
{% block styles %}<link href="{{ root }}/static/{{ game.id }}/own.css">{% endblock %}
{% block progress %}Round {{ scene.view.board.round }}{% endblock %}
{% block tools %}<button>Own tool</button>{% endblock %}
{% block host_moves %}{{ host_action(sight, "Hurry them", sight.host_moves[0]) }}{% endblock %}
{% block play %}{% call region("own") %}<p id="own">
  {{ who(sight.seat) }}, {{ whom(0) }}, {{ whose(0) }}; {{ who(1) }}, {{ whom(1) }}, {{ whose(1) }}.
  Away {{ away|list }}, waiting {{ sight.waiting }}, result {{ sight.result }}.
  {{ count(2, "card") }}: {{ listed("abc") }}. Cards {{ scene.cards is defined }}.
  First {{ scene.told[0].id }}. {{ icon("cup") }} <a{{ tap(scene.offer("no"), "Not now", "") }}></a>
</p>{% endcall %}{% endblock %}
{% block bar %}
  {% call hint("own") %}A hint{% endcall %}{{ action("roll", "Roll", scene.offer("roll")) }}
  {{ undo(sight) }}{{ hurry(sight, 2) }}{{ rematch(sight) }}
{% endblock %}
"""


def test_a_game_without_view_models_gets_every_promised_name():
    lay_out = renderer(PREFIX)
    lay_out.environment.loader.loaders.insert(0, DictLoader({f"{GAME.id}/table.html": TEMPLATE}))
    moment = next(
        one
        for one in walk(GAME, 3, 0)
        if one.seat == 0 and one.match.state.step == "roll" and one.match.host_moves()
    )
    seen = conformance.view_at(moment.match, moment, 0)
    seen.pack = replace(seen.pack, game=replace(GAME, page=None))
    seen.occupants = [Occupant("Ann", 0), Occupant("<Bo>", 1), Occupant("Bot", None)]
    seen.can_undo = True
    page = table_page(PREFIX, seen, lambda player: False)
    regions = {id: " ".join(html.split()) for id, html in lay_out.regions(page).items()}
    bo = "<bdi>&lt;Bo&gt;</bdi>"
    for wanted in (
        f"You, you, Your; {bo}, {bo}, {bo}’s.",
        "Away [1], waiting [0], result None. 2 cards: a, b and c. Cards True. First 0.",
        f"{PREFIX}/static/icons.svg#cup",
        'aria-disabled="true" data-why="Not now"',
    ):
        assert wanted in regions["own"]
    assert re.findall(r' id="([\w-]+)"', regions["ask"]) == [
        "ask", "hint-own", "roll", "undo", "hurry", "debrief", "rematch"
    ]  # fmt: skip
    assert "Round 1" in regions["progress"]
    assert re.search(r'data-post="host"[^>]*>Hurry them<', regions["settings"])
    whole = lay_out.show(page)
    assert f'href="{PREFIX}/static/{GAME.id}/own.css"' in whole and "Own tool" in whole
