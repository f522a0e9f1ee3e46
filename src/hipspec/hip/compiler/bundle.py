"""Clang's offload bundle: one file with a code object for each architecture."""

import ctypes
import re
import struct
import sys
import zlib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace

from hipspec.hip.compiler.binary import Binary
from hipspec.hip.compiler.diagnostics import CompileError

MAGIC = b"__CLANG_OFFLOAD_BUNDLE__"
_ALIGNMENT = 4096  # also how much of a bundle the runtime reads to find its entries
_COMPRESSED, _ZSTD, _ELF = b"CCOB", b"\x28\xb5\x2f\xfd", b"\x7fELF"
_FIRST_BLOCKS = 1 << 20  # of compressed data, which hold the entries
# By version: the whole size, which the first lacks, and the size after decompression, between the magic and a hash.
_COMPRESSED_HEADERS = {1: struct.Struct("<8xI8x"), 2: struct.Struct("<8xII8x"), 3: struct.Struct("<8xQQ8x")}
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


def targets(read: Callable[[int], bytes]) -> set[str]:
    """Gives a bundle's architectures from its start alone. `read` gives so many of its first bytes."""
    start = read(_ALIGNMENT)
    if start.startswith(_COMPRESSED):
        start = decompressed(read(_FIRST_BLOCKS), _ALIGNMENT)
    # Each name follows its length, and nothing marks its end.
    entries = re.finditer(rb"(.)\0{7}(?=hip(?:v4)?-)", start, re.DOTALL)
    return {architecture(start[entry.end() :][: ord(entry[1])].decode(errors="replace")) for entry in entries}


def decompressed(image: bytes, limit: int = sys.maxsize) -> bytes:
    """Gives at most `limit` bytes of a compressed bundle, and anything else as it is."""
    if not image.startswith(_COMPRESSED):
        return image
    header = _COMPRESSED_HEADERS.get(image[4], _COMPRESSED_HEADERS[3])
    data, size = image[header.size :], min(header.unpack_from(image)[-1], limit)
    if not data.startswith(_ZSTD):
        return zlib.decompressobj().decompress(data, size)
    zstd = ctypes.CDLL("libzstd.so.1")  # the runtime's comgr needs that library too
    zstd.ZSTD_createDStream.restype = ctypes.c_void_p
    stream = ctypes.c_void_p(zstd.ZSTD_createDStream())
    plain, packed = ctypes.create_string_buffer(size), ctypes.create_string_buffer(data)
    buffers = ((ctypes.c_size_t * 3)(ctypes.addressof(each), len(each), 0) for each in (plain, packed))
    zstd.ZSTD_decompressStream(stream, *buffers)
    zstd.ZSTD_freeDStream(stream)
    return plain.raw


def read_whole(read: Callable[[int], bytes]) -> bytes:
    """Gives a code object or bundle whose length is not known, or nothing. `read` gives so many of its first bytes."""
    start = read(_ALIGNMENT).ljust(_ALIGNMENT, b"\0")
    if start.startswith(_ELF):
        table, entry_size, count = struct.unpack_from("<40xQ10xHH", start)
        return read(table + entry_size * count)
    if start.startswith(_COMPRESSED) and start[4] in (2, 3):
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
