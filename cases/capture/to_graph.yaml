title: hipStreamBeginCaptureToGraph captures into a graph that exists
tags: [capture]
include: [capture.blocks.yaml]
kernels: [common.hip]
let: {n: 100}
buffers:
  host_a: {memory: host, dtype: int32, count: n, init: "random(n, -999, 999)"}
  host_b: {memory: host, dtype: int32, count: n, init: arange(n)}
  a: {memory: device, dtype: int32, count: n}
  b: {memory: device, dtype: int32, count: n}
  c: {memory: device, dtype: int32, count: n}
  d: {memory: device, dtype: int32, count: n}
  sums: {memory: host, dtype: int32, count: n}
  differences: {memory: host, dtype: int32, count: n}
blocks:
  begin:
    parameters: [graph, mode]
    steps:
      - hipStreamBeginCaptureToGraph: {stream: s, graph: graph, dependencies: nullptr, dependencyData: nullptr,
          numDependencies: 0, mode: mode}
  begin_after:
    parameters: [graph, nodes]
    steps:
      - hipStreamBeginCaptureToGraph: {stream: s, graph: graph, dependencies: nodes, dependencyData: nullptr,
          numDependencies: 2, mode: hipStreamCaptureModeGlobal}
  capture_uploads:
    steps:
      - use: {block: follow, with: {leader: s, follower: forked}}
      - memcpy: {dst: a, src: host_a, stream: s}
      - memcpy: {dst: b, src: host_b, stream: forked}
      - use: {block: follow, with: {leader: forked, follower: s}}
  capture_sums:
    parameters: [stream]
    steps:
      - launch: {function: add<int>, grid: 2, block: 32, args: [a, b, c, n], stream: stream}
      - memcpy: {dst: sums, src: c, stream: stream}
  capture_differences:
    steps:
      - launch: {function: subtract<int>, grid: 2, block: 32, args: [a, b, d, n], stream: s}
      - memcpy: {dst: differences, src: d, stream: s}
  add_uploads:
    steps:
      - add_node: {name: upload_a, graph: g, memcpy: {dst: a, src: host_a}}
      - add_node: {name: upload_b, graph: g, memcpy: {dst: b, src: host_b}}
  add_sums:
    parameters: [graph]
    steps:
      - add_node: {name: plus, graph: graph, kernel: {function: add<int>, grid: 2, block: 32, args: [a, b, c, n]}}
      - add_node: {name: download, graph: graph, after: [plus], memcpy: {dst: sums, src: c}}
  end_and_check_differences:
    steps:
      - end_capture: {name: ended, stream: s}
      - check: ended == g
      - check_graph: {graph: g, node_count: 4, edge_count: 3}
      - instantiate: {name: runnable, graph: g}
      - launch_graph: {exec: runnable, stream: s}
      - synchronize: s
      - check_buffer: {buffer: differences, equals: host_a - host_b}
      - destroy: runnable
      - check_buffer: {buffer: differences, equals: host_a - host_b}
  check_both:
    parameters: [graph, nodes, edges]
    steps:
      - check_graph: {graph: graph, node_count: nodes, edge_count: edges}
      - run_graph: {graph: graph, stream: s}
      - check_buffer: {buffer: sums, equals: host_a + host_b}
      - check_buffer: {buffer: differences, equals: host_a - host_b}
steps:
  - create_graph: g
  - create_stream: s
  - create_stream: forked
