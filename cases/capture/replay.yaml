title: Captured work runs at each launch of its graph, and the stream reports the capture while it lasts
tags: [capture]
include: [capture.blocks.yaml]
kernels: [common.hip]
let: {n: 100}
buffers:
  source: {memory: host, dtype: int32, count: n, init: arange(n) - 40}
  input: {memory: device, dtype: int32, count: n}
  output: {memory: device, dtype: int32, count: n}
  result: {memory: host, dtype: int32, count: n}
matrix:
  mode: [hipStreamCaptureModeGlobal, hipStreamCaptureModeThreadLocal, hipStreamCaptureModeRelaxed]
steps:
  - create_stream: created
sections:
  - name: nothing captured
    origin: [Unit_hipStreamBeginCapture_Positive_Basic, Unit_hipStreamIsCapturing_Positive_Basic]
    matrix: {s: [created, hipStreamPerThread]}
    steps:
      - use: {block: check_status, with: {stream: s, expected: hipStreamCaptureStatusNone}}
      - begin_capture: {stream: s, mode: mode}
      - end_capture: {name: g, stream: s}
      - check_graph: {node_count: 0}
  - name: one stream gives a chain
    origin:
      - Unit_hipStreamBeginCapture_BasicFunctional
      - Unit_hipStreamBeginCapture_hipStreamPerThread
      - Unit_hipStreamGetCaptureInfo_Positive_Functional
      - Unit_hipStreamGetCaptureInfo_CaptureStatus_Througout_Capture
      - Unit_hipStreamIsCapturing_Positive_Functional
      - Unit_hipStreamIsCapturing_Functional
      - Unit_hipStreamIsCapturing_hipStreamPerThread
      - Unit_hipStreamBeginCapture_Positive_Functional
      - Unit_hipStreamGetCaptureInfo_v2_Positive_Functional
    matrix: {s: [created, hipStreamPerThread]}
    steps:
      - use: {block: check_status, with: {stream: s, expected: hipStreamCaptureStatusNone}}
      - begin_capture: {stream: s, mode: mode}
      - use: {block: check_status, with: {stream: s, expected: hipStreamCaptureStatusActive}}
      - let: {first_id: id_v1, untouched: result}
      - use: {block: prepare_in_line}
      - use: {block: inspect_capture}
      - check: tip_count == 1 and tips[0] == clear
      - use: {block: check_status, with: {stream: s, expected: hipStreamCaptureStatusActive}}
      - check: id_v1 == first_id
      - use: {block: square_and_download}
      - use: {block: check_status, with: {stream: s, expected: hipStreamCaptureStatusActive}}
      - check: id_v1 == first_id
      - end_capture: {name: g, stream: s}
      - use: {block: check_status, with: {stream: s, expected: hipStreamCaptureStatusNone}}
      - hipStreamGetCaptureInfo: {stream: s, pCaptureStatus: {out: without_id}, pId: nullptr}
      - check: without_id == hipStreamCaptureStatusNone and growing == g
      - synchronize: s
      - check_buffer: {buffer: result, equals: untouched}
      - check_graph: {graph: g, node_count: 4, edges: upload -> clear -> compute -> download}
      - use: {block: replay_squares, with: {stream: s}}
  - name: forked streams give branches
    origin:
      - Unit_hipStreamBeginCapture_Positive_Functional
      - Unit_hipStreamGetCaptureInfo_BasicFunctional
      - Unit_hipStreamGetCaptureInfo_hipStreamPerThread
      - Unit_hipStreamGetCaptureInfo_ParentAndForkedStrm_CaptureStatus
      - Unit_hipStreamGetCaptureInfo_v2_Positive_Functional
      - Unit_hipStreamGetCaptureInfo_v2_BasicFunctional
      - Unit_hipStreamGetCaptureInfo_v2_hipStreamPerThread
      - Unit_hipStreamIsCapturing_ParentAndForkedStream
    matrix: {s: [created, hipStreamPerThread]}
    steps:
      - begin_capture: {stream: s, mode: mode}
      - use: {block: prepare_in_branches}
      - use: {block: check_status, with: {stream: s, expected: hipStreamCaptureStatusActive}}
      - let: {origin_id: id_v1}
      - use: {block: check_status, with: {stream: left, expected: hipStreamCaptureStatusActive}}
      - check: id_v1 == origin_id
      - use: {block: inspect_capture}
      - check: tip_count == 2 and [tips[0], tips[1]] in ([upload, clear], [clear, upload])
      - hipGraphNodeGetType: {node: upload, pType: {out: upload_type}}
      - hipGraphNodeGetType: {node: clear, pType: {out: clear_type}}
      - check: upload_type == hipGraphNodeTypeMemcpy and clear_type == hipGraphNodeTypeMemset
      - use: {block: square_and_download}
      - end_capture: {name: g, stream: s}
      - check: growing == g
      - use: {block: check_status, with: {stream: s, expected: hipStreamCaptureStatusNone}}
      - use: {block: check_status, with: {stream: left, expected: hipStreamCaptureStatusNone}}
      - hipStreamGetCaptureInfo_v2: {stream: s, captureStatus_out: {out: status}, id_out: nullptr,
          graph_out: {out: no_graph, init: nullptr}, dependencies_out: {out: no_tips, init: nullptr},
          numDependencies_out: {out: tip_count, init: 0}}
      - check: no_graph == nullptr and no_tips == nullptr and tip_count == 0
      - check_graph: {graph: g, node_count: 4, edges: [upload -> compute -> download, clear -> compute]}
      - use: {block: replay_squares, with: {stream: right}}
