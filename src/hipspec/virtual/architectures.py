"""The GPUs that the virtual device can be, with the properties that the real cards report."""

from dataclasses import dataclass

KIB = 1 << 10
GIB = 1 << 30


@dataclass(frozen=True)
class Architecture:
    name: str
    card: str
    """The product whose figures these are."""
    generation: int
    """The major version of the instruction set: 9 for CDNA, and 10 to 12 for RDNA 2 to 4."""
    target_features: str
    elf_machines: tuple[int, ...]
    """EF_AMDGPU_MACH in the flags of a code object built for it, and for the generic target that covers it."""
    chip_id: int
    wave_size: int
    compute_units: int
    simds_per_compute_unit: int
    waves_per_compute_unit: int
    shader_engines: int
    shader_arrays_per_engine: int
    clock_mhz: int
    memory_bytes: int
    memory_clock_mhz: int
    memory_bus_bits: int
    cache_bytes: tuple[int, int, int]
    """Levels 1 to 3; 0 where there is none."""
    cache_line_bytes: int
    packs_thread_ids: bool = True
    """Whether a wave starts with x, y and z in ten bits each of v0, and not in v0, v1 and v2."""
    has_unsafe_float_atomics: bool = False
    """Whether they work only on coarse-grained memory, where a sum of floats knows no denormals."""
    has_images: bool = True
    dies: int = 1
    shared_memory_bytes: int = 64 * KIB
    max_workgroup_size: int = 1024
    wall_clock_hz: int = 100_000_000
    """The rate of `wall_clock64()`."""

    @property
    def isa_name(self) -> str:
        """Gives the full target id, as HSA and comgr spell it."""
        return f"amdgcn-amd-amdhsa--{self.name}{self.target_features}"


GFX1030 = Architecture(
    name="gfx1030",
    card="Radeon RX 6900 XT",
    generation=10,
    target_features="",
    elf_machines=(0x36, 0x53),
    chip_id=0x73BF,
    wave_size=32,
    compute_units=80,
    simds_per_compute_unit=2,
    waves_per_compute_unit=32,
    shader_engines=4,
    shader_arrays_per_engine=2,
    clock_mhz=2660,
    memory_bytes=16 * GIB,
    memory_clock_mhz=1000,
    memory_bus_bits=256,
    cache_bytes=(16 * KIB, 4096 * KIB, 131072 * KIB),
    cache_line_bytes=128,
    packs_thread_ids=False,
)

GFX90A = Architecture(
    name="gfx90a",
    card="Instinct MI210",
    generation=9,
    target_features=":sramecc+:xnack-",
    elf_machines=(0x3F,),
    chip_id=0x740F,
    wave_size=64,
    compute_units=104,
    simds_per_compute_unit=4,
    waves_per_compute_unit=32,
    shader_engines=8,
    shader_arrays_per_engine=1,
    clock_mhz=1700,
    memory_bytes=64 * GIB,
    memory_clock_mhz=1600,
    memory_bus_bits=4096,
    cache_bytes=(16 * KIB, 8192 * KIB, 0),
    cache_line_bytes=64,
    has_unsafe_float_atomics=True,
    wall_clock_hz=25_000_000,
)

GFX942 = Architecture(
    name="gfx942",
    card="Instinct MI300X",
    generation=9,
    target_features=":sramecc+:xnack-",
    elf_machines=(0x4C, 0x5F),
    chip_id=0x74A1,
    wave_size=64,
    compute_units=304,
    simds_per_compute_unit=4,
    waves_per_compute_unit=32,
    shader_engines=32,
    shader_arrays_per_engine=1,
    clock_mhz=2100,
    memory_bytes=192 * GIB,
    memory_clock_mhz=1300,
    memory_bus_bits=8192,
    cache_bytes=(32 * KIB, 4096 * KIB, 262144 * KIB),
    cache_line_bytes=128,
    has_images=False,
    dies=8,
)

GFX1100 = Architecture(
    name="gfx1100",
    card="Radeon RX 7900 XTX",
    generation=11,
    target_features="",
    elf_machines=(0x41, 0x54),
    chip_id=0x744C,
    wave_size=32,
    compute_units=96,
    simds_per_compute_unit=2,
    waves_per_compute_unit=32,
    shader_engines=6,
    shader_arrays_per_engine=2,
    clock_mhz=2526,
    memory_bytes=24 * GIB,
    memory_clock_mhz=1249,
    memory_bus_bits=384,
    cache_bytes=(32 * KIB, 6144 * KIB, 98304 * KIB),
    cache_line_bytes=128,
)

GFX1201 = Architecture(
    name="gfx1201",
    card="Radeon RX 9070 XT",
    generation=12,
    target_features="",
    elf_machines=(0x4E, 0x59),
    chip_id=0x7550,
    wave_size=32,
    compute_units=64,
    simds_per_compute_unit=2,
    waves_per_compute_unit=32,
    shader_engines=4,
    shader_arrays_per_engine=2,
    clock_mhz=2460,
    memory_bytes=16 * GIB,
    memory_clock_mhz=1258,
    memory_bus_bits=256,
    cache_bytes=(32 * KIB, 8192 * KIB, 65536 * KIB),
    cache_line_bytes=256,
)

ARCHITECTURES = {architecture.name: architecture for architecture in (GFX1030, GFX1100, GFX1201, GFX90A, GFX942)}