sections:
  - name: an empty graph, in each mode
    origin:
      - Unit_hipStreamBeginCaptureToGraph_BasicFunctional
      - Unit_hipStreamBeginCaptureToGraph_StateTesting
      - Unit_hipStreamBeginCaptureToGraph_GetCaptureInfo
    matrix:
      mode: [hipStreamCaptureModeGlobal, hipStreamCaptureModeThreadLocal, hipStreamCaptureModeRelaxed]
    steps:
      - use: {block: check_status, with: {stream: s, expected: hipStreamCaptureStatusNone}}
      - use: {block: begin, with: {graph: g, mode: mode}}
      - use: {block: check_status, with: {stream: s, expected: hipStreamCaptureStatusActive}}
      - let: {origin_id: id_v1}
      - use: {block: capture_uploads}
      - use: {block: check_status, with: {stream: forked, expected: hipStreamCaptureStatusActive}}
      - check: id_v1 == origin_id
      - use: {block: capture_differences}
      - use: {block: end_and_check_differences}
      - use: {block: check_status, with: {stream: s, expected: hipStreamCaptureStatusNone}}
  - name: beside the graph's own nodes
    origin: Unit_hipStreamBeginCaptureToGraph_CaptureIndepGraph
    steps:
      - add_node: {name: upload, memcpy: {dst: c, src: host_a}}
      - add_node: {name: double, after: [upload],
          kernel: {function: add<int>, grid: 2, block: 32, args: [c, c, c, n]}}
      - add_node: {name: download, after: [double], memcpy: {dst: sums, src: c}}
      - use: {block: begin, with: {graph: g, mode: hipStreamCaptureModeGlobal}}
      - use: {block: capture_uploads}
      - use: {block: capture_differences}
      - end_capture: {name: ended, stream: s}
      - check_graph: {graph: g, node_count: 7, edge_count: 5}
      - run_graph: {graph: g, stream: s}
      - check_buffer: {buffer: sums, equals: 2 * host_a}
      - check_buffer: {buffer: differences, equals: host_a - host_b}
  - name: after some of the graph's own nodes
    origin: Unit_hipStreamBeginCaptureToGraph_CaptureDepGraph
    steps:
      - use: {block: add_uploads}
      - use: {block: add_sums, with: {graph: g}}
      - add_edge: [upload_a -> plus, upload_b -> plus]
      - use: {block: begin_after, with: {graph: g, nodes: [upload_a, upload_b]}}
      - use: {block: capture_differences}
      - end_capture: {name: ended, stream: s}
      - use: {block: check_both, with: {graph: g, nodes: 6, edges: 6}}
  - name: work that crosses between four streams
    origin: Unit_hipStreamBeginCaptureToGraph_ComplexGraph
    steps:
      - create_stream: third
      - create_stream: fourth
      - use: {block: begin, with: {graph: g, mode: hipStreamCaptureModeGlobal}}
      - use: {block: follow, with: {leader: s, follower: third}}
      - use: {block: follow, with: {leader: s, follower: fourth}}
      - memset: {dst: d, value: 0, stream: third}
      - memset: {dst: c, value: 0, stream: fourth}
      - use: {block: capture_uploads}
      - use: {block: follow, with: {leader: s, follower: fourth}}
      - use: {block: follow, with: {leader: third, follower: s}}
      - use: {block: capture_sums, with: {stream: fourth}}
      - use: {block: capture_differences}
      - use: {block: follow, with: {leader: fourth, follower: s}}
      - end_capture: {name: ended, stream: s}
      - use: {block: check_both, with: {graph: g, nodes: 8, edges: 8}}
  - name: a graph that was captured before, or its clone
    origin: [Unit_hipStreamBeginCaptureToGraph_CaptureTwice, Unit_hipStreamBeginCaptureToGraph_ModifyCloneGraph]
    matrix: {made_by: [capture, capture_to_graph, cloning]}
    steps:
      - {begin_capture: s, when: "made_by == 'capture'"}
      - {use: {block: begin, with: {graph: g, mode: hipStreamCaptureModeGlobal}}, when: "made_by != 'capture'"}
      - use: {block: capture_uploads}
      - use: {block: capture_sums, with: {stream: s}}
      - end_capture: {name: captured, stream: s}
      - clone_graph: {name: clone, graph: captured}
      - let: {first: "clone if made_by == 'cloning' else captured"}
      - hipGraphGetRootNodes: {graph: first, pRootNodes: {out: roots, count: 2}, pNumRootNodes: {out: found, init: 2}}
      - use: {block: begin_after, with: {graph: first, nodes: roots}}
      - use: {block: capture_differences}
      - end_capture: {name: second, stream: s}
      - check: second == first
      - use: {block: check_both, with: {graph: second, nodes: 6, edges: 6}}
      - {check_graph: {graph: g, node_count: 4}, when: "made_by == 'cloning'"}
  - name: beside a child graph
    origin: Unit_hipStreamBeginCaptureToGraph_CaptureChildpGraph
    steps:
      - create_graph: inner
      - use: {block: add_uploads}
      - use: {block: add_sums, with: {graph: inner}}
      - add_node: {name: nested, graph: g, after: [upload_a, upload_b], child: {graph: inner}}
      - use: {block: begin_after, with: {graph: g, nodes: [upload_a, upload_b]}}
      - use: {block: capture_differences}
      - end_capture: {name: ended, stream: s}
      - use: {block: check_both, with: {graph: g, nodes: 5, edges: 5}}
  - name: inside a child graph
    origin: Unit_hipStreamBeginCaptureToGraph_ModifyChildpGraph
    steps:
      - create_graph: inner
      - use: {block: add_uploads}
      - use: {block: add_sums, with: {graph: inner}}
      - add_node: {name: nested, graph: g, after: [upload_a, upload_b], child: {graph: inner}}
      - hipGraphChildGraphNodeGetGraph: {node: nested, pGraph: {out: embedded}}
      - use: {block: begin, with: {graph: embedded, mode: hipStreamCaptureModeGlobal}}
      - use: {block: capture_differences}
      - end_capture: {name: ended, stream: s}
      - check_graph: {graph: embedded, node_count: 4}
      - use: {block: check_both, with: {graph: g, nodes: 3, edges: 2}}
  - name: begun on one thread and ended on another
    origin: Unit_hipStreamBeginCaptureToGraph_CapturePartialInThreads
    steps:
      - threads:
          times: 1
          steps:
            - use: {block: begin, with: {graph: g, mode: hipStreamCaptureModeRelaxed}}
            - use: {block: capture_uploads}
      - threads: {times: 1, steps: [{use: {block: capture_differences}}, {use: {block: end_and_check_differences}}]}
  - name: two threads with a graph each
    origin: Unit_hipStreamBeginCaptureToGraph_IndepGraphsThreads
    steps:
      - threads:
          for: i
          in: arange(2)
          steps:
            - create_graph: graphs[i]
            - create_stream: own[i]
            - create_stream: side[i]
            - create_event: links[i]
            - hipStreamBeginCaptureToGraph: {stream: "own[i]", graph: "graphs[i]", dependencies: nullptr,
                dependencyData: nullptr, numDependencies: 0, mode: hipStreamCaptureModeRelaxed}
            - record_event: {event: "links[i]", stream: "own[i]"}
            - wait_event: {event: "links[i]", stream: "side[i]"}
            - memcpy: {dst: "(a, b)[i]", src: host_a, bytes: 4 * n, kind: hipMemcpyHostToDevice, stream: "own[i]"}
            - memcpy: {dst: "(c, d)[i]", src: host_b, bytes: 4 * n, kind: hipMemcpyHostToDevice, stream: "side[i]"}
            - record_event: {event: "links[i]", stream: "side[i]"}
            - wait_event: {event: "links[i]", stream: "own[i]"}
            - launch: {function: subtract<int>, grid: 2, block: 32, stream: "own[i]",
                args: ["(a, b)[i]", "(c, d)[i]", "(c, d)[i]", n]}
            - end_capture: {name: "ended[i]", stream: "own[i]"}
            - check_graph: {graph: "graphs[i]", node_count: 3, edge_count: 2}
            - run_graph: {graph: "graphs[i]", stream: "own[i]"}
      - check_buffer: {buffer: c, equals: host_a - host_b}
      - check_buffer: {buffer: d, equals: host_a - host_b}
  - name: an idle fork needs no join
    origin: Unit_hipStreamBeginCaptureToGraph_EndingWhileCaptureInProgress
    steps:
      - use: {block: begin, with: {graph: g, mode: hipStreamCaptureModeGlobal}}
      - use: {block: follow, with: {leader: s, follower: forked}}
      - memcpy: {dst: a, src: host_a, stream: s}
      - end_capture: {name: ended, stream: s}
      - check_graph: {graph: g, node_count: 1}
  - name: a fork has work after its join
    origin: Unit_hipStreamBeginCaptureToGraph_EndingWhileCaptureInProgress
    steps:
      - use: {block: begin, with: {graph: g, mode: hipStreamCaptureModeGlobal}}
      - use: {block: capture_uploads}
      - memcpy: {dst: c, src: host_a, stream: forked}
      - {end_capture: {name: ended, stream: s}, expect_error: hipErrorStreamCaptureUnjoined}
  - name: bad arguments
    origin: Unit_hipStreamBeginCaptureToGraph_Negative
    matrix:
      bad:
        - {graph: nullptr, count: 0, mode: hipStreamCaptureModeGlobal}
        - {graph: g, count: 1, mode: hipStreamCaptureModeGlobal}
        - {graph: g, count: 0, mode: -1}
    steps:
      - hipStreamBeginCaptureToGraph: {stream: s, graph: bad.graph, dependencies: nullptr, dependencyData: nullptr,
          numDependencies: bad.count, mode: bad.mode}
        expect_error: hipErrorInvalidValue
      - begin_capture: s
      - hipStreamBeginCaptureToGraph: {stream: s, graph: g, dependencies: nullptr, dependencyData: nullptr,
          numDependencies: 0, mode: hipStreamCaptureModeGlobal}
        expect_error: hipErrorIllegalState
      - end_capture: {name: ended, stream: s}
