title: The capture functions that end in _spt take the null stream to mean the thread's own stream
tags: [capture]
include: [capture.blocks.yaml]
buffers:
  data: {memory: device, dtype: uint8, count: 64}
sections:
  - name: a whole capture
    steps:
      - create_callback: note
      - hipStreamBeginCapture_spt: {stream: nullptr, mode: hipStreamCaptureModeGlobal}
      - use: {block: check_status, with: {stream: hipStreamPerThread, expected: hipStreamCaptureStatusActive}}
      - memset: {dst: data, value: 9, stream: hipStreamPerThread}
      - captured_node: {name: fill, stream: hipStreamPerThread}
      - hipLaunchHostFunc_spt: {stream: nullptr, fn: note, userData: nullptr}
      - captured_node: {name: call, stream: hipStreamPerThread}
      - hipStreamIsCapturing_spt: {stream: nullptr, pCaptureStatus: {out: first}}
      - hipStreamGetCaptureInfo_spt: {stream: nullptr, pCaptureStatus: {out: second}, pId: {out: id}}
      - hipStreamGetCaptureInfo_v2_spt: {stream: nullptr, captureStatus_out: {out: third}, id_out: {out: same_id},
          graph_out: {out: growing}, dependencies_out: {out: tips}, numDependencies_out: {out: tip_count}}
      - check: first == hipStreamCaptureStatusActive and second == first and third == first
      - check: id == id_v1 and same_id == id and tip_count == 1 and tips[0] == call
      - hipStreamEndCapture_spt: {stream: nullptr, pGraph: {out: g}}
      - check: g == growing and len(callbacks) == 0
      - check_graph: {graph: g, edges: fill -> call}
      - run_graph: g
      - check_buffer: {buffer: data, equals: 9}
      - check: callbacks == [note]
  - name: bad arguments
    steps:
      - {hipStreamBeginCapture_spt: {stream: nullptr, mode: 3}, expect_error: hipErrorInvalidValue}
      - {hipStreamEndCapture_spt: {stream: nullptr, pGraph: {out: g}}, expect_error: hipErrorIllegalState}
      - {hipStreamIsCapturing_spt: {stream: nullptr, pCaptureStatus: nullptr}, expect_error: hipErrorInvalidValue}
      - {hipLaunchHostFunc_spt: {stream: nullptr, fn: nullptr, userData: nullptr}, expect_error: hipErrorInvalidValue}
      - hipStreamGetCaptureInfo_spt: {stream: nullptr, pCaptureStatus: nullptr, pId: {out: id}}
        expect_error: hipErrorInvalidValue
      - hipStreamGetCaptureInfo_v2_spt: {stream: nullptr, captureStatus_out: nullptr, id_out: {out: id},
          graph_out: nullptr, dependencies_out: nullptr, numDependencies_out: nullptr}
        expect_error: hipErrorInvalidValue
