"""The choices that HIP leaves to the device: which of the runnable work goes first, and how soon."""

import itertools
import random
from collections import defaultdict
from collections.abc import Hashable


class EagerOrder:
    """Work runs as soon as it is submitted, oldest first. Long kernels take turns."""

    holds_back = False
    follows_demand = False
    """Only the work that the host is waiting for runs, as long as that gets anywhere."""
    polls_before_progress = 0

    def __init__(self) -> None:
        self._clock = itertools.count(1)

    def first_rank(self, lane: Hashable) -> float:
        """The runnable work of lowest rank runs next."""
        return self.last_rank()

    def last_rank(self) -> float:
        return next(self._clock)

    def runs_ahead(self) -> bool:
        """Says whether to do one more piece of work that the host has not yet waited for."""
        return True


class DemandOrder(EagerOrder):
    """No work runs until the host waits for it, so a result that the host has not waited for is not there."""

    holds_back = follows_demand = True
    polls_before_progress = 8

    def runs_ahead(self) -> bool:
        return False


class SeededOrder(EagerOrder):
    """Work is mostly held back until the host waits for it, and then runs in an order drawn from the seed."""

    holds_back = True

    def __init__(self, seed: int) -> None:
        super().__init__()
        self._random = random.Random(seed)
        self._newest_first = self._random.random() < 0.4
        self._eagerness = self._random.choice([0, 0, 0, 0.3])
        # A warm runtime may submit a marker more or less than a fresh one. That must not change the ranks of lanes.
        self._lane_ranks: dict[Hashable, float] = defaultdict(random.Random(f"lanes {seed}").random)
        # The runtime itself looks at a pending signal a few times while it submits, which is not yet polling.
        self.polls_before_progress = self._random.randint(8, 16)

    def first_rank(self, lane: Hashable) -> float:
        if self._newest_first:
            return -self.last_rank()
        # One rank for a whole lane lets it fall far behind another. A rank for each packet would keep them abreast.
        return -self._lane_ranks[lane]

    def runs_ahead(self) -> bool:
        return self._random.random() < self._eagerness
