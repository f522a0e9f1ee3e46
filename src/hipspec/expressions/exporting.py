"""How an op or a function says that it is written as C++. What says nothing is refused."""

from enum import Enum, auto
from typing import NamedTuple


class Export(Enum):
    REFUSED = auto()  # though a function of known values is simply evaluated
    AS_IS = auto()  # it acts only through the `ScenarioRun` that it is given
    WRITER = auto()  # by the function of its name in export/steps.py or export/functions.py
    REARRANGES = auto()  # it only moves or repeats the elements of its first argument


class Cpp(NamedTuple):
    """The C++ function that does the same to each element."""

    function: str


class Formula(NamedTuple):
    """An expression that means the same, with the arguments as `x`, `y` and `z`."""

    text: str
