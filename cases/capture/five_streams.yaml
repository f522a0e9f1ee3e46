title: Copies, kernels and host functions on five streams keep their order in the graph
origin: [Unit_hipStreamBeginCapture_Positive_captureComplexGraph, Unit_hipStreamBeginCapture_captureComplexGraph]
tags: [capture]
include: [capture.blocks.yaml]
kernels: [common.hip]
let: {n: 128, half: 64}
buffers:
  host_a: {memory: host, dtype: int32, count: n}
  host_b: {memory: host, dtype: int32, count: n, init: "random(n, -99, 99)"}
  result: {memory: host, dtype: int32, count: n}
  a: {memory: device, dtype: int32, count: n}
  b: {memory: device, dtype: int32, count: n}
steps:
  - repeat: {for: i, in: arange(5), steps: [{create_stream: "s[i]"}]}
  - create_callback: {name: note, steps: [{check: userData == nullptr}]}
  - begin_capture: s[0]
  - use: {block: follow, with: {leader: "s[0]", follower: "s[3]"}}
  - use: {block: follow, with: {leader: "s[0]", follower: "s[4]"}}
  - memcpy: {dst: a, src: host_a, stream: "s[0]"}
  - memcpy: {dst: b, src: host_b, stream: "s[4]"}
  - hipLaunchHostFunc: {stream: "s[3]", fn: note, userData: nullptr}
  - use: {block: follow, with: {leader: "s[0]", follower: "s[1]"}}
  - launch: {function: scale<int>, grid: 2, block: 32, args: [ptr(a) + 4 * half, 2, half], stream: "s[0]"}
  - launch: {function: scale<int>, grid: 2, block: 32, args: [a, 3, half], stream: "s[1]"}
  - use: {block: follow, with: {leader: "s[1]", follower: "s[2]"}}
  - launch: {function: scale<int>, grid: 2, block: 32, args: [a, 5, half], stream: "s[1]"}
  - hipLaunchHostFunc: {stream: "s[2]", fn: note, userData: nullptr}
  - use: {block: follow, with: {leader: "s[1]", follower: "s[0]"}}
  - use: {block: follow, with: {leader: "s[4]", follower: "s[0]"}}
  - launch: {function: add<int>, grid: 2, block: 32, args: [a, b, a, n], stream: "s[0]"}
  - use: {block: follow, with: {leader: "s[2]", follower: "s[0]"}}
  - use: {block: follow, with: {leader: "s[3]", follower: "s[0]"}}
  - memcpy: {dst: result, src: a, stream: "s[0]"}
  - end_capture: {name: g, stream: "s[0]"}
  - check_graph: {node_count: 9, edge_count: 10}
  - instantiate: runnable
  - repeat:
      for: turn
      in: arange(1, 4)
      steps:
        - write_buffer: {buffer: host_a, value: arange(n) + turn}
        - launch_graph: {exec: runnable, stream: "s[0]"}
        - synchronize: s[0]
        - check_buffer: {buffer: result, equals: "host_b + host_a * where(arange(n) < half, 15, 2)"}
        - check: len(callbacks) == 2 * turn
