"""Takes a scenario's steps as a run does, with a call layer that writes C++."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from types import SimpleNamespace
from typing import Any, NamedTuple

from hipspec.cases import Part, Scenario, Step, Xfail, evaluate
from hipspec.diagnostics import Location
from hipspec.document import read_lines
from hipspec.errors import CannotJudgeError, UnsupportedError
from hipspec.executor.execution import Execution
from hipspec.executor.runtime import HOLD_BYTES
from hipspec.executor.stops import VERDICTS
from hipspec.executor.teardown import Teardown
from hipspec.export.buffers import WrittenBuffer
from hipspec.export.calls import Writer
from hipspec.export.dialects import Hip
from hipspec.export.formulas import Formulas, OpenVersion, WritingScope
from hipspec.export.listing import Listing, comment
from hipspec.export.programs import WrittenProgram
from hipspec.export.steps import ONLY_CALLS, WRITERS
from hipspec.export.symbols import (
    INT,
    VOID_POINTER,
    Listed,
    NotExportableError,
    Pitch,
    Symbol,
    Token,
    bare,
    is_symbolic,
    literal,
)
from hipspec.expressions.values import Version
from hipspec.hip import catalogue
from hipspec.hip.calls.arguments import Name, Out
from hipspec.ops import HANDLERS
from hipspec.xfail import Marks

_LONGEST_COMMENT = 100
_lines = cache(read_lines)
_VERSION_PARTS = ("/ 10000000", "/ 100000 % 100", "% 100000")


class Assumed(NamedTuple):
    """What cases size their buffers and loops by, and so has to be known now. The program skips where it is not so."""

    warp_size: int
    device_count: int | None


class RefusedError(Exception):
    def __init__(self, reason: str, location: Location | None) -> None:
        super().__init__(f"{location}: {reason}" if location else reason)


class WritingRun(Execution):
    buffer_class = WrittenBuffer
    call: Writer
    scope: WritingScope

    def __init__(self, scenario: Scenario, dialect: Hip, assumed: Assumed) -> None:
        self.scenario = scenario
        self.call = Writer(Listing(), dialect)
        self.call.define = self.define
        self.scope = WritingScope(self)
        self.prologue: list[str] = []  # asked before the first step, since hipspec makes no call between steps
        self.last_checks: list[str] = []
        self.holds: dict[Any, list[str]] = {}
        self.indices = itertools.count(1)
        self.draws = itertools.count()
        self.teardown = Teardown()
        runtime = SimpleNamespace(backend=dialect, target=dialect.platform, name_memory=None, properties=None)
        self.runtime = runtime  # type: ignore[assignment]
        self.loaded = WrittenProgram(self.call, self.prologue) if scenario.case.program else None  # type: ignore[assignment]
        self._assumed = assumed
        self._facts: dict[str, Any] = {}
        self._lists = {}
        self._taken: set[int] = set()

    def write(self) -> None:
        case = self.scenario.case
        if case.program and case.uses & {"hold_stream", "hipStreamWaitValue32", "hipStreamWaitValue64"}:
            assert isinstance(self.loaded, WrittenProgram)
            for kernel in case.program.kernels:  # loading one later could wait for the held stream
                self.loaded.function_of(self.loaded.kernel(kernel))
        for part in self.scenario.parts:
            self._take_part(part)
        if untested := self.scenario.untested(self._taken):
            raise RefusedError(f"`when` rules out every {untested[0]}", untested[1])
        with self._at(None):
            self._clean_up()

    def take(self, steps: Sequence[Step], marks: Marks = ()) -> None:
        for step in steps:
            with self._at(step.location):
                holds = step.when is None or self._truth(step.when)
                if holds is False:
                    continue
                self._taken.add(id(step))
                self.call.listing.lines.append(comment(_describe(step.location, self.scenario.case.file)))
                self._describe_bugs(step.xfail)
                if holds is True:
                    self._take(step)
                else:
                    self._take_if(holds, step)

    def _take(self, step: Step) -> None:
        if step.op not in (*WRITERS, *ONLY_CALLS.split()) and step.op not in catalogue.functions:
            raise NotExportableError(f"{step.op} has no form in C++")
        arguments = evaluate(step.arguments, self.scope)
        self.call.topic = str(arguments.get("name") or "")
        handler = WRITERS.get(step.op) or HANDLERS[step.op]
        try:
            with self.call.expecting(self._expected(evaluate(step.expect_error, self.scope))):
                handler(self, **arguments)
        except CannotJudgeError as error:
            if not (codes := _open_codes(arguments)):
                raise
            raise NotExportableError(f"{step.op} is given {' and '.join(codes)}, which only a run can tell") from error

    def _take_if(self, condition: Symbol, step: Step) -> None:
        before = {name: list(value) if type(value) is list else value for name, value in self.scope.items()}
        with self.call.conditionally(bare(condition.code)):
            self._take(step)
        for name, old in before.items():
            pairs = zip(old, self.scope[name], strict=False) if type(old) is list else [(old, self.scope[name])]
            if any(first is not second for first, second in pairs):
                raise NotExportableError(f"only a run can tell whether this step gives {name} a new value")

    def _expected(self, codes: Any) -> list[str]:
        if is_symbolic(codes):
            raise NotExportableError("only a run can tell which error is expected")
        return super()._expected(codes)

    def _take_part(self, part: Part) -> None:
        listing = self.call.listing
        for name in part.matrix:
            with self._at(None):
                self.define(Name(name), evaluate(self.scenario.row[name].value, self.scope))
        self.take(part.let)
        for skip in part.skip:
            with self._at(skip.location):
                if (holds := self._truth(skip.when)) is True:
                    raise UnsupportedError(f"it is skipped on {self.call.dialect.platform}: {skip.reason}")
                if holds is not False:
                    listing.add(f"if ({bare(holds.code)}) SKIP({literal(skip.reason)});")
        self._describe_bugs(part.xfail)
        self.take(part.buffers)
        self.take(part.steps)

    def _describe_bugs(self, xfails: Sequence[Xfail]) -> None:
        for when, mark in xfails:
            where = "" if when is True else f" when {getattr(when, 'text', when)}"
            self.call.listing.comment(f"Known to fail{where}: {mark.reason}")

    def _clean_up(self) -> None:
        call, listing = self.call, self.call.listing
        call.topic = ""
        listing.comment("Clean-up")
        listing.add(*(f"{flag} = 1;" for flags in self.holds.values() for flag in flags))
        for stream in list(call.resources.capturing):
            with call.ignoring_errors():
                call("hipStreamEndCapture", stream=stream, pGraph=Out())
        if call.resources.device_was_set:
            with listing.aside() as body:
                call("hipSetDevice", deviceId=Symbol("i", INT))
                call("hipDeviceSynchronize")
            listing.block(f"for (int i = {self._device_count().code} - 1; i >= 0; --i)", body)
        else:
            call("hipDeviceSynchronize")
        self.teardown.release(call)
        if call.unreleased:
            listing.comment(f"Not released, since only a run can tell whether it exists: {', '.join(call.unreleased)}")
        listing.add(*self.last_checks)

    def _truth(self, tree: Any) -> Symbol | bool:
        return Formulas(self).truth(evaluate(tree, self.scope))

    @contextmanager
    def _at(self, location: Location | None) -> Iterator[None]:
        try:
            yield
        except (NotExportableError, *VERDICTS) as error:
            advice = "; give --device-count N" if "device_count" in str(error) else ""
            raise RefusedError(f"{error}{advice}", location) from None

    def fact(self, name: str) -> Any:
        """The names of expressions that a runtime gives values to. None for any other."""
        match name:
            case "device":
                self.runtime.properties = self._asked(name, "hipGetDeviceProperties", Out(Name(name), init={}), 0)
                return self.runtime.properties
            case "device_count":
                found = self._device_count()
                if count := self._assumed.device_count:
                    self.once(f'if ({found.code} != {count}) SKIP("exported with --device-count {count}");')
                return count or found
            case "hip_version" if self.call.dialect.platform == "nvidia":
                return Version(catalogue.version)
            case "hip_version":
                code = self._asked(name, "hipRuntimeGetVersion", Out(Name(name), init=0)).code
                return OpenVersion(Symbol(f"Int({code} {part})", INT) for part in _VERSION_PARTS)
            case "callbacks":
                seen = self.call.listing.declare("callbacks", "std::vector<void*>")
                self.call.listing.add(f"{seen} = callbacks_so_far();")
                return Listed(lambda index: Token(f"{seen}[{index}]", VOID_POINTER), Symbol(f"Int({seen}.size())", INT))
        return None

    def assumed_warp_size(self) -> int:
        size = self._assumed.warp_size
        self.once(f'if ({self.fact("device").code}.warpSize != {size}) SKIP("exported with --warp-size {size}");')
        return size

    def hold_flags(self) -> Any:
        portable = self.call.constant("hipHostMallocPortable")
        return self._asked("hold_flags", "hipHostMalloc", Out(Name("hold_flags")), HOLD_BYTES, portable)

    def once(self, line: str) -> None:
        if line not in self.prologue:
            self.prologue.append(line)

    def _device_count(self) -> Any:
        return self._asked("device_count", "hipGetDeviceCount", Out(Name("device_count"), init=0))

    def _asked(self, name: str, function: str, *arguments: Any) -> Any:
        if name not in self._facts:
            listing = self.call.listing
            storage, listing.storage = listing.storage, ""
            with listing.aside() as lines:
                self._facts[name] = Writer(listing, self.call.dialect).in_order(function, *arguments)
            listing.storage = storage
            self.prologue += lines
        return self._facts[name]


def _open_codes(value: Any) -> list[str]:
    if isinstance(value, dict | list):
        return [code for item in (value.values() if isinstance(value, dict) else value) for code in _open_codes(item)]
    if isinstance(value, Listed):
        return ["a list of some length"]
    return [bare(value.code)] if type(value) in (Symbol, Pitch) else []


def _describe(location: Location, case_file: str) -> str:
    """The step's place, and how it begins."""
    text = _lines(location.file)[location.line - 1].strip().removeprefix("- ")
    place = "line" if location.file == case_file else f"{Path(location.file).name}, line"
    return f"{place} {location.line}: {text[:_LONGEST_COMMENT]}{'...' * (len(text) > _LONGEST_COMMENT)}"
