"""A ROCm installation on disk, in any of the layouts that it is shipped in."""

import os
import re
import shlex
from dataclasses import dataclass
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
        """The real file of `lib<name>.so`. Without a development package there are only versioned names."""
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
    def own_launcher(self) -> str | None:
        """The `--launcher` that runs a program on this installation's own glibc, if it has one."""
        loader = self.library_dir / "ld-linux-x86-64.so.2"
        return shlex.join([str(loader), "--library-path", str(self.library_dir)]) if loader.exists() else None


def _numbers(library: Path) -> list[int]:
    return [int(number) for number in re.findall(r"\.(\d+)", library.name)]
