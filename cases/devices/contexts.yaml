title: Contexts form a stack on each thread, and each device has a primary one
tags: [devices]
sections:
  - name: the primary context is the runtime's
    origin: Contract_Context_CtxGetCurrentAndDevice_AreConsistent
    matrix: {d: [0, 1]}
    skip: {when: d >= device_count, reason: needs two devices}
    steps:
      - hipSetDevice: {deviceId: d}
      - create_stream: s
      - hipDevicePrimaryCtxRetain: {pctx: {out: primary}, dev: d}
      - hipCtxGetCurrent: {ctx: {out: current}}
      - hipCtxGetDevice: {device: {out: owner}}
      - hipGetDevice: {deviceId: {out: ordinal}}
      - check: primary != nullptr and current == primary and owner == d and ordinal == d
      - hipDevicePrimaryCtxRelease: {dev: d}
  - name: selecting a device makes its primary context active
    origin: Contract_Context_PrimaryCtxRetainRelease_RoundTrips
    steps:
      - process:  # in which nothing has used the device yet
          steps:
            - hipDevicePrimaryCtxRetain: {pctx: {out: primary}, dev: 0}
            - hipDevicePrimaryCtxGetState: {dev: 0, flags: {out: flags}, active: {out: active}}
            - check: primary != nullptr and active in [0, 1]
            - hipSetDevice: {deviceId: 0}
            - hipDevicePrimaryCtxGetState: {dev: 0, flags: {out: flags}, active: {out: active}}
            - check: active == 1
              xfail: {when: platform == 'amd', last_seen: 7.2, reason: it becomes active only with its first work}
            - hipDevicePrimaryCtxRelease: {dev: 0}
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
  - name: a new context is current until the old one comes back
    origin:
      - Contract_ContextMutation_CreateDestroy_Succeeds
      - Contract_ContextMutation_SetCurrent_RoundTripsThroughGetCurrent
      - Contract_ContextMutation_PushPop_RestoresPreviousCurrent
    steps:
      - hipFree: {ptr: nullptr}
      - hipCtxGetCurrent: {ctx: {out: old}}
      - hipCtxCreate: {ctx: {out: new}, flags: 0, device: 0}
      - hipCtxSetCurrent: {ctx: new}
      - hipCtxGetCurrent: {ctx: {out: current}}
      - hipCtxGetDevice: {device: {out: owner}}
      - hipGetDevice: {deviceId: {out: ordinal}}
      - check: new != nullptr and current == new and owner == ordinal
      - hipCtxSetCurrent: {ctx: old}
      - hipCtxPushCurrent: {ctx: new}
      - hipCtxGetCurrent: {ctx: {out: pushed}}
      - hipCtxPopCurrent: {ctx: {out: popped}}
      - hipCtxGetCurrent: {ctx: {out: current}}
      - check: pushed == new and popped == new and current == old
      - hipCtxDestroy: {ctx: new}
      - hipCtxSetCurrent: {ctx: old}
      - hipCtxGetCurrent: {ctx: {out: current}}
      - check: current == old
  - name: no such device
    matrix: {negative: [true, false]}
    let: {bad: -1 if negative else device_count}
    steps:
      - {hipDevicePrimaryCtxRetain: {pctx: {out: primary}, dev: bad}, expect_error: hipErrorInvalidDevice}
      - {hipDevicePrimaryCtxRelease: {dev: bad}, expect_error: hipErrorInvalidDevice}
      - {hipDevicePrimaryCtxSetFlags: {dev: bad, flags: 0}, expect_error: hipErrorInvalidDevice}
      - hipDevicePrimaryCtxGetState: {dev: bad, flags: {out: flags}, active: {out: active}}
        expect_error: hipErrorInvalidDevice
