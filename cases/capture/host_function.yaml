title: A captured hipLaunchHostFunc becomes a host node
tags: [capture]
include: [capture.blocks.yaml]
kernels: [common.hip]
let: {n: 100}
buffers:
  source: {memory: host, dtype: int32, count: n, init: arange(n) - 40}
  input: {memory: device, dtype: int32, count: n}
  output: {memory: device, dtype: int32, count: n}
  result: {memory: host, dtype: int32, count: n}
blocks:
  capture_call:
    steps:
      - hipLaunchHostFunc: {stream: s, fn: compare, userData: result}
      - captured_node: {name: call, stream: s}
steps:
  - create_stream: s
  - begin_capture: s
sections:
  - name: it runs at each launch, after the work before it
    origin: [Unit_hipLaunchHostFunc_Positive_Functional, Unit_hipLaunchHostFunc_Positive_Thread]
    matrix: {on_thread: [0, 1]}
    steps:
      - create_callback:
          name: compare
          steps:
            - check: userData == ptr(result)
            - check_buffer: {buffer: result, equals: source ** 2}
      - use: {block: prepare_in_line}
      - use: {block: square_and_download}
      - {use: {block: capture_call}, when: on_thread == 0}
      - {threads: {times: 1, steps: [{use: {block: capture_call}}]}, when: on_thread == 1}
      - end_capture: {name: g, stream: s}
      - check_graph: {edges: upload -> clear -> compute -> download -> call}
      - check: len(callbacks) == 0
      - use: {block: replay_squares, with: {stream: s}}
      - check: callbacks == [compare, compare]
  - name: the null stream during a capture
    origin: Unit_hipLaunchHostFunc_Negative_Parameters
    steps:
      - create_callback: idle
      - hipLaunchHostFunc: {stream: nullptr, fn: idle, userData: nullptr}
        expect_error: hipErrorStreamCaptureImplicit
        xfail: {when: platform == 'amd', last_seen: 7.2, code: hipSuccess, reason: the call is let through}
  - name: a destroyed stream
    origin: Unit_hipLaunchHostFunc_Negative_Parameters
    skip:
      when: platform == 'nvidia' or hip_version >= (7, 0)
      reason: in CUDA and from HIP 7, the use of a destroyed stream is undefined
    steps:
      - create_callback: idle
      - create_stream: gone
      - destroy: gone
      - hipLaunchHostFunc: {stream: gone, fn: idle, userData: nullptr}
        expect_error: hipErrorContextIsDestroyed
  - name: no function
    origin: Unit_hipLaunchHostFunc_Negative_Parameters
    steps:
      - hipLaunchHostFunc: {stream: s, fn: nullptr, userData: nullptr}
        expect_error: hipErrorInvalidValue
