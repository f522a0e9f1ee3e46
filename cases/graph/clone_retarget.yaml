title: A clone can be pointed at other memory, on any device and from any thread
tags: [graph]
kernels: [common.hip]
include: [sum.blocks.yaml]
matrix: {ordinal: [0, 1]}
skip: {when: ordinal >= device_count, reason: needs two devices}
buffers:
  a: {memory: host, dtype: int32, count: 200, init: "random(200, -999, 999)"}
  b: {memory: host, dtype: int32, count: 200, init: arange(200) * 7}
  total: {memory: host, dtype: int32, count: 200}
  difference: {memory: host, dtype: int32, count: 200}
  a_dev: {memory: device, dtype: int32, count: 200}
  b_dev: {memory: device, dtype: int32, count: 200}
  total_dev: {memory: device, dtype: int32, count: 200}
  x: {memory: device, dtype: int32, count: 200, device: ordinal}
  y: {memory: device, dtype: int32, count: 200, device: ordinal}
blocks:
  retarget:
    steps:
      - hipSetDevice: {deviceId: ordinal}
      - clone_graph: {name: clone, graph: g}
      - hipGraphNodeFindInClone: {pNode: {out: twin}, originalNode: load_a, clonedGraph: clone}
      - set_params: {node: twin, memcpy: {dst: x, src: b}}
      - hipGraphNodeFindInClone: {pNode: {out: twin}, originalNode: load_b, clonedGraph: clone}
      - set_params: {node: twin, memcpy: {dst: y, src: a}}
      - hipGraphNodeFindInClone: {pNode: {out: twin}, originalNode: adder, clonedGraph: clone}
      - set_params: {node: twin, kernel: {function: subtract<int>, grid: 2, block: 64, args: [x, y, x, 200]}}
      - hipGraphNodeFindInClone: {pNode: {out: twin}, originalNode: store, clonedGraph: clone}
      - set_params: {node: twin, memcpy: {dst: difference, src: x}}
      - create_stream: stream
      - run_graph: {graph: clone, stream: stream}
      - check_buffer: {buffer: difference, equals: b - a}
      - destroy: clone
steps:
  - create_graph: g
  - add_node: {name: load_a, memcpy: {dst: a_dev, src: a}}
  - add_node: {name: load_b, memcpy: {dst: b_dev, src: b}}
  - add_node: {name: adder, kernel: {function: add<int>, grid: 2, block: 64, args: [a_dev, b_dev, total_dev, 200]}}
  - add_node: {name: store, memcpy: {dst: total, src: total_dev}}
  - add_edge: "[load_a, load_b] -> adder -> store"
  - use: run_sum
sections:
  - name: again and again
    origin: Unit_hipGraphClone_address_change_in_loop
    steps:
      - repeat:
          times: 3
          steps:
            - write_buffer: {buffer: a, value: "random(200, -999, 999)"}
            - use: retarget
            - hipSetDevice: {deviceId: 0}
            - use: run_sum
  - name: on another thread
    origin: Unit_hipGraphClone_address_change_in_thread
    steps:
      - threads: {times: 1, steps: [use: retarget]}
