"""What a compilation gives: a code object, and how to call its kernels."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

Kind = Literal["bytes", "pointer", "signed", "unsigned", "float", "bool"]


@dataclass(frozen=True)
class Parameter:
    """An enum counts as its underlying integer, and a struct or vector as `bytes`."""

    kind: Kind
    size: int
    alignment: int
    element_kind: Kind | None = None  # what a pointer points to; None for void and incomplete types
    element_size: int | None = None


@dataclass(frozen=True)
class Kernel:
    lowered_name: str
    parameters: tuple[Parameter, ...]


@dataclass(frozen=True)
class Variable:
    lowered_name: str
    size: int


@dataclass(frozen=True)
class Binary:
    image: bytes
    path: Path  # a file that holds `image`
    kernels: Mapping[str, Kernel]
    variables: Mapping[str, Variable]
    has_state: bool  # it has device globals that can be written, so a loaded copy must not be shared by scenarios
