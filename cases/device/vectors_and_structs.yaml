title: Vector types, structs and accesses of every width
tags: [device]
source: |
  #include <cstring>
  #define I threadIdx.x

  __global__ void rotate_quads(const int4* in, int4* out) { int4 v = in[I]; out[I] = make_int4(v.y, v.z, v.w, v.x); }
  __global__ void cross_triples(const int3* in, int3* out) {
    int3 v = in[I];
    out[I] = make_int3(v.y ^ v.z, v.z ^ v.x, v.x ^ v.y);
  }
  __global__ void brighten(const uchar4* in, uchar4* out) {
    uchar4 v = in[I];
    out[I] = make_uchar4(min(v.x + 100, 255), min(v.y + 100, 255), min(v.z + 100, 255), min(v.w + 100, 255));
  }
  __global__ void butterfly(const short2* in, short2* out) {
    out[I] = make_short2(in[I].x + in[I].y, in[I].x - in[I].y);
  }
  __global__ void square_complex(const int* in, float2* out) {
    float2 z = make_float2(in[2 * I] % 100, in[2 * I + 1] % 100);
    out[I] = make_float2(z.x * z.x - z.y * z.y, 2 * z.x * z.y);
  }
  __global__ void extend_bytes(const signed char* in, int* out) { out[I] = in[3 * I + 1]; }
  __global__ void read_unaligned(const char* in, int* out) { memcpy(out + I, in + 3 * I + 1, sizeof(int)); }

  struct Record { short key; unsigned char flag, kind; int values[5]; };
  __global__ void reverse_records(const Record* in, Record* out) { out[blockDim.x - 1 - I] = in[I]; }
  __global__ void mixed_arguments(int* out, signed char a, double b, short c, long long d, bool e, float f) {
    out[I] = a * int(I) + int(b) + c + int(d >> 32) + e + int(f);
  }
let:
  n: 384
  i: arange(n)
  x: int32((i + 1) ** 3 * 0x9E3779B1)
  x_bytes: view(x, 'uint8')
  x_shorts: view(x, 'int16')
  z: fmod(x, 100)
buffers:
  input: {memory: device, dtype: int32, count: n, init: x}
  out: {memory: device, dtype: int32, count: n}
sections:
  - name: int4
    steps:
      - launch: {function: rotate_quads, grid: 1, block: n // 4, args: [input, out]}
      - check_buffer: {buffer: out, equals: "x[i // 4 * 4 + (i + 1) % 4]"}
  - name: int3
    steps:
      - launch: {function: cross_triples, grid: 1, block: n // 3, args: [input, out]}
      - check_buffer: {buffer: out, equals: "x[i // 3 * 3 + (i + 1) % 3] ^ x[i // 3 * 3 + (i + 2) % 3]"}
  - name: uchar4
    steps:
      - launch: {function: brighten, grid: 1, block: n, args: [input, out]}
      - check: view(out, 'uint8') == minimum(x_bytes + 100, 255)
  - name: short2
    steps:
      - launch: {function: butterfly, grid: 1, block: n, args: [input, out]}
      - check: view(out, 'int16')[0::2] == int16(x_shorts[0::2] + x_shorts[1::2])
      - check: view(out, 'int16')[1::2] == int16(x_shorts[0::2] - x_shorts[1::2])
  - name: float2
    steps:
      - launch: {function: square_complex, grid: 1, block: n // 2, args: [input, out]}
      - check: view(out, 'float32') == where(i % 2 == 0, z ** 2 - z[i ^ 1] ** 2, 2 * z * z[i ^ 1])
  - name: signed bytes
    steps:
      - launch: {function: extend_bytes, grid: 1, block: n, args: [input, out]}
      - check_buffer: {buffer: out, equals: "int8(x_bytes[3 * i + 1])"}
  - name: unaligned words
    steps:
      - launch: {function: read_unaligned, grid: 1, block: n, args: [input, out]}
      - check: view(out, 'uint8') == x_bytes[3 * repeat(i, 4) + 1 + tile(arange(4), n)]
  - name: structs
    steps:
      - launch: {function: reverse_records, grid: 1, block: n // 6, args: [input, out]}
      - check_buffer: {buffer: out, equals: "ravel(flip(reshape(x, [n // 6, 6]), 0))"}
  - name: arguments of mixed sizes
    steps:
      - launch: {function: mixed_arguments, grid: 1, block: n, args: [out, -3, 1000.5, -20000, 7 << 32, true, 40.5]}
      - check_buffer: {buffer: out, equals: -3 * i + 1000 - 20000 + 7 + 1 + 40}
