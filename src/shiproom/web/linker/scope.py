"""What the names in a template stand for."""

from collections import ChainMap
from dataclasses import dataclass
from typing import Any, TypeAlias

from jinja2 import nodes


class Unsupported(Exception):
    def __init__(self, what: nodes.Node | str) -> None:
        if isinstance(what, nodes.Node):
            what = f"{getattr(what, 'name', type(what).__name__)} in line {what.lineno}"
        super().__init__(what)


@dataclass
class Variable:
    code: str


@dataclass
class Constant:
    value: Any


@dataclass(eq=False)
class Macro:
    node: nodes.Macro
    scope: "Scope"


@dataclass
class Loop:
    """Python names."""

    index: str
    items: str


class Caller:
    pass


Meaning: TypeAlias = Variable | Constant | Macro | Loop | Caller | None
Scope: TypeAlias = ChainMap[str, Meaning]


def assigned(body: list[nodes.Node]) -> list[str]:
    """The names that these statements set in their own scope. An `if` has none of its own."""
    names = []
    for node in body:
        if isinstance(node, nodes.Assign | nodes.AssignBlock):
            names += target_names(node.target)
        elif isinstance(node, nodes.If):
            names += assigned([*node.body, *node.elif_, *node.else_])
        elif isinstance(node, nodes.FromImport):
            raise Unsupported(node)
    return names


def target_names(target: nodes.Node) -> list[str]:
    if isinstance(target, nodes.Tuple):
        return [name for item in target.items for name in target_names(item)]
    if isinstance(target, nodes.Name):
        return [target.name]
    raise Unsupported(target)


def uses(node: nodes.Node, name: str) -> bool:
    return any(one.name == name for one in node.find_all(nodes.Name))
