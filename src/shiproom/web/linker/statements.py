"""Jinja's statements as Python's. A function gathers its HTML in a string, and returns it."""

from collections import ChainMap
from collections.abc import Collection, Iterator, Mapping
from textwrap import indent
from typing import Any

from jinja2 import Environment, nodes

from shiproom.web.linker.expressions import PARTS_SO_FAR
from shiproom.web.linker.files import Files
from shiproom.web.linker.scope import (
    Caller,
    Loop,
    Macro,
    Scope,
    Unsupported,
    Variable,
    assigned,
    target_names,
    uses,
)

Lines = Iterator[str]
_KEYS_BEGIN = {"shared": "page.v_everybody", "remembered": "page.v_reader"}
_UNWANTED = ""
"""In place of the string to print to: only regions are wanted."""


def _suite(lines: Lines) -> str:
    return indent("\n".join(lines) or "pass", " ")


class Statements(Files):
    def __init__(
        self, environment: Environment, fixed: Mapping[str, Any], variables: Collection[str]
    ) -> None:
        super().__init__(environment, fixed, variables)
        self._in_page = True
        """Not in a macro or a part, which a rendering of the regions would skip."""

    def link(self, template: str) -> str:
        """The source of `whole`, `regions` and `LinkedPage`."""
        body, scope = self.open_page(template)
        functions = [
            self._function("whole(page)", body, scope),
            f"def regions(page):\n{_suite(self._body(body, scope, _UNWANTED))}",
        ]
        self._in_page = False
        done: set[Macro] = set()
        while waiting := [one for one in self.macros if one not in done]:
            functions += map(self._macro, waiting)
            done.update(waiting)
        return "\n".join([*functions, self.page_class()])

    def _function(self, signature: str, body: list[nodes.Node], scope: Scope) -> str:
        lines = _suite(self._body(body, scope, "html"))
        return f"def {signature}:\n html = ''\n{lines}\n return html"

    def _macro(self, macro: Macro) -> str:
        node = macro.node
        scope, parameters = self._parameters(node, macro.scope)
        if uses(node, "caller"):
            scope["caller"] = Caller()
            parameters.append("caller=None")
        signature = f"{self.macros[macro]}({', '.join(['page', *parameters])})"
        return self._function(signature, node.body, scope)

    def _parameters(
        self, node: nodes.Macro | nodes.CallBlock, outer: Scope
    ) -> tuple[Scope, list[str]]:
        names = [one.name for one in node.args]
        # Python works a default out only once, so it must not name a variable.
        defaults = [f"={self.value(one, ChainMap())}" for one in node.defaults]
        defaults[:0] = [""] * (len(names) - len(defaults))
        scope = outer.new_child({"caller": None, **{one: Variable(f"v_{one}") for one in names}})
        return scope, [f"v_{name}{default}" for name, default in zip(names, defaults, strict=True)]

    def _body(self, body: list[nodes.Node], outer: Scope, out: str) -> Lines:
        """In a scope of its own."""
        return self._statements(body, outer.new_child(), out)

    def _statements(self, body: list[nodes.Node], scope: Scope, out: str) -> Lines:
        for node in body:
            yield from self._statement(node, scope, out)

    def _statement(self, node: nodes.Node, scope: Scope, out: str) -> Lines:
        match node:
            case nodes.Output(nodes=items):
                if out:
                    yield f"{out} += {self._joined(items, scope)}"
            case nodes.Assign(target=target, node=value):
                code = self.value(value, scope)
                yield f"{self._target(target, scope)} = {code}"
            case nodes.AssignBlock(target=target, filter=None, body=body):
                yield f"{(since := self.fresh('since'))} = {PARTS_SO_FAR}"
                yield from self._captured(inner := self.fresh("html"), body, scope)
                yield f"{self._target(target, scope)} = page.markup({since}, {inner})"
            case nodes.If():
                yield from self._if(node, scope, out)
            case nodes.For(recursive=False):
                yield from self._for(node, scope, out)
            case nodes.CallBlock(call=nodes.Call(node=nodes.Name(name=name))):
                yield from self._call(name, node, scope, out)
            case nodes.Block(name=name, scoped=False) if self._in_page:
                yield from self._body(self.blocks[name].body, self.for_blocks, out)
            case nodes.Include(template=name, with_context=True, ignore_missing=False):
                yield from self._body(self.parse(name, scope), scope, out)
            case nodes.FromImport():
                self.import_into(scope, node)
            case _:
                raise Unsupported(node)

    def _joined(self, items: list[nodes.Expr], scope: Scope) -> str:
        """Python compiles this form as it does an f-string."""
        texts = [self.text(one, scope) for one in items]
        pattern = "".join("%s" if text is None else text.replace("%", "%%") for text in texts)
        values = [
            self.html(one, scope) for one, text in zip(items, texts, strict=True) if text is None
        ]
        return f"{pattern!r} % ({''.join(one + ', ' for one in values)})"

    def _captured(self, out: str, body: list[nodes.Node], scope: Scope) -> Lines:
        yield f"{out} = ''"
        yield from self._body(body, scope, out)

    def _target(self, target: nodes.Node, scope: Scope) -> str:
        """A name that is set hides the outer one, and does not change it."""
        for name in target_names(target):
            if not isinstance(scope.maps[0].get(name), Variable):
                scope[name] = Variable(self.fresh(name))
        return self.value(target, scope)

    def _if(self, node: nodes.If, scope: Scope, out: str) -> Lines:
        for name in assigned([node]):
            if not isinstance(scope.maps[0].get(name), Variable):
                use = nodes.Name(name, "load", lineno=node.lineno)
                known = name in scope or name in self.importers_names
                before = self.value(use, scope) if known else self.undefined(name)
                yield f"{self._target(use, scope)} = {before}"
        for one in (node, *node.elif_):
            yield f"{'if' if one is node else 'elif'} {self.value(one.test, scope)}:"
            yield _suite(self._statements(one.body, scope, out))
        if node.else_:
            yield f"else:\n{_suite(self._statements(node.else_, scope, out))}"

    def _for(self, node: nodes.For, scope: Scope, out: str) -> Lines:
        loop, inner = Loop(self.fresh("index"), self.fresh("items")), scope.new_child()
        items, target = self.value(node.iter, scope), self._target(node.target, inner)
        counted = uses(node, "loop")
        if node.test:
            one, test = self.fresh("one"), self.value(node.test, inner)
            items = f"[{one} for {one} in {items} for {target} in [{one}] if {test}]"
        if counted or node.else_:
            yield f"{loop.items} = list({items})"
            items = loop.items
        inner["loop"] = loop
        yield (
            f"for {loop.index}, {target} in enumerate({items}):"
            if counted
            else f"for {target} in {items}:"
        )
        yield _suite(self._statements(node.body, inner, out))
        if node.else_:
            yield f"if not {loop.items}:\n{_suite(self._body(node.else_, scope, out))}"

    def _call(self, name: str, node: nodes.CallBlock, scope: Scope, out: str) -> Lines:
        inner, parameters = self._parameters(node, scope)
        if isinstance(scope.get(name), Macro):
            caller = self.fresh("caller")
            yield self._function(f"{caller}({', '.join(parameters)})", node.body, inner)
            call = self.macro_call(node.call, scope, caller)
            yield f"{out} += {call}" if out else f"page.markup({PARTS_SO_FAR}, {call})"
        elif name in scope or parameters or node.call.kwargs:
            raise Unsupported(node)
        elif name == "region" and self._in_page and len(node.call.args) == 1:
            yield from self._captured(html := self.fresh("html"), node.body, inner)
            yield f"page.regions[{self.value(node.call.args[0], scope)}] = {html}"
            if out:
                yield f"{out} += {html}"
        elif name == "if_changed" and self._in_page and node.call.args:
            yield from self._if_changed(node, inner, out)
        elif name in _KEYS_BEGIN:
            yield from self._part(_KEYS_BEGIN[name], node, inner, out)
        else:
            raise Unsupported(node)

    def _if_changed(self, node: nodes.CallBlock, scope: Scope, out: str) -> Lines:
        if out:
            yield from self._body(node.body, scope, out)
            return
        name, *shown = self.arguments(node.call, scope)
        key, values = self.fresh("key"), self.fresh("values")
        yield f"{key}, {values} = {name}, [{', '.join(shown)}]"
        yield f"if page.shown.get({key}) != {values}:\n page.shown[{key}] = {values}"
        yield _suite(self._body(node.body, scope, out))

    def _part(self, begins: str, node: nodes.CallBlock, scope: Scope, out: str) -> Lines:
        key, html, since = self.fresh("key"), self.fresh("html"), self.fresh("since")
        was_in_page, self._in_page = self._in_page, False
        body = _suite(self._captured(html, node.body, scope))
        self._in_page = was_in_page
        if out:
            yield f"{key} = ({', '.join([begins, *self.arguments(node.call, scope)])},)"
            yield f"{html} = page.parts.find({key})"
            yield f"if {html} is None:\n {since} = {PARTS_SO_FAR}\n{body}"
            yield f" {html} = page.parts.keep({key}, {since}, {html})"
            yield f"{out} += {html}"
