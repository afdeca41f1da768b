"""Has Jinja do once, when it compiles a template, what it would otherwise do at every render.

The HTML is the same as stock Jinja's, and a test compares the two. Templates give up three
things: `a.b` is always an attribute, an included file's name is a literal, and functions that
ask for Jinja's context cannot be called.
"""

from collections.abc import MutableMapping
from gettext import NullTranslations
from typing import Any

import markupsafe
from jinja2 import Environment, nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.visitor import NodeTransformer
from markupsafe import Markup


def escape(value: object) -> str:
    """markupsafe's, without making a `Markup` of a piece that is only going to be joined."""
    if type(value) is str:
        if not ("&" in value or "<" in value or ">" in value or '"' in value or "'" in value):
            return value
    elif type(value) is Markup:
        return value
    elif type(value) is int:
        return str(value)
    return markupsafe.escape(value)


def fill(text: str, /, **blanks: object) -> Markup:
    return Markup(text % {name: escape(value) for name, value in blanks.items()})


class _Folder(NodeTransformer):
    """Puts included files in place, and translations in place of `_("...")`."""

    def __init__(self, environment: "LeanEnvironment") -> None:
        self._environment = environment

    def visit_Include(self, node: nodes.Include) -> nodes.Node:
        environment = self._environment
        assert environment.loader is not None
        source, _, _ = environment.loader.get_source(environment, node.template.as_const())
        return nodes.Scope(self.visit(environment.parse(source)).body, lineno=node.lineno)

    def visit_Call(self, node: nodes.Call) -> nodes.Node:
        self.generic_visit(node)
        if not (isinstance(node.node, nodes.Name) and node.node.name == "_"):
            return node
        text = self._environment.catalogue.gettext(node.args[0].as_const())
        if not node.kwargs:
            return nodes.MarkSafe(nodes.Const(text % {}), lineno=node.lineno)
        filler = nodes.ImportedName(f"{__name__}.fill")
        return nodes.Call(filler, [nodes.Const(text)], node.kwargs, None, None, lineno=node.lineno)


class _Generator(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        assert isinstance(self.environment, LeanEnvironment)
        folded = _Folder(self.environment).visit(node).set_environment(self.environment)
        super().visit_Template(folded, frame)
        self.writeline(f"from {__name__} import escape")

    def visit_Getattr(self, node: nodes.Getattr, frame: Frame) -> None:
        self.visit(node.node, frame)
        self.write(f".{node.attr}")

    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:
        self.visit(node.node, frame)
        # `signature` starts each argument with a comma, so an empty one goes first.
        self.write("(*()")
        self.signature(node, frame, {"caller": "caller"} if forward_caller else None)
        self.write(")")


class LeanEnvironment(Environment):
    code_generator_class = _Generator

    def __init__(self, catalogue: NullTranslations, **options: Any) -> None:
        super().__init__(cache_size=-1, **options)
        self.catalogue = catalogue
        self.globals["ngettext"] = lambda one, many, num, **blanks: fill(
            catalogue.ngettext(one, many, num), num=num, **blanks
        )

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        return {**self.globals, **(d or {})}  # stock Jinja's ChainMap is slow to copy
