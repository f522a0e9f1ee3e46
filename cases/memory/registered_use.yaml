title: Registered memory serves kernels, copies, memsets and graphs on every device
tags: [memory]
kernels: [common.hip]
let: {n: 4096, x: arange(n) % 100}
buffers:
  data: {memory: host, dtype: int32, count: n, init: x}
blocks:
  register:
    parameters: [at, count]
    steps:
      - hipHostRegister: {hostPtr: ptr(data) + 4 * at, sizeBytes: 4 * count, flags: 0}
  # By the device's pointer, or by the host's own where the device can use that.
  increment:
    parameters: [at]
    steps:
      - hipHostGetDevicePointer: {devPtr: {out: mapped}, hstPtr: ptr(data) + 4 * at, flags: 0}
      - launch: {function: increment<int>, grid: 1, block: 32, args: [ptr(data) + 4 * at if direct else mapped, 32]}
      - synchronize: device
sections:
  - name: each device runs a kernel and a memset on it
    origin: Unit_hipHostRegister_ReferenceFromKernelandhipMemset
    let: {direct: false}
    steps:
      - use: {block: register, with: {at: 0, count: n}}
      - repeat: {for: d, times: device_count, steps: [hipSetDevice: {deviceId: d}, use: {block: increment, with: {at: 0}}]}
      - check_buffer: {buffer: data, equals: x + device_count * (arange(n) < 32)}
      - repeat:
          for: d
          times: device_count
          steps:
            - hipSetDevice: {deviceId: d}
            - hipHostGetDevicePointer: {devPtr: {out: mapped}, hstPtr: data, flags: 0}
            - hipMemset: {dst: mapped, value: d, sizeBytes: 4 * n}
            - check_buffer: {buffer: data, equals: d * 0x01010101}
      - hipHostUnregister: {hostPtr: data}
  - name: by its own address, with each flag
    origin: Unit_hipHostRegister_DirectReferenceFromKernel
    skip: &indirect {when: not device.canUseHostPointerForRegisteredMem, reason: the device needs a pointer of its own}
    matrix: {flags: [hipHostRegisterDefault, hipHostRegisterPortable, hipHostRegisterMapped], direct: [true]}
    steps:
      - hipHostRegister: {hostPtr: data, sizeBytes: 4 * n, flags: flags}
      - use: {block: increment, with: {at: 0}}
      - check_buffer: {buffer: data, equals: x + (arange(n) < 32)}
      - hipHostUnregister: {hostPtr: data}
  - name: by its own address on each device, registered once or anew each time
    origin: [Unit_hipHostRegister_DirectReferenceMultGpu, Unit_hipHostRegister_SameChunkRepeat]
    skip: *indirect
    matrix: {once: [true, false], direct: [true]}
    steps:
      - repeat:
          for: turn
          times: 4
          steps:
            - hipSetDevice: {deviceId: turn % device_count}
            - {when: turn == 0 or not once, use: {block: register, with: {at: 0, count: n}}}
            - use: {block: increment, with: {at: 0}}
            - check_buffer: {buffer: data, equals: x + (turn + 1) * (arange(n) < 32)}
            - {when: turn == 3 or not once, hipHostUnregister: {hostPtr: data}}
  - name: in chunks, all at once or one at a time
    origin: [Unit_hipHostRegister_Chunks_SingleAttempt, Unit_hipHostRegister_Chunks_RoundRobin]
    skip: *indirect
    matrix: {together: [true, false], direct: [true]}
    let: {starts: 1024 * arange(4)}
    steps:
      - {when: together, repeat: {for: at, in: starts, steps: [use: {block: register, with: {at: at, count: 1024}}]}}
      - repeat:
          for: start
          in: starts
          steps:
            - {when: not together, use: {block: register, with: {at: start, count: 1024}}}
            - use: {block: increment, with: {at: start}}
            - {when: not together, hipHostUnregister: {hostPtr: ptr(data) + 4 * start}}
      - check_buffer: {buffer: data, equals: x + (arange(n) % 1024 < 32)}
      - {when: together, repeat: {for: at, in: starts, steps: [hipHostUnregister: {hostPtr: ptr(data) + 4 * at}]}}
  - name: set and copied by its own address
    origin: [Unit_hipHostRegister_Perform_hipMemset, Unit_hipHostRegister_Perform_hipMemcpy]
    skip: *indirect
    let: {direct: true}
    buffers:
      other: {memory: host, dtype: int32, count: n, init: -x}
    steps:
      - use: {block: register, with: {at: 0, count: n}}
      - hipMemset: {dst: data, value: 1, sizeBytes: 4 * n}
      - use: {block: increment, with: {at: 0}}
      - check_buffer: {buffer: data, equals: 0x01010101 + (arange(n) < 32)}
      - hipMemcpy: {dst: data, src: other, sizeBytes: 4 * n, kind: hipMemcpyDefault}
      - use: {block: increment, with: {at: 0}}
      - hipMemcpy: {dst: other, src: data, sizeBytes: 4 * n, kind: hipMemcpyDefault}
      - check_buffer: {buffer: other, equals: (arange(n) < 32) - x}
  - name: as the device's side of copies, in a stream or in a graph
    origin: [Unit_hipHostRegister_AsyncApis, Unit_hipHostRegister_Graphs]
    matrix: {graph: [false, true]}
    buffers:
      other: {memory: host, dtype: int32, count: 32, init: -arange(32)}
    steps:
      - use: {block: register, with: {at: 0, count: n}}
      - hipHostGetDevicePointer: {devPtr: {out: mapped}, hstPtr: data, flags: 0}
      - create_stream: s
      - let: {up: hipMemcpyHostToDevice, down: hipMemcpyDeviceToHost}
      - create_graph: g
      - hipGraphAddMemcpyNode1D:
          {pGraphNode: {out: first}, graph: g, pDependencies: nullptr, numDependencies: 0,
           dst: mapped, src: other, count: 128, kind: up}
      - add_node: {name: work, after: [first], kernel: {function: increment<int>, grid: 1, block: 32, args: [mapped, 32]}}
      - hipGraphAddMemcpyNode1D:
          {pGraphNode: {out: last}, graph: g, pDependencies: [work], numDependencies: 1,
           dst: other, src: mapped, count: 128, kind: down}
      - {when: graph, run_graph: {stream: s}}
      - {when: not graph, hipMemcpyAsync: {dst: mapped, src: other, sizeBytes: 128, kind: up, stream: s}}
      - {when: not graph, launch: {function: increment<int>, grid: 1, block: 32, args: [mapped, 32], stream: s}}
      - {when: not graph, hipMemcpyAsync: {dst: other, src: mapped, sizeBytes: 128, kind: down, stream: s}}
      - synchronize: s
      - check_buffer: {buffer: other, equals: 1 - arange(32)}
  - name: as the source of a copy, from any offset
    origin: Unit_hipHostRegister_Memcpy
    matrix: {whole: [true, false]}
    buffers:
      there: {memory: device, dtype: int32, count: n}
    steps:
      - {when: whole, use: {block: register, with: {at: 0, count: n}}}
      - repeat:
          for: offset
          in: [0, 1, 2, 3, 17, 127]
          steps:
            - {when: not whole, use: {block: register, with: {at: offset, count: n - offset}}}
            - hipMemcpy: {dst: there, src: ptr(data) + 4 * offset, sizeBytes: 4 * (n - offset), kind: hipMemcpyHostToDevice}
            - check: there[:n - offset] == x[offset:]
            - {when: not whole, hipHostUnregister: {hostPtr: ptr(data) + 4 * offset}}
  - name: with no address, no size, or a size past the allocation
    origin: Unit_hipHostRegister_Negative
    steps:
      - {hipHostRegister: {hostPtr: nullptr, sizeBytes: 1, flags: 0}, expect_error: hipErrorInvalidValue}
      - {hipHostRegister: {hostPtr: data, sizeBytes: 0, flags: 0}, expect_error: hipErrorInvalidValue}
      - {hipHostRegister: {hostPtr: data, sizeBytes: 4 << 30, flags: 0}, expect_error: hipErrorInvalidValue}
