title: Each device captures and runs a graph of its own
origin: [Unit_hipStreamBeginCapture_Positive_MultiGPU, Unit_hipStreamBeginCapture_MultiGPU]
tags: [capture]
skip: {when: device_count < 2, reason: needs two devices}
kernels: [common.hip]
buffers:
  totals: {memory: host, dtype: int32, count: device_count}
steps:
  - repeat:
      for: d
      in: arange(device_count)
      steps:
        - hipSetDevice: {deviceId: d}
        - create_stream: streams[d]
        - hipMalloc: {ptr: {out: counter}, size: 4}
        - begin_capture: streams[d]
        - hipMemsetAsync: {dst: counter, value: 0, sizeBytes: 4, stream: "streams[d]"}
        - repeat:
            times: d + 1
            steps:
              - launch: {function: increment<int>, grid: 1, block: 1, args: [counter, 1], stream: "streams[d]"}
        - hipMemcpyAsync: {dst: ptr(totals) + 4 * d, src: counter, sizeBytes: 4, kind: hipMemcpyDefault,
            stream: "streams[d]"}
        - end_capture: {name: "graphs[d]", stream: "streams[d]"}
  - repeat:
      for: d
      in: arange(device_count)
      steps:
        - hipSetDevice: {deviceId: d}
        - run_graph: {graph: "graphs[d]", stream: "streams[d]"}
  - check_buffer: {buffer: totals, equals: arange(device_count) + 1}
