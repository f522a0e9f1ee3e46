"""The program as it grows: its variables, its callbacks and its statements."""

import itertools
import re
import textwrap
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import numpy as np

from hipspec.export import support
from hipspec.export.symbols import INT, NotExportableError, declared, element_type, literal, symbol
from hipspec.expressions.values import Values
from hipspec.hip.catalogue.model import Array, CType, Record
from hipspec.reports.text import one_line

MAX_STATEMENTS = 50_000
MAX_TABLE = 1 << 18
_TAKEN = """alignas alignof and asm auto bitand bitor bool break case catch char class compl concept const constexpr
continue decltype default delete do double else enum explicit export extern false float for friend goto if inline int
long mutable namespace new noexcept not nullptr operator or private protected public register requires return short
signed sizeof static struct switch template this throw true try typedef typeid typename union unsigned using virtual
void volatile while xor errno linux unix stdin stdout stderr std size_t dim3 memcpy memset i run
userData called_on called_with turn_number"""


class Listing:
    def __init__(self) -> None:
        self.declarations: list[str] = []
        self.functions: list[str] = []
        self.lines: list[str] = []
        self.prologue: list[str] = []  # what is asked before the first step, since a run makes no call between steps
        self.indices = itertools.count(1)
        self.storage = ""  # of new variables
        self._taken = {*_TAKEN.split(), *support.NAMES}
        self._uses: Counter[str] = Counter()
        self._tables: dict[tuple[str, bytes], str] = {}
        self._count = 0

    def add(self, *lines: str) -> None:
        self._count += len(lines)
        if self._count > MAX_STATEMENTS:
            raise NotExportableError(f"with its loops written out, it has more than {MAX_STATEMENTS} statements")
        self.lines += lines

    def once(self, line: str) -> None:
        if line not in self.prologue:
            self.prologue.append(line)

    def comment(self, text: str) -> None:
        self.add(comment(text))

    def block(self, head: str, lines: Sequence[str], tail: str = "}") -> None:
        self.lines += [f"{head} {{", *indented(lines), tail]

    @contextmanager
    def aside(self) -> Iterator[list[str]]:
        """Collects the lines that are added meanwhile, for the caller to place."""
        outer, self.lines = self.lines, []
        try:
            yield self.lines
        finally:
            self.lines = outer

    def name(self, wish: str) -> str:
        """Gives an unused name. No variable is set by two steps, so a value stays what it was when it was named."""
        stem = name = re.sub(r"[^A-Za-z0-9]+", "_", wish).strip("_") or "result"
        while name in self._taken or re.match(r"\d|j\d+$", name):
            self._uses[stem] += 1
            name = f"{'n' * stem[0].isdigit()}{stem}_{self._uses[stem] + 1}"
        self._taken.add(name)
        return name

    def declare(self, wish: str, ctype: CType | str) -> str:
        name = self.name(wish)
        declaration = f"{ctype} {name}" if isinstance(ctype, str) else declared(ctype, name)
        declaration += " = {}" * isinstance(ctype, Array | Record)
        self.declarations.append(f"{self.storage}{declaration};")
        return name

    def keep(self, wish: str, ctype: CType, code: str) -> Any:
        name = self.declare(wish, ctype)
        self.add(f"{name} = {code};")
        return symbol(name, ctype)

    def table(self, array: Values) -> tuple[str, CType]:
        """Gives a constant array, and the type of its elements."""
        if array.size > MAX_TABLE:
            raise NotExportableError(f"it needs a table of {array.size} numbers, and the limit is {MAX_TABLE}")
        ctype = INT if array.dtype.kind in "bO" else element_type(array.dtype.name)
        numbers = array.view(np.uint16) if array.dtype == np.float16 else array
        items = ", ".join(map(literal, numbers.flat))
        key = ctype.name, items.encode()
        if key not in self._tables:
            self._tables[key] = name = self.name("table")
            self.declarations += [f"const {ctype.name} {name}[] = {{", *indented(textwrap.wrap(items, 116)), "};"]
        return self._tables[key], ctype


def comment(text: str) -> str:
    """Makes a comment with no backslash at its end, which would take in the next line."""
    return f"// {one_line(text)}".rstrip("\\ \t")


def indented(lines: Sequence[str]) -> list[str]:
    return [line and f"  {line}" for line in lines]
