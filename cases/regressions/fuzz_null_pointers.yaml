title: A NULL pointer is refused or ignored, and not followed
tags: [regression]
xfail: {when: "platform == 'amd' and hip_version <= (6, 4)", reason: it follows the pointer and crashes}
buffers:
  data: {memory: device, dtype: uint8, count: 64}
sections:
  - name: hipMemcpyParam2D
    steps:
      - {hipMemcpyParam2D: {pCopy: nullptr}, expect_error: hipErrorInvalidValue}
  - name: hipMemcpyParam2DAsync
    steps:
      - {hipMemcpyParam2DAsync: {pCopy: nullptr, stream: nullptr}, expect_error: hipErrorInvalidValue}
  - name: hipDrvMemcpy2DUnaligned
    steps:
      - {hipDrvMemcpy2DUnaligned: {pCopy: nullptr}, expect_error: hipErrorInvalidValue}
  - name: hipMemPtrGetInfo
    steps:
      - {hipMemPtrGetInfo: {ptr: data, size: nullptr}, expect_error: hipErrorInvalidValue}
  - name: hipMemGetAddressRange, whose results are optional in CUDA
    steps:
      - hipMemGetAddressRange: {pbase: nullptr, psize: {out: bytes}, dptr: data}
      - hipMemGetAddressRange: {pbase: {out: base}, psize: nullptr, dptr: ptr(data) + 8}
      - check: base == ptr(data) and bytes == 64
  - name: hipDrvPointerGetAttributes
    steps:
      - hipDrvPointerGetAttributes:
          {numAttributes: 1, attributes: [HIP_POINTER_ATTRIBUTE_DEVICE_POINTER], data: [nullptr], ptr: data}
        expect_error: hipErrorInvalidValue
  - name: hipGetProcAddress
    steps:
      - hipGetProcAddress: {symbol: nullptr, pfn: {out: found}, hipVersion: 600, flags: 0, symbolStatus: nullptr}
        expect_error: hipErrorInvalidValue
  - name: hipCtxCreate
    steps:
      - {hipCtxCreate: {ctx: nullptr, flags: 0, device: 0}, expect_error: hipErrorInvalidValue}
  - name: hipGraphRemoveDependencies
    steps:
      - create_graph: g
      - add_node: {name: a, empty: {}}
      - hipGraphRemoveDependencies: {graph: g, from: [a], to: [nullptr], numDependencies: 1}
        expect_error: hipErrorInvalidValue
  - name: hipDrvGraphExecMemcpyNodeSetParams
    buffers:
      source: {memory: device, dtype: uint8, count: 64}
    steps:
      - hipCtxGetCurrent: {ctx: {out: context}}
      - create_graph: g
      - add_node: {name: copy, memcpy: {dst: data, src: source}}
      - instantiate: runnable
      - hipDrvGraphExecMemcpyNodeSetParams: {hGraphExec: runnable, hNode: copy, copyParams: nullptr, ctx: context}
        expect_error: hipErrorInvalidValue
  - name: hipCtxGetCurrent
    steps:
      - {hipCtxGetCurrent: {ctx: nullptr}, expect_error: hipErrorInvalidValue}
  - name: hipStreamUpdateCaptureDependencies, since the null stream cannot be capturing
    steps:
      - hipStreamUpdateCaptureDependencies: {stream: nullptr, dependencies: nullptr, numDependencies: 0, flags: 0}
        expect_error: hipErrorIllegalState
