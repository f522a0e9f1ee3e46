title: A two-stage reduction gives the same sum on streams, as a built graph and as a captured one
origin: Unit_hipGraph_BasicFunctional
tags: [graph_exec]
source: |
  // Each block of 64 threads adds its part of `in` to its own element of `out`.
  template <class T> __global__ void accumulate(const T* in, double* out) {
    __shared__ double part[64];
    part[threadIdx.x] = in[blockIdx.x * blockDim.x + threadIdx.x];
    for (unsigned half = blockDim.x / 2; half > 0; half /= 2) {
      __syncthreads();
      if (threadIdx.x < half) part[threadIdx.x] += part[threadIdx.x + half];
    }
    if (threadIdx.x == 0) out[blockIdx.x] += part[0];
  }
buffers:
  input: {memory: host, dtype: float32, count: 256, init: "random(256, 0, 999)"}
  output: {memory: host, dtype: float64, count: 1}
  values: {memory: device, dtype: float32, count: 256}
  parts: {memory: device, dtype: float64, count: 4}
  whole: {memory: device, dtype: float64, count: 1}
blocks:
  enqueue:
    steps:
      - record_event: {event: forked, stream: main}
      - wait_event: {event: forked, stream: left}
      - wait_event: {event: forked, stream: right}
      - memcpy: {dst: values, src: input, stream: main}
      - hipMemsetAsync: {dst: parts, value: 0, sizeBytes: 32, stream: left}
      - record_event: {event: parts_cleared, stream: left}
      - hipMemsetAsync: {dst: whole, value: 0, sizeBytes: 8, stream: right}
      - record_event: {event: whole_cleared, stream: right}
      - wait_event: {event: parts_cleared, stream: main}
      - launch: {function: accumulate<float>, grid: 4, block: 64, args: [values, parts], stream: main}
      - wait_event: {event: whole_cleared, stream: main}
      - launch: {function: accumulate<double>, grid: 1, block: 4, args: [parts, whole], stream: main}
      - memcpy: {dst: output, src: whole, stream: main}
  launch_thrice:
    steps:
      - check_graph: {kinds: [memcpy, memset, memset, kernel, kernel, memcpy], edge_count: 5}
      - instantiate: exec
      - repeat: {times: 3, steps: [launch_graph: {exec: exec, stream: main}]}
      - synchronize: main
      - check_buffer: {buffer: output, equals: sum(input)}
steps:
  - create_stream: main
  - create_stream: left
  - create_stream: right
  - create_event: forked
  - create_event: parts_cleared
  - create_event: whole_cleared
sections:
  - name: on streams
    steps:
      - repeat: {times: 3, steps: [use: enqueue, synchronize: main]}
      - check_buffer: {buffer: output, equals: sum(input)}
  - name: captured
    steps:
      - begin_capture: main
      - use: enqueue
      - end_capture: {name: g, stream: main}
      - use: launch_thrice
  - name: built
    steps:
      - view_buffer: {name: part_words, at: ptr(parts), memory: device, dtype: uint32, count: 8}
      - view_buffer: {name: whole_words, at: ptr(whole), memory: device, dtype: uint32, count: 2}
      - create_graph: g
      - add_node: {name: load, memcpy: {dst: values, src: input}}
      - add_node: {name: clear_parts, memset: {dst: part_words, value: 0}}
      - add_node: {name: clear_whole, memset: {dst: whole_words, value: 0}}
      - add_node: {name: first, kernel: {function: accumulate<float>, grid: 4, block: 64, args: [values, parts]}}
      - add_node: {name: second, kernel: {function: accumulate<double>, grid: 1, block: 4, args: [parts, whole]}}
      - add_node: {name: store, memcpy: {dst: output, src: whole}}
      - add_edge: ["[load, clear_parts] -> first -> second -> store", clear_whole -> second]
      - use: launch_thrice
