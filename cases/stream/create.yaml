title: A new stream has the flags and the priority that were asked for
tags: [stream]
sections:
  - name: the defaults on each device
    origin:
      - Unit_hipStreamCreate_default
      - Unit_hipStreamGetPriority_stream_priority
      - Unit_hipStreamDestroy_Default
      - Contract_Stream_CreateDestroy_Succeeds
    matrix: {ordinal: [0, 1]}
    skip: {when: ordinal >= device_count, reason: needs two devices}
    steps:
      - hipSetDevice: {deviceId: ordinal}
      - hipStreamCreate: {stream: {out: s}}
      - hipStreamGetFlags: {stream: s, flags: {out: flags}}
      - hipStreamGetPriority: {stream: s, priority: {out: priority}}
      - check: s != nullptr and flags == hipStreamDefault and priority == 0
      - hipStreamDestroy: {stream: s}
  - name: with flags
    origin:
      - Unit_hipStreamCreateWithFlags_Default
      - Unit_hipStreamGetFlags_Basic
      - Contract_StreamProps_CreateWithDefaultFlags_ReportsDefaultFlags
      - Contract_StreamProps_CreateWithNonBlockingFlags_RoundTripsFlags
    matrix: {asked: [hipStreamDefault, hipStreamNonBlocking]}
    steps:
      - hipStreamCreateWithFlags: {stream: {out: s}, flags: asked}
      - hipStreamGetFlags: {stream: s, flags: {out: flags}}
      - hipStreamGetPriority: {stream: s, priority: {out: priority}}
      - check: flags == asked and priority == 0
  - name: nowhere to put the stream
    origin: [Unit_hipStreamCreate_Negative, Unit_hipStreamCreateWithFlags_Negative_NullStream]
    steps:
      - hipStreamCreate: {stream: nullptr}
        expect_error: hipErrorInvalidValue
      - hipStreamCreateWithFlags: {stream: nullptr, flags: hipStreamDefault}
        expect_error: hipErrorInvalidValue
  - name: unknown flags
    origin: Unit_hipStreamCreateWithFlags_Negative_InvalidFlag
    steps:
      - hipStreamCreateWithFlags: {stream: {out: s}, flags: 0xFF}
        expect_error: hipErrorInvalidValue
  - name: asking for flags with a NULL argument
    origin: Unit_hipStreamGetFlags_Negative
    steps:
      - create_stream: s
      - hipStreamGetFlags: {stream: s, flags: nullptr}
        expect_error: hipErrorInvalidValue
      - hipStreamGetFlags: {stream: nullptr, flags: {out: flags}}
        expect_error: {amd: hipErrorInvalidValue}
