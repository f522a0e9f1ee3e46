"""What the scheduler runs: a packet or a copy. Work that shares a queue or a copy engine makes a lane."""

from collections.abc import Callable


class Work:
    """Waits until it `is_ready`, and then ends at once. A kernel overrides `advance` to take longer."""

    waits_for_earlier = True
    """AQL's barrier bit: all earlier work in the lane must have ended."""
    blocks_later = True
    """No later work in the lane starts before this ends, with a barrier bit or without."""
    is_spinning = False
    """Its last slice only waited for memory to change."""

    # The scheduler's own records.
    rank = 0.0
    slices = 0
    passed_over = 0
    started_ns = 0

    def __init__(
        self,
        completion_signal: int,
        is_ready: Callable[[], bool] = lambda: True,
        on_end: Callable[[], None] = lambda: None,
    ) -> None:
        self.completion_signal = completion_signal
        self.is_ready = is_ready
        self.on_end = on_end

    def advance(self) -> bool:
        """Do a slice of the work; true once it has ended."""
        return True
