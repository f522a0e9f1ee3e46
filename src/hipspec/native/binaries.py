"""Reads what a program or library was built for."""

import ctypes
import re
import struct
import zlib
from pathlib import Path

from hipspec.system.elf import section

_COMPRESSED_BUNDLE, _ZSTD = b"CCOB", b"\x28\xb5\x2f\xfd"
_BUNDLE_HEADER_BYTES = 4096


def dynamic_names(file: Path) -> bytes:
    return section(file, b".dynstr")


def hip_major(names: bytes) -> int | None:
    found = re.search(rb"lib(?:amdhip64|hiprtc)\.so\.(\d+)", names)
    return int(found[1]) if found else None


def system_versions(file: Path) -> set[bytes]:
    """Gives the symbol versions of the C and C++ libraries that a file needs or defines."""
    return set(re.findall(rb"(?<=\0)(?:GLIBC|GLIBCXX|CXXABI)_[\d.]+(?=\0)", dynamic_names(file)))


def gpu_targets(file: Path) -> set[str]:
    """Gives the GPU targets of a file's first offload bundle, without unpacking the rest, which may take gigabytes."""
    header = section(file, b".hip_fatbin", _BUNDLE_HEADER_BYTES)
    if header.startswith(_COMPRESSED_BUNDLE):
        header = _decompress_start(section(file, b".hip_fatbin", 1 << 20))
    # Each name follows its length, and nothing marks its end.
    entries = re.finditer(rb"(.)\0{7}(?=hip(?:v4)?-)", header[:_BUNDLE_HEADER_BYTES], re.DOTALL)
    return {header[entry.end() :][: ord(entry[1])].decode(errors="replace") for entry in entries}


def _decompress_start(bundle: bytes) -> bytes:
    (version,) = struct.unpack_from("<H", bundle, len(_COMPRESSED_BUNDLE))
    data = bundle[{1: 20, 2: 24}.get(version, 32) :]
    if not data.startswith(_ZSTD):
        return zlib.decompressobj().decompress(data, _BUNDLE_HEADER_BYTES)
    zstd = ctypes.CDLL("libzstd.so.1")  # the runtime's comgr needs it too
    zstd.ZSTD_createDStream.restype = ctypes.c_void_p
    stream, start = ctypes.c_void_p(zstd.ZSTD_createDStream()), ctypes.create_string_buffer(_BUNDLE_HEADER_BYTES)
    source = ctypes.create_string_buffer(data)
    buffers = ((ctypes.c_size_t * 3)(ctypes.addressof(each), len(each), 0) for each in (start, source))
    zstd.ZSTD_decompressStream(stream, *buffers)
    zstd.ZSTD_freeDStream(stream)
    return start.raw
