"""Finds the memory that a copy, a fill or a stream's memory operation touches, from the names of its arguments."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from hipspec.expressions.values import Address
from hipspec.record.log import Span

_MOST_SLICES = 4096
_SIDES = {"src": ("src", "srcHost", "srcDevice"), "dst": ("dst", "dest", "dstHost", "dstDevice")}


class CopyAccess(NamedTuple):
    base: int  # the address that the call was given
    span: Span
    writes: bool


def accesses(function: str, given: Mapping[str, Any], element_size: Callable[[int], int]) -> list[CopyAccess]:
    """`element_size` gives that of an array, in which a copy's width is counted."""
    found = _Finder(function, element_size).within(given)
    return [each for each in found if each.base and each.span.width > 0 and each.span.rows > 0]


class _Finder(NamedTuple):
    function: str
    element_size: Callable[[int], int]

    def within(self, given: Any) -> Iterator[CopyAccess]:
        if isinstance(given, dict):
            yield from self._own(given)
        for item in given.values() if isinstance(given, dict) else given if isinstance(given, list) else ():
            if isinstance(inner := getattr(item, "init", item), dict | list):
                yield from self.within(inner)

    def _own(self, given: dict[str, Any]) -> Iterator[CopyAccess]:
        get = given.get
        if "Value" in self.function or "address" in given:
            address, wide = get("address") or get("ptr", 0), "64" in self.function + get("operation", "")
            writes = "Write" in self.function + get("operation", "")
            yield CopyAccess(address, Span(address, 8 if wide else 4), writes)
        elif self.function in ("hipSetupArgument", "hipLinkAddData"):
            address = get("arg") or get("data", 0)
            yield CopyAccess(address, Span(address, get("size", 0)), False)
        elif isinstance(get("dsts"), list) and isinstance(get("srcs"), list) and isinstance(get("sizes"), list):
            for dst, src, size in zip(given["dsts"], given["srcs"], given["sizes"], strict=False):
                yield from (CopyAccess(src, Span(src, size), False), CopyAccess(dst, Span(dst, size), True))
        elif "pitchedDevPtr" in given and "value" in given:
            yield from self._box({"dstPtr": given["pitchedDevPtr"], "extent": given["extent"]}, "dst")
        else:
            for side in _SIDES:
                if "extent" in given:
                    yield from self._box(given, side)
                else:
                    yield from self._rows(given, side)

    def _box(self, given: dict[str, Any], side: str) -> Iterator[CopyAccess]:
        extent, place = given["extent"], given.get(f"{side}Pos", {})
        if not isinstance(extent, dict):
            return
        arrays = [given.get(f"{each}Array") or _operand(given, each, "array").get("array") for each in _SIDES]
        element = next((self.element_size(array) for array in arrays if array), 1)
        size = (extent.get("width", 0) * element, extent.get("height", 0), extent.get("depth", 0))
        if pointer := given.get(f"{side}Ptr"):
            strides = pointer.get("pitch", 0), pointer.get("ysize", 0)
        else:
            pointer = _operand(given, side, "ptr")
            strides = pointer.get("rowLength", 0) * element or size[0], pointer.get("layerHeight") or size[1]
        yield from _slices(pointer.get("ptr", 0), [place.get(axis, 0) for axis in "xyz"], size, *strides, side)

    def _rows(self, given: dict[str, Any], side: str) -> Iterator[CopyAccess]:
        get, names = given.get, _SIDES[side]
        if memory_type := get(f"{side}MemoryType"):
            names = {"hipMemoryTypeHost": (f"{side}Host",), "hipMemoryTypeArray": ()}.get(memory_type, names[::-1])
        address = next((get(name) for name in names if isinstance(get(name), Address) and get(name)), None)
        if address is None or address.type.name != "void*" != address.type.name.removeprefix("const "):
            return
        element = get("elementSize") or (4 if "D32" in self.function else 2 if "D16" in self.function else 1)
        width = next(
            (given[name] for name in ("WidthInBytes", "width", "sizeBytes", "ByteCount", "count") if name in given), 0
        )
        rows = get("Height", get("height", 1))
        pitch = next((given[name] for name in (f"{side}Pitch", f"{side[0]}pitch", "pitch") if name in given), 0)
        place = [get(f"{side}{axis}", 0) for axis in ("XInBytes", "Y", "Z")]
        size = width * element, rows, get("Depth", 1)
        yield from _slices(address, place, size, pitch or size[0], get(f"{side}Height", rows), side)


def _operand(given: dict[str, Any], side: str, member: str) -> dict[str, Any]:
    operand = given.get(side)
    return dict(operand.get("op", {}).get(member, {})) if isinstance(operand, dict) else {}


def _slices(
    base: int, place: list[int], size: tuple[int, int, int], pitch: int, height: int, side: str
) -> Iterator[CopyAccess]:
    width, rows, depth = size
    start = base + place[0] + (place[1] + place[2] * height) * pitch
    if rows == height:
        rows, depth = rows * depth, 1
    for index in range(min(depth, _MOST_SLICES)):
        address = start + index * height * pitch
        is_dense = rows <= 1 or pitch <= width
        span = (
            Span(address, width + (rows - 1) * pitch, min(rows, 1)) if is_dense else Span(address, width, rows, pitch)
        )
        yield CopyAccess(base, span, side == "dst")
