"""Writes a call's arguments, and the contents of the host's memory around it."""

import itertools
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from hipspec.hip.compiler.binary import KernelParameter
from hipspec.hip.compiler.prebuilt import prototype
from hipspec.record.log import Data, DeviceSymbol, KernelArguments, Members, ModuleImage, Ref, Snapshot, Span, Thing
from hipspec.record.writing.buffers import Buffers
from hipspec.record.writing.data import SideFiles, describe, guess_dtype, guess_number, number
from hipspec.record.writing.formulas import DraftFormula, Place, Step, called, formula
from hipspec.record.writing.history import History

_MOST_WORDS = 64  # of data with pointers that is written as one list
_MOST_PIECES = 200


class Values:
    """It adds the steps that a value needs first, such as the making of a pageable buffer."""

    def __init__(self, history: History, buffers: Buffers, files: SideFiles, add: Callable[[Step], None]) -> None:
        self._history, self.buffers, self._files, self._add = history, buffers, files, add
        self.gaps: dict[str, None] = {}
        self.paths: dict[Thing, DraftFormula] = {}  # of the things that came as part of a larger result
        self.untouched: dict[Thing, dict[str, Any]] = {}  # the buffers that can still be given an `init`
        self._made: set[Thing] = set()
        self._views: dict[tuple[Thing, Span, str], Thing] = {}
        self._described: dict[tuple[int, int, str], Any] = {}
        self._images: dict[Data, Thing] = {}
        self.symbols: dict[tuple[str, Data], None] = {}  # each lowered name, with its code object
        self._namesakes = Counter(prototype(each).name for each in buffers.lowered_names)

    def argument(self, value: Any) -> Any:
        kind = type(value)
        if kind is int or kind is str:
            return value
        if kind is Ref:
            return self._place(value)
        if kind is dict:
            return {key: self.argument(item) for key, item in value.items()}
        if kind is list:
            return [self.argument(item) for item in value]
        if kind is DeviceSymbol:
            return f"{'function' if value.signature else 'symbol'}({self.symbol(value)!r})"
        if kind is KernelArguments:
            return self._kernel_params(value)
        if kind is Members:
            size = {"type": "size_t", "init": len(value.content)}
            marks = [f"HIP_LAUNCH_PARAM_{mark}" for mark in ("BUFFER_POINTER", "BUFFER_SIZE", "END")]
            return [marks[0], self._words(value), marks[1], size, marks[2]]
        if kind is ModuleImage:
            return self._image(value)
        return number(np.float32(value))

    def name(self, thing: Thing) -> Thing | DraftFormula:
        thing = self._history.whole(thing) if thing.kind == "host" else thing
        if thing.kind in ("host", "callback") and thing not in self._made:
            self._add(self.create_buffer(thing) if thing.kind == "host" else {"create_callback": thing})
            self._made.add(thing)
        self.untouched.pop(thing, None)
        return self.paths.get(thing, thing)

    def address(self, ref: Ref) -> DraftFormula:
        return formula("ptr(", self.name(ref.thing), ")", " + ", ref.address - self._history.whole(ref.thing).start)

    def symbol(self, symbol: DeviceSymbol) -> str:
        """Gives its name in C++, unless that is ambiguous or no name expression."""
        self.symbols[symbol.lowered, symbol.image] = None
        name = prototype(symbol.lowered).name
        return name if self._namesakes[name] == 1 and "{" not in name and not name.endswith(")") else symbol.lowered

    def whole_buffer(self, value: Any, size: int) -> Thing | None:
        thing = self._history.whole(value.thing) if type(value) is Ref else None
        is_whole = thing and self.buffers.is_buffer(thing) and (thing.start, thing.size) == (value.address, size)
        return thing if is_whole else None

    def kernel_values(self, given: KernelArguments) -> list[Any]:
        is_typed = bool(prototype(given.kernel.lowered).types)  # an extern "C" kernel's number must stay one number
        return [
            self._members(value, is_typed) if type(value) is Members else self._value(value, declared)
            for value, declared in _declared(given)
        ]

    def create_buffer(self, thing: Thing) -> Step:
        dtype = self.buffers.dtype(thing)
        self.untouched[thing] = {"name": thing, "memory": thing.kind, "dtype": dtype.name}
        self.untouched[thing]["count"] = thing.size // dtype.itemsize
        self._made.add(thing)
        return {"create_buffer": self.untouched[thing]}

    def state(self, contents: Snapshot) -> None:
        """Writes or checks a piece of the host's memory."""
        thing = self._history.whole(contents.thing)
        for span, data in self._pieces(contents):
            is_whole = span == Span(thing.start, thing.size) and self.buffers.is_buffer(thing)
            dtype = self.buffers.dtype(thing)
            if span.width % dtype.itemsize or (span.address - thing.start) % dtype.itemsize:
                dtype = np.dtype(guess_dtype(self._history.content(data), span.width))
            if data.pointers and dtype != np.uint64:
                is_whole, dtype = False, np.dtype(np.uint64)
            if is_whole and thing not in self._made:
                self._add(self.create_buffer(thing))
            self.fill_or_check(thing if is_whole else self._view(thing, span, dtype), data, dtype, contents.is_result)

    def fill_or_check(self, buffer: Thing, data: Data, dtype: np.dtype[Any], is_result: bool) -> None:
        value = self._data(data, dtype)
        if not is_result and not data.pointers and buffer in self.untouched:
            self.untouched.pop(buffer)["init"] = value
        elif is_result:
            self._add({"check_buffer": {"buffer": self.name(buffer), "equals": value}})
        else:
            self._add({"write_buffer": {"buffer": self.name(buffer), "value": value}})

    def _place(self, ref: Ref) -> Any:
        return Place(self.address(ref)) if ref.thing.size else self.name(ref.thing)

    def _pieces(self, contents: Snapshot) -> Iterator[tuple[Span, Data]]:
        """Parts long data at its pointers, which only a list can hold."""
        span, (start, size, pointers) = contents.span, contents.data
        if not pointers or (size <= 8 * _MOST_WORDS and span.width % 8 == 0):
            yield span, contents.data
            return
        runs = itertools.groupby(enumerate(pointers), lambda each: (each[1][0] - 8 * each[0], each[0] // _MOST_WORDS))
        groups = [[pointer for _, pointer in run] for _, run in runs]
        if span.rows > 1 or len(groups) > _MOST_PIECES:
            self.gaps[f"a buffer of {size} bytes with {len(pointers)} pointers in it, which is left out"] = None
            return
        place = 0
        for group in [*groups, []]:
            first = group[0][0] if group else size
            if first > place:
                yield Span(span.address + place, first - place), Data(start + place, first - place)
            if group:
                moved = tuple((offset - first, ref) for offset, ref in group)
                yield Span(span.address + first, 8 * len(group)), Data(start + first, 8 * len(group), moved)
            place = first + 8 * len(group)

    def _view(self, thing: Thing, span: Span, dtype: np.dtype[Any]) -> Thing:
        if (key := (thing, span, dtype.name)) not in self._views:
            self._views[key] = view = Thing("part")
            count = span.width // dtype.itemsize
            given = {"name": view, "at": self.address(Ref(thing, span.address)), "memory": thing.kind}
            shape = {"count": [span.rows, count], "pitch": span.pitch} if span.rows > 1 else {"count": count}
            self._add({"view_buffer": given | {"dtype": dtype.name} | shape})
        return self._views[key]

    def _data(self, data: Data, dtype: np.dtype[Any]) -> Any:
        content = self._history.content(data)
        if data.pointers:
            return self._words(Members(bytes(content), data.pointers))["init"]
        if (key := (data.offset, data.size, dtype.name)) not in self._described:
            self._described[key] = describe(np.frombuffer(content, dtype), self._files)
        return self._described[key]

    def _words(self, members: Members) -> dict[str, Any]:
        padded, pointers = members.content + bytes(-len(members.content) % 8), dict(members.pointers)
        words = enumerate(memoryview(padded).cast("Q"))
        return {
            "type": "uint64",
            "init": [self.address(pointers[8 * at]) if 8 * at in pointers else each for at, each in words],
        }

    def _members(self, members: Members, is_struct: bool) -> Any:
        """Nothing says what a struct holds, so all but its pointers are guessed to be of four bytes."""
        content, pointers, place = members.content, dict(members.pointers), 0
        written: list[Any] = []
        while (rest := len(content) - place) > 0:
            size = (
                8
                if place in pointers or (rest == len(content) == 8 and not is_struct)
                else min(4, 2 if rest == 3 else rest)
            )
            if (ref := pointers.get(place)) is None:
                written.append(called(*guess_number(content[place : place + size])))
            elif ref.address == self._history.whole(ref.thing).start:
                written.append(self.name(ref.thing))
            else:
                written.append(called("uint64", self.address(ref)))
            place += size
        return written[0] if len(written) == 1 else written

    def _value(self, value: Any, declared: KernelParameter) -> Any:
        return number(np.dtype(f"f{declared.size}").type(value)) if declared.kind == "float" else self.argument(value)

    def _kernel_params(self, given: KernelArguments) -> Any:
        if given.is_in_module:
            return [self._reference(value, declared) for value, declared in _declared(given)]
        return called("kernel_params", repr(self.symbol(given.kernel)), *map(self._bare, self.kernel_values(given)))

    def _reference(self, value: Any, declared: KernelParameter) -> dict[str, Any]:
        if type(value) is not Members:
            return {"type": _c_type(declared), "init": self._value(value, declared)}
        if value.pointers or declared.size not in (1, 2, 4, 8):
            return self._words(value)
        return dict(zip(("type", "init"), guess_number(value.content), strict=True))

    def _bare(self, value: Any) -> Any:
        return formula(*value[1:-3]) if type(value) is Place and value[-1] == 0 else value

    def _image(self, image: ModuleImage) -> Any:
        path = self._files.add("module", ".co", self._history.content(image.data))
        if image.is_file:
            return f"data_file({path!r})"
        if image.data not in self._images:
            self._images[image.data] = buffer = Thing("image")
            layout = {"memory": "host", "dtype": "uint8", "count": image.data.size}
            self._add({"create_buffer": {"name": buffer, **layout, "init": f"load({path!r})"}})
        return self._images[image.data]


def _declared(given: KernelArguments) -> Iterator[tuple[Any, KernelParameter]]:
    assert given.kernel.signature is not None
    return zip(given.values, given.kernel.signature.parameters, strict=True)


def _c_type(declared: KernelParameter) -> str:
    letters = {"signed": "int", "float": "float"}.get(declared.kind, "uint")
    return "void*" if declared.kind == "pointer" else f"{letters}{8 * declared.size}"
