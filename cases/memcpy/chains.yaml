title: Data arrives whole through a chain of copies
tags: [memory]
include: [linear.blocks.yaml]
let: {n: 100, x: "random(n, 0, 100)", up: hipMemcpyHostToDevice, down: hipMemcpyDeviceToHost, across: hipMemcpyDeviceToDevice}
buffers:
  a: {memory: device, dtype: int32, count: n, init: 0}
  b: {memory: device, dtype: int32, count: n, init: 0}
  input: {memory: host, dtype: int32, count: n, init: x}
  out: {memory: host, dtype: int32, count: n, init: 0}
steps:
  - create_stream: s
sections:
  - name: through pageable and pinned memory
    origin:
      - Unit_hipMemcpy_H2H-H2D-D2H-H2PinMem
      - Unit_hipMemcpyAsync_H2H-H2D-D2H-H2PinMem
      - Unit_hipMemcpyWithStream_TestkindHtoH
    matrix: {call: [plain, async, with_stream]}
    let: {kind: hipMemcpyDefault if call == 'plain' else hipMemcpyHostToHost}
    buffers:
      p: {memory: pinned, dtype: int32, count: n}
      q: {memory: pinned, dtype: int32, count: n}
    steps:
      - use: {block: copy, with: {dst: out, src: input, bytes: 4 * n, kind: kind}}
      - use: {block: copy, with: {dst: p, src: out, bytes: 4 * n, kind: kind}}
      - use: {block: copy, with: {dst: q, src: p, bytes: 4 * n, kind: kind}}
      - {when: call == 'async', synchronize: s}
      - check: out == x and q == x
  - name: through devices, whichever is current
    origin: [Unit_hipMemcpy_H2H-H2D-D2H-H2PinMem, Unit_hipMemcpyAsync_H2H-H2D-D2H-H2PinMem]
    matrix:
      call: [plain, async]
      place:
        - {host: host, second: 0, current: 0}
        - {host: pinned, second: 0, current: 0}
        - {host: host, second: 0, current: 1}
        - {host: host, second: 1, current: 1}
    skip: {when: place.current >= device_count, reason: needs two devices}
    let: {infer: call == 'plain'}
    buffers:
      first: {memory: place.host, dtype: int32, count: n, init: x}
      c: {memory: device, dtype: int32, count: n, device: place.second}
      last: {memory: place.host, dtype: int32, count: n}
    steps:
      - hipSetDevice: {deviceId: place.current}
      - use: {block: copy, with: {dst: a, src: first, bytes: 4 * n, kind: hipMemcpyDefault if infer else up}}
      - use: {block: copy, with: {dst: c, src: a, bytes: 4 * n, kind: hipMemcpyDefault if infer else across}}
      - use: {block: copy, with: {dst: last, src: c, bytes: 4 * n, kind: hipMemcpyDefault if infer else down}}
      - {when: call == 'async', synchronize: s}
      - check_buffer: {buffer: last, equals: x}
  - name: half of it, or none
    origin:
      - Unit_hipMemcpy_HalfMemCopy
      - Unit_hipMemcpy_NullCheck
      - Contract_DriverMemcpy_HtoDtoH_RoundTripsBytes
      - Contract_DriverMemcpy_DtoD_SingleDevice_CopiesBytes
      - Contract_DriverMemcpy_ZeroBytes_Succeeds
      - Contract_DriverMemcpy_Async_OnStream_RoundTripsBytes
      - Contract_Transfer_HostToDeviceToHost_RoundTripsBytes
      - Contract_Transfer_DeviceToDevice_CopiesBytes
      - Contract_Transfer_MemcpyZeroBytes_Succeeds
      - Contract_AsyncTransfer_HostToDeviceToHost_RoundTripsAfterStreamSynchronize
      - Contract_AsyncTransfer_DeviceToDevice_CopiesAfterStreamSynchronize
      - Contract_AsyncTransfer_ZeroBytes_Succeeds
      - Contract_AsyncCopy3D_MemcpyWithStream_RoundTripsBytes_VisibleAfterSync
    matrix: {call: [plain, async, with_stream, driver, driver_async], count: [0, n // 2]}
    let: {copied: arange(n) < count, first: hipMemcpyDefault if call == 'plain' or call == 'async' else up}
    steps:
      - write_buffer: {buffer: a, value: -1}
      - write_buffer: {buffer: b, value: -2}
      - use: {block: copy, with: {dst: a, src: input, bytes: 4 * count, kind: first}}
      - use: {block: copy, with: {dst: b, src: a, bytes: 4 * count, kind: across}}
      - use: {block: copy, with: {dst: out, src: b, bytes: 4 * count, kind: down}}
      - hipMemcpy: {dst: out, src: input, sizeBytes: 0, kind: hipMemcpyHostToHost}
      - hipMemcpyAsync: {dst: out, src: input, sizeBytes: 0, kind: hipMemcpyHostToHost, stream: s}
      - synchronize: s
      - check: a == where(copied, x, -1) and b == where(copied, x, -2) and out == where(copied, x, 0)
  - name: by way of a peer that is the same device
    origin:
      - Contract_PeerCopy_HipMemcpyPeer_SelfDevice1D_CopiesBytes
      - Contract_PeerCopy_HipMemcpyPeerAsync_SelfDevice1DAsync_CopiesBytesAfterSync
    steps:
      - write_buffer: {buffer: a, value: x}
      - hipMemcpyPeer: {dst: b, dstDeviceId: 0, src: a, srcDeviceId: 0, sizeBytes: 2 * n}
      - check_buffer: {buffer: b, equals: "where(arange(n) < n // 2, x, 0)"}
      - hipMemcpyPeerAsync: {dst: b, dstDeviceId: 0, src: a, srcDevice: 0, sizeBytes: 4 * n, stream: s}
      - synchronize: s
      - check_buffer: {buffer: b, equals: x}
  - name: onto itself
    origin: Unit_hipMemcpy_Negative
    steps:
      - write_buffer: {buffer: a, value: x}
      - hipMemcpy: {dst: a, src: a, sizeBytes: 2 * n, kind: hipMemcpyDefault}
      - hipMemcpy: {dst: input, src: input, sizeBytes: 2 * n, kind: hipMemcpyDefault}
      - hipMemcpyAsync: {dst: a, src: a, sizeBytes: 2 * n, kind: hipMemcpyDefault, stream: s}
      - hipMemcpyAsync: {dst: input, src: input, sizeBytes: 2 * n, kind: hipMemcpyDefault, stream: s}
      - hipMemcpyDtoD: {dst: a, src: a, sizeBytes: 4 * n}
      - hipMemcpyDtoDAsync: {dst: a, src: a, sizeBytes: 4 * n, stream: s}
      - synchronize: s
      - check: a == x and input == x
  - name: in a capture, which copies nothing until its graph runs
    origin:
      - Unit_hipMemcpyHtoDAsync_capturehipMemcpyHtoDAsync
      - Unit_hipMemcpyDtoHAsync_capturehipMemcpyDtoHAsync
      - Unit_hipMemcpyDtoDAsync_capturehipMemcpyDtoDAsync
    matrix: {d: [0, 1]}
    skip: {when: d >= device_count, reason: needs two devices}
    buffers:
      c: {memory: device, dtype: int32, count: n, init: 0, device: d}
    steps:
      - hipSetDevice: {deviceId: d}
      - begin_capture: s
      - hipMemcpyHtoDAsync: {dst: a, src: input, sizeBytes: 4 * n, stream: s}
      - hipMemcpyDtoDAsync: {dst: c, src: a, sizeBytes: 4 * n, stream: s}
      - hipMemcpyDtoHAsync: {dst: out, src: c, sizeBytes: 4 * n, stream: s}
      - end_capture: {name: g, stream: s}
      - check: a == 0 and c == 0 and out == 0
      - run_graph: {stream: s}
      - check: a == x and c == x and out == x
