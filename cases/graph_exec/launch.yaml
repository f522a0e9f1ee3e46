title: hipGraphLaunch runs an executable graph in the order of any stream
tags: [graph_exec]
kernels: [common.hip]
include: [../graph/sum.blocks.yaml]
buffers:
  a: {memory: host, dtype: int32, count: 200, init: "random(200, -999, 999)"}
  b: {memory: host, dtype: int32, count: 200, init: arange(200) * 7}
  total: {memory: host, dtype: int32, count: 200}
  a_dev: {memory: device, dtype: int32, count: 200}
  b_dev: {memory: device, dtype: int32, count: 200}
  total_dev: {memory: device, dtype: int32, count: 200}
steps:
  - create_stream: created
sections:
  - name: host nodes of a graph that is gone
    origin: Unit_hipGraphLaunch_Positive
    matrix: {stream: [created, hipStreamPerThread]}
    steps:
      - create_callback: {name: reset, steps: [write_buffer: {buffer: total, value: b}]}
      - create_callback: {name: bump, steps: [write_buffer: {buffer: total, value: total + 1}]}
      - create_graph: g
      - add_node: {name: second, host: {function: bump}}
      - add_node: {name: first, host: {function: reset}}
      - add_edge: first -> second
      - instantiate: exec
      - destroy: g
      - hipGraphLaunch: {graphExec: exec, stream: stream}
      - hipStreamSynchronize: {stream: stream}
      - check: callbacks == [reset, bump]
      - check_buffer: {buffer: total, equals: b + 1}
  - name: each launch reads its input afresh
    origin: [Unit_hipGraphLaunch_Functional_MultipleLaunch, Unit_hipGraphLaunch_Functional_hipStreamPerThread]
    matrix: {stream: [created, nullptr, hipStreamPerThread]}
    steps:
      - use: build_sum
      - instantiate: exec
      - repeat: {times: 3, steps: [use: {block: launch_sum, with: {executable: exec, queue: stream}}]}
  - name: it waits for earlier work and holds back later work
    steps:
      - create_callback: before
      - create_callback: inside
      - create_callback: behind
      - create_graph: g
      - add_node: {name: node, host: {function: inside}}
      - instantiate: exec
      - hold_stream: created
      - hipLaunchHostFunc: {stream: created, fn: before, userData: nullptr}
      - launch_graph: {exec: exec, stream: created}
      - hipLaunchHostFunc: {stream: created, fn: behind, userData: nullptr}
      - check: callbacks == []
      - release_stream: created
      - synchronize: created
      - check: callbacks == [before, inside, behind]
  - name: on each device
    origin: [Unit_hipGraphLaunch_Functional_multidevice_test, Unit_hipGraphLaunch_Functional_hipStreamPerThread]
    matrix: {ordinal: [0, 1], per_thread: [false, true]}
    skip: {when: ordinal >= device_count, reason: needs two devices}
    buffers:
      bytes: {memory: device, dtype: uint8, count: 200, device: ordinal}
    steps:
      - hipSetDevice: {deviceId: ordinal}
      - create_stream: local
      - create_graph: g
      - add_node: {name: whole, memset: {dst: bytes, value: 1}}
      - add_node: {name: front, after: [whole], memset: {dst: bytes, value: 9}}
      - set_params: {node: front, memset: {dst: bytes, value: 2, count: 50}}
      - run_graph: {stream: hipStreamPerThread if per_thread else local}
      - check_buffer: {buffer: bytes, equals: "where(arange(200) < 50, 2, 1)"}
  - name: a null executable
    origin: [Unit_hipGraphLaunch_Negative_Parameters, Unit_hipGraphLaunch_Negative]
    matrix: {stream: [created, nullptr, hipStreamPerThread]}
    steps:
      - hipGraphLaunch: {graphExec: nullptr, stream: stream}
        expect_error: hipErrorInvalidValue
  - name: a destroyed executable
    origin: [Unit_hipGraphLaunch_Negative_Parameters, Unit_hipGraphLaunch_Negative]
    matrix: {stream: [created, hipStreamPerThread]}
    steps:
      - use: build_sum
      - instantiate: exec
      - use: {block: launch_sum, with: {executable: exec, queue: stream}}
      - destroy: exec
      - hipGraphLaunch: {graphExec: exec, stream: stream}
        expect_error: hipErrorInvalidValue
  - name: a destroyed stream
    origin: Unit_hipGraphLaunch_Negative
    skip:
      when: platform == 'nvidia' or hip_version >= (7, 0)
      reason: in CUDA and from HIP 7, the use of a destroyed stream is undefined
    steps:
      - use: build_sum
      - instantiate: exec
      - use: {block: launch_sum, with: {executable: exec, queue: created}}
      - destroy: created
      - hipGraphLaunch: {graphExec: exec, stream: created}
        expect_error: hipErrorContextIsDestroyed
  - name: the per-thread variant
    steps:
      - use: build_sum
      - instantiate: exec
      - hipGraphLaunch_spt: {graphExec: exec, stream: nullptr}
      - hipStreamSynchronize: {stream: hipStreamPerThread}
      - check_buffer: {buffer: total, equals: a + b}
      - hipGraphLaunch_spt: {graphExec: nullptr, stream: nullptr}
        expect_error: hipErrorInvalidValue
