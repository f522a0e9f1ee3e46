"""What HIP's headers say about each function. Running a case never needs it."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Literal

PATH = Path(__file__).with_name("docs.json")


@dataclass(frozen=True)
class ParameterDoc:
    """`direction` is None where the headers give none."""

    text: str
    direction: Literal["in", "out", "inout"] | None


@dataclass(frozen=True)
class FunctionDoc:
    """`parameters` has every parameter. `errors` holds the documented return codes other than `hipSuccess`."""

    summary: str
    area: str
    parameters: Mapping[str, ParameterDoc]
    errors: tuple[str, ...]


def describe(function: str) -> FunctionDoc:
    entry = _entries()[function]
    parameters = {name: ParameterDoc(*doc) for name, doc in entry["parameters"].items()}
    return FunctionDoc(entry["summary"], entry["area"], parameters, tuple(entry["errors"]))


def areas() -> dict[str, list[str]]:
    """Gives the functions of each API area, in the headers' order."""
    grouped: dict[str, list[str]] = {}
    for function, entry in _entries().items():
        grouped.setdefault(entry["area"], []).append(function)
    return grouped


@cache
def _entries() -> Any:
    return json.loads(PATH.read_bytes())["functions"]
