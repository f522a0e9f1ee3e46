"""A call layer that writes each call down instead of making it."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from hipspec.executor.run import ANY_ERROR
from hipspec.export.arguments import Arguments
from hipspec.export.dialects import Hip
from hipspec.export.listing import Listing
from hipspec.export.symbols import TEXT, VOID_POINTER, Symbol, Token, restored
from hipspec.expressions.values import Constant
from hipspec.hip import catalogue
from hipspec.hip.calls.arguments import Memory, Name
from hipspec.hip.calls.caller import RETURN, SUCCESS, Caller, CallRecord, Library
from hipspec.hip.calls.labels import Labels
from hipspec.hip.calls.resources import Effects, effects_of
from hipspec.hip.calls.unpacking import is_character
from hipspec.hip.catalogue.model import Pointer, Record

# The headers overload these with templates, which would take a pointer of any other type for the kernel or symbol.
_OVERLOADED = re.compile("Symbol|Occupancy|Func|Launch.*Kernel")


class _NoLabels(Labels):
    """Labels are for reports, and would ask for sizes known only at run time."""

    def name(self, value: object, name: Name | str) -> None:
        pass


class Writer(Caller):
    def __init__(self, listing: Listing, dialect: Hip) -> None:
        super().__init__(Library(dialect))  # type: ignore[arg-type]
        self.labels = _NoLabels()
        self.listing = listing
        self.dialect = dialect
        self.topic = ""  # what the step is about, to name variables by
        self.certain = True  # that the program gets here
        self.unreleased: list[str] = []  # what may or may not exist at the end
        self._asked: dict[tuple[str, str], Any] = {}
        self._expected: Sequence[str] = (SUCCESS,)

    def __call__(self, function: str, /, **arguments: object) -> Any:
        spelt, nulls = self.dialect.function(function)
        writing = Arguments(self.listing, self.dialect, self.topic)
        codes = []
        for each in spelt.parameters:
            code = writing.code(each.type, arguments[each.name], each.name)
            exact = each.type.name == "const void*" and _OVERLOADED.search(function) and each.name != "src"
            codes.append(
                f"(const void*){code.removeprefix('(void*)')}" if exact and not code.startswith("(const") else code
            )
        for position in nulls:
            codes.insert(position, "nullptr")
        text = f"{spelt.name}({', '.join(codes)})"
        results = [value for _, value in writing.results]
        self.last = call = CallRecord(function, arguments, {})
        declared = catalogue.functions[function].result
        if declared and declared.name == "hipError_t":
            self.listing.add(f"{'OK' if self._expected == (SUCCESS,) else 'TRY'}({text});")
            self._track(effects_of(function), arguments, [arguments[each.name] for each in spelt.parameters], results)
        elif result := spelt.result:
            if isinstance(result, Pointer) and result.target and is_character(result.target):
                result, text = TEXT, f"non_null({text})"
            results.append(self.listing.keep("returned", result, f"collected({text}, __LINE__)"))
            call.results[RETURN] = results[-1]
        else:
            self.listing.add(f"collected(({text}, 0), __LINE__);")
        for out, value in writing.results:
            if out.out:
                self.define(out.out, value)
        return results[0] if len(results) == 1 else results

    def in_order(self, function: str, *arguments: object) -> Any:
        names = (parameter.name for parameter in catalogue.functions[function].parameters)
        return self(function, **dict(zip(names, arguments, strict=True)))

    def asked_first(self, topic: str, function: str, *arguments: object) -> Any:
        """Gives the result of a call that is made once, before the first step."""
        if (topic, function) not in self._asked:
            listing, call = self.listing, Writer(self.listing, self.dialect)
            call.topic, storage, listing.storage = topic, listing.storage, ""
            with listing.aside() as lines:
                self._asked[topic, function] = call.in_order(function, *arguments)
            listing.storage = storage
            listing.prologue += lines
        return self._asked[topic, function]

    def constant(self, name: str) -> int:
        return Constant(self.dialect.constant(name), name)

    @contextmanager
    def expecting(self, codes: Sequence[str]) -> Iterator[None]:
        """As in a run, a step ends at its first error, and that is the code that is judged."""
        outer, self._expected = self._expected, tuple(codes)
        with self.listing.aside() as lines:
            yield
        self._expected = outer
        tried = [line for line in lines if line.startswith("TRY(")]
        if not tried:
            self.listing.lines += lines
            return
        known = [code for code in codes if code == ANY_ERROR or code in self.dialect.api.constants]
        names = ", ".join("ANY_ERROR" if code == ANY_ERROR else self.dialect.constant_name(code) for code in known)
        if tried == lines[-1:]:
            self.listing.lines += [*lines[:-1], f"EXPECT({lines[-1][4:-2]}, {names});"]
        else:
            attempt = self.listing.name("attempt")
            self.listing.block(f"auto {attempt} = []", [*lines, "return 0;"], "};")
            self.listing.add(f"EXPECT({attempt}(), {names});")

    @contextmanager
    def conditionally(self, condition: str) -> Iterator[None]:
        certain, self.certain = self.certain, False
        with self.listing.aside() as lines:
            yield
        self.certain = certain
        if lines:
            self.listing.block(f"if ({condition})", lines)

    def _track(self, effects: Effects, arguments: dict[str, Any], given: list[Any], results: list[Any]) -> None:
        """The teardown releases only what is sure to exist, since a second release would be a failure of its own."""
        resources = self.resources
        packed = [_number(value) for value in given]
        if SUCCESS not in self._expected:
            resources.failed(effects, packed, self._expected[0])
            return
        made = effects.made(results)
        if isinstance(made, Symbol) and isinstance(made.ctype, Record) and effects.destroyer:
            made = Token(f"{made.code}.ptr", VOID_POINTER, made.blank)
        if effects.name == "hipStreamEndCapture":
            made = resources.borrowed.get(packed[0]) or made
        before = dict(resources.live)
        resources.succeeded(effects, arguments, packed, made)
        is_sure = self.certain and self._expected == (SUCCESS,)
        doubtful = [] if is_sure else sorted(resources.live.keys() ^ before.keys())
        if effects.destroys and packed[0] not in resources.destroyers and packed[0]:  # any of its kind may be meant
            kind = "hipFree" if effects.name == "hipFreeAsync" else effects.name
            doubtful += [handle for handle, destroyer in resources.live.items() if destroyer == kind]
        for handle in doubtful:
            resources.live.pop(handle, None)
            self.unreleased.append(getattr(restored(handle), "code", str(handle)))


def _number(value: object) -> Any:
    return value.address if isinstance(value, Memory) else value if isinstance(value, int) else None
