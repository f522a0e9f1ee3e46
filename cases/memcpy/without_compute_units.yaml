title: A copy that uses no compute units keeps its place among kernels and other copies
tags: [memory]
kernels: [common.hip]
include: [linear.blocks.yaml]
skip: {when: platform == 'nvidia', reason: this kind of copy is AMD's}
let: {n: 128, x: "random(n, 0, 256)", engine: hipMemcpyDeviceToDeviceNoCU, down: hipMemcpyDeviceToHost}
buffers:
  input: {memory: host, dtype: int32, count: n, init: x}
  a: {memory: device, dtype: int32, count: n}
  b: {memory: device, dtype: int32, count: n}
  c: {memory: device, dtype: int32, count: n}
  out: {memory: host, dtype: int32, count: n}
  other: {memory: host, dtype: int32, count: n}
steps:
  - create_stream: one
  - create_stream: two
  - hipMemcpyAsync: {dst: a, src: input, sizeBytes: 4 * n, kind: hipMemcpyHostToDevice, stream: nullptr}
sections:
  - name: before a kernel
    origin: Unit_hipMemcpyDeviceToDeviceNoCU_SingleStream
    matrix: {call: [plain, async], s: [nullptr, one]}
    steps:
      - use: {block: copy, with: {dst: b, src: a, bytes: 4 * n, kind: engine}}
      - launch: {function: square<int>, grid: 1, block: 64, args: [b, b, n], stream: s}
      - use: {block: copy, with: {dst: out, src: b, bytes: 4 * n, kind: down}}
      - synchronize: device
      - check_buffer: {buffer: out, equals: x * x}
  - name: before or after another copy
    origin: Unit_hipMemcpyDeviceToDeviceNoCU_WithCU_NoCU_Comb_SingleStrm
    matrix: {kinds: [[hipMemcpyDeviceToDevice, engine], [engine, hipMemcpyDeviceToDevice], [engine, engine]]}
    steps:
      - hipMemcpyAsync: {dst: b, src: a, sizeBytes: 4 * n, kind: "kinds[0]", stream: one}
      - hipMemcpyAsync: {dst: c, src: b, sizeBytes: 4 * n, kind: "kinds[1]", stream: one}
      - hipMemcpyAsync: {dst: out, src: c, sizeBytes: 4 * n, kind: down, stream: one}
      - synchronize: one
      - check_buffer: {buffer: out, equals: x}
  - name: beside a copy or a kernel in another stream
    origin: [Unit_hipMemcpyDeviceToDeviceNoCU_NoCU_MulStrm, Unit_hipMemcpyDeviceToDeviceNoCU_Memcpy_Kernel_InParallel]
    matrix: {kernel: [false, true]}
    steps:
      - hipMemcpyAsync: {dst: b, src: a, sizeBytes: 4 * n, kind: engine, stream: one}
      - {when: not kernel, hipMemcpyAsync: {dst: c, src: a, sizeBytes: 4 * n, kind: engine, stream: two}}
      - {when: kernel, launch: {function: square<int>, grid: 1, block: 64, args: [a, c, n], stream: two}}
      - hipMemcpyAsync: {dst: out, src: b, sizeBytes: 4 * n, kind: down, stream: one}
      - hipMemcpyAsync: {dst: other, src: c, sizeBytes: 4 * n, kind: down, stream: two}
      - synchronize: one
      - synchronize: two
      - check: out == x and other == (x * x if kernel else x)
