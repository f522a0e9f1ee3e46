# Named as in verdicts.yaml. The step at which each must end is the one with the comment "here".
title: Memory keeps to its bounds and its side
source: |
  __global__ void store(char* bytes, int at) { bytes[at] = 0; }
buffers:
  large: {memory: device, dtype: uint8, count: 8192, init: 0}
  small: {memory: host, dtype: uint8, count: 61}
  twin: {memory: host, dtype: uint8, count: 61}
steps:
  - create_stream: s
sections:
  - name: pass , all of a buffer
    steps:
      - hipHostRegister: {hostPtr: small, sizeBytes: 61, flags: 0}
      - memcpy: {dst: small, src: large, bytes: 61}
      - check: small == 0 and peek(ptr(small) + 60, 'uint8') == 0
  - name: fail past the end of small, by one byte
    steps:
      - memcpy: {dst: small, src: large, bytes: 62}  # here
      - check_buffer: {buffer: small, equals: 0}
  - name: fail past the end of small, from another's guard
    steps:
      - memcpy: {dst: small, src: twin, bytes: 62}  # here
      - synchronize: device
  - name: fail past the end of small, an error is expected
    steps:
      - {memcpy: {dst: small, src: large, bytes: 62}, expect_error: any}  # here
  - name: fail before the start of small
    matrix: {by: [1, 3000]}
    steps:
      - memcpy: {dst: ptr(small) - by, src: large, bytes: 1}  # here
      - synchronize: device
  - name: fail past the end of small, in a stream
    steps:
      - begin_capture: s
      - memcpy: {dst: small, src: large, bytes: 62, stream: s}
      - end_capture: {stream: s, name: g}
      - run_graph: {graph: g}  # here
  - name: fail past the end of small, among many buffers
    steps:
      - repeat: {for: i, times: 40, steps: [create_buffer: {name: "more[i]", memory: host, dtype: int8, count: 1}]}
      - memcpy: {dst: small, src: large, bytes: 62}  # here
      - synchronize: device
  - name: crash , a read far past the end
    steps:
      - memcpy: {dst: large, src: small, bytes: 4096}  # here
  - name: crash , a write far past the end
    steps:
      - memcpy: {dst: small, src: large, bytes: 4096}  # here
  - name: fail hipErrorInvalidValue, a copy past locked memory
    matrix: {memory: [pinned, managed]}
    steps:
      - create_buffer: {name: locked, memory: memory, dtype: uint8, count: 61}
      - memcpy: {dst: locked, src: large, bytes: 62}  # here
  - name: fail at offset 61, a kernel past locked memory
    matrix: {memory: [pinned, managed]}
    steps:
      - create_buffer: {name: locked, memory: memory, dtype: uint8, count: 61}
      - launch: {function: store, grid: 1, block: 1, args: [locked, 61]}  # here
  - name: error runs past the end, a view
    matrix: {memory: [host, pinned, managed]}
    steps:
      - create_buffer: {name: whole, memory: memory, dtype: uint8, count: 61}
      - view_buffer: {name: part, at: ptr(whole) + 1, memory: memory, dtype: uint8, count: 61}  # here
  - name: error runs past the end, a peek
    steps:
      - check: peek(ptr(small) + 60, 'int') != 0  # here
  - name: error is in device memory, a peek
    matrix: {memory: [device, pitched]}
    steps:
      - create_buffer: {name: rows, memory: memory, dtype: uint8, count: [3, 5], init: 0}
      - check: peek(ptr(rows) + 2 * pitch(rows), 'uint8') == 0  # here
  - name: error is in device memory, a view
    steps:
      - hipMallocAsync: {dev_ptr: {out: p}, size: 64, stream: s}
      - view_buffer: {name: seen, at: p + 8, memory: host, dtype: uint8, count: 8}  # here
  - name: error is in device memory, a box
    steps:
      - hipMalloc3D: {pitchedDevPtr: {out: box}, extent: {width: 4, height: 2, depth: 2}}
      - check: peek(box.ptr + 3 * box.pitch, 'uint8') != 0  # here
  - name: error is in device memory, a pointer's item
    steps:
      - hipMalloc: {ptr: {out: p, type: "int*"}, size: 64}
      - check: p[1] != 0  # here
  - name: error MiB available
    matrix: {memory: [host, pinned, managed, device, pitched]}
    steps:
      - create_buffer: {name: vast, memory: memory, dtype: uint8, count: 2**45}  # here
  - name: error larger than the address space
    steps:
      - view_buffer: {name: vast, at: 4096, memory: host, dtype: uint8, count: 2**70}  # here
  - name: fail hipErrorOutOfMemory
    steps:
      - hipMallocManaged: {dev_ptr: {out: p}, size: 2**45, flags: hipMemAttachGlobal}  # here
