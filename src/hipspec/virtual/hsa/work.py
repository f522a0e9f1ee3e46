"""What the scheduler runs: a packet or a copy. Work that shares a queue or a copy engine makes a lane."""

from collections import deque
from collections.abc import Callable, Hashable, Sequence

from hipspec.virtual.races.clocks import Clock, Task


class Work:
    """Waits until it `is_ready`, and then ends at once. A kernel overrides `advance` to take longer."""

    touches_memory = False
    needs_all_dependencies = False
    """It is not ready while any work is left that counts one of them down."""
    waits_for_earlier = True
    """AQL's barrier bit: all earlier work in the lane must have ended."""
    blocks_later = True
    """No later work in the lane starts before this ends, with a barrier bit or without."""
    is_spinning = False
    """Its last slice only waited for memory to change."""

    # The scheduler's own records.
    lane: "Lane"
    task: Task
    after: Clock
    group: Clock
    rank = 0.0
    slices = 0
    passed_over = 0
    started_ns = 0

    def __init__(
        self,
        completion_signal: int,
        is_ready: Callable[[], bool] = lambda: True,
        dependencies: Sequence[int] = (),
        on_end: Callable[[], None] = lambda: None,
    ) -> None:
        self.completion_signal = completion_signal
        self.is_ready = is_ready
        self.dependencies = dependencies
        """The signals that `is_ready` looks at."""
        self.on_end = on_end

    def advance(self) -> bool:
        """Do a slice of the work; true once it has ended."""
        return True


class Lane(deque[Work]):
    """Unfinished work, oldest first, and what the next piece will come after."""

    def __init__(self, key: Hashable) -> None:
        super().__init__()
        self.key = key
        self._gate = Clock()
        self._group = Clock()  # all work since the last barrier bit joins it as it ends

    def add(self, work: Work) -> None:
        if work.waits_for_earlier:
            self._gate, self._group = self._group, Clock()
        work.lane, work.after, work.group = self, self._gate, self._group
        if work.blocks_later:
            self._gate = work.task.clock
        self.append(work)
