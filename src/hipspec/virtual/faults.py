"""The ways in which work on the virtual GPU goes wrong. `str(fault)` is the message that users read."""


class Fault(Exception):
    """Ends the work of a queue."""

    label: object = None
    """The one in force when the work was submitted."""


class MemoryFault(Fault):
    """An access outside every live allocation, or outside the shared or private memory of its thread."""


class Trap(Fault):
    """A kernel stopped itself: a failed `assert`, `abort()` or `__builtin_trap()`."""


class Unimplemented(Fault):
    """An instruction or HSA function that the virtual GPU lacks. It says nothing about the program under test."""
