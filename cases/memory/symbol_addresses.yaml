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
matrix: {name: [one_char, chars, one_int, ints, one_float, floats, one_double, doubles]}
let:
  names: "['one_char', 'chars', 'one_int', 'ints', 'one_float', 'floats', 'one_double', 'doubles']"
  place: "argmax([name == each for each in names])"
  sizes: [1, 5, 4, 20, 4, 20, 8, 40]
buffers:
  seen: {memory: device, dtype: uint64, count: 8}
steps:
  - launch: {function: addresses, grid: 1, block: 1, args: [seen]}
  - hipGetSymbolAddress: {devPtr: {out: p}, symbol: symbol(name)}
  - hipGetSymbolSize: {size: {out: size}, symbol: symbol(name)}
  - check: p == seen[place] and size == sizes[place]
  - view_buffer: {name: bytes, at: p, memory: device, dtype: uint8, count: size}
  - write_buffer: {buffer: bytes, value: arange(size) + 42}
  - check_buffer: {buffer: bytes, equals: arange(size) + 42}
