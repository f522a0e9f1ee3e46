title: Captured work and nodes added by hand share a graph without disturbing each other
tags: [capture]
include: [capture.blocks.yaml]
kernels: [common.hip]
let: {n: 100}
buffers:
  source: {memory: host, dtype: int32, count: n, init: arange(n) - 40}
  input: {memory: device, dtype: int32, count: n}
  output: {memory: device, dtype: int32, count: n}
  result: {memory: host, dtype: int32, count: n}
steps:
  - create_stream: {name: s, flags: hipStreamNonBlocking}
  - create_callback: note
sections:
  - name: a node for another graph is not captured
    origin: Unit_hipStreamBeginCapture_with_hipGraphAddHostNode
    steps:
      - create_graph: other
      - begin_capture: {stream: s, mode: hipStreamCaptureModeThreadLocal}
      - add_node: {name: call, graph: other, host: {function: note}}
      - use: {block: prepare_in_line}
      - use: {block: square_and_download}
      - end_capture: {name: g, stream: s}
      - check_graph: {graph: other, nodes: [call]}
      - use: {block: replay_squares, with: {stream: s}}
      - check: len(callbacks) == 0
  - name: capturing goes on after a node added by hand
    steps:
      - begin_capture: s
      - use: {block: inspect_capture}
      - add_node: {name: upload, graph: growing, memcpy: {dst: input, src: source}}
      - hipStreamUpdateCaptureDependencies: {stream: s, dependencies: [upload], numDependencies: 1,
          flags: hipStreamSetCaptureDependencies}
      - use: {block: square_and_download}
      - end_capture: {name: g, stream: s}
      - check_graph: {graph: g, edges: upload -> compute -> download}
      - use: {block: replay_squares, with: {stream: s}}
  - name: an unconnected chain is added after the capture
    origin: Unit_hipStreamEndCapture_first_and_add_other_graph_node_later
    buffers:
      spare: {memory: device, dtype: int32, count: n}
      copied: {memory: host, dtype: int32, count: n}
    steps:
      - begin_capture: s
      - use: {block: prepare_in_line}
      - use: {block: square_and_download}
      - end_capture: {name: g, stream: s}
      - create_callback: {name: negate, steps: [{write_buffer: {buffer: copied, value: -copied}}]}
      - add_node: {name: there, memcpy: {dst: spare, src: source}}
      - add_node: {name: back, after: [there], memcpy: {dst: copied, src: spare}}
      - add_node: {name: call, after: [back], host: {function: negate}}
      - check_graph: {edges: [upload -> clear -> compute -> download, there -> back -> call]}
      - use: {block: replay_squares, with: {stream: s}}
      - check_buffer: {buffer: copied, equals: -source}
