"""Clang's offload bundle: one file with a code object for each architecture."""

import ctypes
import re
import struct
import zlib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace

from hipspec.hip.compiler.binary import Binary
from hipspec.hip.compiler.diagnostics import CompileError

MAGIC = b"__CLANG_OFFLOAD_BUNDLE__"
_ALIGNMENT = 4096  # also how much of a bundle the runtime reads to find its entries
_COMPRESSED, _ZSTD, _ELF = b"CCOB", b"\x28\xb5\x2f\xfd", b"\x7fELF"
# By version: the whole size and the size after decompression, between the magic and a hash.
_COMPRESSED_HEADERS = {2: struct.Struct("<8xII8x"), 3: struct.Struct("<8xQQ8x")}
_GENERIC = {"gfx9-4-generic": "gfx94", "gfx10-3-generic": "gfx103", "gfx11-generic": "gfx11", "gfx12-generic": "gfx12"}


def offload_bundle(images: Mapping[str, bytes]) -> bytes:
    """Packs the code objects, given by architecture, after the empty host entry that every bundle has."""
    entries = {"host-x86_64-unknown-linux-gnu-": b""}
    entries |= {f"hipv4-amdgcn-amd-amdhsa--{arch}": image for arch, image in images.items()}
    header, body = MAGIC + struct.pack("<Q", len(entries)), b""
    for target, image in entries.items():
        body += bytes(-len(body) % _ALIGNMENT)
        header += struct.pack("<QQQ", _ALIGNMENT + len(body), len(image), len(target)) + target.encode()
        body += image
    return header.ljust(_ALIGNMENT, b"\0") + body


def code_objects(image: bytes) -> dict[str, bytes]:
    """Gives the code objects of a bundle by architecture, and none for anything else."""
    return {architecture(name): image[start:end] for name, start, end in _entries(image) if "amdhsa" in name}


def architecture(target: str) -> str:
    return re.sub(r".*amdhsa-+", "", target).partition(":")[0]


def runs_on(target: str, arch: str) -> bool:
    arch = arch.partition(":")[0]
    return arch.startswith(_GENERIC[target]) if target in _GENERIC else arch == target


def decompressed(image: bytes) -> bytes:
    if not image.startswith(_COMPRESSED):
        return image
    header = _COMPRESSED_HEADERS[image[4]]
    end, size = header.unpack_from(image)
    data = image[header.size : end]
    if not data.startswith(_ZSTD):
        return zlib.decompress(data)
    whole = ctypes.create_string_buffer(size)
    decompress = ctypes.CDLL("libzstd.so.1").ZSTD_decompress  # the runtime's comgr needs that library too
    decompress(whole, ctypes.c_size_t(size), data, ctypes.c_size_t(len(data)))
    return whole.raw


def read_whole(read: Callable[[int], bytes]) -> bytes:
    """Gives a code object or bundle whose length is not known, or nothing. `read` gives so many of its first bytes."""
    start = read(_ALIGNMENT).ljust(_ALIGNMENT, b"\0")
    if start.startswith(_ELF):
        table, entry_size, count = struct.unpack_from("<40xQ10xHH", start)
        return read(table + entry_size * count)
    if start.startswith(_COMPRESSED) and start[4] in _COMPRESSED_HEADERS:
        return decompressed(read(_COMPRESSED_HEADERS[start[4]].unpack_from(start)[0]))
    return read(max((end for _, _, end in _entries(start)), default=0))


def _entries(image: bytes) -> Iterator[tuple[str, int, int]]:
    place = len(MAGIC) + 8
    for _ in range(struct.unpack_from("<Q", image, len(MAGIC))[0] if image.startswith(MAGIC) else 0):
        start, size, length = struct.unpack_from("<QQQ", image, place)
        place += 24 + length
        yield image[place - length : place].decode(errors="replace"), start, start + size


def combine(binaries: Mapping[str, Binary]) -> Binary:
    """Makes one binary for all the architectures. A single code object stays as it is."""
    (first_arch, first), *others = binaries.items()
    if not others:
        return first
    for arch, other in others:
        ours, theirs = {**first.kernels, **first.variables}, {**other.kernels, **other.variables}
        if name := next((name for name in ours if ours[name] != theirs[name]), None):
            raise CompileError(f"'{name}' has one type on {first_arch} and another on {arch}, and both GPUs are in use")
    return replace(
        first,
        key=" ".join(binary.key for binary in binaries.values()),
        image=offload_bundle({arch: binary.image for arch, binary in binaries.items()}),
        cached_file=None,
        has_state=any(binary.has_state for binary in binaries.values()),
    )
