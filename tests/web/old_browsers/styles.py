"""Finds what a style sheet needs that one of the oldest browsers lacks."""

import re

import tinycss2

from tests.web.old_browsers.support import complaints

_UNITS = {
    "cq": "container_query_length_units",
    "dv": "viewport_percentage_units_dynamic",
    "lv": "viewport_percentage_units_large",
    "sv": "viewport_percentage_units_small",
}
_FUNCTIONS = ("", "color.", "gradient.", "image.", "basic-shape.", "easing-function.")


def faults_in_styles(text):
    return set(_in_block(text, in_rule=False))


def _in_block(content, in_rule):
    nodes = tinycss2.parse_blocks_contents(content, skip_comments=True, skip_whitespace=True)
    declarations = [one for one in nodes if one.type == "declaration"]
    for place, one in enumerate(declarations):
        if not _has_fallback(one, declarations[:place]):
            yield from complaints(_of_declaration(one))
    for rule in (one for one in nodes if one.type in ("at-rule", "qualified-rule")):
        if rule.type == "at-rule" and rule.lower_at_keyword == "supports":
            continue
        yield from complaints([*_of_prelude(rule), *["css.selectors.nesting"] * in_rule])
        yield from _in_block(rule.content or [], in_rule or rule.type == "qualified-rule")


def _has_fallback(declaration, earlier):
    name = declaration.lower_name
    before = {one.lower_name for one in earlier}
    # A value that has to do with a variable replaces the earlier one before it is found wanting.
    late = name.startswith("--") or "var(" in tinycss2.serialize(declaration.value)
    return f"-webkit-{name}" in before or (name in before and not late)


def _of_declaration(declaration):
    if declaration.lower_name.startswith("-webkit-"):
        return
    yield (property := f"css.properties.{declaration.lower_name}")
    for token in _flat(declaration.value):
        # A phone has no pointer to give a shape to.
        if token.type == "ident" and declaration.lower_name != "cursor":
            yield f"{property}.{token.lower_value}"
        elif token.type == "dimension":
            yield f"css.types.length.{_UNITS.get(token.lower_unit[:2], token.lower_unit)}"
        elif token.type == "function":
            yield from (f"css.types.{kind}{token.lower_name}" for kind in _FUNCTIONS)
            if tinycss2.serialize(token.arguments).startswith("from "):
                yield f"css.types.color.{token.lower_name}.relative_syntax"


def _of_prelude(rule):
    text = re.sub(r'"[^"]*"', "", tinycss2.serialize(rule.prelude))
    if rule.type == "qualified-rule":
        yield from (f"css.selectors.{name}" for name in re.findall(r":([a-z][\w-]*)", text))
        if re.search(r":nth-[\w-]+\([^)]* of ", text):
            yield "css.selectors.nth-child.of_syntax"
        return
    yield (name := f"css.at-rules.{rule.lower_at_keyword}")
    yield from (f"{name}.{one}" for one in re.findall(r"\((?:min-|max-)?([\w-]+)", text))
    if re.search("[<=>]", text):
        yield f"{name}.range_syntax"


def _flat(tokens):
    for token in tokens:
        yield token
        if token.type == "function":
            yield from _flat(token.arguments)
        elif token.type.endswith("block"):
            yield from _flat(token.content)
