"""Puts a case together."""

import re
import textwrap
from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from typing import Any

from hipspec.fuzz.shrink.drafts import op_of, render, walk
from hipspec.record.log import Thing
from hipspec.record.writing import threads
from hipspec.record.writing.buffers import Buffers
from hipspec.record.writing.data import SideFiles
from hipspec.record.writing.formulas import Step
from hipspec.record.writing.history import History
from hipspec.record.writing.loops import Shapes
from hipspec.record.writing.names import Names
from hipspec.record.writing.results import SAME_DEVICE, is_reserved
from hipspec.record.writing.source import ProgramSource
from hipspec.record.writing.steps import Steps
from hipspec.reports.text import one_line

FIRST_LINE = "# Written by hipspec record, which may replace this file while it has this line.\n"
MAX_VALUES = 60_000  # with their keys and texts, that stays within a case's limit
_MOST_DECLARED = 12
_SLOW_TO_INDENT = 10_000
_STEMS = {"device": "data", "exec": "runnable"}
_SET_UP = re.compile(r"create_|check$|hipGetDevice(Count|Properties)?$|hipDeviceGet(Attribute|Name)?$|hip\w+Version$")


@dataclass(frozen=True)
class Style:
    """How closely the case follows the program. The closer, the harder it is to read."""

    from_source: bool
    is_literal: bool = False  # no op makes a call that the program did not make


class RecordedCase:
    def __init__(self, history: History, source: ProgramSource | None, style: Style, folder: str) -> None:
        self.style, self.files = style, SideFiles(folder)
        self._history, self._source = history, source
        self._buffers = Buffers(history, style.is_literal, cache(source.parameters) if source else lambda name: [])
        steps = Steps(history, self._buffers, self.files, style.is_literal)
        self.gaps = history.gaps | steps.values.gaps
        self.remarks = list(steps.remarks)
        self.is_cut = history.is_cut
        self._given = self._names_in_source()
        shapes = Shapes(self._stem)
        items = threads.arrange(steps.taken, shapes, self.gaps, style.is_literal)
        self.steps = self._within_limit(Names(shapes, steps.results.words).steps(items))
        self.depends_on_the_machine = steps.results.depend_on_the_machine
        if steps.results.unchecked:
            functions = ", ".join(steps.results.unchecked)
            self.remarks.append(
                f"Times, ids, versions and whole descriptions of a device are not checked: {functions}."
            )
        if self.depends_on_the_machine:
            self.remarks.append("What a query says about the device is checked only on the same kind of device.")
        if style.is_literal:
            self.remarks.append(
                "It did not reproduce the program with poison in new buffers and results, so a check may hold memory "
                "that was never written."
            )
        self.has_kernels = bool(steps.values.symbols)
        self._kernels: dict[str, Any] = {}
        if self.has_kernels and source and style.from_source:
            self._kernels["source"] = source.device_code(lowered for lowered, _ in steps.values.symbols)
        elif self.has_kernels:
            self.remarks += ["The kernels did not do the same when compiled alone, so they are kept as code."] * bool(
                source
            )
            images = dict.fromkeys(image for _, image in steps.values.symbols)
            self._kernels["kernels"] = [self.files.add("kernels", ".co", history.content(each)) for each in images]
        self._body = _with_buffers(self.steps)
        self._text: str | None = None

    def text(self, comments: list[str], settings: dict[str, Any], machine: str) -> str:
        if self._text is None:
            draft = settings | self._kernels | self._body
            draft |= {"let": {SAME_DEVICE: machine}} if self.depends_on_the_machine else {}
            if "source" not in draft:
                draft.pop("compiler", None)
            self._text = render(draft, readable=sum(1 for _ in walk(draft)) < _SLOW_TO_INDENT)
        lines = (textwrap.fill(one_line(each), 120, initial_indent="# ", subsequent_indent="#   ") for each in comments)
        return FIRST_LINE + "".join(f"{line}\n" for line in lines) + self._text

    def _within_limit(self, steps: list[Step]) -> list[Step]:
        size = 0
        for count, step in enumerate(steps):
            size += sum(1 + len(value) // 64 if isinstance(value, str) else 1 for _, value in walk(step))
            if size > MAX_VALUES and count:
                self.gaps[f"all after step {count} of {len(steps)}, since a case cannot be longer"] = None
                self.is_cut = True
                return steps[:count]
        return steps

    def _names_in_source(self) -> dict[Thing, str]:
        """A name is trusted if the function is called once for each place where it stands, or stands in only one."""
        made: dict[str, list[Thing | None]] = defaultdict(list)
        for each in self._history.calls:
            made[each.call.function].append(each.created)
        given: dict[Thing, str] = {}
        for function, things in made.items():
            names = self._source.receivers(function) if self._source and any(things) else []
            if len(names) in (1, len(things)):
                given |= {thing: names[index % len(names)] for index, thing in enumerate(things) if thing}
        return given

    def _stem(self, thing: Thing) -> str:
        stem = self._given.get(thing) or self._buffers.parameters.get(thing)
        if not stem and thing.kind == "host" and (partner := self._buffers.partner(thing)):
            theirs = self._given.get(partner) or self._buffers.parameters.get(partner)
            stem = theirs and "host_" + re.sub(r"^(d|dev|device)_|_(d|dev|device)$", "", theirs)
        is_usable = stem and not is_reserved(stem) and not stem.startswith(("hip", "_"))
        return stem if stem and is_usable else _STEMS.get(thing.kind, thing.kind)


def _with_buffers(steps: list[Step]) -> dict[str, Any]:
    """Declares the buffers that are made before any work, and pageable ones if they are few."""
    made = [step["create_buffer"] for step in steps if "create_buffer" in step]
    buffers, rest, is_setting_up = {}, [], True
    for step in steps:
        given = step.get("create_buffer")
        is_setting_up = is_setting_up and bool(_SET_UP.match(op_of(step))) and "expect_error" not in step
        is_free = given and given["memory"] == "host" and len(made) <= _MOST_DECLARED
        if given and given["name"].isidentifier() and (is_setting_up or is_free) and step is not steps[-1]:
            buffers[given["name"]] = {key: value for key, value in given.items() if key != "name"}
        else:
            rest.append(step)
    return ({"buffers": buffers} if buffers else {}) | {"steps": rest}
