"""A step before its things have names: lists and maps of text, numbers, things and formulas."""

from collections.abc import Iterable
from typing import Any

from hipspec.record.log import Thing

Step = dict[str, Any]


class DraftFormula(tuple[str | int | Thing, ...]):
    """An expression in parts. A loop may vary its numbers and things, so `+ 0` and `* 1` go only at the end."""


class Place(DraftFormula):
    """An address as an argument, where `ptr(data) + 0` may be just `data`."""


def formula(*parts: Any) -> DraftFormula:
    flat: list[str | int | Thing] = []
    for part in parts:
        if isinstance(part, list):
            flat += formula("[", joined(", ", part), "]")
        elif isinstance(part, DraftFormula):
            flat += part
        else:
            flat.append(part if isinstance(part, int | Thing) else str(part))
    return DraftFormula(flat)


def joined(separator: str, items: Iterable[Any]) -> DraftFormula:
    return formula(*[part for item in items for part in (separator, item)][1:])


def called(function: str, *arguments: Any) -> DraftFormula:
    return formula(f"{function}(", joined(", ", arguments), ")")
