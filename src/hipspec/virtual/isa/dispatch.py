"""One kernel launch, from its AQL packet to its last wave."""

from collections.abc import Callable
from random import Random

from hipspec.virtual.faults import Unimplemented
from hipspec.virtual.memory import Memory


class Dispatch:
    """The work of the kernel dispatch packet at `packet_address`.

    Kernels read their packet, their arguments and (rarely) the `amd_queue_t` at `queue_address`, so all of these must
    be in `memory`, and the packet must stay as it is until the end. The kernel is found through the `CodeObject` that
    owns its `kernel_object`. Barrier bits, fences and the completion signal are the caller's business.

    `cooperative` makes all workgroups resident at once. `random` varies the order of workgroups and waves.
    `interrupt` is called for `s_sendmsg`: the kernel has changed a signal's value in memory, so its waiters should
    look again. (Device code sends it only for a signal whose `event_mailbox_ptr` is not null, after storing there.)
    """

    def __init__(
        self,
        memory: Memory,
        packet_address: int,
        *,
        queue_address: int = 0,
        dispatch_id: int = 0,
        cooperative: bool = False,
        random: Random | None = None,
        interrupt: Callable[[], None] = lambda: None,
    ) -> None:
        self.waiting = False
        """Whether the last slice ended early because every wave sleeps or polls memory that does not change."""

    def advance(self) -> bool:
        """Run a slice of a few milliseconds; true once the kernel has ended. This and the constructor raise `Fault`."""
        raise Unimplemented("the virtual GPU cannot run instructions yet")
