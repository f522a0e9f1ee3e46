title: A refused copy, fill or graph call sets the last error once, and spoils nothing else
tags: [errors]
kernels: [common.hip]
buffers:
  input: {memory: pinned, dtype: int32, count: 64, init: arange(64)}
  data: {memory: device, dtype: int32, count: 64}
  output: {memory: pinned, dtype: int32, count: 64}
blocks:
  invalid_value_once:
    steps:
      - {hipGetLastError: {}, expect_error: hipErrorInvalidValue}
      - hipGetLastError: {}
  queue_squares:
    steps:
      - memcpy: {dst: data, src: input, stream: s}
      - launch: {function: square<int>, grid: 1, block: 64, args: [data, data, 64], stream: s}
      - hipGetLastError: {}
      - memcpy: {dst: output, src: data, stream: s}
steps:
  - create_stream: s
  - hipGetLastError: {}
  # Far past the end, since an allocation may be rounded up.
  - let: {too_many: 2 ** 26}
sections:
  - name: a copy that is too long
    origin: [Unit_hipGetLastError_with_MemCpyAsync, Unit_hipGetLastError_with_MemCpyAsync_thread]
    steps:
      - use: queue_squares
      - synchronize: s
      - {memcpy: {dst: output, src: data, bytes: too_many, stream: nullptr}, expect_error: hipErrorInvalidValue}
      - threads: {times: 1, steps: [hipGetLastError: {}]}
      - use: invalid_value_once
      - check_buffer: {buffer: output, equals: arange(64) ** 2}
  - name: a fill that is too long
    origin: Unit_hipGetLastError_with_hipMemsetAsync
    steps:
      - {hipMemsetAsync: {dst: data, value: 0, sizeBytes: too_many, stream: s}, expect_error: hipErrorInvalidValue}
      - use: invalid_value_once
  - name: a peer copy that is too long
    origin: Unit_hipGetLastError_with_hipMemcpyPeerAsync
    skip: {when: device_count < 2, reason: needs two devices}
    buffers:
      remote: {memory: device, dtype: int32, count: 64, device: 1}
    steps:
      - hipMemcpyPeerAsync: {dst: remote, dstDeviceId: 1, src: data, srcDevice: 0, sizeBytes: too_many, stream: s}
        expect_error: hipErrorInvalidValue
      - use: invalid_value_once
  - name: the driver's copies
    origin:
      - Unit_hipGetLastError_with_hipMemcpyDtoHAsync
      - Unit_hipGetLastError_with_hipMemcpyParam2DAsync
      - Unit_hipGetLastError_with_hipDrvMemcpy3DAsync
    skip: {when: "platform == 'nvidia'", reason: CUDA's driver API has no last error}
    steps:
      - hipMemcpyDtoHAsync: {dst: output, src: data, sizeBytes: too_many, stream: s}
        expect_error: hipErrorInvalidValue
      - use: invalid_value_once
      - {hipMemcpyDtoDAsync: {dst: data, src: data, sizeBytes: too_many, stream: s}, expect_error: hipErrorInvalidValue}
      - use: invalid_value_once
      - hipMemcpyParam2DAsync:
          pCopy: {srcMemoryType: hipMemoryTypeDevice, srcDevice: data, srcPitch: 64, WidthInBytes: 65, Height: 4,
                  dstMemoryType: hipMemoryTypeHost, dstHost: output, dstPitch: 64}
          stream: s
        expect_error: hipErrorInvalidValue
      - use: invalid_value_once
      - {hipDrvMemcpy3DAsync: {pCopy: nullptr, stream: hipStreamPerThread}, expect_error: hipErrorInvalidValue}
      - use: invalid_value_once
  - name: two dimensions with a short pitch or too many rows
    origin: Unit_hipGetLastError_with_hipMemcpy2DAsync
    steps:
      - hipMemcpy2DAsync:
          {dst: output, dpitch: 32, src: data, spitch: 64, width: 64, height: 4, kind: hipMemcpyDeviceToHost, stream: s}
        expect_error: hipErrorInvalidPitchValue
      - {hipGetLastError: {}, expect_error: hipErrorInvalidPitchValue}
      - hipGetLastError: {}
      - hipMemset2DAsync: {dst: data, pitch: 64, value: 3, width: 64, height: too_many // 64, stream: s}
        expect_error: hipErrorInvalidValue
      - use: invalid_value_once
  - name: copies with no array
    origin: Unit_hipGetLastError_with_hipMemcpy2D_To_From_ArrayAsync
    steps:
      - hipMemcpy2DToArrayAsync: {dst: nullptr, wOffset: 0, hOffset: 0, src: input, spitch: 64, width: 64, height: 4,
                                  kind: hipMemcpyHostToDevice, stream: s}
        expect_error: hipErrorInvalidHandle
      - {hipGetLastError: {}, expect_error: hipErrorInvalidHandle}
      - hipGetLastError: {}
      - hipMemcpy2DFromArrayAsync: {dst: output, dpitch: 64, src: nullptr, wOffset: 0, hOffset: 0, width: 64, height: 4,
                                    kind: hipMemcpyDeviceToHost, stream: s}
        expect_error: hipErrorInvalidHandle
      - {hipGetLastError: {}, expect_error: hipErrorInvalidHandle}
      - hipGetLastError: {}
  - name: prefetching nothing
    origin: [Unit_hipGetLastError_with_hipMemPrefetchAsync, Unit_hipGetLastError_with_hipStreamAttachMemAsync]
    matrix: {count: [0, 1024]}
    steps:
      - hipMemPrefetchAsync: {dev_ptr: nullptr, count: count, device: 0, stream: nullptr}
        expect_error: hipErrorInvalidValue
      - use: invalid_value_once
  - name: no external semaphores
    origin:
      - Unit_hipGetLastError_with_hipWaitExternalSemaphoresAsync
      - Unit_hipGetLastError_with_hipSignalExternalSemaphoresAsync
    steps:
      - hipWaitExternalSemaphoresAsync: {extSemArray: nullptr, paramsArray: [flags: 0], numExtSems: 1, stream: nullptr}
        expect_error: hipErrorInvalidValue
      - use: invalid_value_once
      - hipSignalExternalSemaphoresAsync:
          {extSemArray: nullptr, paramsArray: [flags: 0], numExtSems: 1, stream: nullptr}
        expect_error: hipErrorInvalidValue
      - use: invalid_value_once
  - name: a copy node that is too long
    origin: Unit_hipGetLastError_with_hipGraphAddMemcpyNode1D
    steps:
      - create_graph: g
      - add_node: {name: up, memcpy: {dst: data, src: input}}
      - add_node: {name: work, kernel: {function: square<int>, grid: 1, block: 64, args: [data, data, 64]}}
      - add_node: {name: down, memcpy: {dst: output, src: data}}
      - hipGraphAddMemcpyNode1D: {pGraphNode: {out: refused}, graph: g, pDependencies: nullptr, numDependencies: 0,
                                  dst: output, src: data, count: too_many, kind: hipMemcpyDeviceToHost}
        expect_error: hipErrorInvalidValue
      - use: invalid_value_once
      - add_edge: up -> work -> down
      - run_graph: {stream: s}
      - hipGetLastError: {}
      - check_buffer: {buffer: output, equals: arange(64) ** 2}
  - name: ending a capture twice
    origin: Unit_hipGetLastError_with_hipStreamBegin_EndCapture
    steps:
      - begin_capture: s
      - use: queue_squares
      - end_capture: {name: g, stream: s}
      - {hipStreamEndCapture: {stream: s, pGraph: {out: second}}, expect_error: hipErrorIllegalState}
      - {hipGetLastError: {}, expect_error: hipErrorIllegalState}
      - hipGetLastError: {}
      - run_graph: {graph: g, stream: s}
      - check_buffer: {buffer: output, equals: arange(64) ** 2}
