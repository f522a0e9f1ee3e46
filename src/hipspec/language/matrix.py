"""Expands a matrix into rows."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from typing import Any, NamedTuple

import numpy as np

from hipspec.cases import MatrixValue, Row, Scenario, Tree, evaluate
from hipspec.diagnostics import Location
from hipspec.document import Complaints, Node
from hipspec.errors import CannotJudgeError, CheckFailedError
from hipspec.expressions import limits
from hipspec.expressions.c_names import C_CONSTANTS, C_SIZES, LIKE_A_C_CONSTANT
from hipspec.expressions.evaluation import Expression, Scope
from hipspec.expressions.functions import CONSTANTS, FUNCTIONS, Function, size_of
from hipspec.expressions.syntax import BadExpressionError
from hipspec.hip import catalogue
from hipspec.ops.arguments.basic import read_word
from hipspec.ops.arguments.context import VALUE, Context

MAX_SCENARIOS = 200_000  # in one case
MAX_NAMES = 32  # in the matrices of one scenario
MAX_ID_CHARACTERS = 30_000_000  # of all the scenarios of one case
# Work is counted in elements of arrays, and all else by the time that it takes beside one.
MAX_WORK = 2_500_000
_WORK_OF_A_ROW, _WORK_OF_A_VALUE, _WORK_OF_A_PART = 2, 4, 40
_VALUES = ("nullptr", "inf", "nan", "pi", "device_count")
_TOO_EARLY = "a matrix is expanded before there is a runtime, and"
_TEXT = re.compile(r"[\w:]+(<.*>)?")  # a word, or a kernel's name


class Rows(NamedTuple):
    """As tuples, which are cheap to extend. Nothing larger is built until the whole case is known to be in bounds."""

    names: tuple[str, ...]
    entries: list[tuple[MatrixValue, ...]]

    def mappings(self) -> Iterator[Row]:
        return (dict(zip(self.names, row, strict=True)) for row in self.entries)

    def varying(self, words: Collection[str]) -> Iterator[Row]:
        """Gives the distinct rows of those of the words that are names."""
        places = {name: place for place, name in enumerate(self.names) if name in words}
        rows = {
            tuple(row[place].label for place in places.values()): row for row in self.entries[: None if places else 1]
        }
        return ({name: row[place] for name, place in places.items()} for row in rows.values())


ONE_ROW = Rows((), [()])


class _Static(Scope):
    """What has a value without a runtime: the row so far, and the case's `let`."""

    def __init__(self, row: Row, lets: Mapping[str, Tree], meter: Callable[[Any], None]) -> None:
        self._row, self._lets, self.meter = row, lets, meter
        self._begun: set[str] = set()

    def __missing__(self, name: str) -> Any:
        if name not in self._begun and (name in self._row or name in self._lets):
            self._begun.add(name)
            return self.setdefault(
                name, evaluate(self._row[name].value if name in self._row else self._lets[name], self)
            )
        if name in C_SIZES and name not in self._lets:
            return name
        if name not in CONSTANTS:
            raise CannotJudgeError(f"{_TOO_EARLY} '{name:.60}' has no value here; list the values, and `skip` some")
        return CONSTANTS[name]

    def function(self, name: str) -> Function:
        if name == "sizeof":
            return _sizeof
        if name not in FUNCTIONS:
            raise CannotJudgeError(f"{_TOO_EARLY} {name:.60}(...) has no value here")
        return FUNCTIONS[name].compute


def _sizeof(value: object) -> int:
    if (size := size_of(value)) is None:
        raise CannotJudgeError(f"{_TOO_EARLY} the size of {value!r:.60} is not known here")
    return size


