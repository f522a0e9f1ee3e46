title: A device variable's address and size are those that kernels see
origin: Unit_hipGetSymbolSizeAddress_Positive_Basic
tags: [memory]
source: |
  __device__ char one_char, chars[5];
  __device__ int one_int, ints[5];
  __device__ float one_float, floats[5];
  __device__ double one_double, doubles[5];
  __global__ void addresses(void** out) {
    void* all[] = {&one_char, chars, &one_int, ints, &one_float, floats, &one_double, doubles};
    for (int i = 0; i < 8; ++i) out[i] = all[i];
  }
matrix:
  variable:
    - {name: one_char, place: 0, size: 1}
    - {name: chars, place: 1, size: 5}
    - {name: one_int, place: 2, size: 4}
    - {name: ints, place: 3, size: 20}
    - {name: one_float, place: 4, size: 4}
    - {name: floats, place: 5, size: 20}
    - {name: one_double, place: 6, size: 8}
    - {name: doubles, place: 7, size: 40}
buffers:
  seen: {memory: device, dtype: uint64, count: 8}
steps:
  - launch: {function: addresses, grid: 1, block: 1, args: [seen]}
  - hipGetSymbolAddress: {devPtr: {out: p}, symbol: symbol(variable.name)}
  - hipGetSymbolSize: {size: {out: size}, symbol: symbol(variable.name)}
  - check: p == seen[variable.place] and size == variable.size
  - view_buffer: {name: bytes, at: p, memory: device, dtype: uint8, count: size}
  - write_buffer: {buffer: bytes, value: arange(size) + 42}
  - check_buffer: {buffer: bytes, equals: arange(size) + 42}
