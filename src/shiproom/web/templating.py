"""Jinja with less overhead, since a table's page is rendered for every seat after every move.

Templates are written as usual. Escaping is always on, and a function that a template calls
cannot ask for the context with `pass_context`. Filters and tests can.
"""

from collections.abc import Callable, Mapping, MutableMapping
from keyword import iskeyword
from typing import Any, cast

from jinja2 import BaseLoader, Environment, StrictUndefined, Template, Undefined, nodes, runtime
from jinja2.compiler import CodeGenerator, Frame, MacroRef
from jinja2.environment import TemplateModule
from markupsafe import Markup, escape

_new_string = str.__new__


def as_html(value: Any) -> str:
    """What `escape` gives, without making a `Markup` that would only be joined to others."""
    kind = type(value)
    if kind is Markup:
        return value  # type: ignore[no-any-return]
    if kind is str:
        text: str = value.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
        return text.replace("'", "&#39;").replace('"', "&#34;")
    return str(value) if kind is int or kind is Undefined else escape(value)


def markup_join(values: tuple[Any, ...]) -> str:
    """The `~` operator."""
    for value in values:
        if type(value) not in (str, int):
            return runtime.markup_join(values)
    return "".join(map(str, values))


def as_caller(body: Callable[[], str]) -> Callable[[], Markup]:
    return lambda: _new_string(Markup, body())


class Macro(runtime.Macro):
    """Skips the matching of arguments when all are given, in order."""

    def __call__(self, *args: Any, **kwargs: Any) -> str:
        special = kwargs or self.caller or self.catch_kwargs or self.catch_varargs
        if special or len(args) != self._argument_count:
            return super().__call__(*args, **kwargs)
        return _new_string(Markup, self._func(*args))


class _Compiler(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        super().visit_Template(node, frame)
        # These take the place of Jinja's own in the compiled module.
        self.writeline(f"from {__name__} import Macro, as_caller, as_html as escape, markup_join")
        macros = [one.name for one in node.body if isinstance(one, nodes.Macro)]
        self.writeline(f"root.macros = frozenset({macros!r})")

    def macro_def(self, macro_ref: MacroRef, frame: Frame) -> None:
        """The body of a `call` block that takes nothing need not be a whole `Macro`."""
        node = macro_ref.node
        special = macro_ref.accesses_caller or macro_ref.accesses_kwargs
        if isinstance(node, nodes.Macro) or node.args or special or macro_ref.accesses_varargs:
            super().macro_def(macro_ref, frame)
        else:
            self.write("as_caller(macro)")

    def visit_Getattr(self, node: nodes.Getattr, frame: Frame) -> None:
        """Asks the environment only for what is no attribute, such as a dict's item."""
        self.write("(_value if (_value := getattr(_owner := ")
        self.visit(node.node, frame)
        self.write(f", {node.attr!r}, missing)) is not missing")
        self.write(f" else environment.getattr(_owner, {node.attr!r}))")

    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:
        """A plain call. `Context.call` takes longer than most macros do."""
        if node.dyn_args or node.dyn_kwargs or any(iskeyword(one.key) for one in node.kwargs):
            super().visit_Call(node, frame, forward_caller=forward_caller)
            return
        self.write("(")
        self.visit(node.node, frame)
        self.write(")(")
        for argument in (*node.args, *node.kwargs):
            self.visit(argument, frame)
            self.write(", ")
        self.write("caller=caller)" if forward_caller else ")")


class _Import:
    """A file of macros, which is not run until one of them is called."""

    __slots__ = ("parts",)

    def __init__(self, macros: frozenset[str], run: Callable[[], TemplateModule]) -> None:
        self.parts = macros, run

    def __getattribute__(self, name: str) -> Any:
        macros, run = object.__getattribute__(self, "parts")
        if name in macros:
            return lambda *args, **kwargs: getattr(run(), name)(*args, **kwargs)
        return getattr(run(), name)

    def __str__(self) -> str:
        return str(self.__html__())


def _module(template: Template, context: runtime.Context) -> TemplateModule:
    """As `TemplateModule` makes one, without sorting out which of its names are private."""
    module = TemplateModule.__new__(TemplateModule)
    module._body_stream = list(template.root_render_func(context))
    module.__dict__.update(context.vars, __name__=template.name)
    return module


class _Page:
    """What one rendering has imported and made."""

    def __init__(self) -> None:
        self.imported: dict[Template, TemplateModule] = {}
        self.contexts: list[runtime.Context] = []

    def release(self) -> None:
        """A context and its macros hold each other, which would leave work for the collector."""
        for context in self.contexts:
            context.vars.clear()
        self.contexts.clear()
        self.imported.clear()


class _Template(Template):
    def make_module(
        self,
        vars: dict[str, Any] | None = None,
        shared: bool = False,
        locals: Mapping[str, Any] | None = None,
    ) -> TemplateModule:
        """Jinja would run a file again for every import "with context", nested ones too."""
        page: _Page | None = vars.get("_page") if vars else None
        if page is None:
            return super().make_module(vars, shared, locals)
        if self not in page.imported:
            module = None

            def run() -> TemplateModule:
                nonlocal module
                if module is None:
                    page.contexts.append(context := self.new_context(vars, shared, locals))
                    module = page.imported[self] = _module(self, context)
                return module

            macros = self.root_render_func.macros  # type: ignore[attr-defined]
            page.imported[self] = cast(TemplateModule, _Import(macros, run))
        return page.imported[self]


class Templates(Environment):
    code_generator_class = _Compiler
    template_class = _Template

    def __init__(self, loader: BaseLoader) -> None:
        super().__init__(
            loader=loader,
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
        )
        self._loaded: dict[str | Template, Template] = {}

    def pieces(self, name: str, variables: dict[str, Any]) -> list[str]:
        """A rendered template, not yet joined."""
        template, page = self.get_template(name), _Page()
        page.contexts.append(context := template.new_context({**variables, "_page": page}))
        try:
            return list(template.root_render_func(context))
        except Exception:
            self.handle_exception()
        finally:
            page.release()

    def get_template(
        self,
        name: str | Template,
        parent: str | None = None,
        globals: MutableMapping[str, Any] | None = None,
    ) -> Template:
        """Every import asks for its file, and Jinja's own cache takes a lock."""
        if globals or name not in self._loaded:
            self._loaded[name] = super().get_template(name, parent, globals)
        return self._loaded[name]

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Every context copies them, which is slow from Jinja's `ChainMap`."""
        return {**self.globals, **(d or {})}
