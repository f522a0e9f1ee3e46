"""Writes each call as steps: the host's writes, the call, and the checks of what came back."""

from typing import Any, NamedTuple

from hipspec.hip import catalogue
from hipspec.hip.calls.caller import SUCCESS
from hipspec.record.log import Ref
from hipspec.record.writing.buffers import Buffers
from hipspec.record.writing.data import SideFiles
from hipspec.record.writing.formulas import Step
from hipspec.record.writing.history import History, Made
from hipspec.record.writing.results import Results
from hipspec.record.writing.short_ops import ShortOps
from hipspec.record.writing.values import Values

_MOST_MOVED = 64
_NOT_READY = "hipErrorNotReady"
_QUERIES = ("hipStreamQuery", "hipEventQuery")
_GIVE_TEXT = ("hipGetErrorString", "hipGetErrorName")


class Taken(NamedTuple):
    """A step, with the call that it belongs to."""

    made: Made
    step: Step


class Steps:
    def __init__(self, history: History, buffers: Buffers, files: SideFiles, is_literal: bool) -> None:
        self.taken: list[Taken] = []
        self.remarks: dict[str, None] = {}
        self.values = Values(history, buffers, files, self._add)
        self.results = Results(self.values, is_literal)
        self._buffers = buffers
        graphs = sum(
            _gives_a_graph(made)
            for made in history.calls
            if "raph" in made.call.function or "Cap" in made.call.function
        )
        self._short = ShortOps(self.values, has_one_graph=graphs == 1)
        reports_errors = any(made.call.function not in _GIVE_TEXT for made in history.calls)
        for made in history.calls:
            self._made = made
            if made.call.function.startswith("hiprtc"):
                self.values.gaps["the calls of hiprtc, in whose place the case has the code that they built"] = None
            elif reports_errors and made.call.function in _GIVE_TEXT:
                self.remarks[f"{made.call.function} only gives the text for a message, and is left out."] = None
            else:
                self._write(made)
        for made, step in self.taken:
            if made.code == _NOT_READY and "expect_error" in step:
                self.values.gaps[f"that {made.call.function} finds work unfinished, which depends on timing"] = None

    def _add(self, step: Step) -> None:
        self.taken.append(Taken(self._made, step))

    def _write(self, made: Made) -> None:
        call, values = made.call, self.values
        staged = self._buffers.staged.get(call.number)
        around = [each for each in made.contents if each is not staged]
        for contents in around:
            if not contents.is_result and (made.code in (SUCCESS, _NOT_READY, None)):
                values.state(contents)
        if staged:
            is_result = call.arguments["kind"] == "hipMemcpyDeviceToHost"
            buffer = call.arguments["src" if is_result else "dst"].thing
            if call.is_busy:  # the copy waits for that work
                values.untouched.pop(buffer, None)
            values.fill_or_check(buffer, staged.data, self._buffers.dtype(buffer), is_result)
        elif made.created and self._buffers.is_buffer(made.created):
            self._short.step(made)
            self._add(values.create_buffer(made.created))
        elif call.function.removesuffix("_spt") in _QUERIES and (
            made.code == _NOT_READY or (made.succeeded and call.is_busy)
        ):
            self._poll(made)
        else:
            self._call(made)
        for contents in around:
            if contents.is_result:
                values.state(contents)

    def _call(self, made: Made) -> None:
        codes: Any = [_NOT_READY, SUCCESS] if made.code == _NOT_READY else made.code
        expected = (
            {}
            if made.code in (SUCCESS, None)
            else {"expect_error": codes if made.code in catalogue.error_codes else "any"}
        )
        if step := self._short.step(made):
            self._add(step | expected)
            if "synchronize" in step and made.succeeded:
                self._check_after_the_wait()
            return
        outputs = self.results.outputs(made)
        given = {name: outputs.get(name) or self.values.argument(each) for name, each in made.call.arguments.items()}
        self._add({made.call.function: given | outputs, **expected})
        for check in self.results.checks(made, outputs) if made.results else ():
            self._add(check)

    def _check_after_the_wait(self) -> None:
        """A copy to pageable memory has ended when its call returns, but a program that waits does not rely on that."""
        place, thread = len(self.taken) - 1, self._made.call.thread
        for made, step in reversed(self.taken[-_MOST_MOVED:-1]):
            is_check = "check_buffer" in step or "view_buffer" in step
            if not (is_check and made.call.thread == thread and "Async" in made.call.function):
                break
            place -= 1
        self.taken.insert(place, self.taken.pop())

    def _poll(self, made: Made) -> None:
        """How often a program asks before the work has finished differs from run to run."""
        while self.taken and (last := self.taken[-1].made).code == _NOT_READY and last.call[1:4] == made.call[1:4]:
            if "expect_error" not in self.taken[-1].step:
                break
            self.taken.pop()
        if made.succeeded:
            [what] = made.call.arguments.values()
            is_own = type(what) is not Ref and made.call.function.endswith("_spt")
            self._add({"synchronize": "hipStreamPerThread" if is_own else self.values.argument(what)})
            self.remarks["Where a query found work finished, the case first waits for that work."] = None
        self._call(made)


def _gives_a_graph(made: Made) -> bool:
    return any(each.type.name == "hipGraph_t*" for each in catalogue.functions[made.call.function].parameters)
