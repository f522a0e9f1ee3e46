"""Atomic operations. The lanes that meet at an address take their turns in order, as if they ran one by one."""

import ctypes
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from itertools import pairwise
from typing import Any

import numpy as np

from hipspec.virtual.isa import ieee
from hipspec.virtual.isa.disassembler import Instruction
from hipspec.virtual.isa.instructions.addressing import access, fault
from hipspec.virtual.isa.instructions.registry import BUILDERS
from hipspec.virtual.isa.instructions.transfers import write_words
from hipspec.virtual.isa.operands import dtype_of, reader, registers
from hipspec.virtual.isa.waves import Lanes, Step, Waves
from hipspec.virtual.memory import Use, gather, scatter

Update = Callable[..., Lanes]

_LOOKAHEAD = 4096
_FLOAT_DENORMALS = 0x30
_SEQUENTIALLY_CONSISTENT = 5
_FAMILIES = "global", "flat"


@dataclass(frozen=True)
class _Atomic:
    name: str
    shared_name: str
    """How the instructions for shared memory spell it, and with few exceptions all that have a type in their name."""
    type_letter: str
    update: Update
    """From the value in memory and the lane's operands to the new value."""


def _compare_and_swap(old: Lanes, new: Lanes, expected: Lanes) -> Lanes:
    return np.where(old == expected, new, old)


def _add_halves(old: Lanes, operand: Lanes) -> Lanes:
    total: Lanes = old.view(np.float16).reshape(-1, 2) + operand.view(np.float16).reshape(-1, 2)
    return total.view(np.uint32).ravel()


def _add_bfloats(old: Lanes, operand: Lanes) -> Lanes:
    low, high = (
        ieee.to_bfloat(ieee.from_bfloat(old >> shift) + ieee.from_bfloat(operand >> shift)) for shift in (0, 16)
    )
    result: Lanes = low | high << 16
    return result


_ATOMICS = [
    _Atomic("add", "add", "u", np.add),
    _Atomic("sub", "sub", "u", np.subtract),
    _Atomic("umin", "min", "u", np.minimum),
    _Atomic("umax", "max", "u", np.maximum),
    _Atomic("smin", "min", "i", np.minimum),
    _Atomic("smax", "max", "i", np.maximum),
    _Atomic("and", "and", "b", np.bitwise_and),
    _Atomic("or", "or", "b", np.bitwise_or),
    _Atomic("xor", "xor", "b", np.bitwise_xor),
    _Atomic("inc", "inc", "u", lambda old, limit: np.where(old >= limit, 0, old + 1)),
    _Atomic("dec", "dec", "u", lambda old, limit: np.where((old == 0) | (old > limit), limit, old - 1)),
    _Atomic("sub_clamp", "sub_clamp", "u", lambda old, amount: old - np.minimum(old, amount)),
    _Atomic("cond_sub", "cond_sub", "u", lambda old, amount: np.where(old >= amount, old - amount, old)),
    _Atomic("swap", "wrxchg", "b", lambda old, new: new),
    _Atomic("cmpswap", "cmpst", "b", _compare_and_swap),
    _Atomic("fadd", "add", "f", np.add),
    _Atomic("fmin", "min", "f", ieee.minimum),
    _Atomic("fmax", "max", "f", ieee.maximum),
]


