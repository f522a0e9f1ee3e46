title: Priorities lie in the device's range, where a smaller number is more urgent
tags: [stream]
matrix: {ordinal: [0, 1]}
skip: {when: ordinal >= device_count, reason: needs two devices}
steps:
  - hipSetDevice: {deviceId: ordinal}
  - hipDeviceGetStreamPriorityRange: {leastPriority: {out: least}, greatestPriority: {out: greatest}}
sections:
  - name: the null stream and a plain stream have priority 0
    origin: [Unit_hipDeviceGetStreamPriorityRange_Default, Unit_hipStreamGetPriority_nullptr_priority]
    steps:
      - create_stream: s
      - hipStreamGetPriority: {stream: s, priority: {out: of_plain}}
      - hipStreamGetPriority: {stream: nullptr, priority: {out: of_null}}
      - check: of_plain == 0 and of_null == 0 and greatest <= 0 <= least
  - name: a priority is kept or clamped to the range
    origin:
      - Unit_hipStreamCreateWithPriority_CheckPriorityVal
      - Unit_hipStreamGetPriority_happy
      - Contract_StreamProps_CreateWithPriority_ClampsWithinRange
    matrix: {kind: [hipStreamDefault, hipStreamNonBlocking]}
    steps:
      - repeat:
          for: asked
          in: [-2 ** 31, greatest - 1, greatest, 0, least, least + 1, 2 ** 31 - 1]
          steps:
            - hipStreamCreateWithPriority: {stream: {out: s}, flags: kind, priority: asked}
            - hipStreamGetPriority: {stream: s, priority: {out: priority}}
            - hipStreamGetFlags: {stream: s, flags: {out: flags}}
            - check: s != nullptr and priority == minimum(maximum(asked, greatest), least) and flags == kind
            - destroy: s
  - name: bad arguments to create
    origin: Unit_hipStreamCreateWithPriority_NegTst
    steps:
      - hipStreamCreateWithPriority: {stream: nullptr, flags: hipStreamDefault, priority: least}
        expect_error: hipErrorInvalidValue
      - hipStreamCreateWithPriority: {stream: {out: s}, flags: 0xFFFFFFFF, priority: least}
        expect_error: hipErrorInvalidValue
  - name: nowhere to put the priority
    origin: [Unit_hipStreamGetPriority_nullptr_nullptr, Unit_hipStreamGetPriority_stream_nullptr]
    steps:
      - create_stream: s
      - hipStreamGetPriority: {stream: s, priority: nullptr}
        expect_error: hipErrorInvalidValue
      - hipStreamGetPriority: {stream: nullptr, priority: nullptr}
        expect_error: hipErrorInvalidValue
