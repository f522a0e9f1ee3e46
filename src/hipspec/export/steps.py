"""The steps that do something besides calling HIP. Every other op runs its own handler."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import groupby
from typing import TYPE_CHECKING, Any, cast

from hipspec.cases import Step, Tree, evaluate
from hipspec.errors import CannotJudgeError
from hipspec.executor.execution import MAX_TURNS
from hipspec.executor.graphs import NODE_TYPES
from hipspec.executor.runtime import HOLD_FLAGS
from hipspec.export.arguments import Arguments, FunctionToken
from hipspec.export.buffers import WrittenBuffer
from hipspec.export.formulas import Formulas
from hipspec.export.listing import indented
from hipspec.export.operands import number, spread
from hipspec.export.symbols import (
    BOOL,
    INT,
    TEXT,
    VOID_POINTER,
    Elements,
    Listed,
    NotExportableError,
    Symbol,
    Token,
    bare,
    is_symbolic,
    literal,
    symbol,
)
from hipspec.expressions.evaluation import Expression
from hipspec.hip.calls.arguments import NULL, Name, Out
from hipspec.hip.catalogue.model import CType, Record
from hipspec.ops import buffers, control
from hipspec.ops.checks import checked_buffer
from hipspec.ops.common import flattened
from hipspec.ops.edges import pairs
from hipspec.ops.registry import Handler

if TYPE_CHECKING:
    from hipspec.export.run import WritingRun

_LONGEST_INLINE = 40
_DRIVER_CALL = re.compile(r"^ *(OK|TRY|EXPECT)\((cu[A-Z]|hipStreamWaitValue)", re.M)


def check(run: WritingRun, conditions: tuple[Expression]) -> None:
    value = conditions[0].evaluate(run.scope)
    verdict = spread(run.call.listing, Formulas(run).truth(value) if isinstance(value, Listed) else value)
    item = verdict.at("i")
    if item.ctype is not BOOL:
        raise CannotJudgeError("a check must give true or false; compare the value with something")
    run.call.listing.add(
        f"CHECK_EACH({verdict.size}, {bare(item.code)});" if verdict.shape else f"CHECK({bare(item.code)});"
    )


def check_buffer(run: WritingRun, buffer: Any, equals: Any, rtol: Any = 0, atol: Any = 0) -> None:
    formulas, listing = Formulas(run), run.call.listing
    buffer = checked_buffer(buffer, equals)
    held, equals = formulas.contents(buffer), formulas.contents(equals)
    shape = spread(listing, equals).shape
    if shape and (
        spread(listing, equals).size != held.size or (len(shape) > 1 < len(held.shape) and shape != held.shape)
    ):
        listing.add(f"CHECK(!{literal(f'{buffer.name} has the shape {held.shape}, and {shape} is expected')});")
        return
    wanted = spread(listing, formulas.beside(equals, held.at("0")))
    codes = [bare(number(side.at("i"), wide=False)) for side in (held, wanted)]
    sides = [f"({code})" if "," in code else code for code in codes]
    tolerances = [spread(listing, each).at("0").code for each in (rtol, atol)]
    if tolerances == ["0", "0"]:
        listing.add(f"CHECK_EQUAL({held.size}, {', '.join(sides)});")
    else:
        listing.add(f"CHECK_CLOSE({held.size}, {', '.join(sides + tolerances)});")


def check_graph(run: WritingRun, graph: Any, **wanted: Any) -> None:
    call, listing = run.call, run.call.listing
    node_type = call.dialect.type("hipGraphNode_t")

    def code(value: Any, ctype: CType = node_type) -> str:
        return Arguments(listing, call.dialect).code(ctype, value, "check_graph")

    def require(found: str, kind: str, items: Any) -> None:
        listing.add(f"CHECK(same_items({found}, {kind}{{{', '.join(items)}}}));")

    if wanted.keys() & {"node_count", "nodes", "kinds"}:
        [nodes] = _arrays(run, "hipGraphGetNodes", graph, "nodes")
    if wanted.keys() & {"edge_count", "edges"}:
        tails, heads = _arrays(run, "hipGraphGetEdges", graph, "tails", "heads")
    if "nodes" in wanted:
        require(nodes, "Nodes", map(code, flattened(wanted["nodes"])))
    if "edges" in wanted:
        edges = dict.fromkeys(f"{{{code(tail)}, {code(head)}}}" for tail, head in pairs(wanted["edges"]))
        require(f"edges_of({tails}, {heads})", "Edges", edges)
    if "roots" in wanted:
        [roots] = _arrays(run, "hipGraphGetRootNodes", graph, "roots")
        require(roots, "Nodes", map(code, flattened(wanted["roots"])))
    if "kinds" in wanted:
        kinds = listing.declare("kinds", "std::vector<int>")
        with listing.aside() as body:
            kind = call("hipGraphNodeGetType", node=Token(f"{nodes}[i]", node_type), pType=Out())
        listing.add(f"{kinds}.clear();")
        listing.block(f"for (size_t i = 0; i < {nodes}.size(); ++i)", [*body, f"{kinds}.push_back({number(kind)});"])
        names = (call.dialect.constant_name(NODE_TYPES[kind]) for kind in flattened(wanted["kinds"]))
        require(kinds, "std::vector<int>", names)
    if "node_count" in wanted:
        listing.add(f"CHECK(Int({nodes}.size()) == {code(wanted['node_count'], INT)});")
    if "edge_count" in wanted:
        listing.add(f"CHECK(Int({tails}.size()) == {code(wanted['edge_count'], INT)});")


def _arrays(run: WritingRun, function: str, graph: Any, *names: str) -> list[str]:
    call = run.call
    define, call.define = call.define, lambda *_: None  # the names are for C++ alone
    count = call.in_order(function, graph, *[NULL] * len(names), Out(Name("counted")))
    with call.conditionally(number(count)):
        results = (Out(Name(name), count=count) for name in names)
        *arrays, filled = call.in_order(function, graph, *results, Out(Name("given"), init=count))
        call.listing.add(f"CHECK({filled.code} == {count.code});")
    call.define = define
    return [array.address.removesuffix(".data()") for array in arrays]


def check_output(run: WritingRun, lines: list[str] | None = None, contains: Sequence[str] = ()) -> None:
    run.once("capture_output();")
    run.call("hipDeviceSynchronize")
    output = run.call.listing.keep("output", TEXT, "output_so_far()").code
    if lines is not None:
        wanted = ", ".join(f"std::string({literal(line)})" for line in lines)
        run.call.listing.add(f"CHECK(same_items(lines_of({output}), {{{wanted}}}));")
    run.call.listing.add(*(f"CHECK(has_text({output}, {literal(piece)}));" for piece in contains))


def check_file(run: WritingRun, path: Any, contains: Sequence[str]) -> None:
    if not isinstance(path, Symbol):
        raise CannotJudgeError("path takes a scratch_file(...)")
    run.call.listing.add(*(f"CHECK(has_text(file_text({path.code}), {literal(piece)}));" for piece in contains))


def captured_node(run: WritingRun, name: Name, stream: Any) -> None:
    call = run.call
    status, graph, nodes, count = call.in_order("hipStreamGetCaptureInfo_v2", stream, Out(), NULL, Out(), Out(), Out())
    active = call.dialect.constant_name("hipStreamCaptureStatusActive")
    call.listing.add(f"CHECK({status.code} == {active} && {count.code} == 1);")
    node = call.listing.keep(str(name), call.dialect.type("hipGraphNode_t"), f"non_null({nodes.code})[0]")
    call.resources.graph_of[node] = graph
    run.define(name, node)


def view_buffer(run: WritingRun, name: Name, at: Any, pitch: Any = None, **layout: Any) -> None:
    if isinstance(at, Symbol) and not isinstance(at, Token):
        at = Token(f"((void*)(size_t){at.code})", VOID_POINTER)
    buffers.view_buffer(run, name, at, None if is_symbolic(pitch) else pitch, **layout)
    if is_symbolic(pitch):
        cast(WrittenBuffer, run.teardown.buffers[-1]).take_pitch(pitch)


def hold_stream(run: WritingRun, stream: Any) -> None:
    flags, call = run.hold_flags(), run.call
    place = sum(map(len, run.holds.values()))
    flag = f"((volatile unsigned*){flags.code})[{place}]"
    if place >= HOLD_FLAGS:
        raise CannotJudgeError(f"a scenario is limited to {HOLD_FLAGS} holds")
    run.holds.setdefault(stream, []).append(flag)
    call.listing.add(f"{flag} = 0;")
    address = Token(f"((unsigned*){flags.code} + {place})", VOID_POINTER)
    call.in_order("hipStreamWaitValue32", stream, address, 1, call.constant("hipStreamWaitValueGte"), 2**32 - 1)


def release_stream(run: WritingRun, stream: Any) -> None:
    if stream not in run.holds:
        raise NotExportableError("this stream is not held yet where the step is written")
    run.call.listing.add(*(f"{flag} = 1;" for flag in run.holds[stream]))


def let(run: WritingRun, bindings: Sequence[tuple[str, Tree]]) -> None:
    for name, tree in bindings:
        value = Formulas(run).contents(evaluate(tree, run.scope))
        if type(value) is Symbol and len(value.code) > _LONGEST_INLINE and not isinstance(value.ctype, Record):
            value = run.call.listing.keep(name, value.ctype, bare(number(value) if value.blank else value.code))
        run.define(Name(name), list(value) if type(value) is list else value)


def skip(run: WritingRun, reason: str, when: Any = True) -> None:
    if (holds := Formulas(run).truth(when)) is not False:
        run.call.listing.add(f"{'' if holds is True else f'if ({bare(holds.code)}) '}SKIP({literal(reason)});")


def repeat(run: WritingRun, steps: Sequence[Step], for_: str | None = None, **turns: Any) -> None:
    """Turns are written out, except that those which come out the same become a loop."""
    listing, written = run.call.listing, []
    for value in _turns(run, MAX_TURNS, **turns):
        with listing.aside() as lines:
            control.repeat(run, steps, for_, in_=[value])
        written.append(lines)
    for lines, same in groupby(written):
        if (count := len(list(same))) > 1:
            listing.block(f"for (int turn_number = 0; turn_number < {count}; ++turn_number)", lines)
        else:
            listing.lines += lines


def threads(run: WritingRun, steps: Sequence[Step], for_: str | None = None, **turns: Any) -> None:
    listing, before, others, bodies = run.call.listing, dict(run.scope), [], []
    for value in _turns(run, control.MAX_THREADS, **turns):
        others.append(other := run.fork())
        with listing.aside() as lines:
            control.repeat(other, steps, for_, in_=[value])
        if run.call.dialect.platform == "nvidia" and _DRIVER_CALL.search("\n".join(lines)):
            lines.insert(0, "cudaSetDevice(0);  // the driver needs a context on this thread")
        bodies += ["[] {", *indented(lines), "},"]
    listing.lines += ["on_threads({", *indented(bodies), "});"]
    for other in others:
        run.scope.update({name: value for name, value in other.scope.items() if before.get(name, before) is not value})


def _turns(run: WritingRun, limit: int, times: Any = None, in_: Any = None) -> Sequence[Any]:
    in_ = Formulas(run).contents(in_) if not isinstance(in_, list) else in_
    if isinstance(in_, Elements) and len(in_.shape) == 1:
        in_ = [in_.at(str(index)) for index in range(in_.size)]
    return control.loop_turns(limit, times, in_)


class WrittenCallback(FunctionToken):
    on_stream: str

    def as_type(self, ctype: CType) -> str | None:
        name = self.code.removeprefix("(void*)")
        return self.on_stream if "StreamCallback" in ctype.name else name if "HostFn" in ctype.name else None


def create_callback(run: WritingRun, name: Name, steps: Sequence[Step] = ()) -> None:
    listing, dialect = run.call.listing, run.call.dialect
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
        run.last_checks.append(f"{guard}CHECK(has_run({function.code}));")
    run.define(name, function)


_CHECKS = (check, check_buffer, check_graph, check_output, check_file, captured_node)
_OTHERS = (view_buffer, hold_stream, release_stream, let, skip, repeat, threads, create_callback)
WRITERS: dict[str, Handler] = {each.__name__: each for each in (*_CHECKS, *_OTHERS)}
# An op in neither is refused, since what it does beside its calls would be lost.
ONLY_CALLS = """add_edge add_node begin_capture clone_graph create_buffer create_event create_graph create_stream
destroy destroy_node end_capture instantiate launch launch_graph memcpy memset record_event remove_edge run_graph
set_params synchronize use wait_event write_buffer"""
