title: The capture queries agree on every thread, and refuse what they cannot answer
tags: [capture]
include: [capture.blocks.yaml]
kernels: [common.hip]
let: {n: 100}
buffers:
  source: {memory: host, dtype: int32, count: n, init: arange(n) - 40}
  input: {memory: device, dtype: int32, count: n}
  output: {memory: device, dtype: int32, count: n}
  result: {memory: host, dtype: int32, count: n}
steps:
  - create_stream: created
sections:
  - name: streams that never captured
    origin: Unit_hipStreamIsCapturing_Functional_Basic
    matrix: {s: [nullptr, hipStreamPerThread]}
    steps:
      - use: {block: check_status, with: {stream: s, expected: hipStreamCaptureStatusNone}}
  - name: another thread sees the same capture
    origin:
      - Unit_hipStreamGetCaptureInfo_CaptureStatus_InThread
      - Unit_hipStreamIsCapturing_Positive_Thread
      - Unit_hipStreamIsCapturing_CheckCaptureStatus_FromThread
      - Contract_GraphCapture_IsCapturing_ReportsActiveDuringCapture
    let: {s: created}
    steps:
      - begin_capture: s
      - use: {block: prepare_in_line}
      - use: {block: check_status, with: {stream: s, expected: hipStreamCaptureStatusActive}}
      - let: {own_id: id_v1}
      - threads:
          times: 1
          steps:
            - use: {block: check_status, with: {stream: s, expected: hipStreamCaptureStatusActive}}
            - check: id_v1 == own_id
      - end_capture: {name: g, stream: s}
      - check_graph: {edges: upload -> clear}
  - name: before a capture, at its start and after its first node
    origin:
      - Contract_GraphCapture_BeginEndEmptyStream_ProducesGraph
      - Contract_GraphCapture_GetCaptureInfo_ReturnsActiveState
      - Contract_StreamCaptureMode_GetCaptureInfoV2_ReportsNoneOutsideCapture
      - Contract_StreamCaptureMode_GetCaptureInfoV2_ReportsActiveDuringCapture
      - Contract_StreamCaptureMode_GetCaptureInfoV2_ReturnsDependencyNode
    steps:
      - hipStreamGetCaptureInfo_v2: {stream: created, captureStatus_out: {out: status}, id_out: nullptr, graph_out: nullptr,
          dependencies_out: nullptr, numDependencies_out: nullptr}
      - check: status == hipStreamCaptureStatusNone
      - begin_capture: created
      - hipStreamGetCaptureInfo: {stream: created, pCaptureStatus: {out: status}, pId: {out: id}}
      - check: status == hipStreamCaptureStatusActive and id > 0
      - hipStreamGetCaptureInfo_v2: {stream: created, captureStatus_out: {out: status}, id_out: {out: again},
          graph_out: {out: growing}, dependencies_out: nullptr, numDependencies_out: nullptr}
      - check: status == hipStreamCaptureStatusActive and again == id and growing != nullptr
      - end_capture: {name: empty, stream: created}
      - check_graph: {graph: empty, node_count: 0}
      - begin_capture: created
      - memset: {dst: output, value: 0, stream: created}
      - hipStreamGetCaptureInfo_v2: {stream: created, captureStatus_out: {out: status}, id_out: nullptr, graph_out: nullptr,
          dependencies_out: {out: last}, numDependencies_out: {out: count}}
      - hipGraphNodeGetType: {node: "last[0]", pType: {out: kind}}
      - check: status == hipStreamCaptureStatusActive and count == 1 and kind == hipGraphNodeTypeMemset
  - name: open captures have different ids
    origin:
      - Unit_hipStreamGetCaptureInfo_Positive_UniqueID
      - Unit_hipStreamGetCaptureInfo_UniqueID
      - Unit_hipStreamGetCaptureInfo_v2_Positive_UniqueID
      - Unit_hipStreamGetCaptureInfo_v2_UniqueID
    steps:
      - repeat:
          for: i
          in: arange(12)
          steps:
            - create_stream: streams[i]
            - begin_capture: streams[i]
            - use: {block: check_status, with: {stream: "streams[i]", expected: hipStreamCaptureStatusActive}}
            - hipStreamGetCaptureInfo: {stream: "streams[i]", pCaptureStatus: {out: status}, pId: {out: "ids[i]"}}
      - check: len(unique(ids)) == 12
  - name: the null stream cannot be asked during a capture, which goes on unharmed
    origin:
      - Unit_hipStreamGetCaptureInfo_Nullstream_CaptureInfo
      - Unit_hipStreamIsCapturing_ChkNullStrmStatus
      - Unit_hipStreamGetCaptureInfo_Negative_Parameters
      - Unit_hipStreamGetCaptureInfo_v2_Negative_Parameters
      - Unit_hipStreamIsCapturing_Negative_Parameters
      - Unit_hipStreamGetCaptureInfo_v2_ParamValidation
    matrix: {s: [created, hipStreamPerThread]}
    steps:
      - begin_capture: s
      - use: {block: prepare_in_line}
      - use: {block: refuse_all, with: {stream: nullptr, error: hipErrorStreamCaptureImplicit}}
      - use: {block: check_status, with: {stream: s, expected: hipStreamCaptureStatusActive}}
      - use: {block: square_and_download}
      - end_capture: {name: g, stream: s}
      - use: {block: check_status, with: {stream: nullptr, expected: hipStreamCaptureStatusNone}}
      - use: {block: replay_squares, with: {stream: created}}
  - name: a destroyed stream
    origin:
      - Unit_hipStreamGetCaptureInfo_Negative_Parameters
      - Unit_hipStreamGetCaptureInfo_v2_Negative_Parameters
      - Unit_hipStreamIsCapturing_Negative_Parameters
    skip:
      when: platform == 'nvidia' or hip_version >= (7, 0)
      reason: in CUDA and from HIP 7, the use of a destroyed stream is undefined
    steps:
      - destroy: created
      - use: {block: refuse_all, with: {stream: created, error: hipErrorContextIsDestroyed}}
  - name: the status is required and the id is not
    origin:
      - Unit_hipStreamGetCaptureInfo_Negative_Parameters
      - Unit_hipStreamGetCaptureInfo_ArgValidation
      - Unit_hipStreamGetCaptureInfo_v2_Negative_Parameters
      - Unit_hipStreamGetCaptureInfo_v2_ParamValidation
      - Unit_hipStreamIsCapturing_Negative_Parameters
      - Unit_hipStreamIsCapturing_Negative
      - Contract_StreamCaptureMode_GetCaptureInfoV2_NullStatus_IsRejected
    matrix:
      s: [created, hipStreamPerThread]
      expected: [hipStreamCaptureStatusNone, hipStreamCaptureStatusActive]
    steps:
      - {begin_capture: s, when: expected == hipStreamCaptureStatusActive}
      - hipStreamIsCapturing: {stream: s, pCaptureStatus: nullptr}
        expect_error: hipErrorInvalidValue
      - hipStreamGetCaptureInfo: {stream: s, pCaptureStatus: nullptr, pId: {out: id}}
        expect_error: hipErrorInvalidValue
      - hipStreamGetCaptureInfo_v2: {stream: s, captureStatus_out: nullptr, id_out: {out: id}, graph_out: nullptr,
          dependencies_out: nullptr, numDependencies_out: nullptr}
        expect_error: hipErrorInvalidValue
      - hipStreamGetCaptureInfo: {stream: s, pCaptureStatus: {out: status}, pId: nullptr}
      - check: status == expected
blocks:
  refuse_all:
    parameters: [stream, error]
    steps:
      - hipStreamIsCapturing: {stream: stream, pCaptureStatus: {out: status}}
        expect_error: error
      - hipStreamGetCaptureInfo: {stream: stream, pCaptureStatus: {out: status}, pId: {out: id}}
        expect_error: error
      - hipStreamGetCaptureInfo_v2: {stream: stream, captureStatus_out: {out: status}, id_out: {out: id},
          graph_out: nullptr, dependencies_out: nullptr, numDependencies_out: nullptr}
        expect_error: error
