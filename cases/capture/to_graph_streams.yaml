title: hipStreamBeginCaptureToGraph works across streams of any flags and priorities
origin: Unit_hipStreamBeginCaptureToGraph_MultipleFlags
tags: [capture]
include: [capture.blocks.yaml]
kernels: [common.hip]
matrix:
  pair:
    - {first: hipStreamDefault, second: hipStreamDefault, ranked: 0}
    - {first: hipStreamNonBlocking, second: hipStreamNonBlocking, ranked: 0}
    - {first: hipStreamNonBlocking, second: hipStreamDefault, ranked: 0}
    - {first: hipStreamDefault, second: hipStreamDefault, ranked: 1}
let: {n: 100}
buffers:
  source: {memory: host, dtype: int32, count: n}
  input: {memory: device, dtype: int32, count: n}
  output: {memory: device, dtype: int32, count: n}
  result: {memory: host, dtype: int32, count: n}
steps:
  - hipDeviceGetStreamPriorityRange: {leastPriority: {out: least}, greatestPriority: {out: greatest}}
  - create_stream: {name: s, flags: pair.first, priority: least * pair.ranked}
  - create_stream: {name: forked, flags: pair.second, priority: greatest * pair.ranked}
  - create_graph: g
  - hipStreamBeginCaptureToGraph: {stream: s, graph: g, dependencies: nullptr, dependencyData: nullptr,
      numDependencies: 0, mode: hipStreamCaptureModeGlobal}
  - use: {block: follow, with: {leader: s, follower: forked}}
  - memset: {dst: output, value: 0, stream: s}
  - memcpy: {dst: input, src: source, stream: forked}
  - use: {block: follow, with: {leader: forked, follower: s}}
  - use: {block: square_and_download}
  - end_capture: {name: ended, stream: s}
  - check_graph: {graph: g, node_count: 4, edge_count: 3}
  - use: {block: replay_squares, with: {stream: s}}
  - destroy: runnable
  - check_buffer: {buffer: result, equals: source ** 2}
