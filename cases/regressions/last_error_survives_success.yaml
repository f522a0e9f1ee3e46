title: A call that succeeds does not erase the last error
origin: [https://github.com/ROCm/hip/pull/3818, Unit_hipGetLastError_success_before_hipGetLastError]
tags: [regression, errors]
steps:
  - hipGetLastError: {}
  - hipGraphCreate: {pGraph: {out: g}, flags: 1}
    expect_error: hipErrorInvalidValue
  - create_stream: s
  - hipGetLastError: {}
    expect_error: hipErrorInvalidValue
    xfail:
      when: platform == 'amd' and hip_version <= (6, 4)
      code: hipSuccess
      reason: every call overwrites the last error
  - hipGetLastError: {}
