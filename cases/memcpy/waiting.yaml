title: A linear copy waits for earlier work only where the host needs its result
tags: [memory]
kernels: [../memory/delay.hip]
include: [linear.blocks.yaml, ../memory/busy.blocks.yaml]
let:
  up: hipMemcpyHostToDevice
  down: hipMemcpyDeviceToHost
  across: hipMemcpyDeviceToDevice
  within: hipMemcpyHostToHost
  s: nullptr
  amd: platform == 'amd'
blocks:
  try:
    steps:
      - create_buffer: {name: a, memory: route.src, dtype: uint8, count: 4096, init: 7}
      - create_buffer: {name: b, memory: route.dst, dtype: uint8, count: 4096}
      - let: {waits: route.waits, later: "'async' in call"}
      - use: keep_busy
      - use: {block: copy, with: {dst: b, src: a, bytes: 4096, kind: route.kind}}
      - use: check_waiting
      - check_buffer: {buffer: b, equals: 7}
sections:
  - name: at once, to or from a device
    origin:
      - Unit_hipMemcpyHtoD_Positive_Synchronization_Behavior
      - Unit_hipMemcpyDtoH_Positive_Synchronization_Behavior
      - Unit_hipMemcpyDtoD_Positive_Synchronization_Behavior
    matrix:
      call: [plain, driver]
      route:
        - {src: host, dst: device, kind: up, waits: true}
        - {src: pinned, dst: device, kind: up, waits: true}
        - {src: device, dst: host, kind: down, waits: true}
        - {src: device, dst: pinned, kind: down, waits: true}
        - {src: device, dst: device, kind: across, waits: false}
    steps: [use: try]
  - name: later, to or from a device
    origin:
      - Unit_hipMemcpyHtoDAsync_Positive_Synchronization_Behavior
      - Unit_hipMemcpyDtoDAsync_Positive_Synchronization_Behavior
    matrix:
      call: [async, driver_async]
      route:
        - {src: host, dst: device, kind: up, waits: "hip_version < (6, 4)"}  # since then, a small copy is staged
        - {src: pinned, dst: device, kind: up, waits: false}
        - {src: device, dst: host, kind: down, waits: true}
        - {src: device, dst: pinned, kind: down, waits: false}
        - {src: device, dst: device, kind: across, waits: false}
    steps: [use: try]
  - name: later, without compute units
    skip: {when: not amd, reason: this kind of copy is AMD's}
    matrix: {call: [async], route: [{src: device, dst: device, kind: hipMemcpyDeviceToDeviceNoCU, waits: false}]}
    steps: [use: try]
  - name: within the host
    matrix:
      call: [plain, async]
      route:
        - {src: host, dst: host, kind: within, waits: true}
        - {src: host, dst: pinned, kind: within, waits: true}
        - {src: pinned, dst: host, kind: within, waits: true}
        - {src: pinned, dst: pinned, kind: within, waits: true}
    steps: [use: try]
