"""Memory as one GPU sees it: another GPU's memory is out of reach until the runtime allows access to it."""

from dataclasses import dataclass

from hipspec.virtual.memory import AddressSpace, Allocation


@dataclass(frozen=True)
class Restricted:
    """The owner of an allocation that only some agents may touch."""

    agents: set[int]


class AgentView(AddressSpace):
    def __init__(self, whole: AddressSpace, agent: int) -> None:
        self.lock, self._live, self._freed = whole.lock, whole._live, whole._freed
        self._whole = whole
        self._agent = agent

    def find(self, address: int, size: int = 1) -> Allocation | None:
        with self.lock:
            found = self._whole.find(address, size)
            if found is None or self._may_touch(found):
                return found
            return next((each for each in self._live if each.holds(address, size) and self._may_touch(each)), None)

    def describe(self, address: int) -> str:
        is_forbidden = self._whole.find(address) and not self.find(address)
        return super().describe(address) + (", to which this device has no access" if is_forbidden else "")

    def _may_touch(self, allocation: Allocation) -> bool:
        return not isinstance(allocation.owner, Restricted) or self._agent in allocation.owner.agents
