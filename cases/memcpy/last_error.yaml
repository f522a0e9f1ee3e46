title: A refused copy or memset leaves its code as the last error
tags: [memory]
buffers:
  there: {memory: device, dtype: uint8, count: 64}
  other: {memory: device, dtype: uint8, count: 64}
  here: {memory: host, dtype: uint8, count: 64}
blocks:
  check_last:
    parameters: [code]
    steps:
      - {hipGetLastError: {}, expect_error: code}
      - {hipGetLastError: {}, expect_error: hipSuccess}
steps:
  - create_stream: s
sections:
  - name: no direction
    origin:
      - Contract_Transfer_InvalidDirection_ReturnsInvalidMemcpyDirection
      - Contract_AsyncTransfer_InvalidDirection_ReturnsConsistentError
      - Contract_AsyncCopy3D_MemcpyWithStream_InvalidKind_IsRejected
    let: {aimless: hipErrorInvalidMemcpyDirection}
    steps:
      - {hipMemcpy: {dst: there, src: here, sizeBytes: 64, kind: -1}, expect_error: aimless}
      - use: {block: check_last, with: {code: aimless}}
      - {hipMemcpyAsync: {dst: there, src: here, sizeBytes: 64, kind: -1, stream: s}, expect_error: aimless}
      - use: {block: check_last, with: {code: aimless}}
      - {hipMemcpyWithStream: {dst: there, src: here, sizeBytes: 64, kind: -1, stream: s}, expect_error: aimless}
      - use: {block: check_last, with: {code: aimless}}
  - name: no box
    origin:
      - Contract_AsyncCopy3D_Memcpy3DAsync_NullParams_IsRejected
      - Contract_AsyncCopy3D_Memset3D_NullPitchedPtr_IsRejected
    steps:
      - {hipMemcpy3DAsync: {p: nullptr, stream: s}, expect_error: hipErrorInvalidValue}
      - use: {block: check_last, with: {code: hipErrorInvalidValue}}
      - {hipMemset3D: {pitchedDevPtr: {}, value: 1, extent: {width: 7, height: 5, depth: 3}}, expect_error: hipErrorInvalidValue}
      - use: {block: check_last, with: {code: hipErrorInvalidValue}}
  - name: no source in the driver's description
    origin: Contract_DriverPitchedMemory_Memcpy2DUnaligned_NullInner_IsRejected
    skip: {when: platform == 'nvidia', reason: CUDA's driver has no last error}
    steps:
      - hipDrvMemcpy2DUnaligned:
          pCopy:
            {srcMemoryType: hipMemoryTypeHost, srcPitch: 16, dstMemoryType: hipMemoryTypeDevice, dstDevice: there, dstPitch: 16,
             WidthInBytes: 16, Height: 4}
        expect_error: hipErrorInvalidValue
      - use: {block: check_last, with: {code: hipErrorInvalidValue}}
  - name: no such peer
    origin: Contract_PeerCopy_HipMemcpyPeer_InvalidDevice_IsRejected
    steps:
      - hipMemcpyPeer: {dst: there, dstDeviceId: 0, src: other, srcDeviceId: device_count, sizeBytes: 64}
        expect_error: hipErrorInvalidDevice
      - use: {block: check_last, with: {code: hipErrorInvalidDevice}}
  - name: no such peer for a box
    steps:
      - let:
          box:
            {srcPtr: {ptr: other, pitch: 8, xsize: 8, ysize: 4}, dstPtr: {ptr: there, pitch: 8, xsize: 8, ysize: 4},
             srcDevice: device_count, extent: {width: 8, height: 4, depth: 2}}
      - {hipMemcpy3DPeer: {p: box}, expect_error: hipErrorInvalidDevice}
      - use: {block: check_last, with: {code: hipErrorInvalidDevice}}
      - {hipMemcpy3DPeerAsync: {p: box, stream: s}, expect_error: hipErrorInvalidDevice}
      - use: {block: check_last, with: {code: hipErrorInvalidDevice}}
