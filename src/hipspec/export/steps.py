"""The C++ of the ops that are declared with `Export.WRITER`."""

import re
from collections.abc import Sequence
from functools import partial
from itertools import groupby
from typing import Any, cast

from hipspec import ops
from hipspec.cases import Step, evaluate
from hipspec.executor.run import MAX_TURNS
from hipspec.export import checks
from hipspec.export.arguments import FunctionToken
from hipspec.export.buffers import WrittenBuffer
from hipspec.export.listing import indented
from hipspec.export.operands import number
from hipspec.export.run import WritingRun
from hipspec.export.symbols import (
    BOOL,
    VOID_POINTER,
    Elements,
    NotExportableError,
    Symbol,
    Token,
    bare,
    is_symbolic,
    symbol,
)
from hipspec.expressions.exporting import Export
from hipspec.hip.calls.arguments import NULL, Name, Out
from hipspec.hip.catalogue.model import CType, Record
from hipspec.ops import buffers, control
from hipspec.ops.registry import Handler

_LONGEST_INLINE = 40
_DRIVER_CALL = re.compile(r"^ *(OK|TRY|EXPECT)\((cu[A-Z]|hipStreamWaitValue)", re.M)


def captured_node(run: WritingRun, name: Name, stream: object) -> None:
    call = run.call
    status, graph, nodes, count = call.in_order("hipStreamGetCaptureInfo_v2", stream, Out(), NULL, Out(), Out(), Out())
    active = call.dialect.constant_name("hipStreamCaptureStatusActive")
    call.listing.add(f"CHECK({status.code} == {active} && {count.code} == 1);")
    node = call.listing.keep(str(name), call.dialect.type("hipGraphNode_t"), f"non_null({nodes.code})[0]")
    call.resources.graph_of[node] = graph
    run.define(name, node)


def view_buffer(run: WritingRun, name: Name, at: object, pitch: object = None, **layout: object) -> None:
    if isinstance(at, Symbol) and not isinstance(at, Token):
        at = Token(f"((void*)(size_t){at.code})", VOID_POINTER)
    buffers.view_buffer(run, name, at, None if is_symbolic(pitch) else pitch, **layout)
    if is_symbolic(pitch):
        cast(WrittenBuffer, run.teardown.buffers[-1]).take_pitch(pitch)


def let(run: WritingRun, bindings: Sequence[control.LetBinding]) -> None:
    for name, position, tree in bindings:
        value = run.formulas().contents(control.let_value(run, tree, partial(checks.judged, run)))
        if type(value) is Symbol and len(value.code) > _LONGEST_INLINE and not isinstance(value.ctype, Record):
            value = run.listing.keep(name, value.ctype, bare(number(value) if value.blank else value.code))
        run.define(Name(name, evaluate(position, run.scope)), list(value) if type(value) is list else value)


def repeat(run: WritingRun, steps: Sequence[Step], for_: str | None = None, **turns: object) -> None:
    """Turns are written out, except that those which come out the same become a loop."""
    listing, written = run.listing, []
    for value in _turns(run, MAX_TURNS, **turns):
        with listing.aside() as lines:
            control.repeat(run, steps, for_, in_=[value])
        written.append(lines)
    for lines, same in groupby(written):
        if (count := len(list(same))) > 1:
            listing.block(f"for (int turn_number = 0; turn_number < {count}; ++turn_number)", lines)
        else:
            listing.lines += lines


def threads(run: WritingRun, steps: Sequence[Step], for_: str | None = None, **turns: object) -> None:
    values, bodies = _turns(run, control.MAX_THREADS, **turns), []
    with run.threads(len(values)) as others:
        for other, value in zip(others, values, strict=True):
            with run.listing.aside() as lines:
                control.repeat(other, steps, for_, in_=[value])
            if run.call.dialect.threads_need_a_context and _DRIVER_CALL.search("\n".join(lines)):
                lines.insert(0, "cudaSetDevice(0);  // the driver needs a context on this thread")
            bodies += ["[] {", *indented(lines), "},"]
    run.listing.lines += ["on_threads({", *indented(bodies), "});"]


def _turns(run: WritingRun, limit: int, times: object = None, in_: object = None) -> Sequence[Any]:
    in_ = run.formulas().contents(in_) if not isinstance(in_, list) else in_
    if isinstance(in_, Elements) and len(in_.shape) == 1:
        in_ = [in_.at(str(index)) for index in range(in_.size)]
    return control.loop_turns(limit, times, in_)


class WrittenCallback(FunctionToken):
    on_stream: str

    def as_type(self, ctype: CType) -> str | None:
        name = self.code.removeprefix("(void*)")
        return self.on_stream if "StreamCallback" in ctype.name else name if "HostFn" in ctype.name else None


def create_callback(run: WritingRun, name: Name, steps: Sequence[Step] = ()) -> None:
    listing, dialect = run.listing, run.call.dialect
    host = listing.name(str(name))
    function = WrittenCallback(f"(void*){host}", VOID_POINTER)
    function.on_stream = listing.name(f"{name} on stream")
    stream, status = dialect.type("hipStream_t"), dialect.type("hipError_t")
    inner = run.fork()
    inner.call.certain = False
    given = {"stream": symbol("called_on", stream), "status": symbol("called_with", status)}
    inner.scope.update(given, userData=symbol("userData", VOID_POINTER))
    storage, listing.storage = listing.storage, "thread_local "
    with listing.aside() as body:
        inner.take(steps)
    listing.storage = storage
    head = f"void {function.on_stream}({stream.name} called_on, {status.name} called_with, void* userData) {{"
    listing.functions += [
        f"void {host}(void* userData);",
        head,
        *indented([*body, f"note_callback({function.code});"]),
        "}",
    ]
    listing.functions += [f"void {host}(void* userData) {{ {function.on_stream}(nullptr, {{}}, userData); }}", ""]
    if steps:
        guard = "" if run.call.certain else f"if ({listing.keep(f'{name} exists', BOOL, 'true').code}) "
        run.teardown.last_checks.append(partial(listing.add, f"{guard}CHECK(has_run({function.code}));"))
    run.define(name, function)


_CHECKS = (checks.check, checks.check_buffer, checks.check_graph, checks.check_output, checks.check_file)
_OTHERS = (captured_node, view_buffer, let, repeat, threads, create_callback)
WRITERS: dict[str, Handler] = {each.__name__: each for each in (*_CHECKS, *_OTHERS)}


class _WritingHandlers(dict[str, Handler]):
    def __missing__(self, name: str) -> Handler:
        if (op := ops.find(name)) and op.export in (Export.AS_IS, Export.WRITER):
            return op.handler if op.export is Export.AS_IS else WRITERS[name]
        raise NotExportableError(f"{name} has no form in C++")


HANDLERS = _WritingHandlers()
