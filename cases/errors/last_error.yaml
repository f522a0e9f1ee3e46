title: Each thread has a last error, which peeking keeps and getting clears
tags: [errors]
sections:
  - name: getting it
    origin: [Unit_hipGetLastError_Positive_Basic, Contract_Runtime_GetLastError_ClearsPreviousError]
    steps:
      - hipGetLastError: {}
      - {hipMalloc: {ptr: nullptr, size: 1}, expect_error: hipErrorInvalidValue}
      - {hipGetLastError: {}, expect_error: hipErrorInvalidValue}
      - hipGetLastError: {}
  - name: peeking at it
    origin: [Unit_hipPeekAtLastError_Positive_Basic, Contract_Runtime_PeekAtLastError_DoesNotClearPreviousError]
    steps:
      - hipPeekAtLastError: {}
      - {hipMalloc: {ptr: nullptr, size: 1}, expect_error: hipErrorInvalidValue}
      - {hipPeekAtLastError: {}, expect_error: hipErrorInvalidValue}
      - {hipGetLastError: {}, expect_error: hipErrorInvalidValue}
      - hipPeekAtLastError: {}
  - name: by AMD's extension
    origin: Contract_Extension_ExtGetLastError_TracksErrorState
    steps:
      - {hipSetDevice: {deviceId: -1}, expect_error: hipErrorInvalidDevice}
      - {hipExtGetLastError: {}, expect_error: hipErrorInvalidDevice}
      - hipExtGetLastError: {}
  - name: one error after another
    origin:
      - Unit_hipGetLastError_error_check_with_hipGraphCreate
      - Unit_hipGetLastError_success_before_hipGetLastError_check_again
    steps:
      - hipGetLastError: {}
      - {hipGraphCreate: {pGraph: {out: g}, flags: 1}, expect_error: hipErrorInvalidValue}
      - {hipGetLastError: {}, expect_error: hipErrorInvalidValue}
      - hipGetLastError: {}
      - hipDeviceGetGraphMemAttribute: {device: -1, attr: hipGraphMemAttrUsedMemCurrent, value: {out: n, type: size_t}}
        expect_error: hipErrorInvalidDevice
      - {hipGetLastError: {}, expect_error: hipErrorInvalidDevice}
      - hipGetLastError: {}
  - name: the later of two errors wins
    steps:
      - {hipMalloc: {ptr: nullptr, size: 1}, expect_error: hipErrorInvalidValue}
      - {hipSetDevice: {deviceId: -1}, expect_error: hipErrorInvalidDevice}
      - {hipGetLastError: {}, expect_error: hipErrorInvalidDevice}
      - hipGetLastError: {}
  - name: another thread neither sees nor clears it
    origin: [Unit_hipGetLastError_Positive_Threaded, Unit_hipPeekAtLastError_Positive_Threaded]
    steps:
      - {hipMalloc: {ptr: nullptr, size: 1}, expect_error: hipErrorInvalidValue}
      - threads: {times: 1, steps: [hipPeekAtLastError: {}, hipGetLastError: {}]}
      - {hipPeekAtLastError: {}, expect_error: hipErrorInvalidValue}
      - {hipGetLastError: {}, expect_error: hipErrorInvalidValue}
  - name: another thread's error stays there
    steps:
      - threads:
          times: 1
          steps:
            - {hipMalloc: {ptr: nullptr, size: 1}, expect_error: hipErrorInvalidValue}
            - {hipPeekAtLastError: {}, expect_error: hipErrorInvalidValue}
      - hipGetLastError: {}
  - name: a refused hipEventCreate sets it too
    steps:
      - {hipEventCreate: {event: nullptr}, expect_error: hipErrorInvalidValue}
      - hipGetLastError: {}
        expect_error: hipErrorInvalidValue
        xfail: {when: platform == 'amd', last_seen: 7.2, code: hipSuccess, reason: it leaves the last error as it was}
