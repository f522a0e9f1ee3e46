title: Captures that are open at the same time each get their own work
tags: [capture]
include: [capture.blocks.yaml]
kernels: [common.hip]
let: {n: 100}
buffers:
  sources: {memory: host, dtype: int32, count: [2, n]}
  data: {memory: device, dtype: int32, count: [2, n]}
  results: {memory: host, dtype: int32, count: [2, n]}
blocks:
  square_row:
    parameters: [row]
    steps:
      - hipMemcpyAsync: {dst: ptr(data) + 4 * n * row, src: ptr(sources) + 4 * n * row, sizeBytes: 4 * n,
          kind: hipMemcpyHostToDevice, stream: "streams[row]"}
      - launch: {function: square<int>, grid: 2, block: 32, stream: "streams[row]",
          args: [ptr(data) + 4 * n * row, ptr(data) + 4 * n * row, n]}
      - hipMemcpyAsync: {dst: ptr(results) + 4 * n * row, src: ptr(data) + 4 * n * row, sizeBytes: 4 * n,
          kind: hipMemcpyDeviceToHost, stream: "streams[row]"}
  run_both:
    steps:
      - repeat:
          for: i
          in: arange(2)
          steps:
            - check_graph: {graph: "graphs[i]", node_count: 3, edge_count: 2}
            - instantiate: {name: "runnables[i]", graph: "graphs[i]"}
      - repeat:
          for: turn
          in: arange(2)
          steps:
            - write_buffer: {buffer: sources, value: arange(2 * n) + turn}
            - launch_graph: {exec: "runnables[0]", stream: "streams[0]"}
            - launch_graph: {exec: "runnables[1]", stream: "streams[1]"}
            - synchronize: streams[0]
            - synchronize: streams[1]
            - check_buffer: {buffer: results, equals: sources ** 2}
steps:
  - repeat: {for: i, in: arange(3), steps: [{create_stream: "streams[i]"}]}
sections:
  - name: on one thread
    origin:
      - Unit_hipStreamBeginCapture_Positive_ColligatedStrmCaptureFunc
      - Unit_hipStreamBeginCapture_ColligatedStrmCapture_func
    steps:
      - begin_capture: streams[0]
      - begin_capture: streams[1]
      - use: {block: square_row, with: {row: 0}}
      - use: {block: square_row, with: {row: 1}}
      - end_capture: {name: "graphs[0]", stream: "streams[0]"}
      - end_capture: {name: "graphs[1]", stream: "streams[1]"}
      - use: {block: run_both}
  - name: on two threads
    origin:
      - Unit_hipStreamBeginCapture_Positive_Multithreaded
      - Unit_hipStreamBeginCapture_Multithreaded_Global
      - Unit_hipStreamBeginCapture_Multithreaded_ThreadLocal
      - Unit_hipStreamBeginCapture_Multithreaded_Relaxed
    matrix:
      mode: [hipStreamCaptureModeGlobal, hipStreamCaptureModeThreadLocal, hipStreamCaptureModeRelaxed]
    steps:
      - threads:
          for: i
          in: arange(2)
          steps:
            - begin_capture: {stream: "streams[i]", mode: mode}
            - use: {block: square_row, with: {row: i}}
            - end_capture: {name: "graphs[i]", stream: "streams[i]"}
      - use: {block: run_both}
  - name: one in each mode, ended by destroying their streams
    origin: Unit_hipStreamBeginCapture_Basic
    steps:
      - begin_capture: {stream: "streams[0]", mode: hipStreamCaptureModeGlobal}
      - begin_capture: {stream: "streams[1]", mode: hipStreamCaptureModeThreadLocal}
      - begin_capture: {stream: "streams[2]", mode: hipStreamCaptureModeRelaxed}
      - repeat: {for: i, in: arange(3), steps: [{destroy: "streams[i]"}]}
      - use: {block: check_status, with: {stream: nullptr, expected: hipStreamCaptureStatusNone}}
