title: Built-in types, bounds and functions of the kernel language
tags: [device]
source: |
  #include <new>
  #include <cstring>
  #define I (blockIdx.x * blockDim.x + threadIdx.x)

  __global__ void sizes(dim3* out, unsigned x, unsigned y, unsigned z) {
    out[0] = dim3(), out[1] = dim3(x), out[2] = dim3(x, y), out[3] = dim3(x, y, z);
  }

  #define VECTORS(name) {                                                                                        \
    auto a = make_##name##1(in[0]); auto b = make_##name##2(in[1], in[2]);                                       \
    auto c = make_##name##3(in[3], in[4], in[5]); auto d = make_##name##4(in[6], in[7], in[8], in[9]);           \
    decltype(a.x) parts[] = {a.x, b.x, b.y, c.x, c.y, c.z, d.x, d.y, d.z, d.w};                                  \
    for (auto part : parts) *out++ = part;                                                                       \
  }
  __global__ void vectors(const int* in, int* out) {
    VECTORS(char) VECTORS(uchar) VECTORS(short) VECTORS(ushort) VECTORS(int) VECTORS(uint)
    VECTORS(long) VECTORS(ulong) VECTORS(longlong) VECTORS(ulonglong) VECTORS(float) VECTORS(double)
  }

  // Each type copies the next 16 bytes.
  template <class... T> __device__ void load(const char* in, char* out) {
    ([&] { if (I < 16 / sizeof(T)) ((T*)out)[I] = __ldg((const T*)in + I); in += 16, out += 16; }(), ...);
  }
  __global__ void read_only(const char* in, char* out) {
    load<char, signed char, unsigned char, short, unsigned short, int, unsigned, long, unsigned long, long long,
         unsigned long long, float, double, char2, uchar2, short2, ushort2, int2, uint2, float2, double2,
         char4, uchar4, short4, int4, uint4, float4>(in, out);
  }

  struct Numbered { int number; __device__ Numbered() : number(I) {} };
  __global__ void construct(int* out) { new (out + I) Numbered; }
  __global__ void copy_and_set(const int* in, int* out) {
    memcpy(out + I, in + I, sizeof(int));
    memset(out + blockDim.x + I, 3, sizeof(int));
  }
  __global__ void magnitudes(long long* values) { values[I] = abs(values[I]); }
  __global__ void asserting(int* out, int limit) { assert(I < limit); out[I] = I; }
  __global__ void __launch_bounds__(128, 2) bounded(int* sum) { atomicAdd(sum, I); }
sections:
  - name: a dim3 is 1 where no size is given
    origin:
      [Unit_dim3_Empty_Positive_Device, Unit_dim3_X_Positive_Device, Unit_dim3_XY_Positive_Device, Unit_dim3_XYZ_Positive_Device]
    matrix: {turn: [0, 1, 2]}
    let: {given: "roll([0, 2 ** 31 - 1, 2 ** 32 - 1], turn)"}
    buffers:
      out: {memory: device, dtype: uint32, count: [4, 3]}
    steps:
      - launch: {function: sizes, grid: 1, block: 1, args: [out, "given[0]", "given[1]", "given[2]"]}
      - check_buffer: {buffer: out, equals: "where(arange(3) < arange(4)[:, newaxis], given, 1)"}
  - name: making each of the 48 vector types
    origin: Unit_make_vector_SanityCheck_Basic_Device
    buffers:
      input: {memory: device, dtype: int32, count: 10, init: "11 * arange(1, 11)"}
      out: {memory: device, dtype: int32, count: 120}
    steps:
      - launch: {function: vectors, grid: 1, block: 1, args: [input, out]}
      - check_buffer: {buffer: out, equals: "tile(11 * arange(1, 11), 12)"}
  - name: __ldg of each type
    origin: Unit_ldg
    buffers:
      input: {memory: device, dtype: uint8, count: 27 * 16, init: arange(27 * 16) % 101}
      out: {memory: device, dtype: uint8, count: 27 * 16}
    steps:
      - launch: {function: read_only, grid: 1, block: 16, args: [input, out]}
      - check_buffer: {buffer: out, equals: arange(27 * 16) % 101}
  - name: placement new
    origin: Unit_hipTest_DeviceNewOperator
    buffers:
      out: {memory: device, dtype: int32, count: 512}
    steps:
      - launch: {function: construct, grid: 1, block: 512, args: [out]}
      - check_buffer: {buffer: out, equals: arange(512)}
  - name: memcpy and memset
    origin: Unit_ToAndFroMemCpyToDevice
    buffers:
      input: {memory: device, dtype: int32, count: 256, init: 1000 * arange(256)}
      out: {memory: device, dtype: int32, count: 512}
    steps:
      - launch: {function: copy_and_set, grid: 1, block: 256, args: [input, out]}
      - check_buffer: {buffer: out, equals: "concatenate([1000 * arange(256), full(256, 0x03030303)])"}
  - name: abs of long integers
    origin: Unit_abs_int64_Verification
    let: {positive: 0x123456789ABCDEF >> 8 * arange(8)}
    buffers:
      values: {memory: device, dtype: int64, count: 16, init: "concatenate([positive, -positive])"}
    steps:
      - launch: {function: magnitudes, grid: 1, block: 16, args: [values]}
      - check_buffer: {buffer: values, equals: "tile(positive, 2)"}
  - name: an assertion that holds
    origin: Unit_Assert_Positive_Basic_KernelPass
    buffers:
      out: {memory: device, dtype: int32, count: 32}
    steps:
      - launch: {function: asserting, grid: 2, block: 16, args: [out, 32]}
      - synchronize: device
      - check_buffer: {buffer: out, equals: arange(32)}
  - name: a launch within its bounds
    origin: Unit_Kernel_Launch_bounds_Positive_Basic
    matrix: {blocks: [1, 32], threads: [1, 64, 128]}
    buffers:
      total: {memory: device, dtype: int32, count: 1, init: 0}
    steps:
      - launch: {function: bounded, grid: blocks, block: threads, args: [total]}
      - hipGetLastError: {}
      - check_buffer: {buffer: total, equals: sum(arange(blocks * threads))}
  - name: a launch past its bounds
    origin: Unit_Kernel_Launch_bounds_Negative_OutOfBounds
    matrix: {threads: [129, 256, 2 ** 32 - 128, 2 ** 32 - 1]}
    buffers:
      total: {memory: device, dtype: int32, count: 1, init: 0}
    steps:
      - launch: {function: bounded, grid: 1, block: threads, args: [total]}
        when: threads <= 256
        expect_error: {amd: hipErrorLaunchFailure, nvidia: hipErrorInvalidValue}
      - launch: {function: bounded, grid: 1, block: threads, args: [total]}
        when: threads > 256
        expect_error: {amd: hipErrorInvalidConfiguration, nvidia: [hipErrorInvalidConfiguration, hipErrorInvalidValue]}
        xfail: {when: "hip_version < (7, 0)", code: hipErrorInvalidValue, reason: a block that is too large gets another code}
      - check_buffer: {buffer: total, equals: 0}
