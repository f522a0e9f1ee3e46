"""What the user asked for. It reaches each process of the command through the environment."""

import json
import os
import sys
from typing import NamedTuple


class Settings(NamedTuple):
    emulated: bool = True
    rocm: str | None = None
    """A version or an absolute path. Without one, each program gets the HIP version that it was built for."""
    arch: str | None = None
    """Without one, each program gets an architecture that it has code for."""
    seed: int | None = None
    allows_races: bool = False
    extensions: tuple[tuple[str, str], ...] = ()
    """Pairs of a module and a text. Each HIP process calls `module.start(text, gpu)` as its Python starts."""
    # The supervisor fills in the rest.
    audit: str = ""
    table: str = ""
    preloads: tuple[str, ...] = ()
    failures: str = ""
    """The file in which a process notes that it must not count as a pass."""

    def script(self, module: str) -> str:
        """Gives Python code that calls a module's `main` with these settings, in any interpreter."""
        path = [os.path.abspath(folder) for folder in sys.path if folder]
        path.append(os.path.dirname(os.path.dirname(os.path.dirname(__file__))))  # an editable install may use a hook
        return (
            f"__import__('sys').path.extend({list(dict.fromkeys(path))!a});"
            f"__import__('importlib').import_module({module!a}).main({json.dumps(self)!a})"
        )

    @classmethod
    def parse(cls, text: str) -> "Settings":
        return cls(*json.loads(text))

    def report(self, message: str, fault: tuple[str, ...] = ()) -> None:
        """Prints what went wrong, and tells the supervisor, since the process's parent may ignore its end."""
        line = f"hipspec: {message}\n".encode(errors="backslashreplace")
        try:
            with open(self.failures, "ab") as failures:
                failures.write(line)
            with open(self._faults, "a") as faults:
                faults.write(json.dumps(fault) + "\n")
        finally:
            os.write(2, line)

    def first_fault(self) -> tuple[str, ...]:
        """Gives the signature of the fault or race that was reported first, if there was one."""
        if not os.path.exists(self._faults):
            return ()
        with open(self._faults) as faults:
            return tuple(json.loads(faults.readline() or "[]"))

    @property
    def _faults(self) -> str:
        return f"{self.failures}.faults"
