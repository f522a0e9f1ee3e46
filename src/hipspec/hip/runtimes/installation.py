"""A ROCm installation on disk, in any of the layouts that it is shipped in."""

import os
import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

# /opt/rocm and conda, Fedora, and Debian; each below the directory itself or its usr.
_LIBRARY_FOLDERS = [
    Path(prefix, folder) for prefix in ("", "usr") for folder in ("lib", "lib64", "lib/x86_64-linux-gnu")
]


@dataclass(frozen=True)
class Installation:
    root: Path
    library_dir: Path

    @classmethod
    def find(cls, directory: Path) -> "Installation | None":
        """The installation in `directory`, which may also be the library folder itself."""
        root = directory.resolve()
        candidates = (cls(root, (root / folder).resolve()) for folder in [*_LIBRARY_FOLDERS, Path()])
        return next((candidate for candidate in candidates if candidate.library("amdhip64")), None)

    def library(self, name: str) -> Path | None:
        """Gives the real file of `lib<name>.so`. Without a development package there are only versioned names."""
        plain = self.library_dir / f"lib{name}.so"
        if os.path.isfile(plain):
            return plain.resolve()
        versioned = [path for path in self.library_dir.glob(f"{plain.name}.[0-9]*") if os.path.isfile(path)]
        return max(versioned, key=_numbers).resolve() if versioned else None

    @property
    def version(self) -> str:
        """HIP's major and minor version as the library's file name gives them, known without loading it."""
        library = self.library("amdhip64")
        return ".".join(map(str, _numbers(library)[:2] if library else [])) or "unknown"

    @property
    def major(self) -> int | None:
        major = self.version.partition(".")[0]
        return int(major) if major.isdecimal() else None

    @property
    def include_dir(self) -> Path | None:
        """Gives the folder that holds `hip/hip_runtime.h`, if the installation has HIP's headers."""
        folders = (prefix / "include" for prefix in (self.root, *self.library_dir.parents[:2]))
        return next((folder for folder in folders if (folder / "hip/hip_runtime.h").is_file()), None)

    @cached_property
    def glibc(self) -> list[int] | None:
        """Gives the version of the glibc that lies among the installation's libraries, as in a Debian root."""
        libc = self.library_dir / "libc.so.6"
        banner = libc.is_file() and re.search(rb"release version (\d+)\.(\d+)", libc.read_bytes())
        return [int(number) for number in banner.groups()] if banner else None

    @property
    def loader(self) -> tuple[str, ...]:
        """Gives the prefix that runs a program on the installation's glibc. It is empty if this process's will do."""
        if (self.glibc or []) <= running_glibc():
            return ()
        return (str(self.library_dir / "ld-linux-x86-64.so.2"), "--library-path", str(self.library_dir))


def running_glibc() -> list[int]:
    return [int(number) for number in re.findall(r"\d+", os.confstr("CS_GNU_LIBC_VERSION") or "")[:2]]


def _numbers(library: Path) -> list[int]:
    return [int(number) for number in re.findall(r"\.(\d+)", library.name)]
