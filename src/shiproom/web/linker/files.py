"""A page's templates: which extends which, whose blocks count, and what each imports."""

from collections import ChainMap
from collections.abc import Collection, Mapping
from typing import Any

from jinja2 import Environment, nodes

from shiproom.web.linker.expressions import Expressions
from shiproom.web.linker.scope import (
    Constant,
    Macro,
    Meaning,
    Scope,
    Unsupported,
    Variable,
    target_names,
)


class Files(Expressions):
    def __init__(
        self, environment: Environment, fixed: Mapping[str, Any], variables: Collection[str]
    ) -> None:
        super().__init__(environment)
        self._globals: dict[str, Meaning] = {
            name: Constant(value) for name, value in environment.globals.items()
        }
        self._context: dict[str, Meaning] = {
            **self._globals,
            **{name: Constant(value) for name, value in fixed.items()},
            **{name: Variable(f"page.v_{name}") for name in variables},
        }
        self._slots = [f"v_{name}" for name in variables]
        self._assignments = [f"page.v_{name} = variables[{name!r}]" for name in variables]
        self._parsed: dict[str, list[nodes.Node]] = {}
        self._imported: dict[tuple[str, bool], Mapping[str, Meaning]] = {}
        self.importers_names: set[str] = set()
        self.blocks: dict[str, nodes.Block] = {}
        self.for_blocks: Scope = ChainMap({}, self._context)

    def open_page(self, name: str) -> tuple[list[nodes.Node], Scope]:
        """Gives the body of the outermost frame."""
        while True:
            body = self._body_of(name)
            for block in nodes.Template(body).find_all(nodes.Block):
                self.blocks.setdefault(block.name, block)
            if not body or not isinstance(extends := body[0], nodes.Extends):
                return body, self.for_blocks
            scope = self._declared(body[1:], self._context)
            self._check_shadows(scope)
            self.for_blocks.update(scope.maps[0])
            name = self._name(extends.template, ChainMap(self._context))

    def parse(self, name: nodes.Node, scope: Scope) -> list[nodes.Node]:
        """Of an included file."""
        body = self._body_of(self._name(name, scope))
        if block := nodes.Template(body).find(nodes.Block):
            raise Unsupported(block)
        return body

    def import_into(self, scope: Scope, node: nodes.FromImport) -> None:
        key = name, with_context = self._name(node.template, scope), node.with_context
        if with_context:
            self._check_shadows(scope)
        if key not in self._imported:
            seen = self._context if with_context else self._globals
            self._imported[key] = self._declared(self._body_of(name), seen).maps[0]
        for wanted in node.names:
            theirs, ours = (wanted, wanted) if isinstance(wanted, str) else wanted
            if (meaning := self._imported[key].get(theirs)) is None or ours in scope.maps[0]:
                raise Unsupported(node)
            scope[ours] = meaning

    def page_class(self) -> str:
        lines = ["Page.__init__(page, parts)", *self._assignments]
        return (
            f"class LinkedPage(Page):\n __slots__ = {self._slots!r}\n"
            f" def __init__(page, parts, variables):\n  " + "\n  ".join(lines)
        )

    def _declared(self, body: list[nodes.Node], seen: dict[str, Meaning]) -> Scope:
        """Of a file whose own output is not printed."""
        scope: Scope = ChainMap({}, seen)
        for node in body:
            match node:
                case nodes.FromImport():
                    self.import_into(scope, node)
                case nodes.Macro(name=name) if name not in scope.maps[0]:
                    scope[name] = Macro(node, scope)
                case nodes.Assign(target=target, node=value):
                    code = self.value(value, scope)
                    for name in target_names(target):
                        self._slots.append(self.fresh(name))
                        scope[name] = Variable(f"page.{self._slots[-1]}")
                    self._assignments.append(f"{self.value(target, scope)} = {code}")
                case nodes.Output() | nodes.Block():
                    pass
                case _:
                    raise Unsupported(node)
        return scope

    def _check_shadows(self, scope: Scope) -> None:
        """An import "with context" would see the importer's name, and not the page's."""
        for own in scope.maps[:-1]:
            self.importers_names.update(own)
            if hidden := own.keys() & self._context.keys():
                raise Unsupported(f"a second {min(hidden)}")

    def _name(self, node: nodes.Node, scope: Scope) -> str:
        found = self.constant(node, scope)
        if found is None or not isinstance(found.value, str):
            raise Unsupported(node)
        return found.value

    def _body_of(self, name: str) -> list[nodes.Node]:
        if name not in self._parsed:
            environment = self.environment
            assert environment.loader
            source, file, _ = environment.loader.get_source(environment, name)
            self._parsed[name] = environment.parse(source, name, file).body
        return self._parsed[name]
