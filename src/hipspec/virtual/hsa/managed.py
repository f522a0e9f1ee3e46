"""Managed memory: pages that the runtime maps itself and then hands over. They never move, but keep their advice."""

from dataclasses import dataclass, field
from functools import partial

from hipspec.virtual.hsa import pages
from hipspec.virtual.hsa.abi import U32, HsaError, HsaStatus, read_words, u64, write
from hipspec.virtual.hsa.copies import Copies
from hipspec.virtual.memory import AddressSpace, Allocation

# hsa_amd_svm_attribute_t
_GLOBAL_FLAG, _PREFETCH_LOCATION = 0, 5
_ACCESSIBLE, _ACCESSIBLE_IN_PLACE, _NO_ACCESS, _ACCESS_QUERY = range(0x200, 0x204)
_COARSE_GRAIN, _INDETERMINATE_GRAIN = 1, 2


@dataclass(frozen=True)
class _Advice:
    """For each attribute (and agent, where it is about access), its value in each page."""

    first_page: int
    page_count: int
    values: dict[tuple[int, int], list[int]] = field(default_factory=dict)

    def set(self, span: range, attribute: int, value: int) -> None:
        if attribute in (_ACCESSIBLE, _ACCESSIBLE_IN_PLACE, _NO_ACCESS):
            column, value = self._column(_ACCESS_QUERY, agent=value), attribute
        else:
            column = self._column(attribute)
        column[self._slice(span)] = [value] * len(span)

    def get(self, span: range, attribute: int, agent: int) -> tuple[int, int]:
        """Gives the attribute and value that answer a query. Pages that disagree give the answer for "no"."""
        values = set(self._column(attribute, agent if attribute == _ACCESS_QUERY else 0)[self._slice(span)])
        common = values.pop() if len(values) == 1 else None
        if attribute == _ACCESS_QUERY:
            return common or _NO_ACCESS, agent
        if common is None:
            return attribute, _INDETERMINATE_GRAIN if attribute == _GLOBAL_FLAG else 0
        return attribute, common

    def has_coarse_page(self) -> bool:
        return _COARSE_GRAIN in self._column(_GLOBAL_FLAG)

    def _column(self, attribute: int, agent: int = 0) -> list[int]:
        return self.values.setdefault((attribute, agent), [0] * self.page_count)

    def _slice(self, span: range) -> slice:
        return slice(span.start - self.first_page, span.stop - self.first_page)


class ManagedMemory:
    def __init__(self, memory: AddressSpace, copies: Copies) -> None:
        self._memory = memory
        self._copies = copies
        self._ranges: dict[Allocation, _Advice] = {}

    def forget_freed(self) -> None:
        """The runtime frees managed memory with munmap and tells nobody, so look before the device touches any."""
        if self._ranges:
            with self._memory.lock:
                for allocation in list(self._ranges):
                    if not pages.are_mapped(allocation.address, allocation.size):
                        self._forget(allocation)

    def hsa_amd_svm_attributes_set(self, address: int, size: int, pairs: int, count: int) -> None:
        words = read_words(pairs, 2 * count)
        attributes, values = words[::2], words[1::2]
        with self._memory.lock:
            if self._is_new(address, size, attributes):
                self._adopt(address, size)
            advice = self._advice(address, size)
            for attribute, value in zip(attributes, values, strict=True):
                advice.set(_span(address, size), attribute, value)
            if _GLOBAL_FLAG in attributes and (allocation := self._memory.find(address, size)):
                allocation.is_fine_grained = not advice.has_coarse_page()

    def hsa_amd_svm_attributes_get(self, address: int, size: int, pairs: int, count: int) -> None:
        # The runtime also asks for no attributes at all, about memory that is not managed.
        for pair in range(pairs, pairs + 16 * count, 16):
            write(pair, u64(*self._advice(address, size).get(_span(address, size), *read_words(pair, 2))))

    def hsa_amd_svm_prefetch_async(
        self, address: int, size: int, agent: int, dependency_count: U32, dependencies: int, completion: int
    ) -> None:
        move = partial(self._advice(address, size).set, _span(address, size), _PREFETCH_LOCATION, agent)
        self._copies.submit(move, read_words(dependencies, dependency_count), completion)

    def _is_new(self, address: int, size: int, attributes: tuple[int, ...]) -> bool:
        """A new range arrives as plain access for each GPU. So does one that reuses the addresses of a freed one."""
        return (
            bool(attributes)
            and set(attributes) == {_ACCESSIBLE}
            and (len(attributes) > 1 or not self._memory.find(address, size))
        )

    def _adopt(self, address: int, size: int) -> None:
        if not size or not pages.are_mapped(address, size):
            raise HsaError(HsaStatus.INVALID_ARGUMENT)
        if size > pages.PHYSICAL_BYTES:  # the runtime maps any size, and the advice would fill the memory
            raise HsaError(HsaStatus.OUT_OF_RESOURCES)
        for stale in list(self._ranges):
            if stale.overlaps(Allocation(address, size)):
                self._forget(stale)
        span = _span(address, size)
        advice = _Advice(span.start, len(span))
        allocation = self._memory.add(address, size, owner=advice)
        allocation.is_fine_grained = True
        self._ranges[allocation] = advice

    def _forget(self, allocation: Allocation) -> None:
        del self._ranges[allocation]
        self._memory.remove(allocation)

    def _advice(self, address: int, size: int) -> _Advice:
        allocation = self._memory.find(address, size)
        if not size or allocation not in self._ranges:
            raise HsaError(HsaStatus.INVALID_ARGUMENT)
        return self._ranges[allocation]


def _span(address: int, size: int) -> range:
    return range(address // pages.SIZE, (address + size - 1) // pages.SIZE + 1)
