"""Virtual memory management: reserved addresses, physical memory as files, and the mappings between the two."""

import itertools
import os
from collections.abc import Collection
from dataclasses import dataclass, field

from hipspec.system import libc
from hipspec.virtual.hsa import pages
from hipspec.virtual.hsa.abi import U32, HsaError, HsaStatus, read, u32, write, write_word
from hipspec.virtual.hsa.access import PartlyReadOnly, Restricted
from hipspec.virtual.hsa.agents import Agent, Agents
from hipspec.virtual.memory import AddressSpace, Allocation

_READ_ONLY = 1
_READ_AND_WRITE = 3  # HSA_ACCESS_PERMISSION_RW
_FOR_MANAGED_MEMORY = 1
"""HSA_AMD_VMEM_ADDRESS_NO_REGISTER, with which HIP 7 asks for ordinary pages."""


@dataclass(eq=False)
class _Physical:
    descriptor: int
    size: int
    charged_to: Agent | None
    references: int = 1


@dataclass(eq=False)
class _Mapping:
    size: int
    physical: _Physical
    permissions: dict[int, int] = field(default_factory=dict)


@dataclass(eq=False)
class _Reservation:
    address: int
    size: int
    mappings: dict[int, _Mapping] = field(default_factory=dict)
    allocations: list[Allocation] = field(default_factory=list)


class Mappings:
    def __init__(self, agents: Agents, memory: AddressSpace) -> None:
        self._agents = agents
        self._memory = memory
        self._reservations: dict[int, _Reservation] = {}
        self._physical: dict[int, _Physical] = {}
        # The runtime files a handle among its device pointers, so handles are spaced like large allocations.
        self._handles = itertools.count(1 << 62, 1 << 40)

    def hsa_amd_vmem_address_reserve(self, pointer: int, size: int, wanted_address: int, flags: int) -> None:
        self.hsa_amd_vmem_address_reserve_align(pointer, size, wanted_address, 0, flags)

    def hsa_amd_vmem_address_reserve_align(
        self, pointer: int, size: int, wanted_address: int, alignment: int, flags: int
    ) -> None:
        if flags & _FOR_MANAGED_MEMORY:
            address = pages.allocate(size + pages.SIZE)
        else:
            _require(size > 0 and size % pages.SIZE == 0)
            address = pages.reserve(size + pages.SIZE, max(alignment, pages.HUGE), wanted_address)
        self._reservations[address] = _Reservation(address, size)
        write_word(pointer, address)

    def hsa_amd_vmem_address_free(self, address: int, size: int) -> None:
        _require(address in self._reservations, HsaStatus.INVALID_ALLOCATION)
        _require(self._reservations[address].size == size)
        _require(not self._reservations[address].mappings, HsaStatus.RESOURCE_FREE)
        del self._reservations[address]
        with self._memory.lock:
            self._memory.parts.forget(address, size)
        pages.release(address, size + pages.SIZE)

    def hsa_amd_vmem_handle_create(self, pool: int, size: int, kind: U32, flags: int, handle: int) -> None:
        agent = self._agents.pools[pool].agent
        _require(size > 0 and size % pages.SIZE == 0)
        _require(agent.used_bytes + size <= agent.memory_bytes, HsaStatus.OUT_OF_RESOURCES)
        descriptor = libc.memory_file("hipspec device memory")
        os.ftruncate(descriptor, size)
        agent.used_bytes += size
        self._hand_out(_Physical(descriptor, size, agent), handle)

    def hsa_amd_vmem_handle_release(self, handle: int) -> None:
        _require(handle in self._physical, HsaStatus.INVALID_ALLOCATION)
        _release(self._physical.pop(handle))

    def hsa_amd_vmem_retain_alloc_handle(self, handle: int, address: int) -> None:
        mappings = self._reservation(address, 1).mappings
        _require(address in mappings, HsaStatus.INVALID_ALLOCATION)
        mappings[address].physical.references += 1
        self._hand_out(mappings[address].physical, handle)

    def hsa_amd_vmem_export_shareable_handle(self, descriptor: int, handle: int) -> None:
        _require(handle in self._physical, HsaStatus.INVALID_ALLOCATION)
        write(descriptor, u32(os.dup(self._physical[handle].descriptor)))

    def hsa_amd_vmem_import_shareable_handle(self, descriptor: U32, handle: int) -> None:
        try:
            physical = _Physical(os.dup(descriptor), os.fstat(descriptor).st_size, charged_to=None)
        except (OSError, OverflowError):
            raise HsaError(HsaStatus.INVALID_ARGUMENT) from None
        self._hand_out(physical, handle)

    def hsa_amd_vmem_map(self, address: int, size: int, offset: int, handle: int) -> None:
        reservation = self._reservation(address, size)
        _require(handle in self._physical and offset + size <= self._physical[handle].size)
        _require(
            all(start + each.size <= address or address + size <= start for start, each in reservation.mappings.items())
        )
        physical = self._physical[handle]
        pages.map_file(address, size, physical.descriptor, offset)
        physical.references += 1
        reservation.mappings[address] = _Mapping(size, physical)
        self._publish(reservation)

    def hsa_amd_vmem_unmap(self, address: int, size: int) -> None:
        reservation = self._reservation(address, size)
        for start in _mapped_exactly(reservation, address, size):
            _release(reservation.mappings.pop(start).physical)
        self._publish(reservation)
        pages.discard(address, size)

    def hsa_amd_vmem_set_access(self, address: int, size: int, descriptions: int, count: int) -> None:
        reservation = self._reservation(address, size)
        for start in _mapped_exactly(reservation, address, size):
            for index in range(count):
                permission, agent = read(descriptions + 16 * index, "<I4xQ")
                reservation.mappings[start].permissions[agent] = permission
        self._publish(reservation)

    def hsa_amd_vmem_get_access(self, address: int, permission: int, agent: int) -> None:
        for start, mapping in self._reservation(address, 1).mappings.items():
            if start <= address < start + mapping.size:
                write(permission, u32(mapping.permissions.get(agent, 0)))
                return
        raise HsaError(HsaStatus.INVALID_ALLOCATION)

    def allow_access(self, address: int, agents: Collection[int]) -> None:
        """Opens the mapping at this address, and those that follow it without a gap, as ROCr does for a peer."""
        for reservation in list(self._reservations.values()):
            if reservation.address <= address < reservation.address + reservation.size:
                for start, mapping in sorted(reservation.mappings.items()):
                    if start <= address < start + mapping.size:
                        mapping.permissions |= dict.fromkeys(agents, _READ_AND_WRITE)
                        address = start + mapping.size
                self._publish(reservation)
                return

    def _hand_out(self, physical: _Physical, pointer: int) -> None:
        handle = next(self._handles)
        self._physical[handle] = physical
        write_word(pointer, handle)

    def _reservation(self, address: int, size: int) -> _Reservation:
        for each in list(self._reservations.values()):
            if each.address <= address and address + size <= each.address + each.size:
                return each
        raise HsaError(HsaStatus.INVALID_ALLOCATION)

    def _publish(self, reservation: _Reservation) -> None:
        with self._memory.lock:
            names = {allocation.address: allocation.name for allocation in reservation.allocations if allocation.name}
            for allocation in reservation.allocations:
                self._memory.remove(allocation)
            reservation.allocations = [
                self._memory.add(run.start, len(run), names.get(run.start, ""), _owner(reservation, gpu.handle))
                for gpu in self._agents.gpus
                for run in _accessible_runs(reservation, gpu.handle)
            ]
            reservation.allocations += [
                self._memory.add(start, mapping.size, names.get(start, ""), Restricted(set()))
                for start, mapping in reservation.mappings.items()
                if not any(mapping.permissions.values())
            ]


