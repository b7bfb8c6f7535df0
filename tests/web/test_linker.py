"""A linked template gives what Jinja gives, or else says that it cannot."""

from types import SimpleNamespace

import pytest
from jinja2 import DictLoader, Environment, StrictUndefined
from msgspec import defstruct

from shiproom.web.fragments import Cache, Parts
from shiproom.web.linker import Linked, Unsupported

Point = defstruct("Point", ["x"])
FILES = {
    "macros": """{% set colours = ["<red>"] %}{% set loud = name|upper %}
{% macro pair(a, b="<b>") %}{{ a }}{{ b }}{{ name }}{% endmacro %}
{% macro wrap() %}<p>{{ caller() }}</p>{% endmacro %}
{% macro each(items) %}{% for one in items %}{{ caller(one) }}{% endfor %}{% endmacro %}
{% macro down(n) %}{{ n }}{{ down(n - 1) if n }}{{ loud }}{% endmacro %}""",
    "frame": "<h1>{% block a %}A{% block b %}B{% endblock %}{% endblock %}</h1>{{ name }}",
    "maybe": "{% macro maybe() %}{% if 0 %}{% set t = 2 %}{% endif %}{{ t }}{% endmacro %}",
    "piece": "{{ name }}{{ one }}{% set one = 7 %}{{ one }}",
}
IMPORTS = "{% from 'macros' import colours, down, each, pair, wrap with context %}"
VARIABLES = {
    "name": "<a href='x'>\"&%s",
    "row": SimpleNamespace(inner=SimpleNamespace(cell="<"), table={"k": ">"}, point=Point("&")),
    "numbers": [3, 1, 2],
    "everybody": "all",
    "reader": "me",
}


def environment(source):
    return Environment(
        loader=DictLoader({**FILES, "page": source}),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
    )


def linked(source, cache=None, shown=None, **changed):
    parts, page = Parts(cache or Cache(10**6)), Linked(environment(source), "page", {}, VARIABLES)
    outline, regions = page.run(parts, VARIABLES | changed, shown)
    return parts.filled_in(outline), {name: parts.filled_in(one) for name, one in regions.items()}


@pytest.mark.parametrize(
    "source",
    [
        "100% {{ name }}{{ 1 }}{{ 1.5 }}{{ none }}{{ true }}{{ [name] }}{{ (1,) }}{{ name|safe }}",
        "{{ '<' }}{{ name if false }}{{ (name if false) ~ 1 }}{{ 1 if numbers else 2 }}",
        "{{ name ~ 1 }}{{ name ~ '<i>'|safe }}{{ name ~ none }}{{ '<' ~ 1 }}",
        "{{ 7 // 2 }}{{ 7 % 4 }}{{ 2 ** 3 }}{{ -numbers[0] }}{{ 1 < numbers[2] <= 2 }}",
        "{{ not numbers }}{{ numbers and name }}{{ 0 or name }}{{ 4 not in numbers }}",
        "{{ row.inner.cell }}{{ row.point['x'] }}{{ row.table['k'] }}{{ numbers[1:] }}",
        "{{ row.absent is defined }}{{ row.absent|default(name) }}{{ row.table['z'] is defined }}",
        "{{ numbers|sort|join(name) }}{{ numbers|select('odd')|map('string')|list }}",
        "{{ [row]|map(attribute='inner.cell')|join('<br>'|safe) }}{{ {'a': name}|length }}",
        "{{ pair(1, name) }}{{ pair(name) }}{{ pair(b=1, a=2) }}{{ pair(*[1, 2]) }}",
        "{{ pair(1)|length }}{{ pair(1) ~ name }}{{ down(2) }}{{ colours }}{{ range(2)|list }}",
        "{% call wrap() %}<i>{{ name }}</i>{% endcall %}",
        "{% call(one) each([name]) %}<i>{{ one }}</i>{% endcall %}",
        "{% set html %}<b>{{ name }}</b>{% endset %}{{ html }}{{ html|length }}",
        "{% set a, b = 1, name %}{% set a, b = b, a %}{{ a }}{{ b }}",
        "{% for n in numbers %}{{ loop.index }}{{ loop.index0 }}{{ loop.first }}{{ loop.last }}"
        "{{ loop.length }}{{ loop.revindex }}{{ loop.revindex0 }}{% endfor %}",
        "{% for n in numbers if n > 1 %}{{ n }}{{ loop.last }}{% endfor %}",
        "{% for n in numbers if n > 9 %}{{ n }}{% else %}none{% endfor %}",
        "{% for a in 'ab' %}{% for a in 'cd' %}{{ a }}{{ loop.index }}{% endfor %}"
        "{{ a }}{{ loop.index }}{% endfor %}",
        "{% set x = 1 %}{% for n in numbers %}{{ x }}{% set x = n %}{{ x }}{% endfor %}{{ x }}",
        "{% for n in numbers %}{% if n == 3 %}{% set x = n %}{% endif %}{{ x is defined }}"
        "{% endfor %}",
        "{% set x = 0 %}{% for n in numbers %}{% if n == 3 %}{% set x = 1 %}{% elif n == 1 %}"
        "{% else %}{% set x = 2 %}{% endif %}{{ x }}{% endfor %}",
        "{% set x = 1 %}{% call wrap() %}{% set x = 2 %}{{ x }}{% endcall %}{{ x }}",
        "{% for one in numbers %}{% include 'piece' %}{{ one }}{% endfor %}",
    ],
)
def test_it_gives_what_jinja_gives(source):
    source = IMPORTS + source
    assert linked(source)[0] == environment(source).get_template("page").render(VARIABLES)


