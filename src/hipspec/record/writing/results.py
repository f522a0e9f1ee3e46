"""Names a call's results, and checks them."""

import keyword
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import Any

from hipspec.executor import builtins
from hipspec.expressions.functions import CONSTANTS
from hipspec.hip.calls.caller import RETURN
from hipspec.record.inside.naming import snake_case
from hipspec.record.log import DeviceSymbol, New, OutArgument, Ref, Thing
from hipspec.record.writing.formulas import DraftFormula, Step, formula, joined
from hipspec.record.writing.history import Made, leaves
from hipspec.record.writing.values import Values

SAME_DEVICE = "same_device"
_LONGEST_CHECK = 100
# These results differ from run to run, or describe a whole device. Each stands as function.result.
_UNCHECKED = re.compile(
    r"hipEventElapsedTime|hipMemGetInfo|hipGetDeviceProperties|\w+GetId\.|hipStreamGetCaptureInfo\w*\.(pId|id_out)"
    r"|\w+Version\.|hipDeviceGetUuid|\w+\.pLogBuffer|\w+\.reserved"
)
_OF_THE_MACHINE = re.compile(
    r"\w*(Occupancy|Granularity|GraphMemAttribute|CUMask|PriorityRange|Capability|TotalMem|PCIBusId|LinkType)"
    r"|hipGetDeviceCount|hipChooseDevice|hipFuncGet|hipKernelGetAttribute|hipDeviceCanAccess|hipMemPoolGetAttribute"
    r"|hipDeviceGet(Attribute|Name|P2P|Limit|Texture)"
)
_NAMES = {"pi": "value", "device": "ordinal", "from": "tails", "to": "heads", "prop": "properties", RETURN: "answer"}


def is_reserved(name: str) -> bool:
    return keyword.iskeyword(name) or name in builtins.NAMES or name in CONSTANTS or name in (SAME_DEVICE, *"ijklmt")


@cache
def _word(parameter: str) -> str:
    word = snake_case(re.sub(r"^(p|h|ph)(?=[A-Z])|_?[oO]ut$|Ptr$", "", parameter))
    word = _NAMES.get(word, word)
    return f"the_{word}" if is_reserved(word) else word


class Results:
    def __init__(self, values: Values, is_literal: bool) -> None:
        self._values, self._is_literal = values, is_literal
        self.words: set[str] = set()  # that name a plain result, and so no thing
        self.unchecked: dict[str, None] = {}
        self.depend_on_the_machine = False

    def outputs(self, made: Made) -> dict[str, dict[str, Any]]:
        """Gives the argument for each result."""
        given = {name: each for name, each in made.call.arguments.items() if type(each) is OutArgument}
        for name in made.unchanged if self._is_literal else ():
            if type(result := made.results[name]) in (int, str, Ref):
                given[name] = replace(given[name], init=result)
        given |= {RETURN: OutArgument()} if RETURN in made.results else {}
        return {name: self._output(name, each, made.results.get(name)) for name, each in given.items()}

    def checks(self, made: Made, outputs: dict[str, dict[str, Any]]) -> Iterator[Step]:
        function, conditions = made.call.function.removesuffix("_spt"), []
        for name, value in made.results.items():
            if _UNCHECKED.match(f"{function}.{name}"):
                self.unchecked[function] = None
            else:
                given = made.call.arguments.get(name)
                is_in_place = type(given) is OutArgument and given.init == value and type(value) is dict
                conditions += [] if is_in_place else self._conditions(formula(outputs[name]["out"]), value, given)
        if "Graph" in function and "Add" in function:  # the other fields are the program's own
            conditions = []
        when = {"when": SAME_DEVICE} if conditions and _OF_THE_MACHINE.match(function) else {}
        self.depend_on_the_machine |= bool(when)
        together = _LONGEST_CHECK // max(map(_length, conditions), default=1) or 1
        for start in range(0, len(conditions), together):
            yield {"check": joined(" and ", conditions[start : start + together]), **when}

    def _output(self, name: str, output: OutArgument, result: Any) -> dict[str, Any]:
        out: Thing | str = _word(name)
        if type(result) is New:
            out = result.thing
        elif any(type(each) is New for each in leaves(result)):
            out = Thing(_word(name))
            self._note_paths(formula(out), result)
        else:
            self.words.add(_word(name))
        init = {} if output.init is None and type(result) is dict and result else output.init
        more = {
            "init": None if init is None else self._values.argument(init),
            "count": output.count,
            "type": output.type,
        }
        return {"out": out} | {key: value for key, value in more.items() if value is not None}

    def _note_paths(self, path: DraftFormula, value: Any) -> None:
        if type(value) is New:
            self._values.paths[value.thing] = path
        for inner, item in _parts(path, value):
            self._note_paths(inner, item)

    def _conditions(self, path: DraftFormula, value: Any, given: Any = None) -> list[DraftFormula]:
        if type(value) is list and value and all(type(each) in (int, str, Ref) for each in value):
            is_full = type(given) is not OutArgument or given.count in (None, len(value))
            is_pointer = type(given) is OutArgument and given.count is None
            part = path if is_full and not is_pointer else formula(path, "[:", len(value), "]")
            return [formula(part, " == ", [self._expected(each) for each in value])]
        if type(value) in (dict, list):
            return [each for inner, item in _parts(path, value) for each in self._conditions(inner, item)]
        return [] if value is None or type(value) is New else [formula(path, " == ", self._expected(value))]

    def _expected(self, value: Any) -> Any:
        if type(value) is Ref and value.thing.size:
            return self._values.address(value)
        if type(value) is str and " | " in value:
            return f"({value})"
        return self._values.argument(value) if type(value) in (Ref, DeviceSymbol) else value


def _length(condition: DraftFormula) -> int:
    """It must not depend on the numbers, or the turns of a loop would differ."""
    return sum(len(part) if isinstance(part, str) else 5 for part in condition)


def _parts(path: DraftFormula, value: Any) -> list[tuple[DraftFormula, Any]]:
    if type(value) is dict:
        return [(formula(path, f".{name}"), item) for name, item in value.items()]
    return [(formula(path, "[", index, "]"), item) for index, item in enumerate(value)] if type(value) is list else []
