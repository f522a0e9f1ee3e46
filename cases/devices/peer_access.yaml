title: Peer access is enabled and disabled once, between two different devices
tags: [devices]
skip: {when: device_count < 2, reason: needs two devices}
kernels: [common.hip]
steps:
  - hipDeviceCanAccessPeer: {canAccessPeer: {out: possible}, deviceId: 0, peerDeviceId: 1}
sections:
  - name: asking whether it is possible
    origin: [Unit_hipDeviceCanAccessPeer_positive, Contract_DeviceIdentity_CanAccessPeer_SelfQueryReturnsBoolean]
    matrix: {d: [0, 1], peer: [0, 1]}
    steps:
      - hipDeviceCanAccessPeer: {canAccessPeer: {out: can}, deviceId: d, peerDeviceId: peer}
      - check: can == (0 if d == peer else possible) and possible in [0, 1]
  - name: a kernel uses its peer's memory
    origin:
      - Unit_hipDeviceEnableDisablePeerAccess_positive
      - Unit_hipDeviceEnablePeerAccess_negative
      - Unit_hipDeviceDisablePeerAccess_negative
      - Contract_PeerAccess_EnableTwice_ThenDisable_RoundTripsWhenAvailable
    skip: {when: not possible, reason: the devices are not peers}
    matrix: {peer: [0, 1]}
    buffers:
      remote: {memory: device, dtype: int32, count: 64, init: arange(64), device: peer}
    steps:
      - hipSetDevice: {deviceId: 1 - peer}
      - {hipDeviceDisablePeerAccess: {peerDeviceId: peer}, expect_error: hipErrorPeerAccessNotEnabled}
      - hipDeviceEnablePeerAccess: {peerDeviceId: peer, flags: 0}
      - {hipDeviceEnablePeerAccess: {peerDeviceId: peer, flags: 0}, expect_error: hipErrorPeerAccessAlreadyEnabled}
      - launch: {function: increment<int>, grid: 1, block: 64, args: [remote, 64]}
      - synchronize: device
      - check_buffer: {buffer: remote, equals: arange(64) + 1}
      - hipDeviceDisablePeerAccess: {peerDeviceId: peer}
      - {hipDeviceDisablePeerAccess: {peerDeviceId: peer}, expect_error: hipErrorPeerAccessNotEnabled}
  - name: bad arguments
    origin:
      - Unit_hipDeviceCanAccessPeer_negative
      - Unit_hipDeviceEnablePeerAccess_negative
      - Unit_hipDeviceDisablePeerAccess_negative
      - Contract_PeerAccess_Enable_InvalidPeerId_IsRejected
      - Contract_PeerAccess_Enable_InvalidFlag_IsRejected
      - Contract_PeerAccess_Disable_InvalidPeerId_IsRejected
      - Contract_DeviceIdentity_CanAccessPeer_InvalidArgs_AreRejected
    matrix: {negative: [true, false]}
    let: {bad: -1 if negative else device_count}
    steps:
      - hipDeviceCanAccessPeer: {canAccessPeer: nullptr, deviceId: 0, peerDeviceId: 1}
        expect_error: hipErrorInvalidValue
      - hipDeviceCanAccessPeer: {canAccessPeer: {out: can}, deviceId: bad, peerDeviceId: 1}
        expect_error: hipErrorInvalidDevice
      - hipDeviceCanAccessPeer: {canAccessPeer: {out: can}, deviceId: 0, peerDeviceId: bad}
        expect_error: hipErrorInvalidDevice
      - {hipDeviceEnablePeerAccess: {peerDeviceId: bad, flags: 0}, expect_error: hipErrorInvalidDevice}
      - {hipDeviceEnablePeerAccess: {peerDeviceId: 0, flags: 0xFFFFFFFF}, expect_error: hipErrorInvalidValue}
      - {hipDeviceDisablePeerAccess: {peerDeviceId: bad}, expect_error: hipErrorInvalidDevice}
  - name: a device is not its own peer
    origin: [Contract_PeerAccess_EnableSelf_IsRejected, Contract_PeerAccess_Disable_NotEnabled_IsRejected]
    steps:
      - {hipDeviceEnablePeerAccess: {peerDeviceId: 0, flags: 0}, expect_error: hipErrorInvalidDevice}
      - {hipDeviceDisablePeerAccess: {peerDeviceId: 0}, expect_error: any}
