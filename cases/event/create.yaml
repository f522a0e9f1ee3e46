title: An event can be created with any flags that agree with each other
tags: [event]
sections:
  - name: on each device
    origin: [Unit_hipEventCreate_Positive, Contract_Event_CreateDestroy_Succeeds]
    matrix: {ordinal: [0, 1]}
    skip: {when: ordinal >= device_count, reason: needs two devices}
    steps:
      - hipSetDevice: {deviceId: ordinal}
      - hipEventCreate: {event: {out: e}}
      - check: e != nullptr
      - hipEventDestroy: {event: e}
  - name: with flags
    origin: Unit_hipEventCreateWithFlags_Positive
    matrix:
      flags:
        - hipEventDefault
        - hipEventBlockingSync
        - hipEventDisableTiming
        - hipEventDisableTiming | hipEventInterprocess
        - hipEventReleaseToDevice
        - hipEventReleaseToSystem
    steps:
      - hipEventCreateWithFlags: {event: {out: e}, flags: flags}
      - check: e != nullptr
      - hipEventDestroy: {event: e}
  - name: nowhere to put the event
    origin: [Unit_hipEventCreate_NullCheck, Unit_hipEventCreateWithFlags_NullCheck]
    steps:
      - {hipEventCreate: {event: nullptr}, expect_error: hipErrorInvalidValue}
      - {hipEventCreateWithFlags: {event: nullptr, flags: hipEventDefault}, expect_error: hipErrorInvalidValue}
  - name: an unknown flag, or a timed event for other processes
    origin: Unit_hipEventCreate_IncompatibleFlags
    matrix: {flags: [0x08000000, hipEventInterprocess]}
    steps:
      - {hipEventCreateWithFlags: {event: {out: e}, flags: flags}, expect_error: hipErrorInvalidValue}
  - name: two scopes of release, which mean nothing on NVIDIA
    origin: Unit_hipEventCreate_IncompatibleFlags
    matrix: {others: [hipEventDefault, hipEventBlockingSync | hipEventDisableTiming | hipEventInterprocess]}
    steps:
      - hipEventCreateWithFlags: {event: {out: e}, flags: hipEventReleaseToDevice | hipEventReleaseToSystem | others}
        expect_error: {amd: hipErrorInvalidValue}
