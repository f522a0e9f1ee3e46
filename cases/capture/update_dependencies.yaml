title: hipStreamUpdateCaptureDependencies chooses what the next captured node depends on
tags: [capture]
include: [capture.blocks.yaml]
kernels: [common.hip]
let: {n: 100}
buffers:
  source: {memory: host, dtype: int32, count: n, init: arange(n) - 40}
  input: {memory: device, dtype: int32, count: n}
  output: {memory: device, dtype: int32, count: n}
  result: {memory: host, dtype: int32, count: n}
  spare: {memory: device, dtype: int32, count: n}
blocks:
  add_own_node:
    steps:
      - begin_capture: {stream: s, mode: mode}
      - use: {block: prepare_in_branches}
      - use: {block: inspect_capture}
      - check: tip_count == 2
      - add_node: {name: own, graph: growing, memcpy: {dst: spare, src: source}}
        when: not after_upload
      - when: after_upload == 1
        add_node: {name: own, graph: growing, after: [upload],
          kernel: {function: copy<int>, grid: 2, block: 32, args: [input, spare, n]}}
steps:
  - create_stream: created
sections:
  - name: replacing the dependencies
    origin: Unit_hipStreamSetCaptureDependencies_Positive_Functional
    matrix:
      s: [created, hipStreamPerThread]
      mode: [hipStreamCaptureModeGlobal, hipStreamCaptureModeThreadLocal, hipStreamCaptureModeRelaxed]
      after_upload: [0, 1]
    steps:
      - use: {block: add_own_node}
      - hipStreamUpdateCaptureDependencies: {stream: s, dependencies: [own], numDependencies: 1,
          flags: hipStreamSetCaptureDependencies}
      - use: {block: inspect_capture}
      - check: tip_count == 1 and tips[0] == own
      - launch: {function: square<int>, grid: 2, block: 32, args: [spare, spare, n], stream: s}
      - memcpy: {dst: result, src: spare, stream: s}
      - end_capture: {name: g, stream: s}
      - check_graph: {graph: g, node_count: 5, edge_count: 2 + after_upload}
      - use: {block: replay_squares, with: {stream: s}}
  - name: adding to the dependencies
    origin: Unit_hipStreamAddCaptureDependencies_Positive_Functional
    matrix:
      s: [created, hipStreamPerThread]
      mode: [hipStreamCaptureModeGlobal, hipStreamCaptureModeThreadLocal, hipStreamCaptureModeRelaxed]
      after_upload: [0, 1]
    steps:
      - use: {block: add_own_node}
      - hipStreamUpdateCaptureDependencies: {stream: s, dependencies: [own], numDependencies: 1,
          flags: hipStreamAddCaptureDependencies}
      - use: {block: inspect_capture}
      - check: tip_count == 3 and own in [tips[0], tips[1], tips[2]]
      - launch: {function: add<int>, grid: 2, block: 32, args: [input, spare, output, n], stream: s}
      - memcpy: {dst: result, src: output, stream: s}
      - end_capture: {name: g, stream: s}
      - check_graph: {graph: g, node_count: 5, edge_count: 4 + after_upload}
      - run_graph: {graph: g, stream: s}
      - check_buffer: {buffer: result, equals: 2 * source}
  - name: an empty list
    origin: Unit_hipStreamUpdateCaptureDependencies_Positive_Parameters
    matrix:
      s: [created, hipStreamPerThread]
      mode: [hipStreamCaptureModeGlobal, hipStreamCaptureModeThreadLocal, hipStreamCaptureModeRelaxed]
      flags: [hipStreamAddCaptureDependencies, hipStreamSetCaptureDependencies]
    steps:
      - begin_capture: {stream: s, mode: mode}
      - hipStreamUpdateCaptureDependencies: {stream: s, dependencies: nullptr, numDependencies: 0, flags: flags}
      - end_capture: {name: g, stream: s}
      - check_graph: {node_count: 0}
  - name: bad arguments
    origin: Unit_hipStreamUpdateCaptureDependencies_Negative_Parameters
    let: {s: created}
    steps:
      - begin_capture: s
      - use: {block: prepare_in_line}
      - hipStreamUpdateCaptureDependencies: {stream: s, dependencies: nullptr, numDependencies: 1, flags: 0}
        expect_error: hipErrorInvalidValue
      - hipStreamUpdateCaptureDependencies: {stream: s, dependencies: [clear], numDependencies: 1, flags: 20}
        expect_error: hipErrorInvalidValue
      - hipStreamUpdateCaptureDependencies: {stream: s, dependencies: [clear, nullptr], numDependencies: 2, flags: 0}
        expect_error: hipErrorInvalidValue
      - hipStreamUpdateCaptureDependencies: {stream: s, dependencies: [nullptr], numDependencies: 1, flags: 0}
        expect_error: hipErrorInvalidValue
      - hipStreamUpdateCaptureDependencies: {stream: s, dependencies: [clear], numDependencies: 1, flags: 0}
      - end_capture: {name: g, stream: s}
      - hipStreamUpdateCaptureDependencies: {stream: s, dependencies: [clear], numDependencies: 1, flags: 0}
        expect_error: hipErrorIllegalState
