"""Turns machine code into instructions, with the disassembler in the runtime's own comgr library."""

import ctypes
import re
import struct
from dataclasses import dataclass, replace
from functools import cache

from hipspec.virtual.architectures import Architecture
from hipspec.virtual.comgr import loaded_comgr
from hipspec.virtual.faults import Unimplemented
from hipspec.virtual.isa.spellings import has_glc, usual_name

LONGEST_INSTRUCTION = 20

_TOKEN = re.compile(r"(,\s*)?((?:[^\s,\[(]|\[[^\]]*\]|\([^)]*\))+)")
_LITERAL = re.compile(r"lit(?:64)?\((\w+)\)")
_ENCODING_SUFFIX = re.compile(r"(_e32|_e64|_sdwa|_dpp)+$")
_READ = ctypes.CFUNCTYPE(ctypes.c_uint64, ctypes.c_uint64, ctypes.c_void_p, ctypes.c_uint64, ctypes.c_void_p)
_PRINT = ctypes.CFUNCTYPE(None, ctypes.c_char_p, ctypes.c_void_p)
_ANNOTATE = ctypes.CFUNCTYPE(None, ctypes.c_uint64, ctypes.c_void_p)


@dataclass(frozen=True)
class Instruction:
    """`v_add_f32_e64 v0, -v1, s2 clamp mul:2` has the name `v_add_f32`, three operands and two modifiers."""

    architecture: Architecture
    text: str
    size: int
    name: str
    operands: tuple[str, ...]
    modifiers: dict[str, str]
    immediate: int
    """The low 16 bits of the encoding, which the text gives only symbolically for some instructions."""
    partner: "Instruction | None" = None
    """The second of two that are issued together, as in `v_dual_mov_b32 v0, 0 :: v_dual_mov_b32 v1, 0`."""

    def number(self, modifier: str, default: int = 0) -> int:
        return int(self.modifiers[modifier], 0) if modifier in self.modifiers else default

    def numbers(self, modifier: str, default: int = 0) -> list[int]:
        """Gives a list such as `op_sel:[0,1]`, with an entry for every operand."""
        given = list(map(int, re.findall(r"\d+", self.modifiers[modifier]))) if modifier in self.modifiers else []
        return given + [default] * (len(self.operands) - len(given))

    def with_operands(self, *operands: str) -> "Instruction":
        return replace(self, operands=operands)


def disassemble(code: bytes, architecture: Architecture) -> Instruction:
    """Gives the first instruction in `code`."""
    text, size = _disassembler(architecture).first(code)
    (immediate,) = struct.unpack_from("<H", code)
    first, *second = (_parse(part, architecture, size, immediate) for part in text.split(" :: "))
    return replace(first, partner=second[0]) if second else first


def _parse(text: str, architecture: Architecture, size: int, immediate: int) -> Instruction:
    mnemonic, _, rest = text.partition(" ")
    tokens = _TOKEN.findall(_LITERAL.sub(r"\1", rest))
    operand_count = min(len(tokens), 1 + sum(bool(comma) for comma, _ in tokens))
    words = [word for _, word in tokens]
    modifiers = {key: value for key, _, value in (word.partition(":") for word in words[operand_count:])}
    name, operands = usual_name(_ENCODING_SUFFIX.sub("", mnemonic)), words[:operand_count]
    if has_glc(name, modifiers):
        modifiers["glc"] = ""
    if mnemonic == "v_dual_cndmask_b32":
        operands.append("vcc_lo")
    return Instruction(architecture, text, size, name, tuple(operands), modifiers, immediate)


class _Disassembler:
    def __init__(self, architecture: Architecture) -> None:
        self._comgr = loaded_comgr()
        self._code = self._text = b""
        self._callbacks = _READ(self._read), _PRINT(self._print), _ANNOTATE(lambda address, user_data: None)
        self._handle = ctypes.c_uint64()
        if self._comgr.amd_comgr_create_disassembly_info(
            f"amdgcn-amd-amdhsa--{architecture.name}".encode(), *self._callbacks, ctypes.byref(self._handle)
        ):
            raise Unimplemented(f"this runtime's comgr cannot disassemble {architecture.name}")

    def first(self, code: bytes) -> tuple[str, int]:
        self._code = code
        size = ctypes.c_uint64()
        if self._comgr.amd_comgr_disassemble_instruction(self._handle, ctypes.c_uint64(0), None, ctypes.byref(size)):
            raise Unimplemented(f"the virtual GPU cannot decode the instruction {code[:8].hex(' ', 4)}")
        return self._text.decode().strip(), size.value

    def _read(self, start: int, destination: int, size: int, user_data: int) -> int:
        chunk = self._code[start : start + size]
        ctypes.memmove(destination, chunk, len(chunk))
        return len(chunk)

    def _print(self, text: bytes, user_data: int) -> None:
        self._text = text


_disassembler = cache(_Disassembler)
