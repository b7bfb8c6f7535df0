"""Jinja's expressions as Python's."""

from collections.abc import Mapping
from itertools import count
from keyword import iskeyword
from typing import Any

from jinja2 import Environment, nodes
from jinja2.compiler import operators
from markupsafe import escape

from shiproom.web.linker import runtime
from shiproom.web.linker.scope import Caller, Constant, Loop, Macro, Scope, Unsupported, Variable

PARTS_SO_FAR = "len(page.parts.used)"
_LOOP = {
    "index0": "{index}",
    "index": "({index} + 1)",
    "first": "({index} == 0)",
    "last": "({index} == len({items}) - 1)",
    "length": "len({items})",
    "revindex": "(len({items}) - {index})",
    "revindex0": "(len({items}) - {index} - 1)",
}
_KEEP_STATE = {
    *("append", "extend", "insert", "remove", "pop", "sort", "reverse", "clear"),
    *("update", "setdefault", "popitem", "add", "discard", "cycler", "joiner", "namespace"),
}
"""A linked page skips what it need not print, and makes a macro's defaults only once."""
_TAKE_THE_UNDEFINED = ("defined", "undefined", "default", "d")


class Expressions:
    def __init__(self, environment: Environment) -> None:
        self.environment = environment
        self.globals: dict[str, Any] = {
            **vars(runtime),
            "attribute": environment.getattr,
            "item": environment.getitem,
        }
        self.macros: dict[Macro, str] = {}
        """Those that are called, with the names of their functions."""
        self._numbers = count()
        context = environment.from_string("").new_context()
        self._asked_for = {
            "context": context,
            "eval_context": context.eval_ctx,
            "environment": environment,
        }

    def fresh(self, hint: str) -> str:
        return f"{hint}_{next(self._numbers)}"

    def constant(self, node: nodes.Node, scope: Scope) -> Constant | None:
        """If its value is the same in every rendering."""
        match node:
            case nodes.Const(value=value):
                return Constant(value)
            case nodes.Name(name=name) if isinstance(meaning := scope.get(name), Constant):
                return meaning
            case nodes.Getattr(node=owner, attr=name) if found := self.constant(owner, scope):
                value = getattr(found.value, name, None)
                return Constant(value) if isinstance(value, str) else None
            case nodes.Concat(nodes=items):
                known = [one.value for item in items if (one := self.constant(item, scope))]
                return Constant(runtime.concat(*known)) if len(known) == len(items) else None
        return None

    def text(self, node: nodes.Node, scope: Scope) -> str | None:
        """What it prints, if that is always the same."""
        if isinstance(node, nodes.TemplateData):
            return node.data
        found = self.constant(node, scope)
        return str(escape(found.value)) if found and isinstance(found.value, str | int) else None

    def html(self, node: nodes.Node, scope: Scope) -> str:
        """Code for what it prints."""
        if (text := self.text(node, scope)) is not None:
            return repr(text)
        match node:
            case nodes.CondExpr(test=test, expr1=yes, expr2=no):
                otherwise = self.html(no, scope) if no else "''"
                return f"({self.html(yes, scope)} if {self.value(test, scope)} else {otherwise})"
            case nodes.Call() if call := self.macro_call(node, scope):
                return call
        return f"as_html({self.value(node, scope)})"

    def macro_call(self, node: nodes.Call, scope: Scope, caller: str | None = None) -> str | None:
        meaning = scope.get(node.node.name) if isinstance(node.node, nodes.Name) else None
        if isinstance(meaning, Caller):
            return f"caller({', '.join(self.arguments(node, scope, 'v_'))})"
        if not isinstance(meaning, Macro):
            return None
        function = self.macros.setdefault(meaning, self.fresh(meaning.node.name))
        last = [f"caller={caller}"] if caller else []
        return f"{function}({', '.join(['page', *self.arguments(node, scope, 'v_'), *last])})"

    def value(self, node: nodes.Node, scope: Scope) -> str:
        def of(inner: nodes.Node | None) -> str:
            return self.value(inner, scope) if inner else ""

        if found := self.constant(node, scope):
            return self._named(found.value)
        match node:
            case nodes.Name(name=name) if isinstance(meaning := scope.get(name), Variable):
                return meaning.code
            case nodes.Getattr(node=nodes.Name(name="loop"), attr=name) if name in _LOOP:
                if isinstance(loop := scope.get("loop"), Loop):
                    return _LOOP[name].format(**vars(loop))
            case nodes.Getattr(node=owner, attr=name) if not iskeyword(name):
                return f"({of(owner)}).{name}"
            case nodes.Getitem(node=owner, arg=nodes.Slice(start=start, stop=stop, step=step)):
                return f"{of(owner)}[{of(start)}:{of(stop)}:{of(step)}]"
            case nodes.Getitem(node=owner, arg=nodes.Const(value=int(index))):
                return f"{of(owner)}[{index}]"
            case nodes.Getitem(node=owner, arg=key):
                return f"field_or_item({of(owner)}, {of(key)})"
            case nodes.Getattr():
                return self._looked_up(node, scope)
            case nodes.Tuple(items=items):
                return f"({''.join(of(item) + ', ' for item in items)})"
            case nodes.List(items=items):
                return f"[{', '.join(map(of, items))}]"
            case nodes.Dict(items=pairs):
                return f"{{{', '.join(f'{of(one.key)}: {of(one.value)}' for one in pairs)}}}"
            case nodes.BinExpr(left=left, right=right):
                return f"({of(left)} {node.operator} {of(right)})"
            case nodes.UnaryExpr(node=operand):
                return f"({node.operator} {of(operand)})"
            case nodes.Compare(expr=first, ops=rest):
                chain = [f"{operators[one.op]} {of(one.expr)}" for one in rest]
                return f"({of(first)} {' '.join(chain)})"
            case nodes.CondExpr(test=test, expr1=yes, expr2=no):
                return f"({of(yes)} if {of(test)} else {of(no) or 'BLANK'})"
            case nodes.Concat(nodes=items):
                return f"concat({', '.join(map(of, items))})"
            case nodes.Test(name="none", node=operand, args=[]):
                return f"({of(operand)} is None)"
            case nodes.Test():
                return self._applied(self.environment.tests, node, scope)
            case nodes.Filter():
                return self._applied(self.environment.filters, node, scope)
            case nodes.Call() if call := self.macro_call(node, scope):
                return f"page.markup({PARTS_SO_FAR}, {call})"
            case nodes.Call(node=nodes.Getattr(attr=name) | nodes.Name(name=name)) if (
                name in _KEEP_STATE
            ):
                pass
            case nodes.Call(node=function):
                return f"{of(function)}({', '.join(self.arguments(node, scope))})"
        raise Unsupported(node)

    def undefined(self, name: str) -> str:
        return self._named(self.environment.undefined(name=name))

    def _named(self, value: Any) -> str:
        if value is None or type(value) in (str, int, bool):
            return f"({value!r})"
        name = self.fresh("constant")
        self.globals[name] = value
        return name

    def _looked_up(self, node: nodes.Node, scope: Scope) -> str:
        """As Jinja does it: an attribute, else an item, else undefined."""
        match node:
            case nodes.Getattr(node=owner, attr=name):
                return f"attribute({self.value(owner, scope)}, {name!r})"
            case nodes.Getitem(node=owner, arg=key) if not isinstance(key, nodes.Slice):
                return f"item({self.value(owner, scope)}, {self.value(key, scope)})"
        return self.value(node, scope)

    def _applied(
        self, known: Mapping[str, Any], node: nodes.Filter | nodes.Test, scope: Scope
    ) -> str:
        if node.node is None or node.name not in known:
            raise Unsupported(node)
        # Each filter that can be asynchronous wraps the plain one.
        function = known[node.name]
        if getattr(function, "jinja_async_variant", False):
            function = function.__wrapped__
        asks_for = getattr(function, "jinja_pass_arg", None)
        first = [self._named(self._asked_for[asks_for.name])] if asks_for else []
        subject = self._looked_up if node.name in _TAKE_THE_UNDEFINED else self.value
        arguments = [*first, subject(node.node, scope), *self.arguments(node, scope)]
        return f"{self._named(function)}({', '.join(arguments)})"

    def arguments(
        self, node: nodes.Call | nodes.Filter | nodes.Test, scope: Scope, prefix: str = ""
    ) -> list[str]:
        named = [one for one in node.kwargs if isinstance(one, nodes.Keyword)]
        if node.dyn_kwargs or any(iskeyword(prefix + one.key) for one in named):
            raise Unsupported(node)
        return [
            *(self.value(one, scope) for one in node.args),
            *([f"*{self.value(node.dyn_args, scope)}"] if node.dyn_args else []),
            *(f"{prefix}{one.key}={self.value(one.value, scope)}" for one in named),
        ]
