import pytest
from jinja2 import DictLoader, Environment, StrictUndefined, UndefinedError

from shiproom.web.fragments import Parts
from shiproom.web.templating import Templates

MACROS = """{% set colours = ["<red>"] %}
{% macro pair(a, b="<b>") %}{{ a }}{{ b }}{{ name }}{% endmacro %}
{% macro wrap() %}<p>{{ caller() }}</p>{% endmacro %}
{% macro each(items) %}{% for one in items %}{{ caller(one) }}{% endfor %}{% endmacro %}
{% macro rest() %}{{ varargs }}{{ kwargs }}{% endmacro %}"""
VARIABLES = {"name": "<a href='x'>\"&", "row": {"inner": {"cell": "<"}}}


@pytest.mark.parametrize(
    "source",
    [
        "{{ name }}{{ 1 }}{{ 1.5 }}{{ none }}{{ [name] }}{{ name if false }}{{ name|safe }}",
        "{{ name ~ 1 }}{{ name ~ '<i>'|safe }}{{ name ~ none }}",
        "{{ row.inner.cell }}{{ row.inner.items()|list }}{{ row.absent is defined }}",
        "{{ pair(1, name) }}{{ pair(name) }}{{ pair(b=1, a=2) }}{{ pair(*[1], **{'b': 2}) }}",
        "{% call wrap() %}<i>{{ name }}</i>{% endcall %}",
        "{% call(one) each([name]) %}<i>{{ one }}</i>{% endcall %}",
        "{{ rest() }}{{ rest(1, class=name) }}{{ colours }}",
        "{% import 'macros' as all with context %}{{ all.pair(1) }}{{ all.colours }}{{ all }}",
    ],
)
def test_templates_give_what_plain_jinja_gives(source):
    imports = "{% from 'macros' import colours, each, pair, rest, wrap with context %}"
    loader = DictLoader({"macros": MACROS, "page": imports + source})
    plain = Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    expected = plain.get_template("page").render(VARIABLES)
    assert "".join(Templates(loader).pieces("page", VARIABLES)) == expected


@pytest.mark.parametrize("source", ["{{ absent }}", "{{ row.absent }}", "{{ absent() }}"])
def test_what_is_undefined_is_an_error(source):
    with pytest.raises(UndefinedError, match="absent"):
        Templates(DictLoader({"page": source})).pieces("page", VARIABLES)


def test_a_file_of_macros_is_run_once_and_only_if_needed():
    loader = DictLoader(
        {
            "macros": "{{ ran() }}{% macro one() %}1{% endmacro %}",
            "page": "{% from 'macros' import one with context %}{{ one() ~ one() if wanted }}",
        }
    )
    for wanted, expected in ((False, []), (True, ["ran"])):
        runs = []
        variables = {"wanted": wanted, "ran": lambda runs=runs: runs.append("ran")}
        Templates(loader).pieces("page", variables)
        assert runs == expected


def test_a_full_cache_keeps_what_is_in_use_and_drops_the_rest():
    parts = Parts(most_bytes=20_000)
    parts.remembered("used", caller=lambda: "first")
    parts.remembered("unused", caller=lambda: "first")
    for number in range(40):
        parts.remembered(number, caller=lambda: "x" * 1000)
        assert parts.remembered("used", caller=lambda: "again") == "first"
    assert parts.remembered("unused", caller=lambda: "again") == "again"
