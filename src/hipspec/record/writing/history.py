"""The calls of a log in the order in which they returned, each with all that belongs to it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from hipspec.hip.calls.caller import SUCCESS
from hipspec.record.log import (
    Gap,
    Hang,
    KernelArguments,
    Log,
    LoggedCall,
    Members,
    Merged,
    New,
    OutArgument,
    ProcessStarted,
    Ref,
    Return,
    Snapshot,
    Stop,
    Thing,
)

MAIN_THREAD = 1


@dataclass(slots=True)
class Made:
    """A call that was made."""

    call: LoggedCall
    code: str | None = None  # None if it never returned
    results: dict[str, Any] = field(default_factory=dict)
    unchanged: Sequence[str] = ()
    contents: list[Snapshot] = field(default_factory=list)

    @property
    def succeeded(self) -> bool:
        return self.code == SUCCESS

    @property
    def created(self) -> Thing | None:
        return next((each.thing for each in self.results.values() if isinstance(each, New)), None)


class History:
    def __init__(self, log: Log) -> None:
        self.content = log.content
        self.calls: list[Made] = []
        self.gaps: dict[str, None] = {}
        self.likely_gaps: dict[str, None] = {}
        self.has_hung = self.is_cut = False
        self.started = ProcessStarted(None, "", {})
        self._wholes: dict[Thing, Thing] = {}
        made: dict[int, Made] = {}
        early: dict[int, list[Snapshot]] = {}  # the host's writes are told before their call
        last: list[Made] = []
        for event in log.events:
            match event:
                case LoggedCall():
                    made[event.number] = Made(event, contents=early.pop(event.number, []))
                case Return(number, code, results, unchanged):
                    made[number].code, made[number].results, made[number].unchanged = code, results, unchanged
                    self.calls.append(made[number])
                case Snapshot(number):
                    (made[number].contents if number in made else early.setdefault(number, [])).append(event)
                case Merged(part, whole):
                    self._wholes[part] = whole
                case Gap(what, is_certain):
                    (self.gaps if is_certain else self.likely_gaps)[what] = None
                case Stop(why):
                    self.gaps[why], self.is_cut, made = None, True, {}
                case Hang(number):
                    self.has_hung, last = True, [made[number]]
                case ProcessStarted():
                    self.started = event
        unfinished = [each for each in made.values() if each.code is None]
        self.calls += last or unfinished[-1:]
        if len(unfinished) > 1:
            self.gaps["the calls that other threads were in when the program ended"] = None

    @property
    def unfinished(self) -> Made | None:
        return self.calls[-1] if self.calls and self.calls[-1].code is None else None

    def whole(self, thing: Thing) -> Thing:
        """Gives the buffer that a piece of pageable memory has become part of."""
        parts = []
        while thing in self._wholes:
            parts.append(thing)
            thing = self._wholes[thing]
        self._wholes |= dict.fromkeys(parts, thing)
        return thing


def leaves(tree: Any) -> Iterator[Any]:
    """Gives all that a call's arguments or results hold. A kernel's arguments come both whole and one by one."""
    kind = type(tree)
    if kind is dict or kind is list:
        for item in tree.values() if kind is dict else tree:
            if type(item) not in (int, str):
                yield from leaves(item)
    elif kind is OutArgument:
        yield from leaves(tree.init)
    elif kind is Members:
        yield from (ref for _, ref in tree.pointers)
    else:
        yield tree
        if kind is KernelArguments:
            yield tree.kernel
            yield from leaves(tree.values)


def refs(tree: Any) -> list[Ref]:
    return [each for each in leaves(tree) if type(each) is Ref]
