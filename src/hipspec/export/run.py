"""Takes a scenario's steps as a run does, with a call layer that writes C++."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple

from hipspec.cases import Scenario, Step, Xfail, evaluate
from hipspec.diagnostics import Location
from hipspec.document import read_lines
from hipspec.errors import CannotJudgeError
from hipspec.executor.run import ANY_ERROR, Handlers, ScenarioRun, at
from hipspec.executor.runtime import HOLD_BYTES
from hipspec.executor.stops import SkipError
from hipspec.export.buffers import WrittenBuffer
from hipspec.export.calls import Writer
from hipspec.export.dialects import Hip
from hipspec.export.formulas import SymbolicVersion
from hipspec.export.listing import Listing, comment
from hipspec.export.programs import WrittenProgram
from hipspec.export.symbols import (
    INT,
    VOID_POINTER,
    Fields,
    Listed,
    NotExportableError,
    Pitch,
    Symbol,
    Token,
    bare,
    is_symbolic,
    literal,
)
from hipspec.export.translation import Translation, WritingScope
from hipspec.expressions.values import Version
from hipspec.hip import catalogue
from hipspec.hip.calls.arguments import Name, Out
from hipspec.hip.calls.caller import SUCCESS
from hipspec.results import Phase
from hipspec.xfail import Marks

_LONGEST_COMMENT = 100
_lines = cache(read_lines)
_VERSION_PARTS = ("/ 10000000", "/ 100000 % 100", "% 100000")


class Assumed(NamedTuple):
    """What cases size their buffers and loops by, and so has to be known now. The program skips where it is not so."""

    warp_size: int
    device_count: int | None


class _Device(Fields):
    """The properties of device 0, of which the warp size is assumed."""

    def __init__(self, properties: Fields, listing: Listing, warp_size: int) -> None:
        super().__init__(properties.code, properties.ctype)
        self._listing, self._warp_size = listing, warp_size

    def field(self, name: str) -> object:
        if name != "warpSize":
            return super().field(name)
        size = self._warp_size
        self._listing.once(f'if ({self.code}.warpSize != {size}) SKIP("exported with --warp-size {size}");')
        return size


class WritingRun(ScenarioRun):
    buffer_class = WrittenBuffer
    call: Writer

    def __init__(self, scenario: Scenario, dialect: Hip, handlers: Handlers, assumed: Assumed) -> None:
        self.listing = Listing()
        super().__init__(scenario, Writer(self.listing, dialect), dialect, dialect.platform)
        self._handlers = handlers
        self._assumed = assumed
        if (case := scenario.case).program:
            self.loaded = program = WrittenProgram(self.call)
            if case.uses & {"hold_stream", "hipStreamWaitValue32", "hipStreamWaitValue64"}:
                for kernel in case.program.kernels:  # loading one later could wait for the held stream
                    program.function_of(program.kernel(kernel))

    def write(self) -> None:
        self.take_parts()
        self.call.topic = ""
        with at():
            self.listing.comment("Teardown")
            self.tear_down()
            if unreleased := ", ".join(self.call.unreleased):
                self.listing.comment(f"Not released, since whether it exists is known only at run time: {unreleased}")
            self.finish()

    def formulas(self) -> Translation:
        return Translation(self.call, self.scope)

    def take(self, steps: Sequence[Step], marks: Marks = ()) -> None:
        for step in steps:
            with at(step.location):
                holds = step.when is None or self.formulas().truth(evaluate(step.when, self.scope))
                if holds is False:
                    continue
                self.taken.add(id(step))
                self.listing.lines.append(comment(_describe(step.location, self.scenario.case.inputs[0])))
                self.marks(step.xfail)
                if holds is True:
                    self._take(step)
                else:
                    self._take_if(holds, step)

    def _take(self, step: Step) -> None:
        handler = self._handlers[step.op]
        arguments, codes = evaluate(step.arguments, self.scope), evaluate(step.expect_error, self.scope)
        if is_symbolic(codes):
            raise NotExportableError("the expected error is known only at run time")
        self.call.topic = str(arguments.get("name") or "")
        try:
            with self.call.expecting(self._expected(codes)):
                handler(self, **arguments)
        except CannotJudgeError as error:
            if step.op.startswith("check") or not (symbolic := " and ".join(_symbolic_codes(arguments))):
                raise
            raise NotExportableError(f"{step.op} is given {symbolic}, which is known only at run time") from error

    def _take_if(self, condition: Symbol, step: Step) -> None:
        before = {name: list(value) if type(value) is list else value for name, value in self.scope.items()}
        with self.call.conditionally(bare(condition.code)):
            self._take(step)
        for name, old in before.items():
            pairs = zip(old, self.scope[name], strict=False) if type(old) is list else [(old, self.scope[name])]
            if any(first is not second for first, second in pairs):
                raise NotExportableError(f"whether this step gives {name} a new value is known only at run time")

    def marks(self, xfails: Sequence[Xfail]) -> Marks:
        """Gives none, since a known bug is to fail until it is fixed. Each becomes a comment."""
        for when, mark in xfails:
            where = "" if when is True else f" when {getattr(when, 'text', when)}"
            self.listing.comment(f"Known to fail{where}: {mark.reason}")
        return ()

    def skip_if(self, condition: object, reason: str) -> None:
        holds = self.formulas().truth(condition)
        if holds is True and self.phase is Phase.SETUP:
            raise SkipError(f"it is skipped on {self.target}: {reason}")
        if holds is not False:
            self.listing.add(f"{'' if holds is True else f'if ({bare(holds.code)}) '}SKIP({literal(reason)});")

    def hold_flag(self, index: int) -> tuple[Token, Callable[[], None]]:
        flags = self._asked(
            "hold_flags", "hipHostMalloc", None, HOLD_BYTES, self.call.constant("hipHostMallocPortable")
        )
        flag = f"((volatile unsigned*){flags.code})[{index}]"
        self.listing.add(f"{flag} = 0;")
        return Token(f"((unsigned*){flags.code} + {index})", VOID_POINTER), partial(self.listing.add, f"{flag} = 1;")

    def device(self) -> Fields:
        return _Device(self._asked("device", "hipGetDeviceProperties", {}, 0), self.listing, self._assumed.warp_size)

    def is_device(self, value: object) -> bool:
        return isinstance(value, _Device)

    def device_count(self) -> object:
        found = self._asked("device_count", "hipGetDeviceCount", 0)
        if count := self._assumed.device_count:
            self.listing.once(f'if ({found.code} != {count}) SKIP("exported with --device-count {count}");')
        return count or found

    def hip_version(self) -> object:
        if not self.call.dialect.tells_hip_version:
            return Version(catalogue.version)
        code = self._asked("hip_version", "hipRuntimeGetVersion", 0).code
        return SymbolicVersion(Symbol(f"Int({code} {part})", INT) for part in _VERSION_PARTS)

    def callbacks(self) -> Listed:
        seen = self.listing.declare("callbacks", "std::vector<void*>")
        self.listing.add(f"{seen} = callbacks_so_far();")
        return Listed(lambda index: Token(f"{seen}[{index}]", VOID_POINTER), Symbol(f"Int({seen}.size())", INT))

    def _new_scope(self) -> WritingScope:
        return WritingScope(self)

    def _devices(self) -> Iterator[Symbol]:
        with self.listing.aside() as body:
            yield Symbol("i", INT)
        count = self._asked("device_count", "hipGetDeviceCount", 0)
        self.listing.block(f"for (int i = {count.code} - 1; i >= 0; --i)", body)

    def _ignoring_errors(self) -> AbstractContextManager[None]:
        return self.call.expecting((SUCCESS, ANY_ERROR))

    def _asked(self, name: str, function: str, init: object, *arguments: object) -> Any:
        return self.call.asked_first(name, function, Out(Name(name), init), *arguments)


def _symbolic_codes(value: Any) -> list[str]:
    if isinstance(value, dict | list):
        return [
            code for item in (value.values() if isinstance(value, dict) else value) for code in _symbolic_codes(item)
        ]
    if isinstance(value, Listed):
        return ["a list of some length"]
    return [bare(value.code)] if type(value) in (Symbol, Pitch) else []


def _describe(location: Location, case_file: Path) -> str:
    """Gives the step's place, and how it begins."""
    text = _lines(location.file)[location.line - 1].strip().removeprefix("- ")
    place = "line" if Path(location.file) == case_file else f"{Path(location.file).name}, line"
    return f"{place} {location.line}: {text[:_LONGEST_COMMENT]}{'...' * (len(text) > _LONGEST_COMMENT)}"
