"""Makes Debian's hipcc and clang run from any folder, on any glibc, with no chroot.

Each program gives its place to a script that starts it through the folder's own loader. The programs start each other
by those names, so the whole chain runs that way.
"""

import os
from pathlib import Path

_SCRIPT = """#!/bin/sh
self=$(readlink -f "$0")
root=$(readlink -f "${{self%/*}}/{to_root}")
libraries=$root/usr/lib/x86_64-linux-gnu
{preparation}
exec "$libraries/ld-linux-x86-64.so.2" --library-path "$libraries:$root/{llvm}/lib" \\
  --argv0 "${{self%/*}}/${{0##*/}}" "$self.real" "$@"
"""
_HIP = """export ROCM_PATH="$root/usr" HIP_PATH="$root/usr" HIP_CLANG_PATH="$root/{llvm}/bin" HIP_PLATFORM=amd
export HIP_DEVICE_LIB_PATH="$root/{bitcode}"
"""
# Otherwise clang takes the loader for its own file, and the machine's headers and libraries for the system's.
_CLANG = 'case $1 in -cc1*) ;; *) set -- -no-canonical-prefixes --sysroot="$root" -B"$root/usr/bin" "$@" ;; esac'


def wrap_programs(root: Path) -> None:
    [llvm] = (folder.relative_to(root) for folder in root.glob("usr/lib/llvm-*"))
    [bitcode] = (folder.relative_to(root) for folder in (root / llvm).glob("lib/clang/*/amdgcn/bitcode"))
    hip = _HIP.format(llvm=llvm, bitcode=bitcode)
    preparations = {"hipcc": hip, "hipconfig": hip, "clang": _CLANG}
    for program in [*(root / "usr/bin").iterdir(), *(root / llvm / "bin").iterdir()]:
        if _is_binary(program):
            program.rename(f"{program}.real")
            to_root = os.path.relpath(root, program.parent)
            preparation = preparations.get(program.name, "")
            program.write_text(_SCRIPT.format(to_root=to_root, llvm=llvm, preparation=preparation))
            program.chmod(0o755)
    for folder in ("lib", "lib64"):  # as on Debian itself; the C library's linker scripts rely on them
        (root / folder).symlink_to(f"usr/{folder}")


def _is_binary(path: Path) -> bool:
    if path.is_symlink() or not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(4) == b"\x7fELF"
