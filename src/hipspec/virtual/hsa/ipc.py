"""Memory shared with other processes. An exported allocation moves into a file in memory, which the others map."""

import ctypes
import os
from collections import Counter

from hipspec.system import libc
from hipspec.virtual.hsa import pages
from hipspec.virtual.hsa.abi import U32, HsaError, HsaStatus, read_words, u32, u64, write, write_word
from hipspec.virtual.hsa.agents import Agents
from hipspec.virtual.hsa.pools import Pools
from hipspec.virtual.memory import AddressSpace

_FILE_NAME = "hipspec shared memory"


class SharedMemory:
    """A handle holds the exporter's process id, its descriptor of the file, the file's inode and the size."""

    def __init__(self, agents: Agents, memory: AddressSpace, pools: Pools) -> None:
        self._agents = agents
        self._memory = memory
        self._pools = pools
        self._files: dict[int, int] = {}
        """The descriptor of each exported or attached allocation, by address."""
        self._attached: dict[int, int] = {}
        """Addresses, by inode."""
        self._attachments: Counter[int] = Counter()
        pools.on_free = self._close

    def hsa_amd_ipc_memory_create(self, address: int, size: int, handle: int) -> None:
        descriptor, offset = self._export(address, size)
        if offset:
            raise HsaError(HsaStatus.INVALID_ARGUMENT)
        write(handle, u64(os.getpid(), descriptor, os.fstat(descriptor).st_ino, size))

    def hsa_amd_portable_export_dmabuf(self, address: int, size: int, descriptor: int, offset: int) -> None:
        file, start = self._export(address, size)
        write(descriptor, u32(os.dup(file)))
        write_word(offset, start)

    def hsa_amd_portable_close_dmabuf(self, descriptor: U32) -> None:
        os.close(descriptor)

    def hsa_amd_ipc_memory_attach(self, handle: int, size: int, agent_count: U32, agents: int, pointer: int) -> None:
        process, number, inode, exported_size = read_words(handle, 4)
        if size != exported_size:
            raise HsaError(HsaStatus.INVALID_ARGUMENT)
        if not agent_count:
            raise NotImplementedError("the HSA function hsa_amd_ipc_memory_attach without a list of agents")
        if inode not in self._attached:
            (owner,) = read_words(agents, 1)
            pool = next(handle for handle, pool in self._agents.pools.items() if pool.agent.handle == owner)
            with open(_exported_file(process, number, inode), "r+b") as file:
                self._pools.hsa_amd_memory_pool_allocate(pool, size, 0, pointer)
                (address,) = read_words(pointer, 1)
                pages.map_file(address, size, file.fileno(), 0)
                if attached := self._memory.find(address):
                    attached.is_device_only = False
                self._attached[inode], self._files[address] = address, os.dup(file.fileno())
        address = self._attached[inode]
        self._attachments[address] += 1
        self._pools.hsa_amd_agents_allow_access(agent_count, agents, 0, address)
        write_word(pointer, address)

    def hsa_amd_ipc_memory_detach(self, address: int) -> None:
        if not self._attachments[address]:
            raise HsaError(HsaStatus.INVALID_ARGUMENT)
        self._attachments[address] -= 1
        if not self._attachments[address]:
            del self._attachments[address], self._attached[os.fstat(self._files[address]).st_ino]
            self._pools.hsa_amd_memory_pool_free(address)

    def _export(self, address: int, size: int) -> tuple[int, int]:
        """Gives the file of the allocation around these bytes, and their offset in it."""
        with self._memory.lock:  # no kernel may write while the contents move
            whole = self._pools.allocation_around(address, size)
            if whole is None:
                raise HsaError(HsaStatus.INVALID_ARGUMENT)
            whole.is_device_only = False  # another process can watch it
            if whole.address not in self._files:
                self._files[whole.address] = _move_into_file(whole.address, whole.size)
            return self._files[whole.address], address - whole.address

    def _close(self, address: int) -> None:
        if address in self._files:
            os.close(self._files.pop(address))


def _move_into_file(address: int, size: int) -> int:
    descriptor = libc.memory_file(_FILE_NAME)
    os.ftruncate(descriptor, size + -size % pages.SIZE)
    for offset in range(0, size, pages.HUGE):
        contents = ctypes.string_at(address + offset, min(pages.HUGE, size - offset))
        if contents != bytes(len(contents)):  # pages that were never written stay free of cost
            os.pwrite(descriptor, contents, offset)
    pages.map_file(address, size, descriptor, 0)
    return descriptor


def _exported_file(process: int, descriptor: int, inode: int) -> str:
    """A handle can hold anything, so it must lead to the very file that it names."""
    path = f"/proc/{process}/fd/{descriptor}"
    try:
        if os.readlink(path).startswith(f"/memfd:{_FILE_NAME}") and os.stat(path).st_ino == inode:
            return path
    except FileNotFoundError:
        pass
    except PermissionError:
        raise NotImplementedError(f"a way to share memory with process {process}, which is another user's") from None
    raise HsaError(HsaStatus.INVALID_ARGUMENT)
