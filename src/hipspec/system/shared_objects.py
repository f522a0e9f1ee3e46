"""Builds the few small C libraries that hipspec needs, once, into the cache."""

import os
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from hipspec.errors import NoRuntimeError
from hipspec.system import cache_files

if TYPE_CHECKING:
    from hipspec.system.scratch import Folder


@dataclass(frozen=True)
class SharedObject:
    name: str
    source: str
    soname: str = ""
    version_script: str = ""

    def cached(self) -> Path | None:
        """Gives the copy in the cache, if there is one that can be loaded."""
        path = self._cache_path()
        # The loader ignores the checksum at the end, and would crash on a damaged file.
        if path and cache_files.verified(cache_files.read(path)) and not os.statvfs(path).f_flag & os.ST_NOEXEC:
            return path
        return None

    def provide(self, folder: "Folder") -> Path:
        """Gives the copy in the cache, built first if need be. Where the cache fails, it is one in `folder`."""
        if cached := self.cached():
            return cached
        built = self._compile(folder)
        cache_files.write(self._cache_path(), cache_files.with_checksum(built.read_bytes()))
        return self.cached() or built

    def _cache_path(self) -> Path | None:
        key = zlib.crc32(self.source.encode())
        return cache_files.locate("virtual", f"{self.name}-{os.uname().machine}-{key:08x}.so")

    def _compile(self, folder: "Folder") -> Path:
        import subprocess

        (folder.path / f"{self.name}.c").write_text(self.source)
        command = ["cc", "-O1", "-shared", "-fPIC", "-pthread", f"{self.name}.c", "-ldl", "-o", f"{self.name}.so"]
        command += [f"-Wl,-soname,{self.soname}"] * bool(self.soname)
        if self.version_script:
            (folder.path / "versions").write_text(self.version_script)
            command.append("-Wl,--version-script,versions")
        environment = os.environ | {"TMPDIR": str(folder.path)}
        advice = "Install a working C compiler as `cc` (Debian and Ubuntu: apt install gcc) and run again."
        try:
            subprocess.run(
                command, cwd=folder.path, env=environment, pass_fds=[folder.keeper], check=True, capture_output=True
            )
        except OSError as error:
            raise NoRuntimeError(f"The virtual GPU needs a C compiler once, and found none. {advice}") from error
        except subprocess.CalledProcessError as error:
            said = error.stderr.decode(errors="replace")
            raise NoRuntimeError(f"`cc` could not build the virtual GPU:\n{said}{advice}") from error
        return folder.path / f"{self.name}.so"
