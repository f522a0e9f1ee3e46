"""Folds steps that repeat, with numbers and things that stay the same or advance evenly from turn to turn."""

import operator
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from hipspec.record.log import Thing
from hipspec.record.writing.formulas import DraftFormula, Step

_FEWEST_TURNS = 3
_FEWEST_STEPS_FOR_A_LIST = 5  # fewer read better with a name for each thing
_PERIODS_TRIED = 48
_DEEPEST = 4


class Hole(NamedTuple):
    """The place of a number, or of a thing by its position among those with the same stem."""

    stem: str | None


class Loop(NamedTuple):
    """Its first hole is the number of turns, and the others are those of its first turn."""

    op: str
    body: tuple[int, ...]
    strides: tuple[int, ...]


class Turn(NamedTuple):
    """A step that only one of several threads takes."""

    thread: int
    shape: int


class Item(NamedTuple):
    shape: int
    holes: tuple[int, ...]


class Shapes:
    """Gives a number to each step without its holes, so that steps are compared quickly."""

    def __init__(self, stem_of: Callable[[Thing], str]) -> None:
        self._stem_of = stem_of
        self._numbers: dict[Any, int] = {}
        self.shapes: list[Any] = []
        self.stems: list[tuple[str | None, ...]] = []  # of each shape's holes
        self.positions: dict[Thing, tuple[str, int]] = {}
        self.counts: dict[str, int] = defaultdict(int)
        self.lists: dict[str, set[tuple[int, int]]] = defaultdict(set)  # the positions that some loop runs over

    def item(self, step: Step) -> Item:
        holes: list[int] = []
        stems: list[str | None] = []

        def shape(value: Any) -> Any:
            kind = type(value)
            if kind is str:
                return value
            if kind is int or kind is Thing:
                stem, number = (None, value) if kind is int else self._position(value)
                holes.append(number)
                stems.append(stem)
                return Hole(stem)
            if kind is dict:
                return (dict, tuple(value), tuple(map(shape, value.values())))
            return (
                (kind, (), tuple(map(shape, value)))
                if kind is list or isinstance(value, DraftFormula)
                else (kind, repr(value), ())
            )

        return Item(self._number(shape(step), stems), tuple(holes))

    def loop(self, op: str, turns: int, body: Sequence[Item], strides: Sequence[int] = ()) -> Item:
        holes, stems = _holes(body), [stem for each in body for stem in self.stems[each.shape]]
        strides = strides or [0] * len(holes)
        for stem, first, stride in zip(stems, holes, strides, strict=True):
            if stem and stride:
                self.lists[stem].add((min(first, last := first + stride * (turns - 1)), max(first, last)))
        shape = Loop(op, tuple(each.shape for each in body), tuple(strides))
        return Item(self._number(shape, [None, *stems]), (turns, *holes))

    def only_in(self, thread: int, item: Item) -> Item:
        return Item(self._number(Turn(thread, item.shape), self.stems[item.shape]), item.holes)

    def _number(self, shape: Any, stems: Sequence[str | None]) -> int:
        number = self._numbers.setdefault(shape, len(self.shapes))
        if number == len(self.shapes):
            self.shapes.append(shape)
            self.stems.append(tuple(stems))
        return number

    def _position(self, thing: Thing) -> tuple[str, int]:
        if thing not in self.positions:
            stem = self._stem_of(thing)
            self.positions[thing] = stem, self.counts[stem]
            self.counts[stem] += 1
        return self.positions[thing]


def fold(items: list[Item], shapes: Shapes) -> list[Item]:
    """Folds the inner loops first."""
    for _ in range(_DEEPEST):
        folded = _fold_once(items, shapes)
        if len(folded) == len(items):
            break
        items = folded
    return items


def even_turns(turns: Callable[[int], Sequence[Item]]) -> tuple[int, list[int]]:
    """Gives how many of the first turns are alike and advance evenly, and by how much."""
    first = turns(0)
    wanted, count, last = [each.shape for each in first], 1, _holes(first)
    strides: list[int] = []
    while [each.shape for each in turns(count)] == wanted:
        holes = _holes(turns(count))
        step = list(map(operator.sub, holes, last))
        if count > 1 and step != strides:
            break
        count, last, strides = count + 1, holes, step
    return count, strides


def _fold_once(items: list[Item], shapes: Shapes) -> list[Item]:
    numbers = [each.shape for each in items]
    following, seen = [len(items)] * len(items), dict[int, int]()
    for place in reversed(range(len(items))):
        following[place], seen[numbers[place]] = seen.get(numbers[place], len(items)), place
    folded, start = [], 0
    while start < len(items):
        item, length = _loop_at(start, items, numbers, following, shapes) or (items[start], 1)
        folded.append(item)
        start += length
    return folded


def _loop_at(
    start: int, items: list[Item], numbers: list[int], following: list[int], shapes: Shapes
) -> tuple[Item, int] | None:
    again = start
    for _ in range(_PERIODS_TRIED):
        again = following[again]
        period = again - start
        if start + period * _FEWEST_TURNS > len(items):
            break
        second = again + period
        if numbers[second] != numbers[start] or numbers[again - 1] != numbers[second - 1]:
            continue
        if not _is_even(items[start].holes, items[again].holes, items[second].holes):
            continue
        turns, strides = even_turns(lambda turn: items[start + turn * period : start + (turn + 1) * period])  # noqa: B023
        body = items[start:again]
        is_long = turns * period >= _FEWEST_STEPS_FOR_A_LIST or isinstance(shapes.shapes[body[0].shape], Loop)
        if turns >= _FEWEST_TURNS and (is_long or not any(strides)):
            return shapes.loop("repeat", turns, body, strides), turns * period
    return None


def _is_even(*turns: tuple[int, ...]) -> bool:
    return all(first + third == 2 * second for first, second, third in zip(*turns, strict=True))


def _holes(items: Sequence[Item]) -> list[int]:
    return [hole for each in items for hole in each.holes]