@pytest.mark.parametrize(
    "blocks", ["", "{% block b %}{{ pair(x) }}{% endblock %}", "{% block a %}{{ x }}{% endblock %}"]
)
def test_a_page_s_blocks_replace_its_frame_s(blocks):
    source = "{% extends 'frame' %}" + IMPORTS + "{% set x = numbers[0] %}ignored" + blocks
    assert linked(source)[0] == environment(source).get_template("page").render(VARIABLES)


@pytest.mark.parametrize(
    "source",
    [
        "{{ absent }}",
        "{% import 'macros' as all %}",
        "{% with x = 1 %}{{ x }}{% endwith %}",
        "{% filter upper %}a{% endfilter %}",
        "{% set space = namespace(x=1) %}{% set space.x = 2 %}",
        "{% for n in numbers %}{{ loop.cycle(1, 2) }}{% endfor %}",
        "{% include name %}",
        "{% include 'frame' %}",
        "{{ numbers.append(4) or '' }}",
        "{% set odd = cycler(1, 2) %}",
        "{% set t = 1 %}{% from 'maybe' import maybe with context %}{{ maybe() }}",
        "{% extends 'frame' %}{% block a %}{{ super() }}{% endblock %}",
        "{% set name = 1 %}{% from 'macros' import pair with context %}{{ pair(1) }}",
        "{% call shared(1) %}{% call region('a') %}{% endcall %}{% endcall %}",
    ],
)
def test_what_it_does_not_know_is_refused(source):
    with pytest.raises(Unsupported):
        linked(source)


def test_regions_can_be_had_without_the_rest():
    source = "{{ 1 // 0 }}{% set x = name %}{% call region('a') %}<p>{{ x }}</p>{% endcall %}"
    assert linked(source, shown={}, name="<") == ("", {"a": "<p>&lt;</p>"})


def test_a_part_is_rendered_once_for_a_key_and_a_remembered_one_once_for_a_reader():
    source = (
        "{% call shared('s', numbers[0]) %}{{ name }}{% endcall %}"
        "{% call remembered('r') %}{{ name }}{% endcall %}"
    )
    cache = Cache(10**6)
    assert linked(source, cache, name="a")[0] == "aa"
    assert linked(source, cache, name="b")[0] == "aa"
    assert linked(source, cache, name="c", reader="you")[0] == "ac"
    assert linked(source, cache, name="d", numbers=[0])[0] == "da"


def test_a_filter_sees_a_part_and_not_its_mark():
    source = (
        "{% set html %}{% call shared(1) %}{{ 'x' * 200 }}{% endcall %}{% endset %}"
        "{{ html|length }}"
    )
    assert linked(source)[0] == "200"


@pytest.mark.parametrize(
    "hidden",
    [
        "{% set html %}{{ secret() }}{% endset %}",
        "{{ 'yes' if secret() }}",
        "{{ secret()|length }}",
        "{% call measure() %}{{ secret() }}{% endcall %}",
    ],
)
@pytest.mark.parametrize("around", ["region('a')", "shared(2)", "if_changed(3)"])
def test_a_part_that_is_rendered_but_not_printed_is_not_sent(hidden, around, monkeypatch):
    macros = (
        "{% macro secret() %}{% call shared(1) %}secret{% endcall %}{% endmacro %}"
        "{% macro measure() %}{{ caller()|length }}{% endmacro %}"
    )
    monkeypatch.setitem(FILES, "secrets", macros)
    inside = f"{{% call {around} %}}{hidden}{{% endcall %}}"
    source = (
        "{% from 'secrets' import measure, secret with context %}"
        + (f"{{% call region('a') %}}{inside}{{% endcall %}}" if "shared" in around else inside)
        + "{% call region('b') %}{% call shared(4) %}open{% endcall %}{% endcall %}"
    )
    parts = Parts(Cache(10**6))
    Linked(environment(source), "page", {}, VARIABLES).run(parts, VARIABLES, {})
    sent = b"".join(map(bytes, parts.unsent(set()).values()))
    assert b"open" in sent and b"secret" not in sent
