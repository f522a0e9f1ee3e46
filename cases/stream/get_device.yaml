title: A stream belongs to the device that was current when it was created
tags: [stream]
steps:
  - create_stream: created
sections:
  - name: created and default streams
    origin: [Unit_hipStreamGetDevice_Usecase, Unit_hipStreamGetDevice_NullStream]
    matrix: {ordinal: [0, 1]}
    skip: {when: ordinal >= device_count, reason: needs two devices}
    steps:
      - hipSetDevice: {deviceId: ordinal}
      - hipDeviceGet: {device: {out: current}, ordinal: ordinal}
      - create_stream: s
      - repeat:
          for: each
          in: [s, nullptr, hipStreamPerThread]
          steps:
            - hipStreamGetDevice: {stream: each, device: {out: owner}}
            - check: owner == current
  - name: after another device is selected
    origin: Unit_hipStreamGetDevice_SetDiffDevice
    skip: {when: device_count < 2, reason: needs two devices}
    matrix: {ordinal: [0, 1]}
    steps:
      - hipSetDevice: {deviceId: ordinal}
      - create_stream: s
      - hipSetDevice: {deviceId: 1 - ordinal}
      - hipStreamGetDevice: {stream: s, device: {out: owner}}
      - check: owner == ordinal
  - name: by hipGetStreamDeviceId
    origin:
      - Unit_hipGetStreamDeviceId_Positive_Threaded_Basic
      - Unit_hipGetStreamDeviceId_Negative_Parameters
      - Contract_Extension_GetStreamDeviceId_MatchesCurrentDevice
    matrix: {ordinal: [0, 1]}
    skip: {when: ordinal >= device_count, reason: needs two devices}
    steps:
      - hipSetDevice: {deviceId: ordinal}
      - create_stream: s
      - hipGetStreamDeviceId: {stream: nullptr, return: {out: of_null}}
      - hipSetDevice: {deviceId: 0}
      - hipGetStreamDeviceId: {stream: s, return: {out: owner}}
      - check: owner == ordinal and of_null == ordinal
  - name: each thread's own stream follows its device
    origin: Unit_hipGetStreamDeviceId_Positive_Multithreaded_Basic
    steps:
      - threads:
          times: 4
          steps:
            - repeat:
                for: d
                times: device_count
                steps:
                  - hipSetDevice: {deviceId: d}
                  - hipGetStreamDeviceId: {stream: hipStreamPerThread, return: {out: owner}}
                  - check: owner == d
  - name: from many threads
    origin: [Unit_hipStreamGetDevice_MThread, Contract_StreamProps_GetDevice_MatchesCurrentDevice]
    steps:
      - threads:
          for: t
          in: arange(4)
          steps:
            - create_stream: streams[t]
            - hipStreamGetDevice: {stream: "streams[t]", device: {out: "owners[t]"}}
      - check: owners == [0, 0, 0, 0]
  - name: nowhere to put the device
    origin: Unit_hipStreamGetDevice_Negative
    matrix: {each: [created, nullptr, hipStreamPerThread]}
    steps:
      - hipStreamGetDevice: {stream: each, device: nullptr}
        expect_error: hipErrorInvalidValue
        xfail: {when: platform == 'nvidia', status: crash, reason: CUDA 13 follows the pointer}
