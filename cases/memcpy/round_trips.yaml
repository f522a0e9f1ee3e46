title: Pageable bytes of an odd shape come back whole from each kind of pitched allocation
tags: [memory]
include: [boxes.blocks.yaml]
let: {width: 17, up: hipMemcpyHostToDevice, down: hipMemcpyDeviceToHost}
blocks:
  # Names `p` and `step`.
  allocate:
    steps:
      - {when: maker == 'pitch', hipMallocPitch: {ptr: {out: p}, pitch: {out: step}, width: width, height: rows}}
      - when: maker == 'driver'
        hipMemAllocPitch: {dptr: {out: p}, pitch: {out: step}, widthInBytes: width, height: rows, elementSizeBytes: 4}
      - when: maker == 'volume'
        hipMalloc3D: {pitchedDevPtr: {out: made}, extent: {width: width, height: rows, depth: depth}}
      - {when: maker == 'volume', let: {p: made.ptr, step: made.pitch}}
      - {when: maker == 'plain', hipMalloc: {ptr: {out: p}, size: width * rows}}
      - {when: maker == 'plain', let: {step: width}}
  upload:
    steps:
      - let: {shape: [depth, rows, width], x: "reshape(random(depth * rows * width, 1, 256), shape)", height: rows}
      - create_buffer: {name: input, memory: host, dtype: uint8, count: shape, init: x}
      - create_buffer: {name: out, memory: host, dtype: uint8, count: shape, init: 0}
      - use: allocate
      - use: {block: copy_box, with: {dst: p, dpitch: step, src: input, spitch: width, kind: up}}
  check_download:
    steps:
      - use: {block: copy_box, with: {dst: out, dpitch: width, src: p, spitch: step, kind: down}}
      - {when: later, synchronize: s}
      - check_buffer: {buffer: out, equals: x}
      - hipFree: {ptr: p}
steps:
  - create_stream: s
sections:
  - name: rows
    origin:
      - Contract_PitchedMemory_Memcpy2D_HostDeviceRoundTripsRows
      - Contract_PitchedMemory_Memcpy2D_SingleRowRoundTripsBytes
      - Contract_DriverPitchedMemory_Memcpy2D_HostDeviceRoundTripsRows
      - Contract_DriverPitchedMemory_Memcpy2DUnaligned_HostToDevice_RoundTripsBytes
      - Contract_DriverMemcpy2D_HipMemcpyParam2D_HtoDtoH_RoundTripsRows
      - Contract_DriverMemcpy2D_HipMemcpyParam2DAsync_AsyncOnStream_HostToDeviceVisibleAfterSync
    matrix:
      way:
        - {maker: pitch, call: rectangle, later: false}
        - {maker: driver, call: rectangle, later: false}
        - {maker: plain, call: unaligned, later: false}
        - {maker: pitch, call: param, later: false}
        - {maker: pitch, call: param, later: true}
      rows: [1, 9]
    let: {maker: way.maker, call: way.call, later: way.later, depth: 1}
    steps: [use: upload, use: check_download]
  - name: slices
    origin:
      - Contract_Copy3D_Memcpy3D_HostDeviceRoundTripsExtent
      - Contract_Copy3D_Memcpy3D_SingleSliceRoundTripsBytes
      - Contract_AsyncCopy3D_Memcpy3DAsync_HostDeviceRoundTripsExtent_VisibleAfterSync
      - Contract_DriverCopy3D_HostToDevice_RoundTripsExtent
      - Contract_DriverCopy3DAsync_HostToDevice_VisibleAfterSync
    matrix: {maker: [volume], call: [box, driver], later: [false, true], depth: [1, 3], rows: [5]}
    steps: [use: upload, use: check_download]
  - name: by way of a peer that is the same device
    origin:
      - Contract_PeerCopy_HipMemcpy3DPeer_SelfDevice3D_CopiesExtent
      - Contract_PeerCopy_HipMemcpy3DPeerAsync_SelfDevice3DAsync_CopiesExtentAfterSync
    matrix: {maker: [volume], call: [box], later: [false, true], depth: [2], rows: [4]}
    steps:
      - use: upload
      - let: {first: made}
      - use: allocate
      - let: {between: {srcPtr: first, dstPtr: made, extent: {width: width, height: rows, depth: depth}}}
      - {when: not later, hipMemcpy3DPeer: {p: between}}
      - {when: later, hipMemcpy3DPeerAsync: {p: between, stream: s}}
      - use: check_download
