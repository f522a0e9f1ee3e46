"""The ways in which work on the virtual GPU goes wrong. `str(fault)` is the message that users read."""


class Fault(Exception):
    """Ends the work of a queue."""

    kind = "fault"
    kernel = ""
    label: object = None
    """The one in force when the work was submitted."""

    @property
    def signature(self) -> tuple[str, ...]:
        """Gives what is the same whenever this fault happens, however its memory is named."""
        return (self.kind, f"kernel {self.kernel}") if self.kernel else (self.kind,)


class MemoryFault(Fault):
    """An access outside every live allocation, or outside the shared or private memory of its thread."""

    kind = "memory"


class Trap(Fault):
    """A kernel stopped itself: a failed `assert`, `abort()` or `__builtin_trap()`."""

    kind = "trap"


class Unimplemented(Fault):
    """An instruction or HSA function that the virtual GPU lacks. It says nothing about the program under test."""

    kind = "not emulated"
