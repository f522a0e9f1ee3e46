"""What is known at one point of a case while it is read."""

from __future__ import annotations

import ast
import inspect
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple, cast

from hipspec.cases import Step, Tree
from hipspec.diagnostics import did_you_mean
from hipspec.document import Complaints, Node
from hipspec.executor import builtins
from hipspec.expressions.evaluation import Expression
from hipspec.expressions.functions import CONSTANTS, FUNCTIONS
from hipspec.expressions.syntax import BadExpressionError, called
from hipspec.hip import catalogue
from hipspec.hip.catalogue.model import Record
from hipspec.hip.target import PLATFORMS, TARGETS
from hipspec.ops.arguments import mistakes

VALUE = "value"  # the kind of a name that may hold anything, and may be bound again
_KNOWN_TEXTS = {"platform": PLATFORMS, "target": tuple(TARGETS)}
_NAME_A_KERNEL = ("function", "kernel_params", "kernel_extra")


class Declaration(NamedTuple):
    word: str
    kind: str
    node: Node


class Context:
    def __init__(self, read_steps: Callable[[Node, Context], tuple[Step, ...]], problems: Complaints) -> None:
        self.read_steps = read_steps
        self.problems = problems
        self.uses: set[str] = set()
        self.blocks: dict[str, Node] = {}
        self.blocks_in_use: list[str] = []
        self.kinds: dict[str, str] = {}
        self.matrix: dict[str, list[Node]] = {}  # each name, with those of its values that are plain text
        self.held: dict[str, list[Tree]] = {}  # all the values of each of those names
        self.graphs: list[str] = []
        self.made: dict[str, Node] = {}  # the names that were surely created, and so cannot be again
        self.pending: list[Declaration] = []  # a step's new names, which the step itself cannot use
        self.uncertain = False  # the steps at hand may not run, or run many times
        self.lost_names = False  # an invalid step has been passed over, with whatever it creates
        self.kernels: dict[str, Node] = {}
        self.variables: dict[str, Node] = {}
        self.folder = Path()  # of the case
        self.files: dict[Path, None] = {}  # of data and compiled code

    def file_beside(self, name: str, node: Node) -> Path:
        path = self.folder / name
        if not os.path.isfile(path):
            self.complain(node, f"there is no file '{name:.60}' beside the case")
        self.files[path] = None
        return path

    def complain(self, node: Node, message: str) -> None:
        self.problems.add(node.location, message)

    @contextmanager
    def inner(self) -> Iterator[None]:
        """Names that are declared inside are gone afterwards."""
        outer = self.kinds, self.matrix, self.graphs, self.made
        self.kinds, self.matrix, self.graphs, self.made = {**outer[0]}, {**outer[1]}, [*outer[2]], {**outer[3]}
        yield
        self.kinds, self.matrix, self.graphs, self.made = outer

    def declare(self, word: str, kind: str, node: Node, rebindable: bool = False) -> None:
        if word in self.matrix:
            self.complain(node, f"'{word}' is a name of the matrix already")
        elif word in self.made:
            self.complain(node, f"'{word}' is the {self.kinds[word]} of line {self.made[word].location.line} already")
        elif not (rebindable or self.uncertain or kind == VALUE):
            self.made[word] = node
        self.kinds[word] = kind

    def is_known(self, name: str) -> bool:
        return name in self.kinds or name in builtins.NAMES or name in CONSTANTS or name in catalogue.constants

    def kind_of(self, tree: Tree) -> str:
        if not isinstance(tree, Expression):
            return VALUE
        root = tree.syntax.tree
        if isinstance(root, ast.Call) and called(root) == "function":
            return "kernel"
        return self.kinds.get(tree.name or "", VALUE)

    def expression(self, node: Node, text: str | None = None) -> Expression | None:
        """Parses an expression and checks its names. Gives None if it cannot be parsed."""
        try:
            expression = Expression(node.data if text is None else text)
        except BadExpressionError as error:
            self.complain(node, str(error))
            return None
        for name in expression.syntax.names:
            if name not in self.kinds and not (name in expression.syntax.sized and builtins.is_c_type(name)):
                self._builtin(name, node)
        for call in expression.syntax.calls:
            self._call(call, node)
        for field in expression.syntax.fields:
            self._field(field, node)
        for comparison in expression.syntax.comparisons:
            self._comparison(comparison, node)
            for message in mistakes.words_never_held(comparison, self._held, self.kinds, bool(self.blocks_in_use)):
                self.complain(node, message)
        for message in mistakes.constant_operands(expression.syntax, self.kinds):
            self.complain(node, message)
        return expression

    def _held(self, name: str) -> list[Tree]:
        """Gives the values of a matrix name, unless a block's parameter hides it."""
        if name not in self.matrix:
            return []
        hidden = any(name in self.blocks[block].data.get("parameters", ()) for block in self.blocks_in_use)
        return [] if hidden else self.held[name]

    def _builtin(self, name: str, node: Node) -> None:
        self.uses.add(name)
        if not self.is_known(name):
            hip_names = catalogue.constants if name.lower().startswith("hip") else ()
            advice = did_you_mean(name, [*self.kinds, *builtins.NAMES, *CONSTANTS, *hip_names])
            advice = f"; text takes quotes: '{name}'" if name in _KNOWN_TEXTS["target"] else advice
            self.complain(node, f"nothing before this is named '{name:.60}'{advice}")

    def _call(self, call: ast.Call, node: Node) -> None:
        name = called(call)
        self.uses.add(name)
        if name not in FUNCTIONS and name not in builtins.FUNCTIONS:
            advice = did_you_mean(name, [*FUNCTIONS, *builtins.FUNCTIONS])
            self.complain(node, f"there is no function '{name:.60}'{advice}")
        elif misuse := _misuse(name, len(call.args), tuple(str(keyword.arg) for keyword in call.keywords)):
            self.complain(node, misuse)
        elif name in builtins.NAME_A_FILE:
            match call.args:
                case [ast.Constant(value=str(text))]:
                    self.file_beside(text, node)
                case _:
                    self.complain(node, f"{name} takes a file's name in quotes, so that the case's files are known")
        elif name == "symbol" or name in _NAME_A_KERNEL:
            wanted = self.variables if name == "symbol" else self.kernels
            match call.args:
                case [ast.Constant(value=str(text)), *_]:
                    wanted.setdefault(text, node)
                case [ast.Name(id=word), *_] if word in self.matrix and self.kinds[word] != "kernel":
                    wanted.setdefault(word, node)

    def _field(self, field: ast.Attribute, node: Node) -> None:
        if isinstance(field.value, ast.Name) and field.value.id == "device" and "device" not in self.kinds:
            known = cast(Record, catalogue.types["hipDeviceProp_t"]).fields
            if field.attr not in known:
                self.complain(node, f"device has no field '{field.attr:.60}'{did_you_mean(field.attr, known)}")

    def _comparison(self, comparison: ast.Compare, node: Node) -> None:
        """Finds a misspelt platform, which would be silently false."""
        sides = [comparison.left, *comparison.comparators]
        for name in {side.id for side in sides if isinstance(side, ast.Name)} - self.kinds.keys():
            if name == "hip_version" and any(isinstance(side, ast.Constant) for side in sides):
                self.complain(node, "hip_version is compared with a tuple, such as (6, 4)")
            choices = _KNOWN_TEXTS.get(name, ())
            for part in ast.walk(comparison) if choices else ():
                if isinstance(part, ast.Constant) and part.value not in choices:
                    self.complain(node, f"{name} is one of {', '.join(choices)}, never {part.value!r:.40}")


@cache
def _misuse(name: str, positional: int, keywords: tuple[str, ...]) -> str | None:
    """Says what is wrong with the arguments of a call, if anything."""
    signature = inspect.signature(
        partial(builtins.FUNCTIONS[name].compute, None) if name in builtins.FUNCTIONS else FUNCTIONS[name].compute
    )
    try:
        signature.bind(*range(positional), **dict.fromkeys(keywords))
    except TypeError as error:
        parameters = (each.replace(annotation=each.empty) for each in signature.parameters.values())
        return f"{name}({', '.join(map(str, parameters))}): {error!s:.100}"
    return None
