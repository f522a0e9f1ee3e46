"""Names the things, and turns folded steps into the plain data of a case."""

import re
from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

from hipspec.record.writing.formulas import Place, Step
from hipspec.record.writing.loops import Hole, Item, Loop, Shapes, Turn

_NOTHING_ADDED = re.compile(r" (?:\+ 0|\* 1)(?![\w.]| \*)")


class _Count(NamedTuple):
    """A number that advances with the turns of loops."""

    first: int
    strides: tuple[tuple[str, int], ...] = ()

    def __str__(self) -> str:
        terms = [name if stride == 1 else f"{stride} * {name}" for name, stride in self.strides]
        terms += [str(self.first)] * (self.first != 0 or not terms)
        if self.first > 0 and all(stride < 0 for _, stride in self.strides):
            terms.insert(0, terms.pop())
        return " + ".join(terms).replace("+ -1 * ", "- ").replace("+ -", "- ")


class Names:
    def __init__(self, shapes: Shapes, taken: Collection[str]) -> None:
        self._shapes = shapes
        self._taken = set(taken)
        self._names: dict[tuple[str, int], tuple[str, int | None]] = {}  # with the position at which its list starts
        for stem, count in shapes.counts.items():
            self._name_all(stem, count)

    def steps(self, items: list[Item]) -> list[Step]:
        return [self._step(each.shape, map(_Count, each.holes), depth=0) for each in items]

    def _name_all(self, stem: str, count: int) -> None:
        lists: list[list[int]] = []
        for first, last in sorted(self._shapes.lists[stem]):
            if lists and first <= lists[-1][1]:
                lists[-1][1] = max(lists[-1][1], last)
            else:
                lists.append([first, last])
        for first, last in lists:
            name = self._fresh(
                f"{stem}s" if len(stem) > 2 and not stem.endswith(("s", "data", "ed")) else stem, len(lists) > 1
            )
            self._names |= {(stem, position): (name, first) for position in range(first, last + 1)}
        plain = [position for position in range(count) if (stem, position) not in self._names]
        for number, position in enumerate(plain, 1):
            self._names[stem, position] = self._fresh(stem, len(plain) > 1, number), None

    def _fresh(self, stem: str, is_numbered: bool, number: int = 1) -> str:
        while (name := f"{stem}{'_' * stem[-1].isdigit()}{number}" if is_numbered else stem) in self._taken:
            is_numbered, number = True, number + is_numbered
        self._taken.add(name)
        return name

    def _step(self, number: int, holes: Iterator[_Count], depth: int) -> Step:
        shape = self._shapes.shapes[number]
        if isinstance(shape, Turn):
            return self._step(shape.shape, holes, depth) | {"when": f"t == {shape.thread}"}
        if not isinstance(shape, Loop):
            return dict(self._value(shape, holes))
        times, variable = (
            self._value(Hole(None), holes),
            "t" if shape.op == "threads" else "ijklmijklm"[depth] * (1 + depth // 5),
        )
        own = zip(shape.strides, holes, strict=False)
        inner = iter([hole._replace(strides=(*hole.strides, (variable, by))) if by else hole for by, hole in own])
        steps = [self._step(each, inner, depth + (shape.op == "repeat")) for each in shape.body]
        is_counted = any(shape.strides) or isinstance(self._shapes.shapes[shape.body[0]], Turn)
        return {shape.op: {"times": times, **({"for": variable} if is_counted else {}), "steps": steps}}

    def _value(self, shape: Any, holes: Iterator[_Count]) -> Any:
        if isinstance(shape, str):
            return shape
        if isinstance(shape, Hole):
            count = next(holes)
            if shape.stem is None:
                return str(count) if count.strides else count.first
            name, start = self._names[shape.stem, count.first]
            return name if start is None else f"{name}[{count._replace(first=count.first - start)}]"
        kind, keys, parts = shape
        if kind is float or kind is bool:
            return float(keys) if kind is float else keys == "True"
        values = [self._value(each, holes) for each in parts]
        if kind is dict or kind is list:
            return dict(zip(keys, values, strict=True)) if kind is dict else values
        text = ""
        for part, value in zip(parts, values, strict=True):
            is_sum = part == Hole(None) and isinstance(value, str) and " " in value
            text += f"({value})" if is_sum and text.endswith(("* ", "% ")) else str(value)
        text = _NOTHING_ADDED.sub("", text).replace("+ -", "- ")
        return text.removeprefix("ptr(")[:-1] if kind is Place and text.endswith(")") else text
