"""Allocation from memory pools, and the locking of the host's own memory."""

import ctypes
import struct
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from hipspec.virtual.hsa import pages
from hipspec.virtual.hsa.abi import U32, HsaError, HsaStatus, read, read_words, write, write_word
from hipspec.virtual.hsa.access import Restricted
from hipspec.virtual.hsa.agents import Agent, Agents, Grain, MemoryPool
from hipspec.virtual.hsa.managed import ManagedMemory
from hipspec.virtual.hsa.mappings import Mappings
from hipspec.virtual.memory import AddressSpace, Allocation

# Space after each allocation, and a long wait before its addresses return, keep a stray access out of another one.
_GAP_BYTES = 64 << 10
_QUARANTINED_ALLOCATIONS = 1024
# Fresh pages are zero, which would let a missing memset pass.
_JUNK, _MOST_JUNK_BYTES = 0xCD, 1 << 20
_UNKNOWN, _ALLOCATED, _LOCKED = range(3)


@dataclass(frozen=True)
class _Origin(Restricted):
    """The owner of an allocation, as hsa_amd_pointer_info tells it."""

    pointer_type: int
    pool: MemoryPool


class Pools:
    def __init__(self, agents: Agents, memory: AddressSpace, managed: ManagedMemory, mappings: Mappings) -> None:
        self.on_free: Callable[[int], None] = lambda address: None
        self._managed = managed
        self._mappings = mappings
        self._agents = agents
        self._memory = memory
        self._allocated: dict[int, tuple[Allocation, Agent]] = {}
        self._locked: dict[int, list[Allocation]] = {}
        self._quarantine: deque[Allocation] = deque()

    def hsa_amd_memory_pool_allocate(self, handle: int, size: int, flags: U32, pointer: int) -> None:
        pool = self._agents.pools[handle]
        if not size:
            raise HsaError(HsaStatus.INVALID_ARGUMENT)
        if pool.agent.used_bytes + size > pool.agent.memory_bytes:
            raise HsaError(HsaStatus.OUT_OF_RESOURCES)
        self._managed.forget_freed()  # while its addresses are still unmapped
        # The driver aligns large allocations so, and `malloc` in kernels relies on it.
        address = pages.allocate(size + _GAP_BYTES, pages.HUGE if size >= pages.HUGE else pages.SIZE)
        pool.agent.used_bytes += size
        if pool.agent.is_gpu:
            ctypes.memset(address, _JUNK, min(size, _MOST_JUNK_BYTES))
        origin = _Origin({pool.agent.handle}, _ALLOCATED, pool)
        allocation = self._memory.add(address, size, owner=origin)
        allocation.is_fine_grained = Grain.COARSE not in pool.grain
        allocation.is_device_only = pool.agent.is_gpu and not allocation.is_fine_grained
        self._allocated[address] = allocation, pool.agent
        write_word(pointer, address)

    def hsa_amd_memory_pool_free(self, address: int) -> None:
        if not address:
            return
        if address not in self._allocated:
            raise HsaError(HsaStatus.INVALID_ALLOCATION)
        self.on_free(address)
        allocation, agent = self._allocated.pop(address)
        with self._memory.lock:
            self._memory.remove(allocation)
            self._memory.parts.forget(address, allocation.size)
        agent.used_bytes -= allocation.size
        pages.discard(address, allocation.size + _GAP_BYTES)
        self._quarantine.append(allocation)
        if len(self._quarantine) > _QUARANTINED_ALLOCATIONS:
            oldest = self._quarantine.popleft()
            pages.release(oldest.address, oldest.size + _GAP_BYTES)

    def hsa_amd_agents_allow_access(self, count: U32, agents: int, flags: int, address: int) -> None:
        allocation = self._memory.find(address)
        if allocation and isinstance(allocation.owner, _Origin):
            allocation.owner.agents.update(read_words(agents, count))
        else:
            self._mappings.allow_access(address, read_words(agents, count))

    def allocation_around(self, address: int, size: int) -> Allocation | None:
        return next((whole for whole, _ in list(self._allocated.values()) if whole.holds(address, size)), None)

    def hsa_amd_memory_lock_to_pool(
        self, address: int, size: int, agents: int, agent_count: U32, pool: int, flags: U32, device_pointer: int
    ) -> None:
        if not size or not pages.are_mapped(address, size):
            raise HsaError(HsaStatus.ERROR)
        origin = _Origin(set(self._agents.by_handle), _LOCKED, self._agents.pools[pool])
        allocation = self._memory.add(address, size, owner=origin)
        allocation.is_fine_grained = Grain.COARSE not in origin.pool.grain
        self._locked.setdefault(address, []).append(allocation)
        write_word(device_pointer, address)

    def hsa_amd_memory_unlock(self, address: int) -> None:
        with self._memory.lock:
            if address not in self._locked:
                raise HsaError(HsaStatus.ERROR)
            # Nothing says which of several locks at one address is meant. To keep the largest raises no false alarm.
            locks = self._locked[address]
            smallest = min(locks, key=lambda allocation: allocation.size)
            locks.remove(smallest)
            self._memory.remove(smallest)
            if not locks:
                del self._locked[address]

    def hsa_amd_pointer_info(self, address: int, info: int, allocator: int, agent_count: int) -> None:
        if agent_count:
            raise NotImplementedError("the list of agents in the HSA function hsa_amd_pointer_info")
        (size,) = read(info, "<I")
        allocation = self._memory.find(address)
        fields = [_UNKNOWN, 0, 0, 0, 0, 0, 0]
        if allocation and isinstance(origin := allocation.owner, _Origin):
            base, pool = allocation.address, origin.pool
            fields = [origin.pointer_type, base, base, allocation.size, 0, pool.agent.handle, pool.grain]
        write(info, struct.pack("<II5QI", size, *fields)[:size])
