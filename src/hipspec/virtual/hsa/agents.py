"""The machine as HSA describes it: one CPU, some GPUs, and the memory pools of each."""

import ctypes
import struct
import time
from dataclasses import dataclass
from enum import IntFlag

from hipspec.virtual.architectures import Architecture
from hipspec.virtual.hsa import pages
from hipspec.virtual.hsa.abi import U32, HsaStatus, boolean, text, u16, u32, u64, visit, write, write_word
from hipspec.virtual.hsa.images import image_attributes

LARGEST_QUEUE = 1 << 17

_FIRST_AGENT, _FIRST_POOL, _ISA = 0x1000, 0x2000, 0x3000
_NEVER_ALLOWED, _ALLOWED_BY_DEFAULT, _DISALLOWED_BY_DEFAULT = range(3)
_PCIE_LINK = 2


class Grain(IntFlag):
    """hsa_amd_memory_pool_global_flag_t. A pool with none of these is the shared memory of workgroups."""

    KERNARG = 1
    OK = 2
    COARSE = 4
    EXTENDED_FINE = 8


@dataclass(eq=False)
class Agent:
    handle: int
    node: int
    memory_bytes: int
    used_bytes: int = 0

    @property
    def is_gpu(self) -> bool:
        return self.node > 0


@dataclass(frozen=True)
class MemoryPool:
    agent: Agent
    grain: Grain


class Agents:
    def __init__(self, architecture: Architecture, devices: int) -> None:
        self.architecture = architecture
        self.cpu = Agent(_FIRST_AGENT, 0, pages.PHYSICAL_BYTES)
        self.gpus = [Agent(_FIRST_AGENT + node, node, architecture.memory_bytes) for node in range(1, devices + 1)]
        self.by_handle = {agent.handle: agent for agent in (self.cpu, *self.gpus)}
        host_grains = Grain.OK, Grain.OK | Grain.KERNARG, Grain.COARSE
        device_grains = Grain.COARSE, Grain.OK, Grain.EXTENDED_FINE, Grain(0)
        pools = [MemoryPool(self.cpu, grain) for grain in host_grains]
        pools += [MemoryPool(gpu, grain) for gpu in self.gpus for grain in device_grains]
        self.pools = dict(enumerate(pools, _FIRST_POOL))
        self._card = _card_attributes(architecture)
        self._status_texts: dict[int, ctypes.Array[ctypes.c_char]] = {}

    def hsa_init(self) -> None:
        """There is nothing to start, stop or log."""

    hsa_shut_down = hsa_amd_enable_logging = hsa_init

    def hsa_amd_register_system_event_handler(self) -> None:
        """Faults go to `VirtualGpu.on_fault`, which can say much more than an HSA event does."""

    def hsa_status_string(self, status: U32, pointer: int) -> None:
        message = ctypes.create_string_buffer(f"HSA status {HsaStatus(status).name}".encode())
        write_word(pointer, ctypes.addressof(self._status_texts.setdefault(status, message)))

    def hsa_system_get_info(self, attribute: U32, value: int) -> None:
        attributes = {
            0: u16(1),  # VERSION_MAJOR
            1: u16(1),  # VERSION_MINOR
            2: u64(time.monotonic_ns()),  # TIMESTAMP
            3: u64(10**9),  # TIMESTAMP_FREQUENCY
            0x201: boolean(True),  # SVM_SUPPORTED
            0x202: boolean(False),  # SVM_ACCESSIBLE_BY_DEFAULT
            0x204: boolean(False),  # DMABUF_SUPPORTED
            0x205: boolean(True),  # VIRTUAL_MEM_API_SUPPORTED
            0x206: boolean(False),  # XNACK_ENABLED
            0x207: u16(1),  # EXT_VERSION_MAJOR
            0x208: u16(6),  # EXT_VERSION_MINOR
        }
        answer(attributes, attribute, value, "hsa_system_get_info")

    def hsa_system_get_major_extension_table(self) -> int:
        return HsaStatus.ERROR

    def hsa_iterate_agents(self, callback: int, data: int) -> int:
        return visit(callback, ((handle, data) for handle in self.by_handle))

    def hsa_agent_get_info(self, handle: int, attribute: U32, value: int) -> None:
        agent = self.by_handle[handle]
        if agent.is_gpu and attribute in self._card:
            write(value, self._card[attribute])
            return
        attributes = {
            16: u32(agent.node),  # NODE
            17: u32(agent.is_gpu),  # DEVICE
            0xA004: u32(agent.node),  # DRIVER_NODE_ID
            0xA006: u32(agent.node << 8),  # BDFID
            0xA011: text(f"GPU-{agent.node:016x}"),  # UUID
            0xA015: u64(agent.memory_bytes - agent.used_bytes),  # MEMORY_AVAIL
            0xA112: u32(agent.node),  # DRIVER_UID
            0xA113: u64(self.cpu.handle),  # NEAREST_CPU
        }
        answer(attributes, attribute, value, "hsa_agent_get_info")

    def hsa_agent_iterate_isas(self, agent: int, callback: int, data: int) -> int:
        return visit(callback, [(_ISA, data)])

    def hsa_isa_get_info_alt(self, isa: int, attribute: U32, value: int) -> None:
        name = text(self.architecture.isa_name)
        answer({0: u32(len(name)), 1: name}, attribute, value, "hsa_isa_get_info_alt")

    def hsa_amd_agent_iterate_memory_pools(self, agent: int, callback: int, data: int) -> int:
        return visit(callback, ((handle, data) for handle, pool in self.pools.items() if pool.agent.handle == agent))

    def hsa_amd_memory_pool_get_info(self, handle: int, attribute: U32, value: int) -> None:
        pool = self.pools[handle]
        size = pool.agent.memory_bytes if pool.grain else self.architecture.shared_memory_bytes
        attributes = {
            0: u32(0 if pool.grain else 3),  # SEGMENT: global or group
            1: u32(pool.grain),  # GLOBAL_FLAGS
            2: u64(size),  # SIZE
            5: boolean(bool(pool.grain)),  # RUNTIME_ALLOC_ALLOWED
            6: u64(pages.SIZE),  # RUNTIME_ALLOC_GRANULE
            7: u64(pages.SIZE),  # RUNTIME_ALLOC_ALIGNMENT
            15: boolean(not pool.agent.is_gpu),  # ACCESSIBLE_BY_ALL
            16: u64(size),  # ALLOC_MAX_SIZE
            17: u32(pool.agent.is_gpu),  # LOCATION
            18: u64(pages.HUGE),  # RUNTIME_ALLOC_REC_GRANULE
        }
        answer(attributes, attribute, value, "hsa_amd_memory_pool_get_info")

    def hsa_amd_agent_memory_pool_get_info(self, handle: int, pool: int, attribute: U32, value: int) -> None:
        agent, owner = self.by_handle[handle], self.pools[pool].agent
        # As on a card without a large BAR, the CPU has no access to device memory: every copy goes through the device.
        access = _DISALLOWED_BY_DEFAULT if agent.is_gpu else _NEVER_ALLOWED
        distance = 40 if agent.is_gpu and owner.is_gpu else 20
        attributes = {
            0: u32(_ALLOWED_BY_DEFAULT if agent is owner else access),  # ACCESS
            1: u32(agent is not owner),  # NUM_LINK_HOPS
            2: struct.pack("<4I3?xII", 0, 0, 0, 0, True, True, False, _PCIE_LINK, distance),  # LINK_INFO
        }
        answer(attributes, attribute, value, "hsa_amd_agent_memory_pool_get_info")


