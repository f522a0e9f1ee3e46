title: Contexts form a stack on each thread, and each device has a primary one
tags: [devices]
sections:
  - name: the primary context is the runtime's
    matrix: {d: [0, 1]}
    skip: {when: d >= device_count, reason: needs two devices}
    steps:
      - hipSetDevice: {deviceId: d}
      - create_stream: s
      - hipDevicePrimaryCtxRetain: {pctx: {out: primary}, dev: d}
      - hipCtxGetCurrent: {ctx: {out: current}}
      - hipCtxGetDevice: {device: {out: owner}}
      - check: primary != nullptr and current == primary and owner == d
      - hipDevicePrimaryCtxRelease: {dev: d}
  - name: a primary context that has been used is active
    buffers:
      data: {memory: device, dtype: uint8, count: 16}
    steps:
      - memset: {dst: data, value: 1}
      - hipDevicePrimaryCtxGetState: {dev: 0, flags: {out: flags}, active: {out: active}}
      - check: active == 1
  - name: pushing, setting and popping
    steps:
      - hipDevicePrimaryCtxRetain: {pctx: {out: primary}, dev: device_count - 1}
      - threads:
          times: 1
          steps:
            - hipCtxPushCurrent: {ctx: primary}
            - hipCtxSetCurrent: {ctx: primary}
            - hipCtxGetDevice: {device: {out: owner}}
            - hipCtxPopCurrent: {ctx: {out: popped}}
            - check: owner == device_count - 1 and popped == primary
            - {hipCtxPopCurrent: {ctx: {out: popped}}, expect_error: {amd: hipErrorInvalidContext}}
      - hipDevicePrimaryCtxRelease: {dev: device_count - 1}
  - name: a new context has its own flags
    steps:
      - hipCtxCreate: {ctx: {out: context}, flags: hipDeviceScheduleYield | hipDeviceMapHost, device: 0}
      - hipGetDeviceFlags: {flags: {out: flags}}
      - hipCtxPopCurrent: {ctx: {out: popped}}
      - check: flags == hipDeviceScheduleYield | hipDeviceMapHost and popped == context
      - hipCtxDestroy: {ctx: context}
  - name: no such device
    matrix: {negative: [true, false]}
    let: {bad: -1 if negative else device_count}
    steps:
      - {hipDevicePrimaryCtxRetain: {pctx: {out: primary}, dev: bad}, expect_error: hipErrorInvalidDevice}
      - {hipDevicePrimaryCtxRelease: {dev: bad}, expect_error: hipErrorInvalidDevice}
      - {hipDevicePrimaryCtxSetFlags: {dev: bad, flags: 0}, expect_error: hipErrorInvalidDevice}
      - hipDevicePrimaryCtxGetState: {dev: bad, flags: {out: flags}, active: {out: active}}
        expect_error: hipErrorInvalidDevice