def _owner(reservation: _Reservation, agent: int) -> Restricted:
    mappings = reservation.mappings.items()
    spans = [range(start, start + each.size) for start, each in mappings if each.permissions.get(agent) == _READ_ONLY]
    return PartlyReadOnly({agent}, spans) if spans else Restricted({agent})


def _accessible_runs(reservation: _Reservation, agent: int) -> list[range]:
    """Neighbouring mappings make one run, because an access may span them."""
    runs: list[range] = []
    for start, mapping in sorted(reservation.mappings.items()):
        if mapping.permissions.get(agent):
            first = runs.pop().start if runs and runs[-1].stop == start else start
            runs.append(range(first, start + mapping.size))
    return runs


def _mapped_exactly(reservation: _Reservation, address: int, size: int) -> list[int]:
    """The starts of the mappings that make up this range, which must have no hole and split none."""
    starts, end = [], address + size
    while address < end:
        _require(address in reservation.mappings, HsaStatus.INVALID_ALLOCATION)
        starts.append(address)
        address += reservation.mappings[address].size
    _require(address == end)
    return starts


def _release(physical: _Physical) -> None:
    physical.references -= 1
    if not physical.references:
        os.close(physical.descriptor)
        if physical.charged_to:
            physical.charged_to.used_bytes -= physical.size


def _require(condition: bool, otherwise: HsaStatus = HsaStatus.INVALID_ARGUMENT) -> None:
    if not condition:
        raise HsaError(otherwise)
