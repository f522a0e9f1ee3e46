"""Memory as running work sees it: what is out of its reach, and what it touches."""

from dataclasses import dataclass

import numpy as np

from hipspec.virtual.memory import Addresses, AddressSpace, Allocation, OutOfBounds, Use
from hipspec.virtual.races.detector import Detector


@dataclass(frozen=True)
class Restricted:
    """The owner of an allocation that only some agents may touch."""

    agents: set[int]


@dataclass(frozen=True)
class PartlyReadOnly(Restricted):
    read_only: list[range]


class AgentView(AddressSpace):
    """Another GPU's memory is out of reach until the runtime allows access. The copy engines have no `agent`."""

    def __init__(self, whole: AddressSpace, detector: Detector, agent: int | None) -> None:
        self.lock, self._live, self._freed, self.parts = whole.lock, whole._live, whole._freed, whole.parts
        self._whole = whole
        self._detector = detector
        self._agent = agent

    def find(self, address: int, size: int = 1) -> Allocation | None:
        with self.lock:
            found = self._within_reach(address, size)
            if found and self.parts.divide(found):
                return self.parts.find(found, address, size, self._detector.running.number)
            return found

    def describe(self, address: int) -> str:
        if found := self._within_reach(address, 1):
            return self.parts.describe(found, address, self._detector.running.number) or super().describe(address)
        return super().describe(address) + (", to which this device has no access" if self._whole.find(address) else "")

    def _within_reach(self, address: int, size: int) -> Allocation | None:
        found = self._whole.find(address, size)
        if found is None or self._may_touch(found):
            return found
        return next((each for each in self._live if each.holds(address, size) and self._may_touch(each)), None)

    def _may_touch(self, allocation: Allocation) -> bool:
        owner = allocation.owner
        return self._agent is None or not isinstance(owner, Restricted) or self._agent in owner.agents

    def _admit_range(self, allocation: Allocation, address: int, size: int, use: Use) -> None:
        if use >= Use.WRITE and isinstance(allocation.owner, PartlyReadOnly):
            self._refuse_read_only(allocation.owner, np.array([address]), size)
        if self._detector.is_recording:
            self._detector.touch_range(allocation, address, size, use)

    def _admit_each(
        self, allocation: Allocation, addresses: Addresses, size: int, lowest: int, highest: int, use: Use
    ) -> None:
        if use >= Use.WRITE and isinstance(allocation.owner, PartlyReadOnly):
            self._refuse_read_only(allocation.owner, addresses, size)
        if self._detector.is_recording:
            self._detector.touch_each(allocation, addresses, size, lowest, highest, use)

    def _refuse_read_only(self, owner: PartlyReadOnly, addresses: Addresses, size: int) -> None:
        for span in owner.read_only if self._agent is not None else ():
            if (inside := (addresses + size > span.start) & (addresses < span.stop)).any():
                index = int(inside.argmax())
                place = self.describe(max(int(addresses[index]), span.start))
                raise OutOfBounds(index, f"{place}, which this device may only read")
