title: Advice, prefetches and attachments with bad arguments are refused
tags: [memory]
skip: {when: not device.concurrentManagedAccess, reason: the device takes no advice}
let: {page: 4096}
buffers:
  data: {memory: managed, dtype: uint8, count: page}
  plain: {memory: device, dtype: uint8, count: page}
  pageable: {memory: host, dtype: uint8, count: page}
steps:
  - create_stream: s
sections:
  - name: too large an allocation
    origin: Unit_hipMallocManaged_Large
    skip: {when: target != 'virtual', reason: a real driver may try to back the request}
    steps:
      - {hipMallocManaged: {dev_ptr: {out: p}, size: SIZE_MAX, flags: hipMemAttachGlobal}, expect_error: hipErrorOutOfMemory}
  - name: advice
    origin: [Unit_hipMemAdvise_Negative_Parameters, Unit_hipMemAdvise_NegtveTsts, Contract_MemAdvise_NullPointer_IsRejected]
    matrix: {advice: [hipMemAdviseSetReadMostly, hipMemAdviseSetPreferredLocation, hipMemAdviseSetAccessedBy]}
    steps:
      - {hipMemAdvise: {dev_ptr: data, count: page, advice: -1, device: 0}, expect_error: hipErrorInvalidValue}
      - {hipMemAdvise: {dev_ptr: data, count: 0, advice: advice, device: 0}, expect_error: hipErrorInvalidValue}
      - {hipMemAdvise: {dev_ptr: data, count: page + 1, advice: advice, device: 0}, expect_error: hipErrorInvalidValue}
      - {hipMemAdvise: {dev_ptr: nullptr, count: page, advice: advice, device: 0}, expect_error: hipErrorInvalidValue}
      - {hipMemAdvise: {dev_ptr: plain, count: page, advice: advice, device: 0}, expect_error: hipErrorInvalidValue}
      - let:
          refusal: "'hipErrorInvalidDevice' if platform == 'amd' else 'hipErrorInvalidValue'"
          result: "'hipSuccess' if advice == hipMemAdviseSetReadMostly else refusal"
      - {hipMemAdvise: {dev_ptr: data, count: page, advice: advice, device: hipInvalidDeviceId}, expect_error: result}
  - name: a prefetch
    origin: [Unit_hipMemPrefetchAsync_Negative_Parameters, Unit_hipMemPrefetchAsyncNegativeTst]
    matrix: {d: [hipCpuDeviceId, 0, 1]}
    skip: {when: d >= device_count, reason: needs two devices}
    steps:
      - hipSetDevice: {deviceId: "max([d, 0])"}
      - create_stream: own
      - hipMemPrefetchAsync: {dev_ptr: data, count: page // 2, device: d, stream: own}
      - hipMemPrefetchAsync: {dev_ptr: data, count: page, device: d, stream: nullptr}
      - {hipMemPrefetchAsync: {dev_ptr: nullptr, count: page, device: d, stream: own}, expect_error: hipErrorInvalidValue}
      - {hipMemPrefetchAsync: {dev_ptr: data, count: 0, device: d, stream: own}, expect_error: hipErrorInvalidValue}
      - {hipMemPrefetchAsync: {dev_ptr: data, count: page + 1, device: d, stream: own}, expect_error: hipErrorInvalidValue}
      - {hipMemPrefetchAsync: {dev_ptr: data, count: page, device: 9999, stream: own}, expect_error: hipErrorInvalidDevice}
      - hipMemPrefetchAsync: {dev_ptr: data, count: page, device: hipInvalidDeviceId, stream: own}
        expect_error: hipErrorInvalidDevice
      - when: platform == 'nvidia'  # HIP hands such a range on to the driver
        hipMemPrefetchAsync: {dev_ptr: plain, count: page, device: d, stream: own}
        expect_error: hipErrorInvalidValue
  - name: an attachment
    origin:
      - Unit_hipStreamAttachMemAsync_Negative_Parameters
      - Contract_StreamAttach_NullDevPtr_IsRejected
      - Contract_StreamAttach_NullStreamAttachSingle_IsRejected
    let: {single: hipMemAttachSingle}
    steps:
      - {hipStreamAttachMemAsync: {stream: s, dev_ptr: nullptr, length: 0, flags: single}, expect_error: hipErrorInvalidValue}
      - {hipStreamAttachMemAsync: {stream: s, dev_ptr: data, length: 2048, flags: single}, expect_error: hipErrorInvalidValue}
      - {hipStreamAttachMemAsync: {stream: nullptr, dev_ptr: data, length: 0, flags: single}, expect_error: hipErrorInvalidValue}
      - hipStreamAttachMemAsync: {stream: s, dev_ptr: data, length: 0, flags: hipMemAttachGlobal | hipMemAttachHost | single}
        expect_error: hipErrorInvalidValue
      - hipStreamAttachMemAsync: {stream: s, dev_ptr: pageable, length: 0 if device.pageableMemoryAccess else page, flags: single}
        expect_error: hipErrorInvalidValue
  - name: a destroyed stream
    origin: [Unit_hipMemPrefetchAsync_Negative_Parameters, Unit_hipStreamAttachMemAsync_Negative_Parameters]
    skip: {when: "hip_version >= (7, 0)", reason: "from HIP 7, as in CUDA, such a handle is undefined behaviour"}
    steps:
      - destroy: s
      - {hipMemPrefetchAsync: {dev_ptr: data, count: page, device: 0, stream: s}, expect_error: hipErrorContextIsDestroyed}
      - hipStreamAttachMemAsync: {stream: s, dev_ptr: data, length: 0, flags: hipMemAttachSingle}
        expect_error: hipErrorContextIsDestroyed
