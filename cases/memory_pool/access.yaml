title: A device can use a pool of another once it has been given access
tags: [memory]
kernels: [common.hip]
include: [pool.blocks.yaml, sums.blocks.yaml]
skip: {when: not device.memoryPoolsSupported, reason: the device has no memory pools}
let: {gpu: hipMemLocationTypeDevice, both: hipMemAccessFlagsProtReadWrite}
blocks:
  grant:
    parameters: [to]
    steps:
      - hipMemPoolSetAccess: {mem_pool: pool, desc_list: [{location: {type: gpu, id: to}, flags: both}], count: 1}
      - hipMemPoolGetAccess: {flags: {out: access}, mem_pool: pool, location: {type: gpu, id: to}}
      - check: access == both
sections:
  - name: access reads back, for each pool and each device
    origin:
      - Unit_hipMemPoolSetGetAccess_Positive_Basic
      - Unit_hipMemPoolSetGetAccess_Positive_MultipleGPU
      - Contract_MemoryPoolAccess_HipMemPoolSetAccess_CurrentDevice_SucceedsWhenSupported
      - Contract_MemoryPoolAccess_HipMemPoolGetAccess_CurrentDevice_ReturnsGrantedFlags
    matrix: {own: [false, true]}
    steps:
      - repeat:
          for: home
          times: device_count
          steps:
            - use: {block: choose_pool, with: {d: home}}
            - repeat: {for: user, times: device_count, steps: [use: {block: grant, with: {to: user}}]}
  - name: for a peer alone, or for two devices in one call
    origin: Unit_hipMemPoolGetAccess_SetGet
    skip: &alone {when: device_count < 2, reason: needs two devices}
    matrix: {count: [1, 2]}
    steps:
      - use: {block: create_pool, with: {d: 0}}
      - hipMemPoolSetAccess:
          mem_pool: pool
          desc_list: [{location: {type: gpu, id: 1}, flags: both}, {location: {type: gpu, id: 0}, flags: both}]
          count: count
      - hipMemPoolGetAccess: {flags: {out: near}, mem_pool: pool, location: {type: gpu, id: 0}}
      - hipMemPoolGetAccess: {flags: {out: far}, mem_pool: pool, location: {type: gpu, id: 1}}
      - check: near == far == both
  - name: a peer's kernel reads it, and the peer frees it
    origin: Unit_hipMemPoolSetGetAccess_Positive_P2P
    skip: *alone
    matrix: {own: [false, true], home: [0, 1]}
    buffers:
      out: {memory: pinned, dtype: int32, count: 64}
    steps:
      - hipSetDevice: {deviceId: home}
      - create_stream: {name: s, flags: hipStreamNonBlocking}
      - create_event: filled
      - use: {block: choose_pool, with: {d: home}}
      - use: {block: allocate, with: {bytes: 256}}
      - launch: {function: fill<int>, grid: 1, block: 64, args: [p, 15, 64], stream: s}
      - record_event: {event: filled, stream: s}
      - hipSetDevice: {deviceId: 1 - home}
      - create_stream: {name: far, flags: hipStreamNonBlocking}
      - hipMallocAsync: {dev_ptr: {out: q}, size: 256, stream: far}
      - use: {block: grant, with: {to: 1 - home}}
      - wait_event: {event: filled, stream: far}
      - launch: {function: square<int>, grid: 1, block: 64, args: [p, q, 64], stream: far}
      - hipMemcpyAsync: {dst: out, src: q, sizeBytes: 256, kind: hipMemcpyDeviceToHost, stream: far}
      - hipFreeAsync: {dev_ptr: p, stream: far}
      - hipFreeAsync: {dev_ptr: q, stream: far}
      - synchronize: far
      - check_buffer: {buffer: out, equals: 225}
  - name: a peer allocates from it, copies within it and computes
    origin: Unit_hipMemPoolSetAccess_SetAccess
    skip: *alone
    let: {own: true, job: 0}
    steps:
      - use: {block: create_pool, with: {d: 0}}
      - use: {block: prepare, with: {jobs: 1}}
      - create_stream: near
      - let: {s: near}
      - use: upload
      - synchronize: s
      - hipSetDevice: {deviceId: 1}
      - use: {block: grant, with: {to: 1}}
      - create_stream: far
      - let: {s: far}
      - use: {block: allocate, with: {bytes: 512}}
      - hipMemcpyAsync: {dst: p, src: a, sizeBytes: 256, kind: hipMemcpyDeviceToDevice, stream: s}
      - hipMemcpyAsync: {dst: p + 256, src: b, sizeBytes: 256, kind: hipMemcpyDeviceToDevice, stream: s}
      - let: {a: p, b: p + 256}
      - use: compute
      - hipFreeAsync: {dev_ptr: p, stream: s}
      - synchronize: s
      - use: check_sums
  - name: what a peer allocates from it lies on the pool's device
    origin: Unit_hipMemPoolCreate_DeviceTest
    skip: *alone
    let: {own: true, s: nullptr}
    steps:
      - use: {block: create_pool, with: {d: 1}}
      - hipMemPoolDestroy: {mem_pool: pool}
      - use: {block: create_pool, with: {d: 0}}
      - hipSetDevice: {deviceId: 1}
      - use: {block: allocate, with: {bytes: 256}}
      - synchronize: s
      - hipSetDevice: {deviceId: 0}
      - launch: {function: fill<int>, grid: 1, block: 64, args: [p, 7, 64]}
      - view_buffer: {name: ints, at: p, memory: device, dtype: int32, count: 64}
      - check_buffer: {buffer: ints, equals: 7}
      - hipFreeAsync: {dev_ptr: p, stream: s}
  - name: with bad arguments
    origin:
      - Unit_hipMemPoolSetAccess_Negative_Parameters
      - Unit_hipMemPoolSetAccess_NegTst
      - Contract_MemoryPoolAccess_HipMemPoolSetAccess_NoneCurrentDevice_IsRejected
    matrix: {own: [false, true]}
    let: {good: {location: {type: gpu, id: 0}, flags: both}}
    steps:
      - use: {block: choose_pool, with: {d: 0}}
      - {hipMemPoolSetAccess: {mem_pool: nullptr, desc_list: [good], count: 1}, expect_error: hipErrorInvalidValue}
      - when: platform == 'amd'  # CUDA does not check it
        hipMemPoolSetAccess: {mem_pool: pool, desc_list: nullptr, count: 1}
        expect_error: hipErrorInvalidValue
      - hipMemPoolSetAccess: {mem_pool: pool, desc_list: "[good for i in range(device_count + 1)]", count: device_count + 1}
        expect_error: {amd: hipErrorInvalidDevice}
      - hipMemPoolSetAccess: {mem_pool: pool, desc_list: [{location: {type: gpu}, flags: 0xFFFF}], count: 1}
        expect_error: hipErrorInvalidValue
      - hipMemPoolSetAccess: {mem_pool: pool, desc_list: [{flags: both}], count: 1}
        expect_error: {amd: hipErrorInvalidValue, nvidia: hipErrorNotSupported}
      - repeat:
          for: bad
          in: [{id: -1, flags: both}, {id: device_count, flags: both}, {id: 0, flags: hipMemAccessFlagsProtNone}]
          steps:
            - hipMemPoolSetAccess: {mem_pool: pool, desc_list: [{location: {type: gpu, id: bad.id}, flags: bad.flags}], count: 1}
              expect_error: hipErrorInvalidDevice
