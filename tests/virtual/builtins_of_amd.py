"""Runs what portable HIP cannot reach (DPP, swizzles, dot products and the like) against the manuals' definitions.

python tests/virtual/builtins_of_amd.py ARCH [COMPILER OPTION...]
"""

import launching

# isort: split
import struct
import sys
from random import Random

import ml_dtypes
import numpy as np

from hipspec.virtual.architectures import ARCHITECTURES

CARD = ARCHITECTURES[launching.ARCH]
WAVE = CARD.wave_size
THREADS = 128
A, B = ([Random(100 * row + thread).getrandbits(32) for thread in range(THREADS)] for row in (1, 9))


def near(thread, lane):
    return A[thread // WAVE * WAVE + lane]


def fields(word, layout):
    return struct.unpack(layout, struct.pack("I", word))


def dot(thread, layout):
    return sum(x * y for x, y in zip(fields(A[thread], layout), fields(B[thread], layout), strict=True))


def float_bits(value):
    return struct.unpack("I", struct.pack("f", value))[0]


def dpp(control, rows=15, banks=15, zero="false", value="a"):
    return f"__builtin_amdgcn_update_dpp(b, {value}, {control}, {rows}, {banks}, {zero})"


# Each is an expression in a and b, and its value in thread t.
EVERYWHERE = {
    dpp(0b00_01_10_11): lambda t: A[t ^ 3],
    dpp(0x102): lambda t: A[t + 2] if t % 16 < 14 else B[t],
    dpp(0x113, zero="true"): lambda t: A[t - 3] if t % 16 >= 3 else 0,
    dpp(0x125): lambda t: A[t // 16 * 16 + (t - 5) % 16],
    dpp(0x140, rows=0b1010): lambda t: A[t // 16 * 16 + 15 - t % 16] if t // 16 % 2 else B[t],
    dpp(0x141, banks=0b0001): lambda t: A[t // 8 * 8 + 7 - t % 8] if t % 16 < 4 else B[t],
    dpp(0x153): lambda t: A[t // 16 * 16 + 3],
    f"t % 3 ? {dpp(0x111)} : 9": lambda t: 9 if t % 3 == 0 else A[t - 1] if t % 3 == 2 and t % 16 else B[t],
    "b + __builtin_amdgcn_update_dpp(0, a, 0x111, 15, 15, true)": lambda t: B[t] + (A[t - 1] if t % 16 else 0),
    "__builtin_amdgcn_ds_swizzle(a, 0x80B1)": lambda t: A[t ^ 1],
    "__builtin_amdgcn_ds_swizzle(a, 5 << 10 | 8 << 5 | 0x1E)": lambda t: A[(t & ~1 | 8) ^ 5],
    "__builtin_amdgcn_ds_permute(4 * (t + 3), a)": lambda t: near(t, (t - 3) % WAVE),
    "__builtin_amdgcn_readlane(a, __builtin_amdgcn_readfirstlane(a) & 31)": lambda t: near(t, near(t, 0) % 32),
    "t % 8 > 2 ? __builtin_amdgcn_readfirstlane(a) : 0": lambda t: near(t, 3) if t % 8 > 2 else 0,
    "__builtin_amdgcn_udot4(a, b, 5, false)": lambda t: dot(t, "4B") + 5,
    "as<unsigned>(__builtin_amdgcn_fdot2({half_of(a), 3}, {half_of(b), half_of(a)}, 0.5f, false))": (
        lambda t: float_bits(A[t] % 256 * (B[t] % 256 + 3) + 0.5)
    ),
    "as<unsigned>(fmaf(half_of(a), -float(half_of(b)), t))": lambda t: float_bits(t - A[t] % 256 * (B[t] % 256)),
    "as<unsigned>(__builtin_amdgcn_cvt_pkrtz(2048 + 0.5f * (a % 4), -1e9f))": lambda t: 0xFBFF_6800,
    "as<unsigned>(__builtin_amdgcn_fmed3f(a % 9, 2, b % 7))": lambda t: float_bits(sorted([A[t] % 9, 2, B[t] % 7])[1]),
    "__builtin_amdgcn_perm(a, b, 0x0D0C0905)": lambda t: 0xFF << 24 | (B[t] >> 31) * 0xFF00 | A[t] >> 8 & 0xFF,
    # The builtin for this one crashes LLVM 21.
    '({ asm("v_alignbyte_b32 %0, %1, %0, %2" : "+v"(b) : "v"(a), "v"(t)); b; })': lambda t: (
        (A[t] << 32 | B[t]) >> t % 4 * 8
    ),
    "__builtin_amdgcn_sbfe(a, 8, 8)": lambda t: fields(A[t], "4b")[1],
    "__builtin_amdgcn_sad_u8(a, b, 1)": (
        lambda t: 1 + sum(abs(x - y) for x, y in zip(fields(A[t], "4B"), fields(B[t], "4B"), strict=True))
    ),
    # Vectors indexed by a value that is the same in a wave, or is not, stay in registers.
    "indexed(a, b, __builtin_amdgcn_readfirstlane(a), 3)": lambda t: B[t] if near(t, 0) % 16 == 3 else A[t] * 3,
    "indexed(a, b, b, a)": lambda t: B[t] if B[t] % 16 == A[t] % 16 else A[t] * (A[t] % 16),
    # Out of a descriptor's range a load gives 0, and a store or an atomic does nothing.
    "buffer_load(buffer(second, 400), 4 * t, 0, 0)": lambda t: B[t] if t < 100 else 0,
    "buffer_load(buffer(second, 400), 4 * t + 4, 8, 0)": lambda t: B[t + 3] if t < 97 else 0,
    "buffer_load_byte(buffer(second, 99), t, 0, 0)": lambda t: fields(B[t // 4], "4B")[t % 4] if t < 99 else 0,
    "({ auto both = buffer_load_pair(buffer(second, 400), 4 * t, 0, 0); both.x ^ both.y; })": (
        lambda t: (B[t] if t < 100 else 0) ^ (B[t + 1] if t < 99 else 0)
    ),
    "(buffer_store(a, buffer(second, 400), 4 * t, 0, 0), reread(second + t))": lambda t: A[t] if t < 100 else B[t],
    "({ a = buffer_add(a, buffer(second, 400), 4 * t, 0, 0); a ^ reread(second + t); })": (
        lambda t: B[t] ^ A[t] + B[t] if t < 100 else B[t]
    ),
    # Only gfx90a's memory flushes the denormals of a sum. Shared memory follows the kernel's mode, which keeps them.
    "(second[t] = 3, __threadfence(), unsafeAtomicAdd((float*)second + t, as<float>(t)), reread(second + t))": (
        lambda t: 0 if CARD.name == "gfx90a" else t + 3
    ),
    "({ __shared__ float s[128]; s[t] = as<float>(3); atomicAdd(s + t, as<float>(t)); reread(s + t); })": (
        lambda t: t + 3
    ),
}
ON_RDNA = {
    dpp(0x165): lambda t: A[t ^ 5],
    "__builtin_amdgcn_mov_dpp8(a, 012345670)": lambda t: A[t // 8 * 8 + -t % 8],
    "__builtin_amdgcn_permlane16(b, a, 0x89ABCDEF, 0x01234567, false, false)": lambda t: A[t ^ 15],
    "__builtin_amdgcn_permlanex16(b, a, 0x76543210, 0xFEDCBA98, false, false)": lambda t: A[t ^ 16],
}
ON_CDNA = {
    dpp(0x130): lambda t: A[t + 1] if t % 64 < 63 else B[t],
    dpp(0x134): lambda t: near(t, (t + 1) % 64),
    dpp(0x138): lambda t: A[t - 1] if t % 64 else B[t],
    dpp(0x13C): lambda t: near(t, (t - 1) % 64),
    dpp(0x142, rows=0b1010): lambda t: A[t // 16 * 16 - 1] if t // 16 % 2 else B[t],
    dpp(0x143, rows=0b1100): lambda t: near(t, 31) if t % 64 >= 32 else B[t],
}
BEFORE_GFX11 = {
    "__builtin_amdgcn_sdot4(a, b, 5, false)": lambda t: dot(t, "4b") + 5,
    "__builtin_amdgcn_udot2(as<pair<unsigned short>>(a), as<pair<unsigned short>>(b), 5, true)": (
        lambda t: min(dot(t, "2H") + 5, 2**32 - 1)
    ),
}
FROM_GFX11 = {
    "__builtin_amdgcn_sudot4(true, a, true, b, 5, false)": lambda t: dot(t, "4b") + 5,
    "__builtin_amdgcn_sudot4(true, a, false, b, 5, false)": (
        lambda t: 5 + sum(x * y for x, y in zip(fields(A[t], "4b"), fields(B[t], "4B"), strict=True))
    ),
}
# gfx942's 8-bit floats have one more in the exponent's bias than gfx12's.
FP8 = ml_dtypes.float8_e4m3fnuz if CARD.generation == 9 else ml_dtypes.float8_e4m3fn
BF8 = ml_dtypes.float8_e5m2fnuz if CARD.generation == 9 else ml_dtypes.float8_e5m2
WITH_FP8 = {
    "as<unsigned>(__builtin_amdgcn_cvt_f32_fp8(t % 127 << 8, 1))": lambda t: float_bits(np.uint8(t % 127).view(FP8)),
    "as<unsigned>(__builtin_amdgcn_cvt_f32_bf8(t % 124 << 16, 2))": lambda t: float_bits(np.uint8(t % 124).view(BF8)),
    "__builtin_amdgcn_cvt_pk_fp8_f32(t * 1.5f, (t + 1) / -512.f, b, true)": (
        lambda t: B[t] & 0xFFFF | int(np.array([t * 1.5, (t + 1) / -512], FP8).view(np.uint16)[0]) << 16
    ),
    "__builtin_amdgcn_cvt_pk_bf8_f32(t * 300.f, (t + 1) / -65536.f, b, false)": (
        lambda t: B[t] & ~0xFFFF | int(np.array([t * 300, (t + 1) / -65536], BF8).view(np.uint16)[0])
    ),
}
CHECKS = (
    EVERYWHERE
    | (ON_CDNA if CARD.generation == 9 else ON_RDNA)
    | (BEFORE_GFX11 if CARD.generation < 11 else FROM_GFX11)
    | (WITH_FP8 if CARD.name in ("gfx942", "gfx1201") else {})
)

PRELUDE = """
template <class T> using pair __attribute__((ext_vector_type(2))) = T;
template <class T, class U> __device__ T as(U value) { return __builtin_bit_cast(T, value); }
__device__ _Float16 half_of(unsigned value) { return value % 256; }
__device__ unsigned indexed(unsigned a, unsigned b, unsigned put, unsigned get) {
    using many __attribute__((ext_vector_type(16))) = unsigned;
    many items = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    items *= a;
    items[put % 16] = b;
    return items[get % 16];
}

using Buffer __attribute__((ext_vector_type(4))) = unsigned;
__device__ Buffer buffer(void* base, unsigned bytes) {
#if defined(__GFX9__)
    unsigned format = 0x00020000;
#elif defined(__GFX10__)
    unsigned format = 0x31014000;
#else
    unsigned format = 0x31004000;
#endif
    return {unsigned(size_t(base)), unsigned(size_t(base) >> 32), bytes, format};
}
__device__ unsigned buffer_load(Buffer, int, int, int) asm("llvm.amdgcn.raw.buffer.load.i32");
__device__ unsigned char buffer_load_byte(Buffer, int, int, int) asm("llvm.amdgcn.raw.buffer.load.i8");
__device__ pair<unsigned> buffer_load_pair(Buffer, int, int, int) asm("llvm.amdgcn.raw.buffer.load.v2i32");
__device__ void buffer_store(unsigned, Buffer, int, int, int) asm("llvm.amdgcn.raw.buffer.store.i32");
__device__ unsigned buffer_add(unsigned, Buffer, int, int, int) asm("llvm.amdgcn.raw.buffer.atomic.add.i32");
__device__ unsigned reread(void* place) { __threadfence(); return *(volatile unsigned*)place; }
"""

if __name__ == "__main__":
    kernels = [
        f'extern "C" __global__ void check{number}(unsigned* first, unsigned* second) {{'
        f"unsigned t = threadIdx.x, a = first[t], b = second[t]; first[t] = {text}; }}\n"
        for number, text in enumerate(CHECKS)
    ]
    module = launching.load(PRELUDE + "".join(kernels), *sys.argv[2:])
    wrong = []
    for number, (text, meaning) in enumerate(CHECKS.items()):
        results = np.array(A, np.uint32)
        launching.launch(module, f"check{number}", 1, THREADS, results, np.array(B, np.uint32))
        if results.tolist() != [meaning(thread) % 2**32 for thread in range(THREADS)]:
            wrong.append(f"wrong: {text}")
    print("\n".join(wrong) or f"{len(CHECKS)} builtins agree")
    sys.exit(bool(wrong))
