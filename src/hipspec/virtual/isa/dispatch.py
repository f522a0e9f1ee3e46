"""One kernel launch, from its AQL packet to its last wave."""

from collections import deque
from math import prod
from random import Random

import numpy as np

from hipspec.virtual.isa.cohort import Cohort
from hipspec.virtual.isa.launch import read_packet
from hipspec.virtual.memory import AddressSpace

_WORK_PER_SLICE = 1500
"""Counted in instructions and not in time, so that a seed always gives the same order."""
_LANES_PER_COHORT = 1 << 16
"""Enough to hide numpy's overhead, and few enough for the registers in use to stay in the processor's cache."""
_BYTES_PER_COHORT = 1 << 26


class Dispatch:
    """The work of the kernel dispatch packet at `packet_address`.

    Kernels read their packet, their arguments and (rarely) the `amd_queue_t` at `queue_address`, so all of these must
    be in `memory`, and the packet must stay as it is until the end. The kernel is found through the `CodeObject` that
    owns its `kernel_object`. Barrier bits, fences and the completion signal are the caller's business.

    `cooperative` makes all workgroups resident at once. `random` varies the order of workgroups and waves.
    """

    def __init__(
        self,
        memory: AddressSpace,
        packet_address: int,
        *,
        queue_address: int = 0,
        dispatch_id: int = 0,
        cooperative: bool = False,
        random: Random | None = None,
    ) -> None:
        self.waiting = False
        """Whether the last slice ended early because every wave sleeps or polls memory that does not change."""
        self._launch = launch = read_packet(memory, packet_address, queue_address, dispatch_id)
        self._random = random
        self._resident: deque[Cohort] = deque()
        self._group_count = prod(launch.groups)
        self._started = 0
        self._first_group = random.randrange(self._group_count) if random and self._group_count else 0

        lanes = max(1, launch.waves_per_group * launch.wave_size)
        group_bytes = max(1, launch.shared_bytes + lanes * launch.private_bytes)
        fitting = max(1, min(_LANES_PER_COHORT // lanes, _BYTES_PER_COHORT // group_bytes))
        self._groups_per_cohort = self._group_count if cooperative else fitting
        card = launch.code.architecture
        self._resident_limit = -(
            -card.compute_units * card.waves_per_compute_unit * card.wave_size // (lanes * fitting)
        )

    def advance(self) -> bool:
        """Run a slice of a few milliseconds; true once the kernel has ended. This and the constructor raise `Fault`."""
        budget = _WORK_PER_SLICE
        self.waiting = False
        with np.errstate(all="ignore"):
            while budget > 0:
                if not self._resident and not self._admit():
                    return True
                cohort = self._resident.popleft()
                budget = cohort.run(budget)
                if cohort.finished:
                    continue
                self._resident.append(cohort)
                # They may be waiting for workgroups that a real card would hold at the same time.
                if cohort.waiting and not self._admit():
                    self.waiting = all(each.waiting for each in self._resident)
                    break
        return not self._resident and self._started == self._group_count

    def _admit(self) -> bool:
        count = min(self._groups_per_cohort, self._group_count - self._started)
        if count == 0 or len(self._resident) >= self._resident_limit:
            return False
        groups = np.arange(self._started, self._started + count)
        self._started += count
        if self._random:
            order = np.frombuffer(self._random.randbytes(4 * count), np.uint32).argsort(kind="stable")
            groups = (groups[order] + self._first_group) % self._group_count
        self._resident.appendleft(Cohort(self._launch, groups, self._random))
        return True
