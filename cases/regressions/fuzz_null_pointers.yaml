title: A NULL pointer is refused or ignored, and not followed
tags: [regression]
buffers:
  data: {memory: device, dtype: uint8, count: 64}
sections:
  - name: hipMemcpyParam2D
    steps:
      - hipMemcpyParam2D: {pCopy: nullptr}
        expect_error: hipErrorInvalidValue
        xfail: {when: platform == 'amd', last_seen: 7.2, status: crash, reason: it follows the pointer}
  - name: hipMemcpyParam2DAsync
    steps:
      - hipMemcpyParam2DAsync: {pCopy: nullptr, stream: nullptr}
        expect_error: hipErrorInvalidValue
        xfail: {when: platform == 'amd', last_seen: 7.2, status: crash, reason: it follows the pointer}
  - name: hipDrvMemcpy2DUnaligned
    steps:
      - hipDrvMemcpy2DUnaligned: {pCopy: nullptr}
        expect_error: hipErrorInvalidValue
        xfail: {when: platform == 'amd', last_seen: 7.2, status: crash, reason: it follows the pointer}
  - name: hipMemPtrGetInfo
    steps:
      - hipMemPtrGetInfo: {ptr: data, size: nullptr}
        expect_error: hipErrorInvalidValue
        xfail: {when: platform == 'amd', last_seen: 7.2, status: crash, reason: it follows the pointer}
  - name: hipMemGetAddressRange without the base, which is optional in CUDA
    steps:
      - hipMemGetAddressRange: {pbase: nullptr, psize: {out: bytes}, dptr: data}
        xfail: {when: platform == 'amd', last_seen: 7.2, status: crash, reason: it follows the pointer}
      - check: bytes == 64
  - name: hipMemGetAddressRange without the size, which is optional in CUDA
    steps:
      - hipMemGetAddressRange: {pbase: {out: base}, psize: nullptr, dptr: ptr(data) + 8}
        xfail: {when: platform == 'amd', last_seen: 7.2, status: crash, reason: it follows the pointer}
      - check: base == ptr(data)
  - name: hipDrvPointerGetAttributes
    steps:
      - hipDrvPointerGetAttributes:
          {numAttributes: 1, attributes: [HIP_POINTER_ATTRIBUTE_DEVICE_POINTER], data: [nullptr], ptr: data}
        expect_error: hipErrorInvalidValue
        xfail: {when: platform == 'amd', last_seen: 7.2, status: crash, reason: it follows the pointer}
  - name: hipGetProcAddress
    steps:
      - hipGetProcAddress: {symbol: nullptr, pfn: {out: found}, hipVersion: 600, flags: 0, symbolStatus: nullptr}
        expect_error: hipErrorInvalidValue
        xfail: {when: platform == 'amd', last_seen: 7.2, status: crash, reason: it follows the pointer}
  - name: hipCtxCreate
    steps:
      - hipCtxCreate: {ctx: nullptr, flags: 0, device: 0}
        expect_error: hipErrorInvalidValue
        xfail: {when: platform == 'amd', last_seen: 7.2, status: crash, reason: it follows the pointer}
  - name: hipGraphRemoveDependencies
    steps:
      - create_graph: g
      - add_node: {name: a, empty: {}}
      - hipGraphRemoveDependencies: {graph: g, from: [a], to: [nullptr], numDependencies: 1}
        expect_error: hipErrorInvalidValue
        xfail: {when: platform == 'amd', last_seen: 7.2, status: crash, reason: it follows the pointer}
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
        xfail: {when: platform == 'amd', last_seen: 7.2, status: crash, reason: it follows the pointer}
  - name: hipCtxGetCurrent
    steps:
      - hipCtxGetCurrent: {ctx: nullptr}
        expect_error: hipErrorInvalidValue
        xfail: {when: platform == 'amd', last_seen: 7.2, status: crash, reason: it follows the pointer}
  - name: hipStreamUpdateCaptureDependencies, since the null stream cannot be capturing
    steps:
      - hipStreamUpdateCaptureDependencies: {stream: nullptr, dependencies: nullptr, numDependencies: 0, flags: 0}
        expect_error: hipErrorIllegalState
        xfail: {when: platform == 'amd', last_seen: 7.2, status: crash, reason: it follows the pointer}