def answer(attributes: dict[int, bytes], attribute: int, value: int, function: str) -> None:
    """Serve a `get_info` function from a table."""
    if attribute not in attributes:
        raise NotImplementedError(f"attribute {attribute:#x} of the HSA function {function}")
    write(value, attributes[attribute])


def _card_attributes(card: Architecture) -> dict[int, bytes]:
    """By hsa_agent_info_t and hsa_amd_agent_info_t."""
    return {
        0: text(card.name),  # NAME
        1: text("AMD"),  # VENDOR_NAME
        4: u32(0),  # PROFILE: base, as on every discrete card
        6: u32(card.wave_size),  # WAVEFRONT_SIZE
        7: u16(*[card.max_workgroup_size] * 3),  # WORKGROUP_MAX_DIM
        8: u32(card.max_workgroup_size),  # WORKGROUP_MAX_SIZE
        9: u32(*[0xFFFFFFFF] * 3),  # GRID_MAX_DIM
        14: u32(LARGEST_QUEUE),  # QUEUE_MAX_SIZE
        18: u32(*card.cache_bytes, 0),  # CACHE_SIZE
        21: u16(1),  # VERSION_MAJOR
        22: u16(1),  # VERSION_MINOR
        0xA000: u32(card.chip_id),  # CHIP_ID
        0xA001: u32(card.cache_line_bytes),  # CACHELINE_SIZE
        0xA002: u32(card.compute_units),  # COMPUTE_UNIT_COUNT
        0xA003: u32(card.clock_mhz),  # MAX_CLOCK_FREQUENCY
        0xA007: u32(card.memory_bus_bits),  # MEMORY_WIDTH
        0xA008: u32(card.memory_clock_mhz),  # MEMORY_MAX_FREQUENCY
        0xA009: text(f"hipspec virtual GPU ({card.card})"),  # PRODUCT_NAME
        0xA00A: u32(card.waves_per_compute_unit),  # MAX_WAVES_PER_CU
        0xA00B: u32(card.simds_per_compute_unit),  # NUM_SIMDS_PER_CU
        0xA00C: u32(card.shader_engines),  # NUM_SHADER_ENGINES
        0xA00D: u32(card.shader_arrays_per_engine),  # NUM_SHADER_ARRAYS_PER_SE
        0xA00E: u64(0, 0),  # HDP_FLUSH
        0xA00F: u32(0),  # DOMAIN
        0xA010: boolean(True),  # COOPERATIVE_QUEUES
        0xA012: u32(1),  # ASIC_REVISION
        0xA013: boolean(False),  # SVM_DIRECT_HOST_ACCESS
        0xA014: u32(card.compute_units),  # COOPERATIVE_COMPUTE_UNIT_COUNT
        0xA016: u64(card.wall_clock_hz),  # TIMESTAMP_FREQUENCY
        0xA10A: u32(2),  # NUM_SDMA_ENG
        0xA10B: u32(0),  # NUM_SDMA_XGMI_ENG
        0xA111: u32(card.dies),  # NUM_XCC
        0xA114: u64(0),  # MEMORY_PROPERTIES
        0xA115: u64(0),  # AQL_EXTENSIONS
        0xA116: u64(8 << 30),  # SCRATCH_LIMIT_MAX
        0xA117: u64(0),  # SCRATCH_LIMIT_CURRENT
        **image_attributes(card),
    }
