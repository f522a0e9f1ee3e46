"""Chooses what each piece of memory is in a case: a typed buffer, a bare address, or nothing at all."""

from collections import Counter, defaultdict
from collections.abc import Callable

import numpy as np

from hipspec.record.log import DeviceSymbol, KernelArguments, Ref, Snapshot, Thing
from hipspec.record.writing.data import guess_dtype
from hipspec.record.writing.history import MAIN_THREAD, History, Made, leaves, refs

MEMORIES = ("device", "host", "pinned", "managed")
_LARGEST_FILLED = 1 << 30
_AS_A_BUFFER = {"hipMalloc": None, "hipHostMalloc": "hipHostMallocDefault", "hipMallocManaged": "hipMemAttachGlobal"}
_LETTERS = {"signed": "int", "unsigned": "uint", "bool": "uint", "float": "float"}


class Buffers:
    def __init__(self, history: History, is_literal: bool, parameters_of: Callable[[str], list[str]]) -> None:
        self._history = history
        self._dtypes: dict[Thing, str] = {}
        self._partners: dict[Thing, list[Thing]] = defaultdict(list)  # in copies
        self.parameters: dict[Thing, str] = {}  # the name under which a kernel first took each
        self.lowered_names: set[str] = set()
        self._uses: Counter[Thing] = Counter()
        for made in history.calls:
            self._look_at(made, parameters_of)
        self._spread()
        self._guess()
        self._spread()
        self._allocated = {made.created for made in history.calls if self._suits_create_buffer(made, is_literal)}
        self.staged = {} if is_literal else self._find_staged()
        """By call: the data of a whole copy that needs no buffer on the host."""

    def is_buffer(self, thing: Thing) -> bool:
        return thing.kind == "host" or thing in self._allocated

    def dtype(self, thing: Thing) -> np.dtype[np.generic]:
        dtype = np.dtype(self._dtypes.get(thing, "uint8"))
        return np.dtype(np.uint8) if thing.size % dtype.itemsize else dtype

    def partner(self, thing: Thing) -> Thing | None:
        return next((each for each in self._partners.get(thing, ()) if each.kind != thing.kind), None)

    def _look_at(self, made: Made, parameters_of: Callable[[str], list[str]]) -> None:
        whole, memory = self._history.whole, []
        for leaf in leaves([made.call.arguments, made.results]):
            if type(leaf) is Ref and leaf.thing.kind in MEMORIES:
                memory.append(whole(leaf.thing))
            elif type(leaf) is DeviceSymbol:
                self.lowered_names.add(leaf.lowered)
            elif type(leaf) is KernelArguments and leaf.kernel.signature:
                names = parameters_of(leaf.kernel.lowered)
                for index, (value, declared) in enumerate(
                    zip(leaf.values, leaf.kernel.signature.parameters, strict=True)
                ):
                    if type(value) is Ref and declared.element_kind and declared.element_size:
                        dtype = f"{_LETTERS[declared.element_kind]}{8 * declared.element_size}"
                        self._dtypes.setdefault(whole(value.thing), dtype)
                    if type(value) is Ref and len(names) == len(leaf.values):
                        self.parameters.setdefault(whole(value.thing), names[index])
        self._uses.update(memory)
        for contents in made.contents:
            self._uses.update(whole(ref.thing) for _, ref in contents.data.pointers)
            if contents.data.pointers and contents.data.size == whole(contents.thing).size:
                self._dtypes[whole(contents.thing)] = "uint64"
        if "Memcpy" in made.call.function and len(memory) == 2 and memory[1] not in self._partners[memory[0]]:
            self._partners[memory[0]].append(memory[1])
            self._partners[memory[1]].append(memory[0])

    def _spread(self) -> None:
        """A copy has the same type on both sides."""
        typed = list(self._dtypes)
        for thing in typed:
            for other in self._partners.get(thing, ()):
                if other not in self._dtypes:
                    self._dtypes[other] = self._dtypes[thing]
                    typed.append(other)

    def _guess(self) -> None:
        every = [contents for made in self._history.calls for contents in made.contents]
        for needs_values in (True, False):  # zeros fit any type
            for contents in every:
                thing, content = self._history.whole(contents.thing), self._history.content(contents.data)
                if thing not in self._dtypes and (not needs_values or any(content[:256])):
                    self._dtypes[thing] = guess_dtype(content, thing.size)

    def _suits_create_buffer(self, made: Made, is_literal: bool) -> bool:
        """That op fills device memory and waits for the null stream, which must not order any work of the program."""
        call, thing = made.call, made.created
        if call.function not in _AS_A_BUFFER or call.arguments.get("flags") != _AS_A_BUFFER[call.function]:
            return False
        if thing is None or not 0 < call.arguments["size"] <= _LARGEST_FILLED:
            return False
        is_alone = call.thread == MAIN_THREAD and not call.is_busy
        return thing.kind != "device" or (is_alone and not is_literal and self._uses[thing] > 0)

    def _find_staged(self) -> dict[int, Snapshot]:
        """`write_buffer` and `check_buffer` make the same blocking copy as the program."""
        whole = self._history.whole
        held: dict[Thing, Snapshot] = {}
        copies: dict[Thing, dict[int, Snapshot]] = defaultdict(dict)
        for made in self._history.calls:
            held |= {whole(contents.thing): contents for contents in made.contents}
            given = made.call.arguments
            if made.call.function != "hipMemcpy" or not made.succeeded or len(sides := refs(given)) != 2:
                continue
            is_upload = given["kind"] == "hipMemcpyHostToDevice"
            device, host = sides if is_upload else reversed(sides)
            contents = held.get(whole(host.thing))
            if (
                (is_upload or (given["kind"] == "hipMemcpyDeviceToHost" and contents in made.contents))
                and (device.thing.kind, host.thing.kind) == ("device", "host")
                and self.is_buffer(device.thing)
                and (device.address, given["sizeBytes"]) == (device.thing.start, device.thing.size)
                and contents
                and contents.span[:3] == (host.address, given["sizeBytes"], 1)
                and not contents.data.pointers
            ):
                copies[whole(host.thing)][made.call.number] = contents
        unneeded = (found for host, found in copies.items() if len(found) == self._uses[host])
        return {number: contents for found in unneeded for number, contents in found.items()}
