title: 1D memcpy nodes carry data through a chain of nodes
tags: [graph_memory]
kernels: [common.hip]
let:
  values: random(200, 1, 10000)
buffers:
  input: {memory: host, dtype: int32, count: 200, init: values}
  first: {memory: device, dtype: int32, count: 200}
  second: {memory: device, dtype: int32, count: 200}
  output: {memory: host, dtype: int32, count: 200, init: 0}
  elsewhere: {memory: host, dtype: int32, count: 200}
blocks:
  relay:
    parameters: [kind]
    steps:
      - add_node: {name: up, memcpy: {dst: first, src: input}}
      - add_node: {name: across, after: [up], memcpy: {dst: second, src: first, kind: kind}}
      - add_node: {name: down, after: [across], memcpy: {dst: output, src: second}}
      - check_graph: {edges: up -> across -> down}
      - run_graph: {graph: g, stream: s}
      - check_buffer: {buffer: output, equals: values}
  squares:
    steps:
      - add_node: {name: up, memcpy: {dst: first, src: input}}
      - add_node: {name: work, kernel: {function: square<int>, grid: 2, block: 64, args: [first, second, 200]}}
      - add_node: {name: down, memcpy: {dst: output, src: second}}
      - add_edge: up -> work -> down
steps:
  - create_stream: s
  - create_graph: g
sections:
  - name: there and back
    origin: Unit_hipGraphAddMemcpyNode1D_Functional
    steps:
      - use: {block: relay, with: {kind: hipMemcpyDeviceToDevice}}
  - name: without compute units
    origin: Unit_hipGraphAddMemcpyNode1D_Functional
    steps:
      - use: {block: relay, with: {kind: hipMemcpyDeviceToDeviceNoCU}}
  - name: added while another device is current
    origin: Unit_hipGraphAddMemcpyNode1D_Functional
    skip: {when: device_count < 2, reason: needs two devices}
    steps:
      - hipSetDevice: {deviceId: 1}
      - use: {block: relay, with: {kind: hipMemcpyDeviceToDevice}}
  - name: redirecting a kernel's result
    origin: Unit_hipGraphMemcpyNodeSetParams1D_Functional
    steps:
      - use: {block: squares}
      - hipGraphMemcpyNodeSetParams1D: {node: down, dst: elsewhere, src: second, count: 800,
                                        kind: hipMemcpyDeviceToHost}
      - run_graph: {graph: g, stream: s}
      - check_buffer: {buffer: elsewhere, equals: values ** 2}
      - check_buffer: {buffer: output, equals: 0}
  - name: redirecting it in the executable graph alone
    origin: Unit_hipGraphExecMemcpyNodeSetParams1D_Functional
    steps:
      - use: {block: squares}
      - instantiate: e
      - hipGraphExecMemcpyNodeSetParams1D: {hGraphExec: e, node: down, dst: elsewhere, src: second, count: 800,
                                            kind: hipMemcpyDeviceToHost}
      - launch_graph: {exec: e, stream: s}
      - synchronize: s
      - check_buffer: {buffer: elsewhere, equals: values ** 2}
      - check_buffer: {buffer: output, equals: 0}
      - run_graph: g
      - check_buffer: {buffer: output, equals: values ** 2}
