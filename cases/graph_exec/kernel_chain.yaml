title: A captured chain of kernels does on each launch what the stream would have done
origin: Unit_hipGraph_SimpleGraphWithKernel
tags: [graph_exec]
kernels: [common.hip]
buffers:
  data: {memory: device, dtype: float32, count: 128, init: arange(128) / 4}
blocks:
  enqueue:
    steps:
      - repeat:
          times: 25
          steps:
            - launch: {function: increment<float>, grid: 2, block: 64, args: [data, 128], stream: stream}
steps:
  - create_stream: stream
sections:
  - name: on the stream
    steps:
      - repeat: {times: 3, steps: [use: enqueue, synchronize: stream]}
      - check_buffer: {buffer: data, equals: arange(128) / 4 + 75}
  - name: as a graph
    steps:
      - begin_capture: stream
      - use: enqueue
      - end_capture: {name: g, stream: stream}
      - check_graph: {node_count: 25, edge_count: 24}
      - instantiate: exec
      - repeat: {times: 3, steps: [launch_graph: {exec: exec, stream: stream}, synchronize: stream]}
      - check_buffer: {buffer: data, equals: arange(128) / 4 + 75}
