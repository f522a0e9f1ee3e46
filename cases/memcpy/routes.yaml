title: Each linear copy works between each kind of host memory and the devices, on each kind of stream
tags: [memory]
kernels: [common.hip]
include: [linear.blocks.yaml]
let:
  n: 64
  pinned_kinds: [hipHostMallocDefault, hipHostMallocPortable, hipHostMallocMapped, hipHostMallocWriteCombined]
buffers:
  near: {memory: device, dtype: int32, count: n}
  pageable: {memory: host, dtype: int32, count: n}
blocks:
  up_and_down:
    parameters: [up, down]
    steps:
      - repeat:
          for: p
          in: hosts
          steps:
            - view_buffer: {name: h, at: p, memory: pinned, dtype: int32, count: n}
            - let: {x: "random(n, 0, 1000)"}
            - write_buffer: {buffer: h, value: x}
            - use: {block: copy, with: {dst: near, src: h, bytes: 4 * n, kind: up}}
            - launch: {function: increment<int>, grid: 1, block: n, args: [near, n], stream: s}
            - use: {block: copy, with: {dst: h, src: near, bytes: 4 * n, kind: down}}
            - {when: call != 'plain', synchronize: s}
            - check_buffer: {buffer: h, equals: x + 1}
  across:
    parameters: [call, kind]
    steps:
      - let: {value: "random(1, 0, 2 ** 30)[0]"}
      - launch: {function: fill<int>, grid: 1, block: n, args: [a, value, n], stream: s}
      - use: {block: copy, with: {dst: b, src: a, bytes: 4 * n, kind: kind}}
      - synchronize: s
      - check_buffer: {buffer: b, equals: value}
steps:
  - create_stream: own
  - repeat: {for: i, times: 4, steps: [hipHostMalloc: {ptr: {out: "pinned[i]"}, size: 4 * n, flags: "pinned_kinds[i]"}]}
  - let: {hosts: "[ptr(pageable), pinned[0], pinned[1], pinned[2], pinned[3]]"}
sections:
  - name: to the device and back
    origin: [Unit_hipMemcpy_Positive_Basic, Unit_hipMemcpyAsync_Positive_Basic]
    matrix:
      way: &ways
        - {call: plain, stream: nullptr}
        - {call: async, stream: nullptr}
        - {call: async, stream: hipStreamPerThread}
        - {call: async, stream: own}
    let: {call: way.call, s: way.stream}
    steps:
      - use: {block: up_and_down, with: {up: hipMemcpyHostToDevice, down: hipMemcpyDeviceToHost}}
      - use: {block: up_and_down, with: {up: hipMemcpyDefault, down: hipMemcpyDefault}}
  - name: to the device and back by the driver's functions
    origin: [Unit_hipMemcpyHtoDAsync_Positive_Basic, Unit_hipMemcpyDtoHAsync_Positive_Basic]
    matrix: {s: [nullptr, hipStreamPerThread, own]}
    let: {call: "'driver_async'"}
    steps:
      - use: {block: up_and_down, with: {up: hipMemcpyHostToDevice, down: hipMemcpyDeviceToHost}}
  - name: within the host
    origin: [Unit_hipMemcpy_Positive_Basic, Unit_hipMemcpyAsync_Positive_Basic]
    matrix: {way: *ways, kind: [hipMemcpyHostToHost, hipMemcpyDefault]}
    let: {call: way.call, s: way.stream}
    steps:
      - repeat:
          for: pair
          times: 25
          steps:
            - view_buffer: {name: a, at: "hosts[pair // 5]", memory: pinned, dtype: int32, count: n // 2}
            - view_buffer: {name: b, at: "hosts[pair % 5] + 2 * n", memory: pinned, dtype: int32, count: n // 2}
            - write_buffer: {buffer: a, value: arange(n // 2) + pair}
            - use: {block: copy, with: {dst: b, src: a, bytes: 2 * n, kind: kind}}
            - {when: call != 'plain', synchronize: s}
            - check_buffer: {buffer: b, equals: arange(n // 2) + pair}
  - name: within a device and between two
    origin:
      - Unit_hipMemcpy_Positive_Basic
      - Unit_hipMemcpyAsync_Positive_Basic
      - Unit_hipMemcpyDtoD_Positive_Basic
      - Unit_hipMemcpyDtoDAsync_Positive_Basic
    matrix:
      pair:
        - {src: 0, dst: 0, access: false}
        - {src: 1, dst: 1, access: false}
        - {src: 0, dst: 1, access: false}
        - {src: 1, dst: 0, access: false}
        - {src: 0, dst: 1, access: true}
        - {src: 1, dst: 0, access: true}
    skip: {when: "max([pair.src, pair.dst]) >= device_count", reason: needs two devices}
    buffers:
      a: {memory: device, dtype: int32, count: n, device: pair.src}
      b: {memory: device, dtype: int32, count: n, device: pair.dst}
    steps:
      - hipSetDevice: {deviceId: pair.src}
      - {when: pair.access, hipDeviceEnablePeerAccess: {peerDeviceId: pair.dst, flags: 0}}
      - create_stream: local
      - let: {s: nullptr}
      - use: {block: across, with: {call: "'plain'", kind: hipMemcpyDeviceToDevice}}
      - use: {block: across, with: {call: "'plain'", kind: hipMemcpyDefault}}
      - use: {block: across, with: {call: "'driver'", kind: hipMemcpyDeviceToDevice}}
      - repeat:
          for: stream
          in: [nullptr, hipStreamPerThread, local]
          steps:
            - let: {s: stream}
            - use: {block: across, with: {call: "'async'", kind: hipMemcpyDeviceToDevice}}
            - use: {block: across, with: {call: "'async'", kind: hipMemcpyDefault}}
            - use: {block: across, with: {call: "'driver_async'", kind: hipMemcpyDeviceToDevice}}
      - {when: pair.access, hipDeviceDisablePeerAccess: {peerDeviceId: pair.dst}}
