# Each section's name is the status that it must get, a part of its message, and after a comma what tells it apart.
title: No step passes by accident
kernels: [common.hip]
source: |
  struct Pair { int whole; double half; int* out; };
  __global__ void unpack(Pair pair) { *pair.out = pair.whole + pair.half * 2; printf("unpacked %d\n", pair.whole); }
buffers:
  data: {memory: device, dtype: uint8, count: 4, init: [0, 1, 2, 255]}
  reals: {memory: device, dtype: float32, count: 2, init: [0.1, .nan]}
  first: {memory: device, dtype: int32, count: 4}
  second: {memory: device, dtype: int32, count: 4}
  host: {memory: host, dtype: int32, count: 4, init: 0}
steps:
  - create_graph: g
  - add_node: {name: a, empty: {}}
  - add_node: {name: b, empty: {}, after: a}
  - create_stream: s
sections:
  - {name: "pass , exact contents", steps: [check_buffer: {buffer: data, equals: [0, 1, 2, 255]}]}
  - {name: "pass , floats as written", steps: [check_buffer: {buffer: reals, equals: [0.1, .nan]}]}
  - {name: "pass , a tolerance", steps: [check_buffer: {buffer: data, equals: [0, 1, 2, 254], atol: 1}]}
  - {name: "fail 1 of 4, a tolerance", steps: [check_buffer: {buffer: data, equals: [0, 1, 2, 253], atol: 1}]}
  - {name: "fail 1 of 4, no wrapping", steps: [check_buffer: {buffer: data, equals: [0, 1, 2, -1]}]}
  - {name: "fail 3 of 4, zero is a value", steps: [check_buffer: {buffer: data, equals: 0}]}
  - {name: "fail 1 of 2, NaN is no number", steps: [check_buffer: {buffer: reals, equals: 0.1, rtol: 0.9}]}
  - {name: fail and 3 are expected, steps: [check_buffer: {buffer: data, equals: [0, 1, 2]}]}
  - {name: fail and 1 are expected, steps: [check_buffer: {buffer: host, equals: [0]}]}
  - {name: fail still hold poison, steps: [check_buffer: {buffer: first, equals: second}]}
  - {name: error always equals itself, steps: [check_buffer: {buffer: data, equals: data}]}
  - {name: error are finite numbers, steps: [check_buffer: {buffer: data, equals: 9, atol: .inf}]}
  - {name: fail reals holds a NaN, steps: [check: not any(reals > 1)]}
  - {name: "pass , a NaN that may be there", steps: [check: (reals < 1) | isnan(reals)]}
  - {name: error must be below 1, steps: [check_buffer: {buffer: host, equals: 5, rtol: 1e5}]}
  - {name: error accepts every uint8, steps: [check_buffer: {buffer: data, equals: 9, atol: 255}]}
  - {name: error makes a NaN, steps: [check_buffer: {buffer: reals, equals: "[0.1, sqrt(-1.0)]"}]}
  - name: fail 1 of 1, large integers within a tolerance
    steps:
      - create_buffer: {name: large, memory: host, dtype: int64, count: 1, init: 2**60}
      - check_buffer: {buffer: large, equals: 2**60 + 2, atol: 1}
  - {name: error must give true or false, steps: [check: sum(data)]}
  - {name: "fail not true, one element", steps: [check: data < 255]}
  - {name: error nothing to compare, steps: [check: "data[:0] == 7"]}
  - {name: "fail is 1, a count of zero", steps: [check_graph: {edge_count: 0}]}
  - {name: fail extra a -> b, steps: [check_graph: {edges: []}]}
  - {name: fail missing b -> a, steps: [check_graph: {edges: b -> a}]}
  - {name: fail extra b, steps: [check_graph: {nodes: [a]}]}
  - {name: fail missing b, steps: [check_graph: {roots: [a, b]}]}
  - {name: fail missing kernel, steps: [check_graph: {kinds: [empty, kernel]}]}
  - name: fail was never written
    steps:
      - hipGraphNodeGetType: {node: nullptr, pType: {out: kind}}
        expect_error: any
      - check: not written(kind)
      - check: kind != hipGraphNodeTypeKernel
  - name: fail wrote past the 4 bytes
    steps:
      - hipPointerGetAttribute:
          {data: {out: x, type: int}, attribute: HIP_POINTER_ATTRIBUTE_DEVICE_POINTER, ptr: data}
  - {name: fail not an error, steps: [{destroy_node: a, expect_error: any}]}
  - {name: fail not hipErrorNotReady, steps: [{destroy_node: nullptr, expect_error: hipErrorNotReady}]}
  - {name: fail not hipSuccess, steps: [{destroy_node: nullptr, expect_error: {nvidia: hipErrorInvalidValue}}]}
  - {name: "pass , one of a list", steps: [{destroy_node: nullptr, expect_error: [hipSuccess, hipErrorInvalidValue]}]}
  - {name: error does not fit deviceId, steps: [{hipSetDevice: {deviceId: 2 ** 32}, expect_error: any}]}
  - {name: error does not fit uint8, steps: [memset: {dst: data, value: 256}]}
  - {name: error give `bytes`, steps: [memcpy: {dst: host, src: data}]}
  - {name: error takes 3 arguments, steps: [launch: {function: fill<int>, grid: 1, block: 1, args: [first, 1]}]}
  - {name: skip ruled out every step, steps: [{check: 1 == 2, when: platform == 'nvidia'}]}
  - {name: skip not here, skip: {when: target == 'virtual', reason: not here}, steps: [check: 1 == 2]}
  - {name: error from 1 to, steps: [repeat: {times: 1 - 1, steps: [check: 1 == 2]}]}
  - {name: "fail not true, in a thread", steps: [threads: {for: t, times: 3, steps: [check: t < 2]}]}
  - name: "error must give true, which is no known bug"
    xfail: {when: true, reason: a bug}
    steps: [check: sum(data)]
  - name: "fail not true, in a callback"
    steps:
      - create_callback: {name: called, steps: [check: userData == 1]}
      - hipLaunchHostFunc: {stream: s, fn: called, userData: 2}
  - {name: fail was never called, steps: [create_callback: {name: called, steps: [check: 1 == 2]}]}
  - name: fail in the teardown
    steps:
      - hipHostRegister: {hostPtr: host, sizeBytes: 16, flags: 0}
      - threads: {times: 1, steps: [begin_capture: s]}
  - name: "pass , let keeps a copy"
    steps:
      - let: {before: host, part: "host[:2]"}
      - write_buffer: {buffer: host, value: 5}
      - check: before == 0 and part == 0 and host == 5
  - name: "pass , the last error is the steps' own"
    steps:
      - hipGetLastError: {}
      - {destroy_node: nullptr, expect_error: hipErrorInvalidValue}
      - check: device.warpSize > 0 and function('nothing') != nullptr
      - {hipPeekAtLastError: {}, expect_error: hipErrorInvalidValue}
      - {destroy_node: nullptr, expect_error: hipErrorInvalidValue}
  - name: "pass , nothing is left of a hold, a capture or a device"
    matrix: {turn: [1, 2]}
    steps:
      - hipGetLastError: {}
      - hipGetDevice: {deviceId: {out: current}}
      - check: current == 0
      - hold_stream: s
      - {hipStreamQuery: {stream: s}, expect_error: hipErrorNotReady}
      - create_stream: other
      - hipSetDevice: {deviceId: 1}
      - begin_capture: other
  - name: fail extra 'unpacked 3'
    steps:
      - launch: {function: unpack, grid: 1, block: 1, args: [[int32(3), float64(2.5), first]]}
      - check: first[0] == 8
      - check_output: {contains: unpacked}
      - check_output: {lines: []}
  - {name: fail was not written, steps: [check_file: {path: scratch_file('none'), contains: x}]}
  - {name: "error equals itself, a slice", steps: [check_buffer: {buffer: data, equals: "data[:]"}]}
  - {name: "error equals itself, a copy", steps: [check_buffer: {buffer: host, equals: "array(host[0:4])"}]}
  - {name: "error equals itself, a check", steps: [check: data == data]}
  - {name: "error equals itself, a sliced check", steps: [check: "all(data[:4] >= ravel(data))"]}
  - {name: "error equals itself, an element", steps: [check: "data[1] == data[1]"]}
  - {name: "error equals itself, a function", steps: [check: "allclose(host, host[:])"]}
  - {name: "pass , two parts of a buffer", steps: [check: "host[:2] == host[2:] and host == host[0]"]}
  - {name: "pass , a buffer and its mirror", steps: [check_buffer: {buffer: host, equals: "host[::-1]"}]}
  - {name: "pass , earlier contents", steps: [let: {old: data}, check_buffer: {buffer: data, equals: "old[:]"}]}
  - {name: "fail holds a NaN, a function", steps: [check: "not any(greater(reals, 1))"]}
