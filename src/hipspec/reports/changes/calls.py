"""Finds the first call in which two traces differ, leaving out what differs between any two runs."""

import re
from collections import defaultdict
from itertools import zip_longest
from typing import NamedTuple

from hipspec.results import Call, Result

ADDRESS = re.compile(r"0x[0-9a-f]{9,}")
_UNNAMED = re.compile(rf"{ADDRESS.pattern}|#\d+")  # threads number their handles in any order
_NAME = re.compile(r"(?!hip|HIP_|nullptr$)[A-Za-z_][\w\[\]]*")
# Times, free memory, the handles by which other processes are reached, ids that count up over a process's life, what
# the compiler writes, which names its temporary files, and a union whose other members hold any bytes of the stack.
_CHANCE_RESULTS = {"ms", "free", "pId", "id_out", "streamId", "ctxId"}
_CHANCE_FUNCTIONS = re.compile(
    r"hipIpcGet|hipMem\w*Export|hipMemGetHandle|hiprtc(GetProgramLog|GetBitcode|GetCode|Link)|hip\w*ResourceDesc"
)
_CHANCE_ATTRIBUTE = "HIP_POINTER_ATTRIBUTE_BUFFER_ID"
_QUERIES = ("hipEventQuery", "hipStreamQuery", "hipStreamQuery_spt")


class Difference(NamedTuple):
    """One of the calls is None if its trace has ended."""

    old: Call | None
    new: Call | None

    @property
    def call(self) -> Call:
        call = self.new or self.old
        assert call
        return call

    def changed_results(self) -> list[str]:
        """Picks out the fields that differ, since a struct can have a hundred."""
        if not (self.old and self.new and (self.old.function, self.old.code) == (self.new.function, self.new.code)):
            return []
        old, new = (", ".join(f"{name}={text}" for name, text in _results(call)).split(", ") for call in self if call)
        return [
            f"{before.rstrip('}')} -> {after.rstrip('}')}"
            for before, after in zip(old, new, strict=False)
            if before != after
        ]


def first_difference(old: Result, new: Result) -> Difference | None:
    if not (old.trace and new.trace):
        return None
    knows_threads = all(any(call.file for call in result.trace) for result in (old, new))
    # What a known bug leaves in a result may be any bytes of the heap.
    with_results = not (old.symptom and new.symptom)
    before, after = _by_thread(old, knows_threads), _by_thread(new, knows_threads)
    # One thread's failure cuts the others short, at no certain point.
    pairs = zip_longest if with_results else zip
    for thread in sorted(before | after):
        for pair in pairs(before[thread], after[thread]):
            if not _are_equal(*pair) and _outcome(pair[0], with_results) != _outcome(pair[1], with_results):
                return None if not knows_threads and _only_reordered(before[""], after[""]) else Difference(*pair)
    return None


def _by_thread(result: Result, knows_threads: bool) -> dict[str, list[Call]]:
    threads = defaultdict(list)
    for call in result.trace:
        if call.line and not call.teardown:  # older result files tell teardown only by its lack of a line
            threads[call.thread if knows_threads else ""].append(call)
    return threads


def _only_reordered(old: list[Call], new: list[Call]) -> bool:
    return sorted(repr(_outcome(call, True)) for call in old) == sorted(repr(_outcome(call, True)) for call in new)


def _are_equal(old: Call | None, new: Call | None) -> bool:
    """Most are, and this is far quicker than taking out what may differ."""
    return bool(old and new and (old.function, old.code, old.results) == (new.function, new.code, new.results))


def _outcome(call: Call | None, with_results: bool) -> object:
    if call is None:
        return None
    if call.function in _QUERIES and call.code in ("hipSuccess", "hipErrorNotReady"):
        return call.function  # a case that needs one of the two says so, and then its status changes
    return call.function, call.code, with_results and call.code == "hipSuccess" and _results(call)


def _results(call: Call) -> list[tuple[str, str]]:
    if _CHANCE_FUNCTIONS.match(call.function) or any(_CHANCE_ATTRIBUTE in text for text in call.arguments.values()):
        return []
    results = ((name, _UNNAMED.sub("#", text)) for name, text in call.results.items() if name not in _CHANCE_RESULTS)
    # An address that one thread has freed and another is given may have the name of either.
    return [(name, "#" if call.thread and _NAME.fullmatch(text) else text) for name, text in results]