def _build(atomic: _Atomic, kind: str, instruction: Instruction) -> Step:
    returns = "glc" in instruction.modifiers or "_rtn" in instruction.name
    target = access(instruction, has_result=returns)
    dtype = dtype_of(kind)
    # `ds_cmpst` names the expected value first. The others have the new one first, most in a single operand.
    firsts = [registers(text).first for text in target.data[:: -1 if "cmpst_" in instruction.name else 1]]
    if atomic.update is _compare_and_swap and len(firsts) == 1:
        firsts.append(firsts[0] + dtype.itemsize // 4)
    readers = [reader(f"v{first}", kind) for first in firsts]
    result = registers(target.result).first if returns else None
    # On this card a float atomic is done in the cache, and is lost on memory that bypasses the cache.
    needs_coarse_grain = atomic.type_letter == "f" and instruction.architecture.has_unsafe_float_atomics
    update_in = _with_denormal_rule(atomic.update, kind, instruction)

    def step(waves: Waves) -> bool:
        operands = [waves.only_active(read(waves)) for read in readers]
        if len(operands[0]) == 0:
            return False
        with waves.cohort.launch.memory.lock:
            addresses = target.resolve(waves, dtype.itemsize, Use.EXCHANGE if returns else Use.UPDATE)
            if (misaligned := addresses & (dtype.itemsize - 1) != 0).any():
                raise fault(waves, int(misaligned.argmax()), "updated", dtype.itemsize, "at a misaligned address")
            memory = waves.cohort.launch.memory
            if needs_coarse_grain and (index := memory.first_fine_grained(addresses)) is not None:
                place = f"{memory.describe(int(addresses[index]))}, which is fine-grained, with an unsafe float atomic"
                raise fault(waves, index, "updated", dtype.itemsize, place)
            found = _apply(update_in(waves.mode), addresses, operands)
        if result is None:
            return False
        write_words(waves, result, found)
        return waves.cohort.poll(waves, found)

    return step


def _with_denormal_rule(update: Update, kind: str, instruction: Instruction) -> Callable[[int], Update]:
    """Gives the update under each value of MODE, which only floats in shared memory obey."""

    def flushing(old: Lanes, operand: Lanes) -> Lanes:
        return ieee.flush(update(ieee.flush(old), ieee.flush(operand)))

    if kind == "f32" and instruction.name.startswith("ds_"):
        return lambda mode: update if mode & _FLOAT_DENORMALS else flushing
    flushes = kind == "f32" and update is np.add and instruction.architecture.has_unsafe_float_atomics
    return lambda mode: flushing if flushes else update


def _apply(update: Update, addresses: Lanes, operands: list[Lanes]) -> Lanes:
    """Returns what each lane found. It loops over the addresses or over the turns, whichever are fewer."""
    dtype = operands[0].dtype
    found = np.empty(len(addresses), dtype)
    order = addresses.argsort(kind="stable")
    ordered = addresses[order]
    bounds = np.concatenate(([0], np.flatnonzero(ordered[1:] != ordered[:-1]) + 1, [len(order)]))
    turns, ends = bounds[:-1], bounds[1:]
    if len(turns) <= (ends - turns).max():
        for start, end in pairwise(bounds.tolist()):
            lanes = order[start:end]
            found[lanes] = _apply_at(update, ordered[start : start + 1], [operand[lanes] for operand in operands])
        return found
    while len(turns):
        lanes = order[turns]
        old = found[lanes] = gather(addresses[lanes], dtype.itemsize).view(dtype)
        scatter(addresses[lanes], update(old, *[operand[lanes] for operand in operands]))
        has_more = turns + 1 < ends
        turns, ends = turns[has_more] + 1, ends[has_more]
    return found


def _apply_at(update: Update, address: Lanes, operands: list[Lanes]) -> Lanes:
    """Host threads may be at the same address (those that serve `printf` are), so this commits with a real swap."""
    dtype = operands[0].dtype
    swap = _host_compare_and_swap(dtype.itemsize)
    while True:
        initial = gather(address, dtype.itemsize).view(dtype)
        history = _history(update, initial, operands)
        final = int(ieee.bits_of(history)[-1])
        if swap(int(address[0]), initial.ctypes.data, final, _SEQUENTIALLY_CONSISTENT, _SEQUENTIALLY_CONSISTENT):
            return history[:-1]


def _history(update: Update, initial: Lanes, operands: list[Lanes]) -> Lanes:
    """Gives the value before each lane's turn, and after the last."""
    history = np.concatenate((initial, operands[0]))
    if isinstance(update, np.ufunc):
        return update.accumulate(history, dtype=history.dtype)
    turn, count = 0, len(operands[0])
    while turn < count:
        # Most turns of a contended swap change nothing, so skip to the first one that does.
        current = history[turn : turn + 1]
        outcomes = update(current, *[operand[turn : turn + _LOOKAHEAD] for operand in operands])
        changes = ieee.bits_of(outcomes) != ieee.bits_of(current)
        taken = int(changes.argmax()) + 1 if changes.any() else len(outcomes)
        history[turn + 1 : turn + 1 + taken] = outcomes[:taken]
        turn += taken
    return history


@cache
def _host_compare_and_swap(size: int) -> Callable[..., Any]:
    function = ctypes.PyDLL("libatomic.so.1")[f"__atomic_compare_exchange_{size}"]
    function.argtypes = [ctypes.c_void_p, ctypes.c_void_p, ctypes.c_uint64, ctypes.c_int, ctypes.c_int]
    function.restype = ctypes.c_bool
    return function


def _typed_names(atomic: _Atomic, kind: str) -> list[str]:
    shared_names = {atomic.shared_name, atomic.shared_name.replace("cmpst", "cmpstore")}
    name = atomic.name if "swap" in atomic.name else atomic.shared_name
    return [
        *(f"ds_{shared}{returns}_{kind}" for shared in shared_names for returns in ("", "_rtn")),
        *(f"{family}_atomic_{name}_{kind}" for family in _FAMILIES),
    ]


for _atomic in _ATOMICS:
    for _width, _suffix in (32, ""), (64, "_x2"):
        _spelt = f"{_atomic.type_letter}{_width}"
        _names = _typed_names(_atomic, _spelt) + [f"{family}_atomic_{_atomic.name}{_suffix}" for family in _FAMILIES]
        BUILDERS.update(dict.fromkeys(_names, partial(_build, _atomic, _spelt.replace("b", "u"))))

for _spelt, _update in ("f16", _add_halves), ("bf16", _add_bfloats):
    _atomic = _Atomic("pk_add", "pk_add", "f", _update)
    BUILDERS.update(dict.fromkeys(_typed_names(_atomic, _spelt), partial(_build, _atomic, "u32")))
