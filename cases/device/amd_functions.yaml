title: AMD's own functions for bit fields, lane counts, clocks and packed atomics
tags: [device]
skip: {when: platform == 'nvidia', reason: they are AMD's alone}
source: |
  #include <hip/hip_fp16.h>
  #include <hip/hip_bf16.h>
  #define I (blockIdx.x * blockDim.x + threadIdx.x)

  // The block is the width, and the thread the offset.
  __global__ void fields32(unsigned whole, unsigned part, unsigned* out) {
    out[2 * I] = __bitextract_u32(whole, threadIdx.x, blockIdx.x);
    out[2 * I + 1] = __bitinsert_u32(whole, part, threadIdx.x, blockIdx.x);
  }
  __global__ void fields64(uint64_t whole, uint64_t part, uint64_t* out) {
    out[2 * I] = __bitextract_u64(whole, threadIdx.x, blockIdx.x);
    out[2 * I + 1] = __bitinsert_u64(whole, part, threadIdx.x, blockIdx.x);
  }
  __global__ void lanes(int* out) {
    out[3 * I] = __builtin_amdgcn_mbcnt_lo(~0u, 0), out[3 * I + 1] = __builtin_amdgcn_mbcnt_hi(~0u, 0);
    out[3 * I + 2] = __lane_id();
  }
  #define ADVANCES(read) [] { auto start = read(); for (int k = 0; k < 100000; ++k) if (read() != start) return 1; return 0; }()
  __global__ void clocks(int* out) {
    out[0] = ADVANCES(clock), out[1] = ADVANCES(clock64), out[2] = ADVANCES(__clock), out[3] = ADVANCES(__clock64);
    out[4] = ADVANCES(wall_clock64);
  }
  __global__ void add_halves(__half2* sum) { unsafeAtomicAdd(sum, __floats2half2_rn(1, 2)); }
  __global__ void add_bfloats(__hip_bfloat162* sum) { unsafeAtomicAdd(sum, __float22bfloat162_rn({1, 2})); }
sections:
  - name: extracting and inserting bit fields
    origin: [Unit_bitExtract, Unit_bitInsert]
    matrix: {kernel: [fields32, fields64]}
    let:
      bits: 32 if kernel == 'fields32' else 64
      dtype: "'uint32' if bits == 32 else 'uint64'"
      whole: 0x9E3779B97F4A7C15 % 2 ** bits
      part: 0xC2B2AE3D27D4EB4F % 2 ** bits
      width: arange(bits * bits) // bits
      offset: arange(bits * bits) % bits
      ones: (1 << width) - 1
    buffers:
      out: {memory: device, dtype: dtype, count: [bits * bits, 2]}
    steps:
      - launch: {function: kernel, grid: bits, block: bits, args: [whole, part, out]}
      - check: out[:, 0][width + offset <= bits] == (whole >> offset & ones)[width + offset <= bits]
      - check: out[:, 1] == astype(whole & ~(ones << offset) | (part & ones) << offset, dtype)
  - name: counting the lanes below
    origin: Unit_mbcnt
    let: {lane: arange(256) % device.warpSize}
    buffers:
      out: {memory: device, dtype: int32, count: [256, 3]}
    steps:
      - launch: {function: lanes, grid: 2, block: 128, args: [out]}
      - check_buffer: {buffer: out, equals: "transpose([minimum(lane, 32), maximum(lane - 32, 0), lane])"}
  - name: every clock advances
    origin: Unit_hipTestClock
    buffers:
      out: {memory: device, dtype: int32, count: 5}
    steps:
      - launch: {function: clocks, grid: 1, block: 1, args: [out]}
      - check_buffer: {buffer: out, equals: 1}
  - name: adding pairs atomically
    origin: Unit_unsafe_atomic_add_half_and_bfloat
    matrix: {kernel: [add_halves, add_bfloats]}
    let: {dtype: "'float16' if kernel == 'add_halves' else 'bfloat16'"}
    buffers:
      sums: {memory: device, dtype: dtype, count: 2, init: 0}
    steps:
      - launch: {function: kernel, grid: 1, block: 32, args: [sums]}
      - check_buffer: {buffer: sums, equals: [32, 64]}