class Expander:
    """Expands the matrices of one case. `check` does that too, so they share a bound on the work."""

    def __init__(self, context: Context) -> None:
        self.lets: Mapping[str, Tree] = {}
        self._context = context
        self._work = 0

    def expand(self, matrix: Node, rows: Rows) -> Rows:
        """Gives each of `rows` with each combination of the matrix's values."""
        context = self._context
        for word, node in matrix.entries.items():
            key, complaints = matrix.keys[word], len(context.problems)
            if len(rows.names) >= MAX_NAMES:
                context.problems.refuse(key.location, f"the matrix is past the limit of {MAX_NAMES} names")
            name, items = read_word(key, context), node.items if node.is_list else []
            listed = [_entry(item, context) for item in items]
            expression = None if node.is_list else context.expression(node)
            kinds = {context.kind_of(entry.value) for entry in listed}
            context.declare(name, "kernel" if kinds == {"kernel"} else VALUE, key)
            context.matrix[name] = [item for item, entry in zip(items, listed, strict=True) if type(entry.value) is str]
            context.held[name] = []
            if len(context.problems) == complaints:
                try:
                    rows = Rows((*rows.names, name), self._extended(rows, listed, expression))
                    context.held[name] = [entry.value for entry in listed or (row[-1] for row in rows.entries)]
                except _TooLargeError as error:
                    context.problems.refuse(node.location, str(error))
                except (CannotJudgeError, CheckFailedError) as error:
                    context.complain(node, str(error))
        return rows

    def _extended(
        self, rows: Rows, listed: list[MatrixValue], expression: Expression | None
    ) -> list[tuple[MatrixValue, ...]]:
        if not expression or not expression.syntax.names:
            entries = _distinct(self._computed(expression, {}) if expression else listed)
            self._grow(0, len(rows.entries) * len(entries))
            return [(*row, entry) for row in rows.entries for entry in entries]
        extended: list[tuple[MatrixValue, ...]] = []
        for row, named in zip(rows.entries, rows.mappings(), strict=True):
            entries = _distinct(self._computed(expression, named))
            self._grow(len(extended), len(entries))
            extended += [(*row, entry) for entry in entries]
        return extended

    def _computed(self, expression: Expression, row: Row) -> list[MatrixValue]:
        token = limits.max_elements.set(MAX_SCENARIOS)
        try:
            values = expression.evaluate(_Static(row, self.lets, self._meter))
        finally:
            limits.max_elements.reset(token)
        if not isinstance(values, list | tuple | np.ndarray) or not len(values):
            raise CannotJudgeError("a matrix takes a list with at least one value")
        self._spend(_WORK_OF_A_VALUE * limits.work(values))
        return [MatrixValue(_label(value), value) for value in map(_listed, _listed(values))]

    def _meter(self, value: Any) -> None:
        self._spend(_WORK_OF_A_PART + limits.work(value))

    def _grow(self, rows: int, more: int) -> None:
        if rows + more > MAX_SCENARIOS:
            raise _TooLargeError(f"the matrix is past the limit of {MAX_SCENARIOS} scenarios")
        self._spend(_WORK_OF_A_ROW * more)

    def _spend(self, work: int) -> None:
        self._work += work
        if self._work > MAX_WORK:
            raise _TooLargeError("the matrices of this case are past the limit on the work of expanding them")


def check_ids(scenarios: Iterable[Scenario], location: Location, problems: Complaints) -> None:
    """Each row repeats its section's name and its labels, so a small file can have ids that fill the memory."""
    names, characters = set(), 0
    for scenario in scenarios:
        name = scenario.name
        if (characters := characters + len(name)) > MAX_ID_CHARACTERS:
            message = f"the ids of this case are past the limit of {MAX_ID_CHARACTERS} characters in all"
            problems.refuse(location, f"{message}; shorten the names of its sections or the values of its matrix")
        if name in names:
            problems.refuse(location, "two scenarios of this case have the same id; rename a section")
        names.add(name)


class _TooLargeError(Exception):
    pass


def _listed(value: Any) -> Any:
    return value.tolist() if isinstance(value, np.ndarray | np.generic) else value


def _distinct(entries: list[MatrixValue]) -> list[MatrixValue]:
    seen = set()
    for label, _ in entries:
        if label in seen:
            raise CannotJudgeError(f"{label:.60} is in this matrix twice")
        seen.add(label)
    return entries


def _entry(node: Node, context: Context) -> MatrixValue:
    return MatrixValue(_label(_as_written(node)), _value(node, context))


def _as_written(node: Node) -> Any:
    if node.is_list:
        return [_as_written(item) for item in node.items]
    return {key: _as_written(item) for key, item in node.entries.items()} if node.is_map else node.text


def _label(value: Any) -> str:
    if isinstance(value, dict):
        return f"({','.join(f'{key}={_label(item)}' for key, item in value.items())})"
    return f"({','.join(map(_label, value))})" if isinstance(value, list | tuple) else str(value)


def _value(node: Node, context: Context) -> Tree:
    if node.is_list:
        return [_value(item, context) for item in node.items]
    if node.is_map:
        return {key: _value(item, context) for key, item in node.entries.items()}
    return context.expression(node) if type(node.data) is str and _is_expression(node.text, context) else node.data


def _is_expression(text: str, context: Context) -> bool:
    if text.isidentifier():
        is_hips = text in catalogue.constants or (
            text not in catalogue.types and re.match("hip[A-Z]|HIP_|HIPRTC_", text)
        )
        is_cs = text in C_CONSTANTS or LIKE_A_C_CONSTANT.fullmatch(text)
        return bool(is_hips or is_cs) or text in context.kinds or text in _VALUES
    try:
        Expression(text)
    except BadExpressionError:
        return False
    return text[0].isdigit() or not _TEXT.fullmatch(text)
