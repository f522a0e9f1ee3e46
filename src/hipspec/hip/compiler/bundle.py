"""Clang's offload bundle: one file with a code object for each architecture."""

import struct
from collections.abc import Mapping
from dataclasses import replace

from hipspec.hip.compiler.binary import Binary
from hipspec.hip.compiler.diagnostics import CompileError

MAGIC = b"__CLANG_OFFLOAD_BUNDLE__"
_ALIGNMENT = 4096  # also how much of a bundle the runtime reads to find its entries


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
